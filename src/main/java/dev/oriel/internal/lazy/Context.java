package dev.oriel.internal.lazy;

import dev.oriel.internal.bounds.Ball;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.function.LongToIntFunction;

/** The spins on which a draw is conditioned: those frozen for good, and on top of them those of the spheres being drawn. */
class Context {
    private final LongToIntFunction frozenForGood;
    private final Long2IntOpenHashMap spheres = new Long2IntOpenHashMap();
    private final LongArrayList inOrder = new LongArrayList();

    /** Starts from a function that gives a site's spin, or {@link Ball#FREE}. */
    Context(LongToIntFunction frozenForGood) {
        this.frozenForGood = frozenForGood;
        spheres.defaultReturnValue(Ball.FREE);
    }

    /** Returns a site's spin, or {@link Ball#FREE}. */
    final int spinAt(long site) {
        int spin = frozenForGood.applyAsInt(site);
        return spin != Ball.FREE || inOrder.isEmpty() ? spin : spheres.get(site);
    }

    final void freeze(long site, int spin) {
        spheres.put(site, spin);
        inOrder.add(site);
    }

    /** Returns a mark for {@link #forgetSince}. */
    int mark() {
        return inOrder.size();
    }

    /** Thaws the sites frozen since a mark. */
    void forgetSince(int mark) {
        while (inOrder.size() > mark) {
            spheres.remove(inOrder.popLong());
        }
    }
}
