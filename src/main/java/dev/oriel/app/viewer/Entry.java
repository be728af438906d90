package dev.oriel.app.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.oriel.WorldSpec;
import dev.oriel.io.ModelFile;
import dev.oriel.model.Family;
import dev.oriel.model.Model;
import dev.oriel.model.NamedModel;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Lattice;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A model on the menu.
 *
 * @param name what a query calls it
 * @param title what the menu calls it
 * @param group the heading that it is under
 * @param lattices the lattices that it is offered on, the first by default
 * @param start its starting values on each of those
 * @param zoom the zoom that shows it best
 * @param edition a digest of what it stands for, if that comes from a file or a command line and so may differ when the
 *     server is next started
 * @param given its spec, if it is the world from the command line
 */
record Entry(
        String name,
        String title,
        String group,
        List<Lattice> lattices,
        Function<Lattice, Model> start,
        int zoom,
        Optional<String> edition,
        Optional<WorldSpec> given) {
    /** The name of the world from the command line. */
    static final String GIVEN = "given";

    private static final List<Lattice> LATTICES =
            List.of(Lattice.Z2, Lattice.TRIANGULAR, Lattice.HONEYCOMB, Lattice.KING, Lattice.Z3);

    static Entry of(Family family) {
        String name = family.toString();
        return new Entry(
                name,
                name,
                "Models",
                LATTICES,
                lattice -> Starts.model(family, lattice),
                Starts.zoom(Starts.model(family, Lattice.Z2)),
                Optional.empty(),
                Optional.empty());
    }

    /** Returns one of the files in {@code examples}, which the build puts in the jar. */
    static Entry example(String name, int zoom) throws IOException {
        String file = "/dev/oriel/examples/" + name + ".yaml";
        try (InputStream in = Objects.requireNonNull(Entry.class.getResourceAsStream(file), file)) {
            String text = new String(in.readAllBytes(), UTF_8);
            Model model = ModelFile.parse(text);
            return new Entry(
                    name,
                    name,
                    "Examples",
                    List.of(Lattice.Z2),
                    lattice -> model,
                    zoom,
                    digest(text),
                    Optional.empty());
        }
    }

    /** Returns the world from the command line, which keeps its pins and field map on any lattice that they fit. */
    static Entry of(WorldSpec spec) {
        if (spec.lattice().dimension() < 2) {
            throw new InvalidInputException("the map needs a lattice with an x and a y");
        }
        return new Entry(
                GIVEN,
                "your " + (spec.model() instanceof NamedModel named ? named.name() : "model"),
                "From the command line",
                Stream.concat(Stream.of(spec.lattice()), LATTICES.stream().filter(lattice -> fits(spec, lattice)))
                        .distinct()
                        .toList(),
                lattice -> spec.model(),
                Starts.zoom(spec.model()),
                digest(spec.toText().replaceFirst("(?m)^seed\\b.*$", "")),
                Optional.of(spec));
    }

    private static boolean fits(WorldSpec spec, Lattice lattice) {
        boolean conditioned = spec.pins().count() > 0 || spec.fieldMap().isPresent();
        try {
            boolean sameSpins = spec.model()
                    .on(lattice)
                    .spins()
                    .equals(spec.model().on(spec.lattice()).spins());
            return !conditioned
                    || (sameSpins && lattice.dimension() == spec.lattice().dimension());
        } catch (InvalidInputException e) {
            return false;
        }
    }

    private static Optional<String> digest(String text) {
        return Optional.of(
                UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString().substring(0, 8));
    }
}
