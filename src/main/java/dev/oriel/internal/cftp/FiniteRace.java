package dev.oriel.internal.cftp;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.past.Chain;
import dev.oriel.internal.past.Doubling;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;

/** The {@link Race} on a whole finite network. A few stragglers are settled by deeper runs on the vertices near them. */
record FiniteRace(RaceSystem system) implements Doubling.Attempt {
    /** A straggler's halo has so many steps for each root of a sweep. */
    private static final double HALO = 1.4;

    /** In a smaller system the halos would cover too much. */
    private static final int LEAST_SIZE = 1 << 10;

    @Override
    public byte[] run(Noise noise, int sweeps) {
        return new Race(system).run(noise, keys(noise), sweeps);
    }

    private long[] keys(Noise noise) {
        long[] keys = new long[system.nodes.length];
        Arrays.setAll(keys, noise.with(Noise.Purpose.SITE)::word);
        return keys;
    }

    /** Stops before it has cost more than the run that it mends. {@link Doubling#settlesAtOnce} reads it for a verdict. */
    @Override
    public void mend(Noise noise, int sweeps, byte[] spins) {
        double work = 0;
        for (int depth = 2 * sweeps; spins.length >= LEAST_SIZE && Chain.hasMarks(spins); depth *= 2) {
            BitSet near = nearMarks(spins, (int) (HALO * Math.sqrt(depth)) + 1);
            work += (near.cardinality() + spins.length / 64.0) * depth;
            if (work > (double) spins.length * sweeps) {
                return;
            }
            byte[] deeper = new Race(system.only(near)).run(noise, keys(noise), depth);
            near.stream().filter(vertex -> spins[vertex] < 0).forEach(vertex -> spins[vertex] = deeper[vertex]);
        }
    }

    private BitSet nearMarks(byte[] spins, int steps) {
        BitSet near = new BitSet(spins.length);
        IntArrayList found = new IntArrayList();
        for (int vertex = 0; vertex < spins.length; vertex++) {
            if (spins[vertex] < 0) {
                near.set(vertex);
                found.add(vertex);
            }
        }
        for (int step = 0, next = 0; step < steps; step++) {
            for (int end = found.size(); next < end; next++) {
                int vertex = found.getInt(next);
                for (int offset : system.nodes[vertex].offsets) {
                    if (!near.get(vertex + offset)) {
                        near.set(vertex + offset);
                        found.add(vertex + offset);
                    }
                }
            }
        }
        return near;
    }
}
