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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VertexFileTest {
    @TempDir
    Path folder;

    private final List<String> notes = new ArrayList<>();

    private String read(String edges, String vertices) throws IOException {
        return read(edges, vertices, null);
    }

    private String read(String edges, String vertices, String option) throws IOException {
        return Graphs.read(
                Graphs.write(folder, "e.csv", edges), Graphs.write(folder, "v.csv", vertices), option, notes);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a,b                 | isle1 / isle2 / id / a / b                | isle1 isle2 id a b: a-b
            ID,MT               | MT / HI / ID / AK                         | MT HI ID AK: ID-MT
            ID,MT               | ID / MT / AK                              | ID MT AK: ID-MT
            id,a                | id / id / a                               | id a: id-a
            a,b                 | vertex / x / b / a                        | x b a: a-b
            a,b                 | My vertices / Vertex / b / a              | b a: a-b
            a,b                 | Counties /  / name / b / a                | b a: a-b
            1,2                 | vertex,2020 / 2,5 / 1,6                   | 2 1: 1-2
            a,b                 | `# vertex field / b 1 / a 2`              | b a: a-b
            a,b                 | `# Trees, shrubs; and more / b / a`       | b a: a-b
            1.0,2.0             | 2 / 1                                     | 2 1: 1-2
            Field A,Node B      | Node B / Field A / Pin Oak                | Node B Field A Pin Oak: Field A-Node B
            a,b                 | "","x" / "1","b" / "2","a"                | b a: a-b
            a,b                 | "x" / "1" "b" / "2" "a"                   | b a: a-b
            a,b                 | ,0 / 0,b / 1,a                            | b a: a-b
            a,b                 | vertex ID,name / 0,b / 1,a / 2,isle       | b a isle: a-b
            0,1                 | vertex ID,name / 0,b / 1,a / 2,isle       | 0 1 2: 0-1
            1,2                 | NAME,FIPS / Kent,2 / Essex,1              | 2 1: 1-2
            "NA",ZA             | NA / ZA                                   | NA ZA: NA-ZA
            polish,Polish       | Polish / polish                           | Polish polish: polish-Polish
            source,target       | vertex / a / b                                   | a b:
            """)
    void everyVertexIsListedInOrder(String edges, String vertices, String graph) throws IOException {
        assertThat(read(edges, vertices)).isEqualTo(graph);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a,b            | id,field / a,1 / b,2 / Total,3     | looks like a summary
            a,b            | a / b / NA                         | put a real name NA in quotes
            a,b            | a / b / #REF!                      | line 3: '#REF!' has a spreadsheet's error
            a,b            | a / b / b                          | line 3: 'b' repeats
            a,b            | a,1 / b,2                          | too many cells; add a header
            a,b / b,c      | a / b                              | line 2: the vertex 'c' is not in
            0,1            | id,name / 0,1 / 1,0                | which column the edges use
            a,b            | My vertices /  / a / b             | may be a title or a row
            ID,MT          | HI,The Islands / ID,Idaho / MT,M   | may be a header
            """)
    void theseAreRefusedWithTheCause(String edges, String vertices, String cause) {
        assertThatThrownBy(() -> read(edges, vertices))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "vertex,field,pin / b,1.125, / a,,up / c,-0.5,",
                "vertex;field;pin / b;1,125;NA / a;NA;1,0 / c;-0,5;NA",
                "\"vertex\" \"field\" \"pin\" / \"1\" \"b\" 1.125 NA / \"2\" \"a\" NA 1 / \"3\" \"c\" -0.5 NA",
                "\"field\" \"pin\" / \"b\" 1.125 NA / \"a\" NA 1 / \"c\" -0.5 NA",
                ",field,pin / b,1.125, / a,,1.0 / c,-0.5,",
                "# name,field,list / b,1.125, / a,nan,['up'] / c,-0.5,\"[-1, 1]\"",
                "area,county,field_up,field_-1,pin / 3,b,1.125,-1.125, / 4,a,,,1 / 5,c,-0.5,0.5,"
            })
    void columnsConditionTheLawAlike(String vertices) throws IOException {
        FiniteSampler read = GraphFiles.read(
                        Graphs.write(folder, "e.csv", "a,b / b,c"),
                        Graphs.write(folder, "v.csv", vertices),
                        FirstRow.UNSTATED,
                        null,
                        notes::add)
                .builder(Models.ising(0.2))
                .seed(1)
                .build();
        FiniteSampler plain = FiniteSampler.onGraph(Models.ising(0.2), Graph.of(3, new int[] {1, 0}, new int[] {0, 2}))
                .logField(0, -1.125, 1.125)
                .pin(1, 1)
                .logField(2, 0.5, -0.5)
                .seed(1)
                .build();
        for (int replica = 0; replica < 100; replica++) {
            assertThat(read.sample(replica)).isEqualTo(plain.sample(replica));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            from,to / Ash,Elm         | species / Ash / Elm       | Ash Elm: Ash-Elm | species Ash Elm: Ash-Elm
            Ash,Elm                   | species / Ash / Elm       | Ash Elm: Ash-Elm | species Ash Elm: Ash-Elm
            1,2                       | county / 2 / 1            | 2 1: 1-2         | county 2 1: 1-2
            1 2 {}                    | 0 / 1 / 2                 | 1 2: 1-2         | 0 1 2: 1-2
            a,b                       | 0 / a / b                 | a b: a-b         | 0 a b: a-b
            a,b                       | "x" / "a" / "b"           | a b: a-b         | x a b: a-b
            Kent,Essex / Avon,b       | b / Avon / Kent / Essex   | b Avon Kent Essex: Avon-b | b Avon Kent Essex: Kent-Essex Avon-b
            0,1 / 1,2                 | vertex / 0 / 1 / 2        | 0 1 2: 1-2       | 0 1 2: 0-1 1-2
            0,1 / 0,2                 | 0 / 1 / 2                 | 0 1 2: 0-2       | 0 1 2: 0-1 0-2
            """)
    void theOptionsSettleTheFileThatIsInDoubt(String edges, String vertices, String asHeader, String asData)
            throws IOException {
        assertThatThrownBy(() -> read(edges, vertices)).hasMessageContainingAll("line 1", " --header", "--no-header");
        assertThat(read(edges, vertices, "--header")).isEqualTo(asHeader);
        assertThat(read(edges, vertices, "--no-header")).isEqualTo(asData);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tree,next / Ash,Elm | vertex / Oak / Ash / Elm        | Oak Ash Elm: Ash-Elm
            tree,next / Ash,Elm | Elm / Ash                       | Elm Ash: Ash-Elm
            0,1 / 0,2           | 0 / 0 / 1 / 2                   | 0 1 2: 0-2
            p,q / 1,2           | 7 / 2 / 1                       | 7 2 1: 1-2
            a,b                 | population,county / 5,b / 7,a   | b a: a-b
            """)
    void headerIsObeyedWhereTheOtherFileAllows(String edges, String vertices, String graph) throws IOException {
        assertThat(read(edges, vertices, "--header")).isEqualTo(graph);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tree,next / Ash,Elm | Oak / Ash / Elm
            tree,next / 1,2     | Oak / 1 / 2
            0,1 / 1,2           | 0 / 1 / 2
            """)
    void headerForTheEdgesDropsNoIsland(String edges, String vertices) {
        assertThatThrownBy(() -> read(edges, vertices, "--header"))
                .hasMessageContainingAll("v.csv, line 1", "header or an island", "the header vertex");
    }

    @Test
    void headerDoesNotTurnKnownNamesIntoAVertex() {
        assertThatThrownBy(() -> read("a,b", "Trees / vertex / a / b", "--header"))
                .hasMessageContaining("may be a title");
    }

    @Test
    void aLoneWordThatHeaderDropsIsNamed() throws IOException {
        assertThat(read("from,to / Ash,Elm", "species / Ash / Elm", "--header")).isEqualTo("Ash Elm: Ash-Elm");
        assertThat(notes).singleElement().asString().contains("'species'", "not a vertex");
    }

    @Test
    void ignoredColumnsAreNamed() throws IOException {
        read("a,b", "vertex,area,yield / a,1,2 / b,3,4");
        assertThat(notes).singleElement().asString().endsWith("area, yield");
    }
}
