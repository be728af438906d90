package dev.oriel.app.viewer;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.oriel.World;
import dev.oriel.run.BeyondReachException;
import java.util.Optional;

/** The worlds that requests name. A few are kept, each with a small cache; so are the reasons for recent refusals. */
final class Worlds {
    private static final int KEPT = 6;
    private static final long CACHE_BYTES = 12 << 20;

    /** The page asks for so many tiles at once. */
    private static final int TILES_AT_ONCE = 4;

    private final Optional<World> given;
    private final int threads;
    private final Cache<Choice, World> worlds =
            Caffeine.newBuilder().maximumSize(KEPT).executor(Runnable::run).build();
    private final Cache<Choice, String> refusals =
            Caffeine.newBuilder().maximumSize(256).executor(Runnable::run).build();

    /** Shares so many threads among the tiles that a page is waiting for. */
    Worlds(Optional<World> given, int threads) {
        this.threads = Math.max(1, threads / TILES_AT_ONCE);
        this.given = given.map(world -> world.withThreads(this.threads));
    }

    /** Returns a world. Building one may take seconds, and honours interruption. */
    World get(Choice choice) {
        if (choice.unadjusted()
                .filter(spec -> spec.seed() == choice.seed() && spec.phase().equals(choice.phase()))
                .isPresent()) {
            return given.orElseThrow();
        }
        String refusal = refusals.getIfPresent(choice);
        if (refusal != null) {
            throw new BeyondReachException(refusal);
        }
        World world = worlds.getIfPresent(choice);
        if (world == null) {
            world = build(choice);
            worlds.put(choice, world);
        }
        return world;
    }

    private World build(Choice choice) {
        try {
            return choice.builder().threads(threads).cacheBytes(CACHE_BYTES).build();
        } catch (BeyondReachException e) {
            // The first sentence is the cause. The rest is advice for programs and commands; the page gives its own.
            String cause = String.valueOf(e.getMessage()).split("(?<=\\.) (?=\\p{Lu})", 2)[0];
            refusals.put(choice, cause);
            throw new BeyondReachException(cause);
        }
    }
}
