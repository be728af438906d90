package dev.oriel.internal.block;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Weights;
import dev.oriel.space.Lattice;
import java.util.List;
import java.util.Optional;

/**
 * A planar spin system rewritten as two-valued variables and the factors that join them.
 *
 * <p>{@linkplain Term Shared factors} are the same everywhere, and shape a block's {@link Diagram}. <em>Local</em>
 * factors take up all that may differ from place to place: pins, fields, a box's boundary and its mask. They only weigh
 * the diagram's arcs, so one diagram serves every block. A local factor is named like a variable, by a site and a slot.
 */
sealed interface Encoding permits SiteSpins, EdgeEncoding {
    /** Returns the encoding of a planar mesh without conditions, if it has one. */
    static Optional<Encoding> of(Mesh mesh, boolean dimers) {
        return dimers
                ? Optional.of(new Matching(new Incidence(mesh.lattice())))
                : SiteSpins.of(mesh).or(() -> TileSet.of(mesh));
    }

    Lattice lattice();

    /** Returns the most variables that a site owns. */
    int slots();

    /** Tells whether there is such a variable. On the honeycomb, half the sites have no edge in their second slot. */
    default boolean exists(Variable variable) {
        return lattice().hasEdge(new long[] {variable.x(), variable.y()}, 2 * variable.slot());
    }

    /** Returns the variables of a block in the order in which they are drawn, given its sites from the rim inwards. */
    List<Variable> variables(List<Variable> sites);

    /** Returns the shared factors that a site owns. */
    List<Term> sharedFactors(int x, int y);

    /** Returns the variables of a local factor; none if there is no such factor. */
    List<Variable> localScope(Variable place);

    /** Returns the table of a local factor, by {@linkplain Term entry}. */
    Weights localTable(Ground ground, Variable place);

    /**
     * Returns the index of a present site's spin, or a negative mark if its variables are not all decided.
     *
     * @param sets the values that each of the ground's variables may have, as bits
     */
    byte spin(Ground ground, byte[] sets, int x, int y, Noise noise);
}
