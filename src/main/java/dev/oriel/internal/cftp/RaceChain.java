package dev.oriel.internal.cftp;

import dev.oriel.internal.bounds.Star;
import dev.oriel.internal.chunk.Chain;
import dev.oriel.internal.chunk.Doubling;
import dev.oriel.internal.chunk.Effort;
import dev.oriel.internal.chunk.Grid;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Network;
import dev.oriel.internal.system.Patches;
import dev.oriel.space.Box;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The bounding chain of the {@link Race}, for any spin system in one to four dimensions: at radius 1, or at radius 2 on
 * a bipartite lattice. For two spins with one coupling, {@link BitChain} is a hundred times faster.
 *
 * <p>A sweep takes the sites class by class, and each class in rows. A class is the coordinates modulo 2 at radius 1 and
 * modulo 4 at radius 2, read with x as the lowest digit and the slot as the highest.
 */
public final class RaceChain implements Chain {
    /** In updates of a three-spin site with four neighbours. */
    private static final double BUDGET = 1.5e7;

    private static final double HALO = 1.5;

    private final Mesh mesh;
    private final int radius;
    private final StarMemo memo;

    public RaceChain(Mesh mesh, int radius) {
        this.mesh = mesh;
        this.radius = radius;
        memo = new StarMemo(mesh.kinds().stream()
                .map(kind -> new Star(kind.weights(), kind.links().stream().map(Mesh.Link::coupling).toArray(Coupling[]::new)))
                .distinct()
                .collect(Collectors.toMap(Function.identity(), Function.identity())));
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
        return grid(1 << 15, 256, 64, 16);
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
        return BUDGET / difficulty(mesh.spins(), mesh.kinds().get(0).links().size()) * (mesh.lattice().dimension() > 2 ? 2 : 1);
    }

    @Override
    public long maxRegion() {
        return 1 << 21;
    }

    @Override
    public Box region(Box box, Effort effort) {
        return mesh.grow(box, radius + (int) (HALO * Math.sqrt(effort.depth())));
    }

    @Override
    public byte[] run(Noise noise, Box box, Effort effort) {
        Box region = region(box, effort);
        byte[] around = new Race(arrange(region)).run(noise, keys(noise.with(Noise.Purpose.SITE), region), effort.sweeps());
        byte[] spins = new byte[(int) box.volume()];
        region.copyOverlap(around, box, spins);
        return spins;
    }

    /** A site whose update would read beyond the region is left out, and so stays unknown. */
    private RaceSystem arrange(Box region) {
        Network network = Patches.cut(mesh, region);
        int axes = mesh.lattice().dimension();
        IntArrayList[] classes = new IntArrayList[Math.max(1, mesh.slots()) << (radius * axes)];
        Arrays.setAll(classes, number -> new IntArrayList());
        IntArrayList summedOut = new IntArrayList();
        long[] site = region.corner();
        for (int vertex = 0; vertex < network.size(); vertex++, region.advance(site)) {
            int number = mesh.slots() == 0 ? 0 : (int) site[axes];
            long sum = 0;
            long inset = Long.MAX_VALUE;
            for (int axis = axes - 1; axis >= 0; axis--) {
                number = number << radius | ((int) site[axis] & (2 * radius - 1));
                sum += site[axis];
                inset = Math.min(inset, Math.min(site[axis] - region.min(axis), region.max(axis) - site[axis]));
            }
            if (radius == 1 ? network.degree(vertex) == mesh.kind(site).links().size() : (sum & 1) == 0 && inset >= 2) {
                classes[number].add(vertex);
            } else if (radius == 2 && (sum & 1) == 1 && inset >= 1) {
                summedOut.add(vertex);
            }
        }
        IntArrayList racers = new IntArrayList();
        Arrays.stream(classes).forEach(racers::addAll);
        return new RaceSystem(network, racers.toIntArray(), summedOut.toIntArray(), memo);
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
