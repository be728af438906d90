package dev.oriel.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.oriel.Window;
import dev.oriel.World;
import dev.oriel.io.ModelFile;
import dev.oriel.model.CustomModel;
import dev.oriel.run.Progress;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import dev.oriel.support.Run;
import dev.oriel.support.TerrainArt;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** From a file to a world. */
class LearnTest {
    private static final String BOXES =
            "........\n.###....\n.#o#....\n.###....\n........\n...####.\n...#oo#.\n...####.";

    @TempDir
    Path folder;

    private Window window(String model, int side) throws IOException {
        return World.of(ModelFile.read(folder.resolve(model)), Lattice.square(), 5)
                .window(Box.square(1L << 40, -9, side));
    }

    private static double share(Window window, int spin) {
        byte[] spins = window.toArray();
        return IntStream.range(0, spins.length)
                        .filter(site -> spins[site] == spin)
                        .count()
                / (double) spins.length;
    }

    @Test
    void aTileSetGetsItsSharesAndItsArt() throws IOException {
        InputsTest.pipes(folder);
        Files.writeString(folder.resolve("a.tileset.png"), "painted");
        Run run = Run.oriel(folder, "learn @pipes.xml -o @a.yaml");
        assertThat(run.err()).contains("7 of 7 tiles").hasLineCount(1);
        assertThat(share(window("a.yaml", 96), 0)).isCloseTo(6 / 14.0, within(0.07));
        assertThat(folder.resolve("a.tileset.png")).hasContent("painted");
        Run.oriel(folder, "render @a.yaml --size 8 --seed 1 -o @a.png").output();
        assertThat(ImageIO.read(folder.resolve("a.png").toFile()).getWidth()).isEqualTo(24);
    }

    @Test
    void anExampleGivesAWorldOfItsOwnPatternsUnderAnyNames() throws IOException {
        List<String> names = List.of("no: \"a\" #b\n- \u6c34\uD83C\uDF32", "null", "7");
        String[][] rows = BOXES.lines()
                .map(row -> row.chars()
                        .mapToObj(cell -> names.get(".#o".indexOf(cell)))
                        .toArray(String[]::new))
                .toArray(String[][]::new);
        List<Double> progress = new ArrayList<>();
        LearntModel learnt =
                Learner.of(rows).pattern(2).wrap(true).learn((done, total) -> progress.add((double) done / total));
        assertThat(progress).isSorted().endsWith(1.0);
        learnt.write(folder.resolve("a.yaml"));
        CustomModel model = ModelFile.read(folder.resolve("a.yaml"));
        assertThat(model).isEqualTo(learnt.model());
        assertThat(model.spins().names()).containsExactly("tile_7", names.get(0), "null");

        Set<String> wanted = new HashSet<>();
        Box.ofSize(8, 8)
                .forEach(at -> wanted.add(IntStream.range(0, 4)
                        .mapToObj(cell -> "o.#"
                                .indexOf(BOXES.charAt((int) ((at[1] + cell / 2) % 8 * 9 + (at[0] + cell % 2) % 8))))
                        .toList()
                        .toString()));
        Window window = window("a.yaml", 65);
        Set<String> seen = new HashSet<>();
        Box.square(1L << 40, -9, 64)
                .forEach(at -> seen.add(Arrays.toString(
                        window.window(Box.square(at[0], at[1], 2)).toArray())));
        assertThat(seen).isEqualTo(wanted);
    }

    @Tag("tiled")
    @ParameterizedTest
    @ValueSource(strings = {"corner", "edge"})
    void aTerrainSetGivesAMapThatTiledDrawsAsRenderDoes(String type) throws Exception {
        // Read from its second number on, each wangid marks edges.
        List<String> marks = TerrainArt.SHORE.stream()
                .map(id -> type.equals("edge") ? id.substring(2) + ",0" : id)
                .toList();
        TerrainArt.write(folder, type, marks, TerrainArt.TURNS);
        Files.createDirectory(folder.resolve("game"));
        Run.oriel(folder, "learn @art.tsx -o @game/a.yaml").output();
        Run.oriel(folder, "sample @game/a.yaml --size 40 --seed 1 -o @a.tmx").output();
        Run.oriel(folder, "render --world @a.tmx --tileset @game/a.yaml -o @ours.png")
                .output();
        Run.shell(folder, "QT_QPA_PLATFORM=offscreen HOME=$PWD tmxrasterizer --no-smoothing a.tmx theirs.png")
                .output();
        BufferedImage ours = ImageIO.read(folder.resolve("ours.png").toFile());
        int[] pixels = ours.getRGB(0, 0, 200, 200, null, 0, 200);
        assertThat(ImageIO.read(folder.resolve("theirs.png").toFile()).getRGB(0, 0, 200, 200, null, 0, 200))
                .isEqualTo(pixels);
        assertThat(Arrays.stream(pixels).distinct()).containsAll(TerrainArt.COLOURS);
        int mark = type.equals("edge") ? 2 : 0;
        Box.ofSize(39, 39).forEach(tile -> {
            int x = 5 * (int) tile[0];
            int y = 5 * (int) tile[1];
            assertThat(ours.getRGB(x + 4, y + mark)).isEqualTo(ours.getRGB(x + 5, y + mark));
            assertThat(ours.getRGB(x + mark, y + 4)).isEqualTo(ours.getRGB(x + mark, y + 5));
        });
    }

    @Tag("slow")
    @Test
    void theSameExampleGivesTheSameModelHoweverItIsSaved() throws IOException {
        int[][] rows = BOXES.lines()
                .map(row -> row.chars().map(cell -> ".#o".indexOf(cell) - 1).toArray())
                .toArray(int[][]::new);
        CustomModel model = Learner.of(rows).pattern(2).learn(Progress.NONE).model();
        assertThat(model.spins().values()).containsExactly(-1, 0, 1);
        Files.writeString(
                folder.resolve("a.CSV"),
                "\uFEFFMy rooms\r\n\r\n"
                        + BOXES.replace(".", "-1,0;")
                                .replace("#", "\"0\";")
                                .replace("o", " 1;")
                                .replace("\n", "\r\n"));
        Run.oriel(folder, "learn @a.CSV --pattern 2 -o @a.yaml").output();
        assertThat(ModelFile.read(folder.resolve("a.yaml"))).isEqualTo(model);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @photo.png                 | colours, but the limit is 64
            @huge.png                  | the limit is 262144
            @static.png --pattern 5    | more than 8192 different patterns
            @static.png --symmetry 3   | 1, 2, 4 or 8
            @static.png --set a        | no sets
            @pipes.xml --wrap          | for examples
            @pipes.xml --set Lines     | but 'Bends'
            @pipes.xml --set bends     | are rigid
            @lost.xml                  | blank.png, which is missing
            @entity.xml                | DOCTYPE
            @header.csv                | looks like labels
            @ragged.csv                | line 2
            @gap.csv                   | not a whole number
            @case.csv                  | both 't' and 'T'
            @once.csv --pattern 2      | nothing can lie to the right of the pattern at 0,0
            @once.csv                  | smaller than a pattern
            """)
    void badInputIsRefusedAndTheOldModelStays(String arguments, String words) throws IOException {
        Files.copy(InputsTest.pipes(folder), folder.resolve("lost.xml"));
        picture("photo.png", 40, 1 << 24);
        picture("huge.png", 513, 1);
        picture("static.png", 120, 2);
        Files.writeString(folder.resolve("entity.xml"), "<!DOCTYPE set [<!ENTITY e SYSTEM 'a.yaml'>]><set>&e;</set>");
        Files.writeString(folder.resolve("header.csv"), "0,1,2,3\n0,0,1,0\n0,0,0,0\n");
        Files.writeString(folder.resolve("ragged.csv"), "#,#,#\n#,,#\n#,#,#\n");
        Files.writeString(folder.resolve("gap.csv"), "0,0\n1,NaN\n");
        Files.writeString(folder.resolve("case.csv"), "t,t\nt,T\n");
        Files.writeString(folder.resolve("once.csv"), "a,a\na,b\n");
        Files.writeString(folder.resolve("a.yaml"), "edited");
        Run.oriel(folder, "learn " + arguments + " -o @a.yaml").assertFailed(2, words);
        assertThat(folder.resolve("a.yaml")).hasContent("edited");
        assertThat(folder.resolve("a.tileset.png")).doesNotExist();
    }

    private void picture(String name, int side, int colours) throws IOException {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        image.setRGB(
                0,
                0,
                side,
                side,
                new Random(1).ints((long) side * side, 0, colours).toArray(),
                0,
                side);
        ImageIO.write(image, "png", folder.resolve(name).toFile());
    }
}
