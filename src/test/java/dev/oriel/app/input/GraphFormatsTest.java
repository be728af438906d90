package dev.oriel.app.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.oriel.run.InvalidInputException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables below, MM starts a Matrix Market file. */
class GraphFormatsTest {
    @TempDir
    Path folder;

    private String read(String extension, String text, String option) throws IOException {
        return Graphs.read(
                Graphs.write(folder, "g." + extension, text.replace("MM", "%%MatrixMarket matrix")),
                null,
                option,
                new ArrayList<>());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gal    | 4 / a 1 / c / isle 0 /  / b 1 / c / c 2 / a b                          |      | a isle b c: a-c b-c
            GAL    | 0 3 my layer FIPS / 01 1 / 02 / 02 1 / 01 / 03 0                        |      | 01 02 03: 01-02
            gwt    | 0 4 layer ID / 4 1 2.5 / 1 4 2.5 / 1 2 1 / 2 1 1                        |      | 1 2 3 4: 4-1*2.5 1-2
            gwt    | 3 / a c 1 / b c 1 / c a 0.5 / c b 0.5                                   | none | a b c: a-c b-c
            gwt    | 0 3 layer ID / a b 1 / b a 1 / c c 0                                    |      | a b c: a-b
            col    | c a path / p edge 4 2 / e 1 2 / e 3 2                                   |      | 1 2 3 4: 1-2 3-2
            dimacs | p edge 2 2 / n 1 5 / e 1 2 / e 2 1                                      |      | 1 2: 1-2
            col    | c geometric / p edge 2 1 / d 2 MAXIMUM / v 1 0.1 0.2 / x R 0.5 / e 1 2  |      | 1 2: 1-2
            col    | p edge 2 1 / e 1 2 / e 2 1                                              |      | 1 2: 1-2
            gwt    | 1 3 juvenile ID / 1 3 2.5 / 3 1 2.5                                     |      | 1 2 3: 1-3*2.5
            mtx    | MM coordinate real general / 2 2 3 / 1 2 1 / 2 1 2 / 1 2 1              |      | 1 2: 1-2*2.0
            mtx    | MM coordinate pattern symmetric / 2 2 2 / 2 1 / 1 2                     |      | 1 2: 2-1*2.0
            mtx    | MM coordinate real symmetric / 2 2 2 / 2 1 1 / 2 1 -1                   |      | 1 2:
            gr     | p sp 2 2 / a 1 2 7 / a 2 1 7                                            |      | 1 2: 1-2*7.0
            gr     | p tw 3 1 / 1 3                                                          |      | 1 2 3: 1-3
            mtx    | MM coordinate pattern symmetric / % a comment / 4 4 2 / 2 1 / 3 2       |      | 1 2 3 4: 2-1 3-2
            mtx    | MM coordinate real general / 3 3 4 / 1 2 -5E-1 / 2 1 -.5 / 1 3 0 / 3 3 0 |      | 1 2 3: 1-2*-0.5
            mtx    | MM array integer symmetric / 3 3 / 0 / 1 / 0 / 0 / 2 / 0                |      | 1 2 3: 2-1 3-2*2.0
            mtx    | MM array real general / 2 2 / 0 / 3 / 3 / 0                             | none | 1 2: 2-1
            """)
    void theseAreReadWithTheirIslands(String extension, String text, String option, String graph) throws IOException {
        assertThat(read(extension, text, option)).isEqualTo(graph);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gal     | 3 / a 1 / b / b 1 / a                                 | declares 3 vertices, but holds 2
            gal     | 2 / a 1 / b / b 1                                     | cut short
            gal     | 2 / a 1 / b / b 1 / z                                 | line 5: the vertex 'z' is not among
            gal     | 2 / a 2 / b / b 1 / a                                 | line 3: 'b' has more or fewer neighbours
            gal     | 2 / a 0 / a 0                                         | second record
            gal     | 16777217                                              | from 1 to 16777216
            gwt     | 0 1 1.0 / 1 0 1.0                                     | is not the number of vertices
            gwt     | 0 3 layer ID / a b 1 / b a 1                          | list all of them in --vertices
            gwt     | 3 / 1 2 1 / 2 1 1                                     | list all of them in --vertices
            gwt     | 3 / 1 2 1 / 2 1 0.5 / 2 3 0.5 / 3 2 1                 | row-standardised
            col     | 1 2 / 2 3                                             | starts with 'p edge
            col     | p edge 3 3 / e 1 2                                    | cut short
            col     | p edge 3 2 / e 1 2                                    | cut short
            col     | p edge 3 4 / e 1 2 / e 2 1                            | cut short
            lgl     | # a / b 0.5 / c 1.5                                   | a format that is not read
            mtx     | MM coordinate real general / 2 2 2 / 1 2 1 / 2 1 2    | row 2, column 1: this pair has the weight 2.0
            col     | p edge 3 1 / e 0 1                                    | from 1 to 3, not 0
            col     | p edge 16777217 1                                     | from 1 to 16777216
            mtx     | MM coordinate real general / 2 3 1 / 1 3 1            | square
            mtx     | MM coordinate complex hermitian / 2 2 1 / 2 1 1 1     | real, integer or pattern
            mtx     | MM coordinate real skew-symmetric / 2 2 1 / 2 1 1     | general or symmetric
            mtx     | MM coordinate real symmetric / 2 2 2 / 2 1 1          | cut short
            mtx     | MM coordinate real symmetric / 2 2 1 / 1 1 4          | self-loop
            mtx     | MM coordinate pattern symmetric / 99999 99999 67108865 | from 0 to 67108864
            adjlist | 0 1 / 1 2                                             | a format that is not read
            """)
    void theseAreRefusedWithTheCause(String extension, String text, String cause) {
        assertThatThrownBy(() -> read(extension, text, null))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aListOfVerticesNamesTheIslandsOfAGwtFile() throws IOException {
        Path edges = Graphs.write(folder, "g.gwt", "0 3 layer ID / a b 1 / b a 1");
        assertThat(Graphs.read(edges, Graphs.write(folder, "v.csv", "b / isle / a"), null, new ArrayList<>()))
                .isEqualTo("b isle a: a-b");
        assertThatThrownBy(() -> Graphs.read(edges, Graphs.write(folder, "v.csv", "b / a"), null, new ArrayList<>()))
                .hasMessageContaining("declares 3 vertices");
    }

    @Test
    void aFilePastTheLimitIsRefusedUnread() throws IOException {
        Path edges = folder.resolve("huge.csv");
        try (RandomAccessFile sparse = new RandomAccessFile(edges.toFile(), "rw")) {
            sparse.setLength((1L << 30) + 1);
        }
        assertThatThrownBy(() -> Graphs.read(edges, null, null, new ArrayList<>()))
                .hasMessageContaining("1024 MB");
    }
}
