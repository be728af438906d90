package dev.oriel.internal.cluster;

import static dev.oriel.internal.cluster.Bonds.LOWER;
import static dev.oriel.internal.cluster.Bonds.OWNER;
import static dev.oriel.internal.cluster.Bonds.UPPER;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.util.Interrupts;

/**
 * The sweeps of {@link Bonds} on a box of the square lattice or the honeycomb, by {@link Loops}. Near the critical point
 * that is several times quicker than searching. It reads and writes only the ports that own their bonds.
 */
final class PlanarSweep {
    private static final int PORTS = 4;
    private static final int ALONG_X = 0;
    private static final int ALONG_Y = 2;

    private final Rule rule;
    private final byte[] ports;
    private final int columns;
    private final int rows;
    private final Loops lower;
    private final Loops upper;

    /** Wires the rim for the upper chain, with a ring of bonds that are open above, closed below, and never updated. */
    PlanarSweep(Rule rule, byte[] ports, int columns) {
        this.rule = rule;
        this.ports = ports;
        this.columns = columns;
        rows = ports.length / PORTS / columns;
        lower = new Loops(columns);
        upper = new Loops(columns);
        for (int x = 0; x < columns - 1; x++) {
            ports[port(x, 0) + ALONG_X] = UPPER;
            ports[port(x, rows - 1) + ALONG_X] = UPPER;
        }
        for (int y = 0; y < rows - 1; y++) {
            ports[port(0, y) + ALONG_Y] = UPPER;
            ports[port(columns - 1, y) + ALONG_Y] = UPPER;
        }
    }

    private int port(int x, int y) {
        return PORTS * (y * columns + x);
    }

    void sweep(Noise[] rowKeys, long firstInRow, long time) {
        lower.reset();
        upper.reset();
        for (int y = rows - 1; y >= 0; y--) {
            lookAhead(y);
        }
        for (int y = 0; y < rows; y++) {
            Interrupts.check();
            sweepRow(y, rowKeys[y], firstInRow, time);
        }
    }

    private void lookAhead(int y) {
        lower.reserveRow();
        upper.reserveRow();
        for (int x = columns - 1; x >= 0; x--) {
            int down = ~ports[port(x, y) + ALONG_Y];
            int across = ports[port(x, y) + ALONG_X];
            lower.prepend(2 * x, down & 1);
            upper.prepend(2 * x, down >> 1 & 1);
            lower.prepend(2 * x + 1, across & 1);
            upper.prepend(2 * x + 1, across >> 1 & 1);
        }
    }

    private void sweepRow(int y, Noise key, long firstInRow, long time) {
        for (int x = 0; x < columns; x++) {
            long noise = key.word(firstInRow + x) ^ time;
            update(port(x, y) + ALONG_X, 2 * x + 1, 0, rule.verdict(noise, ALONG_X));
            update(port(x, y) + ALONG_Y, 2 * x, LOWER | UPPER, rule.verdict(noise, ALONG_Y));
        }
    }

    /** Updates a bond. In each chain, it turns its strands if its bit there differs from that of {@code passing}. */
    private void update(int port, int strand, int passing, int verdict) {
        int open = ports[port];
        lower.takeNext(strand, (open ^ passing) & 1);
        upper.takeNext(strand, (open ^ passing) >> 1 & 1);
        if ((open & OWNER) != 0) {
            open = (verdict >> 1) * (LOWER | UPPER);
            if (verdict == Rule.IF_JOINED) {
                open = ((lower.turnsBack(strand) ? LOWER : 0) | (upper.turnsBack(strand) ? UPPER : 0)) ^ passing;
            }
            ports[port] = (byte) (OWNER | open);
        }
        lower.append(strand, (open ^ passing) & 1);
        upper.append(strand, (open ^ passing) >> 1 & 1);
    }
}
