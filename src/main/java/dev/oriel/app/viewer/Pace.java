package dev.oriel.app.viewer;

import dev.oriel.Method;
import dev.oriel.World;
import dev.oriel.io.Pyramid;

/**
 * A rough time for a square of a world, on one thread: that of its own sites, and of a rim that must be sampled with them.
 * Near a transition or at a great age the rim is most of the work, so one large request costs far less than many small ones.
 *
 * @param secondsPerSite the time for a site of the map
 * @param rim how many sites the rim adds to a side
 */
record Pace(double secondsPerSite, double rim) {
    static final int NEAREST_ZOOM = 6;
    static final int FARTHEST_ZOOM = -3;

    /** The seconds that a request should take, and the most that it may be expected to, unless its rim takes longer. */
    private static final double BRISK = 0.25;

    private static final double SLOW = 10;

    /** In more than two dimensions, a site of a slice costs at least so many of a solid window. */
    private static final int SLAB = 128;

    /** The rim of clusters is a fit to times near the transitions of Ising and Potts. That of an age is its cone's mean. */
    static Pace of(World world) {
        int radius = world.spec().radius();
        double nanos = world.nanosPerSite();
        double rim = 0;
        if (world.method() == Method.CLUSTER) {
            rim = Math.max(0.75 * radius, world.block().size(0) / 4.0);
        } else if (world.method() == Method.DYNAMICS) {
            int age = world.model().aging().age().orElseThrow();
            rim = age * Math.max(2, 0.6 * radius);
            nanos *= Math.max(1, age) / world.workPerSite();
        }
        return new Pace(1e-9 * nanos * (world.lattice().dimension() > 2 ? Math.max(SLAB, rim) : 1), rim);
    }

    /** Returns the time of the smallest request. */
    double leastSeconds() {
        return secondsPerSite * rim * rim;
    }

    /** Returns the side of the square that takes so many seconds. */
    private double side(double seconds) {
        return Math.sqrt(seconds / secondsPerSite) - rim;
    }

    private double widest() {
        return side(Math.max(SLOW, 3 * leastSeconds()));
    }

    /** Returns the most sites that a request for several tiles may hold. */
    double mostSites() {
        double side = Math.min(widest(), Math.max(side(BRISK), 4 * rim));
        return side * side;
    }

    /** Each step out quadruples a tile's sites. A tile may be slow to show each site, but not to average them. */
    int farthestZoom() {
        int zoom = NEAREST_ZOOM;
        while (zoom > FARTHEST_ZOOM && tileSide(zoom - 1) <= (zoom > 0 ? widest() : side(BRISK) + rim)) {
            zoom--;
        }
        return zoom;
    }

    /** Returns the sites along a tile. */
    static long tileSide(int zoom) {
        return (long) Math.scalb((double) Pyramid.TILE, -zoom);
    }
}
