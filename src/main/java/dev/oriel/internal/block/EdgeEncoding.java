package dev.oriel.internal.block;

import dev.oriel.space.Lattice;
import java.util.List;

/** An encoding whose variables are the lattice's edges. A block has those with both ends in it. */
sealed interface EdgeEncoding extends Encoding permits Matching, TileSet {
    Incidence incidence();

    @Override
    default Lattice lattice() {
        return incidence().lattice();
    }

    @Override
    default int slots() {
        return incidence().slots();
    }

    @Override
    default List<Variable> variables(List<Variable> sites) {
        return incidence().edgesWithin(sites);
    }
}
