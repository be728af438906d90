package dev.oriel.internal.chunk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.Method;
import dev.oriel.Window;
import dev.oriel.World;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Models;
import dev.oriel.model.Pins;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import dev.oriel.support.Reference;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways round a whole chunk, or round a whole draw, change no spin. */
class ShortcutsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "ising,square,beta=0.3",
                "ising,triangular,beta=0.15",
                "ising,king,beta=-0.11;field=0.2",
                "hard-core,honeycomb,lambda=1.5",
                "hard-core,square,lambda=0.25",
                "ising,square,beta=0.2",
                "potts,square,q=3;beta=0.5"
            })
    void aSiteSettledAloneHasItsWindowsSpin(String system) {
        World world = Reference.builder(system).build();
        int sites = 200;
        int[] alone = new int[sites];
        Arrays.setAll(alone, replica -> world.replica(replica).spinAt(replica, -replica));
        assertThat(world.work().sites()).as("sites computed").isLessThan(8L * sites);
        for (int replica = 0; replica < sites; replica++) {
            Window window = world.replica(replica).window(Box.square(replica, -replica, 1));
            assertThat(window.spinAt(replica, -replica)).isEqualTo(alone[replica]);
        }
    }

    @Test
    void soHasALazySiteAmongPinsAndUnderAMap() {
        Box box = Box.square(-20, -20, 40);
        Pins.Builder pins = Pins.builder();
        IntStream.range(-5, 5).forEach(i -> pins.pin(3L * i, 2L * i, i & 1));
        World.Builder builder = World.builder(Models.hardCore(0.5), Lattice.Z2)
                .method(Method.LAZY)
                .radius(2)
                .pins(pins.build())
                .fieldMap(FieldMap.of(
                        Box.square(-3, 4, 4),
                        1,
                        new SplittableRandom(1).doubles(16, -1, 0.2).toArray()));
        World world = builder.build();
        for (int replica = 0; replica < 400; replica++) {
            long[] site = box.site(replica * 37L % box.volume());
            assertThat(world.replica(replica).spinAt(site))
                    .isEqualTo(
                            world.replica(replica).window(Box.around(site, 0)).spinAt(site));
        }
    }

    @Test
    void nearATransitionATileBesideAKnownOneBringsItsNeighbours() {
        World.Builder builder = World.builder(Models.ising(0.42), Lattice.Z2).threads(1);
        World world = builder.build();
        world.window(Box.square(0, 0, 64));
        assertThat(world.work().sites()).isEqualTo(64 * 64);
        world.window(Box.square(64, 0, 64));
        long computed = world.work().sites();
        assertThat(world.window(Box.square(128, 64, 64)).toArray())
                .isEqualTo(builder.build().window(Box.square(128, 64, 64)).toArray());
        assertThat(world.work().sites()).isEqualTo(computed);
    }

    @Test
    void aChunkIsFilledAtItsSecondMiss() {
        World world = World.of(Models.ising(0.3), Lattice.Z2, 1);
        world.spinAt(0, 0);
        world.spinAt(1, 0);
        long computed = world.work().sites();
        world.spinAt(2, 0);
        assertThat(world.work().sites()).isEqualTo(computed).isGreaterThan(2);
    }

    /** A pin, however far away, makes every site take the whole draw. */
    @Test
    void lazySitesThatNeedNoContextHaveTheirWholeDrawsSpins() {
        World.Builder builder =
                World.builder(Models.ising(0.06, 0.1), Lattice.Z2).method(Method.LAZY);
        Box box = Box.square(-40, -40, 80);
        byte[] quick = builder.build().window(box).toArray();
        assertThat(builder.pins(Pins.builder().pin(1 << 20, 0, 1).build())
                        .build()
                        .window(box)
                        .toArray())
                .isEqualTo(quick);
    }
}
