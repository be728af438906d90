package dev.oriel.bench;

import dev.oriel.FiniteSampler;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import dev.oriel.support.FormatThree;
import java.lang.management.ManagementFactory;
import java.util.Locale;
import java.util.stream.IntStream;

/** Prints the processor time to build and to sample frustrated boxes with default settings, as a table for the manual. */
public final class Frustrated {
    private static final int SAMPLES = 20;

    private Frustrated() {}

    public static void main(String[] arguments) {
        Boundary free = Boundary.FREE;
        Boundary torus = Boundary.PERIODIC;
        row("±J glass at beta = 1, free 32²", FormatThree.glass(1, 32, free));
        row("±J glass at 1, torus 10²", FormatThree.glass(1, 10, torus));
        row("±J glass at 1, torus 16²", FormatThree.glass(1, 16, torus));
        row("±J glass at 0.42, torus 32²", FormatThree.glass(0.42, 32, torus));
        row("triangular Ising at -1, free 24²", box(Models.ising(-1), Lattice.TRIANGULAR, 24, free));
        row("triangular Ising at -1, torus 12²", box(Models.ising(-1), Lattice.TRIANGULAR, 12, torus));
        row(
                "J1-J2 (1, -0.3) at 0.8, torus 16²",
                box(Models.ising(0.8).withCouplings(1, 1, -0.3, -0.3), Lattice.KING, 16, torus));
        row("Ising at -0.6 in a field of 0.6, free 32²", box(Models.ising(-0.6, 0.6), Lattice.Z2, 32, free));
        row("4-colourings, free 32²", box(Models.colouring(4), Lattice.Z2, 32, free));
        row("hard hexagons at 10, free 32²", box(Models.hardCore(10), Lattice.TRIANGULAR, 32, free));
        row("six-state clock at T = 0.8, free 16²", box(clock(1 / 0.8), Lattice.Z2, 16, free));
        row(
                "three-state Potts at 1.2, mixed walls, 16²",
                box(Models.potts(3, 1.2), Lattice.Z2, 16, free).fieldMap(mixedWalls(16, 1.2)));
    }

    private static FiniteSampler.OnBox box(Model model, Lattice lattice, int side, Boundary boundary) {
        return FiniteSampler.onBox(model, lattice, Box.ofSize(side, side), boundary);
    }

    private static Model clock(double beta) {
        return Models.custom()
                .interaction(IntStream.range(0, 6)
                        .mapToObj(s -> IntStream.range(0, 6)
                                .mapToDouble(t -> Math.exp(beta * Math.cos(Math.PI * (s - t) / 3)))
                                .toArray())
                        .toArray(double[][]::new))
                .build();
    }

    /** Each third of the rim, along the diagonal, favours another spin. */
    private static FieldMap mixedWalls(int side, double strength) {
        double[] entries = new double[3 * side * side];
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                entries[3 * (y * side + x) + 3 * (x + y) / (2 * side)] =
                        x % (side - 1) == 0 || y % (side - 1) == 0 ? strength : 0;
            }
        }
        return FieldMap.of(Box.ofSize(side, side), 3, entries);
    }

    private static void row(String name, FiniteSampler.OnBox builder) {
        double start = seconds();
        FiniteSampler sampler = builder.build();
        double built = seconds();
        IntStream.range(0, SAMPLES).forEach(sampler::sample);
        System.out.printf(
                Locale.ROOT,
                "| %s | `%s` %d | %.1f s | %.1f ms |%n",
                name,
                sampler.method(),
                sampler.spec().radius(),
                built - start,
                (seconds() - built) * 1e3 / SAMPLES);
    }

    private static double seconds() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
    }
}
