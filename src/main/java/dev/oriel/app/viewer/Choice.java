package dev.oriel.app.viewer;

import dev.oriel.World;
import dev.oriel.WorldSpec;
import dev.oriel.model.Model;
import dev.oriel.space.Lattice;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A world as the page chooses it. Making one builds nothing.
 *
 * @param dials see {@link Dials}
 * @param phase the value of the spin that an ordered world favours, if one was asked for
 */
record Choice(Entry entry, Lattice lattice, Map<String, Double> dials, OptionalInt phase, long seed) {
    Model start() {
        return entry.start().apply(lattice);
    }

    Model model() {
        return dials.equals(Dials.of(start())) ? start() : Dials.turned(start(), dials);
    }

    /** Returns the spec from the command line, if this differs from it in the seed and the phase at most. */
    Optional<WorldSpec> unadjusted() {
        return entry.given()
                .filter(spec -> spec.lattice() == lattice && spec.model().equals(model()));
    }

    /** An adjusted world keeps its conditions, but not its method, which may not suit its new values. */
    World.Builder builder() {
        World.Builder builder = unadjusted().map(World::builder).orElseGet(() -> World.builder(model(), lattice));
        entry.given().ifPresent(spec -> {
            builder.pins(spec.pins()).replica(spec.replica());
            spec.fieldMap().ifPresent(builder::fieldMap);
        });
        phase.ifPresent(builder::phase);
        return builder.seed(seed);
    }

    /** Returns the parameters of the query that {@link Menu#choice} reads as this. */
    Map<String, String> query() {
        Map<String, String> query = new LinkedHashMap<>();
        query.put("model", entry.name());
        entry.edition().ifPresent(edition -> query.put("edition", edition));
        dials.forEach((name, value) -> query.put(name, text(value)));
        query.remove(Dials.RANDOM_FIELD, text(Dials.of(start()).getOrDefault(Dials.RANDOM_FIELD, 0.0)));
        query.put("lattice", lattice.toString());
        phase.ifPresent(value -> query.put("phase", Integer.toString(value)));
        query.put("seed", Long.toString(seed));
        return query;
    }

    static String text(double value) {
        return Math.abs(value) < 1e15 && value == Math.rint(value)
                ? Long.toString((long) value)
                : BigDecimal.valueOf(value).stripTrailingZeros().toString();
    }
}
