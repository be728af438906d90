package dev.oriel.internal.plan;

import dev.oriel.Method;
import dev.oriel.internal.engine.Setup;
import dev.oriel.model.Model;
import dev.oriel.space.Lattice;
import java.util.Optional;

/** Gives the verdict that building a world would, without the search for remedies that follows a refusal. */
public final class Verdicts {
    private Verdicts() {}

    /** Returns the plan of an infinite world by a method at its default radii, unless it would be refused. */
    public static Optional<Plan> plan(Model model, Lattice lattice, Method method) {
        return new Walk(Setup.of(model, lattice), Request.AUTO.withMethod(method.toString())).first(1);
    }
}
