package dev.oriel.internal.cluster;

import static dev.oriel.internal.cluster.Bonds.ABOVE;
import static dev.oriel.internal.cluster.Bonds.BELOW;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.util.Interrupts;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Heat-bath dynamics on the bonds of the random-cluster model, run on both {@link Bonds bounds} at once, so that the
 * true bonds stay between them whatever they were at the start and whatever lies outside. A sweep updates the bonds of
 * the edges in order, and then those of the ghosts.
 */
final class BondDynamics {
    /** Verdicts are hashed ahead, so many at a time, so that a branch on one does not wait for its hash. */
    private static final int SPAN = 2048;

    private final Bonds bonds;
    private final Wiring wiring;
    private final @Nullable AnchorBounds reach;
    private final Bond bond;
    private final Search search;
    private final Noise noise;
    private final Noise[] keys;
    private final long[] words;
    private final byte[] verdicts;

    BondDynamics(Bonds bonds, Noise noise) {
        this.bonds = bonds;
        this.noise = noise;
        wiring = bonds.wiring;
        reach = Anchors.areMixed(bonds.anchors.spins) ? new AnchorBounds(bonds) : null;
        bond = new Bond(bonds, reach);
        search = new Search(bonds, Bonds.NEAR);
        Noise sites = noise.with(Noise.Purpose.SITE);
        keys = new Noise[wiring.size() / wiring.rowLength()];
        Arrays.setAll(keys, row -> wiring.rowKey(sites, row));
        words = new long[Math.min(SPAN, wiring.rowLength())];
        verdicts = new byte[SPAN];
    }

    /** Returns how many site updates take a second or two near a transition, where walks and searches are long. */
    static double budget(boolean walksFaces, boolean hasMixedAnchors) {
        return (walksFaces ? 24e6 : 6e6) / (hasMixedAnchors ? 4 : 1);
    }

    /** Runs the sweeps from one time, counted back from the present, up to but not including a later one. */
    void run(int from, int until) {
        Noise clock = noise.with(Noise.Purpose.TIME);
        Ghost[] ghosts = bonds.anchors.ghosts;
        for (int sweep = from; sweep > until; sweep--) {
            startPass();
            for (int number = 0; number < keys.length; number++) {
                BondRow row = wiring.row(number);
                for (int first = 0, end; first < row.size; first = end) {
                    Interrupts.check();
                    end = hash(row, first, keys[number], clock.word(sweep));
                    updateEdges(row, first, end, number * wiring.rowLength());
                }
            }
            startPass();
            for (int number = 0; ghosts != null && number < keys.length; number++) {
                updateGhosts(ghosts, number * wiring.rowLength(), keys[number], clock.word(sweep));
            }
        }
    }

    private void startPass() {
        if (reach != null) {
            reach.startPass();
        }
    }

    /** Hashes the verdicts of a span of bonds, and returns its end. */
    private int hash(BondRow row, int first, Noise key, long time) {
        int[] vertices = row.vertices;
        int end = Math.min(row.size, first + SPAN);
        int least = vertices[first];
        while (vertices[end - 1] - least >= SPAN) {
            end = (first + end) / 2;
        }
        long number = wiring.firstInRow() + least;
        for (int x = 0, count = vertices[end - 1] - least + 1; x < count; x++) {
            words[x] = key.word(number + x) ^ time;
        }
        for (int i = first; i < end; i++) {
            verdicts[i - first] = (byte) row.rules[i].verdict(words[vertices[i] - least], row.numbers[i]);
        }
        return end;
    }

    private void updateEdges(BondRow row, int first, int end, int firstVertex) {
        int firstPort = wiring.firstCell(firstVertex) << Wiring.CELL;
        int doubtful = reach == null ? Rule.IF_JOINED : Rule.IF_JOINED | Rule.OPEN;
        int[] ports = row.ports;
        int[] opposites = row.opposites;
        for (int i = first; i < end; i++) {
            int verdict = verdicts[i - first];
            int port = firstPort + ports[i];
            int opposite = firstPort + opposites[i];
            bonds.set(port, opposite, -verdict >>> 31);
            if ((verdict & doubtful) != 0) {
                bond.update(firstVertex + row.vertices[i], port, opposite, verdict);
            }
        }
    }

    private void updateGhosts(@Nullable Ghost[] ghosts, int firstVertex, Noise key, long time) {
        long firstInRow = wiring.firstInRow();
        for (int x = 0, length = wiring.rowLength(); x < length; x++) {
            Ghost ghost = ghosts[firstVertex + x];
            if (ghost != null && !ghost.isPin()) {
                long word = key.word(firstInRow + x) ^ time;
                updateGhost(firstVertex + x, ghost, Noise.uniform(Noise.mix(word - Noise.GAMMA)));
            }
        }
    }

    private void updateGhost(int vertex, Ghost ghost, double uniform) {
        bonds.hold(vertex, 0, true);
        if (ghost.closes(uniform)) {
            return;
        }
        long outcomes = ghost.ifFree(uniform);
        boolean surely = true;
        if (outcomes == 0 || reach != null) {
            search.seekAnchor(vertex, BELOW);
            if (search.isAnchored()) {
                outcomes = ghost.ifAnchored(uniform, 1L << search.spin());
            } else if (!search.isSameAbove()) {
                long others = anchorsAbove(vertex);
                long otherwise = ghost.ifAnchored(uniform, others);
                surely = others == 0 || (others == outcomes && otherwise == outcomes);
                outcomes |= otherwise;
            }
        }
        bonds.hold(vertex, outcomes, surely);
        if (reach != null) {
            reach.widen(vertex, outcomes);
        }
    }

    private long anchorsAbove(int vertex) {
        if (reach != null) {
            return reach.narrow(vertex, vertex);
        }
        search.seekAnchor(vertex, ABOVE);
        return search.isAnchored() ? bonds.anchors.spins : 0;
    }

    /** Returns each vertex's spin at the present, or a mark. */
    byte[] colour(int q) {
        long key = noise.with(Noise.Purpose.COLOUR).word(0);
        int length = wiring.rowLength();
        return Clusters.colour(bonds, least -> {
            long word = keys[least / length].word(wiring.firstInRow() + least % length);
            return (int) (Noise.uniform(Noise.mix(word ^ key)) * q);
        });
    }
}
