package dev.oriel.model;

import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Lattice;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Turns the labels on the sides of tiles into a matrix for each axis, with 1 where two tiles fit and 0 elsewhere. */
final class Sockets {
    private Sockets() {}

    static List<List<List<Double>>> matrices(int[][] labels) {
        if (labels.length < 1 || labels.length > Spins.MAX) {
            throw new InvalidInputException(
                    "sockets has " + labels.length + " rows, but a model has 1 to " + Spins.MAX + " spins");
        }
        int sides = labels[0].length;
        if (sides == 0 || sides % 2 != 0 || sides > 2 * Lattice.MAX_DIMENSION) {
            throw new InvalidInputException(
                    "sockets row 1 has " + sides + " labels, but a tile has two for each axis, as in +x, -x, +y, -y");
        }
        for (int tile = 1; tile < labels.length; tile++) {
            if (labels[tile].length != sides) {
                throw new InvalidInputException("sockets row " + (tile + 1) + " has " + labels[tile].length
                        + " labels, but row 1 has " + sides);
            }
        }
        return IntStream.range(0, sides / 2)
                .mapToObj(axis -> matrix(labels, axis))
                .toList();
    }

    private static List<List<Double>> matrix(int[][] labels, int axis) {
        return Arrays.stream(labels)
                .map(lower -> Arrays.stream(labels)
                        .map(upper -> lower[2 * axis] == upper[2 * axis + 1] ? 1.0 : 0.0)
                        .toList())
                .toList();
    }
}
