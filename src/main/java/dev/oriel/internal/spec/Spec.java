package dev.oriel.internal.spec;

import dev.oriel.internal.engine.Engine;
import dev.oriel.internal.engine.Setup;
import dev.oriel.internal.engine.Traits;
import dev.oriel.internal.plan.Engines;
import dev.oriel.internal.plan.Plan;
import java.util.Optional;

/** All that a sample of a lattice or a box depends on. Its setup has a phase only if the world is ordered. */
public record Spec(Setup setup, String method, int radius, long seed, long replica) {
    /** The newest world format. */
    public static final int FORMAT = 3;

    /** Returns the spec of a plan, unless its field is a function, which no text can hold. */
    public static Optional<Spec> of(Setup setup, Plan plan, long seed, long replica) {
        return setup.function().isPresent()
                ? Optional.empty()
                : Optional.of(new Spec(
                        setup.with(plan.model()).withPhase(plan.phase()), plan.method(), plan.radius(), seed, replica));
    }

    public Spec withReplica(long other) {
        return new Spec(setup, method, radius, seed, other);
    }

    /** Returns the oldest format that can express this spec, so that as many releases as possible can read it. */
    public int format() {
        boolean plain = setup.pins().count() == 0 && setup.fieldMap().isEmpty();
        Engine engine = Engines.named(method);
        if (!ModelText.fitsFormatTwo(setup.model())
                || engine.equals(Engines.ENVELOPE)
                || setup.finite().flatMap(Setup.Finite::couplings).isPresent()) {
            return 3;
        }
        boolean oldMethod = engine.equals(Engines.LAZY)
                || (engine.equals(Engines.CFTP)
                        && (radius == 1 || setup.lattice().isBipartite()))
                || (engine.equals(Engines.CLUSTER)
                        && radius == 0
                        && plain
                        && new Traits(setup.model(), setup.lattice())
                                        .pottsCoupling()
                                        .orElse(-1)
                                >= 0);
        return oldMethod && setup.finite().isEmpty() && ModelText.fitsFormatOne(setup.model()) ? 1 : 2;
    }
}
