package dev.oriel.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.oriel.FiniteSampler;
import dev.oriel.Window;
import dev.oriel.World;
import dev.oriel.model.Models;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Progress;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import dev.oriel.support.Run;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/** Sprite sheets, in pictures and in Tiled maps. */
class TilesetTest {
    private static final World WORLD = World.of(Models.potts(11, 0.05), Lattice.square(), 2);
    private static final Box BOX = Box.rectangle(-3, 40, 9, 7);

    @TempDir
    Path folder;

    /** Writes a sheet of random pixels, which is four tiles of 5 pixels wide and three high. */
    private BufferedImage sheet(String name, int type) throws IOException {
        BufferedImage sheet = new BufferedImage(20, 15, type);
        sheet.setRGB(0, 0, 20, 15, new Random(1).ints(300).toArray(), 0, 20);
        ImageIO.write(sheet, "png", folder.resolve(name).toFile());
        return sheet;
    }

    private BufferedImage read(String name) throws IOException {
        return ImageIO.read(folder.resolve(name).toFile());
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    private Element element(String name) throws Exception {
        Document map = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("map.tmx").toFile());
        return (Element) map.getElementsByTagName(name).item(0);
    }

    /** The sheet is a white pixel beside one of the transparent grey. */
    @ParameterizedTest
    @CsvSource({"1, 0", "1, 1", "2, 1", "2, 2", "4, 5", "4, 15", "8, 77", "16, 300"})
    void aGreyOfAnyDepthMayBeTransparent(int bits, int clear) throws IOException {
        int white = (1 << bits) - 1;
        int row = (white << bits | clear) << (32 - 2 * bits);
        ByteArrayOutputStream samples = new ByteArrayOutputStream();
        try (OutputStream deflated = new DeflaterOutputStream(samples)) {
            deflated.write(ByteBuffer.allocate(5).putInt(1, row).array(), 0, 1 + (2 * bits + 7) / 8);
        }
        try (DataOutputStream png = new DataOutputStream(Files.newOutputStream(folder.resolve("grey.png")))) {
            png.write(PngEncoder.SIGNATURE);
            chunk(
                    png,
                    "IHDR",
                    ByteBuffer.allocate(13).putInt(2).putInt(1).put((byte) bits).array());
            chunk(png, "tRNS", ByteBuffer.allocate(2).putShort((short) clear).array());
            chunk(png, "IDAT", samples.toByteArray());
            chunk(png, "IEND", new byte[0]);
        }
        Tileset tiles = Tileset.read(folder.resolve("grey.png"), 1);
        assertThat(tiles.sheet().picture().at(0, 0)).isEqualTo(clear == white ? 0xFFFFFF : 0xFFFFFFFF);
        assertThat(tiles.sheet().picture().at(1, 0)).isEqualTo(Math.round(255f * clear / white) * 0x010101);
    }

    private static void chunk(DataOutputStream png, String type, byte[] data) throws IOException {
        png.writeInt(data.length);
        CheckedOutputStream checked = new CheckedOutputStream(png, new CRC32());
        checked.write(type.getBytes(StandardCharsets.US_ASCII));
        checked.write(data);
        png.writeInt((int) checked.getChecksum().getValue());
    }

    @ParameterizedTest
    @Tag("python")
    @ValueSource(strings = {"jpg", "tif"})
    void aSheetInCmykIsRefusedAndOneInRgbIsRead(String extension) throws IOException, InterruptedException {
        Run.shell(
                        folder,
                        "python3 -c \"from PIL import Image; [Image.new('RGB', (8, 8), 'red').convert(mode).save(mode + '."
                                + extension + "') for mode in ('CMYK', 'RGB')]\"")
                .output();
        assertThatThrownBy(() -> Tileset.read(folder.resolve("CMYK." + extension), 8))
                .hasMessageContaining("is in CMYK");
        assertThat(Tileset.read(folder.resolve("RGB." + extension), 8)
                                .sheet()
                                .picture()
                                .at(0, 0)
                        & 0xFCFCFC)
                .isEqualTo(0xFC0000);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void eachSiteIsItsSpinsTileInRowOrder(int scale) throws IOException {
        BufferedImage sheet = sheet("sheet.png", BufferedImage.TYPE_INT_ARGB);
        Style style = new Style(scale, false, Optional.of(Tileset.read(folder.resolve("sheet.png"), 5)));
        Png.write(WORLD, BOX, style, folder.resolve("a.png"), Progress.NONE);
        int[] expected = new int[45 * 35 * scale * scale];
        Arrays.setAll(expected, at -> {
            int x = at % (45 * scale) / scale;
            int y = at / (45 * scale) / scale;
            int spin = WORLD.spinAt(x / 5 - 3L, y / 5 + 40L);
            return sheet.getRGB(spin % 4 * 5 + x % 5, spin / 4 * 5 + y % 5);
        });
        assertThat(pixels(read("a.png"))).isEqualTo(expected);
        assertThat(Specs.read(folder.resolve("a.png")).spec()).isEqualTo(WORLD.spec());
    }

    @ParameterizedTest
    @CsvSource({"10, 100", "11, 25700"})
    void aGreySheetKeepsItsShades(int type, int sample) throws IOException {
        BufferedImage sheet = new BufferedImage(1, 1, type);
        sheet.getRaster().setSample(0, 0, 0, sample);
        ImageIO.write(sheet, "png", folder.resolve("sheet.png").toFile());
        assertThat(Tileset.read(folder.resolve("sheet.png"), 1)
                        .sheet()
                        .picture()
                        .at(0, 0))
                .isEqualTo(0xFF646464);
    }

    @Test
    void aSheetThatDoesNotFitIsRefused() throws IOException {
        Path file = folder.resolve("sheet.png");
        sheet("sheet.png", BufferedImage.TYPE_INT_RGB);
        assertThatThrownBy(() -> Tileset.read(file, 4)).hasMessageContaining("20x15");
        assertThatThrownBy(
                        () -> Tileset.read(file, 5).check(Models.colouring(13).on(Lattice.square())))
                .hasMessageContaining("only 12 tiles");
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 200));
        assertThatThrownBy(() -> Tileset.read(file, 5)).isInstanceOf(InvalidInputException.class);
    }

    @Test
    void aMapHoldsIndicesPlusOneAndRecordsItsWorld() throws Exception {
        Files.createDirectory(folder.resolve("art"));
        sheet("art/a & b.png", BufferedImage.TYPE_INT_RGB);
        Tmx.write(
                WORLD, BOX, Tileset.read(folder.resolve("art/a & b.png"), 5), folder.resolve("map.tmx"), Progress.NONE);
        String[] rows = element("data").getTextContent().strip().split(",\\n", -1);
        assertThat(rows).hasSize(7);
        BOX.forEach(site -> assertThat(rows[(int) site[1] - 40].split(",", -1)[(int) site[0] + 3])
                .isEqualTo(Integer.toString(WORLD.spinAt(site) + 1)));
        assertThat(element("image").getAttribute("source")).isEqualTo("art/a & b.png");
        assertThat(Specs.read(folder.resolve("map.tmx"))).isEqualTo(new Specs.Saved(WORLD.spec(), Optional.of(BOX)));
    }

    @Test
    void namesStayTextAndDeletedSitesAreEmpty() throws Exception {
        String name = "<b a=\"&\">%s\u6c34";
        Window window = FiniteSampler.onBox(
                        Models.custom()
                                .spins(name)
                                .interaction(new double[][] {{1}})
                                .build(),
                        Lattice.square(),
                        Box.ofSize(2, 1),
                        Boundary.FREE)
                .mask(new boolean[] {true, false})
                .build()
                .window(0);
        Tmx.write(window, window.box(), 4, folder.resolve("map.tmx"), Progress.NONE);
        assertThat(element("tile").getAttribute("type")).isEqualTo(name);
        assertThat(element("data").getTextContent()).isEqualTo("\n1,0\n");
    }

    @Test
    void aSheetThatWasPaintedOverIsKept() throws IOException {
        Path map = folder.resolve("map.tmx");
        Path first = Tmx.write(WORLD, BOX, 4, map, Progress.NONE);
        assertThat(Tmx.write(WORLD, BOX, 4, map, Progress.NONE))
                .isEqualTo(first)
                .hasFileName("map.tileset.png");
        assertThat(read("map.tileset.png").getRGB(4 * 10, 3) & 0xFFFFFF)
                .isEqualTo(WORLD.spins().colours().get(10));
        Files.writeString(first, "painted");
        assertThat(Tmx.write(WORLD, BOX, 4, map, Progress.NONE)).hasFileName("map.tileset-2.png");
        assertThat(first).hasContent("painted");
    }

    @Tag("tiled")
    @ParameterizedTest
    @CsvSource({"0, --tile-size 5, --scale 5", "1, SHEET, SHEET", "10, SHEET, SHEET", "13, SHEET, SHEET"})
    void tiledDrawsTheMapAsRenderDoes(int type, String forMap, String forPicture) throws Exception {
        sheet("a&b.png", Math.max(1, type));
        String world = " potts --q 11 --beta 0.05 --seed 2 --size 31x17 --at -3,40 ";
        String sheet = "--tileset @a&b.png --tile-size 5";
        Files.createDirectory(folder.resolve("maps"));
        Run.oriel(folder, "sample" + world + forMap.replace("SHEET", sheet) + " -o @maps/map.tmx")
                .output();
        Run.oriel(folder, "render" + world + forPicture.replace("SHEET", sheet) + " -o @ours.png")
                .output();
        Run.shell(
                        folder,
                        "export QT_QPA_PLATFORM=offscreen HOME=$PWD; tmxrasterizer maps/map.tmx theirs.png"
                                + " && tiled --export-map tmx maps/map.tmx maps/saved.tmx")
                .output();
        assertThat(pixels(read("theirs.png"))).isEqualTo(pixels(read("ours.png")));
        assertThat(Specs.read(folder.resolve("maps/saved.tmx"))).isEqualTo(Specs.read(folder.resolve("ours.png")));
    }
}
