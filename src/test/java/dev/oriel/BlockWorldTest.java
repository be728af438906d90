package dev.oriel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.model.NoiseLayer;
import dev.oriel.model.Pins;
import dev.oriel.run.BeyondReachException;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import dev.oriel.support.Mean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What users see of the method {@code block}. */
class BlockWorldTest {
    @Tag("slow")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hard-core,triangular,lambda=2        | block | 2
            hard-core,triangular,lambda=3        | block | 3
            hard-core,king,lambda=1.2            | block | 2
            ising,triangular,beta=-0.3           | block | 1
            monomer-dimer,square,lambda=2.5      | block | 2
            monomer-dimer,triangular,lambda=1.5  | block | 3
            monomer-dimer,king,lambda=0.9        | block | 2
            monomer-dimer,honeycomb,lambda=6     | block | 2
            pipes,square                         | block | 2
            colouring,triangular,q=10            | cftp  | 2
            colouring,king,q=15                  | cftp  | 2
            """)
    void autoReaches(String system, String method, int radius) {
        WorldSpec spec = new Scene(system, Box.ofSize(8, 8), "free", "")
                .infinite()
                .build()
                .spec();
        assertThat(spec.method()).isEqualTo(Method.named(method));
        assertThat(spec.radius()).isEqualTo(radius);
    }

    @Test
    void aWorldWithNoiseIsPureAtTheEdgeOfTheCoordinates() {
        Model model = Models.hardCore(1).withNoise(NoiseLayer.white(0.1, -1, 1));
        World world = World.builder(model, Lattice.TRIANGULAR)
                .method(Method.BLOCK)
                .radius(1)
                .seed(3)
                .threads(2)
                .build();
        World cramped = World.builder(WorldSpec.parse(world.spec().toText()))
                .cacheBytes(10_000)
                .build();
        Box box = Box.square(Box.MAX_COORDINATE - 69, -Box.MAX_COORDINATE, 70);
        Box part = Box.rectangle(box.min(0) + 30, box.min(1) + 20, 9, 20);
        assertThat(cramped.window(part).toArray())
                .isEqualTo(world.window(box).window(part).toArray());
    }

    @Test
    void tilesWithTheSameSocketsShareThemByWeight() {
        int[][] sockets = {{0, 0, 0, 0}, {0, 0, 0, 0}, {1, 1, 0, 0}, {1, 0, 0, 0}, {0, 1, 0, 0}};
        Model fences = Models.custom().sockets(sockets).field(1, 3, 1, 2, 2).build();
        byte[] tiles = World.builder(fences, Lattice.square())
                .method(Method.BLOCK)
                .build()
                .window(Box.ofSize(96, 96))
                .toArray();
        double[] heavier = IntStream.range(0, tiles.length)
                .filter(site -> tiles[site] < 2)
                .mapToDouble(site -> tiles[site])
                .toArray();
        assertThat(Mean.of(heavier).agreesWith(0.75)).isTrue();
    }

    @Test
    void aStalledChainIsRefused() {
        assertThatThrownBy(() -> World.of(Models.hardCore(8), Lattice.TRIANGULAR, 1))
                .isInstanceOf(BeyondReachException.class)
                .hasMessageMatching(".* with block, [\\d.]+% of sites were still undecided after 16 sweeps.*");
    }

    /** Each neighbour of the middle site has a tile that fits, but together they leave it a dead end. */
    @Test
    void pinsThatNoTilingMeetsAreReported() {
        Pins pins = Pins.builder()
                .pin(-1, 0, 1)
                .pin(1, 0, 0)
                .pin(0, 1, 0)
                .pin(0, -1, 0)
                .build();
        assertThatThrownBy(() -> World.builder(Scene.pipes(), Lattice.square())
                        .method(Method.BLOCK)
                        .pins(pins)
                        .build())
                .isInstanceOf(InvalidInputException.class);
    }

    @Test
    void saysWhyItDoesNotApply() {
        assertObjects(World.builder(Models.ising(0.1), Lattice.cubic()), "in the plane");
        assertObjects(World.builder(Models.potts(3, 0.1), Lattice.square()), "two labels");
        assertObjects(World.builder(Models.hardCore(0.1), Lattice.square()).radius(3), "no radius above 2");
        assertThatThrownBy(
                        () -> FiniteSampler.onBox(Models.hardCore(1), Lattice.KING, Box.ofSize(9, 5), Boundary.PERIODIC)
                                .method(Method.BLOCK)
                                .radius(2)
                                .build())
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("more than 5 sites");
    }

    private static void assertObjects(World.Builder builder, String cause) {
        assertThatThrownBy(() -> builder.method(Method.BLOCK).build())
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }
}
