package dev.oriel.internal.block;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.past.Chain;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;
import dev.oriel.space.Lattice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * A model with two spins: each site is a variable, each edge a shared factor, and each site's field a local one.
 *
 * @param filler a spin that may lie beside either. An absent site holds it, and its neighbours' fields cancel its pull.
 */
record SiteSpins(Mesh mesh, int filler) implements Encoding {
    static Optional<Encoding> of(Mesh mesh) {
        long fillers = mesh.spins() == 2 ? SpinSets.all(2) : 0;
        for (Mesh.Kind kind : mesh.kinds()) {
            for (Mesh.Link link : kind.links()) {
                fillers &= link.coupling().compatibleWith(0) & link.coupling().compatibleWith(mesh.spins() - 1);
            }
        }
        return fillers == 0 ? Optional.empty() : Optional.of(new SiteSpins(mesh, SpinSets.first(fillers)));
    }

    @Override
    public Lattice lattice() {
        return mesh.lattice();
    }

    @Override
    public int slots() {
        return 1;
    }

    @Override
    public List<Variable> variables(List<Variable> sites) {
        List<Variable> centreFirst = new ArrayList<>(sites);
        Collections.rotate(centreFirst, 1);
        return centreFirst;
    }

    @Override
    public List<Term> sharedFactors(int x, int y) {
        return links(x, y).stream()
                .filter(link -> link.offset(0) > 0 || (link.offset(0) == 0 && link.offset(1) > 0))
                .map(link -> new Term(
                        List.of(new Variable(x, y, 0), farEnd(link, x, y)),
                        entry -> link.coupling().log(entry & 1, entry >> 1)))
                .toList();
    }

    private List<Mesh.Link> links(int x, int y) {
        return mesh.kind(new long[] {x, y}).links();
    }

    private static Variable farEnd(Mesh.Link link, int x, int y) {
        return new Variable(x + (int) link.offset(0), y + (int) link.offset(1), 0);
    }

    @Override
    public List<Variable> localScope(Variable place) {
        return List.of(place);
    }

    @Override
    public Weights localTable(Ground ground, Variable place) {
        Weights table = ground.weights(place.x(), place.y());
        if (table == null) {
            return Weights.of(2, spin -> spin == filler ? 0 : Weights.FORBIDDEN);
        }
        for (Mesh.Link link : links(place.x(), place.y())) {
            Variable end = farEnd(link, place.x(), place.y());
            if (ground.weights(end.x(), end.y()) == null) {
                table = table.plus(spin -> -link.coupling().log(spin, filler));
            }
        }
        return table;
    }

    @Override
    public byte spin(Ground ground, byte[] sets, int x, int y, Noise noise) {
        int set = sets[ground.index(x, y)];
        return SpinSets.isDecided(set) ? (byte) SpinSets.first(set) : Chain.NEEDS_DEPTH;
    }
}
