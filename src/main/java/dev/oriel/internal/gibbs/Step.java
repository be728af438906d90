package dev.oriel.internal.gibbs;

import java.util.function.IntConsumer;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * What one step of {@link PerfectGibbs} needs to know of the block around a vertex. A site is <em>revealed</em> if it is
 * pinned or in the repair set. The block is the vertex, and the sites near it that are not.
 */
interface Step {
    /** Tells whether the whole boundary of the block is revealed. */
    boolean isSurrounded();

    /** Returns a lower bound on the probability of the vertex's spin, given only the revealed sites. */
    double least();

    /** Returns its probability given the whole boundary. */
    double actual();

    /** Visits at least the boundary sites that are not revealed, breadth-first from the vertex. */
    void forEachOnBoundary(IntConsumer action);

    /** Draws the block afresh, given its boundary. */
    void redraw(UniformRandomProvider stream);

    /** Returns about how many sites the step visits. */
    int work();
}
