package dev.oriel.internal.dynamics;

import dev.oriel.internal.system.Coupling;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The graph that {@link Transfer} lists, from which a path is drawn in proportion to its weight. Going back over the arcs
 * gives each state the total weight of its completions, and each tile's law given the earlier ones follows from those.
 * Log-weights may differ by thousands, so weights are held as in {@link Powers}. For use by one thread.
 */
final class Tilings {
    /** The exponent of a dead end. */
    private static final long NONE = Long.MIN_VALUE / 2;

    /** By place: its first state and its first arc. */
    private int[] firstState = {};

    private int[] firstArc = {};

    /** By arc, in order of the state that it leaves and then of its tile. */
    private int[] from = new int[64];

    private int[] to = new int[64];
    private int[] tileOf = new int[64];

    /** At first an arc's log-weight beside the tiles behind it; in the end, its share of its state's completions. */
    private double[] share = new double[64];

    private long[] arcExponent = {};

    /** By state: the weight of its completions. */
    private double[] mantissa = {};

    private long[] exponent = {};

    /** By tile: the place at which it was last weighed, and that weight. */
    private final int[] weighedAt;

    private final double[] tileLog;
    private final double[] tileMantissa;
    private final long[] tileExponent;

    private int place;
    private int arcs;

    Tilings(int tiles) {
        weighedAt = new int[tiles];
        tileLog = new double[tiles];
        tileMantissa = new double[tiles];
        tileExponent = new long[tiles];
        Arrays.fill(tileMantissa, 1);
    }

    void clear(int places) {
        firstState = new int[places + 1];
        firstArc = new int[places + 1];
        arcs = 0;
    }

    /** Goes on to a place, which has so many states before it. */
    void begin(int next, int states) {
        place = next;
        firstState[place + 1] = firstState[place] + states;
        firstArc[place] = arcs;
    }

    void reserve(int more) {
        if (from.length < arcs + more) {
            from = Arrays.copyOf(from, 2 * (arcs + more));
            to = Arrays.copyOf(to, from.length);
            tileOf = Arrays.copyOf(tileOf, from.length);
            share = Arrays.copyOf(share, from.length);
        }
    }

    /** Adds an arc between two states, each numbered among those of its place. */
    void add(int start, int end, int tile, double log) {
        from[arcs] = firstState[place] + start;
        to[arcs] = firstState[place + 1] + end;
        tileOf[arcs] = tile;
        share[arcs++] = log;
    }

    int arcs() {
        return arcs;
    }

    /** Weighs the completions, given each tile's log-weight at each place. There must be a path. */
    void weigh(Coupling.LogEntry own) {
        int places = firstArc.length - 1;
        int last = firstState[places];
        if (arcExponent.length < from.length) {
            arcExponent = new long[from.length];
            mantissa = new double[from.length + 2];
            exponent = new long[from.length + 2];
        }
        firstArc[places] = arcs;
        Arrays.fill(weighedAt, -1);
        Arrays.fill(mantissa, 0, last, 0);
        Arrays.fill(exponent, 0, last, NONE);
        mantissa[last] = 1;
        exponent[last] = 0;
        for (place = places - 1; place >= 0; place--) {
            multiply(own);
            sum();
        }
        if (mantissa[0] == 0) {
            throw new IllegalStateException("a block has no tiling, not even the one that it holds");
        }
    }

    /** Forgets the weights between tiles, so that paths are only counted. */
    void flatten() {
        Arrays.fill(share, 0, arcs, 0);
    }

    private void multiply(Coupling.LogEntry own) {
        for (int arc = firstArc[place]; arc < firstArc[place + 1]; arc++) {
            int tile = tileOf[arc];
            if (weighedAt[tile] != place) {
                weighTile(tile, own.at(place, tile));
            }
            double log = share[arc];
            share[arc] = tileMantissa[tile] * mantissa[to[arc]] * (log == 0 ? 1 : Powers.mantissa(log));
            arcExponent[arc] = tileExponent[tile] + exponent[to[arc]] + (log == 0 ? 0 : Powers.exponent(log));
            exponent[from[arc]] = Math.max(exponent[from[arc]], arcExponent[arc]);
        }
    }

    private void weighTile(int tile, double log) {
        weighedAt[tile] = place;
        if (log != tileLog[tile]) {
            tileLog[tile] = log;
            tileMantissa[tile] = Powers.mantissa(log);
            tileExponent[tile] = Powers.exponent(log);
        }
    }

    private void sum() {
        for (int arc = firstArc[place]; arc < firstArc[place + 1]; arc++) {
            share[arc] *= Powers.ofTwo(arcExponent[arc] - exponent[from[arc]]);
            mantissa[from[arc]] += share[arc];
        }
        for (int state = firstState[place]; state < firstState[place + 1]; state++) {
            int carry = Math.getExponent(mantissa[state]);
            mantissa[state] *= Powers.ofTwo(-carry);
            exponent[state] += carry;
        }
    }

    /** Returns a path's tiles. Each inverts its cumulative law, given the earlier ones, at its own uniform number. */
    int[] draw(double[] uniforms) {
        int[] tiles = new int[uniforms.length];
        for (int step = 0, state = 0; step < tiles.length; step++) {
            int first = Arrays.binarySearch(from, firstArc[step], firstArc[step + 1], state);
            while (first > 0 && from[first - 1] == state) {
                first--;
            }
            double total = 0;
            int end = first;
            for (; end < arcs && from[end] == state; end++) {
                total += share[end];
            }
            int chosen = first;
            for (double left = uniforms[step] * total; first < end && left >= 0; left -= share[first++]) {
                chosen = share[first] > 0 ? first : chosen;
            }
            tiles[step] = tileOf[chosen];
            state = to[chosen];
        }
        return tiles;
    }

    /** Returns the tiles that occur in some path. */
    BitSet possibleTiles() {
        BitSet possible = new BitSet();
        for (int arc = 0; arc < arcs; arc++) {
            if (mantissa[to[arc]] > 0) {
                possible.set(tileOf[arc]);
            }
        }
        return possible;
    }

    /** Returns the base-2 logarithm of the total weight. */
    double logTotal() {
        return exponent[0] + StrictMath.log(mantissa[0]) / StrictMath.log(2);
    }
}
