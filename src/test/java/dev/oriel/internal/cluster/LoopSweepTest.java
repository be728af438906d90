package dev.oriel.internal.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.internal.engine.Setup;
import dev.oriel.internal.noise.Noise;
import dev.oriel.model.Models;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** After every sweep, loops leave both bounds just as walks and searches do. */
class LoopSweepTest {
    private final SplittableRandom random = new SplittableRandom(1);

    /** Small tori are where loops most often wind. */
    @Test
    void onAFiniteBox() {
        for (int trial = 0; trial < 400; trial++) {
            int most = trial % 8 == 0 ? 50 : 9;
            Box box = Box.ofSize(random.nextInt(3, most), random.nextInt(3, most));
            FiniteProblem problem = (FiniteProblem) Setup.of(Models.ising(0.4), Lattice.Z2)
                    .on(box, Boundary.perAxis(wall(), wall()).on(Lattice.Z2), new BitSet())
                    .pose(Noise.ROOT);
            Rule[] rules = rules();
            Wiring wiring =
                    new NetworkWiring(problem.network(), problem.enclosure().orElseThrow(), port -> rules[port % 2]);
            compare(() -> Bonds.unknown(wiring, Anchors.NONE), trial);
        }
    }

    /** With a small radius, two clusters often count as infinite. A witness runs on closed bonds. */
    @Test
    void inAHalo() {
        for (int trial = 0; trial < 400; trial++) {
            Box box = Box.ofSize(random.nextInt(3, 40), random.nextInt(3, 40));
            Wiring wiring = new BoxWiring(Lattice.Z2, box, rules());
            Anchors anchors = trial % 3 == 0 ? Anchors.NONE : new Anchors(null, 1, random.nextInt(3, 20));
            boolean isWitness = trial % 3 == 1;
            compare(() -> isWitness ? Bonds.closed(wiring, anchors) : Bonds.unknown(wiring, anchors), trial);
        }
    }

    /** Walks must find the same clusters too wide as searches do, which alone serve where there are ghosts. */
    @Test
    void walksMeasureWidthsAsSearchesDo() {
        for (int trial = 0; trial < 100; trial++) {
            Wiring wiring = new BoxWiring(Lattice.Z2, Box.ofSize(20, 20), rules());
            int widest = random.nextInt(1, 8);
            Bonds walked = Bonds.unknown(wiring, new Anchors(null, 1, widest));
            Bonds searched = Bonds.unknown(wiring, new Anchors(new Ghost[wiring.size()], 1, widest));
            new BondDynamics(walked, Noise.ROOT.with(trial)).run(6, 0);
            new BondDynamics(searched, Noise.ROOT.with(trial)).run(6, 0);
            assertThat(walked.cells).as("trial %d", trial).isEqualTo(searched.cells);
        }
    }

    private Boundary wall() {
        return random.nextInt(4) > 0 ? Boundary.PERIODIC : Boundary.FREE;
    }

    private Rule[] rules() {
        int q = random.nextInt(2, 5);
        double critical = Math.log(1 + Math.sqrt(q));
        return new Rule[] {
            Rule.of(q, critical * random.nextDouble(0.7, 1.3)), Rule.of(q, critical * random.nextDouble(0.7, 1.3))
        };
    }

    private void compare(Supplier<Bonds> start, int trial) {
        Noise noise = Noise.ROOT.with(trial);
        int band = random.nextInt(1, 6);
        Bonds plain = start.get();
        Bonds fast = start.get();
        BondDynamics byWalks = new BondDynamics(plain, noise, Span.LONGEST, (bonds, spans) -> null);
        BondDynamics byLoops = new BondDynamics(
                fast,
                noise,
                random.nextInt(1, 60),
                (bonds, spans) -> new LoopSweep(bonds, bonds.wiring.plane(), spans, band));
        for (int sweep = 20; sweep > 0; sweep--) {
            byWalks.run(sweep, sweep - 1);
            byLoops.run(sweep, sweep - 1);
            assertThat(fast.cells).as("trial %d, sweep %d", trial, sweep).isEqualTo(plain.cells);
        }
    }
}
