package dev.oriel.internal.system;

import dev.oriel.model.FieldMap;
import dev.oriel.model.Pins;
import dev.oriel.model.SpinSystem;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Pins and a field map on the sites of a lattice. */
final class SiteConditions implements Conditions {
    private final Spins spins;
    private final Pins pins;
    private final @Nullable FieldMap map;

    SiteConditions(SpinSystem system, Pins pins, @Nullable FieldMap map) {
        this.spins = system.spins();
        this.pins = pins;
        this.map = map;
        pins.forEach((site, spin) -> {
            system.lattice().checkDimension(site.length, "the pin at " + Box.format(site));
            spins.indexOf(spin);
        });
        if (map != null) {
            system.lattice().checkDimension(map.box().dimension(), "the field map");
            if (map.channels() != spins.count() && !(map.channels() == 1 && spins.count() == 2)) {
                throw new InvalidInputException("the field map has " + map.channels()
                        + " entries for each site, but the model has " + spins.count() + " spins");
            }
        }
    }

    @Override
    public Weights at(long[] site, Weights usual) {
        Weights weights = usual;
        FieldMap added = map;
        if (added != null && added.box().contains(site)) {
            int number = (int) added.box().indexOf(site);
            Weights changed = usual.plus(s -> added.logWeight(number, s, spins));
            weights = changed.equals(usual) ? usual : changed;
        }
        OptionalInt pin = pins.at(site);
        return pin.isPresent() ? weights.pinnedTo(spins.indexOf(pin.getAsInt())) : weights;
    }

    @Override
    public void forEachIn(Box box, Consumer<long[]> action) {
        pins.forEachIn(box, (site, spin) -> action.accept(site));
        if (map != null) {
            map.box().intersect(box).ifPresent(overlap -> overlap.forEach(action));
        }
    }

    @Override
    public Optional<Box> mapped() {
        return Optional.ofNullable(map).map(FieldMap::box);
    }
}
