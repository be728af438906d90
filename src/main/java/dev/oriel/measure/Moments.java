package dev.oriel.measure;

/**
 * Sums over whole replicas of a finite box: of 1, of its sites, and of powers of its magnetisation and its energy per
 * site. See {@link BoxObservables} for what follows from them.
 */
record Moments(double replicas, double sites, double absM, double m2, double m4, double e, double e2) {
    static final Moments NONE = new Moments(0, 0, 0, 0, 0, 0, 0);

    /** Returns the sums over one replica. */
    static Moments of(double sites, double m, double e) {
        return new Moments(1, sites, Math.abs(m), m * m, m * m * m * m, e, e * e);
    }

    /** Returns these sums plus a multiple of others. */
    Moments plus(Moments other, int times) {
        return new Moments(
                replicas + times * other.replicas,
                sites + times * other.sites,
                absM + times * other.absM,
                m2 + times * other.m2,
                m4 + times * other.m4,
                e + times * other.e,
                e2 + times * other.e2);
    }

    double absMagnetisation() {
        return absM / replicas;
    }

    double susceptibility() {
        return sitesTimesVariance(absM, m2);
    }

    double energy() {
        return e / replicas;
    }

    double specificHeat() {
        return sitesTimesVariance(e, e2);
    }

    double binder() {
        return replicas < 2 ? Double.NaN : 1 - replicas * m4 / (3 * m2 * m2);
    }

    private double sitesTimesVariance(double sum, double squares) {
        return sites / replicas * Math.max(0, squares - sum * sum / replicas) / (replicas - 1);
    }
}
