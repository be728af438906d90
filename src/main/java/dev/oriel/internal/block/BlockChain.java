package dev.oriel.internal.block;

import dev.oriel.internal.chunk.Grid;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.past.Chain;
import dev.oriel.internal.past.Effort;
import dev.oriel.internal.system.Mesh;
import dev.oriel.space.Box;

/** The bounding chain of block updates on an infinite lattice. Whatever lies beyond a region stays unknown. */
record BlockChain(Mesh mesh, Schedule schedule) implements Chain {
    /** A retry costs far more than a wider halo, so this is wide enough for the wall to be felt by hardly any site. */
    private static final double HALO = 0.85;

    @Override
    public Grid chunks() {
        return Grid.cubes(2, 32);
    }

    @Override
    public Grid blocks(Effort effort) {
        return Grid.cubes(2, 512);
    }

    @Override
    public Effort leastEffort() {
        return new Effort(schedule.start(32), 1);
    }

    @Override
    public double budget() {
        return 2e7;
    }

    /** Under a field each site holds tables of its own, of some hundreds of bytes. */
    @Override
    public long maxRegion() {
        return mesh.hasField() ? 1 << 17 : 1 << 20;
    }

    @Override
    public Box region(Box box, Effort effort) {
        return box.grow((int) (schedule.span() * (1 + HALO * effort.margin() * Math.sqrt(effort.depth()))));
    }

    @Override
    public byte[] run(Noise noise, Box box, Effort effort) {
        Sheet sheet = new Sheet(schedule, Ground.open(mesh, region(box, effort)), Sheet.BRIEF_ROOM);
        return Run.sample(sheet, noise, effort.sweeps(), box);
    }
}
