package dev.oriel.internal.chunk;

import dev.oriel.internal.util.Parallel;
import dev.oriel.run.Progress;
import dev.oriel.space.Box;
import java.util.Arrays;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Reads one replica's spins from the cache where it can, and has its sampler compute the rest, block by block. */
public final class Reader {
    /** A block is not split between threads below this many chunks. */
    private static final int LEAST_CHUNKS = 8;

    private final Sampler sampler;
    private final Grid chunks;
    private final Layer layer;

    public Reader(Sampler sampler, Layer layer) {
        this.sampler = sampler;
        this.chunks = sampler.chunks();
        this.layer = layer;
    }

    /** Returns the index of a site's spin, reading no more coordinates than a site has. A hit allocates nothing. */
    public int spinAt(long[] site) {
        int index = chunks.indexInCell(site);
        byte[] chunk = layer.cached(chunks, site);
        if (chunk == null) {
            long[] own = Arrays.copyOf(site, chunks.dimension());
            // Scattered queries never come back to a chunk, so it is filled only at its second miss.
            OptionalInt alone =
                    layer.store().isFirstMiss(layer, chunks, own) ? sampler.spinAlone(layer, own) : OptionalInt.empty();
            if (alone.isPresent()) {
                return alone.getAsInt();
            }
            Box box = chunks.cover(Box.around(own, 0));
            chunk = sampler.fill(layer, box);
            layer.cache(chunks, box.corner(), chunk);
        }
        return chunk[index];
    }

    /** Returns the indices of a box's spins, in its order. Progress is counted in sites. */
    public byte[] read(Box box, int threads, Progress progress) {
        return read(box, threads, true, progress);
    }

    /** Reads a box, and adds it to the cache only if asked to. */
    public byte[] read(Box box, int threads, boolean caching, Progress progress) {
        byte[] spins = new byte[(int) box.volume()];
        Box cells = chunks.cellsOver(caching ? withReadAhead(chunks.cover(box)) : box);
        Box blocks = divide(cells, threads);
        // A window that would flush the cache is not worth copying into it.
        boolean keep =
                caching && chunks.sitesOf(cells).volume() <= layer.store().capacity() / 2;
        long[] done = {0};
        Parallel.forEach(blocks.volume(), threads, number -> {
            Box block = chunks.sitesOf(share(cells, blocks, blocks.site(number)));
            readBlock(block, box, spins, keep);
            synchronized (done) {
                done[0] += block.intersect(box).map(Box::volume).orElse(0L);
                progress.report(done[0], spins.length);
            }
        });
        return spins;
    }

    /** Chooses how many blocks to cut along each axis: near the sampler's liking, and enough to occupy all threads. */
    private Box divide(Box cells, int threads) {
        Grid liked = sampler.blocks();
        long[] pieces = new long[cells.dimension()];
        Arrays.setAll(
                pieces,
                axis -> Math.max(
                        1, (long) Math.ceil((double) cells.size(axis) * chunks.side(axis) / liked.side(axis) - 0.25)));
        for (long count = Box.ofSize(pieces).volume();
                count < 4L * threads && count % threads != 0;
                count = Box.ofSize(pieces).volume()) {
            int longest = 0;
            for (int axis = 0; axis < pieces.length; axis++) {
                longest = cells.size(axis) * pieces[longest] >= cells.size(longest) * pieces[axis] ? axis : longest;
            }
            if (cells.volume() < 2 * LEAST_CHUNKS * count || pieces[longest] == cells.size(longest)) {
                break;
            }
            pieces[longest]++;
        }
        return Box.ofSize(pieces);
    }

    private static Box share(Box cells, Box blocks, long[] block) {
        Box share = cells;
        for (int axis = 0; axis < block.length; axis++) {
            long from = cells.size(axis) * block[axis] / blocks.size(axis);
            long to = cells.size(axis) * (block[axis] + 1) / blocks.size(axis);
            share = share.withRange(axis, cells.min(axis) + from, to - from);
        }
        return share;
    }

    private void readBlock(Box block, Box window, byte[] spins, boolean keep) {
        Box missing = copyCached(block, window, spins);
        if (missing == null) {
            return;
        }
        byte[] computed = sampler.fill(layer, missing);
        missing.copyOverlap(computed, window, spins);
        if (keep) {
            chunks.cellsOver(missing).forEach(cell -> {
                Box box = chunks.sitesOf(cell);
                byte[] chunk = new byte[(int) box.volume()];
                missing.copyOverlap(computed, box, chunk);
                layer.cache(chunks, box.corner(), chunk);
            });
        }
    }

    /** Whoever asks for a box beside a known one is likely to go on, and near a transition each box would pay for its halo. */
    private Box withReadAhead(Box needed) {
        Box wider = sampler.worthItsHalo(needed);
        boolean ahead = false;
        for (int side = 0; side < 2 * needed.dimension() && !wider.equals(needed); side++) {
            long[] beside = needed.corner();
            beside[side / 2] += side % 2 == 0 ? -1 : needed.size(side / 2);
            ahead |= layer.cached(chunks, beside) != null;
        }
        return ahead && wider.volume() <= layer.store().capacity() / 4 && layer.cached(chunks, needed.corner()) == null
                ? wider
                : needed;
    }

    /** Copies a block's cached chunks into the window, and returns a box around the others if there are any. */
    private @Nullable Box copyCached(Box block, Box window, byte[] spins) {
        Box cells = chunks.cellsOver(block);
        Box missing = null;
        long[] cell = cells.corner();
        do {
            Box box = chunks.sitesOf(cell);
            byte[] chunk = layer.cached(chunks, box.corner());
            if (chunk != null) {
                box.copyOverlap(chunk, window, spins);
            } else {
                missing = missing == null ? box : missing.hull(box);
            }
        } while (cells.advance(cell));
        return missing;
    }
}
