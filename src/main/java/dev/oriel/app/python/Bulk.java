package dev.oriel.app.python;

import dev.oriel.FiniteSampler;
import dev.oriel.Window;
import dev.oriel.internal.util.Parallel;
import dev.oriel.model.Model;
import dev.oriel.model.Pins;
import dev.oriel.space.Box;
import dev.oriel.space.Graph;
import dev.oriel.space.Lattice;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The loops that would cost Python a foreign call for each site, vertex or replica. Each takes flat arrays, or writes
 * into a buffer over a NumPy array's own memory.
 */
public final class Bulk {
    private Bulk() {}

    /** Copies a window's values. */
    public static void copy(Window window, ByteBuffer target) throws IOException {
        window.writeTo(new OutputStream() {
            @Override
            public void write(int value) {
                target.put((byte) value);
            }

            @Override
            public void write(byte[] values, int from, int length) {
                target.put(values, from, length);
            }
        });
    }

    /** Draws consecutive replicas side by side, and lays their values end to end. */
    public static void sample(FiniteSampler sampler, long first, int count, int threads, ByteBuffer target) {
        Parallel.forEach(count, threads, number -> {
            byte[] values = sampler.sample(first + number);
            target.put((int) number * values.length, values);
        });
    }

    /** Returns the windows whose values lie end to end. */
    public static List<Window> windows(Model model, Lattice lattice, Box box, byte[] values) {
        int sites = (int) box.volume();
        return IntStream.range(0, values.length / sites)
                .mapToObj(i -> Window.of(model, lattice, box, Arrays.copyOfRange(values, i * sites, (i + 1) * sites)))
                .toList();
    }

    /** Returns the pins whose sites' coordinates lie end to end. */
    public static Pins pins(int dimension, long[] sites, int[] spins) {
        Pins.Builder pins = Pins.builder();
        for (int i = 0; i < spins.length; i++) {
            pins.pin(Arrays.copyOfRange(sites, i * dimension, (i + 1) * dimension), spins[i]);
        }
        return pins.build();
    }

    /** Returns the graph whose edges are consecutive pairs of vertices' numbers. */
    public static Graph graph(String[] names, int[] ends) {
        Graph.Builder graph = Graph.builder();
        Arrays.stream(names).forEach(graph::vertex);
        for (int i = 0; i < ends.length; i += 2) {
            graph.edge(names[ends[i]], names[ends[i + 1]]);
        }
        return graph.build();
    }

    /** Gives each edge its weight. */
    public static void weighEdges(FiniteSampler.OnGraph builder, Graph graph, double[] weights) {
        for (int edge = 0; edge < weights.length; edge++) {
            if (weights[edge] != 1) {
                builder.edgeWeight(graph.source(edge), graph.target(edge), weights[edge]);
            }
        }
    }

    /** Pins vertices, whose numbers are the pins' one coordinate. */
    public static void pin(FiniteSampler.OnGraph builder, Pins pins) {
        pins.forEach((site, spin) -> builder.pin((int) site[0], spin));
    }

    /** Returns the interaction, the log-weight and the counts of each of the samples whose values lie end to end. */
    public static double[] statistics(FiniteSampler sampler, long replica, byte[] values, int count) {
        int sites = values.length / count;
        return IntStream.range(0, count)
                .mapToObj(i -> sampler.statistics(Arrays.copyOfRange(values, i * sites, (i + 1) * sites), replica))
                .flatMapToDouble(sums -> DoubleStream.concat(
                        DoubleStream.of(sums.interaction(), sums.logWeight()),
                        sums.counts().stream().mapToDouble(Integer::doubleValue)))
                .toArray();
    }
}
