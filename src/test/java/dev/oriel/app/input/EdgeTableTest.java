package dev.oriel.app.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.oriel.FiniteSampler;
import dev.oriel.model.Models;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Graph;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EdgeTableTest {
    @TempDir
    Path folder;

    private final List<String> notes = new ArrayList<>();

    private String read(String text, String option) throws IOException {
        return Graphs.read(Graphs.write(folder, "e.txt", text), null, option, notes);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,2 / 2,3",
                "u,v / 1,2 / 2,3",
                "i j / 1 2 / 2 3",
                "\"V1\",\"V2\" / 1,2 / 2,3",
                "node_1,node_2 / 1,2 / 2,3",
                "My network /  / Source Target / 1 2 / 2 3",
                "Roads, 2024 /  / source,target / 1,2 / 2,3",
                "My network / u,v / 1,2 / 2,3",
                "Edges from A to B / 1 2 / 2 3",
                "#my graph / 1 2 / 2 3",
                "#my graph / 1,2 / #7,8 / 2,3",
                "% undirected / 1 2 / 2 3",
                "%undirected graph / // made by hand / 1 2 # first, of two / 2  3",
                "# Nodes: 3 Edges: 2 / # FromNodeId→ToNodeId / 1→2 / 2→3",
                "# target,source / 2 1 / 3 2",
                "#,source,target / 7,1,2 / 8,2,3",
                "1 2 {} / 2 3 {}",
                "1,2,{} / 2,3,{'colour': 'red', 'more': {'weight': 4}}",
                "index,u,v / 0,1,2 / 1,2,3",
                ",0,1 / 0,1,2 / 1,2,3",
                "edge ID,source,target / 0,1,2 / 1,2,3",
                "\"\",\"V1\",\"V2\" / \"1\",1,2 / \"2\",2,3",
                "\"from\" \"to\" / \"1\" 1 2 / \"2\" 2 3",
                "\"V1\" \"V2\" / \"4\" 1 2 / \"9\" 2 3",
                "from,to / 1,2.0 / 2,3.0",
                "from;to / 1;2,0 / 2;3,0",
                "1.000000000000000000e+00 2.000000000000000000e+00 / 2.000000000000000000e+00 3.000000000000000000e+00",
                "from,to / 1,2 / \uFEFFfrom,to / 2,3",
                "from,to,note / 1,2,\"two / lines\" / 2,3,"
            })
    void theseAreThePath(String text) throws IOException {
        assertThat(read(text, null)).isEqualTo("1 2 3: 1-2 2-3");
        if (!text.matches("(?s)([1#%]).*")) {
            assertThat(read(text, "--header")).isEqualTo("1 2 3: 1-2 2-3");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            0 1 {} / 1 2 {}                                            | --header | 0 1 2: 0-1 1-2
            0 1 {'weight': 2} / 1 2 {}                                 |          | 0 1 2: 0-1*2.0 1-2
            0 1 {'k': 'a, b', 'weight': np.float64(-0.5)}              |          | 0 1: 0-1*-0.5
            0 1 {'weight': 2, 'cost': 3}                               | cost     | 0 1: 0-1*3.0
            (0, 0) (0, 1) {} / (0, 1) (1, 1) {}                        |          | (0, 0) (0, 1) (1, 1): (0, 0)-(0, 1) (0, 1)-(1, 1)
            index,u,v / 0,5,6                                          | --header | 5 6: 5-6
            0,1 / 0,1 / 1,2                                            | --header | 0 1 2: 0-1 1-2
            `# p q / 1 2 / 2 3`                                        | --header | 1 2 3: 1-2 2-3
            county,next / Kent,Essex                                   | --header | Kent Essex: Kent-Essex
            0 1 / 1 2 / 2 3                                            |          | 0 1 2 3: 0-1 1-2 2-3
            0 1 2 / 1 2 1 / 2 0 3 / 3 0 1                              | 3        | 0 1 2 3: 0-1*2.0 1-2 2-0*3.0 3-0
            V1,V2 / V1,V2 / V2,V3                                      | --header | V1 V2 V3: V1-V2 V2-V3
            v1 v2 / v2 v3                                              |          | v1 v2 v3: v1-v2 v2-v3
            Kent Essex / Avon Bath / Bath Kent                         |          | Kent Essex Avon Bath: Kent-Essex Avon-Bath Bath-Kent
            source,target / a,b                                        | --no-header | source target a b: source-target a-b
            0,1 / a,b / b,c                                            |          | a b c: a-b b-c
            0,1,2 / a,b,0.5                                            | 3        | a b: a-b*0.5
            0,1,2 / 5,6,0.5                                            | --header 3 | 5 6: 5-6*0.5
            ,0,1,2 / 0,0,2,0.5 / 1,2,1,0.7                             | 4        | 0 2 1: 0-2*0.5 2-1*0.7
            ,0,1,2 / 0,0,2,0.5 / 1,2,1,0.7                             | 2        | 0 2 1: 0-2*0.5 2-1*0.7
            Unnamed: 0,p,q / 0,1,2 / 1,2,3                             | --header | 1 2 3: 1-2 2-3
            Kent, 2024 /  / county,next / Kent,Essex                   | --header | Kent Essex: Kent-Essex
            `# G / 4 3 / 1 2 / 2 3 / 3 4`                              | --header | 1 2 3 4: 1-2 2-3 3-4
            4 2 / 3 1 1 / 1 2 -1                                       |          | 1 2 3 4: 3-1 1-2*-1.0
            4 2 / 3 1 1 / 1 2 -1                                       | none     | 1 2 3 4: 3-1 1-2
            3 1 / 0 2 -1                                               | 3        | 0 1 2: 0-2*-1.0
            from,to,J / a,b,0.3 / b,a,0.30000000000000004              |          | a b: a-b*0.3
            a1,A1 / A1,b                                               |          | a1 A1 b: a1-A1 A1-b
            u,v / v,w                                                  |          | u v w: u-v v-w
            a,b / c,d                                                  |          | a b c d: a-b c-d
            node1,node2 / node10,node11                                |          | node1 node2 node10 node11: node1-node2 node10-node11
            source,a / a,target / source,target                        |          | source a target: source-a a-target source-target
            "#java","#jvm" / "#jvm",oak                                |          | #java #jvm oak: #java-#jvm #jvm-oak
            from,to / 1e+05,7 / 100000,8                               |          | 100000 7 8: 100000-7 100000-8
            01001,1001 / 1001,1.10 / 1.10,1.1                          |          | 01001 1001 1.10 1.1: 01001-1001 1001-1.10 1.10-1.1
            from,to / cafe\u0301,a / caf\u00e9,b                       |          | caf\u00e9 a b: caf\u00e9-a caf\u00e9-b
            "from","to" / "b",NA / "c",NA / "d","NA"                   |          | b c d NA: d-NA
            from,to / 1,2.0 / 3,                                       |          | 1 2.0 3: 1-2.0
            county,next,cost / a,b,2                                   | --header none | a b: a-b
            source,target,J / a,b,-5                                   |          | a b: a-b*-5.0
            Weights,source,target / 2,a,b                              |          | a b: a-b*2.0
            p,q,coupling / a,b,2 / b,a,2                               |          | a b: a-b*2.0
            i,J,j / 1,0.5,2                                            |          | 1 2: 1-2*0.5
            source,target,weight,cost / a,b,2,3                        | Cost     | a b: a-b*3.0
            source,target,weight / a,b,2 / b,a,3                       | none     | a b: a-b
            source;target;weight / a;b;1,234 / b;c;2                   |          | a b c: a-b*1.234 b-c*2.0
            0 1 2.5 / 1 2 1 / 0 2 -1                                   | 3        | 0 1 2: 0-1*2.5 1-2 0-2*-1.0
            a b 0,5 / b c 1,5                                          | 3        | a b c: a-b*0.5 b-c*1.5
            focal,neighbor,weight / a,b,1.0 / b,a,1.0 / c,c,0.0        |          | a b c: a-b
            focal,neighbor,weight / a,b,1.0 / b,a,0.5 / c,c,0.0        | none     | a b c: a-b
            source,target,weight / a,b,0 / b,c,2 / c,d,1               |          | a b c d: b-c*2.0 c-d
            """)
    void theseAreReadRightly(String text, String option, String graph) throws IOException {
        assertThat(read(text, option)).isEqualTo(graph);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            from,to / a,#DIV/0!                              |          | line 2: 'a,#DIV/0!' has a spreadsheet's error
            1,2 / #REF!,2                                    |          | line 2: '#REF!,2' has a spreadsheet's error
            `#¡REF!;2 / 1;2`                                 |          | line 1: '#¡REF!;2' has a spreadsheet's error
            1 2 / 2 #NAME?                                   |          | has a spreadsheet's error
            from,to / 1,2 / 3,#N/A                           |          | has a spreadsheet's error
            from,to / 1,2 / #####,2                          |          | has a spreadsheet's error
            0,1,2 / a,b,0.5                                  |          | --edge-weight 3
            ,0,1,2 / 0,0,2,0.5 / 1,2,1,0.7                   | 3        | the column '3'
            5 3 / 1 2 1 / 2 3 -1                             |          | declares 3 edges, but holds 2
            2 2 / 1 2 1 / 2 3 -1                             |          | the vertex '3' is not among
            1 1 0.5 / 1 2 1 / 1 1 0.7                        |          | line 3: '1 1 0.7' gives its vertex a second
            `#java,#jvm / #jvm,oak / oak,ash`                |          | may be a comment or a row
            ,2 / 2,3 / 3,1                                   |          | line 1
            0,0,1,0.96 / 1,0,2,2.17                          | 4        | name the two ends
            0 a b 1 / 1 a c 2 / 2 i j 1                      | 4        | name the two ends
            0 1 2 / 1 1 3 / 2 1 4                            | none     | may number the rows
            My county,Its next /  / Kent,Essex / Essex,Avon  | --header | may be a title or a row
            Edges of Kent / a b / b c                        | --header | may be a title or a row
            Roads, 2024 /  / a,b / b,c                       | --no-header | may be a title or a row
            from→to / 1→1→2 / 2→2→3                          |          | give every column a name
            county,next,cost / a,b,2                         | --header | --edge-weight 3 or none
            1 2 0.5 1999 / 2 3 0.7 2001                      | 3        | name the two ends
            My network / a,b / b,c                           |          | may be a title or a row
            `#my graph / a b / b c`                          |          | may be a comment or a row
            a,b / from,to / b,c                              |          | looks like a header
            ,a,b,c / a,0,1,0 / b,1,0,1 / c,0,1,0             | --header | adjacency matrix
            ,0,1,2 / 0,0,1,0 / 1,1,0,1 / 2,0,1,0             |          | adjacency matrix
            a,b,c / 0,1,0 / 1,0,1 / 0,1,0                    | --header | adjacency matrix
            0 1 0 / 1 0 1 / 0 1 0                            | 3        | adjacency matrix
            k,p,q / 0,5,6 / 3,6,7                            | --header | which columns are the ends
            p,kind,q / a,road,b / b,rail,c                   | --header | which columns are the ends
            0,5,6 / 1,6,7                                    | 3        | may number the rows
            0,a,b / 1,c,d                                    | --no-header none | ends in a word
            from to / 1 2 5 / 2 3 7                          |          | give every column a name
            from,to / 1,2,5 / 2,3,7                          |          | give every column a name
            0 1 2 / 1 2 / 2 3                                | none     | line 2: '1 2' has too few cells
            0 1 2.5 / 1 2 1                                  |          | --edge-weight 3
            from,to / b,NA / c,NA                            |          | line 2: 'b,NA' lacks an end; put a real name NA in quotes
            from,to / a,b / Total,                           |          | line 3
            from,to / 1.0,1.1 / 1,1.1                        |          | '1.0' and '1' may be one vertex or two
            from;to / 1;2 / 1.000;2                          |          | may be one vertex or two
            Kent,Avon / Avon,KENT.                           |          | line 2: 'Kent' and 'KENT.' may be one vertex or two
            1,2 / 2,\uFF11                                   |          | may be one vertex or two
            from;to / 1500;2 / 2;1 500                       |          | may be one vertex or two
            from,to / 1.23457E+11,5                          |          | rounded
            from,to,weight / a,b,1 / b,a,0.5                 |          | line 3: this pair has the weight 0.5 here and 1.0 earlier
            from,to,weight / a,b,NA                          |          | 'a,b,NA' has no finite number
            from,to,weight / a,b,2 / b,c,                    |          | 'b,c,' has no finite number
            from,to,weight / a,b,"1,234"                     |          | decimals or thousands
            from;to;weight / a;b;1.234 / b;c;0,5             |          | decimals or thousands
            from,to,weight,J / a,b,1,2                       |          | two columns of weights
            from,to,weight / a,b,1                           | cost     | the column 'cost'
            0 1 {'weight': 2}                                | cost     | the column 'cost'
            a,b                                              | cost     | the column 'cost'
            from,to,weight / a,a,1                           |          | self-loop
            a,"b / c,d"                                      |          | stray quote
            `# nothing`                                      |          | empty
            """)
    void theseAreRefusedWithTheCause(String text, String option, String cause) {
        assertThatThrownBy(() -> read(text, option))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0,1 / 1,2 / 2,3                   |   | 1 2 3: 1-2 2-3         | 0 1 2 3: 0-1 1-2 2-3
            "0" "1" / 1 2                     |   | 1 2: 1-2               | 0 1 2: 0-1 1-2
            0→1 / 1→2                         |   | 1 2: 1-2               | 0 1 2: 0-1 1-2
            0,1,2 / 1,2,0.5                   | 3 | 1 2: 1-2*0.5           | 0 1 2: 0-1*2.0 1-2*0.5
            u,v / a,b                         |   | a b: a-b               | u v a b: u-v a-b
            county;next / 1;2                 |   | 1 2: 1-2               | county next 1 2: county-next 1-2
            county next / Kent Essex          |   | Kent Essex: Kent-Essex | county next Kent Essex: county-next Kent-Essex
            source,target / source,a          |   | source a: source-a     | source target a: source-target source-a
            3 2 / 1 2 / 1 3                   |   | 1 2 3: 1-2 1-3         | 3 2 1: 3-2 1-2 1-3
            """)
    void aFirstRowThatIsSetApartNeedsAnOption(String text, String weight, String asHeader, String asData)
            throws IOException {
        String more = weight == null ? "" : " " + weight;
        assertThatThrownBy(() -> read(text, weight)).hasMessageContainingAll("line 1", " --header", "--no-header");
        assertThat(read(text, "--header" + more)).isEqualTo(asHeader);
        assertThat(read(text, "--no-header" + more)).isEqualTo(asData);
    }

    @Test
    void aFirstEdgeIsKnownByAnEndThatComesAgainFarBelow() throws IOException {
        String rows = IntStream.range(0, 2 * TextTable.SAMPLE)
                .mapToObj(row -> "hub " + row)
                .collect(Collectors.joining(" / "));
        assertThat(read("Kent Essex / " + rows + " / hub Kent", null)).contains(": Kent-Essex ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# / 1 1 0.5 / 2 2 0 / 3 3 -2 / 1 2 -1 / 2 3 0.25",
                "3 4 / 1 2 -1 / 2 3 0.25 / 3 3 -2 / 1 1 0.5",
                "i,j,J / 1,1,0.5 / 1,2,-1 / 2,3,0.25 / 3,3,-2"
            })
    void aSpinGlassHasItsFieldsTimesBeta(String text) throws IOException {
        GraphFiles files =
                GraphFiles.read(Graphs.write(folder, "e.txt", text), null, FirstRow.UNSTATED, null, notes::add);
        FiniteSampler read = files.builder(Models.ising(0.5)).build();
        FiniteSampler plain = FiniteSampler.onGraph(Models.ising(0.5), Graph.of(3, new int[] {0, 1}, new int[] {1, 2}))
                .edgeWeight(0, 1, -1)
                .edgeWeight(1, 2, 0.25)
                .logField(0, -0.25, 0.25)
                .logField(2, 1, -1)
                .build();
        for (int replica = 0; replica < 200; replica++) {
            assertThat(read.sample(replica)).isEqualTo(plain.sample(replica));
        }
        assertThat(notes).singleElement().asString().contains("fields");
        assertThatThrownBy(() -> files.builder(Models.potts(3, 0.5))).hasMessageContaining("only under ising");
    }

    @Test
    void ignoredColumnsAreNamed() throws IOException {
        read("source,target,length,kind / a,b,5,road", null);
        assertThat(notes).singleElement().asString().contains("length, kind");
    }

    @Test
    void rowsBelowTheTopAreReadAsThoseInIt() throws IOException {
        int count = TextTable.TOP + 9;
        String rows =
                IntStream.range(0, count).mapToObj(row -> row + " " + (row + 1)).collect(Collectors.joining(" / "));
        assertThat(read("from to / " + rows + " / #5 9 / # the end / from to / \"0\" 2.0", null))
                .endsWith(" " + (count - 1) + "-" + count + " 0-2");
        assertThatThrownBy(() -> read(rows + " / 1 2 3", null)).hasMessageContaining("line " + (count + 1));
    }
}
