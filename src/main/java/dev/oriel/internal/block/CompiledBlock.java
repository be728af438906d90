package dev.oriel.internal.block;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Weights;
import dev.oriel.space.Lattice;
import java.util.List;
import java.util.Optional;

/**
 * One size of block, compiled for a model.
 *
 * @param cycle its phases, of which time t takes the one at t modulo their number
 * @param usual how the diagram is weighed where no pin, field or wall is near
 */
record CompiledBlock(List<Phase> cycle, Diagram diagram, Weighing usual) {
    /** A diagram this large takes 40 MB, and twice that while it is built. */
    private static final int MAX_NODES = 1 << 21;

    /** Lets the schedules, patches and replicas of a problem share a size, for as long as any of them holds it. */
    private static final Cache<Key, CompiledBlock> IN_USE =
            Caffeine.newBuilder().weakValues().executor(Runnable::run).build();

    /** All that a size depends on. */
    private record Key(Class<?> encoding, Lattice lattice, Weights field, List<Coupling> edges, List<Phase> cycle) {}

    /** Compiles a cycle for a mesh without conditions, unless its diagram would be too large. */
    static Optional<CompiledBlock> of(Mesh plain, Encoding encoding, List<Phase> cycle) {
        Mesh.Kind kind = plain.kinds().get(0);
        Key key = new Key(encoding.getClass(), plain.lattice(), kind.weights(), List.of(kind.couplings()), cycle);
        Optional<CompiledBlock> size =
                Optional.ofNullable(IN_USE.getIfPresent(key)).or(() -> compile(plain, encoding, cycle));
        size.ifPresent(compiled -> IN_USE.put(key, compiled));
        return size;
    }

    private static Optional<CompiledBlock> compile(Mesh plain, Encoding encoding, List<Phase> cycle) {
        Ground ground = Ground.torus(plain, 2);
        Outline outline = Outline.of(encoding, cycle.get(0).shape());
        List<Weights> tables = outline.locals().stream()
                .map(place -> encoding.localTable(ground, place.plus(ground.min(0), ground.min(1))))
                .toList();
        return DiagramBuilder.build(outline, MAX_NODES)
                .map(diagram ->
                        new CompiledBlock(cycle, diagram, new Weighing(tables, Cuts.everywhere(diagram, tables))));
    }

    Shape shape() {
        return cycle.get(0).shape();
    }
}
