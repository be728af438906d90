package dev.oriel.app.viewer;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.oriel.World;
import dev.oriel.internal.util.Seeds;
import dev.oriel.model.Family;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.run.BeyondReachException;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Lattice;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The worlds that requests name. A few are kept, each with a small cache; so are the reasons for recent refusals. */
final class Worlds {
    /** The model name that stands for the world from the command line. No request can name a file. */
    static final String GIVEN = "given";

    static final List<Lattice> LATTICES =
            List.of(Lattice.Z2, Lattice.TRIANGULAR, Lattice.HONEYCOMB, Lattice.KING, Lattice.Z3);

    private static final int KEPT = 6;
    private static final long CACHE_BYTES = 12 << 20;

    private final Optional<World> given;
    private final Cache<Name, World> worlds =
            Caffeine.newBuilder().maximumSize(KEPT).executor(Runnable::run).build();
    private final Cache<Name, String> refusals =
            Caffeine.newBuilder().maximumSize(256).executor(Runnable::run).build();

    /** A world as a request names it; without a model, it is the given world under this seed. */
    record Name(Optional<Model> model, Lattice lattice, long seed) {}

    Worlds(Optional<World> given) {
        this.given = given;
        if (given.isPresent() && given.get().lattice().dimension() < 2) {
            throw new InvalidInputException("the map needs a lattice with an x and a y");
        }
    }

    Optional<World> given() {
        return given;
    }

    /** Takes a world's parameters from a query. This is quick, and builds nothing. */
    Name name(Query query) {
        String model = query.optional("model").orElseThrow(() -> new InvalidInputException("model is missing"));
        long seed = Seeds.parse(
                "seed", query.optional("seed").orElseThrow(() -> new InvalidInputException("seed is missing")));
        if (model.equals(GIVEN) && given.isPresent()) {
            return new Name(Optional.empty(), given.get().lattice(), seed);
        }
        Map<String, Double> parameters = new HashMap<>();
        for (String parameter : Family.named(model).parameters()) {
            query.optional(parameter, Double::valueOf).ifPresent(value -> parameters.put(parameter, value));
        }
        Lattice lattice = query.optional("lattice", Lattice::named).orElse(Lattice.square());
        if (!LATTICES.contains(lattice)) {
            throw new InvalidInputException("lattice must be one of " + LATTICES);
        }
        return new Name(Optional.of(Models.named(model, parameters)), lattice, seed);
    }

    /** Returns a world that samples on the calling thread. Building one may take seconds, and honours interruption. */
    World get(Name name) {
        if (name.model.isEmpty() && name.seed == given.orElseThrow().spec().seed()) {
            return given.get().withThreads(1);
        }
        String refusal = refusals.getIfPresent(name);
        if (refusal != null) {
            throw new BeyondReachException(refusal);
        }
        World world = worlds.getIfPresent(name);
        if (world == null) {
            world = build(name);
            worlds.put(name, world);
        }
        return world;
    }

    private World build(Name name) {
        World.Builder builder = name.model
                .map(model -> World.builder(model, name.lattice))
                .orElseGet(() -> World.builder(given.orElseThrow().spec()));
        try {
            return builder.seed(name.seed).threads(1).cacheBytes(CACHE_BYTES).build();
        } catch (BeyondReachException e) {
            refusals.put(name, String.valueOf(e.getMessage()));
            throw e;
        }
    }
}
