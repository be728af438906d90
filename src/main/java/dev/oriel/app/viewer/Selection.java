package dev.oriel.app.viewer;

import dev.oriel.World;
import dev.oriel.model.Model;
import dev.oriel.space.Lattice;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;

/**
 * A world as the page chooses it. Making one builds nothing.
 *
 * @param dials see {@link Dials}
 * @param phase the value of the spin that an ordered world favours, if one was asked for; a world with an age has none
 */
record Selection(Entry entry, Lattice lattice, Map<String, Double> dials, OptionalInt phase, long seed) {
    Selection {
        phase = Dials.age(dials).isPresent() ? OptionalInt.empty() : phase;
    }

    Model start() {
        return entry.start().apply(lattice);
    }

    Model model() {
        return Dials.turned(start(), dials);
    }

    double dial(String name) {
        return Objects.requireNonNull(dials.get(name));
    }

    Selection with(String dial, double value) {
        Map<String, Double> changed = new LinkedHashMap<>(dials);
        changed.put(dial, value);
        return new Selection(entry, lattice, changed, phase, seed);
    }

    Selection withSeed(long other) {
        return new Selection(entry, lattice, dials, phase, other);
    }

    /** Returns a builder of {@link #model}, or of the same with its start and blocks settled. */
    World.Builder builder(Model model) {
        World.Builder builder = World.builder(model, lattice).seed(seed);
        entry.given().ifPresent(inputs -> {
            builder.pins(inputs.pins()).replica(inputs.replica());
            inputs.fieldMap().ifPresent(builder::fieldMap);
            // A method may not suit other values, but the side of a block is part of an aged world's law.
            boolean aged = start().aging().age().isPresent() && Dials.age(dials).isPresent();
            if (lattice == inputs.lattice() && (aged || dials.equals(Dials.of(start())))) {
                builder.method(inputs.method());
                inputs.radius().ifPresent(builder::radius);
            }
        });
        phase.ifPresent(builder::phase);
        return builder;
    }

    /** Returns the parameters of the query that {@link Menu#choice} reads as this. An age that is left out follows a file's. */
    Map<String, String> query() {
        Map<String, String> query = new LinkedHashMap<>();
        query.put("model", entry.name());
        entry.edition().ifPresent(edition -> query.put("edition", edition));
        dials.forEach((name, value) -> query.put(name, text(value)));
        for (String name : List.of(Dials.RANDOM_FIELD, Dials.AGE)) {
            query.remove(name, text(Dials.of(start()).getOrDefault(name, 0.0)));
        }
        query.put("lattice", lattice.toString());
        phase.ifPresent(value -> query.put("phase", Integer.toString(value)));
        query.put("seed", Long.toString(seed));
        return query;
    }

    static String text(double value) {
        if (value == Dials.EQUILIBRIUM) {
            return "none";
        }
        return Math.abs(value) < 1e15 && value == Math.rint(value)
                ? Long.toString((long) value)
                : BigDecimal.valueOf(value).stripTrailingZeros().toString();
    }
}
