package dev.oriel.internal.cftp;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Gathers the vertices that race in a sweep, in order, into {@link Batch}es. Pinned vertices are left out. */
final class Batcher {
    /** How many of the latest racers are tried for a vertex, before it is given its own. */
    private static final int RECENT = 8;

    private final Node[] nodes;
    private final IntFunction<Racer> newRacer;
    private final List<Batch> batches = new ArrayList<>();
    private final Deque<Racer> recent = new ArrayDeque<>();

    private @Nullable Racer racer;
    private int first;
    private int step;
    private int count;

    private Batcher(Node[] nodes, IntFunction<Racer> newRacer) {
        this.nodes = nodes;
        this.newRacer = newRacer;
    }

    /** Returns the batches of the vertices that {@code order} adds. */
    static List<Batch> of(Node[] nodes, Consumer<Batcher> order, IntFunction<Racer> newRacer) {
        Batcher batcher = new Batcher(nodes, newRacer);
        order.accept(batcher);
        batcher.close();
        return batcher.batches;
    }

    /** Adds evenly spaced vertices that are known to have the same node and surroundings. */
    void addAlike(int from, int spacing, int number) {
        close();
        if (number == 0 || nodes[from].weights.isPinned()) {
            return;
        }
        Racer shared = racerOf(from);
        for (int done = 0; done < number; done += Batch.LONGEST) {
            batches.add(new Batch(from + done * spacing, spacing, Math.min(Batch.LONGEST, number - done), shared));
        }
    }

    void add(int vertex) {
        if (nodes[vertex].weights.isPinned()) {
            return;
        }
        if (racer != null && racer.serves(nodes, vertex)) {
            step = count == 1 ? vertex - first : step;
            if (count < Batch.LONGEST && vertex == first + count * step) {
                count++;
                return;
            }
        }
        close();
        racer = racerOf(vertex);
        first = vertex;
        count = 1;
    }

    private void close() {
        if (racer != null) {
            batches.add(new Batch(first, step, count, racer));
            racer = null;
        }
    }

    private Racer racerOf(int vertex) {
        for (Racer known : recent) {
            if (known.serves(nodes, vertex)) {
                return known;
            }
        }
        if (recent.size() == RECENT) {
            recent.removeLast();
        }
        recent.addFirst(newRacer.apply(vertex));
        return recent.getFirst();
    }
}
