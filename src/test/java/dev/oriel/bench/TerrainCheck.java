package dev.oriel.bench;

import dev.oriel.World;
import dev.oriel.run.BeyondReachException;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import dev.oriel.support.Chunks;
import dev.oriel.support.Terrains;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Gives each of the {@link Terrains} its verdict, and those that pass two million sites in scattered chunks. */
public final class TerrainCheck {
    private static final int CHUNKS = 2000;
    private static final int SECONDS_FOR_A_VERDICT = 5;

    private TerrainCheck() {}

    /** Checks the terrains whose numbers match a regular expression. Times are processor time, on one thread. */
    public static void main(String[] arguments) {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        Map<String, Integer> tally = new TreeMap<>();
        for (int number = 0; number < Terrains.COUNT; number++) {
            if (Pattern.compile(arguments[0]).matcher(Integer.toString(number)).find()) {
                long start = clock.getCurrentThreadCpuTime();
                String outcome;
                try {
                    World world = World.builder(Terrains.numbered(number), Lattice.square())
                            .seed(1)
                            .threads(1)
                            .onHardPlace(stopAtTheThird())
                            .build();
                    double ratio = Chunks.worstOverMedian(world, CHUNKS);
                    outcome = (ratio <= Chunks.LIMIT ? "even" : "uneven") + ": the worst chunk is " + Math.round(ratio)
                            + " medians";
                } catch (BeyondReachException e) {
                    double seconds = (clock.getCurrentThreadCpuTime() - start) / 1e9;
                    outcome = String.format(
                            Locale.ROOT,
                            "refused%s: %.1f s",
                            seconds > SECONDS_FOR_A_VERDICT ? " slowly" : "",
                            seconds);
                } catch (CancellationException e) {
                    outcome = "stalled: " + e.getMessage();
                }
                System.out.println(number + " " + outcome);
                tally.merge(outcome.substring(0, outcome.indexOf(':')), 1, Integer::sum);
            }
        }
        System.out.println(tally);
    }

    private static Consumer<Box> stopAtTheThird() {
        AtomicInteger reports = new AtomicInteger();
        return place -> {
            if (reports.incrementAndGet() == 3) {
                throw new CancellationException("near " + place);
            }
        };
    }
}
