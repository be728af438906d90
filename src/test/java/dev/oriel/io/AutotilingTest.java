package dev.oriel.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.oriel.World;
import dev.oriel.internal.art.Flips;
import dev.oriel.internal.art.Pixels;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import dev.oriel.support.Run;
import dev.oriel.support.TerrainArt;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The art that a model file names, and terrain sets above all. */
class AutotilingTest {
    private static final String MODEL = "spins: [grass, water]\ninteraction: [[1.2, 1], [1, 1.2]]\ntileset: ";

    @TempDir
    Path folder;

    @BeforeEach
    void writeTheArtAndItsModel() throws IOException {
        TerrainArt.write(folder, "corner", TerrainArt.SHORE, TerrainArt.TURNS);
        Files.writeString(folder.resolve("shore.yaml"), MODEL + "art.tsx");
    }

    private World world() throws IOException {
        return World.of(ModelFile.read(folder.resolve("shore.yaml")), Lattice.square(), 3);
    }

    private Tileset art() throws IOException {
        return ModelFile.tileset(folder.resolve("shore.yaml")).orElseThrow();
    }

    private BufferedImage read(String name) throws IOException {
        return ImageIO.read(folder.resolve(name).toFile());
    }

    private static Pixels pixels(BufferedImage image) {
        return Pixels.of(image.getWidth(), image.getHeight(), image::getRGB);
    }

    @Test
    void flipsComposeAsTheirPicturesDo() {
        Pixels picture = Pixels.of(3, 2, (x, y) -> 3 * y + x);
        for (int both = 0; both < 64; both++) {
            int first = (both / 8) << 29;
            int second = (both % 8) << 29;
            assertThat(picture.flipped(Flips.then(first, second)))
                    .isEqualTo(picture.flipped(first).flipped(second));
            assertThat(Flips.parse(Flips.format(first | 13))).isEqualTo(first | 13);
        }
        assertThat(picture.flipped(Flips.TURNS.get(1)).stream()).containsExactly(2, 5, 1, 4, 0, 3);
    }

    @ParameterizedTest
    @CsvSource({"infinite, 12, 9", "free, 11, 8", "periodic, 12, 9", "'periodic,free', 12, 8"})
    void eachTileHasTheSpinsAtItsCorners(String boundary, int columns, int rows) throws IOException {
        String world = " @shore.yaml --seed 3 --at -5,7 --boundary " + boundary + " --size ";
        Run.oriel(folder, "render" + world + "12x9 -o @a.png").output();
        List<String> spins = Run.oriel(folder, "sample" + world + (boundary.equals("infinite") ? "13x10" : "12x9"))
                .output()
                .replace(",", "")
                .lines()
                .toList();
        assertThat(pixels(read("a.png")).height()).isEqualTo(5 * rows);
        BufferedImage picture = read("a.png");
        assertThat(picture.getWidth()).isEqualTo(5 * columns);
        Box.ofSize(columns, rows, 2, 2).forEach(at -> {
            String row = spins.get((int) (at[1] + at[3]) % spins.size());
            assertThat(picture.getRGB((int) (5 * at[0] + 4 * at[2]), (int) (5 * at[1] + 4 * at[3])))
                    .isEqualTo(TerrainArt.COLOURS.get(row.charAt((int) (at[0] + at[2]) % row.length()) - '0' + 1));
        });
    }

    @Test
    void variantsFollowTheirProbabilitiesAndTheirSitesAlone() throws IOException {
        TerrainArt.write(
                folder,
                "corner",
                Collections.nCopies(3, TerrainArt.SHORE.get(0)),
                "<tile id=\"1\" probability=\"0.25\"/><tile id=\"2\" probability=\"0\"/>");
        Files.writeString(folder.resolve("shore.yaml"), MODEL + "art.tsx\nfield: [1, 0]");
        int[] ids = art().tiles(world(), Box.square(-50, -50, 100));
        assertThat(ids).containsOnly(1, 2);
        assertThat((double) Arrays.stream(ids).filter(id -> id == 2).count()).isCloseTo(2000, within(4 * 40.0));
        assertThat(art().tiles(world(), Box.rectangle(-10, 3, 60, 1))).isEqualTo(Arrays.copyOfRange(ids, 5340, 5400));
    }

    @Test
    void tilesAsDrawnMayBePreferred() throws IOException {
        assertThat(Arrays.stream(art().tiles(world(), Box.ofSize(64, 64))).distinct())
                .hasSize(6 * 8);
        TerrainArt.write(
                folder, "corner", TerrainArt.SHORE, "<transformations rotate=\"1\" preferuntransformed=\"1\"/>");
        assertThat(Arrays.stream(art().tiles(world(), Box.ofSize(64, 64))).distinct())
                .hasSize(1 + 4 + 4 + 3 + 4 + 1);
    }

    @Test
    void aMissingCornerIsNamedBeforeSampling() throws IOException {
        TerrainArt.write(
                folder,
                "corner",
                Stream.of(0, 1, 2, 4, 5).map(TerrainArt.SHORE::get).toList(),
                TerrainArt.TURNS);
        Run run = Run.oriel(folder, "render @shore.yaml --size 1 --seed 1 -o @a.png");
        run.assertFailed(2, "[grass water] over [water grass]; [water grass] over [grass water]. ");
        assertThat(folder.resolve("a.png")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            art.tsx    | Water            | Lava             | its terrains are Grass, Lava
            art.tsx    | art.png          | gone.png         | gone.png, which is missing
            art.tsx    | tileheight="5"   | tileheight="6"   | not square
            art.tsx    | tileid="5"       | tileid="6"       | no tile 6
            art.tsx    | 0,2,0,2,0,2,0,2  | 0,3,0,2,0,2,0,2  | wangid of tile 5
            art.tsx    | <tileset         | <!DOCTYPE t [<!ENTITY e SYSTEM "shore.yaml">]><tileset | DOCTYPE
            shore.yaml | art.tsx          | {sheet: art.tsx, set: lava} | but 'shore'
            shore.yaml | art.tsx          | art.png          | needs its tiles' size
            shore.yaml | art.tsx          | {sheet: art.png, size: 5} | not a whole number
            shore.yaml | art.tsx          | {sheet: art.tsx, tiles: [1, 2x]} | line 3
            shore.yaml | art.tsx          | {sheet: art.tsx, tiles: [1]} | only 1 tile
            """)
    void badArtIsRefused(String file, String good, String bad, String words) throws IOException {
        Files.writeString(
                folder.resolve(file), Files.readString(folder.resolve(file)).replace(good, bad));
        Run.oriel(folder, "render @shore.yaml --size 4 --seed 1 -o @a.png").assertFailed(2, words);
    }

    @Test
    void aSpinMayHaveItsTerrainsColourInPlaceOfItsName() throws IOException {
        int[] byName = art().tiles(world(), Box.ofSize(8, 8));
        Files.writeString(
                folder.resolve("shore.yaml"),
                MODEL.replace("grass, water", "a, b") + "art.tsx\ncolours: ['00ff00', '0000ff']");
        assertThat(art().tiles(world(), Box.ofSize(8, 8))).isEqualTo(byName);
    }

    @Test
    void cornersThatAModelForbidsNeedNoArt() throws IOException {
        TerrainArt.write(folder, "corner", TerrainArt.SHORE.subList(0, 2), TerrainArt.TURNS);
        Files.writeString(folder.resolve("shore.yaml"), MODEL.replace("1.2]]", "0]]") + "art.tsx\nfield: [1, 0.1]");
        String render = "render @shore.yaml --size 16 --seed 1 -o @a.png";
        Run.oriel(folder, render).assertFailed(2, "[grass water] over [water grass]");
        Run.oriel(folder, render + " --lattice king").output();
    }

    @Test
    void theArtIsNotWrittenOver() {
        Run.oriel(folder, "render @shore.yaml --size 4 --seed 1 -o @art.png").assertFailed(2, "art.png");
    }

    @Test
    void zoomedTilesAndPyramidsShowTheSameArt() throws IOException {
        Run.oriel(folder, "tiles @shore.yaml --tileset @shore.yaml --seed 3 --size 40x32 -o @pyramid")
                .output();
        assertThat(pixels(read("pyramid/1/0/0.png"))).isEqualTo(zoomed(3));
        assertThat(read("pyramid/1/1/0.png").getRGB(8 * 8, 0)).isZero();
        int first = art().tiles(world(), Box.ofSize(1, 1))[0];
        assertThat(zoomed(0).at(0, 0) & 0xFFFFFF)
                .isEqualTo(art().sheet().tile(first).meanColour());
        Pixels means = zoomed(0);
        assertThat(zoomed(-1)).isEqualTo(means.resized(16));
        Run.oriel(folder, "tiles @shore.yaml --seed 3 --size 40x32 -o @pyramid").assertFailed(2, "another");
    }

    private Pixels zoomed(int zoom) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        Png.writeZoomed(world(), Box.ofSize(32, 32), zoom, art(), png);
        return pixels(ImageIO.read(new ByteArrayInputStream(png.toByteArray())));
    }

    @Tag("tiled")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "art.tsx",
                "{sheet: art.tsx, tiles: [1hd, 4v]}",
                "{sheet: art.png, size: 5, margin: 2, spacing: 1}"
            })
    void tiledDrawsTheMapAsRenderDoes(String tileset) throws Exception {
        Files.writeString(folder.resolve("shore.yaml"), MODEL + tileset);
        Files.createDirectory(folder.resolve("maps"));
        String world = " @shore.yaml --seed 2 --size 31x17 --at -3,40 -o ";
        Run.oriel(folder, "sample" + world + "@maps/map.tmx").output();
        Run.oriel(folder, "render" + world + "@ours.png").output();
        Run.shell(folder, "QT_QPA_PLATFORM=offscreen HOME=$PWD tmxrasterizer --no-smoothing maps/map.tmx theirs.png")
                .output();
        assertThat(pixels(read("theirs.png"))).isEqualTo(pixels(read("ours.png")));
        assertThat(folder.resolve("maps/map.tmx"))
                .content()
                .contains(tileset.contains("tsx") ? "\"../art.tsx\"" : "\"../art.png\"");
    }
}
