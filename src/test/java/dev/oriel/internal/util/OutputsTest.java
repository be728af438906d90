package dev.oriel.internal.util;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.support.Pictures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputsTest {
    @TempDir
    Path folder;

    @Test
    void aWriteClearsAwayAbandonedPartialFilesAndNothingElse() throws IOException {
        Files.writeString(folder.resolve("oriel-0123456789abcdef.partial"), "left by a killed run");
        Files.writeString(folder.resolve("oriel-notes.partial"), "the user's own");
        Outputs.write(folder.resolve("a"), out -> Outputs.write(folder.resolve("b"), inner -> inner.write(1)));
        assertThat(Pictures.contents(folder)).containsOnlyKeys("a", "b", "oriel-notes.partial");
    }
}
