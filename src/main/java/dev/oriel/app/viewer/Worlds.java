package dev.oriel.app.viewer;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.oriel.World;
import dev.oriel.WorldSpec;
import dev.oriel.model.Aging;
import dev.oriel.run.BeyondReachException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The worlds that requests name. A few are kept, each with a small cache; so are the reasons for recent refusals. */
final class Worlds {
    private static final int KEPT = 6;
    private static final long CACHE_BYTES = 12 << 20;

    /** The page has so many requests for tiles open at once. */
    private static final int AT_ONCE = 2;

    private final int threads;
    private final Map<Selection, World> given = new ConcurrentHashMap<>();
    private final Cache<Selection, World> worlds =
            Caffeine.newBuilder().maximumSize(KEPT).executor(Runnable::run).build();
    private final Cache<Selection, String> refusals =
            Caffeine.newBuilder().maximumSize(256).executor(Runnable::run).build();

    /** Shares so many threads among the tiles that a page is waiting for. */
    Worlds(int threads) {
        this.threads = Math.max(1, threads / AT_ONCE);
    }

    /** Keeps the world from the command line for good. */
    void keep(Selection choice, World world) {
        given.put(choice, world.withThreads(threads));
    }

    /** Returns a world. Building one may take seconds, and honours interruption. */
    World get(Selection choice) {
        String refusal = refusals.getIfPresent(choice);
        if (refusal != null) {
            throw new BeyondReachException(refusal);
        }
        World world = given.getOrDefault(choice, worlds.getIfPresent(choice));
        if (world == null) {
            world = build(choice);
            worlds.put(choice, world);
        }
        return world;
    }

    private World build(Selection choice) {
        choice.entry().art().ifPresent(art -> art.check(choice.model().on(choice.lattice())));
        try {
            World world =
                    builder(choice).threads(threads).cacheBytes(CACHE_BYTES).build();
            double least = Pace.of(world).leastSeconds();
            if (Dials.age(choice.dials()).isPresent() && least > Jobs.SECONDS / 4.0) {
                throw new BeyondReachException(String.format(
                        Locale.ROOT, "at this age, even the smallest view would take about %.0f seconds.", least));
            }
            return world;
        } catch (BeyondReachException e) {
            String cause = cause(choice, String.valueOf(e.getMessage()));
            refusals.put(choice, cause);
            throw new BeyondReachException(cause);
        }
    }

    /** No plan depends on the seed, and no start or radius on the age. So a kept world may spare the search for them. */
    private World.Builder builder(Selection choice) {
        Optional<WorldSpec> twin = kept(other -> other.withSeed(choice.seed()).equals(choice));
        if (twin.isPresent()) {
            return World.builder(twin.get()).seed(choice.seed());
        }
        OptionalInt age = Dials.age(choice.dials());
        Optional<Aging> aging = kept(other -> age.isPresent()
                        && Dials.age(other.dials()).isPresent()
                        && other.with(Dials.AGE, age.getAsInt()).equals(choice))
                .map(spec -> spec.model().aging().withRadius(spec.radius()).withAge(age.getAsInt()));
        return choice.builder(aging.map(choice.model()::withAging).orElseGet(choice::model));
    }

    private Optional<WorldSpec> kept(Predicate<Selection> test) {
        return Stream.concat(given.entrySet().stream(), worlds.asMap().entrySet().stream())
                .filter(kept -> test.test(kept.getKey()))
                .findFirst()
                .map(kept -> kept.getValue().spec());
    }

    /** A refusal's first sentence is its cause. The rest is advice for programs and commands; the page gives its own. */
    private static String cause(Selection choice, String refusal) {
        return Offers.passedTransition(choice).stream()
                .mapToObj(transition -> String.format(
                        Locale.ROOT,
                        "at beta = %s this world is ordered, but too near the transition at %.4f for its equilibrium to be sampled.",
                        Selection.text(choice.dial("beta")),
                        transition))
                .filter(plain -> refusal.contains("too near"))
                .findFirst()
                .orElse(refusal.split("(?<=\\.) (?=\\p{Lu})", 2)[0]);
    }
}
