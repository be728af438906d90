package dev.oriel.internal.monotone;

import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Feasibility;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.util.Interrupts;

/**
 * Finds the least and the greatest configurations of a frame that break no constraint. With ordered couplings both
 * exist if any configuration does, and they are the two ends of what is left after striking out each spin that some
 * neighbour cannot match.
 */
final class ExtremeSpins {
    private ExtremeSpins() {}

    /** Returns the two configurations, or throws {@link dev.oriel.run.InvalidInputException} if there are none. */
    static SpinRanges of(Frame frame) {
        long[] spins = new long[frame.size()];
        for (int vertex = 0; vertex < spins.length; vertex++) {
            spins[vertex] = frame.weights().allowed(vertex);
        }
        for (boolean changed = true; changed; ) {
            Interrupts.check();
            changed = false;
            for (Frame.Run run : frame.runs()) {
                changed |= narrow(run, spins);
            }
        }
        SpinRanges bounds = new SpinRanges(spins.length);
        for (int vertex = 0; vertex < spins.length; vertex++) {
            if (spins[vertex] == 0) {
                throw Feasibility.none();
            }
            bounds.set(vertex, SpinSets.first(spins[vertex]), 63 - Long.numberOfLeadingZeros(spins[vertex]));
        }
        return bounds;
    }

    private static boolean narrow(Frame.Run run, long[] spins) {
        boolean changed = false;
        for (int edge = 0; edge < run.stencil().offsets.length; edge++) {
            Coupling coupling = run.stencil().couplings[edge];
            int offset = run.stencil().offsets[edge];
            long settledNear = 0;
            long settledFar = 0;
            for (int i = 0, vertex = run.first(); i < run.count(); i++, vertex += 2) {
                long near = spins[vertex];
                long far = spins[vertex + offset];
                if (near != settledNear || far != settledFar) {
                    settledNear = near & coupling.compatibleWithAny(far);
                    settledFar = far & coupling.reverse().compatibleWithAny(near);
                    if (settledNear == 0) {
                        throw Feasibility.none();
                    }
                    spins[vertex] = settledNear;
                    spins[vertex + offset] = settledFar;
                    changed |= near != settledNear || far != settledFar;
                }
            }
        }
        return changed;
    }
}
