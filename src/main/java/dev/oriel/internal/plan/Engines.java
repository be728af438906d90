package dev.oriel.internal.plan;

import dev.oriel.internal.block.BlockEngine;
import dev.oriel.internal.cftp.CftpEngine;
import dev.oriel.internal.cluster.ClusterEngine;
import dev.oriel.internal.elimination.EliminationEngine;
import dev.oriel.internal.engine.Engine;
import dev.oriel.internal.gibbs.GibbsEngine;
import dev.oriel.internal.lazy.LazyEngine;
import dev.oriel.internal.monotone.MonotoneEngine;
import dev.oriel.run.InvalidInputException;
import java.util.List;

/** The methods. A new one is a package of its own, a line here, and a constant of the public {@code Method}. */
public final class Engines {
    /** In the order in which {@code auto} falls back on them. */
    static final List<Engine> ALL = List.of(
            new EliminationEngine(),
            new ClusterEngine(),
            new CftpEngine(),
            new MonotoneEngine(),
            new BlockEngine(),
            new GibbsEngine(),
            new LazyEngine());

    private Engines() {}

    /** Returns the engine with a name, or throws {@link InvalidInputException} if there is none. */
    public static Engine named(String name) {
        return ALL.stream()
                .filter(engine -> engine.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException("there is no method '" + name + "' to sample with"));
    }
}
