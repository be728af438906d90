package dev.oriel.internal.dynamics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Field;
import dev.oriel.internal.system.Mesh;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.model.Pins;
import dev.oriel.model.SiteField;
import dev.oriel.model.SpinSystem;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import dev.oriel.support.AgedCases;
import dev.oriel.support.Cases;
import dev.oriel.support.Law;
import dev.oriel.support.Mean;
import dev.oriel.support.PlainWeight;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** One block, given a rim that earlier phases have made, against enumeration. */
class BlockUpdateTest {
    private static final SiteField NO_FIELD = (site, spin) -> 0;

    private static double pValue(Model model, Lattice lattice, Box block, SiteField sampled, SiteField expected) {
        SpinSystem system = model.on(lattice);
        int q = system.spins().count();
        Domain domain =
                Domain.of(Mesh.of(system, -1).conditioned(system.spins(), Pins.none(), List.of(Field.of(sampled, q))));
        Tiles tiles = new Tiles(system, domain);
        Box box = block.grow(12);
        byte[] spins = new byte[(int) box.volume()];
        Region region = new Region(domain, box, spins, tiles, BlockLaw.of(tiles));
        BlockGrid grid = new BlockGrid((int) block.size(0), tiles.range());
        for (int phase = 16; phase < 24; phase++) {
            grid.acting(Noise.ROOT, phase, block.grow(5))
                    .forEach(placed -> region.redraw(placed.block(), placed.word()));
        }
        int sites = (int) block.volume();
        Law law = new Law(
                sites,
                q,
                own -> IntStream.range(0, sites)
                                .mapToDouble(site -> expected.logWeight(block.site(site), own[site]))
                                .sum()
                        + PlainWeight.around(
                                system,
                                block,
                                site -> block.contains(site)
                                        ? own[(int) block.indexOf(site)]
                                        : spins[(int) box.indexOf(site)]));
        for (int draw = 0; draw < 10_000; draw++) {
            region.redraw(block, Noise.ROOT.word(draw));
            law.add(IntStream.range(0, sites)
                    .map(site -> spins[(int) box.indexOf(block.site(site))])
                    .toArray());
        }
        return law.pValue();
    }

    @Test
    void hasItsExactLaw() {
        SiteField ripple = (site, spin) -> Math.sin((double) site[0] * spin + site[1]);
        assertThat(List.of(
                        pValue(Cases.drift(), Lattice.Z2, Box.ofSize(3, 2), ripple, ripple),
                        pValue(Cases.terrain(), Lattice.Z2, Box.ofSize(2, 4), ripple, ripple),
                        pValue(Models.ising(0.2), Lattice.Z3, Box.ofSize(2, 2, 2), ripple, ripple),
                        pValue(AgedCases.shores(), Lattice.Z2, Box.ofSize(3, 3), ripple, ripple)))
                .allMatch(p -> p > Mean.FALSE_ALARM);
    }

    /** Neighbours would like water and grass, which may not touch; so each configuration breaks some wishes. */
    @Test
    void keepsItsLawWhereLogWeightsDifferByThousands() {
        SiteField torn = (site, spin) -> site[0] == 1 && site[1] < 2 && site[1] >= 0 && spin != 2 * site[1] ? -5000 : 0;
        assertThat(pValue(Cases.terrain(), Lattice.Z2, Box.ofSize(3, 2), torn, torn))
                .isGreaterThan(Mean.FALSE_ALARM);
    }

    @Test
    void wouldCatchAFaintField() {
        assertThat(pValue(AgedCases.shores(), Lattice.Z2, Box.ofSize(3, 3), (site, spin) -> 0.08 * spin, NO_FIELD))
                .isLessThan(Mean.FALSE_ALARM);
    }

    @Test
    void powersAreExponentials() {
        new SplittableRandom(1)
                .doubles(10_000, -690, 0)
                .forEach(log -> assertThat(Powers.exp(log)).isCloseTo(Math.exp(log), withinPercentage(2e-11)));
        assertThat(Powers.exp(0)).isOne();
        assertThat(Powers.exp(Double.NEGATIVE_INFINITY)).isZero();
    }
}
