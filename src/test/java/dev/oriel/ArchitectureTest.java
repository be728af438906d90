package dev.oriel;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.oriel");

    /** The rows of docs/architecture.md. */
    private static final List<List<String>> ROWS = List.of(
            List.of(".run"),
            List.of(".internal.util"),
            List.of(".space"),
            List.of(".model"),
            List.of(".internal.noise", ".internal.system"),
            List.of(".internal.bounds", ".internal.chunk"),
            List.of(".internal.lazy", ".internal.cftp", ".internal.cluster", ".internal.gibbs"),
            List.of(""),
            List.of(".measure", ".io"),
            List.of(".app.input", ".app.viewer"),
            List.of(".app.cli"));

    @Test
    void aPackageDependsOnlyOnTheRowsAboveIt() {
        for (int row = 0; row < ROWS.size() - 1; row++) {
            for (String own : ROWS.get(row)) {
                String[] barred = ROWS.subList(row, ROWS.size()).stream()
                        .flatMap(List::stream)
                        .filter(other -> !other.equals(own))
                        .map(other -> "dev.oriel" + other)
                        .toArray(String[]::new);
                noClasses()
                        .that()
                        .resideInAPackage("dev.oriel" + own)
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(barred)
                        .check(CLASSES);
            }
        }
    }

    @Test
    void theLibraryNeedsNoOptionalDependency() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.oriel.app..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("picocli..", "org.yaml..", "org.apache.commons.csv..", "me.tongfei..")
                .check(CLASSES);
    }

    /** These may differ between JVMs. The classes let off use them only for bounds with slack, or for effort. */
    @Test
    void nothingThatDecidesASpinUsesTheLooseMathFunctions() {
        for (String function : List.of("exp", "log", "expm1", "log1p")) {
            noClasses()
                    .that()
                    .haveNameNotMatching(".*\\.(ColouringRace|StarMemo.*|ClusterChain)")
                    .should()
                    .callMethod(Math.class, function, double.class)
                    .check(CLASSES);
        }
    }
}
