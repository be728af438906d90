package dev.oriel.internal.plan;

import dev.oriel.internal.block.BlockEngine;
import dev.oriel.internal.cftp.CftpEngine;
import dev.oriel.internal.cluster.ClusterEngine;
import dev.oriel.internal.dynamics.DynamicsEngine;
import dev.oriel.internal.elimination.EliminationEngine;
import dev.oriel.internal.engine.Engine;
import dev.oriel.internal.envelope.EnvelopeEngine;
import dev.oriel.internal.gibbs.GibbsEngine;
import dev.oriel.internal.lazy.LazyEngine;
import dev.oriel.internal.monotone.MonotoneEngine;
import dev.oriel.run.InvalidInputException;
import java.util.List;

/** The methods. {@link Choice} says when {@code auto} tries each. */
public final class Engines {
    public static final Engine LAZY = new LazyEngine();
    public static final Engine CFTP = new CftpEngine(true);
    public static final Engine CLUSTER = new ClusterEngine();
    public static final Engine MONOTONE = new MonotoneEngine();
    public static final Engine BLOCK = new BlockEngine();
    public static final Engine ELIMINATION = new EliminationEngine(true);
    public static final Engine GIBBS = new GibbsEngine();
    public static final Engine ENVELOPE = new EnvelopeEngine();
    public static final Engine DYNAMICS = new DynamicsEngine();

    private static final List<Engine> ALL =
            List.of(LAZY, CFTP, CLUSTER, MONOTONE, BLOCK, ELIMINATION, GIBBS, ENVELOPE, DYNAMICS);

    private Engines() {}

    /** Returns the engine with a name, or throws {@link InvalidInputException} if there is none. */
    public static Engine named(String name) {
        return ALL.stream()
                .filter(engine -> engine.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException("there is no method '" + name + "' to sample with"));
    }
}
