package dev.oriel.internal.monotone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.oriel.Method;
import dev.oriel.Window;
import dev.oriel.World;
import dev.oriel.WorldSpec;
import dev.oriel.app.input.FirstRow;
import dev.oriel.app.input.PinFile;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Mesh;
import dev.oriel.io.ModelFile;
import dev.oriel.model.CustomModel;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.model.NoiseLayer;
import dev.oriel.model.Pins;
import dev.oriel.run.BeyondReachException;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What {@code monotone} reaches and refuses on an infinite lattice, and that its worlds are pure. */
class MonotoneWorldTest {
    private static World.Builder islands() throws IOException {
        CustomModel model = ModelFile.read(Path.of("examples/islands.yaml"));
        return World.builder(model, Lattice.square())
                .pins(PinFile.read(Path.of("examples/islands-pins.csv"), FirstRow.UNSTATED, 2, model.spins()))
                .seed(3);
    }

    @Test
    void spinsIgnoreWindowsThreadsAndCacheToTheEndOfTheRange() throws IOException {
        World world = islands().threads(3).build();
        World cramped = World.builder(WorldSpec.parse(world.spec().toText()))
                .threads(1)
                .cacheBytes(5000)
                .build();
        long end = Box.MAX_COORDINATE;
        for (Box box : List.of(Box.square(-100, -100, 200), Box.square(end - 199, -end, 200))) {
            Window whole = world.window(box);
            for (int index = 0; index < box.volume(); index += 1999) {
                assertThat(cramped.spinAt(box.site(index))).isEqualTo(whole.spinAt(box.site(index)));
            }
            for (Box part : List.of(box.grow(-61), box.halves().get(1), Box.around(box.site(199), 0))) {
                assertThat(cramped.window(part).toArray())
                        .isEqualTo(whole.window(part).toArray());
            }
        }
    }

    @Test
    void landmarksHoldWhateverTheNoiseWants() throws IOException {
        World world = islands().build();
        Pins pins = world.spec().pins();
        for (int replica = 0; replica < 12; replica++) {
            Window window = world.replica(replica).window(Box.square(-32, -32, 64));
            pins.forEach((site, spin) -> assertThat(window.spinAt(site)).isEqualTo(spin));
            window.box().grow(-1).forEach(site -> {
                int spin = window.spinAt(site);
                int rise = Math.max(
                        Math.abs(window.spinAt(site[0] + 1, site[1]) - spin),
                        Math.abs(window.spinAt(site[0], site[1] + 1) - spin));
                assertThat(rise).isLessThanOrEqualTo(1);
            });
        }
    }

    @Test
    void terrainsAndARandomFieldRunByDefault() {
        for (Model model : List.of(
                Ordered.terrain(2.3, 64, 3.4),
                Ordered.terrain(3, 64, 2.5),
                Models.ising(0.45).withNoise(NoiseLayer.randomField(1.3)))) {
            assertRuns(World.of(model, Lattice.square(), 1), Method.MONOTONE);
        }
    }

    @Test
    @Tag("slow")
    void soDoSlowModelsWithoutAField() {
        assertRuns(World.of(Ordered.levels(5, 2), Lattice.square(), 1), Method.MONOTONE);
        assertRuns(World.of(Ordered.blumeCapel(1.5), Lattice.square(), 1), Method.MONOTONE, Method.CFTP);
    }

    private static void assertRuns(World world, Method... methods) {
        assertThat(world.method()).isIn((Object[]) methods);
        assertThat(world.window(Box.square(0, 0, 32)).spinAt(5, 7))
                .isIn(world.spins().values());
    }

    @Test
    void thePilotRefusesAnOrderedPhase() {
        Mesh ordered = Mesh.of(Ordered.blumeCapel(1.3).on(Lattice.square()), Enclosure.NOTHING);
        assertThatThrownBy(() -> new MonotonePilot(ordered, new MonotoneChain(ordered), 1).usualSweeps())
                .isInstanceOf(BeyondReachException.class)
                .hasMessageContaining("still undecided");
    }

    /** Nearly every place is quick, but along each coast two levels coexist over thousands of sites. */
    @Test
    void andFindsTheFlatCoastsOfAVastTerrain() {
        assertThatThrownBy(() -> World.builder(Ordered.terrain(4, 1e7, 3.4), Lattice.square())
                        .method(Method.MONOTONE)
                        .build())
                .isInstanceOf(BeyondReachException.class);
    }

    @Test
    void aFunctionThatGrowsWithDistanceIsJudgedNearTheOrigin() {
        World cone = World.builder(Ordered.levels(3, 2), Lattice.square())
                .field((site, s) -> s * (20 - StrictMath.hypot((double) site[0], (double) site[1])))
                .build();
        assertThat(List.of(cone.spinAt(0, 0), cone.spinAt(60, 0))).containsExactly(2, 0);
    }

    @Test
    void spinsWithNoOrderAndPinsTooCloseAreBadInput() {
        assertThatThrownBy(() -> World.builder(Models.potts(3, 0.5), Lattice.square())
                        .method(Method.MONOTONE)
                        .build())
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("order");
        assertThatThrownBy(() -> World.builder(Ordered.terrain(2.3, 64, 3.4), Lattice.square())
                        .pins(Pins.builder().pin(0, 0, 0).pin(2, 1, 4).build())
                        .build())
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("contradictory");
    }
}
