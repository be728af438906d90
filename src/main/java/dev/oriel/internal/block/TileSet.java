package dev.oriel.internal.block;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.past.Chain;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;
import dev.oriel.space.Lattice;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Square tiles that fit where their facing labels are equal, with two labels along each axis. Each edge is a variable that
 * holds its label, and each site a local factor: the total weight of the tiles that show those labels. A site chooses
 * among such tiles once its edges are settled.
 */
final class TileSet implements EdgeEncoding {
    private final Incidence incidence;

    /** The tiles that show the label 1, by direction. */
    private final long[] showing;

    private TileSet(Incidence incidence, long[] showing) {
        this.incidence = incidence;
        this.showing = showing;
    }

    /** Recovers the labels from the matrices. Label 0 is the one that the first tile with a match shows forwards. */
    static Optional<Encoding> of(Mesh mesh) {
        if (mesh.lattice() != Lattice.Z2) {
            return Optional.empty();
        }
        long all = SpinSets.all(mesh.spins());
        long[] showing = new long[mesh.lattice().directions()];
        for (Mesh.Link link : mesh.kinds().get(0).links()) {
            Coupling edge = link.coupling();
            long matched = edge.compatibleWithAny(all);
            if (link.offset(0) + link.offset(1) > 0) {
                if (matched == 0) {
                    return Optional.empty();
                }
                long behind = edge.reverse().compatibleWith(SpinSets.first(matched));
                int forward = 2 * (int) link.offset(1);
                showing[forward] = all & ~edge.compatibleWith(SpinSets.first(behind));
                showing[forward + 1] = all & ~behind;
                if (!joinsEqualLabels(edge, showing[forward], showing[forward + 1])) {
                    return Optional.empty();
                }
            }
        }
        return Optional.of(new TileSet(new Incidence(mesh.lattice()), showing));
    }

    private static boolean joinsEqualLabels(Coupling edge, long nearOnes, long farOnes) {
        for (int near = 0; near < edge.spins(); near++) {
            for (int far = 0; far < edge.spins(); far++) {
                boolean equal = SpinSets.has(nearOnes, near) == SpinSets.has(farOnes, far);
                if (edge.log(near, far) != (equal ? 0 : Weights.FORBIDDEN)) {
                    return false;
                }
            }
        }
        return true;
    }

    @Override
    public Incidence incidence() {
        return incidence;
    }

    @Override
    public List<Term> sharedFactors(int x, int y) {
        return List.of();
    }

    @Override
    public List<Variable> localScope(Variable site) {
        return site.slot() == 0 ? incidence.edges(site.x(), site.y()) : List.of();
    }

    @Override
    public Weights localTable(Ground ground, Variable site) {
        int[] directions = incidence.directions(site.x(), site.y());
        Weights tiles = ground.weights(site.x(), site.y());
        if (tiles != null) {
            return Weights.of(1 << directions.length, entry -> tiles.logTotal(fitting(tiles, directions, entry)));
        }
        int free = towardsPresentSites(ground, site, directions);
        return Weights.of(1 << directions.length, entry -> (entry & ~free) == 0 ? 0 : Weights.FORBIDDEN);
    }

    /** An absent site takes any label from a present one. Edges between absent sites do not matter, and stay 0. */
    private int towardsPresentSites(Ground ground, Variable site, int[] directions) {
        int edges = 0;
        for (int k = 0; k < directions.length; k++) {
            int x = site.x() + lattice().step(directions[k], 0);
            int y = site.y() + lattice().step(directions[k], 1);
            edges |= ground.weights(x, y) == null ? 0 : 1 << k;
        }
        return edges;
    }

    /** Returns the allowed tiles that show some labels. */
    private long fitting(Weights tiles, int[] directions, int labels) {
        long fitting = tiles.allowed();
        for (int k = 0; k < directions.length; k++) {
            fitting &= SpinSets.has(labels, k) ? showing[directions[k]] : ~showing[directions[k]];
        }
        return fitting;
    }

    @Override
    public byte spin(Ground ground, byte[] sets, int x, int y, Noise noise) {
        int labels = incidence.labels(ground, sets, x, y);
        Weights tiles = Objects.requireNonNull(ground.weights(x, y));
        long left = labels < 0 ? 0 : fitting(tiles, incidence.directions(x, y), labels);
        if (left == 0) {
            return Chain.NEEDS_DEPTH;
        }
        while (!SpinSets.isDecided(left)) {
            int tile = SpinSets.first(left);
            long own = ground.word(noise.with(Noise.Purpose.SITE), x, y)
                    ^ noise.with(Noise.Purpose.TIME).word(0);
            double share = StrictMath.exp(tiles.log(tile) - tiles.logTotal(left));
            left = Noise.uniform(Noise.mix(own + tile * Noise.GAMMA)) < share ? 1L << tile : SpinSets.rest(left);
        }
        return (byte) SpinSets.first(left);
    }
}
