package dev.oriel.internal.lazy;

import dev.oriel.internal.bounds.Ball;
import dev.oriel.internal.chunk.Layer;
import dev.oriel.internal.chunk.Store;
import dev.oriel.internal.reach.HardPlaces;
import dev.oriel.internal.reach.Pilot;
import dev.oriel.internal.system.Mesh;
import dev.oriel.run.BeyondReachException;
import dev.oriel.space.Box;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.LongFunction;

/**
 * The pilot of {@code lazy}: draws sites with nothing frozen around them, which is where the recursion runs furthest. It
 * picks the default radius, so what it does on the plain lattice is part of the world format.
 */
final class LazyPilot {
    private static final int DRAWS = 1000;

    /** Under a field no table is shared, and a draw is many times dearer. */
    private static final int DRAWS_UNDER_A_FIELD = 200;

    /** A pilot fails once its draws have taken this many calls each. */
    private static final int CALLS = 24;

    private static final int DEPTH = 200;

    /** Where chunks are single sites, the most that one may need. */
    private static final int NEEDED = 1 << 13;

    private LazyPilot() {}

    /** Returns the calls that a site of the plain lattice takes, or throws {@link BeyondReachException}. */
    static double onPlainSites(Mesh mesh, Zones zones) {
        Packing packing = zones.packing();
        long[] origin = new long[mesh.dimension()];
        return calls(
                packing,
                site -> zones.usual(site, origin),
                DRAWS,
                draw -> mesh.siteOfKind(draw % mesh.kinds().size()));
    }

    /** Throws {@link BeyondReachException} if the recursion runs away near a place under a field. */
    static void near(Mesh mesh, Zones zones, long[] place) {
        long[] origin = Arrays.copyOf(place, mesh.dimension());
        Box around = mesh.grow(Box.around(new long[mesh.dimension()], 0), place.length > 3 ? 1 : 3);
        try {
            calls(
                    zones.packing(),
                    site -> zones.first(site, origin),
                    DRAWS_UNDER_A_FIELD,
                    draw -> around.site(Long.remainderUnsigned(Pilot.NOISE.word(-1 - draw), around.volume())));
        } catch (BeyondReachException e) {
            throw new BeyondReachException(HardPlaces.near(mesh, place) + e.getMessage());
        }
    }

    private static double calls(Packing packing, LongFunction<Zone> firstZone, int draws, IntFunction<long[]> offset) {
        int allowed = draws * CALLS;
        Context nothingFrozen = new Context(site -> {
            if (packing.hasStrayed(site)) {
                throw new BeyondReachException("the recursion for one site strayed too far from it");
            }
            return Ball.FREE;
        });
        DepthFirst sampler = new DepthFirst(nothingFrozen, firstZone, new DepthFirst.Budget(allowed, DEPTH));
        for (int draw = 0; draw < draws; draw++) {
            sampler.draw(packing.origin() + packing.step(offset.apply(draw)), Pilot.NOISE, draw);
            if (sampler.calls() > allowed) {
                throw new BeyondReachException("a site takes more than " + CALLS + " recursive calls on average");
            }
        }
        return (double) sampler.calls() / draws;
    }

    /** Where single sites are ordered, the earlier sites that one needs can multiply even though each draw is short. */
    static void ofTheOrder(Mesh plain, Zones zones) {
        Store nothing = new Store(0);
        for (int draw = 0; draw < DRAWS / 4; draw++) {
            long[] site = plain.siteOfKind(draw % plain.kinds().size());
            new FreezeOrder(plain, zones, new Layer(Pilot.NOISE.with(draw), nothing), Box.around(site, 0), Context::new)
                    .spinsOfChunkAt(site, NEEDED);
        }
    }
}
