package dev.oriel.internal.bounds;

import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A site summed out: one factor on its neighbours, the <em>tips</em>. Its value is the sum, over the site's spins, of
 * the site's weight times its couplings to the tips. Hard constraints turn soft: for colourings, the value is the number
 * of colours that no tip has.
 */
public final class Star {
    /** The most combinations of tips that a bound enumerates. */
    public static final int MAX_COMBINATIONS = 4096;

    /** With so few colours, enumeration is cheap, and its tighter bounds save a third of the sweeps. */
    private static final int FEW_COLOURS = 6;

    private final Weights weights;
    private final Coupling[] couplings;
    private final int q;
    private final int hash;
    private final boolean anyRange;
    private final boolean plainIsSafe;
    private final boolean colouring;
    private final boolean symmetric;

    /**
     * Makes the star of a site with these weights and couplings, each seen from the site.
     *
     * @param anyRange whether its bounds stay tight where the weights differ by more than plain numbers can hold. The spins
     *     of {@code lazy}, and the early choices of {@code auto}, rest on the bounds that do not.
     */
    public Star(Weights weights, Coupling[] couplings, boolean anyRange) {
        this.anyRange = anyRange;
        this.weights = weights;
        this.couplings = couplings;
        q = weights.count();
        hash = 31 * weights.hashCode() + Arrays.hashCode(couplings);
        double range = 0;
        boolean allColouring = true;
        boolean allAlike = true;
        for (Coupling coupling : couplings) {
            range += coupling.range();
            allColouring &= coupling.isColouring();
            allAlike &= coupling.equals(couplings[0]);
        }
        colouring = allColouring;
        plainIsSafe = range + weights.range() < Weights.SAFE_RANGE || (anyRange && countsAHeavySpin(range));
        symmetric = allAlike;
    }

    /** A weight that underflows does no harm if a far heavier one is sure to be counted. */
    private boolean countsAHeavySpin(double rangeOfCouplings) {
        return colouring
                ? Arrays.stream(weights.entries(true))
                                .filter(log -> log > -Weights.SAFE_RANGE / 2)
                                .count()
                        > couplings.length
                : rangeOfCouplings < Weights.SAFE_RANGE / 4
                        && Arrays.stream(couplings).noneMatch(Coupling::hasZeros);
    }

    /** Returns the logarithm of the value when the tips hold these spins. */
    public double logValue(int[] tips) {
        double[] terms = new double[q];
        for (int t = 0; t < q; t++) {
            terms[t] = weights.log(t);
            for (int tip = 0; tip < couplings.length; tip++) {
                terms[t] += couplings[tip].log(t, tips[tip]);
            }
        }
        return Arrays.stream(terms).reduce(Weights.FORBIDDEN, Weights::logSum);
    }

    /**
     * Bounds how one tip's spin sways the value, whatever the other tips hold within their sets. Entry {@code c * q + j}
     * is at least the logarithm of the value with spin c over the value with spin j, wherever the former is positive;
     * it is minus infinity only if that is nowhere.
     *
     * @param log the logarithm to use, whose error the result shares
     */
    public double[] logRatios(int tip, long[] sets, DoubleUnaryOperator log) {
        double combinations = 1;
        for (int other = 0; other < couplings.length; other++) {
            combinations *= other == tip ? 1 : Long.bitCount(couplings[other].distinguishable(sets[other]));
        }
        double[] ratios = new double[q * q];
        if (plainIsSafe && colouring && q > FEW_COLOURS) {
            colouringRatios(tip, sets, ratios);
        } else if ((plainIsSafe || anyRange) && combinations <= MAX_COMBINATIONS) {
            double[] product = weights.entries(!plainIsSafe);
            Arrays.fill(ratios, plainIsSafe ? 0 : Weights.FORBIDDEN);
            IntArrayList open = new IntArrayList();
            for (int other = 0; other < couplings.length; other++) {
                if (other != tip && SpinSets.isDecided(couplings[other].distinguishable(sets[other]))) {
                    product = times(product, other, SpinSets.first(sets[other]));
                } else if (other != tip) {
                    open.add(other);
                }
            }
            enumerate(tip, sets, open, 0, product, ratios);
        } else {
            // The value mixes the site's spins, so no ratio exceeds the greatest for a single one.
            Arrays.setAll(ratios, i -> Edges.logRatio(couplings[tip].reverse(), weights.allowed(), i / q, i % q));
            return ratios;
        }
        for (int i = 0; plainIsSafe && i < ratios.length; i++) {
            ratios[i] = ratios[i] == 0
                    ? Weights.FORBIDDEN
                    : ratios[i] == 1 ? 0 : Double.isInfinite(ratios[i]) ? ratios[i] : log.applyAsDouble(ratios[i]);
        }
        return ratios;
    }

    /** Tries every spin of the open tips from {@code next} on; the product has all the other tips multiplied in. */
    private void enumerate(int tip, long[] sets, IntArrayList open, int next, double[] product, double[] ratios) {
        if (next == open.size()) {
            if (plainIsSafe) {
                raise(tip, product, ratios);
            } else {
                raiseLogarithms(tip, product, ratios);
            }
            return;
        }
        int other = open.getInt(next);
        for (long left = couplings[other].distinguishable(sets[other]); left != 0; left = SpinSets.rest(left)) {
            enumerate(tip, sets, open, next + 1, times(product, other, SpinSets.first(left)), ratios);
        }
    }

    private double[] times(double[] product, int tip, int spin) {
        double[] longer = new double[q];
        for (int t = 0; t < q; t++) {
            longer[t] =
                    plainIsSafe ? product[t] * couplings[tip].plain(t, spin) : product[t] + couplings[tip].log(t, spin);
        }
        return longer;
    }

    private void raise(int tip, double[] product, double[] ratios) {
        double[] values = new double[q];
        for (int c = 0; c < q; c++) {
            for (int t = 0; t < q; t++) {
                values[c] += product[t] * couplings[tip].plain(t, c);
            }
        }
        for (int c = 0; c < q; c++) {
            for (int j = 0; values[c] > 0 && j < q; j++) {
                if (values[c] > ratios[c * q + j] * values[j]) {
                    ratios[c * q + j] = values[c] / values[j];
                }
            }
        }
    }

    private void raiseLogarithms(int tip, double[] product, double[] ratios) {
        double[] values = new double[q];
        Arrays.setAll(values, c -> Arrays.stream(times(product, tip, c)).reduce(Weights.FORBIDDEN, Weights::logSum));
        for (int i = 0; i < ratios.length; i++) {
            ratios[i] =
                    values[i / q] > Weights.FORBIDDEN ? Math.max(ratios[i], values[i / q] - values[i % q]) : ratios[i];
        }
    }

    /** For colourings the value is the weight of the colours left over, which needs no enumeration. */
    private void colouringRatios(int tip, long[] sets, double[] ratios) {
        long taken = 0;
        long mayBeTaken = 0;
        for (int other = 0; other < couplings.length; other++) {
            taken |= other != tip && SpinSets.isDecided(sets[other]) ? sets[other] : 0;
            mayBeTaken |= other != tip ? sets[other] : 0;
        }
        long left = weights.allowed() & ~taken;
        double[] most = new double[q];
        Arrays.setAll(most, c -> total(left & ~(1L << c)));
        for (int j = 0; j < q; j++) {
            long rest = left & ~(1L << j);
            int takers = 0;
            for (int other = 0; other < couplings.length; other++) {
                takers += other != tip && (sets[other] & rest) != 0 ? 1 : 0;
            }
            double own = SpinSets.has(left, j) ? weights.plain(j) : 0;
            double least = total(withoutHeaviest(rest, mayBeTaken, takers));
            for (int c = 0; c < q; c++) {
                double gain = own - (SpinSets.has(mayBeTaken, c) ? 0 : weights.plain(c));
                double ratio = c == j || gain == 0 ? 1 : gain > 0 ? 1 + gain / least : most[c] / most[j];
                ratios[c * q + j] = most[c] == 0 ? 0 : ratio;
            }
        }
    }

    private long withoutHeaviest(long colours, long removable, int count) {
        for (int removed = 0; removed < count && (colours & removable) != 0; removed++) {
            int heaviest = SpinSets.first(colours & removable);
            for (long left = colours & removable; left != 0; left = SpinSets.rest(left)) {
                heaviest = weights.log(SpinSets.first(left)) > weights.log(heaviest) ? SpinSets.first(left) : heaviest;
            }
            colours &= ~(1L << heaviest);
        }
        return colours;
    }

    private double total(long colours) {
        double total = 0;
        for (long left = colours; left != 0; left = SpinSets.rest(left)) {
            total += weights.plain(SpinSets.first(left));
        }
        return total;
    }

    /** Tells whether {@link #logRatios} tries every filling of the other tips, in plain numbers, whatever their sets. */
    public boolean triesEveryFilling() {
        double fillings = 1;
        for (int tip = 1; tip < couplings.length; tip++) {
            fillings *= q;
        }
        return plainIsSafe && !(colouring && q > FEW_COLOURS) && fillings <= MAX_COMBINATIONS;
    }

    public boolean takesAnyRange() {
        return anyRange;
    }

    /** Tells whether exchanging tips leaves the value as it is. */
    public boolean isSymmetric() {
        return symmetric;
    }

    /** Tells whether every edge only forbids equal spins. */
    public boolean isColouring() {
        return colouring;
    }

    /** Tells whether this is a colouring star with no field, and a colour to spare however its tips are coloured. */
    public boolean isPlainColouring() {
        return colouring && weights.isUniform() && q > couplings.length;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Star star
                        && weights.equals(star.weights)
                        && Arrays.equals(couplings, star.couplings));
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
