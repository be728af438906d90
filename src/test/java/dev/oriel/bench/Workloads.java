package dev.oriel.bench;

import dev.oriel.FiniteSampler;
import dev.oriel.LiveSample;
import dev.oriel.Series;
import dev.oriel.World;
import dev.oriel.app.viewer.Given;
import dev.oriel.app.viewer.Viewer;
import dev.oriel.io.Npy;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Model;
import dev.oriel.run.Progress;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Graph;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The JMH benchmark. Its parameter is a {@link Job}. */
@State(Scope.Benchmark)
public class Workloads {
    @Param("window ising,square,beta=0.3 auto 4096")
    public String job;

    private Callable<Object> operation;
    private Viewer viewer;
    private Path file;
    private long turn;

    @Setup
    public void prepare() throws IOException {
        Job parsed = Job.parse(job);
        Box box = parsed.box();
        World.Builder builder = parsed.builder();
        switch (parsed.kind()) {
            case "window", "two-threads" -> {
                World world = builder.build();
                operation = () -> world.replica(turn++).window(box);
            }
            case "npy" -> {
                World world = builder.build();
                file = Files.createTempFile("oriel-bench", ".npy");
                operation = () -> {
                    Files.delete(file);
                    Npy.write(Series.of(world.replica(turn++), box), file, Progress.NONE);
                    return file;
                };
            }
            case "next-chunk" -> {
                World world = builder.build();
                operation = () -> world.window(Box.square(parsed.side() * turn++, 0, parsed.side()));
            }
            case "view" -> {
                World world = builder.build();
                int tile = parsed.side() / 4;
                operation = () -> {
                    World fresh = world.replica(turn++);
                    Box.ofSize(4, 4).forEach(at -> fresh.window(Box.square(tile * at[0], tile * at[1], tile)));
                    return fresh;
                };
            }
            case "hidden" -> {
                FiniteSampler sampler = FiniteSampler.onBox(parsed.model(), parsed.lattice(), box, Boundary.FREE)
                        .fieldMap(noisyPicture(box))
                        .build();
                operation = () -> sampler.sample(turn++);
            }
            case "new-world" -> operation = builder::build;
            case "cold-spin", "cached-spin" -> {
                World world = builder.build();
                long step = parsed.kind().equals("cold-spin") ? 1_000_003 : 0;
                operation = () -> world.spinAt(turn += step, turn);
            }
            case "new-world-spin" ->
                operation = () -> builder.seed(turn++).build().spinAt(0, 0);
            case "torus" -> {
                FiniteSampler sampler = FiniteSampler.onBox(parsed.model(), parsed.lattice(), box, Boundary.PERIODIC)
                        .method(parsed.method())
                        .build();
                operation = () -> sampler.sample(turn++);
            }
            case "repair" -> operation = repairs(parsed.model(), parsed.side());
            default -> {
                viewer = new Viewer(
                        new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                        Optional.of(Given.of(builder.build())),
                        2);
                operation = this::fetchTile;
            }
        }
    }

    /** Returns the log-likelihoods of three labels, which lie in smooth bands and are seen through normal noise. */
    private static FieldMap noisyPicture(Box box) {
        Random random = new Random(1);
        double[] entries = new double[3 * (int) box.volume()];
        box.forEach(site -> {
            double height = Math.sin(site[0] / 19.0) + Math.sin(site[1] / 23.0 + Math.sin(site[0] / 41.0));
            double seen = (height < -0.5 ? 0 : height < 0.5 ? 1 : 2) + 0.6 * random.nextGaussian();
            for (int label = 0; label < 3; label++) {
                entries[3 * (int) box.indexOf(site) + label] = -(seen - label) * (seen - label) / 0.72;
            }
        });
        return FieldMap.of(box, 3, entries);
    }

    private static Callable<Object> repairs(Model model, int side) {
        int size = side * side;
        Graph torus = Graph.of(
                size,
                IntStream.range(0, 2 * size)
                        .mapToObj(edge -> new int[] {edge / 2, (edge / 2 + (edge % 2 == 0 ? 1 : side)) % size})
                        .toArray(int[][]::new));
        LiveSample sample = FiniteSampler.onGraph(model, torus).live();
        SplittableRandom random = new SplittableRandom(1);
        return () -> {
            sample.setLogField(random.nextInt(size), 0, random.nextDouble(-0.2, 0.2));
            return sample;
        };
    }

    private byte[] fetchTile() throws IOException {
        try (InputStream in = viewer.address()
                .resolve("api/tile?model=given&seed=0&zoom=0&y=0&x=" + 512 * turn++)
                .toURL()
                .openStream()) {
            return in.readAllBytes();
        }
    }

    @TearDown
    public void stop() throws IOException {
        if (file != null) {
            Files.deleteIfExists(file);
        }
        if (viewer != null) {
            viewer.close();
        }
    }

    @Benchmark
    public Object run() throws Exception {
        return operation.call();
    }
}
