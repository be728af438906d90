package dev.oriel.bench;

import dev.oriel.Method;
import dev.oriel.internal.plan.Verdicts;
import dev.oriel.internal.util.Parallel;
import dev.oriel.run.InvalidInputException;
import dev.oriel.support.Reference;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Prints the reach table of docs/models.md: for each model, lattice and method, the furthest value on a coarse ladder at
 * which an infinite world passes its pilot. An ordered phase does not count, so a ladder ends at the transition.
 */
public final class Reach {
    private static final List<Method> METHODS =
            List.of(Method.LAZY, Method.CFTP, Method.CLUSTER, Method.MONOTONE, Method.BLOCK);

    /** A search goes no further than this from where it starts. */
    private static final int MOST_STEPS = 8;

    /**
     * A heading, a system that lacks its last number, a ladder for each method, and where the measure is unique. A ladder
     * is the value at which to start looking, and the step towards harder ones. A dash borrows the row's first ladder.
     */
    private static final String ROWS = """
            Ising, beta           | ising,square,beta=               | 0.28+0.02   0.435+0.005  0.438+0.002  0.42+0.02  0.38+0.04  | beta ≤ 0.4407
            Ising, beta           | ising,triangular,beta=           | 0.14+0.02   0.27+0.005   0.273+0.001  0.26+0.02  0.24+0.02  | beta ≤ 0.2747
            Ising, beta           | ising,honeycomb,beta=            | 0.42+0.03   0.65+0.01    0.655+0.005  0.6+0.05   0.6+0.05   | beta ≤ 0.6585
            Ising, beta           | ising,king,beta=                 | 0.09+0.01   0.185+0.005  0.189+0.001  0.18+0.02  0.16+0.02  | beta < 0.190
            Ising, beta           | ising,cubic,beta=                | 0.11+0.01   0.215+0.005  0.21+0.01    0.18+0.02  -          | beta < 0.2217
            Ising, beta           | ising,z4,beta=                   | 0.03+0.01   0.145+0.005  0.12+0.02    0.1+0.02   -          | beta < 0.1497
            Ising, beta           | ising,z8,beta=                   | 0.007+0.001 -            -            -          -          | beta < 0.067
            Ising antiferromagnet | ising,square,beta=               | -0.28-0.02  -0.435-0.005 -0.438-0.002 -          -0.38-0.04 | beta ≥ -0.4407
            Ising antiferromagnet | ising,triangular,beta=           | -0.14-0.02  -0.2-0.02    -            -          -0.4-0.05  | every beta < 0
            Ising antiferromagnet | ising,king,beta=                 | -0.09-0.01  -0.14-0.02   -            -          -0.2-0.05  |
            hard-core, lambda     | hard-core,square,lambda=         | 1.2+0.2     3.5+0.25     -            -          2.5+0.5    | lambda < 3.796
            hard-core, lambda     | hard-core,triangular,lambda=     | 0.4+0.1     0.75+0.125   -            -          3+0.5      | lambda < 11.09
            hard-core, lambda     | hard-core,honeycomb,lambda=      | 1.5+0.5     7+0.5        -            -          5+1        | lambda < 7.88
            hard-core, lambda     | hard-core,king,lambda=           | 0.25+0.05   0.5+0.1      -            -          1.6+0.2    |
            hard-core, lambda     | hard-core,cubic,lambda=          | 0.3+0.1     1+0.05       -            -          -          | lambda < 1.056
            hard-core, lambda     | hard-core,z8,lambda=             | 0.09+0.01   -            -            -          -          |
            Potts, q = 3, beta    | potts,square,q=3;beta=           | 0.4+0.1     0.8+0.1      1.003+0.002  -          -          | beta ≤ 1.005
            Potts, q = 3, beta    | potts,triangular,q=3;beta=       | 0.15+0.05   0.4+0.05     0.62+0.01    -          -          | beta ≤ 0.631
            Potts, q = 3, beta    | potts,honeycomb,q=3;beta=        | 0.7+0.1     1+0.1        1.47+0.01    -          -          | beta ≤ 1.484
            Potts, q = 3, beta    | potts,king,q=3;beta=             | 0.1+0.05    0.3+0.05     0.43+0.01    -          -          |
            Potts, q = 3, beta    | potts,cubic,q=3;beta=            | 0.15+0.05   0.45+0.05    0.53+0.01    -          -          | beta < 0.551
            Potts, q = 4, beta    | potts,square,q=4;beta=           | 0.4+0.1     0.85+0.05    1.09+0.005   -          -          | beta ≤ 1.099
            antiferromagnetic Potts, q = 3, beta | potts,square,q=3;beta= | -0.5-0.1 -1-0.25    -            -          -          |
            Widom-Rowlinson, lambda | widom_rowlinson,square,lambda= | 0.4+0.2     1.75+0.25    -            2+0.25     -          |
            colourings, least q   | colouring,square,q=              | 8-1         6-1          -            -          -          | q ≥ 6, proved
            colourings, least q   | colouring,triangular,q=          | 64-16       10-1         -            -          -          |
            colourings, least q   | colouring,honeycomb,q=           | 6-1         5-1          -            -          -          |
            colourings, least q   | colouring,king,q=                | 64-16       15-1         -            -          -          |
            colourings, least q   | colouring,cubic,q=               | 64-16       10-1         -            -          -          |
            monomer-dimer, lambda | monomer-dimer,square,lambda=     | 0.4+0.1     1.25+0.25    -            -          3.5+0.5    | every lambda
            monomer-dimer, lambda | monomer-dimer,triangular,lambda= | 0.2+0.05    0.35+0.05    -            -          2+0.5      | every lambda
            monomer-dimer, lambda | monomer-dimer,honeycomb,lambda=  | 0.7+0.1     2+0.5        -            -          7+1        | every lambda
            monomer-dimer, lambda | monomer-dimer,king,lambda=       | 0.15+0.05   0.2+0.05     -            -          0.9+0.1    | every lambda
            monomer-dimer, lambda | monomer-dimer,cubic,lambda=      | 0.2+0.05    0.5+0.1      -            -          -          | every lambda
            """;

    private Reach() {}

    private record Row(String heading, String system, List<String> ladders, String unique) {
        static Row parse(String line) {
            String[] cells = line.split(" *\\| *", -1);
            return new Row(cells[0], cells[1], List.of(cells[2].split(" +", -1)), cells[3]);
        }
    }

    /** Prints the rows in which a regular expression is found. A second one picks the methods, for a short trial. */
    public static void main(String[] arguments) {
        List<Row> rows = ROWS.lines()
                .filter(Pattern.compile(arguments[0]).asPredicate())
                .map(Row::parse)
                .toList();
        List<Method> methods = METHODS.stream()
                .filter(method -> arguments.length < 2 || method.toString().matches(arguments[1]))
                .toList();
        String[][] cells = new String[rows.size()][methods.size()];
        Parallel.forEach((long) rows.size() * methods.size(), Parallel.allCores(), number -> {
            int row = (int) number / methods.size();
            int column = (int) number % methods.size();
            cells[row][column] = furthest(rows.get(row), methods.get(column));
        });
        String names = methods.stream().map(method -> "`" + method + "`").collect(Collectors.joining(" | "));
        System.out.println("| model | lattice | " + names + " | the measure is unique for |");
        System.out.println("|---|---|" + "--:|".repeat(methods.size()) + "---|");
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            String heading = i > 0 && rows.get(i - 1).heading.equals(row.heading) ? "" : row.heading;
            String line = String.join(
                    " | ", heading, Reference.lattice(row.system).toString(), String.join(" | ", cells[i]), row.unique);
            System.out.println(("| " + line + " |").replace("|  |", "| |"));
        }
    }

    /** Climbs from the ladder's start while worlds pass, or else descends until one does. */
    private static String furthest(Row row, Method method) {
        String ladder = row.ladders.get(METHODS.indexOf(method));
        List<BigDecimal> numbers = Arrays.stream(
                        (ladder.equals("-") ? row.ladders.get(0) : ladder).split("(?=[+-])", -1))
                .map(BigDecimal::new)
                .toList();
        BigDecimal value = numbers.get(0);
        boolean climbing = passes(row, method, value);
        BigDecimal step = climbing ? numbers.get(1) : numbers.get(1).negate();
        for (int steps = 0; steps < MOST_STEPS && value.add(step).signum() == value.signum(); steps++) {
            if (passes(row, method, value.add(step)) != climbing) {
                return text(climbing ? value : value.add(step));
            }
            value = value.add(step);
        }
        return climbing ? "at least " + text(value) : "-";
    }

    private static boolean passes(Row row, Method method, BigDecimal value) {
        String system = row.system + text(value);
        try {
            return Verdicts.plan(Reference.model(system), Reference.lattice(system), method)
                    .filter(plan -> plan.phase().isEmpty())
                    .isPresent();
        } catch (InvalidInputException e) {
            return false; // The ladder has left the parameter's range, as with more than 64 colours.
        }
    }

    private static String text(BigDecimal value) {
        return value.stripTrailingZeros().toPlainString();
    }
}
