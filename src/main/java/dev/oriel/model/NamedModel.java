package dev.oriel.model;

import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Lattice;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * A member of a built-in family.
 *
 * @param family the family
 * @param parameters its parameters by name; see {@link Family#parameters}
 */
public record NamedModel(Family family, @Override Map<String, Double> parameters) implements Model {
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
            throw new InvalidInputException(name + " must be " + wanted + ", not " + plain(value));
        }
        return value;
    }

    private static String plain(double value) {
        boolean whole = Math.abs(value) < 1e15 && value == Math.rint(value);
        return whole ? BigDecimal.valueOf((long) value).toString() : Double.toString(value);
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

    @Override
    public SpinSystem on(Lattice lattice) {
        return switch (family) {
            case ISING ->
                new SpinSystem(
                        lattice,
                        Spins.signs(),
                        s -> parameter("field") * (2 * s - 1),
                        (direction, s, t) -> s == t ? parameter("beta") : -parameter("beta"));
            case AUTOLOGISTIC ->
                new SpinSystem(
                        lattice,
                        Spins.numbered(2),
                        s -> parameter("alpha") * s,
                        (direction, s, t) -> parameter("beta") * s * t);
            case POTTS -> equality(lattice, parameter("beta"));
            case COLOURING -> equality(lattice, FORBIDDEN);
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

    private SpinSystem equality(Lattice lattice, double logWeightOfEqual) {
        Spins spins = Spins.numbered((int) parameter("q"));
        return new SpinSystem(lattice, spins, s -> 0, (direction, s, t) -> s == t ? logWeightOfEqual : 0);
    }

    /** Returns text such as {@code potts (q = 3, beta = 0.5)}. */
    @Override
    public String toString() {
        return parameters.entrySet().stream()
                .map(entry -> entry.getKey() + " = " + plain(entry.getValue()))
                .collect(Collectors.joining(", ", family + " (", ")"));
    }
}
