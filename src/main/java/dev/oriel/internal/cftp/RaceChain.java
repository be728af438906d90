package dev.oriel.internal.cftp;

import dev.oriel.internal.bounds.Star;
import dev.oriel.internal.chunk.Chain;
import dev.oriel.internal.chunk.Doubling;
import dev.oriel.internal.chunk.Effort;
import dev.oriel.internal.chunk.Grid;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Network;
import dev.oriel.internal.system.Weights;
import dev.oriel.space.Box;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The bounding chain of the {@link Race}, for any spin system in one to four dimensions: at radius 1, or at radius 2 on
 * a bipartite lattice. For two spins with one coupling, {@link BitChain} is a hundred times faster.
 *
 * <p>With m = 2 at radius 1 and m = 4 at radius 2, a sweep orders sites by {@code y + 4 (y mod m)}, where y is the last
 * coordinate; then by their other coordinates modulo m, and their slot; then in rows. On a lattice that has the same
 * effect as taking classes of non-interacting sites in turn, but it passes over the memory once.
 */
public final class RaceChain implements Chain {
    /** In updates of a three-spin site with four neighbours. */
    private static final double BUDGET = 1.5e7;

    private static final double HALO = 1.1;

    private final Mesh mesh;
    private final int radius;
    private final StarMemo memo;

    public RaceChain(Mesh mesh, int radius) {
        this.mesh = mesh;
        this.radius = radius;
        memo = new StarMemo(
                mesh.spins(),
                radius == 1
                        ? List.of()
                        : mesh.kinds().stream()
                                .map(kind -> new Star(kind.weights(), kind.couplings()))
                                .toList());
    }

    /** Returns the sampler of a finite network, with the odd vertices summed out. At radius 1, none is odd. */
    public static Doubling enclosed(Network network, boolean[] odd) {
        RaceSystem system = RaceSystem.whole(network, odd);
        Doubling.Attempt attempt = (noise, sweeps) -> {
            long[] keys = new long[network.size()];
            Arrays.setAll(keys, noise.with(Noise.Purpose.SITE)::word);
            return new Race(system).run(noise, keys, sweeps);
        };
        double ports = network.firstPort(network.size());
        return new Doubling(attempt, network.size(), BUDGET / difficulty(network.spins(), ports / network.size()));
    }

    private static double difficulty(int spins, double degree) {
        return Math.max(1, spins * degree / 24);
    }

    @Override
    public Grid chunks() {
        return grid(256, 32, 8, 4);
    }

    @Override
    public Grid blocks(Effort effort) {
        return grid(1 << 15, 512, 64, 16);
    }

    private Grid grid(int... sideByDimension) {
        int dimension = mesh.lattice().dimension();
        return Grid.cubes(dimension, sideByDimension[dimension - 1]).withSlots(mesh.slots());
    }

    @Override
    public Effort leastEffort() {
        return new Effort(4, 1);
    }

    @Override
    public double budget() {
        return BUDGET
                / difficulty(mesh.spins(), mesh.kinds().get(0).links().size())
                * (mesh.lattice().dimension() > 2 ? 2 : 1);
    }

    @Override
    public long maxRegion() {
        return 1 << 21;
    }

    @Override
    public Box region(Box box, Effort effort) {
        return mesh.grow(box, 2 + (int) (HALO * radius * effort.margin() * Math.sqrt(effort.depth())));
    }

    @Override
    public byte[] run(Noise noise, Box box, Effort effort) {
        Box region = region(box, effort);
        byte[] around =
                new Race(arrange(region)).run(noise, keys(noise.with(Noise.Purpose.SITE), region), effort.sweeps());
        byte[] spins = new byte[(int) box.volume()];
        region.copyOverlap(around, box, spins);
        return spins;
    }

    /** No update reads more than two steps away. The sites nearer than that to the outside are left out, and stay unknown. */
    private RaceSystem arrange(Box region) {
        Node[] kinds = mesh.kinds().stream()
                .map(kind -> new Node(kind.weights(), offsets(kind, region), kind.couplings(), memo))
                .toArray(Node[]::new);
        Node[] nodes = new Node[(int) region.volume()];
        int axes = mesh.lattice().dimension();
        int last = axes - 1;
        int digit = 2 * radius - 1;
        int classes = Math.max(1, mesh.slots()) << (radius * last);
        int[] turn = new int[nodes.length];
        IntArrayList summedOut = new IntArrayList();
        long[] site = region.corner();
        for (int vertex = 0; vertex < nodes.length; vertex++, region.advance(site)) {
            nodes[vertex] = kinds[mesh.kindIndex(site)];
            int number = mesh.slots() == 0 ? 0 : (int) site[axes];
            long sum = 0;
            long inset = Long.MAX_VALUE;
            for (int axis = last; axis >= 0; axis--) {
                number = axis == last ? number : number << radius | ((int) site[axis] & digit);
                sum += site[axis];
                inset = Math.min(inset, Math.min(site[axis] - region.min(axis), region.max(axis) - site[axis]));
            }
            boolean odd = radius == 2 && (sum & 1) == 1;
            int wave = (int) (site[last] - region.min(last)) + 4 * ((int) site[last] & digit);
            turn[vertex] = odd || inset < 2 ? -1 : wave * classes + number;
            if (odd && inset >= 1) {
                summedOut.add(vertex);
            }
        }
        mesh.forEachConditioned(region, special -> {
            Node usual = kinds[mesh.kindIndex(special)];
            Weights weights = mesh.weightsAt(special);
            nodes[(int) region.indexOf(special)] =
                    weights.equals(usual.weights) ? usual : new Node(weights, usual.offsets, usual.couplings, memo);
        });
        int maxDegree =
                Arrays.stream(kinds).mapToInt(node -> node.offsets.length).max().orElseThrow();
        return new RaceSystem(
                nodes,
                maxDegree,
                inTurn(turn, ((int) region.size(last) + 4 * digit) * classes),
                summedOut.toIntArray(),
                memo);
    }

    /** Sorts the vertices that have a turn by it, by counting. */
    private static int[] inTurn(int[] turn, int turns) {
        int[] next = new int[turns + 2];
        for (int own : turn) {
            next[own + 2] += own < 0 ? 0 : 1;
        }
        for (int i = 1; i < next.length; i++) {
            next[i] += next[i - 1];
        }
        int[] order = new int[next[turns + 1]];
        for (int vertex = 0; vertex < turn.length; vertex++) {
            if (turn[vertex] >= 0) {
                order[next[turn[vertex] + 1]++] = vertex;
            }
        }
        return order;
    }

    private static int[] offsets(Mesh.Kind kind, Box region) {
        return kind.links().stream()
                .mapToInt(link -> (int) region.indexOf(link.from(region.corner())))
                .toArray();
    }

    private static long[] keys(Noise sites, Box region) {
        long[] keys = new long[(int) region.volume()];
        region.rowStarts().forEach(start -> {
            Noise row = sites.with(start, 1);
            for (int x = 0, first = (int) region.indexOf(start); x < region.size(0); x++) {
                keys[first + x] = row.word(start[0] + x);
            }
        });
        return keys;
    }
}
