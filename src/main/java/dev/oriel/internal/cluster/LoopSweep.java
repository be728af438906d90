package dev.oriel.internal.cluster;

import static dev.oriel.internal.cluster.Bonds.ABOVE;
import static dev.oriel.internal.cluster.Bonds.BELOW;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Updates the bonds of a {@link Plane} by its {@link Loops}, to the same bounds as {@link Bond} gives. It pays for every bond
 * and not for the length of a walk, so it is the quicker of the two only near the transition. It sees no ghosts.
 */
final class LoopSweep {
    private static final double NEAR = 0.018;
    private static final int LEAST_SIDE = 32;
    private static final int BAND = 512;

    private final Bonds bonds;
    private final Plane plane;
    private final List<Span> spans;

    /** The links ahead are saved once in so many spans, and found again from there, so that few turns are kept. */
    private final int band;

    /** The loop round a cluster that counts as infinite crosses three lines that lie so far apart. */
    private final int spacing;

    private final Map<BondRow, long[]> tiles = new HashMap<>();
    private final byte[] states = new byte[Span.LONGEST];
    private final List<Loops> both;
    private List<Loops> bounds = List.of();

    LoopSweep(Bonds bonds, Plane plane, List<Span> spans, int band) {
        this.bonds = bonds;
        this.plane = plane;
        this.spans = spans;
        this.band = band;
        spacing = bonds.anchors.widest > 0 ? bonds.anchors.widest / 3 : Integer.MAX_VALUE;
        int longest = spans.stream().mapToInt(Span::size).max().orElse(0);
        int mostTurns = Math.min(band, spans.size()) * (longest + 2) + 1;
        int strands = (plane.wrapsY() ? 4 : 2) * plane.width();
        both = List.of(new Loops(0, strands, mostTurns), new Loops(1, strands, mostTurns));
    }

    /** Returns the sweep of some bonds, if it can take them and is the quicker. */
    static @Nullable LoopSweep of(Bonds bonds, List<Span> spans) {
        Plane plane = bonds.wiring.plane();
        if (plane == null || !canTake(bonds.anchors)) {
            return null;
        }
        // On a wide, low torus many loops would wind, and each would cost a look along the whole cut.
        long mostWidth = Math.min(Links.MOST_STRANDS / 4, plane.isTorus() ? 4L * plane.height() : Long.MAX_VALUE);
        return Math.min(plane.width(), plane.height()) >= LEAST_SIDE
                        && plane.width() < mostWidth
                        && isNearTransition(spans.get(spans.size() / 2))
                ? new LoopSweep(bonds, plane, spans, BAND)
                : null;
    }

    private static boolean canTake(Anchors anchors) {
        return anchors.ghosts == null
                && !Anchors.areMixed(anchors.spins)
                && (anchors.widest == 0 || anchors.widest >= 3);
    }

    /** At the transition the model is its own dual, so a bond's two chances to open add up to 1 on average. */
    private static boolean isNearTransition(Span span) {
        double sum = Arrays.stream(span.bonds().rules, span.first(), span.end())
                .mapToDouble(rule -> 0x1p-53 * (rule.always() + rule.ifJoined()))
                .sum();
        return Math.abs(sum / span.size() - 1) < NEAR;
    }

    /** Updates a sweep's next span and returns true; or leaves it and the rest of the sweep to {@link Bond}. */
    boolean update(int number, byte[] verdicts) {
        if (number == 0) {
            beginSweep();
        }
        if (number % band == 0) {
            bounds.forEach(Loops::resume);
            lookAhead(number);
        }
        Span span = spans.get(number);
        long[] row = read(span);
        for (Loops loops : bounds) {
            if (span.first() == 0) {
                if (hasClosedRim(loops)) {
                    loops.pass(north(0));
                    loops.pass(north(plane.width() - 1));
                }
                crossLine(loops.behind, span.row());
            }
            loops.update(row, span.first(), span.end(), verdicts, states);
            if (loops.inDoubt) {
                return false;
            }
        }
        write(span);
        return true;
    }

    private void beginSweep() {
        boolean differ = IntStream.range(0, bonds.cells.length).anyMatch(cell -> bonds.undecided(cell) != 0);
        bounds = both.subList(0, differ ? 2 : 1);
        for (Loops loops : bounds) {
            loops.beginSweep();
            closeEnd(loops, loops.behind, plane.isTorus() ? Links.SEAM_Y : 0);
            closeEnd(loops, loops.ahead, 0);
        }
        for (int first = (spans.size() - 1) / band * band; first > 0; first -= band) {
            bounds.forEach(Loops::save);
            lookAhead(first);
        }
        bounds.forEach(Loops::save);
    }

    /** Links the strands at the first or last row. On a ring of rows, the first row's lower strands cross every cut. */
    private void closeEnd(Loops loops, int[] links, int seam) {
        int width = plane.width();
        for (int x = 0; x < 2 * width; x++) {
            Links.link(links, plane.wrapsY() ? Links.tile(x, 2 * width + x, seam) : north(x / 2));
        }
        for (int x = 0; plane.hasRim() && !hasClosedRim(loops) && x < width - 1; x++) {
            Links.turn(links, east(x));
        }
    }

    /** The bonds along a rim are open above and closed below. */
    private boolean hasClosedRim(Loops loops) {
        return plane.hasRim() && loops == both.get(0);
    }

    private void lookAhead(int first) {
        for (int number = Math.min(first + band, spans.size()) - 1; number >= first; number--) {
            Span span = spans.get(number);
            long[] row = read(span);
            for (Loops loops : bounds) {
                loops.lookAhead(row, span.first(), span.end(), states);
                if (span.first() == 0) {
                    crossLine(loops.ahead, span.row());
                    if (hasClosedRim(loops)) {
                        loops.lookAhead(north(plane.width() - 1));
                        loops.lookAhead(north(0));
                    }
                }
            }
        }
    }

    /** Reads the states of a span's bonds, and returns its row's tiles. */
    private long[] read(Span span) {
        int[] ports = span.bonds().ports;
        for (int i = span.first(); i < span.end(); i++) {
            int port = span.firstPort() + ports[i];
            int bits = bonds.cells[port >> Wiring.CELL] >> Wiring.place(port);
            states[i - span.first()] = (byte) (3 * (bits & BELOW) | (bits & ABOVE) >> 7);
        }
        return tiles.computeIfAbsent(span.bonds(), this::tilesOf);
    }

    private void write(Span span) {
        BondRow row = span.bonds();
        int above = bounds.size() > 1 ? ABOVE : 0;
        for (int i = span.first(); i < span.end(); i++) {
            int state = states[i - span.first()];
            int bits = (state & BELOW) | (state << 7 & ~state << 8 & above);
            bonds.set(span.firstPort() + row.ports[i], span.firstPort() + row.opposites[i], bits);
        }
    }

    /** A bond is owned by its west or south end, unless it crosses a seam. */
    private long[] tilesOf(BondRow row) {
        int width = plane.width();
        long[] all = new long[row.size];
        Arrays.setAll(all, i -> switch (Wiring.place(row.ports[i])) {
            case 0 -> east(row.vertices[i] % width);
            case 1 -> Links.tile(2 * width - 1, 0, plane.isTorus() ? Links.SEAM_X : 0);
            case 2 -> north(row.vertices[i] % width);
            default -> north(width + row.vertices[i]);
        });
        return all;
    }

    private long east(int x) {
        return Links.tile(2 * x + 1, 2 * x + 2, line(x, Links.LINE_X));
    }

    private static long north(int x) {
        return Links.tile(2 * x, 2 * x + 1, Links.ACROSS);
    }

    private int line(int coordinate, int firstFlag) {
        return (coordinate + 1) % spacing == 0 ? firstFlag << (coordinate / spacing % 3) : 0;
    }

    private void crossLine(int[] links, int row) {
        int flag = line(row, Links.LINE_Y);
        for (int strand = 0; flag != 0 && strand < links.length; strand++) {
            links[strand] |= flag;
        }
    }
}
