package dev.oriel.internal.cluster;

import static dev.oriel.internal.cluster.Bonds.ABOVE;
import static dev.oriel.internal.cluster.Bonds.BELOW;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.util.Interrupts;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Heat-bath dynamics on the bonds of the random-cluster model, run on both {@link Bonds bounds} at once, so that the
 * true bonds stay between them whatever they were at the start and whatever lies outside. A sweep updates the bonds of
 * the edges in order, and then those of the ghosts.
 */
final class BondDynamics {
    private final Bonds bonds;
    private final Wiring wiring;
    private final @Nullable AnchorBounds reach;
    private final Bond bond;
    private final Search search;
    private final Noise noise;
    private final Noise[] keys;
    private final long[] words;
    private final byte[] verdicts;
    private final List<Span> spans;
    private final @Nullable LoopSweep loops;

    BondDynamics(Bonds bonds, Noise noise) {
        this(bonds, noise, Span.LONGEST, LoopSweep::of);
    }

    /** Lets a test choose how sweeps are cut up and run. */
    BondDynamics(
            Bonds bonds, Noise noise, int longestSpan, BiFunction<Bonds, List<Span>, @Nullable LoopSweep> loopsOf) {
        this.bonds = bonds;
        this.noise = noise;
        wiring = bonds.wiring;
        reach = Anchors.areMixed(bonds.anchors.spins) ? new AnchorBounds(bonds) : null;
        bond = new Bond(bonds, reach);
        search = new Search(bonds, Bonds.NEAR);
        Noise sites = noise.with(Noise.Purpose.SITE);
        keys = new Noise[wiring.size() / wiring.rowLength()];
        Arrays.setAll(keys, row -> wiring.rowKey(sites, row));
        words = new long[Math.min(Span.LONGEST, wiring.rowLength())];
        verdicts = new byte[Span.LONGEST];
        spans = Span.of(wiring, longestSpan);
        loops = loopsOf.apply(bonds, spans);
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
            LoopSweep quicker = loops;
            for (int number = 0; number < spans.size(); number++) {
                Interrupts.check();
                hash(spans.get(number), clock.word(sweep));
                if (quicker == null || !quicker.update(number, verdicts)) {
                    quicker = null;
                    updateEdges(spans.get(number));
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

    private void hash(Span span, long time) {
        BondRow row = span.bonds();
        int[] vertices = row.vertices;
        int first = span.first();
        int end = span.end();
        int least = vertices[first];
        Noise key = keys[span.row()];
        long number = wiring.firstInRow() + least;
        for (int x = 0, count = vertices[end - 1] - least + 1; x < count; x++) {
            words[x] = key.word(number + x) ^ time;
        }
        for (int i = first; i < end; i++) {
            verdicts[i - first] = (byte) row.rules[i].verdict(words[vertices[i] - least], row.numbers[i]);
        }
    }

    private void updateEdges(Span span) {
        BondRow row = span.bonds();
        int firstVertex = span.row() * wiring.rowLength();
        int firstPort = span.firstPort();
        int doubtful = reach == null ? Rule.IF_JOINED : Rule.IF_JOINED | Rule.OPEN;
        int[] ports = row.ports;
        int[] opposites = row.opposites;
        for (int first = span.first(), end = span.end(), i = first; i < end; i++) {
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
