package dev.oriel.internal.block;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.past.Chain;
import dev.oriel.internal.system.Dimers;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;
import dev.oriel.space.Lattice;
import java.util.List;
import java.util.Objects;

/**
 * The monomer-dimer model: each edge is a variable that is 1 under a dimer. A shared factor lets each site have one
 * dimer at most, and each edge's activity is a local factor.
 */
record Matching(@Override Incidence incidence) implements EdgeEncoding {
    private static final Weights EMPTY = Weights.of(2, label -> 0).pinnedTo(0);

    /** An absent site takes any dimer that the boundary lets its neighbour lay. */
    private static final Weights WILLING = Weights.of(Lattice.KING.directions() + 1, spin -> 0);

    @Override
    public List<Term> sharedFactors(int x, int y) {
        return List.of(new Term(incidence.edges(x, y), entry -> SpinSets.isDecided(entry) ? 0 : Weights.FORBIDDEN));
    }

    @Override
    public List<Variable> localScope(Variable edge) {
        return exists(edge) ? List.of(edge) : List.of();
    }

    @Override
    public Weights localTable(Ground ground, Variable edge) {
        Variable end = incidence.farEnd(edge);
        Weights near = ground.weights(edge.x(), edge.y());
        Weights far = ground.weights(end.x(), end.y());
        if (near == null && far == null) {
            return EMPTY;
        }
        return Dimers.edgeWeights(
                Objects.requireNonNullElse(near, WILLING),
                2 * edge.slot() + 1,
                Objects.requireNonNullElse(far, WILLING),
                2 * edge.slot() + 2);
    }

    @Override
    public byte spin(Ground ground, byte[] sets, int x, int y, Noise noise) {
        int labels = incidence.labels(ground, sets, x, y);
        if (labels < 0) {
            return Chain.NEEDS_DEPTH;
        }
        return (byte) (labels == 0 ? Dimers.ALONE : 1 + incidence.directions(x, y)[SpinSets.first(labels)]);
    }
}
