package dev.oriel.bench;

import dev.oriel.FiniteSampler;
import dev.oriel.LiveSample;
import dev.oriel.Method;
import dev.oriel.World;
import dev.oriel.app.viewer.Viewer;
import dev.oriel.model.Model;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Graph;
import dev.oriel.space.Lattice;
import dev.oriel.support.Reference;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The JMH benchmark. Its parameter is a line of {@link Benchmarks}: a kind of job, a system, a method and a side. */
@State(Scope.Benchmark)
public class Workloads {
    @Param("window ising,square,beta=0.3 auto 4096")
    public String job;

    private Callable<Object> operation;
    private Viewer viewer;
    private long turn;

    @Setup
    public void prepare() throws IOException {
        String[] words = job.split(" ", -1);
        Model model = Reference.model(words[1]);
        Lattice lattice = Reference.lattice(words[1]);
        Method method = Method.named(words[2]);
        int side = Integer.parseInt(words[3]);
        long[] size = new long[lattice.dimension()];
        Arrays.fill(size, side);
        Box box = Box.ofSize(size);
        World.Builder builder =
                World.builder(model, lattice).method(method).threads(words[0].equals("two-threads") ? 2 : 1);
        switch (words[0]) {
            case "window", "two-threads" -> {
                World world = builder.build();
                operation = () -> world.replica(turn++).window(box);
            }
            case "cold-spin", "cached-spin" -> {
                World world = builder.build();
                long step = words[0].equals("cold-spin") ? 1_000_003 : 0;
                operation = () -> world.spinAt(turn += step, turn);
            }
            case "new-world-spin" ->
                operation = () -> builder.seed(turn++).build().spinAt(0, 0);
            case "torus" -> {
                FiniteSampler sampler = FiniteSampler.onBox(model, lattice, box, Boundary.PERIODIC)
                        .method(method)
                        .build();
                operation = () -> sampler.sample(turn++);
            }
            case "repair" -> operation = repairs(model, side);
            default -> {
                viewer = new Viewer(
                        new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), Optional.of(builder.build()), 2);
                operation = this::fetchTile;
            }
        }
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
    public void stop() {
        if (viewer != null) {
            viewer.close();
        }
    }

    @Benchmark
    public Object run() throws Exception {
        return operation.call();
    }
}
