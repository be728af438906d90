package dev.oriel.learn;

import dev.oriel.learn.Rules.Piece;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Says how a fit went, in a designer's words. */
record Findings(Rules rules, Fitting fitting, Outcome outcome) {
    private static final int MOST_NAMED = 6;

    /** A share counts as missed if it is off by a factor of 2, and by this much of the world. */
    private static final double NOTICEABLE = 0.02;

    /** The memory of the start that shows in a picture. */
    private static final double RIGID = 0.15;

    String summary() {
        long wanted = outcome.wanted().stream().filter(share -> share > 0).count();
        return (wanted - outcome.missing().length) + " of "
                + count(rules.pieces().size()) + " appeared in the trials, with " + percent(1 - outcome.distance())
                + " of the world in the shares asked for";
    }

    /** Takes the reason for each piece that can never appear. */
    List<String> warnings(List<String> reasons) {
        List<String> warnings = new ArrayList<>(rules.notes());
        boolean tiles = rules.noun().equals("tile");
        if (!reasons.isEmpty()) {
            warnings.add(
                    count(reasons.size()) + " can never appear: "
                            + (tiles
                                    ? some(reasons)
                                    : reasons.get(0)
                                            + ", since the example ends there; paint a border around it, or try wrap or symmetry"));
        }
        List<String> missing = Arrays.stream(outcome.missing())
                .mapToObj(piece -> rules.pieces().get(piece).name())
                .distinct()
                .toList();
        // Some of an example's many patterns are always too rare for a trial.
        if (outcome.missing().length > (tiles ? 0 : rules.pieces().size() / 5)) {
            warnings.add(count(outcome.missing().length)
                    + " did not appear, being rare or part of a shape that is endless or larger than a block: "
                    + some(missing));
        }
        double[] wanted = fitting.byFamily(Fitting.arrayOf(outcome.wanted()));
        double[] seen = fitting.byFamily(Fitting.arrayOf(outcome.seen()));
        List<String> missed = IntStream.range(0, wanted.length)
                .filter(family -> Math.abs(seen[family] - wanted[family])
                        > Math.max(NOTICEABLE, Math.min(seen[family], wanted[family])))
                .boxed()
                .sorted(Comparator.comparingDouble(family -> -Math.abs(seen[family] - wanted[family])))
                .map(family -> familyName(rules.pieces().get(family)) + " has " + percent(seen[family]) + " for "
                        + percent(wanted[family]))
                .toList();
        if (!missed.isEmpty()) {
            warnings.add("some shares could not be reached: " + some(missed));
        }
        if (outcome.memory() > RIGID) {
            warnings.add("these " + rules.noun()
                    + "s are partly rigid, as when lines cannot end, so the world keeps some of a repeating picture");
        }
        return warnings;
    }

    private String familyName(Piece first) {
        boolean alone = rules.pieces().stream()
                        .filter(piece -> piece.family().equals(first.family()))
                        .count()
                == 1;
        return first.name() + (alone ? "" : " in all its forms");
    }

    private String count(int pieces) {
        return pieces + " " + rules.noun() + (pieces == 1 ? "" : "s");
    }

    private static String some(List<String> items) {
        return String.join("; ", items.subList(0, Math.min(items.size(), MOST_NAMED)))
                + (items.size() > MOST_NAMED ? "; and more" : "");
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, share < 0.095 ? "%.1f%%" : "%.0f%%", 100 * share);
    }
}
