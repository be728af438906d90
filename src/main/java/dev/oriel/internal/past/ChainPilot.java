package dev.oriel.internal.past;

import dev.oriel.internal.chunk.Sampler;
import dev.oriel.internal.reach.HardPlaces;
import dev.oriel.internal.reach.Limit;
import dev.oriel.internal.reach.Pilot;
import dev.oriel.internal.reach.Piloted;
import dev.oriel.internal.reach.Trial;
import dev.oriel.internal.system.Mesh;
import dev.oriel.space.Box;
import java.util.List;
import java.util.function.Function;

/** The usual pilot of a {@link Chain}: settles a chunk of the plain lattice, and one at each hard place, at rising effort. */
public final class ChainPilot {
    /** A map must not make a few sites far dearer than a large window, so a place gets only a share of the budget. */
    private static final double PATIENCE_WITH_CONDITIONS = 0.25;

    /** Still, a place gets several times what the plain lattice took, since that passed on other noise. */
    private static final double ROOM_TO_GROW = 4;

    private final Chain chain;
    private final Box box;
    private final boolean mayStall;
    private Effort effort;
    private Effort next;

    private ChainPilot(Chain chain, Box box, Effort least, boolean mayStall) {
        this.chain = chain;
        this.box = box;
        this.mayStall = mayStall;
        effort = least;
        next = least;
    }

    /**
     * Returns the sampler of a mesh, with this pilot.
     *
     * @param chainOn gives the chain on the mesh, and on the same mesh without its conditions
     * @param mayStall whether a level share of undecided sites shows that the chain will fail; a monotone one may yet finish
     */
    public static Piloted<Sampler> deepening(Mesh mesh, Function<Mesh, Chain> chainOn, boolean mayStall) {
        Chain chain = chainOn.apply(mesh);
        Deepening deepening = new Deepening(chain);
        return new Piloted<>(deepening, patience -> {
            Effort usual = chain.leastEffort();
            if (chain.isKnownToFinish()) {
                return deepening.startAt(usual);
            }
            Box chunk = chain.chunks().sitesOf(new long[chain.chunks().dimension()]);
            boolean endless = mesh.hasEndlessField();
            if (!endless) {
                Chain plain = mesh.isConditioned() ? chainOn.apply(mesh.unconditioned()) : chain;
                usual = new ChainPilot(plain, chunk, usual, mayStall).settle("", patience);
            }
            for (long[] place : HardPlaces.of(mesh)) {
                Effort there = new ChainPilot(chain, HardPlaces.centred(chunk, place), usual, mayStall)
                        .settle(HardPlaces.near(mesh, place), patience * (endless ? 1 : PATIENCE_WITH_CONDITIONS));
                usual = endless ? there : usual;
            }
            return deepening.startAt(usual);
        });
    }

    /** Returns the first effort that settles the box. */
    private Effort settle(String where, double patience) {
        double budget = Math.max(patience * chain.budget(), ROOM_TO_GROW * work(effort));
        Trial.run(where, Limit.inHalo(budget, mayStall), this::attempt);
        return effort;
    }

    private Trial.Reading attempt(List<Trial.Reading> earlier) {
        effort = next;
        byte[] spins = chain.run(Pilot.NOISE, box, effort);
        Undecided undecided = Undecided.in(box, spins, box.size(0));
        boolean level =
                !earlier.isEmpty() && undecided.count() >= earlier.get(0).undecided();
        next = undecided.needsMargin()
                ? effort.scaled(1.15, 1.45)
                : effort.scaled(1.45, level && undecided.count() < spins.length ? 1.25 : 1);
        return Trial.Reading.of(spins, effort.sweeps(), work(effort), work(next));
    }

    private double work(Effort of) {
        return chain.region(box, of).volume() > chain.maxRegion()
                ? Double.POSITIVE_INFINITY
                : Deepening.cost(chain, box, of);
    }
}
