package dev.oriel.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.FiniteSampler;
import dev.oriel.World;
import dev.oriel.io.Npy;
import dev.oriel.io.NpyArray;
import dev.oriel.io.Specs;
import dev.oriel.model.Models;
import dev.oriel.model.NoiseLayer;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import dev.oriel.support.Pictures;
import dev.oriel.support.Run;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each option reaches the library, and what it saves gives the same spins back. */
class OptionsTest {
    private static final String CYLINDER =
            " potts --q 3 --beta 0.3 --seed 4 --first 2 --size 6x5 --at -2,7 --boundary periodic,fixed:1";

    @TempDir
    Path folder;

    private Run oriel(String line) {
        return Run.oriel(folder, line);
    }

    private void writeArray(String name, int rows, int columns, int... entries) throws IOException {
        try (OutputStream out = Files.newOutputStream(folder.resolve(name))) {
            Npy.writeHeader(out, rows, columns);
            for (int entry : entries) {
                out.write(entry);
            }
        }
    }

    @Test
    void couplingsAndARandomFieldReachTheModel() throws IOException {
        oriel("spin ising --beta 0.1 --couplings 1,-0.5 --random-field 0.7 --at 0,0 --save-world @w")
                .output();
        assertThat(Specs.read(folder.resolve("w")).spec().model())
                .isEqualTo(Models.ising(0.1).withCouplings(1, -0.5).withNoise(NoiseLayer.randomField(0.7)));
    }

    @Test
    void betaRaisesAModelFilesWeights() throws IOException {
        Files.writeString(folder.resolve("a.yaml"), "field: [1, 4]\ninteraction: [[2.25, 1], [1, 0]]");
        Files.writeString(folder.resolve("b.yaml"), "field: [1, 2]\ninteraction: [[1.5, 1], [1, 0]]");
        assertThat(oriel("sample @a.yaml --beta 0.5 --seed 1 --size 20").output())
                .isEqualTo(oriel("sample @b.yaml --seed 1 --size 20").output());
    }

    @Test
    void anArrayOfPinsLiesAtTheWindowsCorner() throws IOException {
        writeArray("pins.npy", 2, 3, -128, -128, 2, 0, -128, -128);
        Files.writeString(folder.resolve("pins.csv"), "x,y,spin\n0,7,2\n-2,8,0\n");
        for (String world : new String[] {CYLINDER, CYLINDER.replaceAll(" --boundary.*", "")}) {
            oriel("sample" + world + " --pins @pins.npy --save-world @a").output();
            oriel("sample" + world + " --pins @pins.csv --save-world @b").output();
            assertThat(Specs.read(folder.resolve("a"))).isEqualTo(Specs.read(folder.resolve("b")));
        }
    }

    @Test
    void aFiniteBoxSavesTheLibrarysSpec() throws IOException {
        oriel("sample" + CYLINDER + " --save-world @w").output();
        Boundary boundary = Boundary.perAxis(Boundary.PERIODIC, Boundary.fixed(1));
        FiniteSampler sampler = FiniteSampler.onBox(
                        Models.potts(3, 0.3), Lattice.square(), Box.rectangle(-2, 7, 6, 5), boundary)
                .seed(4)
                .build();
        assertThat(Specs.read(folder.resolve("w")).spec())
                .isEqualTo(sampler.spec().withReplica(2));
        assertThat(oriel("sample --world @w --first 3").output())
                .isEqualTo(oriel("sample" + CYLINDER.replace("--first 2", "--first 3"))
                        .output());
        oriel("sample --world @w --size 4").assertFailed(2, "6x5 at -2,7");
        oriel("sample --world @w --boundary free").assertFailed(2, "leave those out");
        oriel("spin --world @w --at 0,0").assertFailed(2, "finite box");
    }

    @ParameterizedTest
    @CsvSource({"render, a.png", "sample, a.zarr", "sample, a.tmx", "tiles, tiles"})
    void everyFileOfAMaskedBoxGivesItBack(String command, String name) throws IOException {
        writeArray("mask.npy", 3, 2, 1, 1, 0, 1, 1, 1);
        String box = " ising --beta 0.2 --seed 1 --size 2x3 --boundary free --mask @mask.npy";
        oriel(command + box + " -o @" + name).output();
        assertThat(oriel("sample --count 9 --world @" + name).output())
                .contains("-128")
                .isEqualTo(oriel("sample --count 9" + box).output());
    }

    @Test
    void aFiniteBoxsFolderResumes() throws IOException {
        String line = "sample" + CYLINDER + " --count 3 -o @a.zarr";
        oriel(line).output();
        Map<String, ByteBuffer> whole = Pictures.contents(folder);
        Files.delete(folder.resolve("a.zarr/zarr.json"));
        Files.delete(folder.resolve("a.zarr/c/1/0/0"));
        oriel(line.replace("fixed:1", "fixed:2")).assertFailed(2, "another world");
        oriel("sample --world @a.zarr --count 3 -o @a.zarr").output();
        oriel(line).output();
        assertThat(Pictures.contents(folder)).isEqualTo(whole);
    }

    @Test
    void aSavedFieldIsEachReplicasOwnAndReadsAsAMap() throws IOException {
        String window = " --seed 1 --size 5x3 --at 7,-1";
        String noisy = "sample ising --beta 0.1 --random-field 1" + window;
        oriel(noisy + " --count 2 --first 3 --save-field @both.npy").output();
        World world = World.of(Models.ising(0.1).withNoise(NoiseLayer.randomField(1)), Lattice.square(), 1);
        Box box = Box.rectangle(7, -1, 5, 3);
        NpyArray both = NpyArray.read(folder.resolve("both.npy"));
        assertThat(both.shape()).containsExactly(2, 3, 5, 2);
        assertThat(both.entries())
                .startsWith(world.replica(3).addedField(box))
                .endsWith(world.replica(4).addedField(box));
        oriel(noisy + " --save-field @one.npy").output();
        oriel("sample ising --beta 0.1 --field-map @one.npy --field-at 7,-1 --save-field @again.npy" + window)
                .output();
        assertThat(NpyArray.read(folder.resolve("again.npy")).entries()).isEqualTo(world.addedField(box));
    }

    @Test
    void aPhaseChangesNothingWhereTheMeasureIsUnique() {
        String line = "sample ising --beta 0.2 --seed 1 --size 16";
        assertThat(oriel(line + " --phase down")).isEqualTo(oriel(line));
        oriel(line + " --phase sideways").assertFailed(2, "sideways");
        oriel(line + " --phase up --boundary free").assertFailed(2, "fixed:up");
    }

    @Test
    void anOrderedWorldNamesItsPhaseUnlessItWasChosen() {
        String line = "spin ising --beta 3 --seed 1 --at 0,0";
        Run usual = oriel(line);
        assertThat(usual.output()).isEqualTo("1\n");
        assertThat(usual.err()).hasLineCount(1).contains("up", "--phase");
        assertThat(oriel(line + " --phase down --save-world @w")).isEqualTo(new Run(0, "-1\n", ""));
        assertThat(oriel("spin --world @w --at 0,0")).isEqualTo(new Run(0, "-1\n", ""));
    }

    @Test
    void explainNamesAFasterMethod() throws IOException {
        Files.writeString(folder.resolve("edges.csv"), "source,target\na,b\nb,c\nc,a\n");
        assertThat(oriel("explain colouring --q 3 --edges @edges.csv --method gibbs")
                        .output())
                .containsPattern("faster +--method elimination");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sample", "graph"})
    void explainHasEveryOptionOf(String command) {
        String help = oriel("explain --help").output();
        assertThat(Pattern.compile("--[a-z-]+")
                        .matcher(oriel(command + " --help").output())
                        .results())
                .hasSizeGreaterThan(10)
                .allSatisfy(option -> assertThat(help).containsPattern(option.group() + "[= ]"));
    }

    @Test
    void explainSeesTheRealProblemAndWritesNoSamples() throws IOException {
        Files.writeString(folder.resolve("edges.csv"), "source,target\na,b\nb,c\n");
        String graph = "explain colouring --q 2 --edges @edges.csv";
        assertThat(oriel(graph + " --count 5 -o @a.csv").output()).contains("elimination", "within reach", "--output");
        oriel(graph + " --lattice king").assertFailed(2, "--lattice");
        String box = oriel("explain" + CYLINDER + " --save-world @w").output();
        assertThat(box).contains("6x5", "within reach").doesNotContain("NaN", "branching");
        assertThat(oriel("explain --world @w -o @a.npy").output()).startsWith(box.substring(0, box.indexOf("because")));
        assertThat(Pictures.contents(folder)).containsOnlyKeys("edges.csv", "w");
    }
}
