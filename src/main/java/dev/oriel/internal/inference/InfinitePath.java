package dev.oriel.internal.inference;

import dev.oriel.internal.chunk.Layer;
import dev.oriel.internal.chunk.Reader;
import dev.oriel.internal.chunk.Store;
import dev.oriel.internal.engine.Setup;
import dev.oriel.internal.inference.PathWeights.Summand;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.plan.Keys;
import dev.oriel.internal.plan.Plan;
import dev.oriel.internal.system.Dimers;
import dev.oriel.internal.system.LineGraph;
import dev.oriel.model.Family;
import dev.oriel.run.Progress;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Integration along a path on an infinite lattice, for a site. A sample is a window of a replica of its own, and the sums
 * run over the sites whose neighbours are all in it. Under noise each has its own field, which is so averaged over.
 */
final class InfinitePath extends AlongPath {
    private static final int WINDOW_BITS = 15;

    private final Box window;
    private final Box inside;
    private final Frame plain;

    /** A window as a free box, on the noise of one replica. */
    private record Frame(FiniteSystem end, PathWeights weights) {}

    InfinitePath(Question question, ModelPath path) {
        super(question, path);
        int margin = question.source().model().is(Family.MONOMER_DIMER) ? 2 : 1;
        long[] sides = new long[((Setup) question.source()).lattice().dimension()];
        Arrays.fill(sides, Math.max(2 * margin + 2, 1 << (WINDOW_BITS / sides.length)));
        window = Box.ofSize(sides);
        inside = window.grow(-margin);
        plain = frame(0);
    }

    private Frame frame(long replica) {
        FiniteSystem end = box(1, replica);
        int[] vertices = IntStream.range(0, end.network.size())
                .filter(vertex -> inside.contains(
                        window.site(end.network instanceof LineGraph line ? line.end(vertex, 0) : vertex)))
                .toArray();
        return new Frame(end, new PathWeights(box(0, replica).network, end.network, vertices));
    }

    private FiniteSystem box(double t, long replica) {
        return new FiniteSystem(
                ((Setup) path.at().apply(t)).on(window, Boundary.FREE, new BitSet()),
                Keys.ofNoise(question.seed(), replica));
    }

    @Override
    Expectation expectation(Summand summand, double t, Plan plan, Noise key) {
        boolean noisy = !question.source().model().noise().isEmpty();
        return new Expectation(
                number -> {
                    long replica = key.word(number);
                    Frame frame = noisy ? frame(replica) : plain;
                    byte[] spins = new Reader(
                                    plan.sampler(question.seed(), replica), new Layer(key.with(number), new Store(0)))
                            .read(window, 1, false, Progress.NONE);
                    return frame.weights.sums(summand, t, frame.end.reduce(spins), (double) inside.volume());
                },
                plan.cost().nanos() * window.volume() + plain.weights.nanos() * (noisy ? 20 : 1));
    }

    /** The line graph of dimers leaves out what the noise, whose variance is 1, adds to a site that is alone. */
    @Override
    double logScale() {
        return plain.end.isReduced()
                ? question.source().model().noise().stream()
                        .mapToDouble(layer -> layer.logWeight(Dimers.ALONE, 0) - layer.strength())
                        .sum()
                : 0;
    }
}
