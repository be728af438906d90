package dev.oriel.app.viewer;

import dev.oriel.Method;
import dev.oriel.WorldSpec;
import dev.oriel.internal.spec.ModelText;
import dev.oriel.io.Tileset;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Model;
import dev.oriel.model.Pins;
import dev.oriel.space.Lattice;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What the command line and its files say at one moment. Unlike a spec, this may be beyond reach.
 *
 * @param files the files that it was read from
 */
public record Inputs(
        Model model,
        Lattice lattice,
        Pins pins,
        Optional<FieldMap> fieldMap,
        OptionalInt phase,
        Method method,
        OptionalInt radius,
        long seed,
        long replica,
        Optional<Tileset> art,
        List<Path> files) {
    /** Returns the inputs that give a spec's world. */
    public static Inputs of(WorldSpec spec, Optional<Tileset> art, List<Path> files) {
        return new Inputs(
                spec.model(),
                spec.lattice(),
                spec.pins(),
                spec.fieldMap(),
                spec.phase(),
                spec.method(),
                OptionalInt.of(spec.radius()).stream()
                        .filter(radius -> radius > 0)
                        .findAny(),
                spec.seed(),
                spec.replica(),
                art,
                files);
    }

    /** Returns text that changes with all that decides the map's pictures, except the seed. */
    String fingerprint() {
        return ModelText.format(model)
                + List.of(lattice, pins.hashCode(), fieldMap.hashCode(), phase, method, radius, replica)
                + art.map(Tileset::fingerprint);
    }
}
