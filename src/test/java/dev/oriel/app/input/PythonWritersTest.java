package dev.oriel.app.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.oriel.io.NpyArray;
import dev.oriel.model.Models;
import dev.oriel.model.Pins;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Lattice;
import dev.oriel.support.Run;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reads the files that the real pandas, NumPy, SciPy and networkx write; {@code writers.py} names them by kind. */
@Tag("python")
class PythonWritersTest {
    private static final String EDGES = "1-2*0.5 1-3*-2.0 2-3 3-4*1.25";

    @TempDir
    static Path folder;

    @BeforeAll
    static void write() throws IOException, InterruptedException {
        try (InputStream program = PythonWritersTest.class.getResourceAsStream("writers.py")) {
            Files.copy(program, folder.resolve("writers.py"));
        }
        Run.shell(folder, "python3 writers.py").output();
    }

    private static List<Path> files(String kind) throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            List<Path> files = all.filter(file -> file.getFileName().toString().startsWith(kind))
                    .toList();
            assertThat(files).isNotEmpty();
            return files;
        }
    }

    /** Describes a graph, with the lower end of each edge first. */
    private static String read(Path edges, Path vertices, String option) throws IOException {
        return Graphs.read(edges, vertices, option, new ArrayList<>())
                .replace("2-1", "1-2")
                .replace("3-1", "1-3")
                .replace("3-2", "2-3")
                .replace("4-3", "3-4");
    }

    @Test
    void edgesAreReadWithTheirWeightsAndIslands() throws IOException {
        for (Path file : files("plain")) {
            assertThat(read(file, null, null)).as("%s", file).isEqualTo("1 2 3 4: 1-2 1-3 2-3 3-4");
        }
        for (Path file : files("asks")) {
            assertThatThrownBy(() -> read(file, null, null), "%s", file).hasMessageContaining("--no-header");
            assertThat(read(file, null, "--header")).as("%s", file).isEqualTo("1 2 3 4: 1-2 1-3 2-3 3-4");
        }
        for (Path file : files("weighted")) {
            assertThat(read(file, null, null)).as("%s", file).isEqualTo("1 2 3 4: " + EDGES);
        }
        for (Path file : files("islands")) {
            assertThat(read(file, null, null).replaceAll("(?<![*\\d])(?<!\\*-)(\\d)\\.0", "$1"))
                    .as("%s", file)
                    .isEqualTo("1 2 3 4 5: " + EDGES);
        }
        for (Path file : files("vertices")) {
            assertThat(read(folder.resolve("third-column.txt"), file, "3"))
                    .as("%s", file)
                    .isEqualTo("1 2 3 4 5: " + EDGES);
        }
    }

    @Test
    void otherLayoutsAreRefusedWhateverTheOptions() throws IOException {
        for (Path file : files("refused")) {
            for (String option : new String[] {null, "--header", "none", "3"}) {
                assertThatThrownBy(() -> read(file, null, option), "%s with %s", file, option)
                        .isInstanceOf(InvalidInputException.class);
            }
        }
    }

    @Test
    void pinsAreReadAlike() throws IOException {
        Spins spins = Models.ising(0).on(Lattice.Z2).spins();
        for (Path file : files("pins")) {
            assertThat(
                            file.toString().endsWith(".npy")
                                    ? NpyArray.read(file).toPins(new long[2], spins)
                                    : PinFile.read(file, FirstRow.UNSTATED, 2, spins))
                    .as("%s", file)
                    .isEqualTo(Pins.builder().pin(1, 5, -1).pin(3, 4, 1).build());
        }
    }
}
