package dev.oriel.app.viewer;

import static dev.oriel.internal.util.Json.object;

import dev.oriel.WorldSpec;
import dev.oriel.internal.util.Seeds;
import dev.oriel.model.Family;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Lattice;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** The worlds that a request can name, and the form that the page offers for them. No request can name a file. */
final class Menu {
    private final List<Entry> entries = new ArrayList<>();

    /** A request means another model than the one that has its name on this server. */
    static final class OtherEditionException extends RuntimeException {
        private static final long serialVersionUID = 1;

        OtherEditionException() {
            super("the server's model is not the one that this view was made with, so the map shows the server's");
        }
    }

    /** The given world, if there is one, comes first. */
    Menu(Optional<WorldSpec> given) throws IOException {
        given.map(Entry::of).ifPresent(entries::add);
        entries.add(Entry.example("islands", 1));
        entries.add(Entry.example("biomes", 2));
        for (Family family : Family.values()) {
            entries.add(Entry.of(family));
        }
    }

    /** Takes all that is left of a query as a world. What it leaves out has its starting value. */
    Choice choice(Query query) {
        Entry entry = query.optional("model").map(this::entry).orElse(entries.get(0));
        Optional<String> edition = query.optional("edition");
        if (edition.isPresent() && !edition.equals(entry.edition())) {
            throw new OtherEditionException();
        }
        Lattice lattice = query.optional("lattice")
                .map(name -> lattice(entry, name))
                .orElse(entry.lattices().get(0));
        Map<String, Double> dials = Dials.of(entry.start().apply(lattice));
        dials.replaceAll((name, start) -> query.number(name).orElse(start) + 0.0); // Adding zero turns -0 into 0.
        long seed = query.optional("seed")
                .map(text -> Seeds.parse("seed", text))
                .or(() -> entry.given().map(WorldSpec::seed))
                .orElse(1L);
        Spins spins =
                Dials.turned(entry.start().apply(lattice), dials).on(lattice).spins();
        OptionalInt phase = query.optional("phase")
                .map(text -> OptionalInt.of(spins.parse(text)))
                .or(() -> entry.given()
                        .map(WorldSpec::phase)
                        .filter(own -> own.stream().allMatch(spins.values()::contains)))
                .orElse(OptionalInt.empty());
        query.checkAllTaken();
        return new Choice(entry, lattice, dials, phase, seed);
    }

    private Entry entry(String name) {
        String wanted = name.toLowerCase(Locale.ROOT).replace("coloring", "colouring");
        return entries.stream()
                .filter(entry -> entry.name().equals(wanted))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(
                        wanted.equals(Entry.GIVEN)
                                ? "this server was started without a model of its own"
                                : "unknown model '" + name + "'; the map has "
                                        + entries.stream().map(Entry::name).collect(Collectors.joining(", "))));
    }

    private static Lattice lattice(Entry entry, String name) {
        return entry.lattices().stream()
                .filter(lattice -> name.equalsIgnoreCase(lattice.toString()) || name.equalsIgnoreCase(lattice.name()))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException("the map has no lattice '" + name + "' for "
                        + entry.title() + "; it has "
                        + entry.lattices().stream().map(Lattice::toString).collect(Collectors.joining(", "))));
    }

    /** Returns the form, set to a choice. */
    Map<String, Object> at(Choice choice) {
        return object(
                "models",
                entries.stream()
                        .map(entry -> object(
                                "name", entry.name(),
                                "title", entry.title(),
                                "group", entry.group(),
                                "lattices", entry.lattices()))
                        .toList(),
                "world",
                choice.query(),
                "zoom",
                choice.entry().zoom(),
                "dials",
                choice.dials().keySet().stream()
                        .map(name -> Slider.of(choice, name))
                        .toList());
    }
}
