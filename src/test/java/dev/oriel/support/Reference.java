package dev.oriel.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.oriel.Window;
import dev.oriel.World;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.space.Lattice;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;

/**
 * A row of {@code reference-values.csv}: the exact value of an observable of a system. A system is a model, a lattice
 * and parameters, as in {@code ising,square,beta=0.8;couplings=1:0.5;phase=up}, and need not have a row.
 *
 * @param accuracy how far the value itself may be from the truth
 */
public record Reference(String system, String observable, double value, double accuracy) {
    /** Returns the rows of a system, which is written as in the file. */
    public static List<Reference> of(String system) {
        List<Reference> rows = all().stream()
                .filter(row -> row.system.equals(system) && !row.observable.equals("log_z_per_site"))
                .toList();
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
                            String.join(",", cells[0], cells[1], cells[2]),
                            cells[3],
                            Double.parseDouble(cells[4]),
                            Double.parseDouble(cells[5])))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Lattice lattice(String system) {
        return Lattice.named(system.split(",", -1)[1]);
    }

    public static Model model(String system) {
        Map<String, Double> numbers = new HashMap<>();
        parameters(system).forEach((name, text) -> {
            if (!name.equals("phase") && !name.equals("couplings")) {
                numbers.put(name.equals("h") ? "field" : name, Double.valueOf(text));
            }
        });
        String name = system.split(",", -1)[0];
        Model model =
                name.equals("widom_rowlinson") ? widomRowlinson(numbers.get("lambda")) : Models.named(name, numbers);
        String couplings = parameters(system).get("couplings");
        return couplings == null
                ? model
                : model.withCouplings(Arrays.stream(couplings.split(":", -1))
                        .mapToDouble(Double::parseDouble)
                        .toArray());
    }

    /** Returns a builder of a system's world, in its phase if it names one. */
    public static World.Builder builder(String system) {
        World.Builder builder = World.builder(model(system), lattice(system));
        phase(system).ifPresent(builder::phase);
        return builder;
    }

    /** Returns the value of the spin that a system names as its phase, if it names one. */
    public static OptionalInt phase(String system) {
        String spin = parameters(system).get("phase");
        return spin == null
                ? OptionalInt.empty()
                : OptionalInt.of(model(system).on(lattice(system)).spins().parse(spin));
    }

    private static Map<String, String> parameters(String system) {
        return Arrays.stream(system.split(",", -1)[2].split(";", -1))
                .map(pair -> pair.split("=", -1))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    }

    /** Returns two kinds of particle that may not touch. The empty site lies between them, so the spins have an order. */
    public static Model widomRowlinson(double lambda) {
        return Models.custom()
                .values(-1, 0, 1)
                .field(lambda, 1, lambda)
                .interaction(new double[][] {{1, 1, 0}, {1, 1, 1}, {0, 1, 1}})
                .build();
    }

    /** Measures this observable on a window, from the pairs whose first x is one short of a multiple of a period. */
    public double measure(Window window, int period) {
        int width = (int) window.box().size(0);
        int height = (int) window.box().size(1);
        int offset = observable.contains("diagonal") ? width + 1 : observable.contains("axis2") ? 2 : 1;
        int start = Math.floorMod(-1 - window.box().min(0), period);
        int[] score = scores(window);
        byte[] spins = new byte[(int) window.box().volume()];
        window.indices().get(spins);
        int q = window.spins().count();
        long sum = 0;
        long count = 0;
        for (int row = 0; row < spins.length / width; row++) {
            for (int x = start; x < width - 2 && row % height < height - 1; x += period) {
                sum += score[spins[row * width + x] * q + spins[row * width + x + offset]];
                count++;
            }
        }
        return (double) sum / count;
    }

    /** Returns what each pair of spins adds to this observable, by their indices. */
    private int[] scores(Window window) {
        int phase = observable.equals("density_of_phase") ? phase(system).orElseThrow() : 0;
        IntBinaryOperator score = switch (observable) {
            case "nn_correlation", "diagonal_correlation", "axis2_correlation", "p_diagonal_both_occupied" ->
                (first, second) -> first * second;
            case "p_nn_equal", "p_diagonal_equal", "p_axis2_equal" -> (first, second) -> first == second ? 1 : 0;
            case "magnetisation" -> (first, second) -> first;
            case "density", "particle_density", "cover" -> (first, second) -> first != 0 ? 1 : 0;
            case "density_of_phase" -> (first, second) -> first == phase ? 1 : 0;
            default -> throw new IllegalArgumentException("unknown observable " + observable);
        };
        List<Integer> values = window.spins().values();
        return values.stream()
                .flatMapToInt(first -> values.stream().mapToInt(second -> score.applyAsInt(first, second)))
                .toArray();
    }
}
