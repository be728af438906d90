package dev.oriel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.oriel.model.CustomModel;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.model.NoiseLayer;
import dev.oriel.model.Pins;
import dev.oriel.model.SiteField;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A spec holds all that the spins depend on, in the oldest format that can express it. */
class SpecTest {
    private static final Lattice SQUARE = Lattice.square();
    private static final Box BOX = Box.rectangle(-3, 5, 12, 7);

    @Test
    void aFiniteBoxComesBackWhole() {
        boolean[] keep = new boolean[(int) BOX.volume()];
        Arrays.fill(keep, 3, keep.length - 9, true);
        FiniteSampler sampler = FiniteSampler.onBox(
                        Models.ising(0.3).withCouplings(1, -0.5).withNoise(NoiseLayer.randomField(0.4)),
                        SQUARE,
                        BOX,
                        Boundary.perAxis(Boundary.PERIODIC, Boundary.fixed(-1)))
                .mask(keep)
                .pins(Pins.builder().pin(2, 7, 1).build())
                .fieldMap(FieldMap.of(Box.square(0, 6, 1), 1, new double[] {2}))
                .seed(9)
                .build();
        Window third = sampler.window(3);
        WorldSpec spec = WorldSpec.parse(third.origin().orElseThrow().toText());
        assertThat(spec).isEqualTo(sampler.spec().withReplica(3));
        assertThat(spec.format()).isEqualTo(2);
        assertThat(spec.finite().orElseThrow().deletedSites()).isEqualTo(12);
        assertThat(Series.of(spec, BOX).replica(0, 1).window(BOX).toArray()).isEqualTo(third.toArray());
        assertThatThrownBy(() -> World.of(spec)).hasMessageContaining("finite box");
    }

    @Test
    void onlyWhatIsNewNeedsFormatTwo() {
        CustomModel plain =
                Models.custom().interaction(new double[][] {{1.1, 1}, {1, 1}}).build();
        assertThat(World.of(plain, SQUARE, 1).spec().toText()).contains("format=1");
        for (Model model : List.of(
                plain.toBuilder().values(5, -7).build(),
                plain.withNoise(NoiseLayer.smooth(8, 2, 0.5, -1, 1)),
                Models.ising(0.1).withCouplings(1, 0.5))) {
            World world = World.of(model, SQUARE, 1).replica(2);
            assertThat(world.spec().toText()).contains("format=2");
            assertThat(World.of(WorldSpec.parse(world.spec().toText()))
                            .window(BOX)
                            .toArray())
                    .isEqualTo(world.window(BOX).toArray());
        }
    }

    @Test
    void aDamagedSpecIsRefused() {
        String text = World.of(Models.ising(0.2), SQUARE, 1).spec().toText();
        assertThatThrownBy(() -> WorldSpec.parse(text.replace("format=1", "format=4")))
                .hasMessageContaining("world format '4'");
        assertThatThrownBy(() -> WorldSpec.parse(text + "sede=3")).hasMessageContaining("'sede'");
        assertThatThrownBy(() -> WorldSpec.parse(text + "seed = 3")).hasMessageContaining("'seed' twice");
        assertThatThrownBy(() -> WorldSpec.parse(text.replace("radius=1", "radius=7")))
                .hasMessageContaining("radius");
    }

    @Test
    void aFunctionActsAsTheMapOfItsValuesAndLeavesNoSpec() {
        SiteField stripes = (site, spin) -> spin * Math.floorMod(site[0], 3) * 0.4;
        World.Builder builder =
                World.builder(Models.potts(3, 0.3), SQUARE).method(Method.CFTP).radius(1);
        World world = builder.field(stripes).build();
        Box wide = BOX.grow(30);
        World mapped = World.builder(Models.potts(3, 0.3), SQUARE)
                .method(Method.CFTP)
                .radius(1)
                .fieldMap(FieldMap.of(wide, 3, world.addedField(wide)))
                .build();
        assertThat(world.window(BOX).toArray()).isEqualTo(mapped.window(BOX).toArray());
        assertThat(world.origin()).isEmpty();
        assertThatThrownBy(world::spec).hasMessageContaining("function");
    }

    @Test
    void noiseFollowsSeedAndReplicaButNotTheModelsWeights() {
        NoiseLayer layer = NoiseLayer.smooth(16, 3, 1, -1, 1);
        World world = World.of(Models.ising(0.1).withNoise(layer), SQUARE, 4);
        assertThat(World.of(Models.ising(0.2, 0.1).withNoise(layer), SQUARE, 4).addedField(BOX))
                .isEqualTo(world.addedField(BOX))
                .isNotEqualTo(world.replica(1).addedField(BOX))
                .isNotEqualTo(World.builder(world.spec()).seed(5).build().addedField(BOX));
    }
}
