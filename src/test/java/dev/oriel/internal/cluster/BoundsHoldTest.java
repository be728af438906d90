package dev.oriel.internal.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.internal.engine.InfiniteProblem;
import dev.oriel.internal.engine.Setup;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.past.Effort;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Models;
import dev.oriel.model.Pins;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Whatever a run settles, however feeble it is and however near its rim, {@link PlainBonds} confirms bit for bit. */
class BoundsHoldTest {
    private static final int SWEEPS = 12;

    private final SplittableRandom random = new SplittableRandom(1);

    private enum Conditions {
        NONE,
        PINS,
        FIELD,
        MIXED_PINS,
        MIXED_FIELD
    }

    @ParameterizedTest
    @EnumSource(names = {"Z2", "TRIANGULAR", "HONEYCOMB", "KING", "Z3"})
    void onAnInfiniteLattice(Lattice lattice) {
        int side = lattice.dimension() == 2 ? 22 : 9;
        Box whole = cube(lattice, -side / 2, side);
        for (Conditions conditions : Conditions.values()) {
            int settled = 0;
            for (int trial = 0; trial < 2; trial++) {
                boolean isOrdered = trial % 2 == 1 && conditions.compareTo(Conditions.FIELD) <= 0;
                int radius = isOrdered ? random.nextInt(1, side / 2) : 0;
                InfiniteProblem problem = (InfiniteProblem) setup(lattice, isOrdered ? 1.25 : 0.7, conditions, whole)
                        .pose(Noise.ROOT);
                Noise noise = Noise.ROOT.with(random.nextLong());
                Enclosure free = Enclosure.free(problem.mesh(), whole, Enclosure.NOTHING);
                byte[] truth = new PlainBonds(free, true, radius, 0, noise).run(SWEEPS);
                ClusterChain chain = new ClusterChain(new InfiniteMagnet(problem.mesh()), problem.traits(), radius, 0);
                for (int attempt = 0; attempt < 40; attempt++) {
                    Box box = cube(lattice, random.nextInt(-1, 1), random.nextInt(1, 3));
                    Effort effort = new Effort(random.nextInt(1, SWEEPS + 1), random.nextInt(1, side / 4));
                    byte[] expected = new byte[(int) box.volume()];
                    whole.copyOverlap(truth, box, expected);
                    settled += confirm(chain.run(noise, box, effort), expected, conditions);
                }
            }
            assertThat(settled).as("%s", conditions).isGreaterThan(15);
        }
    }

    /** Thin tori are where a walk round a face most often goes round the torus. */
    @ParameterizedTest
    @EnumSource(names = {"Z1", "Z2", "TRIANGULAR", "HONEYCOMB", "KING", "Z3", "Z5"})
    void onAFiniteBox(Lattice lattice) {
        for (Conditions conditions : Conditions.values()) {
            int settled = 0;
            for (int trial = 0; trial < (lattice.dimension() == 2 ? 8 : 2); trial++) {
                long[] size = new long[lattice.dimension()];
                Arrays.setAll(size, axis -> size.length > 3 ? 3 : 2 * random.nextInt(2, size.length > 2 ? 3 : 6));
                Boundary[] walls = new Boundary[size.length];
                Arrays.setAll(walls, axis -> random.nextInt(3) > 0 ? Boundary.PERIODIC : Boundary.FREE);
                Box box = Box.ofSize(size);
                BitSet deleted = new BitSet();
                deleted.set(1, conditions == Conditions.NONE && trial % 2 == 0);
                FiniteProblem problem = (FiniteProblem) setup(lattice, random.nextDouble(0.6, 1.1), conditions, box)
                        .on(box, Boundary.perAxis(walls).on(lattice), deleted)
                        .pose(Noise.ROOT);
                Enclosure enclosure = problem.enclosure().orElseThrow();
                Noise noise = Noise.ROOT.with(random.nextLong());
                byte[] truth = new PlainBonds(enclosure, false, 0, 0, noise).run(SWEEPS);
                FiniteMagnet magnet = new FiniteMagnet(problem.network(), enclosure);
                for (int sweeps = 1; sweeps <= SWEEPS; sweeps++) {
                    settled += confirm(magnet.run(noise, sweeps), truth, conditions);
                }
            }
            assertThat(settled).as("%s", conditions).isGreaterThan(20);
        }
    }

    private static int confirm(byte[] spins, byte[] truth, Conditions conditions) {
        int settled = 0;
        for (int site = 0; site < spins.length; site++) {
            if (spins[site] >= 0) {
                assertThat(spins[site]).as("%s, site %d", conditions, site).isEqualTo(truth[site]);
                settled++;
            }
        }
        return settled;
    }

    private static Box cube(Lattice lattice, long corner, long side) {
        Box cube = Box.ofSize(1);
        for (int axis = 0; axis < lattice.dimension(); axis++) {
            cube = cube.withRange(axis, corner, side);
        }
        return cube;
    }

    /** Three spins with unequal couplings, at roughly a share of the critical ones, and conditions within a box. */
    private Setup setup(Lattice lattice, double share, Conditions conditions, Box box) {
        double[] couplings = random.doubles(lattice.directions() / 2, 0.8, 1.2).toArray();
        Setup setup =
                Setup.of(Models.potts(3, share * 2.9 / (lattice.degree() - 1)).withCouplings(couplings), lattice);
        Pins.Builder pins = Pins.builder();
        double[] field = new double[3 * (int) box.volume()];
        for (int site = 0; site < box.volume(); site++) {
            if (site == 0 || random.nextInt(16) == 0) {
                pins.pin(box.site(site), conditions == Conditions.PINS ? 0 : random.nextInt(3));
            }
            for (int s = 0; s < (conditions == Conditions.FIELD ? 1 : 3); s++) {
                field[3 * site + s] =
                        s == 2 && random.nextInt(30) == 0 ? Double.NEGATIVE_INFINITY : random.nextDouble(0.1);
            }
        }
        return switch (conditions) {
            case NONE -> setup;
            case PINS, MIXED_PINS -> setup.with(pins.build());
            case FIELD, MIXED_FIELD -> setup.with(FieldMap.of(box, 3, field));
        };
    }
}
