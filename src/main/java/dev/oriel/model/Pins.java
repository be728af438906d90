package dev.oriel.model;

import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import java.util.Arrays;
import java.util.Collections;
import java.util.NavigableMap;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Sites whose spins are given. Pins condition the law, so they change the sites near them too. Spins are given by
 * {@linkplain Spins value}. Pins are immutable values.
 */
public final class Pins {
    /** The most pins that a world may have. */
    public static final int MAX = 1 << 20;

    private static final Pins NONE = builder().build();

    private final NavigableMap<long[], Integer> spins;

    private Pins(NavigableMap<long[], Integer> spins) {
        this.spins = Collections.unmodifiableNavigableMap(new TreeMap<>(spins));
    }

    /** Returns the pins that pin nothing. */
    public static Pins none() {
        return NONE;
    }

    /** Returns a builder without pins. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns the number of pins. */
    public int count() {
        return spins.size();
    }

    /** Returns the spin to which a site is pinned, if it is. */
    public OptionalInt at(long... site) {
        Integer spin = spins.get(site);
        return spin == null ? OptionalInt.empty() : OptionalInt.of(spin);
    }

    /** Hands over each pinned site and its spin, ordered by x, then y and so on. */
    public void forEach(ObjIntConsumer<long[]> action) {
        spins.forEach((site, spin) -> action.accept(site.clone(), spin));
    }

    /** Hands over each pinned site within a box, and its spin, without visiting the runs of pins outside it. */
    public void forEachIn(Box box, ObjIntConsumer<long[]> action) {
        long[] site = spins.ceilingKey(box.corner());
        while (site != null && site[0] <= box.max(0)) {
            int axis = 0;
            while (axis < site.length && site[axis] >= box.min(axis) && site[axis] <= box.max(axis)) {
                axis++;
            }
            if (axis == site.length) {
                action.accept(site.clone(), at(site).orElseThrow());
                site = spins.higherKey(site);
            } else {
                long[] resume = box.corner();
                System.arraycopy(site, 0, resume, 0, axis);
                if (site[axis] > box.max(axis)) {
                    resume[axis - 1]++;
                }
                site = spins.ceilingKey(resume);
            }
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pins pins && spins.equals(pins.spins);
    }

    @Override
    public int hashCode() {
        return spins.entrySet().stream()
                .mapToInt(pin -> 31 * Arrays.hashCode(pin.getKey()) + pin.getValue())
                .sum();
    }

    @Override
    public String toString() {
        return count() + (count() == 1 ? " pin" : " pins");
    }

    /** Collects pins. */
    public static final class Builder {
        private final NavigableMap<long[], Integer> spins = new TreeMap<>(Arrays::compare);

        private Builder() {}

        /** Pins the site (x, y). */
        public Builder pin(long x, long y, int spin) {
            return pin(new long[] {x, y}, spin);
        }

        /** Pins a site. The same pin twice is one pin, but two spins for one site throw {@link InvalidInputException}. */
        public Builder pin(long[] site, int spin) {
            Arrays.stream(site).forEach(Box::checkCoordinate);
            if (spins.size() == MAX && !spins.containsKey(site)) {
                throw new InvalidInputException("there may be at most " + MAX + " pins; a field map can hold more");
            }
            Integer earlier = spins.putIfAbsent(site.clone(), spin);
            if (earlier != null && earlier != spin) {
                throw new InvalidInputException("contradictory pins: the site " + Box.format(site) + " is pinned to "
                        + earlier + " and to " + spin);
            }
            return this;
        }

        /** Returns the pins. */
        public Pins build() {
            return new Pins(spins);
        }
    }
}
