package dev.oriel.internal.dynamics;

import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.internal.engine.Problem;
import dev.oriel.internal.engine.Traits;
import dev.oriel.internal.system.Dimers;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Network;
import dev.oriel.model.Motif;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** How a problem's dynamics begins: the start that was named or that {@link Defaults} picks, checked and laid out. */
final class Origin {
    private static final double NANOS_PER_ARC = 40;

    private final Problem problem;
    private final Traits traits;
    private final Optional<Enclosure> enclosure;
    private final Spins spins;
    private final Tiles tiles;

    /** By index. */
    private final Optional<Motif> named;

    Origin(Problem problem) {
        this.problem = problem;
        traits = problem.traits();
        enclosure = problem instanceof FiniteProblem finite ? finite.enclosure() : Optional.empty();
        spins = traits.system().spins();
        tiles = new Tiles(traits.system(), Domain.of(traits.mesh()));
        named = traits.model().aging().start().map(start -> start.map(spins::indexOf));
        int dimension = problem.isGraph() ? 0 : traits.lattice().dimension();
        named.filter(start ->
                        IntStream.range(dimension, start.box().dimension()).anyMatch(axis -> start.side(axis) > 1))
                .ifPresent(start -> {
                    throw new InvalidInputException(
                            "the start is a picture with more axes than there are here; name one spin");
                });
    }

    /** Returns the model's tiles on the whole lattice. */
    Tiles tiles() {
        return tiles;
    }

    private Defaults defaults() {
        return new Defaults(tiles, Domain.of(traits.mesh()));
    }

    private boolean hasZeros() {
        return traits.mesh().hasZeros()
                || (tiles.hasPatterns() && tiles.count() < StrictMath.pow(spins.count(), tiles.cells()));
    }

    /** Returns the radius to take when none is named. */
    int radius() {
        return hasZeros() || tiles.hasPatterns() ? defaults().radius(candidates()) : 1;
    }

    private List<Motif> candidates() {
        if (named.isPresent() && !Tori.isLegal(tiles, named.get())) {
            throw new InvalidInputException(
                    describe(named.get()) + " breaks the model's own rules; name another, or none");
        }
        List<Motif> starts = named.map(List::of).orElseGet(() -> Tori.of(tiles, torus -> true));
        if (starts.isEmpty()) {
            throw new InvalidInputException("the model has no periodic start: no torus of up to " + Tori.MOST_SITES
                    + " sites was found that keeps its rules; if it has a longer period, give that as the key 'start'");
        }
        return starts;
    }

    private String describe(Motif start) {
        return start.spins().size() == 1
                ? "the start with '" + spins.names().get(start.spinAt()) + "' everywhere"
                : "the start of period " + Box.format(start.box().size()).replace(',', 'x');
    }

    /** Returns the periodic start by value, unless sites start independently; or throws {@link InvalidInputException}. */
    Optional<Motif> start(int radius) {
        if (traits.isDimers() && radius == 1) {
            if (named.filter(start -> start.spins().stream().anyMatch(spin -> spin != Dimers.ALONE))
                    .isPresent()) {
                throw new InvalidInputException("at radius 1, dimers start with every site alone");
            }
            return Optional.of(Motif.of(Dimers.ALONE));
        }
        if (problem.isGraph()) {
            return startOnGraph(((FiniteProblem) problem).network()).map(start -> start.map(spins::value));
        }
        boolean independent = named.isEmpty() && !hasZeros();
        if (independent && !tiles.needBlocks(radius)) {
            return Optional.empty();
        }
        Defaults defaults = defaults();
        List<Motif> all = candidates();
        Optional<Motif> best = defaults.start(
                        all.stream().filter(this::closesUp).toList(), radius)
                .filter(start -> defaults.moves(start, radius))
                .or(() -> defaults.start(all, radius));
        if (best.isEmpty()
                || (tiles.needBlocks(radius)
                        && defaults.trial(best.get(), radius).isEmpty())) {
            throw new InvalidInputException(
                    "blocks of side " + radius + " have too many states for this model; name a smaller radius");
        }
        if (hasZeros() && !defaults.moves(best.get(), radius)) {
            throw new InvalidInputException("nothing can move in " + describe(best.get()) + " at radius " + radius
                    + (named.isPresent() ? "" : ", and no better start was found")
                    + ", so every age would look the same; "
                    + (Defaults.hasBlocks(traits.lattice()) ? "try a larger radius, or " : "") + "name another start");
        }
        return best.filter(start -> !independent).map(start -> start.map(spins::value));
    }

    private Optional<Motif> startOnGraph(Network network) {
        boolean zeros = IntStream.range(0, network.firstPort(network.size()))
                .anyMatch(port -> network.coupling(port).hasZeros());
        return named.isPresent() || !zeros
                ? named
                : defaults()
                        .start(Tori.of(tiles, torus -> torus.volume() == 1), 1)
                        .or(() -> Optional.of(Motif.of(0)));
    }

    /** Tells whether a start leaves no seam on a torus. */
    private boolean closesUp(Motif start) {
        return enclosure.stream()
                .allMatch(box -> IntStream.range(0, box.box().dimension())
                        .allMatch(axis -> !box.wraps(axis) || box.box().size(axis) % start.side(axis) == 0));
    }

    /** Lays a start that has been settled on a domain, whose tiles are given. */
    Start laidOn(Domain domain, Tiles own) {
        return named.map(period -> Start.mended(domain, own, period)).orElseGet(() -> Start.independent(domain));
    }

    /** Returns a rough time for a site and phase of blocks. */
    double nanosPerUpdate(int radius) {
        Motif start = named.orElseGet(() -> candidates().get(0));
        return NANOS_PER_ARC
                * (4 + defaults().trial(start, radius).orElseThrow().cost());
    }

    /** Returns the dynamics of a graph, whose start has one spin wherever that needs no mending. */
    NetworkRun onGraph(Network network, int age) {
        int[] order = IntStream.range(0, network.size()).toArray();
        Box line = Box.ofSize(order.length);
        if (named.isEmpty()) {
            return new NetworkRun(network, line, order, noise -> NetworkRun.independent(network, noise), age);
        }
        int spin = named.get().spinAt();
        byte[] start = new byte[order.length];
        Arrays.fill(start, (byte) spin);
        Mender.mend(Constraints.of(network, spin), IntStream.of(order))
                .forEach((vertex, mended) -> start[vertex] = (byte) mended);
        if (!NetworkRun.canMove(network, start)) {
            throw new InvalidInputException(
                    "nothing can move in the start: no vertex can change its spin on its own, so every age would look the same");
        }
        return new NetworkRun(network, line, order, noise -> start.clone(), age);
    }
}
