package dev.oriel.internal.cftp;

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

    /** Each round waits on the one before, so two vectors go through at once; but AVX2 has too few registers for that. */
    private static final int AT_ONCE = SPECIES.length() == 4 ? 1 : 2;

    /** The last vector may go through twice. With one at once, the JIT drops all work on the second. */
    @Override
    public void compare(
            long[] memory, int keys, int keyStride, long[] time, int digits, long side, int out, int count) {
        for (int i = 0; i < count; i += AT_ONCE * SPECIES.length()) {
            int j = AT_ONCE == 1 ? i : Math.min(i + SPECIES.length(), (count - 1) & -SPECIES.length());
            LongVector a = load(memory, keys + i).lanewise(XOR, time[0]);
            LongVector b = load(memory, keys + keyStride + i).lanewise(XOR, time[1]);
            LongVector c = load(memory, keys + 2 * keyStride + i).lanewise(XOR, time[2]);
            LongVector d = load(memory, keys + j).lanewise(XOR, time[0]);
            LongVector e = load(memory, keys + keyStride + j).lanewise(XOR, time[1]);
            LongVector f = load(memory, keys + 2 * keyStride + j).lanewise(XOR, time[2]);
            LongVector atLeastFirst = LongVector.broadcast(SPECIES, -1L);
            LongVector atLeastSecond = atLeastFirst;
            LongVector nextAtLeastFirst = atLeastFirst;
            LongVector nextAtLeastSecond = atLeastFirst;
            LongVector aboveFirst = LongVector.zero(SPECIES);
            LongVector aboveSecond = aboveFirst;
            LongVector nextAboveFirst = aboveFirst;
            LongVector nextAboveSecond = aboveFirst;
            for (int done = 0; done < 2 * Planes.LEADING_BITS; done += 2) {
                int left = digits >>> done;
                LongVector plane = a.add(b);
                a = b.lanewise(XOR, b.lanewise(LSHR, 11));
                b = c.add(c.lanewise(LSHL, 3));
                c = c.lanewise(LSHL, 24).or(c.lanewise(LSHR, 40)).add(plane);
                LongVector next = d.add(e);
                d = e.lanewise(XOR, e.lanewise(LSHR, 11));
                e = f.add(f.lanewise(LSHL, 3));
                f = f.lanewise(LSHL, 24).or(f.lanewise(LSHR, 40)).add(next);
                if ((left & 1) != 0) {
                    atLeastFirst = atLeastFirst.and(plane);
                    aboveFirst = aboveFirst.and(plane);
                    nextAtLeastFirst = nextAtLeastFirst.and(next);
                    nextAboveFirst = nextAboveFirst.and(next);
                } else {
                    atLeastFirst = atLeastFirst.or(plane);
                    aboveFirst = aboveFirst.or(plane);
                    nextAtLeastFirst = nextAtLeastFirst.or(next);
                    nextAboveFirst = nextAboveFirst.or(next);
                }
                if ((left & 2) != 0) {
                    atLeastSecond = atLeastSecond.and(plane);
                    aboveSecond = aboveSecond.and(plane);
                    nextAtLeastSecond = nextAtLeastSecond.and(next);
                    nextAboveSecond = nextAboveSecond.and(next);
                } else {
                    atLeastSecond = atLeastSecond.or(plane);
                    aboveSecond = aboveSecond.or(plane);
                    nextAtLeastSecond = nextAtLeastSecond.or(next);
                    nextAboveSecond = nextAboveSecond.or(next);
                }
            }
            LongVector sign = a.add(b).lanewise(XOR, side);
            sign.and(atLeastFirst).lanewise(XOR, sign).intoArray(memory, out + i);
            sign.or(atLeastFirst).intoArray(memory, out + SLOT + i);
            sign.and(atLeastSecond).lanewise(XOR, sign).intoArray(memory, out + 2 * SLOT + i);
            sign.or(atLeastSecond).intoArray(memory, out + 3 * SLOT + i);
            sign.intoArray(memory, out + SIGNS + i);
            atLeastFirst
                    .lanewise(XOR, aboveFirst)
                    .or(atLeastSecond.lanewise(XOR, aboveSecond))
                    .intoArray(memory, out + TIES + i);
            if (AT_ONCE == 1) {
                continue;
            }
            sign = d.add(e).lanewise(XOR, side);
            sign.and(nextAtLeastFirst).lanewise(XOR, sign).intoArray(memory, out + j);
            sign.or(nextAtLeastFirst).intoArray(memory, out + SLOT + j);
            sign.and(nextAtLeastSecond).lanewise(XOR, sign).intoArray(memory, out + 2 * SLOT + j);
            sign.or(nextAtLeastSecond).intoArray(memory, out + 3 * SLOT + j);
            sign.intoArray(memory, out + SIGNS + j);
            nextAtLeastFirst
                    .lanewise(XOR, nextAboveFirst)
                    .or(nextAtLeastSecond.lanewise(XOR, nextAboveSecond))
                    .intoArray(memory, out + TIES + j);
        }
    }

    @Override
    public void shift(long[] memory, int out, int source, Shift shift, int count) {
        for (int i = 0; i < count; i += SPECIES.length()) {
            LongVector staying = load(memory, source + shift.low() + i).lanewise(LSHR, shift.right());
            LongVector entering = load(memory, source + shift.high() + i).lanewise(LSHL, shift.left());
            staying.and(shift.mask()).or(entering.and(~shift.mask())).intoArray(memory, out + i);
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
    public void select(
            long[] memory, int out, int[] neighbours, Shift third, Shift fourth, int[] up, long invert, int count) {
        int first = neighbours[0];
        int second = neighbours[1];
        int thirdLow = neighbours[2] + third.low();
        int thirdHigh = neighbours[2] + third.high();
        int fourthLow = neighbours[3] + fourth.low();
        int fourthHigh = neighbours[3] + fourth.high();
        int none = up[0];
        int one = up[1];
        int two = up[2];
        int three = up[3];
        int all = up[4];
        for (int i = 0; i < count; i += SPECIES.length()) {
            LongVector a = load(memory, first + i);
            LongVector b = load(memory, second + i);
            LongVector c = load(memory, thirdLow + i)
                    .lanewise(LSHR, third.right())
                    .and(third.mask())
                    .or(load(memory, thirdHigh + i).lanewise(LSHL, third.left()).and(~third.mask()));
            LongVector d = load(memory, fourthLow + i)
                    .lanewise(LSHR, fourth.right())
                    .and(fourth.mask())
                    .or(load(memory, fourthHigh + i)
                            .lanewise(LSHL, fourth.left())
                            .and(~fourth.mask()));
            LongVector anyOfPair = a.or(b).or(c.or(d));
            LongVector oneOfEach = a.or(b).and(c.or(d));
            LongVector wholePair = a.and(b).or(c.and(d));
            load(memory, none + i)
                    .or(anyOfPair.and(load(memory, one + i)))
                    .or(oneOfEach.or(wholePair).and(load(memory, two + i)))
                    .or(oneOfEach.and(wholePair).and(load(memory, three + i)))
                    .or(a.and(b).and(c.and(d)).and(load(memory, all + i)))
                    .lanewise(XOR, invert)
                    .intoArray(memory, out + i);
        }
    }

    private static LongVector load(long[] memory, int offset) {
        return LongVector.fromArray(SPECIES, memory, offset);
    }
}
