package dev.oriel.internal.cftp;

import dev.oriel.internal.cftp.ColouringSystem.Spokes;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;
import java.util.stream.IntStream;

/**
 * What is known of a summed-out neighbour while a site races. The star is worth the total weight of the colours that
 * its tips and the racer leave to its centre.
 */
final class ColouringStar {
    private static final double[] LOG =
            IntStream.rangeClosed(0, Long.SIZE).mapToDouble(StrictMath::log).toArray();

    /** More than a sum of plain weights can lose to underflow. */
    private static final double UNDERFLOW = 1e-300;

    private Weights centre;
    private boolean uniform;

    /** The centre's colours that no decided tip holds. */
    private long free;

    /** The colours that undecided tips may hold; and those of the tips that are not next to the racer. */
    private long threatened;

    private long threatenedFromAfar;
    private int undecided;

    ColouringStar(Weights any) {
        centre = any;
    }

    void survey(Weights[] weights, long[] sets, int racer, Spokes spokes) {
        centre = weights[racer + spokes.centre()];
        uniform = centre.isUniform();
        free = centre.allowed();
        threatened = 0;
        undecided = 0;
        addTips(sets, racer, spokes.far());
        threatenedFromAfar = threatened;
        addTips(sets, racer, spokes.near());
    }

    private void addTips(long[] sets, int racer, int[] tips) {
        for (int tip : tips) {
            long set = sets[racer + tip];
            long several = (-SpinSets.rest(set) | SpinSets.rest(set)) >> 63;
            free &= ~set | several;
            threatened |= set & several;
            undecided -= (int) several;
        }
    }

    boolean isDecided() {
        return undecided == 0;
    }

    /** Returns the logarithm of a decided star's worth, if the racer takes a colour. */
    double logWorth(int colour) {
        long left = free & ~(1L << colour);
        return uniform ? LOG[Long.bitCount(left)] : centre.logTotal(left);
    }

    /**
     * Returns the most by which the star can favour colour c over colour j, as a logarithm, given that no neighbour of
     * the racer holds either. If the racer takes c, the centre keeps j and the rest; if it takes j, c and the rest.
     */
    double lead(int c, int j) {
        long rest = free & ~(1L << c | 1L << j);
        int keepsJ = (int) (free >>> j) & 1;
        int keepsC = (int) ((free & ~threatenedFromAfar) >>> c) & 1;
        if (uniform) {
            int others = Long.bitCount(rest) - keepsJ * Math.min(undecided, Long.bitCount(rest & threatened));
            return LOG[others + keepsJ] - LOG[others + keepsC];
        }
        double underC = keepsJ * centre.plain(j) + UNDERFLOW;
        double underJ = keepsC * centre.plain(c) - UNDERFLOW;
        double others = total(underC > underJ ? withoutHeaviest(rest) : rest);
        return StrictMath.log((others + underC) / Math.max(0, others + underJ));
    }

    /** Removes as much weight from some colours as the undecided tips could. */
    private long withoutHeaviest(long colours) {
        long left = colours;
        for (int tip = 0; tip < undecided && (left & threatened) != 0; tip++) {
            left &= ~(1L << Race.favourite(centre.entries(true), left & threatened));
        }
        return left;
    }

    private double total(long colours) {
        double total = 0;
        for (long left = colours; left != 0; left = SpinSets.rest(left)) {
            total += centre.plain(SpinSets.first(left));
        }
        return total;
    }
}
