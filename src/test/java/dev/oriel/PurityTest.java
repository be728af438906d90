package dev.oriel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.model.SpinSystem;
import dev.oriel.space.Box;
import dev.oriel.support.Cases;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The contract of every method: a spin depends on the spec and the site, and on nothing else. */
class PurityTest {
    @ParameterizedTest
    @MethodSource({
        "dev.oriel.support.Cases#all",
        "dev.oriel.support.FormatTwo#worlds",
        "dev.oriel.support.AgedCases#conditionedWorlds"
    })
    void spinsIgnoreOrderWindowsThreadsAndCache(Cases.Case sample) {
        World world = sample.builder().get().threads(3).build();
        World cramped = World.builder(WorldSpec.parse(world.spec().toText()))
                .threads(1)
                .cacheBytes(10_000)
                .build();
        SplittableRandom random = new SplittableRandom(1);
        long far = Box.MAX_COORDINATE - 1500;
        for (long centre : new long[] {0, world.lattice().dimension() % 2 == 0 ? far : -far}) {
            Box box = Cases.boxAround(world.lattice(), centre);
            Window whole = world.window(box);
            for (int query = 0; query < 3; query++) {
                long[] site = box.site(random.nextLong(box.volume()));
                assertThat(cramped.spinAt(site)).isEqualTo(whole.spinAt(site)).isEqualTo(world.spinAt(site));
                Box part = Box.around(site, 0).hull(Box.around(box.site(random.nextLong(box.volume())), 0));
                assertThat(cramped.window(part).toArray())
                        .isEqualTo(whole.window(part).toArray());
            }
            assertFeasible(whole);
        }
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("dev.oriel.support.AgedCases#worlds")
    void soDoAllWorldsWithAnAge(Cases.Case sample) {
        spinsIgnoreOrderWindowsThreadsAndCache(sample);
    }

    /** No edge has weight 0: colourings are proper and matchings are matchings, across chunk borders too. */
    private static void assertFeasible(Window window) {
        SpinSystem system = window.model().on(window.lattice());
        window.box().forEach(site -> {
            int spin = window.spins().indexOf(window.spinAt(site));
            for (int direction = 0; direction < window.lattice().directions(); direction++) {
                long[] neighbour = window.lattice().neighbour(site, direction);
                boolean joined = window.lattice().hasEdge(site, direction);
                if (joined && window.box().contains(neighbour)) {
                    assertThat(system.logInteraction(
                                    direction, spin, window.spins().indexOf(window.spinAt(neighbour))))
                            .isFinite();
                } else if (!joined && window.model().name().equals("monomer-dimer")) {
                    assertThat(spin).isNotEqualTo(direction + 1);
                }
            }
        });
    }
}
