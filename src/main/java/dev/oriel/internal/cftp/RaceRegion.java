package dev.oriel.internal.cftp;

import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Weights;
import dev.oriel.space.Box;
import it.unimi.dsi.fastutil.longs.LongArrayList;

/**
 * Arranges a region of an infinite lattice as a {@link RaceSystem}.
 *
 * <p>With m = 2 at radius 1 and m = 4 at radius 2, a sweep orders sites by {@code y + 4 (y mod m)}, where y is the last
 * coordinate; then by their other coordinates modulo m, and their slot; then in rows. On a lattice that has the same
 * effect as taking classes of non-interacting sites in turn, but it passes over the memory once. No update reads more
 * than two steps away, so the sites nearer than that to the outside are left out, and stay unknown.
 */
final class RaceRegion {
    private static final int STEP = Batch.USUAL_STEP;

    private final Mesh mesh;
    private final int radius;
    private final Box region;
    private final StarMemo memo;
    private final int width;
    private final Node[] nodes;
    private boolean plain = true;

    RaceRegion(Mesh mesh, int radius, Box region, StarMemo memo) {
        this.mesh = mesh;
        this.radius = radius;
        this.region = region;
        this.memo = memo;
        width = (int) region.size(0);
        nodes = new Node[(int) region.volume()];
    }

    RaceSystem arrange(FactorTable.Shelf tables) {
        Node[] kinds = new Node[mesh.kinds().size()];
        int maxDegree = 0;
        for (int i = 0; i < kinds.length; i++) {
            kinds[i] = node(mesh.kinds().get(i));
            maxDegree = Math.max(maxDegree, kinds[i].offsets.length);
        }
        layOut(kinds);
        condition();
        return new RaceSystem(
                nodes, maxDegree, batcher -> inTurn(false, batcher), batcher -> inTurn(true, batcher), memo, tables);
    }

    private Node node(Mesh.Kind kind) {
        int[] offsets = new int[kind.links().size()];
        for (int port = 0; port < offsets.length; port++) {
            offsets[port] = (int) region.indexOf(kind.links().get(port).from(region.corner()));
        }
        return new Node(kind.weights(), offsets, kind.couplings(), memo);
    }

    /** Kinds repeat every second site along a row. */
    private void layOut(Node[] kinds) {
        region.withRange(0, region.min(0), 2)
                .forEach(start -> nodes[(int) region.indexOf(start)] = kinds[mesh.kindIndex(start)]);
        for (int row = 0; row < nodes.length; row += width) {
            for (int done = 2; done < width; done *= 2) {
                System.arraycopy(nodes, row, nodes, row + done, Math.min(done, width - done));
            }
        }
    }

    private void condition() {
        if (!mesh.hasEndlessField()) {
            mesh.forEachConditioned(region, site -> weigh((int) region.indexOf(site), mesh.weightsAt(site)));
            return;
        }
        int q = mesh.spins();
        double[] logs = mesh.logWeights(region);
        for (int vertex = 0; vertex < nodes.length; vertex++) {
            int first = vertex * q;
            weigh(vertex, Weights.of(q, spin -> logs[first + spin]));
        }
    }

    private void weigh(int vertex, Weights weights) {
        Node node = nodes[vertex];
        if (!weights.equals(node.weights)) {
            nodes[vertex] = new Node(weights, node.offsets, node.couplings, memo);
            plain = false;
        }
    }

    /** Adds the sites that race, or those that are summed out. Every fourth site of a row has its turn at once. */
    private void inTurn(boolean summedOut, Batcher batcher) {
        int inset = summedOut ? 1 : 2;
        Box inner = mesh.grow(region.firstAxes(mesh.lattice().dimension()), -inset);
        LongArrayList starts = new LongArrayList();
        inner.withRange(0, inner.min(0), Math.min(STEP, inner.size(0))).forEach(start -> {
            if (isSummedOut(start) == summedOut) {
                starts.add(turn(start) << Integer.SIZE | region.indexOf(start));
            }
        });
        starts.unstableSort(null);
        for (int i = 0; i < starts.size(); i++) {
            int first = (int) starts.getLong(i);
            int count = (width - inset - first % width + STEP - 1) / STEP;
            if (plain) {
                batcher.addAlike(first, STEP, count);
            }
            for (int done = 0; !plain && done < count; done++) {
                batcher.add(first + done * STEP);
            }
        }
    }

    private boolean isSummedOut(long[] site) {
        long sum = 0;
        for (long coordinate : site) {
            sum += coordinate;
        }
        return radius == 2 && (sum & 1) == 1;
    }

    private long turn(long[] site) {
        int last = mesh.lattice().dimension() - 1;
        int digit = 2 * radius - 1;
        long turn = site[last] - region.min(last) + 4 * (site[last] & digit);
        turn = mesh.slots() == 0 ? turn : turn * mesh.slots() + site[last + 1];
        for (int axis = last - 1; axis >= 0; axis--) {
            turn = turn << radius | (site[axis] & digit);
        }
        return turn;
    }
}
