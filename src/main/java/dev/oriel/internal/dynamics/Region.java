package dev.oriel.internal.dynamics;

import dev.oriel.internal.system.Mesh;
import dev.oriel.space.Box;
import java.util.Arrays;

/** The spins of a box, whose blocks can be redrawn in place. For use by one thread. */
final class Region {
    private final Domain domain;
    private final Box box;
    private final byte[] spins;
    private final BlockLaw law;
    private final int range;
    private double[] usualWeights = {};

    Region(Domain domain, Box box, byte[] spins, Tiles tiles, BlockLaw law) {
        this.domain = domain;
        this.box = box;
        this.spins = spins;
        this.law = law;
        range = tiles.range();
    }

    /** Redraws a block, which may wrap around a torus. */
    void redraw(Box block, long word) {
        Box around = block.grow(range);
        boolean clear = domain.isClear(around);
        byte[] patch = new byte[(int) around.volume()];
        int[] source = new int[patch.length];
        long[] site = around.corner();
        for (int i = 0; i < patch.length; i++, around.advance(site)) {
            long[] wrapped = clear ? site : domain.wrap(site.clone());
            int held = clear ? Domain.FREE : domain.held(wrapped);
            source[i] = (int) box.indexOf(wrapped);
            patch[i] = (byte) (held != Domain.FREE || block.contains(site) ? held : spins[source[i]]);
            source[i] = patch[i] == Domain.FREE ? source[i] : -1;
        }
        law.draw(block, patch, logWeights(block, clear), word);
        for (int i = 0; i < patch.length; i++) {
            if (source[i] >= 0) {
                spins[source[i]] = patch[i];
            }
        }
    }

    private double[] logWeights(Box block, boolean clear) {
        Mesh mesh = domain.mesh();
        if (!mesh.isConditioned()) {
            usualWeights = usualWeights.length < block.volume() * mesh.spins() ? mesh.logWeights(block) : usualWeights;
            return usualWeights;
        }
        if (clear || domain.enclosure().orElseThrow().box().hull(block).equals(box)) {
            return mesh.logWeights(block);
        }
        double[] logs = new double[(int) block.volume() * mesh.spins()];
        block.forEach(site -> System.arraycopy(
                mesh.logWeights(Box.around(domain.wrap(Arrays.copyOf(site, site.length)), 0)),
                0,
                logs,
                (int) block.indexOf(site) * mesh.spins(),
                mesh.spins()));
        return logs;
    }
}
