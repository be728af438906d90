package dev.oriel.internal.cftp;

import static dev.oriel.internal.cftp.ThresholdPair.MASK;
import static dev.oriel.internal.cftp.ThresholdPair.PLANE;
import static dev.oriel.internal.cftp.ThresholdPair.START;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * {@link ScalarKernel} on the Vector API. {@link Kernels} loads it by name, and only if its module is present.
 *
 * <p>Vectors stay in registers only while everything that touches them is inlined, so each method is one small loop.
 */
final class VectorKernel implements Kernel {
    private static final VectorSpecies<Long> SPECIES =
            LongVector.SPECIES_PREFERRED.length() > ALIGNMENT ? LongVector.SPECIES_512 : LongVector.SPECIES_PREFERRED;

    @Override
    public void compare(
            long[] memory, int keys, int keyStride, long[] time, long[] masks, long side, int out, int count) {
        for (int i = 0; i < count; i += SPECIES.length()) {
            LongVector a = load(memory, keys + i).lanewise(XOR, time[0]);
            LongVector b = load(memory, keys + keyStride + i).lanewise(XOR, time[1]);
            LongVector c = load(memory, keys + 2 * keyStride + i).lanewise(XOR, time[2]);
            LongVector belowFirst = load(masks, START);
            LongVector belowSecond = load(masks, START + MASK);
            LongVector tiedFirst = LongVector.broadcast(SPECIES, -1L);
            LongVector tiedSecond = tiedFirst;
            for (int at = 0; at < START; at += PLANE) {
                LongVector plane = a.add(b);
                a = b.lanewise(XOR, b.lanewise(LSHR, 11));
                b = c.add(c.lanewise(LSHL, 3));
                c = c.lanewise(LSHL, 24).or(c.lanewise(LSHR, 40)).add(plane);
                LongVector agreesFirst = plane.lanewise(XOR, load(masks, at));
                LongVector agreesSecond = plane.lanewise(XOR, load(masks, at + MASK));
                tiedFirst = tiedFirst.and(agreesFirst);
                tiedSecond = tiedSecond.and(agreesSecond);
                belowFirst = belowFirst.and(agreesFirst).lanewise(XOR, load(masks, at + 2 * MASK));
                belowSecond = belowSecond.and(agreesSecond).lanewise(XOR, load(masks, at + 3 * MASK));
            }
            LongVector sign = a.add(b).lanewise(XOR, side);
            sign.and(belowFirst).intoArray(memory, out + i);
            sign.or(belowFirst.lanewise(XOR, -1L)).intoArray(memory, out + SLOT + i);
            sign.and(belowSecond).intoArray(memory, out + 2 * SLOT + i);
            sign.or(belowSecond.lanewise(XOR, -1L)).intoArray(memory, out + 3 * SLOT + i);
            sign.intoArray(memory, out + SIGNS + i);
            tiedFirst.or(tiedSecond).intoArray(memory, out + TIES + i);
        }
    }

    @Override
    public void shift(long[] memory, int out, int low, int right, int high, int left, long mask, int count) {
        for (int i = 0; i < count; i += SPECIES.length()) {
            LongVector staying = load(memory, low + i).lanewise(LSHR, right).and(mask);
            LongVector entering = load(memory, high + i).lanewise(LSHL, left).and(~mask);
            staying.or(entering).intoArray(memory, out + i);
        }
    }

    @Override
    public void absorb(long[] memory, int out, int without, int neighbour, int with, int count) {
        for (int i = 0; i < count; i += SPECIES.length()) {
            load(memory, neighbour + i)
                    .and(load(memory, with + i))
                    .or(load(memory, without + i))
                    .intoArray(memory, out + i);
        }
    }

    @Override
    public void select(long[] memory, int out, int[] neighbours, int[] up, long invert, int count) {
        int first = neighbours[0];
        int second = neighbours[1];
        int third = neighbours[2];
        int fourth = neighbours[3];
        for (int i = 0; i < count; i += SPECIES.length()) {
            LongVector a = load(memory, first + i);
            LongVector b = load(memory, second + i);
            LongVector c = load(memory, third + i);
            LongVector d = load(memory, fourth + i);
            LongVector anyOfPair = a.or(b).or(c.or(d));
            LongVector oneOfEach = a.or(b).and(c.or(d));
            LongVector wholePair = a.and(b).or(c.and(d));
            load(memory, up[0] + i)
                    .or(anyOfPair.and(load(memory, up[1] + i)))
                    .or(oneOfEach.or(wholePair).and(load(memory, up[2] + i)))
                    .or(oneOfEach.and(wholePair).and(load(memory, up[3] + i)))
                    .or(a.and(b).and(c.and(d)).and(load(memory, up[4] + i)))
                    .lanewise(XOR, invert)
                    .intoArray(memory, out + i);
        }
    }

    private static LongVector load(long[] memory, int offset) {
        return LongVector.fromArray(SPECIES, memory, offset);
    }
}
