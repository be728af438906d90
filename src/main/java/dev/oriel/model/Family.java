package dev.oriel.model;

import dev.oriel.run.InvalidInputException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The built-in families of models, for programs that list them or choose one by name. */
public enum Family {
    ISING("exp(beta * sum over edges of s s' + field * sum of s), s = -1 or +1", "beta", "field"),
    AUTOLOGISTIC("exp(alpha * sum of z + beta * sum over edges of z z'), z = 0 or 1", "alpha", "beta"),
    POTTS("exp(beta * number of edges with equal spins), spins 0 to q-1", "q", "beta"),
    HARD_CORE("lambda ^ occupied sites, no two of them adjacent", "lambda"),
    COLOURING("1 if no edge joins equal colours and 0 otherwise, colours 0 to q-1", "q"),
    MONOMER_DIMER("lambda ^ dimers, no two of them sharing a site", "lambda");

    private final String formula;
    private final String parameters;

    Family(String formula, String... parameters) {
        this.formula = formula;
        this.parameters = String.join(" ", parameters);
    }

    /** Returns the family with a name such as {@code hard-core}, in any letter case. */
    public static Family named(String name) {
        String wanted = name.strip().toLowerCase(Locale.ROOT).replace("coloring", "colouring");
        for (Family family : values()) {
            if (family.toString().equals(wanted)) {
                return family;
            }
        }
        throw new InvalidInputException("unknown model '" + name + "'; the built-in models are "
                + Arrays.stream(values()).map(Family::toString).collect(Collectors.joining(", ")));
    }

    /** Returns the weight of a configuration, as a formula in plain text. */
    public String formula() {
        return formula;
    }

    /** Returns the names of the parameters. Only {@code field} may be left out, and is then 0. */
    public List<String> parameters() {
        return List.of(parameters.split(" "));
    }

    /** Returns the name that {@link #named} takes. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
