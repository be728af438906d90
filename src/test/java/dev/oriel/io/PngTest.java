package dev.oriel.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.oriel.FiniteSampler;
import dev.oriel.Window;
import dev.oriel.World;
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
import java.util.Optional;
import java.util.concurrent.CancellationException;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PngTest {
    @TempDir
    Path folder;

    private BufferedImage draw(World world, Box box, Style style) throws IOException {
        Png.write(world, box, style, folder.resolve("a.png"), Progress.NONE);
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
