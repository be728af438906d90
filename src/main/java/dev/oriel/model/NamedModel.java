package dev.oriel.model;

import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Lattice;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A member of a built-in family.
 *
 * @param family the family
 * @param parameters its parameters by name; see {@link Family#parameters}
 * @param couplings the factors of beta along the forward directions; see {@link #withCouplings}
 * @param noise its layers of noise
 * @param aging the age of its worlds, if they have one
 */
public record NamedModel(
        Family family,
        @Override Map<String, Double> parameters,
        @Override List<Double> couplings,
        @Override List<NoiseLayer> noise,
        @Override Aging aging)
        implements Model {
    /** The greatest size of a coupling, a field or an entry of a field map. */
    public static final double MAX_LOG_WEIGHT = 1e6;

    private static final double FORBIDDEN = Double.NEGATIVE_INFINITY;

    /** Throws {@link InvalidInputException} for a parameter that is missing, foreign to the family or out of range. */
    public NamedModel {
        for (String name : parameters.keySet()) {
            if (!family.parameters().contains(name)) {
                throw new InvalidInputException(
                        family + " takes no " + name + "; it takes " + String.join(" and ", family.parameters()));
            }
        }
        Map<String, Double> ordered = new LinkedHashMap<>();
        for (String name : family.parameters()) {
            Double value = name.equals("field") ? parameters.getOrDefault(name, 0.0) : parameters.get(name);
            if (value == null) {
                throw new InvalidInputException(family + " needs a value for " + name);
            }
            ordered.put(name, checked(name, value) + 0.0); // Adding zero turns -0 into 0.
        }
        parameters = Collections.unmodifiableMap(ordered);
        couplings = checkedCouplings(family, parameters.getOrDefault("beta", 0.0), couplings);
        noise = List.copyOf(noise);
        if (family != Family.MONOMER_DIMER) { // Its number of spins depends on the lattice.
            NoiseLayer.checkLevels(noise, parameters.getOrDefault("q", 2.0).intValue());
        }
    }

    /** Makes a model that has equal couplings, no noise and no age. */
    public NamedModel(Family family, Map<String, Double> parameters) {
        this(family, parameters, List.of(), List.of(), Aging.NONE);
    }

    private static List<Double> checkedCouplings(Family family, double beta, List<Double> factors) {
        if (!factors.isEmpty() && family != Family.ISING && family != Family.POTTS) {
            throw new InvalidInputException("only ising and potts take couplings, not " + family);
        }
        for (double factor : factors) {
            checked("a coupling", factor);
            checked("beta times a coupling", beta * factor);
        }
        return factors.stream().allMatch(factor -> factor == 1)
                ? List.of()
                : factors.stream().map(factor -> factor + 0.0).toList();
    }

    private static double checked(String name, double value) {
        String wanted = switch (name) {
            case "q" ->
                value >= 1 && value <= Spins.MAX && value == Math.rint(value)
                        ? ""
                        : "a whole number from 1 to " + Spins.MAX;
            case "lambda" -> value >= 0 && Double.isFinite(value) ? "" : "a finite number, 0 or more";
            default -> Math.abs(value) <= MAX_LOG_WEIGHT ? "" : "a number from -1e6 to 1e6";
        };
        if (!wanted.isEmpty()) {
            throw new InvalidInputException(name + " must be " + wanted + ", not " + Ranges.plain(value));
        }
        return value;
    }

    /** Returns the parameter with this name. */
    public double parameter(String name) {
        return Objects.requireNonNull(parameters.get(name), name);
    }

    @Override
    public String name() {
        return family.toString();
    }

    @Override
    public String formula() {
        return family.formula();
    }

    /** Returns this model with another value for one parameter, and all else as it is. */
    public NamedModel with(String name, double value) {
        Map<String, Double> changed = new LinkedHashMap<>(parameters);
        changed.put(name, value);
        return new NamedModel(family, changed, couplings, noise, aging);
    }

    @Override
    public NamedModel withCouplings(double... factors) {
        return new NamedModel(family, parameters, Ranges.listOf(factors), noise, aging);
    }

    @Override
    public NamedModel withNoise(NoiseLayer layer) {
        return new NamedModel(
                family,
                parameters,
                couplings,
                Stream.concat(noise.stream(), Stream.of(layer)).toList(),
                aging);
    }

    @Override
    public NamedModel withAging(Aging other) {
        return new NamedModel(family, parameters, couplings, noise, other);
    }

    @Override
    public SpinSystem on(Lattice lattice) {
        if (!couplings.isEmpty() && couplings.size() != lattice.directions() / 2) {
            throw new InvalidInputException("the " + lattice + " lattice takes one coupling for each axis and diagonal,"
                    + " which makes " + lattice.directions() / 2 + ", not " + couplings.size());
        }
        SpinSystem tables = tables(lattice);
        NoiseLayer.checkLevels(noise, tables.spins().count());
        return tables;
    }

    private SpinSystem tables(Lattice lattice) {
        return switch (family) {
            case ISING ->
                new SpinSystem(
                        lattice,
                        Spins.signs(),
                        s -> parameter("field") * (2 * s - 1),
                        (direction, s, t) -> s == t ? beta(direction) : -beta(direction));
            case AUTOLOGISTIC ->
                new SpinSystem(
                        lattice,
                        Spins.numbered(2),
                        s -> parameter("alpha") * s,
                        (direction, s, t) -> parameter("beta") * s * t);
            case POTTS -> equality(lattice, this::beta);
            case COLOURING -> equality(lattice, direction -> FORBIDDEN);
            case HARD_CORE ->
                new SpinSystem(
                        lattice,
                        Spins.occupancy(),
                        s -> s == 0 ? 0 : StrictMath.log(parameter("lambda")),
                        (direction, s, t) -> s + t == 2 ? FORBIDDEN : 0);
            case MONOMER_DIMER ->
                new SpinSystem(
                        lattice,
                        Spins.partners(lattice),
                        s -> s == 0 ? 0 : StrictMath.log(parameter("lambda")) / 2,
                        (direction, s, t) -> (s == direction + 1) == (t == (direction ^ 1) + 1) ? 0 : FORBIDDEN);
        };
    }

    private double beta(int direction) {
        return couplings.isEmpty() ? parameter("beta") : parameter("beta") * couplings.get(direction / 2);
    }

    private SpinSystem equality(Lattice lattice, IntToDoubleFunction logWeightOfEqual) {
        Spins spins = Spins.numbered((int) parameter("q"));
        return new SpinSystem(
                lattice, spins, s -> 0, (direction, s, t) -> s == t ? logWeightOfEqual.applyAsDouble(direction) : 0);
    }

    /** Returns text such as {@code potts (q = 3, beta = 0.5)}. */
    @Override
    public String toString() {
        String factors = couplings.isEmpty()
                ? ""
                : couplings.stream().map(Ranges::plain).collect(Collectors.joining(",", ", couplings = ", ""));
        return parameters.entrySet().stream()
                .map(entry -> entry.getKey() + " = " + Ranges.plain(entry.getValue()))
                .collect(Collectors.joining(", ", family + " (", factors + NoiseLayer.describe(noise) + ")"));
    }
}
