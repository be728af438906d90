package dev.oriel.internal.block;

import dev.oriel.internal.chunk.Cost;
import dev.oriel.internal.chunk.Doubling;
import dev.oriel.internal.chunk.Draw;
import dev.oriel.internal.noise.Noise;
import dev.oriel.space.Box;

/** Doubles the block updates of a finite box, with a pilot of its own in place of the usual one. */
final class BlockDraw implements Draw {
    private final Sheet sheet;
    private final Ground gate;
    private final Doubling doubling;

    /** Takes the box, and a small piece of it on which a hopeless chain shows itself at little cost. */
    BlockDraw(Sheet sheet, Ground gate) {
        this.sheet = sheet;
        this.gate = gate;
        Box box = sheet.ground().box();
        // The costs matter only to the usual pilot.
        doubling = new Doubling((noise, depth) -> Run.sample(sheet, noise, depth, box), box.volume(), 1);
        doubling.startAt(sheet.schedule().start(32));
    }

    @Override
    public byte[] sample(Noise noise) {
        return doubling.sample(noise);
    }

    @Override
    public Cost pilot(double patience) {
        Trial.run(sheet.schedule(), gate, patience);
        Trial passed = Trial.run(sheet, patience);
        doubling.startAt(passed.phases());
        return passed.cost();
    }
}
