package dev.oriel.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.oriel.Series;
import dev.oriel.World;
import dev.oriel.model.Models;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Progress;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import dev.oriel.support.Pictures;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MosaicTest {
    private static final World WORLD = World.of(Models.ising(0.25), Lattice.square(), 8);
    private static final Box BOX = Box.rectangle(-100, 33, 1300, 600);
    private static final Series SERIES = Series.of(WORLD, BOX);

    @TempDir
    Path folder;

    private BufferedImage tile(String name) throws IOException {
        return ImageIO.read(folder.resolve(name + ".png").toFile());
    }

    @Test
    void deepestTilesAreTheSitesAndCoarserOnesTheirAverages() throws IOException {
        new Pyramid(SERIES, folder).write(Progress.NONE);
        for (int number = 0; number < 18; number++) {
            Box sites = Box.square(-100 + 256 * (number % 6L), 33 + 256 * (number / 6L), 256)
                    .intersect(BOX)
                    .orElseThrow();
            assertThat(Pictures.indices(
                            tile("3/" + number % 6 + "/" + number / 6), (int) sites.size(0), (int) sites.size(1)))
                    .isEqualTo(WORLD.window(sites).indices());
        }
        BufferedImage finer = tile("3/3/1");
        BufferedImage coarser = tile("2/1/0");
        for (int x = 0; x < 128; x++) {
            double blue = IntStream.of(finer.getRGB(2 * x, 20, 2, 2, null, 0, 2))
                    .map(pixel -> pixel & 0xFF)
                    .average()
                    .orElseThrow();
            assertThat(coarser.getRGB(128 + x, 138) & 0xFF).isEqualTo((int) Math.rint(blue));
        }
        assertThat(new int[] {
                    tile("0/0/0").getRGB(161, 74) >>> 24, tile("0/0/0").getRGB(163, 74) >>> 24
                })
                .containsExactly(255, 0);
        assertThat(Specs.read(folder).spec()).isEqualTo(WORLD.spec());
    }

    @Test
    void zarrChunksAreTheSitesPaddedWithTheFillValue() throws IOException {
        new Zarr(SERIES.times(2), folder).write(Progress.NONE);
        try (InputStream in = new GZIPInputStream(Files.newInputStream(folder.resolve("c/1/0/1")))) {
            byte[] chunk = in.readAllBytes();
            assertThat(chunk).hasSize(1024 * 600);
            assertThat(Arrays.copyOfRange(chunk, 1024 * 599, 1024 * 600))
                    .startsWith(WORLD.replica(1)
                            .window(Box.rectangle(924, 632, 276, 1))
                            .toArray())
                    .endsWith(-128);
        }
    }

    @Test
    void tasksMayRunTwiceAndInAnyOrder() throws IOException {
        new Pyramid(SERIES, folder.resolve("whole")).write(Progress.NONE);
        Mosaic again = new Pyramid(SERIES, folder.resolve("again"));
        again.begin();
        again.run(0, 1);
        again.run(0, 1);
        Files.writeString(folder.resolve("again/.partial/left-by-a-killed-run"), "x");
        Files.write(folder.resolve("again/3/4/0.png"), new byte[0]);
        again.write(Progress.NONE);
        assertThat(Pictures.contents(folder.resolve("again"))).isEqualTo(Pictures.contents(folder.resolve("whole")));
    }

    /** Releases jobs at the same moment, and returns those that were not refused. */
    private static List<Mosaic> race(List<Mosaic> jobs) throws InterruptedException, ExecutionException {
        CyclicBarrier start = new CyclicBarrier(jobs.size());
        List<FutureTask<Boolean>> runs = new ArrayList<>();
        for (Mosaic job : jobs) {
            runs.add(new FutureTask<>(() -> {
                start.await();
                try {
                    job.write(Progress.NONE);
                    return true;
                } catch (InvalidInputException refused) {
                    return false;
                }
            }));
        }
        runs.forEach(run -> new Thread(run).start());
        List<Mosaic> done = new ArrayList<>();
        for (int i = 0; i < jobs.size(); i++) {
            if (runs.get(i).get()) {
                done.add(jobs.get(i));
            }
        }
        return done;
    }

    private static Mosaic small(int round, int replica, Path target) {
        Series series = Series.of(WORLD.replica(replica), Box.square(0, 0, 8));
        return round % 2 == 0 ? new Zarr(series.times(6), target) : new Pyramid(series, target);
    }

    @Test
    void ofDifferentJobsReleasedTogetherOneGetsTheFolder() throws Exception {
        for (int round = 0; round < 60; round++) {
            Path target = folder.resolve("shared" + round);
            List<Mosaic> jobs = List.of(small(round, 0, target), small(round, 1, target), small(round, 2, target));
            List<Mosaic> done = race(jobs);
            assertThat(done).hasSize(1);
            small(round, jobs.indexOf(done.get(0)), folder.resolve("alone" + round))
                    .write(Progress.NONE);
            assertThat(Pictures.contents(target)).isEqualTo(Pictures.contents(folder.resolve("alone" + round)));
        }
    }

    @Test
    void runsOfOneJobShareTheFolder() throws Exception {
        for (int round = 0; round < 60; round++) {
            Path target = folder.resolve("shared" + round);
            assertThat(race(Collections.nCopies(3, small(round, 0, target)))).hasSize(3);
            small(round, 0, folder.resolve("alone" + round % 2)).write(Progress.NONE);
            assertThat(Pictures.contents(target)).isEqualTo(Pictures.contents(folder.resolve("alone" + round % 2)));
            assertThat(target.resolve(".partial")).doesNotExist();
        }
    }

    @Test
    void aRunOutlastsAnotherThatFinishesInTheMiddleOfItsWrite() throws IOException {
        Mosaic slow = small(0, 0, folder);
        slow.begin();
        slow.put(folder.resolve("c/0/0/0"), out -> small(0, 0, folder).write(Progress.NONE));
        slow.finish();
        assertThat(folder.resolve("c/0/0/0")).isNotEmptyFile();
    }

    @Test
    void refusesAFolderThatHoldsAnythingElse() throws IOException {
        new Zarr(SERIES, folder.resolve("a")).begin();
        for (Mosaic other : new Mosaic[] {
            new Zarr(Series.of(WORLD.replica(1), BOX), folder.resolve("a")),
            new Zarr(Series.of(WORLD, BOX.grow(1)), folder.resolve("a")),
            new Zarr(SERIES.times(1), folder.resolve("a")),
            new Pyramid(SERIES, folder.resolve("a")),
            new Pyramid(SERIES, folder)
        }) {
            assertThatThrownBy(other::begin).isInstanceOf(InvalidInputException.class);
        }
    }
}
