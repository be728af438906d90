package dev.oriel.internal.plan;

import dev.oriel.internal.chunk.Deepening;
import dev.oriel.internal.engine.InfiniteProblem;
import dev.oriel.internal.engine.Setup;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import java.util.Arrays;
import java.util.BitSet;

/** What a refusal suggests. Each suggestion has passed the planner, and is a sentence after a space; or it is empty. */
final class Advice {
    /** A refusal must be quick, so these pilots get a small share of their budgets. */
    private static final double PATIENCE = 0.2;

    private static final int TORUS_BITS = 10;

    private Advice() {}

    static String otherMethod(Walk walk) {
        return walk.first(walk.candidates(Request.AUTO), Request.AUTO, PATIENCE)
                .map(plan -> " The default, auto, can sample it by the method " + plan.method() + ".")
                .orElse("");
    }

    /** A ferromagnet near its transition has clusters too large for any halo, but none larger than a finite box. */
    static String torus(Walk walk) {
        if (!(walk.problem() instanceof InfiniteProblem infinite)
                || infinite.mesh().isConditioned()
                || infinite.mesh().dimension() > Deepening.MAX_DIMENSION) {
            return "";
        }
        long[] size = new long[infinite.mesh().dimension()];
        Arrays.fill(size, 1L << (TORUS_BITS / size.length));
        Request clusters = Request.AUTO.withMethod("cluster");
        try {
            Walk torus = new Walk(((Setup) walk.source()).on(Box.ofSize(size), Boundary.PERIODIC, new BitSet()));
            return torus.first(torus.candidates(clusters), clusters, PATIENCE / 8)
                    .map(plan -> " A finite torus can be sampled: use a periodic boundary, on a box such as "
                            + Box.format(size).replace(',', 'x') + ".")
                    .orElse("");
        } catch (InvalidInputException e) {
            return "";
        }
    }

    static String otherModel(Walk walk, Request request) {
        return Remedies.quick(walk, request)
                .map(remedy -> " It is within reach with " + remedy.change() + ".")
                .orElse("");
    }
}
