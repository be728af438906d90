package dev.oriel.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.oriel.Window;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.space.Lattice;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A row of {@code reference-values.csv}: the exact value of an observable of a model on a lattice. */
public record Reference(String system, String observable, double value) {
    /** Returns the rows of a system, which is written as in the file: {@code ising,square,beta=0.3;h=0.1}. */
    public static List<Reference> of(String system) {
        List<Reference> rows =
                all().stream().filter(row -> row.system.equals(system)).toList();
        if (rows.isEmpty()) {
            throw new IllegalArgumentException("no reference values for " + system);
        }
        return rows;
    }

    public static List<Reference> all() {
        try (InputStream in = Reference.class.getResourceAsStream("/dev/oriel/reference-values.csv")) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .skip(1)
                    .map(line -> line.split(",", -1))
                    .map(cells -> new Reference(
                            String.join(",", cells[0], cells[1], cells[2]), cells[3], Double.parseDouble(cells[4])))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Lattice lattice(String system) {
        return Lattice.named(system.split(",", -1)[1]);
    }

    public static Model model(String system) {
        String[] parts = system.split(",", -1);
        Map<String, Double> parameters = Arrays.stream(parts[2].split(";", -1))
                .map(pair -> pair.split("=", -1))
                .collect(Collectors.toMap(
                        pair -> pair[0].equals("h") ? "field" : pair[0], pair -> Double.valueOf(pair[1])));
        return parts[0].equals("widom_rowlinson")
                ? widomRowlinson(parameters.get("lambda"))
                : Models.named(parts[0], parameters);
    }

    public static Model widomRowlinson(double lambda) {
        return Models.custom()
                .field(1, lambda, lambda)
                .interaction(new double[][] {{1, 1, 1}, {1, 1, 0}, {1, 0, 1}})
                .build();
    }

    /** Measures this observable on a window, from the pairs whose first x is one short of a multiple of a period. */
    public double measure(Window window, int period) {
        boolean diagonal = observable.contains("diagonal");
        int width = (int) window.box().size(0);
        int height = (int) window.box().size(1);
        int offset = diagonal ? width + 1 : observable.contains("axis2") ? 2 : 1;
        byte[] spins = window.toArray();
        int kind = observable.contains("equal")
                ? 0
                : observable.contains("correlation") || diagonal ? 1 : observable.equals("magnetisation") ? 2 : 3;
        long sum = 0;
        long count = 0;
        for (int row = 0; row < spins.length / width; row++) {
            for (int x = Math.floorMod(-1 - window.box().min(0), period);
                    x < width - 2 && row % height < height - 1;
                    x += period) {
                int first = spins[row * width + x];
                int second = spins[row * width + x + offset];
                sum += kind == 0
                        ? (first == second ? 1 : 0)
                        : kind == 1 ? first * second : kind == 2 ? first : Math.min(1, first);
                count++;
            }
        }
        return (double) sum / count;
    }
}
