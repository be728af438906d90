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
                "from,to,weight~a,b,heavy | line 2",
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

    @Test
    void weightsMultiplyTheCoupling() throws IOException {
        List<String> rows = with("e.csv", "source,target,J~a,b,-50~b,c,50", GRAPH)
                .output()
                .lines()
                .toList();
        assertThat(rows.subList(1, 31)).containsOnly("1,-1,-1", "-1,1,1");
        assertThat(Run.oriel(folder, GRAPH + " --edge-weight none").output())
                .isEqualTo(with("e.csv", "a,b~b,c", GRAPH).output());
        with("e.csv", "source,target,J~a,b,2", "graph monomer-dimer --lambda 1 --edges @e.csv")
                .assertFailed(2, "--edge-weight none");
    }

    @Test
    void pinsThatCouldBeNamesOrValuesAreRefused() throws IOException {
        String model = "spins: [1, 2, 3]~interaction: [[1, 1, 1], [1, 1, 1], [1, 1, 1]]";
        String line = "sample @m.yaml --seed 1 --size 1 --pins @p.csv";
        Files.writeString(folder.resolve("p.csv"), "0,0,2");
        with("m.yaml", model, line).assertFailed(2, "ambiguous", "values");
        assertThat(with("m.yaml", model + "~values: [1, 2, 3]", line).output()).isEqualTo("2\n");
    }
}
