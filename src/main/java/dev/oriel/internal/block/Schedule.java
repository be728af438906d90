package dev.oriel.internal.block;

import dev.oriel.internal.system.Mesh;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The dynamics at one radius, compiled for a model: all that does not depend on pins, fields or a box. Immutable.
 *
 * <p>A large block is dear to update while its whole boundary is unknown. So at each depth from which a run may start,
 * a power of two, the smaller blocks of the {@link BlockSizes} take a few phases each. They do so whether or not a run
 * starts there, since a phase may depend on its time alone.
 *
 * @param sizes the sizes of block, up to the radius's own
 */
record Schedule(Encoding encoding, List<CompiledBlock> sizes) {
    /** The latest time at which the smaller blocks take over. */
    private static final int LAST_WARM_UP = 64;

    private static final int PHASES_EACH = 4;

    /** Compiles a radius for a mesh without conditions, unless a diagram is too large. */
    static Optional<Schedule> compile(Mesh plain, Encoding encoding, int radius) {
        List<CompiledBlock> sizes = new ArrayList<>();
        for (List<Phase> cycle : BlockSizes.of(encoding).subList(0, radius)) {
            Optional<CompiledBlock> size = CompiledBlock.of(plain, encoding, cycle);
            if (size.isEmpty()) {
                return Optional.empty();
            }
            sizes.add(size.get());
        }
        return Optional.of(new Schedule(encoding, List.copyOf(sizes)));
    }

    /** Returns the position in {@link #sizes} of the blocks that phase t updates. */
    int sizeAt(int t) {
        return Math.min(sizes.size() - 1, (warmUpBefore(t) - t) / PHASES_EACH);
    }

    /** Returns the least depth, from a given one up, at which a run had best start. */
    int start(int depth) {
        return sizes.size() == 1 ? depth : warmUpBefore(depth);
    }

    private static int warmUpBefore(int t) {
        return Integer.highestOneBit(Math.max(t, LAST_WARM_UP) - 1) << 1;
    }

    /** Returns the most sites that a block spans along an axis. */
    int span() {
        return sizes.stream().mapToInt(size -> size.shape().span()).max().orElseThrow();
    }
}
