package dev.oriel.internal.cluster;

import dev.oriel.internal.system.Ferromagnet;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An infinite {@link Ferromagnet} in the terms of the random-cluster model: rules for its edges, and ghosts. Immutable. */
final class InfiniteMagnet {
    private final Ferromagnet magnet;
    private final Mesh mesh;
    private final Rule[] rules;

    /** The ghosts of sites without a pin or a map, by the parities of their coordinates. */
    private final @Nullable Ghost[] usual;

    private final long favoured;

    /** Compiles a mesh to which {@link Ferromagnet} has no objection. */
    InfiniteMagnet(Mesh mesh) {
        this.mesh = mesh;
        magnet = Ferromagnet.of(mesh).orElseThrow();
        rules = Arrays.stream(magnet.couplings())
                .mapToObj(coupling -> Rule.of(mesh.spins(), coupling))
                .toArray(Rule[]::new);
        usual = magnet.usualWeights().stream().map(Ghost::of).toArray(Ghost[]::new);
        favoured =
                magnet.usualWeights().stream().mapToLong(Ghost::favoured).reduce(0, (first, second) -> first | second);
    }

    Ferromagnet ferromagnet() {
        return magnet;
    }

    Lattice lattice() {
        return mesh.lattice();
    }

    int spins() {
        return mesh.spins();
    }

    /** Returns the spins that the model's own field favours. */
    long favoured() {
        return favoured;
    }

    /** Returns the spins of all ghosts, which takes a look at every pin and at all of the map. */
    long anchored() {
        long[] spins = {favoured};
        mesh.forEachPinnedOrMapped(site -> {
            if (spins[0] != SpinSets.all(spins())) {
                spins[0] |= Ghost.favoured(magnet.weightsAt(site));
            }
        });
        return spins[0];
    }

    /** Returns the first of the axes along which the couplings are strongest. */
    int strongestAxis() {
        double[] couplings = magnet.couplings();
        double[] along = new double[mesh.dimension()];
        int best = 0;
        for (int axis = 0; axis < along.length; axis++) {
            for (int line = 0; line < couplings.length; line++) {
                along[axis] += couplings[line] * Math.abs(lattice().step(2 * line, axis));
            }
            best = along[axis] > along[best] ? axis : best;
        }
        return best;
    }

    Wiring wiring(Box box) {
        return new BoxWiring(lattice(), box, rules);
    }

    /** Returns the ghost of each site of a box, unless none has one. */
    @Nullable
    Ghost @Nullable [] ghosts(Box box) {
        if (favoured == 0 && !mesh.isConditioned()) {
            return null;
        }
        @Nullable Ghost[] ghosts = new Ghost[(int) box.volume()];
        long[] site = box.corner();
        for (int at = 0; favoured != 0 && at < ghosts.length; at++, box.advance(site)) {
            ghosts[at] = usual[Ferromagnet.parities(site)];
        }
        Map<Weights, Ghost> known = new HashMap<>();
        mesh.forEachConditioned(
                box, own -> ghosts[(int) box.indexOf(own)] = known.computeIfAbsent(magnet.weightsAt(own), Ghost::of));
        return favoured == 0 && known.isEmpty() ? null : ghosts;
    }
}
