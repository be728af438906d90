package dev.oriel.app.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.io.ModelFile;
import dev.oriel.io.Npy;
import dev.oriel.io.NpyArray;
import dev.oriel.model.Models;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Lattice;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A damaged file is read or refused; nothing else is thrown. {@code -Dmutations=N} sets the number for each sample. */
class MutationTest {
    private static final int MUTATIONS = Integer.getInteger("mutations", 100);
    private static final Spins SIGNS = Models.ising(0).on(Lattice.Z2).spins();
    private static final List<String> PIECES = List.of(
            "",
            "\n",
            "\r",
            " ",
            "\t",
            ",",
            ";",
            "|",
            "\"",
            "'",
            "#",
            "%",
            "{",
            "}",
            "[",
            "]",
            "(",
            ")",
            ":",
            "-",
            ".",
            "0",
            "7",
            "NA",
            "e+99",
            "e-999",
            "99999999999999999999",
            "&a ",
            "*a",
            "!",
            "\\",
            "\\U",
            "\0",
            "é",
            "\uFEFF",
            "id",
            "weight");
    private static final List<String> WEIGHTS = Arrays.asList(null, null, null, "none", "3", "weight");

    @TempDir
    Path folder;

    private final SplittableRandom random = new SplittableRandom(1);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            e.csv  | Roads /  / source,target,weight / a,"b c",0.5 / "b c",d,2 / e,e,0
            e.csv  | `#my graph / 1 2 / 2 3.0 / 3 1e+05`
            e.csv  | (0, 0) (0, 1) {'weight': 2} / (0, 1) (1, 1) {}
            e.csv  | "u" "v" / "1" 1 2 / "2" 2 NA
            e.csv  | ,a,b,c / 0,0,1,0 / 1,1,2,1 / 2,2,0,1
            e.gal  | 0 3 layer ID / a 1 / b / b 1 / a / c 0
            e.gwt  | 3 / 1 2 0.5 / 2 1 0.5 / 3 2 1
            e.col  | c path / p edge 3 2 / e 1 2 / e 2 3
            e.mtx  | %%MatrixMarket matrix coordinate real symmetric / 3 3 2 / 2 1 0.5 / 3 2 1
            e.mtx  | %%MatrixMarket matrix array real general / 2 2 / 0 / 1 / 1 / 0
            v.csv  | vertex ID;name;field;list;pin / 0;a;0,5;up down;NA / 1;b;;;1
            v.csv  | isle / id / a / b
            p.csv  | `# y,x,spin / 5,1,-1 / 1e+12,2.0,up`
            m.yaml | spins: [a, b] / values: [-1, 1] / interaction: {x: &a [[1, 2], [0, 1]], y: *a} / colours: ["#fff", "#000"]
            m.yaml | sockets: [[a, b], [b, a]] / noise: / - {kind: smooth, scale: 8, octaves: 2, strength: 1, levels: [0, 1]}
            m.json | {"spins": ["a", "b"], / "field": [1, 2e0], "interaction": [[1, 2], [2, 1]]}
            """)
    void textFiles(String name, String text) throws IOException {
        mutate(Graphs.write(folder, name, text));
    }

    @Test
    void arrays() throws IOException {
        ByteArrayOutputStream array = new ByteArrayOutputStream();
        Npy.writeHeader(array, 2, 2);
        array.write(new byte[] {1, -1, -128, 1});
        mutate(Files.write(folder.resolve("a.npy"), array.toByteArray()));
    }

    private void mutate(Path file) throws IOException {
        byte[] sample = Files.readAllBytes(file);
        Path edges = Graphs.write(folder, "plain.csv", "a,b");
        int refused = 0;
        for (int round = 0; round < MUTATIONS; round++) {
            byte[] bytes = sample;
            for (int edits = random.nextInt(4); edits > 0; edits--) {
                bytes = edited(bytes);
            }
            try {
                read(Files.write(file, bytes), edges);
            } catch (InvalidInputException e) {
                refused++;
            } catch (RuntimeException e) {
                throw new AssertionError(new String(bytes, UTF_8), e);
            }
        }
        assertThat(refused).isStrictlyBetween(0, MUTATIONS);
    }

    /** Replaces a few bytes, or the whole tail, by a telling piece or by a part of the file. */
    private byte[] edited(byte[] bytes) {
        int start = random.nextInt(bytes.length + 1);
        int end = random.nextInt(20) == 0 ? bytes.length : Math.min(bytes.length, start + random.nextInt(4));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(bytes, 0, start);
        if (random.nextInt(5) == 0) {
            int from = random.nextInt(bytes.length + 1);
            out.write(bytes, from, random.nextInt(bytes.length - from + 1));
        } else {
            out.writeBytes(PIECES.get(random.nextInt(PIECES.size())).getBytes(UTF_8));
        }
        out.write(bytes, end, bytes.length - end);
        return out.toByteArray();
    }

    private void read(Path file, Path edges) throws IOException {
        FirstRow header =
                random.nextBoolean() ? FirstRow.UNSTATED : random.nextBoolean() ? FirstRow.HEADER : FirstRow.DATA;
        switch (file.getFileName().toString().charAt(0)) {
            case 'e' ->
                GraphFiles.read(file, null, header, WEIGHTS.get(random.nextInt(WEIGHTS.size())), note -> {})
                        .builder(Models.ising(0.1));
            case 'v' -> GraphFiles.read(edges, file, header, null, note -> {}).builder(Models.ising(0.1));
            case 'p' -> PinFile.read(file, header, 2, SIGNS);
            case 'm' -> ModelFile.read(file);
            default -> NpyArray.read(file).toPins(new long[2], SIGNS);
        }
    }
}
