package dev.oriel.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.oriel.Method;
import dev.oriel.World;
import dev.oriel.io.Npy;
import dev.oriel.io.NpyArray;
import dev.oriel.model.Family;
import dev.oriel.model.Models;
import dev.oriel.space.Lattice;
import dev.oriel.support.Pictures;
import dev.oriel.support.Run;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.yaml.snakeyaml.Yaml;

class CommandsTest {
    @TempDir
    Path folder;

    private Run oriel(String line) {
        return Run.oriel(folder, line);
    }

    private static double[] numbers(String csv) {
        return Arrays.stream(csv.strip().split("[,\n]", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    @Test
    void spinAndSampleAgreeWithTheLibrary() {
        World world = World.of(Models.ising(0.3), Lattice.square(), -1);
        assertThat(oriel("spin ising --beta 0.3 --seed 18446744073709551615 --at -5,-7 --at 4611686018427387904,0")
                        .output())
                .isEqualTo(world.spinAt(-5, -7) + "\n" + world.spinAt(1L << 62, 0) + "\n");
        assertThat(oriel("sample ising --beta 0.3 --seed -1 --size 2x1 --at -5,-7")
                        .output())
                .isEqualTo(world.spinAt(-5, -7) + "," + world.spinAt(-4, -7) + "\n");
    }

    @Test
    void inferSolvesAFrustratedSquareAsABoxAsItsSpecAndAsAGraph() throws IOException {
        Npy.write(new double[] {1, 1, 0, -1, 1, 0, 0, 0}, new long[] {2, 2, 2}, folder.resolve("j.npy"));
        Files.writeString(folder.resolve("e.csv"), "source,target,J\na,b,1\na,c,1\nc,d,1\nb,d,-1\n");
        double logZ = Math.log(16 * (Math.pow(Math.cosh(1), 4) - Math.pow(Math.sinh(1), 4)));
        for (String system : List.of(
                "ising --beta 1 --size 2 --boundary free --coupling-map @j.npy --save-world @w.world",
                "--world @w.world",
                "ising --beta 1 --edges @e.csv")) {
            Map<String, Object> json = new Yaml()
                    .load(oriel("infer " + system + " --json --marginals @m.npy")
                            .output());
            assertThat(json).containsEntry("exact", true);
            assertThat((double) ((Map<?, ?>) json.get("log_z")).get("value")).isCloseTo(logZ, within(1e-12));
            assertThat(NpyArray.read(folder.resolve("m.npy")).entries())
                    .hasSize(8)
                    .containsOnly(new double[] {0.5}, within(1e-12));
        }
        oriel("infer ising --beta 1 --size 3 --boundary free --coupling-map @j.npy")
                .assertFailed(2, "[3, 3, 2]");
        oriel("infer ising --beta 0.1 --size 3").assertFailed(2, "--boundary");
        oriel("infer ising --beta 0.1 --age 3").assertFailed(2, "age");
        oriel("infer ising --beta 1 --size 2 --boundary free --coupling-map @j.npy --marginals @j.npy")
                .assertFailed(2, "destroy");
    }

    @Test
    void aRunsFilesAreReplacedTogetherOrNotAtAll() throws IOException {
        String command = "sample ising --beta 0.3 --random-field 1 --size 64 -o @a.npy --save-world @a.world --seed ";
        oriel(command + "1").output();
        byte[] spins = Files.readAllBytes(folder.resolve("a.npy"));
        String spec = Files.readString(folder.resolve("a.world"));
        Files.createSymbolicLink(folder.resolve("field.npy"), Path.of("/dev/full"));
        oriel(command + "2 --save-field @field.npy").assertFailed(1, "cannot write", "field.npy");
        assertThat(folder.resolve("a.npy")).hasBinaryContent(spins);
        assertThat(folder.resolve("a.world")).hasContent(spec);
        assertThat(folder).isDirectoryNotContaining("glob:**.partial");
    }

    @Test
    void aPinThatChangesTheMethodIsReported() throws IOException {
        Files.writeString(folder.resolve("far.csv"), "x,y,spin\n9000,0,1\n9500,0,-1\n");
        assertThat(oriel("spin ising --beta -0.3 --seed 1 --at 0,0 --pins @far.csv")
                        .err())
                .isEmpty();
        assertThat(oriel("explain ising --beta 0.434 --pins @far.csv").output())
                .contains("cftp at radius 1 in place of cluster");
        assertThat(oriel("spin ising --beta 0.434 --seed 1 --at 9000,0 --pins @far.csv")
                        .err())
                .contains("every site differs");
    }

    @Test
    void arraysHaveXLastAndReplicasFirst() throws IOException {
        String options = " colouring --q 12 --seed 3 --size 7x5";
        oriel("sample" + options + " --count 3 --first 4 -o @a.npy").output();
        NpyArray array = NpyArray.read(folder.resolve("a.npy"));
        assertThat(array.shape()).containsExactly(3, 5, 7);
        assertThat(array.entries())
                .endsWith(numbers(oriel("sample" + options + " --first 6").output()));
        oriel("sample" + options + " --count 3 --first 4 -o @a.csv").output();
        assertThat(numbers(Files.readString(folder.resolve("a.csv")))).isEqualTo(array.entries());
    }

    @Test
    void aDrawnSeedIsPrintedAndEveryOutputGivesItsWorldBack() {
        String model = " hard-core --lambda 0.25 --size 40x30 --at 9,-9";
        Run first = oriel("sample" + model + " --save-world @w.world");
        String seeded = model + " --" + first.err().strip();
        assertThat(oriel("sample" + seeded).output()).isEqualTo(first.output());
        assertThat(oriel("sample --world @w.world --size 40x30 --at 9,-9").output())
                .isEqualTo(first.output());
        Map.of("render", "a.png", "sample", "a.zarr", "tiles", "tiles").forEach((command, name) -> {
            oriel(command + seeded + " -o @" + name).output();
            assertThat(oriel("sample --world @" + name).output()).isEqualTo(first.output());
        });
    }

    @Test
    void aPictureIsDrawnAgainAtItsOwnScale() throws IOException {
        oriel("render ising --beta 0.2 --seed 1 --size 9x5 --scale 6 -o @a.png").output();
        oriel("render --world @a.png -o @b.png").output();
        assertThat(folder.resolve("b.png")).hasSameBinaryContentAs(folder.resolve("a.png"));
        oriel("render --world @a.png --scale 1 -o @c.png").output();
        assertThat(ImageIO.read(folder.resolve("c.png").toFile()).getWidth()).isEqualTo(9);
    }

    @Test
    void explainAndMeasureSayWhatTheyFind() {
        assertThat(oriel("explain hard-core --lambda 0.25").output())
                .contains("lazy at radius 1", "0.800", "lambda ^ occupied", "within reach");
        assertThat(oriel("explain colouring --q 4").output()).contains("at least 6 colours", "more colours: q = ");
        Map<String, Object> json = new Yaml()
                .load(oriel("measure ising --beta 0 --size 64 --seed 1 --json").output());
        assertThat(json)
                .containsEntry("sites", 4096)
                .containsKeys("densities", "energy", "correlations", "correlation_length");
        assertThat(oriel("measure potts --q 3 --beta 0.3 --size 16 --boundary periodic --count 50 --seed 1")
                        .output())
                .contains("density of 2", "50 independent replicas");
    }

    @ParameterizedTest
    @ValueSource(strings = {"spin", "sample", "render", "tiles", "serve", "measure", "explain", "graph"})
    void helpListsEveryCommandModelAndMethod(String command) {
        assertThat(oriel("--help").output()).containsPattern("(?m)^  " + command + "  +[A-Z]");
        String help = oriel(command + " --help").output();
        assertThat(help).startsWith("Usage: oriel " + command);
        for (Family family : Family.values()) {
            String line = help.lines()
                    .filter(one -> one.startsWith("  " + family + " --"))
                    .findFirst()
                    .orElseThrow();
            family.parameters().forEach(parameter -> assertThat(line).contains("--" + parameter + " "));
        }
        String methods = help.substring(help.indexOf("--method"), help.indexOf("--radius"));
        Arrays.stream(Method.values()).forEach(method -> assertThat(methods).contains(method.toString()));
    }

    @Test
    void aMissingFileIsNotTakenForAClosedPipe() {
        oriel("graph ising --beta 0.1 --edges @pipeline/extended.csv").assertFailed(2, "extended.csv");
        oriel("spin ising --beta 0.1 --at 0,0 --pins @broken-pipe-closed.csv").assertFailed(2, "no file");
    }

    @ParameterizedTest
    @CsvSource({"Broken pipe, 0", "The pipe is being closed, 0", "No space left on device, 1"})
    void onlyAClosedPipeEndsStandardOutputQuietly(String message, int status) {
        OutputStream failing = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException(message);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                throw new IOException(message);
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        String[] line = "sample ising --beta 0.1 --seed 1 --size 8".split(" ", -1);
        assertThat(Main.run(failing, new PrintStream(err, true, UTF_8), line)).isEqualTo(status);
        assertThat(err.toString(UTF_8).lines()).hasSize(status);
    }

    /** Every input is sound, so that only the guard can refuse the command. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "render --world @a.png --size 9 -o @a.png",
                "render --world @a.png --size 9 -o @link.png",
                "spin --world @a.png --at 0,0 --save-world @a.png",
                "render ISING --tileset @a.png --tile-size 2 -o @a.png",
                "render ISING --tileset @a.png --tile-size 2 -o @b.png --save-world @a.png",
                "sample ISING --field-map @a.npy -o @a.npy",
                "sample ISING --boundary free --mask @a.npy -o @a.npy",
                "sample ISING --boundary free --mask @a.npy --save-world @a.npy",
                "sample ISING --field-map @a.npy --save-field @a.npy",
                "sample ISING -o @b.npy --save-field @b.npy",
                "sample ISING --pins @a.csv -o @a.csv",
                "sample ISING -o @b.npy --save-world @./b.npy"
            })
    void noCommandWritesOverItsOwnFiles(String line) throws IOException {
        String ising = "ising --beta 0.1 --seed 1 --size 4";
        oriel("render " + ising + " -o @a.png").output();
        oriel("sample " + ising + " -o @a.npy").output();
        Files.writeString(folder.resolve("a.csv"), "0,0,1\n");
        Files.createSymbolicLink(folder.resolve("link.png"), folder.resolve("a.png"));
        Map<String, ByteBuffer> before = Pictures.contents(folder);
        oriel(line.replace("ISING", ising)).assertFailed(2, "would destroy");
        assertThat(Pictures.contents(folder)).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 | sample ising --beta NaN --size 8                            | beta
            2 | sample hard-core --lambda -1 --size 8                       | lambda
            2 | sample ising --size 8                                       | --beta
            2 | sample ising --beta 0.1 --q 3 --size 8                      | --q
            2 | sample potts --q 65 --beta 0.1 --size 8                     | 1 to 64
            2 | sample isng --beta 0.1 --size 8                             | isng
            2 | sample ising --beta 0.1                                     | --size
            2 | sample ising --beta 0.1 --size 0                            | at least 1
            2 | sample ising --beta 0.1 --size 4x4x4                        | 3 axes
            2 | sample ising --beta 0.1 --size 2000000                      | 2^40
            2 | sample ising --beta 0.1 --size 8 --count 0                  | count
            2 | sample ising --beta 0.1 --size 8 --at 4611686018427387900,0 | 2^62
            2 | spin ising --beta 0.1 --at 9223372036854775807,0            | 2^62
            2 | spin ising --beta 0.1 --at 1                                | coordinates
            2 | spin ising --beta 0.1 --at 0,0 --seed 1e3                   | --seed
            2 | spin ising --beta 0.1 --at 0,0 --threads 0                  | threads
            2 | spin ising --beta 0.1 --at 0,0 --method gibbs               | finite
            2 | spin ising --beta 0.1 --at 0,0 --method lazy --radius 20    | too large
            2 | spin ising --beta 0.1 --at 0,0 --bogus                      | --bogus
            2 | spin hard-core --lambda 1 --at 0,0 --method cluster         | ferromagnetic
            2 | spin --world @none.world --at 0,0                           | no file
            2 | spin --world @kept.png --at 0,0                             | spec
            2 | spin --world @kept.png --seed 1 --at 0,0                    | leave those out
            2 | sample ising --beta 0.1 --size 8 -o @kept.png               | .npy
            2 | sample ising --beta 0.1 --size 8 -o @none/a.npy             | folder
            2 | sample ising --beta 0.1 --size 8 --mask @m.npy              | --boundary
            2 | sample ising --beta 0.1 --size 8 --boundary fixed:0         | no spin 0
            2 | sample ising --beta 0.1 --size 5000 --boundary free         | 2^24
            2 | sample ising --beta 0.1 --size 8 --boundary free --method lazy | infinite
            2 | render ising --beta 0.1 --size 600000 --scale 2 -o @kept.png | pixels a side
            2 | render ising --beta 0.1 --size 8 --true-geometry -o @kept.png | triangular
            2 | render ising --beta 0.1 --size 1000001x1 -o @kept.png       | pixels a side
            2 | render ising --beta 0.1 --size 8 --tile-size 4 -o @kept.png | --tileset
            2 | render ising --beta 0.1 --size 8 --tileset @kept.png -o @b.png | --tile-size
            2 | render ising --beta 0.1 --size 8 --tileset @kept.png --tile-size 4 -o @b.png | not a picture
            2 | sample ising --beta 0.1 --size 8 --tile-size 4 -o @a.npy    | .tmx
            2 | sample ising --beta 0.1 --size 8 --count 2 -o @a.tmx        | one replica
            2 | sample ising --beta 0.1 --size 8 --lattice cubic -o @a.tmx  | flat
            2 | sample ising --beta 0.1 --size 8 --couplings 1,x            | --couplings
            2 | sample ising --beta 0.1 --size 8 --couplings 1,2,3          | not 3
            2 | sample hard-core --lambda 1 --size 8 --couplings 1,2        | ising and potts
            2 | sample potts --q 2 --beta 0.1 --size 8 --random-field 1     | for ising
            3 | render hard-core --lambda 9 --size 8 -o @kept.png           | within reach
            3 | render colouring --q 5 --size 8 -o @kept.png                | 6 colours
            """)
    void refusesPlainlyAndHarmsNoFile(int status, String line, String word) throws IOException {
        Path kept = Files.writeString(folder.resolve("kept.png"), "earlier");
        oriel(line).assertFailed(status, word);
        assertThat(kept).hasContent("earlier");
        assertThat(List.of(folder.toFile().list())).containsExactly("kept.png");
    }
}
