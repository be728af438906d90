package dev.oriel.model;

import dev.oriel.run.InvalidInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The patterns that a builder has been given. Their cells may be names, so they are read once the spins are known. */
final class PatternList {
    private final List<Function<Spins, Motif>> cells = new ArrayList<>();
    private final List<Double> weights = new ArrayList<>();

    void add(Motif values, double weight) {
        cells.add(spins -> values);
        weights.add(weight);
    }

    void add(String[][] names, double weight) {
        String[][] copy = Arrays.stream(names).map(String[]::clone).toArray(String[][]::new);
        cells.add(spins -> spins.parse(copy));
        weights.add(weight);
    }

    boolean isEmpty() {
        return cells.isEmpty();
    }

    /** Returns the patterns in the order given, or throws {@link InvalidInputException} with the number of a bad one. */
    Map<Motif, Double> read(Spins spins) {
        Ranges.check("the number of patterns", cells.size(), 0, CustomModel.MAX_PATTERNS);
        Map<Motif, Double> patterns = new LinkedHashMap<>();
        for (int number = 0; number < cells.size(); number++) {
            try {
                Motif pattern = cells.get(number).apply(spins);
                pattern.spins().forEach(spins::indexOf);
                checkSize(pattern, patterns.keySet().stream().findFirst().orElse(pattern));
                double weight = Ranges.check("its weight", weights.get(number), 0, Double.MAX_VALUE);
                if (patterns.put(pattern, weight) != null) {
                    throw new InvalidInputException("it repeats pattern "
                            + (List.copyOf(patterns.keySet()).indexOf(pattern) + 1));
                }
            } catch (InvalidInputException e) {
                throw new InvalidInputException("pattern " + (number + 1) + ": " + e.getMessage(), e);
            }
        }
        if (!patterns.isEmpty() && Collections.max(patterns.values()) == 0) {
            throw new InvalidInputException("every pattern weighs 0, so there is no feasible configuration");
        }
        return Collections.unmodifiableMap(patterns);
    }

    private static void checkSize(Motif pattern, Motif first) {
        int side = pattern.side(0);
        if (pattern.box().dimension() != 2
                || side != pattern.side(1)
                || side != first.side(0)
                || side < 2
                || side > CustomModel.MAX_PATTERN_SIDE) {
            throw new InvalidInputException("it is " + side + "x" + pattern.side(1)
                    + ", but patterns are squares of one size, with a side from 2 to " + CustomModel.MAX_PATTERN_SIDE);
        }
    }
}
