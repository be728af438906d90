package dev.oriel.internal.cftp;

import dev.oriel.internal.system.Network;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;
import java.util.Arrays;

/** Tighter and quicker sets for the {@link Race} where the model is a colouring. The winner is the same. */
final class ColouringRace {
    private static final double SLACK = 1 + 4 * FastLog.ERROR;

    private final Network network;
    private final int q;
    private final long[] sets;

    /** By the number of colours that a star has left: how much more it is worth if the racer takes none of them. */
    private final double[] bonus;

    private final double[] earliest;
    private final double[] latest;
    private final long[] taken;
    private final long[] mayBeTaken;
    private final double[] mostBonus;
    private final double[] leastBonus;

    ColouringRace(Network network, long[] sets, int maxDegree) {
        this.network = network;
        this.sets = sets;
        q = network.spins();
        bonus = new double[q + 1];
        Arrays.setAll(bonus, left -> left / (left - 1.0));
        earliest = new double[q];
        latest = new double[q];
        taken = new long[maxDegree];
        mayBeTaken = new long[maxDegree];
        mostBonus = new double[maxDegree];
        leastBonus = new double[maxDegree];
    }

    /**
     * Radius 1: the winner is the quickest colour that no neighbour has. A neighbour blocks only one colour, so the
     * search ends once there are more quicker colours than undecided neighbours that could block them. That starts the
     * chain from total ignorance, which ratio bounds never do.
     */
    long overEdges(int vertex, double[] clocks) {
        Weights weights = network.weights(vertex);
        int first = network.firstPort(vertex);
        int end = network.firstPort(vertex + 1);
        long left = weights.allowed();
        for (int port = first; port < end; port++) {
            long set = sets[network.target(port)];
            left &= SpinSets.isDecided(set) ? ~set : -1;
        }
        for (int c = 0; c < q; c++) {
            latest[c] = weights.range() == 0 ? clocks[c] : FastLog.log(clocks[c]) - weights.log(c);
        }
        long kept = 0;
        int last = 0;
        for (boolean blockable = true; blockable && left != 0; left &= ~kept) {
            last = quickest(left);
            kept |= 1L << last;
            long blocked = 0;
            int blockers = 0;
            for (int port = first; port < end; port++) {
                long set = sets[network.target(port)] & kept;
                blocked |= set;
                blockers += set != 0 ? 1 : 0;
            }
            blockable = blocked == kept && blockers >= Long.bitCount(kept);
        }
        // A colour that is only just slower than the last may in truth be quicker.
        double limit = weights.range() == 0 ? latest[last] * SLACK : latest[last] + 6 * FastLog.ERROR;
        for (int c = 0; c < q; c++) {
            kept |= latest[c] <= limit ? left & (1L << c) : 0;
        }
        return kept;
    }

    private int quickest(long colours) {
        int quickest = SpinSets.first(colours);
        for (long left = colours; left != 0; left = SpinSets.rest(left)) {
            quickest = latest[SpinSets.first(left)] < latest[quickest] ? SpinSets.first(left) : quickest;
        }
        return quickest;
    }

    /**
     * Radius 2: a star is worth the number of colours that its tips leave, so a colour that another tip already has
     * earns the racer a bonus. Each colour's finishing time is bracketed first, and then the survivors meet in pairs.
     */
    long overStars(int vertex, double[] clocks) {
        int first = network.firstPort(vertex);
        int stars = network.degree(vertex);
        for (int star = 0; star < stars; star++) {
            survey(star, network.target(first + star));
        }
        double deadline = Double.POSITIVE_INFINITY;
        for (int c = 0; c < q; c++) {
            double most = 1;
            double least = 1;
            for (int star = 0; star < stars; star++) {
                most *= SpinSets.has(mayBeTaken[star], c) ? mostBonus[star] : 1;
                least *= SpinSets.has(taken[star], c) ? leastBonus[star] : 1;
            }
            earliest[c] = clocks[c] / most;
            deadline = Math.min(deadline, clocks[c] / least);
        }
        long kept = 0;
        for (int c = 0; c < q; c++) {
            kept |= earliest[c] <= deadline * SLACK ? 1L << c : 0;
        }
        for (long rivals = kept; rivals != 0 && !SpinSets.isDecided(kept); rivals = SpinSets.rest(rivals) & kept) {
            kept &= ~beatenBy(SpinSets.first(rivals), kept, stars, clocks);
        }
        return kept;
    }

    private void survey(int star, int centre) {
        long sure = 0;
        long any = 0;
        int undecided = 0;
        for (int port = network.firstPort(centre); port < network.firstPort(centre + 1); port++) {
            long set = sets[network.target(port)];
            long open = -SpinSets.rest(set) >> 63 | SpinSets.rest(set) >> 63;
            sure |= set & ~open;
            any |= set;
            undecided -= (int) open;
        }
        int left = q - Long.bitCount(sure);
        taken[star] = sure;
        mayBeTaken[star] = any;
        leastBonus[star] = bonus[left];
        mostBonus[star] = bonus[left - Math.min(undecided, Long.bitCount(any & ~sure))];
    }

    private long beatenBy(int j, long candidates, int stars, double[] clocks) {
        long beaten = 0;
        for (long left = candidates & ~(1L << j); left != 0; left = SpinSets.rest(left)) {
            int c = SpinSets.first(left);
            double ahead = clocks[j] * SLACK;
            double behind = clocks[c];
            for (int star = 0; star < stars; star++) {
                boolean mayEarn = SpinSets.has(mayBeTaken[star], c);
                boolean rivalEarns = SpinSets.has(taken[star], j);
                ahead *= mayEarn && !rivalEarns ? mostBonus[star] : 1;
                behind *= !mayEarn && rivalEarns ? leastBonus[star] : 1;
            }
            beaten |= ahead < behind ? 1L << c : 0;
        }
        return beaten;
    }
}
