package dev.oriel.app.viewer;

import static dev.oriel.internal.util.Json.object;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.oriel.internal.spec.ModelText;
import dev.oriel.io.Tileset;
import dev.oriel.model.Family;
import dev.oriel.model.Model;
import dev.oriel.model.NamedModel;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Lattice;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A model on the menu. Its name and edition identify it.
 *
 * @param name what a query calls it
 * @param title what the menu calls it
 * @param group the heading that it is under
 * @param lattices the lattices that it is offered on, the first by default
 * @param start its starting values on each of those
 * @param art its tiles, if it has any
 * @param edition a digest of what it stands for, if that comes from a file or a command line and so may change. The
 *     editions of one file agree up to a hyphen.
 * @param given its inputs, if it is the world from the command line
 */
record Entry(
        String name,
        String title,
        String group,
        List<Lattice> lattices,
        Function<Lattice, Model> start,
        Optional<Tileset> art,
        Optional<String> edition,
        Optional<Inputs> given) {
    /** The name of the world from the command line. */
    static final String GIVEN = "given";

    private static final String EXAMPLES = "Examples";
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
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
    }

    static Entry example(String name, Model model, Optional<Tileset> art) {
        return new Entry(
                name,
                name,
                EXAMPLES,
                List.of(Lattice.Z2),
                lattice -> model,
                art,
                Optional.of(digest(ModelText.format(model))),
                Optional.empty());
    }

    /** Returns the world from the command line, which keeps its pins and field map on any lattice that they fit. */
    static Entry of(Given given, Inputs inputs) {
        if (inputs.lattice().dimension() < 2) {
            throw new InvalidInputException("the map needs a lattice with an x and a y");
        }
        Model model = inputs.model();
        inputs.art().ifPresent(art -> art.check(model.on(inputs.lattice())));
        return new Entry(
                GIVEN,
                given.file().orElse("your " + (model instanceof NamedModel named ? named.name() : "model")),
                "From the command line",
                Stream.concat(Stream.of(inputs.lattice()), LATTICES.stream().filter(lattice -> fits(inputs, lattice)))
                        .distinct()
                        .toList(),
                lattice -> model,
                inputs.art(),
                Optional.of(given.file().map(file -> digest(file) + "-").orElse("") + digest(inputs.fingerprint())),
                Optional.of(inputs));
    }

    private static boolean fits(Inputs inputs, Lattice lattice) {
        boolean conditioned = inputs.pins().count() > 0 || inputs.fieldMap().isPresent();
        try {
            boolean sameSpins = inputs.model()
                    .on(lattice)
                    .spins()
                    .equals(inputs.model().on(inputs.lattice()).spins());
            return !conditioned
                    || (sameSpins && lattice.dimension() == inputs.lattice().dimension());
        } catch (InvalidInputException e) {
            return false;
        }
    }

    private static String digest(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString().substring(0, 8);
    }

    /** Returns what the menu lists for this. */
    Map<String, Object> listing() {
        return object("name", name, "title", title, "group", group, "lattices", lattices);
    }

    /** Returns the same for an example, which need not be read for that. */
    static Map<String, Object> listing(String example) {
        return object("name", example, "title", example, "group", EXAMPLES, "lattices", List.of(Lattice.Z2));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Entry that && name.equals(that.name) && edition.equals(that.edition);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, edition);
    }
}
