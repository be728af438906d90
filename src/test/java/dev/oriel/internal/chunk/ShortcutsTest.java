package dev.oriel.internal.chunk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.Method;
import dev.oriel.Window;
import dev.oriel.World;
import dev.oriel.model.Models;
import dev.oriel.model.Pins;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import dev.oriel.support.Reference;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways round a whole chunk, or round a whole draw, change no spin. */
class ShortcutsTest {
    @ParameterizedTest
    @ValueSource(strings = {"ising,square,beta=0.3", "ising,triangular,beta=0.15", "potts,square,q=3;beta=0.5"})
    void aSiteSettledAloneHasItsWindowsSpin(String system) {
        World world = Reference.builder(system).build();
        int sites = 60;
        int[] alone = new int[sites];
        Arrays.setAll(alone, replica -> world.replica(replica).spinAt(replica, -replica));
        assertThat(world.work().sites()).as("sites computed").isLessThan(2L * sites);
        for (int replica = 0; replica < sites; replica++) {
            Window window = world.replica(replica).window(Box.square(replica, -replica, 1));
            assertThat(window.spinAt(replica, -replica)).isEqualTo(alone[replica]);
        }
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
