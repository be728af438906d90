package dev.oriel.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.oriel.FiniteSampler;
import dev.oriel.SpinField;
import dev.oriel.Window;
import dev.oriel.World;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Models;
import dev.oriel.run.Progress;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import dev.oriel.support.Cases;
import dev.oriel.support.Pictures;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PngTest {
    @TempDir
    Path folder;

    private BufferedImage draw(SpinField field, Box box, Style style) throws IOException {
        Png.write(field, box, style, folder.resolve("a.png"), Progress.NONE);
        return ImageIO.read(folder.resolve("a.png").toFile());
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5, 17})
    void paletteIndicesAreSpinIndicesAtEveryDepth(int q) throws IOException {
        World world = World.of(Models.potts(q, 0.05), Lattice.square(), 1);
        Box box = Box.rectangle(-9, -4, 37, 11);
        assertThat(Pictures.indices(draw(world, box, Style.PLAIN), 37, 11))
                .isEqualTo(world.window(box).indices());
        assertThat(draw(world, box, new Style(3, false)).getRaster().getSample(3 * 36 + 2, 3 * 5, 0))
                .isEqualTo(world.spinAt(27, 1));
    }

    @Test
    void aPictureOfManyBandsEqualsItsWindowAndRecordsItsWorld() throws IOException {
        World world = World.builder(Models.ising(0.2), Lattice.square())
                .seed(4)
                .threads(2)
                .build();
        Box box = Box.rectangle(-7, -1001, 4099, 2300);
        assertThat(Pictures.indices(draw(world, box, Style.PLAIN), 4099, 2300))
                .isEqualTo(world.window(box).indices());
        assertThat(Specs.read(folder.resolve("a.png"))).isEqualTo(new Specs.Saved(world.spec(), Optional.of(box)));
    }

    @Test
    void namesOfAnyAlphabetSurviveInThePicturesSpec() throws IOException {
        World world = World.of(
                Models.custom()
                        .spins("\u6c34 = a", "b\\#:")
                        .interaction(new double[][] {{1, 1}, {1, 1}})
                        .build(),
                Lattice.Z3,
                1);
        Png.write(world.window(Cases.boxAround(Lattice.Z3, 0)), folder.resolve("a.png"));
        assertThat(Specs.read(folder.resolve("a.png")).spec()).isEqualTo(world.spec());
    }

    @Test
    void dominoesJoinPartnersAndNoOthers() throws IOException {
        World world = World.of(Models.monomerDimer(0.5), Lattice.square(), 1);
        Box box = Box.square(0, 0, 12);
        BufferedImage image = draw(world, box, new Style(10, false));
        box.forEach(site -> {
            int spin = world.spinAt(site);
            assertThat(image.getRaster().getSample(10 * (int) site[0] + 5, 10 * (int) site[1] + 5, 0))
                    .isEqualTo(spin);
            assertThat(image.getRaster().getSample(10 * (int) site[0] + 9, 10 * (int) site[1] + 5, 0))
                    .isEqualTo(spin == 1 ? 1 : 0);
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"TRIANGULAR", "KING"})
    void picturesOfDiagonalDominoesFitTogether(Lattice lattice) throws IOException {
        World world = World.of(Models.monomerDimer(0.1), lattice, 1);
        BufferedImage whole = draw(world, Box.square(0, 0, 24), new Style(8, false));
        for (int tile = 0; tile < 16; tile++) {
            int x = 4 + 4 * (tile % 4);
            int y = 4 + 4 * (tile / 4);
            assertThat(Pictures.indices(draw(world, Box.square(x, y, 4), new Style(8, false)), 32, 32))
                    .isEqualTo(Pictures.indices(whole.getSubimage(8 * x, 8 * y, 32, 32), 32, 32));
        }
        Box lastSites = Box.square(Box.MAX_COORDINATE - 3, -Box.MAX_COORDINATE, 4);
        assertThat(draw(world, lastSites, new Style(8, false)).getWidth()).isEqualTo(32);
    }

    @Test
    void aRowMayBeLongerThanABand() throws IOException {
        Box box = Box.of(new long[] {-7}, new long[] {Png.MAX_SIDE});
        World world = World.builder(Models.hardCore(0.1), Lattice.Z1).threads(1).build();
        Window window = world.window(box);
        assertThat(Pictures.indices(draw(world, box, Style.PLAIN), Png.MAX_SIDE, 1))
                .isEqualTo(window.indices());
        assertThat(Pictures.indices(draw(window, box, Style.PLAIN), Png.MAX_SIDE, 1))
                .isEqualTo(window.indices());
    }

    @Test
    void aLongSpecStaysOutOfTextChunks() throws IOException {
        Box mapped = Box.square(100, 100, 314);
        double[] entries = new Random(1).doubles(mapped.volume(), -0.1, 0.1).toArray();
        World world = World.builder(Models.ising(0.1), Lattice.square())
                .fieldMap(FieldMap.of(mapped, 1, entries))
                .build();
        draw(world, Box.square(0, 0, 4), Style.PLAIN);
        assertThat(Files.readString(folder.resolve("a.png"), ISO_8859_1)).doesNotContain("zTXtoriel-spec");
        assertThat(Specs.read(folder.resolve("a.png")).spec()).isEqualTo(world.spec());
    }

    /** The JDK's encoder stands in for an editor. */
    @ParameterizedTest
    @CsvSource({"tEXt, value, ", "iTXt, text, FALSE", "iTXt, text, TRUE"})
    void aPictureSavedAgainWithOtherTextChunksKeepsItsWorld(String type, String attribute, String compressed)
            throws IOException {
        World world = World.of(Models.ising(0.1), Lattice.square(), 3);
        Box box = Box.square(5, -5, 4);
        BufferedImage image = draw(world, box, Style.PLAIN);
        IIOMetadataNode chunks = new IIOMetadataNode(type);
        Specs.labels(Optional.of(world.spec().toText()), box).forEach((key, text) -> {
            IIOMetadataNode entry = new IIOMetadataNode(type + "Entry");
            Map.of(
                            "keyword",
                            key,
                            attribute,
                            text,
                            "compressionFlag",
                            String.valueOf(compressed),
                            "compressionMethod",
                            "0",
                            "languageTag",
                            "en",
                            "translatedKeyword",
                            "world")
                    .forEach(entry::setAttribute);
            chunks.appendChild(entry);
        });
        IIOMetadataNode root = new IIOMetadataNode("javax_imageio_png_1.0");
        root.appendChild(chunks);
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        metadata.mergeTree(root.getNodeName(), root);
        try (ImageOutputStream out =
                ImageIO.createImageOutputStream(folder.resolve("b.png").toFile())) {
            writer.setOutput(out);
            writer.write(new IIOImage(image, null, metadata));
        }
        assertThat(Specs.read(folder.resolve("b.png"))).isEqualTo(new Specs.Saved(world.spec(), Optional.of(box)));
    }

    @Test
    void trueGeometryShearsTheTriangularLattice() throws IOException {
        World world = World.of(Models.potts(4, 0.02), Lattice.TRIANGULAR, 1);
        Box box = Box.square(0, 0, 9);
        BufferedImage image = draw(world, box, new Style(20, true));
        box.forEach(site -> assertThat(image.getRaster()
                        .getSample((int) (20 * (4.5 + site[0] - site[1] / 2.0)), (int) (11.5 + 17.32 * site[1]), 0))
                .isEqualTo(world.spinAt(site)));
        assertThat(image.getRGB(0, 0) >>> 24).isZero();
    }

    @Test
    void deletedSitesAreTransparent() throws IOException {
        Window window = FiniteSampler.onBox(Models.ising(0.2), Lattice.square(), Box.ofSize(2, 1), Boundary.FREE)
                .mask(new boolean[] {true, false})
                .build()
                .window(0);
        Png.write(window, folder.resolve("a.png"));
        BufferedImage image = ImageIO.read(folder.resolve("a.png").toFile());
        assertThat(new int[] {image.getRGB(0, 0) >>> 24, image.getRGB(1, 0) >>> 24})
                .containsExactly(255, 0);
    }

    @Test
    void anInterruptLeavesTheEarlierFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("a.png"), "earlier");
        World world = World.of(Models.ising(0.3), Lattice.square(), 1);
        Thread caller = Thread.currentThread();
        assertThatThrownBy(() -> Png.write(
                        world, Box.square(0, 0, 20_000), Style.PLAIN, file, (done, total) -> caller.interrupt()))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(Pictures.contents(folder)).containsOnlyKeys("a.png");
        assertThat(file).hasContent("earlier");
    }
}
