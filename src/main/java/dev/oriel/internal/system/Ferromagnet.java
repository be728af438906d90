package dev.oriel.internal.system;

import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * An infinite lattice seen as a Potts ferromagnet. With two spins, a site is flipped if its coordinates along some chosen
 * axes have an odd sum, which leaves no coupling negative; the origin never is. Immutable.
 */
public final class Ferromagnet {
    private final Mesh mesh;
    private final double[] couplings;
    private final int flippingAxes;

    /** The interactions of each kind of site. */
    private final Coupling[][] edges;

    private Ferromagnet(Mesh mesh) {
        this.mesh = mesh;
        couplings = forward(mesh).stream()
                .mapToDouble(edge -> Math.abs(PottsEdge.coupling(edge)))
                .toArray();
        flippingAxes = flippingAxes(mesh).orElseThrow();
        edges = mesh.kinds().stream().map(Mesh.Kind::couplings).toArray(Coupling[][]::new);
    }

    /** Returns the ferromagnet that a lattice's sites make, unless there is an {@link #objection}. */
    public static Optional<Ferromagnet> of(Mesh mesh) {
        return objection(mesh).isPresent() ? Optional.empty() : Optional.of(new Ferromagnet(mesh));
    }

    /** Says why a method for ferromagnets cannot take a lattice's edges, if it cannot. */
    public static Optional<String> objection(Mesh mesh) {
        return edgeObjection(mesh)
                .or(() -> flippingAxes(mesh).isPresent()
                        ? Optional.empty()
                        : Optional.of("cannot take couplings that the lattice frustrates"));
    }

    /** Says the same of the edges one by one. */
    public static Optional<String> edgeObjection(Mesh mesh) {
        return forward(mesh).stream()
                .flatMap(edge -> PottsEdge.objection(edge).stream())
                .findFirst();
    }

    /** The origin has every forward edge, and its links are in order of direction. */
    private static List<Coupling> forward(Mesh mesh) {
        List<Mesh.Link> links = mesh.kinds().get(0).links();
        return IntStream.range(0, mesh.lattice().directions() / 2)
                .mapToObj(line -> links.get(2 * line).coupling())
                .toList();
    }

    /** Returns the least set of axes, as bits, along which negative couplings step oddly and positive ones evenly. */
    private static OptionalInt flippingAxes(Mesh mesh) {
        Lattice lattice = mesh.lattice();
        List<Coupling> forward = forward(mesh);
        long[] origin = new long[lattice.dimension()];
        return IntStream.range(0, 1 << lattice.dimension())
                .filter(axes -> IntStream.range(0, forward.size()).allMatch(line -> {
                    double coupling = PottsEdge.coupling(forward.get(line));
                    return coupling == 0 || (coupling < 0) == isOdd(lattice.neighbour(origin, 2 * line), axes);
                }))
                .findFirst();
    }

    private static boolean isOdd(long[] site, int axes) {
        return Integer.bitCount(parities(site) & axes) % 2 != 0;
    }

    /** Returns a bit for each odd coordinate of a site. */
    public static int parities(long[] site) {
        int parities = 0;
        for (int axis = 0; axis < site.length; axis++) {
            parities |= ((int) site[axis] & 1) << axis;
        }
        return parities;
    }

    public Mesh mesh() {
        return mesh;
    }

    /** Returns the coupling, never negative, along each forward direction. */
    public double[] couplings() {
        return couplings.clone();
    }

    /** Exchanges the two spins at the flipped sites of a box, and leaves negative marks alone. */
    public void flip(Box box, byte[] spins) {
        long[] site = box.corner();
        for (int at = 0; flippingAxes != 0 && at < spins.length; at++, box.advance(site)) {
            spins[at] ^= (byte) (spins[at] >= 0 && isOdd(site, flippingAxes) ? 1 : 0);
        }
    }

    /** Returns a site's weights, with its pin and fields, as the ferromagnet has them. */
    public Weights weightsAt(long[] site) {
        return seen(site, mesh.weightsAt(site));
    }

    private Weights seen(long[] site, Weights own) {
        return PottsEdge.weights(own, edges[mesh.kindIndex(site)], isOdd(site, flippingAxes));
    }

    /** Returns the same for sites without a pin or an added field, listed by their {@link #parities}. */
    public List<Weights> usualWeights() {
        long[] sides = new long[mesh.dimension()];
        Arrays.fill(sides, 2);
        return IntStream.range(0, 1 << sides.length)
                .mapToObj(Box.ofSize(sides)::site)
                .map(site -> seen(site, mesh.kind(site).weights()))
                .toList();
    }

    /** Returns the greatest log-weight by which the model's own field favours one spin over another. */
    public double field() {
        return usualWeights().stream()
                .mapToDouble(weights ->
                        weights.allowed() == SpinSets.all(weights.count()) ? weights.range() : Double.POSITIVE_INFINITY)
                .max()
                .orElseThrow();
    }
}
