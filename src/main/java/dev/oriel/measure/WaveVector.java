package dev.oriel.measure;

import dev.oriel.Window;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where a structure factor is measured.
 *
 * @param cycles the cycles a site along each axis, x first, so that a chequerboard is (0.5, 0.5)
 */
public record WaveVector(List<Double> cycles) {
    /** Throws {@link InvalidInputException} unless the numbers are finite. */
    public WaveVector {
        cycles = List.copyOf(cycles);
        if (!cycles.stream().allMatch(Double::isFinite)) {
            throw new InvalidInputException("a wave vector must be finite, not " + cycles);
        }
    }

    /** Returns the wave vector with so many cycles a site along each axis. */
    public static WaveVector of(double... cycles) {
        return new WaveVector(Arrays.stream(cycles).boxed().toList());
    }

    /** Returns 0, the longest wave along x, stripes, and the lattice's own antiferromagnetic order. */
    static List<WaveVector> usual(Lattice lattice, Box box) {
        Stream<WaveVector> alongX = Stream.of(0.0, 1.0 / box.size(0), 0.5)
                .map(first -> of(IntStream.range(0, box.dimension())
                        .mapToDouble(axis -> axis == 0 ? first : 0)
                        .toArray()));
        double[] order = new double[box.dimension()];
        Arrays.fill(order, lattice == Lattice.TRIANGULAR ? 1 / 3.0 : 0.5);
        return Stream.concat(alongX, Stream.of(of(order))).distinct().toList();
    }

    /** Returns a window's structure factor times its sites; see {@link BoxObservables#structureFactor}. */
    double power(Window window) {
        Box box = window.box();
        Spins spins = window.spins();
        int q = spins.count();
        double[] real = new double[q];
        double[] imaginary = new double[q];
        double stepReal = StrictMath.cos(2 * Math.PI * cycles.get(0));
        double stepImaginary = StrictMath.sin(2 * Math.PI * cycles.get(0));
        ByteBuffer indices = window.indices();
        box.rowStarts().forEach(row -> {
            double angle = 2
                    * Math.PI
                    * IntStream.range(1, row.length)
                            .mapToDouble(axis -> cycles.get(axis) * (row[axis] - box.min(axis)))
                            .sum();
            double cos = StrictMath.cos(angle);
            double sin = StrictMath.sin(angle);
            for (int at = (int) box.indexOf(row), end = at + (int) box.size(0); at < end; at++) {
                int spin = indices.get(at);
                if (spin >= 0) {
                    real[spin] += cos;
                    imaginary[spin] += sin;
                }
                double turned = cos * stepReal - sin * stepImaginary;
                sin = cos * stepImaginary + sin * stepReal;
                cos = turned;
            }
        });
        return square(real, spins) + square(imaginary, spins);
    }

    /** Takes one part of each spin's amplitude. */
    private static double square(double[] parts, Spins spins) {
        int q = parts.length;
        if (q == 2) {
            double sum = parts[0] * spins.value(0) + parts[1] * spins.value(1);
            return sum * sum;
        }
        double mean = Arrays.stream(parts).sum() / q;
        return Arrays.stream(parts).map(part -> (part - mean) * (part - mean)).sum() * q / (q - 1);
    }
}
