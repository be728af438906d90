package dev.oriel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.io.Specs;
import dev.oriel.support.AgedCases;
import dev.oriel.support.Cases;
import dev.oriel.support.FormatThree;
import dev.oriel.support.FormatTwo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The world formats are frozen. If this fails, saved worlds have changed: mend the code, never the digests. */
class GoldenTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void savedSpecsGiveTheirWorlds(int format) throws IOException {
        assertThat(Golden.lines(format))
                .containsExactlyElementsOf(
                        Files.readAllLines(Golden.folder(format).resolve("digests.txt")));
    }

    /** So a bare seed still gets the same method and radius, and its spec the same format. */
    @Test
    void everyCaseHasItsSpecSaved() throws IOException {
        for (Cases.Case sample : Cases.all()) {
            assertSaved(1, sample.name(), sample.builder().get().build().spec());
        }
        for (Cases.Case sample : FormatTwo.worlds()) {
            assertSaved(2, sample.name(), sample.builder().get().build().spec());
        }
        for (var box : FormatTwo.boxes().entrySet()) {
            assertSaved(2, box.getKey(), box.getValue().build().spec());
        }
        for (Cases.Case sample : AgedCases.worlds()) {
            assertSaved(3, sample.name(), sample.builder().get().build().spec());
        }
        for (var box : AgedCases.boxes().entrySet()) {
            assertSaved(3, box.getKey(), box.getValue().build().spec());
        }
        for (var box : FormatThree.boxes().entrySet()) {
            assertSaved(3, box.getKey(), box.getValue().build().spec());
        }
    }

    private static void assertSaved(int format, String name, WorldSpec spec) throws IOException {
        Path file = Golden.folder(format).resolve(name + ".world");
        assertThat(Specs.read(file).spec()).as(name).isEqualTo(spec);
        assertThat(spec.format()).as(name).isEqualTo(format);
    }
}
