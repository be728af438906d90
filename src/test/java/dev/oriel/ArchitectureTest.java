package dev.oriel;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.oriel.measure.Estimate;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes"))
            .importPackages("dev.oriel");

    /** The rows of docs/architecture.md. */
    private static final List<List<String>> ROWS = List.of(
            List.of(".run"),
            List.of(".internal.util"),
            List.of(".internal.art"),
            List.of(".space"),
            List.of(".model"),
            List.of(".internal.noise"),
            List.of(".internal.system"),
            List.of(".internal.bounds", ".internal.chunk", ".internal.reach"),
            List.of(".internal.past"),
            List.of(".internal.engine"),
            List.of(
                    ".internal.lazy",
                    ".internal.cftp",
                    ".internal.cluster",
                    ".internal.gibbs",
                    ".internal.elimination",
                    ".internal.monotone",
                    ".internal.block"),
            List.of(".internal.envelope", ".internal.dynamics"),
            List.of(".internal.plan"),
            List.of(".internal.spec", ".internal.inference"),
            List.of(""),
            List.of(".measure", ".io"),
            List.of(".learn"),
            List.of(".app.input", ".app.viewer", ".app.python"),
            List.of(".app.cli"));

    @Test
    void everyPackageHasARow() {
        assertThat(CLASSES.stream().map(JavaClass::getPackageName).distinct())
                .isSubsetOf(ROWS.stream()
                        .flatMap(List::stream)
                        .map(own -> "dev.oriel" + own)
                        .toList());
    }

    @Test
    void theRootPackageHoldsPublicTypesAlone() {
        classes()
                .that()
                .resideInAPackage("dev.oriel")
                .and()
                .areTopLevelClasses()
                .and()
                .doNotHaveSimpleName("package-info")
                .should()
                .bePublic()
                .check(CLASSES);
    }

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
                        .dependOnClassesThat(resideInAnyPackage(barred).and(not(equivalentTo(Estimate.class))))
                        .allowEmptyShould(true)
                        .check(CLASSES);
            }
        }
    }

    @Test
    void theLibraryNeedsNoOptionalDependency() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.oriel.app..")
                .and()
                .haveNameNotMatching(".*\\.(io\\.\\w*Nodes|internal\\.util\\.Texts).*")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "picocli..", "com.fasterxml..", "org.yaml..", "org.apache.commons.csv..", "me.tongfei..")
                .check(CLASSES);
    }

    /** These may differ between JVMs, whether they are called or passed as method references. */
    @Test
    void nothingThatSamplesOrPlansUsesTheLooseMathFunctions() {
        List<String> loose = List.of(
                "exp", "expm1", "log", "log1p", "log10", "pow", "sin", "cos", "tan", "tanh", "sinh", "cosh", "cbrt");
        assertThat(CLASSES.stream()
                        .filter(type -> !type.getPackageName().matches(".*\\.(app.*|io|measure)"))
                        .flatMap(type -> type.getAccessesFromSelf().stream())
                        .filter(access ->
                                access.getTargetOwner().isEquivalentTo(Math.class) && loose.contains(access.getName()))
                        .map(JavaAccess::getDescription))
                .isEmpty();
    }
}
