package dev.oriel.model;

import dev.oriel.space.Lattice;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntToDoubleFunction;

/**
 * A model on a lattice, as tables of natural logarithms of weights. A configuration's log-weight is the sum of a field
 * entry for each site, an interaction entry for each edge, and any patterns' entry for each square of sites; minus infinity
 * forbids. Spins are given by index.
 */
public final class SpinSystem {
    private final Lattice lattice;
    private final Spins spins;
    private final double[] field;
    private final double[][][] interaction;
    private final Map<Motif, Double> patterns = new LinkedHashMap<>();

    /** The log-weight of spin s beside spin t, which lies one step away in a forward (even) direction. */
    interface Interaction {
        double logWeight(int direction, int s, int t);
    }

    SpinSystem(Lattice lattice, Spins spins, IntToDoubleFunction logField, Interaction logInteraction) {
        this(lattice, spins, logField, logInteraction, Map.of());
    }

    /** Takes patterns as a model holds them: by value, and with plain weights. */
    SpinSystem(
            Lattice lattice,
            Spins spins,
            IntToDoubleFunction logField,
            Interaction logInteraction,
            Map<Motif, Double> weights) {
        weights.forEach((pattern, weight) -> {
            if (weight > 0) {
                patterns.put(pattern.map(spins::indexOf), StrictMath.log(weight));
            }
        });
        this.lattice = lattice;
        this.spins = spins;
        int q = spins.count();
        field = new double[q];
        interaction = new double[lattice.directions()][q][q];
        for (int s = 0; s < q; s++) {
            field[s] = logField.applyAsDouble(s) + 0.0; // Adding zero turns -0 into 0.
            for (int direction = 0; direction < interaction.length; direction += 2) {
                for (int t = 0; t < q; t++) {
                    interaction[direction][s][t] = logInteraction.logWeight(direction, s, t) + 0.0;
                    interaction[direction + 1][t][s] = interaction[direction][s][t];
                }
            }
        }
    }

    /** Returns the lattice. */
    public Lattice lattice() {
        return lattice;
    }

    /** Returns the spins. */
    public Spins spins() {
        return spins;
    }

    /** Returns the log-weight of a site that holds spin {@code s}. */
    public double logField(int s) {
        return field[s];
    }

    /** Returns the log-weight of an edge from a site with spin {@code s}, in a direction, to one with spin {@code t}. */
    public double logInteraction(int direction, int s, int t) {
        return interaction[direction][s][t];
    }

    /** Tells whether the model has patterns. */
    public boolean hasPatterns() {
        return !patterns.isEmpty();
    }

    /** Returns the log-weight of each pattern that is allowed, in the model's order; or nothing, if it has no patterns. */
    public Map<Motif, Double> logPatterns() {
        return Collections.unmodifiableMap(patterns);
    }
}
