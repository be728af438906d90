package dev.oriel.internal.system;

import dev.oriel.model.NamedModel;
import dev.oriel.model.SpinSystem;
import dev.oriel.run.InvalidInputException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The interaction matrix of an edge, seen from one end: rows are the near spin, columns the far one. Immutable. */
public final class Coupling {
    private final int q;
    private final Weights entries;
    private final Coupling reverse;
    private final long[] compatible;
    private final long[] alike;
    private final boolean treatsSpinsAlike;

    /** The logarithm of a matrix entry. */
    public interface LogEntry {
        double at(int near, int far);
    }

    private Coupling(int q, LogEntry entry, @Nullable Coupling knownReverse) {
        this.q = q;
        entries = Weights.of(q * q, i -> entry.at(i / q, i % q));
        compatible = new long[q];
        long[] classes = new long[q];
        boolean symmetric = true;
        boolean twoValued = true;
        for (int far = 0; far < q; far++) {
            for (int near = 0; near < q; near++) {
                compatible[far] |= log(near, far) > Weights.FORBIDDEN ? 1L << near : 0;
                symmetric &= log(near, far) == entries.log(far * q + near);
                twoValued &= log(near, far) == (near == far ? log(0, 0) : log(0, 1));
            }
            int earliest = 0;
            while (!sameColumn(earliest, far)) {
                earliest++;
            }
            classes[earliest] |= 1L << far;
        }
        alike = Arrays.stream(classes).filter(spins -> spins != 0).toArray();
        treatsSpinsAlike = twoValued;
        if (knownReverse != null) {
            reverse = knownReverse;
        } else {
            reverse = symmetric ? this : new Coupling(q, (row, column) -> entry.at(column, row), this);
        }
    }

    /** Returns the coupling of {@code q} spins with these entries. */
    public static Coupling of(int q, LogEntry entry) {
        return new Coupling(q, entry, null);
    }

    /** Returns a model's coupling along a direction, with its logarithms times a weight. At 0 it is as good as absent. */
    public static Coupling weighted(SpinSystem system, int direction, double weight) {
        return of(system.spins().count(), (s, t) -> weight == 0 ? 0 : weight * system.logInteraction(direction, s, t));
    }

    /** Throws {@link InvalidInputException} unless a user may multiply these logarithms by a weight. */
    public void checkWeight(double weight) {
        if (!(Math.abs(weight) * Math.max(1, range()) <= 2 * NamedModel.MAX_LOG_WEIGHT)) {
            throw new InvalidInputException(
                    "an edge's weight times its coupling must lie from -1e6 to 1e6, so the weight cannot be " + weight);
        }
        if (weight < 0 && hasZeros()) {
            throw new InvalidInputException(
                    "the model forbids some pairs of spins, so an edge's weight cannot be negative");
        }
    }

    private boolean sameColumn(int first, int second) {
        for (int near = 0; near < q; near++) {
            if (log(near, first) != log(near, second)) {
                return false;
            }
        }
        return true;
    }

    public int spins() {
        return q;
    }

    public double log(int near, int far) {
        return entries.log(near * q + far);
    }

    public double plain(int near, int far) {
        return entries.plain(near * q + far);
    }

    /** Returns the entries row by row; see {@link Weights#entries}. */
    public double[] entries(boolean logarithms) {
        return entries.entries(logarithms);
    }

    /** See {@link Weights#scale}. */
    public double scale() {
        return entries.scale();
    }

    /** See {@link Weights#range}. */
    public double range() {
        return entries.range();
    }

    /** Returns the same edge, seen from its other end. */
    public Coupling reverse() {
        return reverse;
    }

    /** Returns the near spins that may lie beside a far one. */
    public long compatibleWith(int far) {
        return compatible[far];
    }

    /** Returns the near spins that may lie beside at least one spin of a set. */
    public long compatibleWithAny(long farSpins) {
        long near = 0;
        for (long left = farSpins; left != 0; left = SpinSets.rest(left)) {
            near |= compatible[SpinSets.first(left)];
        }
        return near;
    }

    /** Replaces each far spin of a set by the least one that the near end cannot tell from it. */
    public long distinguishable(long farSpins) {
        if (alike.length == q) {
            return farSpins;
        }
        long kept = 0;
        for (long spins : alike) {
            kept |= (farSpins & spins) == 0 ? 0 : Long.lowestOneBit(spins);
        }
        return kept;
    }

    /** Tells whether an entry depends only on whether the two spins are equal, as for Potts models and colourings. */
    public boolean treatsSpinsAlike() {
        return treatsSpinsAlike;
    }

    /** Tells whether any pair of spins is forbidden. */
    public boolean hasZeros() {
        return Arrays.stream(compatible).anyMatch(spins -> spins != SpinSets.all(q));
    }

    /** Tells whether this forbids equal spins and does nothing else. */
    public boolean isColouring() {
        return treatsSpinsAlike && q > 1 && compatible[0] == SpinSets.all(q) - 1;
    }

    /** For two spins, tells whether a far spin 1 favours a near spin 1 at least as much as a far spin 0 does. */
    public boolean isAttractive() {
        return log(0, 0) + log(1, 1) >= log(0, 1) + log(1, 0);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Coupling coupling && entries.equals(coupling.entries));
    }

    @Override
    public int hashCode() {
        return entries.hashCode();
    }
}
