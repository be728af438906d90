package dev.oriel.internal.noise;

import dev.oriel.space.Box;
import java.util.Arrays;

/**
 * A sum of octaves that halve in size and amplitude. An octave holds an independent number at each <em>node</em> of a
 * grid, and blurs them with a bell that spans four nodes along each axis.
 *
 * <p>Along each axis the four weights are scaled so that their squares add up to 1. So the variance is 1 at every
 * site, where gradient noise would vanish on its grid; and as a product of bells is nearly round, no direction stands
 * out. A site's place among the nodes is found in 128-bit integers, and is as precise at 2^62 as at the origin.
 *
 * <p>A box is blurred one axis at a time, x first, and each sum takes its nodes in ascending order. A site therefore
 * gets the same bits in every box.
 */
final class SmoothNoise implements NoiseField {
    /** This many nodes to a cell make slopes as steep as those of gradient noise with the same cell. */
    private static final double NODES_PER_CELL = 2.5;

    private static final int REACH = 4;
    private static final int FRACTION_BITS = 56;
    private static final long FRACTION = (1L << FRACTION_BITS) - 1;

    /** The variance of a sum of four 16-bit numbers is (2^32 - 1) / 3. */
    private static final double NODE_SCALE = StrictMath.sqrt(3.0 / 0xFFFF_FFFFL);

    private final Noise key;
    private final double scale;
    private final int octaves;

    SmoothNoise(Noise key, double scale, int octaves) {
        this.key = key;
        this.scale = scale;
        this.octaves = octaves;
    }

    @Override
    public double[] over(Box box) {
        double[] values = new double[Math.toIntExact(box.volume())];
        double amplitude = StrictMath.sqrt(0.75 / (1 - Math.scalb(1.0, -2 * octaves)));
        for (int octave = 0; octave < octaves; octave++) {
            double cell = Math.max(1, Math.scalb(scale, -octave));
            long step = Math.round(Math.scalb(NODES_PER_CELL / cell, FRACTION_BITS));
            Axis[] axes = new Axis[box.dimension()];
            for (int axis = 0; axis < axes.length; axis++) {
                axes[axis] = new Axis(box, axis, step, key.word(8L * octave + axis) & FRACTION);
            }
            add(axes, axes.length - 1, key.with(octave), Math.scalb(amplitude, -octave), values);
        }
        return values;
    }

    /** Adds a multiple of the blur, along the axes up to one, of the nodes whose later coordinates made this key. */
    private static void add(Axis[] axes, int last, Noise nodes, double factor, double[] sums) {
        Axis axis = axes[last];
        if (last == 0) {
            addRow(axis, nodes, factor, sums);
            return;
        }
        double[] slab = axis.scratch;
        int sites = axis.firstNode.length;
        for (int node = 0, from = 0; node < axis.nodes; node++) {
            Arrays.fill(slab, 0);
            add(axes, last - 1, nodes.with(axis.origin + node), 1, slab);
            while (axis.firstNode[from] + REACH <= node) {
                from++;
            }
            for (int site = from; site < sites && axis.firstNode[site] <= node; site++) {
                double weight = factor * axis.weights[REACH * site + node - axis.firstNode[site]];
                for (int i = 0, first = site * slab.length; i < slab.length; i++) {
                    sums[first + i] += weight * slab[i];
                }
            }
        }
    }

    private static void addRow(Axis axis, Noise nodes, double factor, double[] sums) {
        double[] row = axis.scratch;
        for (int node = 0; node < row.length; node++) {
            row[node] = nearlyNormal(nodes.word(axis.origin + node));
        }
        for (int site = 0; site < sums.length; site++) {
            double sum = 0;
            for (int i = 0; i < REACH; i++) {
                sum += axis.weights[REACH * site + i] * row[axis.firstNode[site] + i];
            }
            sums[site] += factor * sum;
        }
    }

    private static double nearlyNormal(long word) {
        long sum = (word & 0xFFFF) + (word >>> 16 & 0xFFFF) + (word >>> 32 & 0xFFFF) + (word >>> 48);
        return (sum - 2 * 0xFFFF) * NODE_SCALE;
    }

    /** Where a box's sites lie among an octave's nodes along one axis, and what each node weighs there. */
    private static final class Axis {
        /** The coordinate of the first node that the box feels. The others are counted from it. */
        final long origin;

        final int nodes;
        final int[] firstNode;
        final double[] weights;

        /** Along x, a row of nodes; along a later axis, a blurred slab of the earlier ones. */
        final double[] scratch;

        /** The step from site to site, and the grid's offset, are in nodes times 2^56. */
        Axis(Box box, int axis, long step, long offset) {
            int sites = (int) box.size(axis);
            firstNode = new int[sites];
            weights = new double[REACH * sites];
            long low = box.min(axis) * step;
            origin = Math.multiplyHigh(box.min(axis), step) << (64 - FRACTION_BITS) | low >>> FRACTION_BITS;
            long place = (low & FRACTION) + offset;
            int node = 0;
            for (int site = 0; site < sites; site++, place = (place & FRACTION) + step) {
                node += (int) (place >>> FRACTION_BITS);
                firstNode[site] = node;
                weigh(site, Noise.uniform(place << (64 - FRACTION_BITS)));
            }
            nodes = node + REACH;
            scratch = new double[axis == 0 ? nodes : (int) box.stride(axis)];
        }

        private void weigh(int site, double fraction) {
            double squares = 0;
            for (int i = 0; i < REACH; i++) {
                double distance = fraction + (1 - i);
                double bell = 1 - distance * distance / 4;
                bell *= bell;
                bell *= bell;
                weights[REACH * site + i] = bell;
                squares += bell * bell;
            }
            double norm = StrictMath.sqrt(squares);
            for (int i = 0; i < REACH; i++) {
                weights[REACH * site + i] /= norm;
            }
        }
    }
}
