package dev.oriel.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.support.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people save them. In the tables below, a tilde stands for a line break. */
class InputFilesTest {
    private static final String GRAPH = "graph ising --beta 0.3 --seed 1 --count 30 --edges @e.csv";
    private static final String PINNED = "sample ising --beta 0.2 --seed 1 --size 6 --pins @p.csv";

    @TempDir
    Path folder;

    private Run with(String name, String text, String line) throws IOException {
        Files.writeString(folder.resolve(name), text.replace('~', '\n'));
        return Run.oriel(folder, line);
    }

    @Test
    void perAxisRowsAreTheLowerSite() throws IOException {
        String row = with(
                        "m.yaml",
                        "spins: [no, yes, other]~field: [9, 1, 1]~interaction:~  x: [[1, 1, 1], [1, 1, 0], [1, 1, 1]]",
                        "sample @m.yaml --lattice z1 --size 5000 --seed 1")
                .output();
        assertThat(row).contains("2,1").doesNotContain("1,2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            interaction: [[1]]~feild: [1]                       | m.yaml: line 2: unknown key 'feild'
            interaction: [[0, 0], [0, 0]]                       | no feasible configuration
            interaction: {x: [[0, 1], [0, 0]], y: [[1,1],[1,1]]} | no feasible configuration
            interaction: {x: [[1]]}                             | must be z1
            """)
    void faultyModelsNameThePlace(String text, String place) throws IOException {
        with("m.yaml", text, "spin @m.yaml --at 0,0").assertFailed(2, place);
    }

    @Test
    void aModelHasAtMost64Spins() throws IOException {
        with("m.json", "{\"field\": [" + "1,".repeat(64) + "1]}", "explain @m.json")
                .assertFailed(2, "field", "64");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "source,target~01001,New York~New York,1001~1001,01001",
                "\uFEFFMy network;~;~From;To;\r~\"01001\";\"New York\";\r~;;\r~New York;1001;\r~1001;01001;\r~",
                "# pairs both ways~01001\tNew York~New York\t01001~New York\t1001~1001\t01001~01001\t1001",
                "sep=|~id|Target|Source~1|New York|01001~2|1001|New York~3|01001|1001",
                "01001 \"New York\"~\"New York\"   1001~1001 01001"
            })
    void edgeFilesReadAlike(String text) throws IOException {
        String clean =
                with("e.csv", "01001,New York~New York,1001~1001,01001", GRAPH).output();
        assertThat(with("e.csv", text, GRAPH).output())
                .isEqualTo(clean)
                .startsWith("\"01001\",\"New York\",\"1001\"\n");
    }

    @Test
    void edgesReportMergesAndKeepNamesAsText() throws IOException {
        Run run = with("e.csv", "county,next~=1+1,@a~@a,=1+1", GRAPH + " --header");
        assertThat(run.output()).startsWith("\"'=1+1\",\"'@a\"\n");
        assertThat(run.err()).contains("merged 1");
        assertThat(with("e.csv", "a,b~b,c", "graph monomer-dimer --lambda 1 --seed 1 --edges @e.csv")
                        .output())
                .startsWith("a--b,b--c\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a,b~~b,b | line 3",
                "a,b~c | line 2",
                "a,b~b,c,0.5 | line 2",
                "from,to,weight~a,b,2 | weights",
                "a,\"b~c,d | quote"
            })
    void faultyEdgesNameTheLine(String text, String place) throws IOException {
        with("e.csv", text, GRAPH).assertFailed(2, place);
    }

    @Test
    void verticesBringOrderIslandsFieldsListsAndPins() throws IOException {
        Files.writeString(folder.resolve("e.csv"), "a,b\nb,c");
        String line = "graph colouring --q 5 --seed 1 --count 40 --edges @e.csv --vertices @v.csv";
        List<String> rows = with("v.csv", "Vertex;list;pin;field_4~isle;;;40,5~c;1 2;;~b;;2;~a;\"0;3\";;", line)
                .output()
                .lines()
                .toList();
        assertThat(rows.get(0)).isEqualTo("isle,c,b,a");
        assertThat(rows.subList(1, 41)).containsOnly("4,1,2,0", "4,1,2,3");
        with("v.csv", "vertex,feild~a,1~b,1~c,1", line).assertFailed(2, "feild");
        with("v.csv", "a~b", line).assertFailed(2, "line 2", "'c'");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFPins~~Spin;Y;X\r~UP;2;1\r~\u22121;0;3\r~",
                "1.000000000000000000e+00 2.000000000000000000e+00 1.000000000000000000e+00~3.0 0.0 -1.0",
                "x,y,spin~1,2,+1~1,2,up~3,0,down"
            })
    void pinFilesReadAlike(String text) throws IOException {
        String clean = with("p.csv", "1,2,1~3,0,-1", PINNED).output();
        assertThat(with("p.csv", text, PINNED).output()).isEqualTo(clean);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1,2,1~1,2,-1 | line 2",
                "1,2 | x,y,spin",
                "1.5,2,1 | whole",
                "1.15292E+18,2,1 | all its digits",
                "1,2,sideways | no spin",
                "~ | empty"
            })
    void faultyPinsNameTheCause(String text, String cause) throws IOException {
        with("p.csv", text, PINNED).assertFailed(2, cause);
    }
}
