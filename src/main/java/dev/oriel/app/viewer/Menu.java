package dev.oriel.app.viewer;

import static dev.oriel.internal.util.Json.object;

import dev.oriel.internal.util.Seeds;
import dev.oriel.model.Family;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The worlds that a request can name, and the form that the page offers for them. No request can name a file. */
final class Menu {
    private final Optional<Given> given;
    private final Optional<Watcher> watcher;
    private final Examples examples = new Examples();

    /** A request means another model than the one that has its name on this server. */
    static final class OtherEditionException extends RuntimeException {
        private static final long serialVersionUID = 1;

        OtherEditionException() {
            super("the server's model is not the one that this view was made with");
        }
    }

    /** The given world, if there is one, comes first. */
    Menu(Optional<Given> given) throws IOException {
        this.given = given;
        watcher = given.isPresent() ? Optional.of(new Watcher(given.get())) : Optional.empty();
    }

    /** Looks for changes to the given world's files; see {@link Watcher#look}. */
    Map<String, Object> status() {
        return watcher.map(Watcher::look).orElse(Map.of());
    }

    /** Takes all that is left of a query as a world. What it leaves out has its starting value. */
    Selection choice(Query query) {
        return choice(query, edition -> edition);
    }

    /** Of an edition, only some part must be the server's. */
    private Selection choice(Query query, UnaryOperator<String> part) {
        Entry entry = entry(query.optional("model")
                .orElse(given.isPresent() ? Entry.GIVEN : examples.names().get(0)));
        Optional<String> edition = query.optional("edition").map(part);
        if (edition.isPresent() && !edition.equals(entry.edition().map(part))) {
            throw new OtherEditionException();
        }
        Lattice lattice = query.optional("lattice")
                .map(name -> lattice(entry, name))
                .orElse(entry.lattices().get(0));
        Map<String, Double> dials = Dials.of(entry.start().apply(lattice));
        dials.replaceAll((name, start) ->
                query.optional(name).map(text -> Dials.parse(name, text)).orElse(start));
        long seed = query.optional("seed")
                .map(text -> Seeds.parse("seed", text))
                .or(() -> entry.given().map(Inputs::seed))
                .orElse(1L);
        Spins spins =
                Dials.turned(entry.start().apply(lattice), dials).on(lattice).spins();
        OptionalInt phase = query.optional("phase")
                .map(text -> OptionalInt.of(spins.parse(text)))
                .or(() -> entry.given()
                        .map(Inputs::phase)
                        .filter(own -> own.stream().allMatch(spins.values()::contains)))
                .orElse(OptionalInt.empty());
        query.checkAllTaken();
        return new Selection(entry, lattice, dials, phase, seed);
    }

    private Entry entry(String name) {
        String wanted = name.toLowerCase(Locale.ROOT).replace("coloring", "colouring");
        if (wanted.equals(Entry.GIVEN)) {
            return watcher.map(Watcher::entry)
                    .orElseThrow(() -> new InvalidInputException("this server was started without a model of its own"));
        }
        return builtIn()
                .filter(entry -> entry.name().equals(wanted))
                .findFirst()
                .or(() -> examples.names().stream()
                        .filter(name::equalsIgnoreCase)
                        .findFirst()
                        .map(examples::entry))
                .orElseThrow(() -> new InvalidInputException("unknown model '" + name + "'; the map has "
                        + listings().stream()
                                .map(model -> model.get("name") + "")
                                .collect(Collectors.joining(", "))));
    }

    private static Stream<Entry> builtIn() {
        return Stream.of(Family.values()).map(Entry::of);
    }

    private List<Map<String, Object>> listings() {
        return Stream.of(
                        watcher.stream().map(own -> own.entry().listing()),
                        examples.names().stream().map(name -> Entry.listing(name)),
                        builtIn().map(entry -> entry.listing()))
                .flatMap(group -> group)
                .toList();
    }

    private static Lattice lattice(Entry entry, String name) {
        return entry.lattices().stream()
                .filter(lattice -> name.equalsIgnoreCase(lattice.toString()) || name.equalsIgnoreCase(lattice.name()))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException("the map has no lattice '" + name + "' for "
                        + entry.title() + "; it has "
                        + entry.lattices().stream().map(Lattice::toString).collect(Collectors.joining(", "))));
    }

    /** Returns the form, set to a query. The settings for an earlier edition of a file go on to its present one. */
    Map<String, Object> form(Query query) {
        Map<String, Object> status = status();
        Selection choice = choice(query, edition -> edition.split("-", -1)[0]);
        Optional<Given> own = given.filter(any -> choice.entry().given().isPresent());
        OptionalInt scale = own.map(Given::scale).orElse(OptionalInt.empty());
        Map<String, Object> form = object(
                "models", listings(),
                "world", choice.query(),
                "status", status,
                "zoom", scale.isPresent() ? Starts.zoom(scale.getAsInt()) : Starts.zoom(choice),
                "age", Slider.ofAge(choice),
                "dials",
                        choice.dials().keySet().stream()
                                .filter(name -> !name.equals(Dials.AGE))
                                .map(name -> Slider.of(choice, name))
                                .toList());
        own.flatMap(Given::box).ifPresent(box -> form.put("place", object("x", middle(box, 0), "y", middle(box, 1))));
        return form;
    }

    private static String middle(Box box, int axis) {
        return Long.toString(box.min(axis) + box.size(axis) / 2);
    }
}
