package dev.oriel.internal.cftp;

import dev.oriel.internal.system.Coupling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A racer's surroundings as exactly {@value #FACTORS} {@link Factor}s, which is the one shape that {@link TableRace}
 * takes. That covers up to twelve edges, or up to four stars of four edges. Missing factors are empty products, and a
 * missing tip repeats the one before. Immutable.
 */
final class Factoring {
    static final int FACTORS = 4;

    /** For each factor in turn, its tips' offsets from the racer. */
    private final int[] tips = new int[FACTORS * Factor.TIPS];

    private final FactorTable[] tables = new FactorTable[FACTORS];

    private int mostAtOnce = Batch.LONGEST;

    private Factoring() {}

    /** Factors a node's edges, or the stars of its summed-out neighbours if it has any, unless they do not fit. */
    static Optional<Factoring> of(Node node, Node[] centres, FactorTable.Shelf shelf) {
        int q = node.weights.count();
        if (q > Scores.MOST_SPINS || node.offsets.length > (centres.length > 0 ? FACTORS : FACTORS * Factor.TIPS)) {
            return Optional.empty();
        }
        for (Node centre : centres) {
            if (!centre.isUsual || centre.offsets.length > Factor.TIPS + 1) {
                return Optional.empty();
            }
        }
        Factoring factoring = new Factoring();
        for (int i = 0; i < FACTORS; i++) {
            Factor factor =
                    i < centres.length ? factoring.star(i, node.offsets[i], centres[i]) : factoring.edges(i, node);
            FactorTable table = shelf.of(factor, q);
            if (table == null) {
                return Optional.empty();
            }
            factoring.tables[i] = table;
        }
        return Optional.of(factoring);
    }

    /** Takes every fourth edge, so that few edges leave few keys. */
    private Factor edges(int factor, Node node) {
        List<Coupling> edges = new ArrayList<>();
        for (int port = factor; port < node.offsets.length; port += FACTORS) {
            addTip(factor, edges, node.offsets[port], node.couplings[port]);
        }
        return new Factor.OfEdges(edges);
    }

    private Factor star(int factor, int offset, Node centre) {
        List<Coupling> edges = new ArrayList<>();
        int toRacer = 0;
        for (int port = 0; port < centre.offsets.length; port++) {
            if (offset + centre.offsets[port] == 0) {
                toRacer = port;
            } else {
                addTip(factor, edges, offset + centre.offsets[port], centre.couplings[port]);
            }
        }
        return new Factor.OfStar(centre.weights, centre.couplings[toRacer], edges, centre.star.takesAnyRange());
    }

    private void addTip(int factor, List<Coupling> edges, int offset, Coupling edge) {
        for (int tip = edges.size(); tip < Factor.TIPS; tip++) {
            tips[factor * Factor.TIPS + tip] = offset;
        }
        edges.add(edge);
        if (offset < 0 && offset % Batch.USUAL_STEP == 0) {
            mostAtOnce = Math.min(mostAtOnce, -offset / Batch.USUAL_STEP);
        }
    }

    Scores.Row[] rows(int factor) {
        return tables[factor].rows();
    }

    Ratios ratios(int factor, int key) {
        return tables[factor].ratios(key);
    }

    /** Returns the offset of a factor's tip. */
    int tip(int factor, int tip) {
        return tips[factor * Factor.TIPS + tip];
    }

    /** Tells whether a batch has the usual step, and none of its vertices has an earlier one as a tip. */
    boolean allowsAtOnce(Batch batch) {
        return batch.step() == Batch.USUAL_STEP && batch.count() <= mostAtOnce;
    }
}
