package dev.oriel.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.internal.art.Pixels;
import dev.oriel.io.ModelFile;
import dev.oriel.learn.Rules.Piece;
import dev.oriel.model.CustomModel;
import dev.oriel.space.Lattice;
import dev.oriel.support.TerrainArt;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules that each kind of input gives, before any fitting. */
class InputsTest {
    @TempDir
    Path folder;

    /** Writes a WaveFunctionCollapse set of pipes, whose neighbours are listed once up to symmetry. */
    static Path pipes(Path folder) throws IOException {
        Files.createDirectory(folder.resolve("pipes"));
        draw(folder.resolve("pipes/blank.png"), ".........");
        draw(folder.resolve("pipes/line.png"), "...###...");
        draw(folder.resolve("pipes/bend.png"), ".#..##...");
        return Files.writeString(folder.resolve("pipes.xml"), """
                <set><tiles>
                 <tile name="blank" weight="6"/><tile name="line" symmetry="I" weight="2"/><tile name="bend" symmetry="L"/>
                </tiles><neighbors>
                 <neighbor left="blank" right="blank"/><neighbor left="blank" right="line 1"/><neighbor left="blank" right="bend"/>
                 <neighbor left="line 1" right="line 1"/><neighbor left="line 1" right="bend"/>
                 <neighbor left="bend 1" right="bend"/><neighbor left="bend 1" right="bend 3"/>
                 <neighbor left="line" right="line"/><neighbor left="bend" right="line"/>
                 <neighbor left="bend" right="bend 1"/><neighbor left="bend" right="bend 2"/>
                </neighbors><subsets><subset name="Bends"><tile name="bend"/></subset></subsets></set>
                """);
    }

    static void draw(Path file, String cells) throws IOException {
        int side = (int) Math.sqrt(cells.length());
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        image.setRGB(
                0,
                0,
                side,
                side,
                cells.chars()
                        .map(cell -> cell == '#' ? 0xFFFFFF : cell == '.' ? 0 : 0xFF0000)
                        .toArray(),
                0,
                side);
        ImageIO.write(image, "png", file.toFile());
    }

    private List<Pixels> sprites(Rules rules) throws IOException {
        rules.legend().art().orElseThrow().place(folder.resolve("a.yaml"));
        BufferedImage sheet = ImageIO.read(folder.resolve("a.tileset.png").toFile());
        int side = sheet.getHeight();
        return IntStream.range(0, sheet.getWidth() / side)
                .mapToObj(tile -> Pixels.of(side, side, (x, y) -> sheet.getRGB(side * tile + x, y)))
                .toList();
    }

    private static CustomModel level(Rules rules) {
        return rules.model(rules.pieces().stream().mapToDouble(piece -> 1).toArray());
    }

    @Test
    void tilesAreNeighboursExactlyWhereTheirArtJoins() throws IOException {
        Rules rules = NeighbourRules.read(pipes(folder), Optional.empty());
        assertThat(rules.legend().names())
                .containsExactly("blank", "line_0", "line_1", "bend_0", "bend_1", "bend_2", "bend_3");
        List<Pixels> art = sprites(rules);
        for (int first = 0; first < art.size(); first++) {
            for (int second = 0; second < art.size(); second++) {
                assertThat(rules.fit().test(0, first, second))
                        .isEqualTo(art.get(first).at(2, 1) == art.get(second).at(0, 1));
                assertThat(rules.fit().test(1, first, second))
                        .isEqualTo(art.get(first).at(1, 2) == art.get(second).at(1, 0));
            }
        }
    }

    /** The pairs were worked out from the tables of turns and mirror images in the format's source. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTileWithNoSymmetryHasEightOrientations(boolean unique) throws IOException {
        for (int number = 0; number < 8; number++) {
            draw(folder.resolve("f " + number + ".png"), ".".repeat(number) + "#" + ".".repeat(8 - number));
        }
        draw(folder.resolve("f.png"), "#r.......");
        Rules rules = NeighbourRules.read(
                Files.writeString(
                        folder.resolve("data.xml"),
                        "<set unique='" + (unique ? "True" : "False")
                                + "'><tiles><tile name='f' symmetry='F'/></tiles><neighbors><neighbor left='f' right='f 5'/></neighbors></set>"),
                Optional.empty());
        assertThat(sprites(rules).stream()
                        .map(sprite -> sprite.stream().boxed().toList().indexOf(-1)))
                .isEqualTo(unique ? List.of(0, 1, 2, 3, 4, 5, 6, 7) : List.of(0, 6, 8, 2, 2, 8, 6, 0));
        assertThat(IntStream.range(0, 128)
                        .filter(pair -> rules.fit().test(pair / 64, pair / 8 % 8, pair % 8))
                        .mapToObj(pair -> pair / 8 % 8 + (pair < 64 ? "|" : "/") + pair % 8))
                .containsExactlyInAnyOrder("0|5", "6|3", "1|4", "7|2", "4/1", "7/2", "3/6", "0/5");
    }

    @Test
    void aDeadEndIsNamedWithItsSide() throws IOException {
        Path file = pipes(folder);
        Files.writeString(file, Files.readString(file).replaceAll("<neighbor left=\"\\w+\" right=\"line\"/>", ""));
        List<String> reasons = new ArrayList<>();
        Rules rules = NeighbourRules.read(file, Optional.empty()).pruned(reasons);
        assertThat(reasons).containsExactly("nothing can lie to the right of line_0", "nothing can lie below line_1");
        assertThat(rules.pieces().stream().map(Piece::share)).containsExactly(6.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0);
    }

    @ParameterizedTest
    @CsvSource({
        "1, false, 1234",
        "2, false, 1234 2143",
        "4, false, 1234 2143 2413 4231",
        "1, true, 1234 2143 3412 4321",
        "8, false, 1234 2143 2413 4231 4321 3412 3142 1324"
    })
    void anExampleGivesItsSquaresInEachView(int symmetry, boolean wrap, String patterns) {
        Rules rules =
                Example.ofNumbers(Pixels.of(2, 2, (x, y) -> 1 + x + 2 * y)).rules(2, symmetry, wrap);
        assertThat(level(rules).patterns().keySet().stream()
                        .map(pattern -> pattern.spins().toString().replaceAll("\\D", "")))
                .containsExactly(patterns.split(" ", -1));
    }

    @Test
    void aCornerSetHasTerrainsForSpinsAndOnlyItsOwnTransitions() throws IOException {
        List<String> noDiagonal =
                IntStream.of(0, 1, 2, 4, 5).mapToObj(TerrainArt.SHORE::get).toList();
        CustomModel model = level(
                TerrainRules.read(TerrainArt.write(folder, "corner", noDiagonal, TerrainArt.TURNS), Optional.empty()));
        assertThat(model.spins().names()).containsExactly("Grass", "Water");
        assertThat(model.patterns().keySet().stream()
                        .map(pattern -> pattern.spins().toString()))
                .hasSize(14)
                .doesNotContain("[0, 1, 1, 0]", "[1, 0, 0, 1]");
    }

    @Test
    void aLargeSetHasTheMarksThatASiteOwnsForSpins() throws IOException {
        List<String> all = IntStream.range(0, 256)
                .mapToObj(bits -> IntStream.range(0, 8)
                        .mapToObj(mark -> "" + (1 + (bits >> mark & 1)))
                        .collect(Collectors.joining(",")))
                .toList();
        Rules rules = TerrainRules.read(TerrainArt.write(folder, "mixed", all, ""), Optional.of("SHORE"));
        CustomModel model = level(rules);
        assertThat(model.spins().names()).hasSize(8).contains("Grass/Water/Grass");
        assertThat(model.patterns()).hasSize(8 * 8 * 8 * 8);
        Path file = folder.resolve("a.yaml");
        new LearntModel(model, rules.legend().art(), "", List.of()).write(file);
        assertThat(ModelFile.read(file)).isEqualTo(model);
        ModelFile.tileset(file).orElseThrow().check(model.on(Lattice.square()));
    }

    private Path map(String layers) throws IOException {
        TerrainArt.write(folder, "corner", TerrainArt.SHORE, "");
        return Files.writeString(
                folder.resolve("a.tmx"),
                "<map orientation='orthogonal' width='2' height='2' tilewidth='5' tileheight='5'>"
                        + "<tileset firstgid='1' source='art.tsx'/>" + layers + "</map>");
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "xml", "", "zlib", "gzip"})
    void aMapMayBeInAnyFormatAndKeepsItsTileset(String format) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = format.isEmpty()
                ? packed
                : format.equals("gzip") ? new GZIPOutputStream(packed) : new DeflaterOutputStream(packed)) {
            out.write(ByteBuffer.allocate(16)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .putInt(3)
                    .putInt(0x80000003)
                    .putInt(0)
                    .putInt(6)
                    .array());
        }
        String data = switch (format) {
            case "csv" -> "<data encoding='csv'>\n3,2147483651,\n0,6\n";
            case "xml" -> "<data><tile gid='3'/><tile gid='2147483651'/><tile/><tile gid='6'/>";
            default ->
                "<data encoding='base64' compression='" + format + "'> "
                        + Base64.getEncoder().encodeToString(packed.toByteArray());
        };
        Legend legend = TiledMap.read(map("<layer>" + data + "</data></layer><layer visible='0'><data/></layer>"))
                .rules(2, 1, false)
                .legend();
        assertThat(legend.names()).containsExactly("tile_2", "tile_2h", "empty", "tile_5");
        assertThat(legend.art().orElseThrow().place(folder.resolve("a.yaml")))
                .isEqualTo("{sheet: art.tsx, tiles: [2, 2h, none, 5]}");
    }

    @Test
    void layersPileUpAndAMirrorFlipsTiles() throws IOException {
        Path map = map(
                "<layer><data encoding='csv'>1,1,1,1</data></layer><group><layer><data encoding='csv'>0,2,0,0</data></layer></group>");
        Rules rules = TiledMap.read(map).rules(2, 2, false);
        assertThat(rules.legend().names()).containsExactly("tile_0", "tile_0/tile_1", "tile_0h", "tile_0h/tile_1h");
        assertThat(level(rules).patterns().keySet().stream()
                        .map(pattern -> pattern.spins().toString()))
                .containsExactly("[0, 1, 0, 0]", "[3, 2, 2, 2]");
        assertThat(sprites(rules).get(1).at(4, 0)).isEqualTo(TerrainArt.COLOURS.get(2));
    }
}
