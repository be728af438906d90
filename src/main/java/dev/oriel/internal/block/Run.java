package dev.oriel.internal.block;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.util.Interrupts;
import dev.oriel.space.Box;
import java.util.List;

/**
 * One run of the bounding chain on a {@link Sheet}. Each variable's set holds its value in every feasible state from
 * which the same phases could have started, so a variable that is decided at time 0 has the world's own value.
 */
final class Run {
    private final Sheet sheet;
    private final Noise noise;
    private final byte[] sets;
    private final List<Walker> walkers;

    /** Starts with every variable unknown. */
    Run(Sheet sheet, Noise noise) {
        this.sheet = sheet;
        this.noise = noise;
        sets = sheet.unknown();
        walkers = sheet.schedule().sizes().stream()
                .map(size -> new Walker(size.diagram()))
                .toList();
    }

    /** Runs the phases from at least so far back down to 1, and returns the {@link #spins} of a box. */
    static byte[] sample(Sheet sheet, Noise noise, int depth, Box box) {
        Run run = new Run(sheet, noise);
        for (int t = sheet.schedule().start(depth); t > 0; t--) {
            run.phase(t, Long.MAX_VALUE);
        }
        return run.spins(box);
    }

    /** Runs the phase at a time, or breaks off and returns false once the run's {@link #work} is over a budget. */
    boolean phase(int t, long budget) {
        Walker walker = walkers.get(sheet.schedule().sizeAt(t));
        long own = budget - (work() - walker.work());
        long time = noise.with(Noise.Purpose.TIME).word(t);
        Noise sites = noise.with(Noise.Purpose.SITE);
        for (Placement block : sheet.blocksAt(t)) {
            Interrupts.check();
            walker.update(block, sets, sheet.ground().word(sites, block.x(), block.y()) ^ time);
            if (walker.work() > own) {
                return false;
            }
        }
        return true;
    }

    /** Returns how many nodes the updates so far have passed. */
    long work() {
        return walkers.stream().mapToLong(Walker::work).sum();
    }

    /** Counts the undecided variables that the sites of the ground's box own. */
    int undecided() {
        Ground ground = sheet.ground();
        int slots = sheet.schedule().encoding().slots();
        int undecided = 0;
        for (int y = ground.min(1); y <= ground.max(1); y++) {
            int end = (ground.index(ground.max(0), y) + 1) * slots;
            for (int position = ground.index(ground.min(0), y) * slots; position < end; position++) {
                undecided += sets[position] == Walker.UNKNOWN ? 1 : 0;
            }
        }
        return undecided;
    }

    /** Returns the spins of a box, with a mark where one is undecided and 0 where a site is absent. */
    private byte[] spins(Box box) {
        Ground ground = sheet.ground();
        Encoding encoding = sheet.schedule().encoding();
        byte[] spins = new byte[(int) box.volume()];
        int index = 0;
        for (int y = ground.own(1, box.min(1)); y <= ground.own(1, box.max(1)); y++) {
            for (int x = ground.own(0, box.min(0)); x <= ground.own(0, box.max(0)); x++) {
                spins[index++] = ground.weights(x, y) == null ? 0 : encoding.spin(ground, sets, x, y, noise);
            }
        }
        return spins;
    }
}
