package dev.oriel.internal.cluster;

import dev.oriel.internal.chunk.Chain;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.util.Interrupts;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * One run of heat-bath dynamics on the bonds of the random-cluster model, on a lower and an upper chain at once.
 *
 * <p>Under the {@link Rule}, more open bonds can only open more. So the true bonds stay between a lower chain that starts
 * closed and an upper chain that starts open and has all the rim joined.
 */
final class Bonds {
    static final byte LOWER = 1;
    static final byte UPPER = 2;
    static final byte OWNER = 4;

    private static final byte NEAR = 1;
    private static final byte FAR = 2;
    private static final byte RIM = 4;

    private final Wiring wiring;
    private final Rule rule;
    private final byte[] ports;
    private final byte[] marks;
    private final Search near = new Search(NEAR, FAR);
    private final Search far = new Search(FAR, NEAR);

    Bonds(Wiring wiring, Rule rule) {
        this.wiring = wiring;
        this.rule = rule;
        ports = new byte[wiring.firstPort(wiring.size())];
        marks = new byte[wiring.size()];
        wiring.mark(ports, OWNER, marks, RIM);
        setEachOwned(port -> UPPER);
    }

    private void setEachOwned(IntUnaryOperator openAtPort) {
        for (int vertex = 0; vertex < marks.length; vertex++) {
            for (int port = wiring.firstPort(vertex); port < wiring.firstPort(vertex + 1); port++) {
                if ((ports[port] & OWNER) != 0) {
                    set(vertex, port, openAtPort.applyAsInt(port));
                }
            }
        }
    }

    /** Runs sweeps {@code sweeps} down to 1, and returns each vertex's spin or a mark. */
    byte[] run(Noise noise, int sweeps) {
        Noise sites = noise.with(Noise.Purpose.SITE);
        Noise[] rows = new Noise[marks.length / wiring.rowLength()];
        Arrays.setAll(rows, row -> wiring.rowKey(sites, row));
        Noise clock = noise.with(Noise.Purpose.TIME);
        if (wiring.isSquareGrid()) {
            PlanarSweep planar = new PlanarSweep(rule, ports, wiring.rowLength());
            for (int sweep = sweeps; sweep > 0; sweep--) {
                planar.sweep(rows, wiring.firstInRow(), clock.word(sweep));
            }
            setEachOwned(port -> ports[port] & (LOWER | UPPER));
        } else {
            for (int sweep = sweeps; sweep > 0; sweep--) {
                for (int row = 0; row < rows.length; row++) {
                    sweepRow(row * wiring.rowLength(), rows[row], clock.word(sweep));
                }
            }
        }
        return colour(rows, noise.with(Noise.Purpose.COLOUR).word(0));
    }

    private void sweepRow(int start, Noise row, long time) {
        Interrupts.check();
        for (int x = 0, length = wiring.rowLength(); x < length; x++) {
            int vertex = start + x;
            long noise = row.word(wiring.firstInRow() + x) ^ time;
            for (int first = wiring.firstPort(vertex), port = first; port < wiring.firstPort(vertex + 1); port++) {
                if ((ports[port] & OWNER) != 0) {
                    int verdict = rule.verdict(noise, port - first);
                    set(vertex, port, (verdict >> 1) * (LOWER | UPPER));
                    if (verdict == Rule.IF_JOINED) {
                        set(vertex, port, chainsThatJoin(vertex, wiring.target(vertex, port)));
                    }
                }
            }
        }
    }

    private void set(int vertex, int port, int open) {
        ports[port] = (byte) (OWNER | open);
        ports[wiring.opposite(vertex, port)] = (byte) open;
    }

    /** One search usually answers for both chains: if it joins the ends below, or fails where the chains agree. */
    private int chainsThatJoin(int from, int to) {
        if (areJoined(from, to, LOWER)) {
            return LOWER | UPPER;
        }
        Search exhausted = near.isExhausted() ? near : far;
        return exhausted.sawNothingOpenOnlyAbove() || !areJoined(from, to, UPPER) ? 0 : UPPER;
    }

    /** Searches from both ends in turn, so that the cost is that of the smaller side. */
    private boolean areJoined(int from, int to, int chain) {
        near.start(from);
        far.start(to);
        boolean joined = false;
        while (!joined && !near.isExhausted(chain) && !far.isExhausted(chain)) {
            joined = near.isWired(chain) && far.isWired(chain);
            joined |= !near.isWired(chain) && near.step(chain);
            joined |= !joined && !far.isWired(chain) && far.step(chain);
        }
        near.unmark();
        far.unmark();
        return joined;
    }

    /** A cluster's spin is a hash of its least site, once both chains agree on its sites and it is clear of the rim. */
    private byte[] colour(Noise[] rows, long key) {
        byte[] spins = new byte[marks.length];
        for (int least = 0; least < marks.length; least++) {
            if ((marks[least] & NEAR) == 0) {
                near.flood(least, UPPER);
                long site = rows[least / wiring.rowLength()].word(wiring.firstInRow() + least % wiring.rowLength());
                byte spin = (byte) (Noise.uniform(Noise.mix(site ^ key)) * rule.q());
                if (near.reachedRim) {
                    spin = Chain.NEEDS_MARGIN;
                } else if (!near.sawNothingOpenOnlyAbove() && far.flood(least, LOWER) < near.size) {
                    spin = Chain.NEEDS_DEPTH;
                }
                for (int i = 0; i < near.size; i++) {
                    spins[near.found[i]] = spin;
                }
            }
        }
        return spins;
    }

    /** A breadth-first search along one chain's open bonds. */
    private final class Search {
        private final byte own;
        private final byte other;
        private int[] found = new int[64];
        private int head;
        private int size;
        private boolean reachedRim;
        private int disagreement;

        Search(byte own, byte other) {
            this.own = own;
            this.other = other;
        }

        void start(int vertex) {
            found[0] = vertex;
            size = 1;
            head = 0;
            disagreement = 0;
            reachedRim = (marks[vertex] & RIM) != 0;
            marks[vertex] |= own;
        }

        /** Visits the next vertex, and tells whether that met the other search. */
        boolean step(int chain) {
            int vertex = found[head++];
            int first = wiring.firstPort(vertex);
            int end = wiring.firstPort(vertex + 1);
            if (size + end - first >= found.length) {
                found = Arrays.copyOf(found, 2 * (size + end - first));
            }
            // Half the bonds are open, so a branch would mispredict. A closed one leads back to this vertex instead.
            int met = 0;
            int tail = size;
            for (int port = first; port < end; port++) {
                int open = ports[port];
                disagreement |= open ^ open >> 1;
                int target = vertex + ((wiring.target(vertex, port) - vertex) & (-(open & chain) >> 31));
                int mark = marks[target];
                met |= mark;
                marks[target] = (byte) (mark | own);
                found[tail] = target;
                tail += ((mark & own) - 1) >>> 31;
            }
            size = tail;
            reachedRim |= (met & RIM) != 0;
            return (met & other) != 0;
        }

        /** Visits a vertex's whole cluster, leaves it marked, and returns its size. */
        int flood(int vertex, int chain) {
            start(vertex);
            while (!isExhausted()) {
                step(chain);
            }
            return size;
        }

        boolean isExhausted() {
            return head == size;
        }

        boolean isExhausted(int chain) {
            return isExhausted() && !isWired(chain);
        }

        boolean isWired(int chain) {
            return reachedRim && chain == UPPER;
        }

        boolean sawNothingOpenOnlyAbove() {
            return (disagreement & LOWER) == 0 && !reachedRim;
        }

        void unmark() {
            for (int i = 0; i < size; i++) {
                marks[found[i]] &= (byte) ~own;
            }
        }
    }
}
