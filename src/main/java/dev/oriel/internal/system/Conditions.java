package dev.oriel.internal.system;

import dev.oriel.space.Box;
import java.util.function.Consumer;

/** The places where a mesh differs from site to site: its pins and its fields. */
interface Conditions {
    /** Returns a site's weights, which are {@code usual} unless it is conditioned. */
    Weights at(long[] site, Weights usual);

    /** Visits, perhaps more than once, every site of a box that may be conditioned. */
    void forEachIn(Box box, Consumer<long[]> action);

    /** Tells whether anything but pins may condition a site of a box. */
    boolean hasFieldIn(Box box);

    /** Returns the conditions on the lattice's own sites, from which these follow. */
    SiteConditions onSites();
}
