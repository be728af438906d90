package dev.oriel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.io.Specs;
import dev.oriel.support.Cases;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

/** World format 1 is frozen. If this fails, saved worlds have changed: mend the code, never the digests. */
class GoldenTest {
    @Test
    void savedSpecsGiveTheirWorlds() throws IOException {
        assertThat(Golden.lines()).containsExactlyElementsOf(Files.readAllLines(Golden.FOLDER.resolve("digests.txt")));
    }

    @Test
    void everyCaseHasItsSpecSaved() throws IOException {
        for (Cases.Case sample : Cases.all()) {
            assertThat(Specs.read(Golden.FOLDER.resolve(sample.name() + ".world"))
                            .spec())
                    .isEqualTo(sample.builder().get().build().spec());
        }
    }
}
