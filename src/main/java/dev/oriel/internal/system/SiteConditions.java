package dev.oriel.internal.system;

import dev.oriel.model.Pins;
import dev.oriel.model.Spins;
import dev.oriel.space.Box;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * Pins and fields on the sites of a lattice.
 *
 * @param fields in the order in which they are added up
 */
record SiteConditions(Spins spins, Pins pins, List<Field> fields) implements Conditions {
    @Override
    public Weights at(long[] site, Weights usual) {
        Weights weights = usual;
        if (!fields.isEmpty()) {
            double[] added = Field.sum(fields, Box.around(site, 0), spins.count());
            Weights changed = usual.plus(s -> added[s]);
            weights = changed.equals(usual) && changed.scale() == usual.scale() ? usual : changed;
        }
        return pinned(site, weights);
    }

    /** Returns a site's weights under its pin, if it has one. */
    Weights pinned(long[] site, Weights weights) {
        OptionalInt pin = pins.at(site);
        return pin.isPresent() ? weights.pinnedTo(spins.indexOf(pin.getAsInt())) : weights;
    }

    @Override
    public void forEachIn(Box box, Consumer<long[]> action) {
        if (isEndless()) {
            box.forEach(action);
        } else {
            pins.forEachIn(box, (site, spin) -> action.accept(site));
            mapped().flatMap(box::intersect).ifPresent(overlap -> overlap.forEach(action));
        }
    }

    @Override
    public boolean hasFieldIn(Box box) {
        return isEndless() || mapped().flatMap(mapped -> mapped.intersect(box)).isPresent();
    }

    @Override
    public SiteConditions onSites() {
        return this;
    }

    boolean isEndless() {
        for (Field field : fields) {
            if (field.extent().isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** Returns a box around the fields that are not endless, if there are any. */
    Optional<Box> mapped() {
        return fields.stream().flatMap(field -> field.extent().stream()).reduce(Box::hull);
    }
}
