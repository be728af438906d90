package dev.oriel.internal.inference;

import dev.oriel.internal.elimination.Buckets;
import dev.oriel.internal.noise.Noise;
import dev.oriel.measure.Estimate;

/** Exact answers, from the tables of {@code elimination}. */
record ByElimination(@Override FiniteSystem system, Buckets buckets) implements Solution.Finite {
    @Override
    public String how() {
        return "exact, by elimination";
    }

    @Override
    public boolean isExact() {
        return true;
    }

    @Override
    public Estimate logZ() {
        return new Estimate(buckets.logZ() + system.logScale(system.restore(buckets.sample(Noise.ROOT))), 0);
    }

    @Override
    public Estimate entropy() {
        return new Estimate(buckets.marginals(blank()), 0);
    }

    @Override
    public Frequencies marginals(long samples) {
        double[] chances = blank();
        buckets.marginals(chances);
        return Frequencies.exact(system.restore(chances));
    }

    private double[] blank() {
        return new double[system.network.size() * system.network.spins()];
    }

    @Override
    public double nanosPerSample() {
        return 0;
    }
}
