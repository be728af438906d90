package dev.oriel.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class ModelTest {
    private static final double[][] CHAIN = {{4, 1, 0}, {1, 4, 1}, {0, 1, 4}};

    private static CustomModel.Builder chain() {
        return Models.custom().interaction(CHAIN);
    }

    private static void refused(ThrowingCallable call, String cause) {
        assertThatThrownBy(call).isInstanceOf(InvalidInputException.class).hasMessageContaining(cause);
    }

    @Test
    void couplingsMultiplyBetaAlongEachLine() {
        double[] factors = {1, 2, -0.5, 0};
        SpinSystem ising = Models.ising(0.25).withCouplings(factors).on(Lattice.KING);
        SpinSystem potts = Models.potts(3, 0.25).withCouplings(factors).on(Lattice.KING);
        for (int direction = 0; direction < 8; direction++) {
            double beta = 0.25 * factors[direction / 2];
            assertThat(ising.logInteraction(direction, 1, 1)).isEqualTo(beta);
            assertThat(ising.logInteraction(direction, 0, 1)).isEqualTo(0 - beta);
            assertThat(potts.logInteraction(direction, 2, 2)).isEqualTo(beta);
            assertThat(potts.logInteraction(direction, 0, 2)).isZero();
        }
        assertThat(Models.ising(0.25).withCouplings(1, 1)).isEqualTo(Models.ising(0.25));
        assertThat(Models.ising(0.25).withCouplings(1, 0.5))
                .hasToString("ising (beta = 0.25, field = 0, couplings = 1,0.5)");
        refused(() -> Models.ising(0.2).withCouplings(1, 2).on(Lattice.KING), "makes 4, not 2");
        refused(() -> Models.ising(0.2).withCouplings(1, Double.NaN), "a coupling");
        refused(() -> Models.ising(1e4).withCouplings(1, 1e4), "beta times a coupling");
        refused(() -> Models.hardCore(1).withCouplings(1, 1), "only ising and potts");
        refused(() -> chain().build().withCouplings(1, 2), "only ising and potts");
    }

    @Test
    void aRandomFieldIsItsDeviationTimesTheNoise() {
        NoiseLayer layer = NoiseLayer.randomField(1.5);
        assertThat((layer.logWeight(1, 0.3) - layer.logWeight(0, 0.3)) / 2).isCloseTo(1.5 * 0.3, within(1e-15));
    }

    @Test
    void layersAddUpAndNumberTheSpins() {
        NoiseLayer hills = NoiseLayer.smooth(64, 4, 3, -1, 0, 1);
        NoiseLayer grain = NoiseLayer.white(0.5, 0, 1, 2);
        assertThat(Models.potts(3, 1)
                        .withNoise(hills)
                        .withCouplings(1, 2)
                        .withNoise(grain)
                        .noise())
                .containsExactly(hills, grain);
        assertThat(chain().noise(hills).build().withNoise(grain).noise()).containsExactly(hills, grain);
        refused(() -> Models.ising(0.2).withNoise(hills), "3 levels, but the model has 2 spins");
        refused(() -> chain().noise(hills).noise(NoiseLayer.randomField(1)).build(), "layer 2 has 2 levels");
        refused(() -> Models.monomerDimer(1).withNoise(hills).on(Lattice.Z2), "5 spins");
        refused(() -> NoiseLayer.smooth(0, 4, 1, 0, 1), "scale");
        refused(() -> NoiseLayer.smooth(8, 0, 1, 0, 1), "octaves");
        refused(() -> NoiseLayer.white(-1, 0, 1), "strength");
        refused(() -> NoiseLayer.white(1, 0, Double.NaN), "level");
        refused(() -> new NoiseLayer(NoiseLayer.Kind.WHITE, 8, 1, 1, List.of(0.0)), "takes no scale");
    }

    @Test
    void aPowerKeepsZerosAndScalesNoise() {
        CustomModel model =
                chain().field(9, 1, 0).noise(NoiseLayer.white(3, 0, 1, 2)).build();
        assertThat(model.raisedTo(0.5))
                .isEqualTo(Models.custom()
                        .interaction(new double[][] {{2, 1, 0}, {1, 2, 1}, {0, 1, 2}})
                        .field(3, 1, 0)
                        .noise(NoiseLayer.white(1.5, 0, 1, 2))
                        .build());
        assertThat(model.raisedTo(1)).isEqualTo(model);
        assertThat(model.raisedTo(0).field()).containsExactly(1.0, 1.0, 0.0);
        assertThat(chain().build().raisedTo(-1).interactions().get(0).get(0)).containsExactly(0.25, 1.0, 0.0);
        refused(() -> model.raisedTo(1000), "too large");
        refused(() -> chain().build().raisedTo(-1000), "too small");
        refused(() -> model.raisedTo(-1), "beta must be from 0");
    }

    @Test
    void tilesFitWhereFacingLabelsAreEqual() {
        int[][] labels = {{0, 0, 0, 0}, {1, 0, 0, 2}, {0, 1, 2, 2}};
        CustomModel tiles = Models.custom().sockets(labels).values(5, -5, 0).build();
        SpinSystem tables = tiles.on(Lattice.Z2);
        for (int direction = 0; direction < 4; direction++) {
            for (int pair = 0; pair < 9; pair++) {
                assertThat(tables.logInteraction(direction, pair / 3, pair % 3) == 0)
                        .isEqualTo(labels[pair / 3][direction] == labels[pair % 3][direction ^ 1]);
            }
        }
        assertThat(tiles.toBuilder().build()).isEqualTo(tiles);
        refused(() -> chain().sockets(labels).build(), "not both");
        refused(() -> Models.custom().sockets(new int[][] {{0, 0, 0}}), "two for each axis");
        refused(() -> Models.custom().sockets(new int[][] {{0, 0}, {0}}), "row 2");
    }

    @Test
    void valuesAreDistinctBytes() {
        assertThat(chain().values(-1, 0, 1).build().spins().names()).containsExactly("-1", "0", "1");
        refused(() -> chain().values(1, 2, 1).build(), "repeats");
        refused(() -> chain().values(-128, 0, 1).build(), "from -127 to 127");
        refused(() -> chain().values(0, 1).build(), "2 entries");
        refused(() -> chain().values(0, 5, 9).build().spins().parse("3"), "its spins are 0, 5, 9");
    }

    @Test
    void aSpinThatIsOneNameAndAnotherValueIsAmbiguous() {
        Spins shifted = chain().spins("1", "2", "3").build().spins();
        refused(() -> shifted.parse("1"), "ambiguous");
        refused(() -> shifted.parse("2.0"), "ambiguous");
        refused(() -> chain().spins("+1", "0", "-1").build().spins().parse("1"), "ambiguous");
        assertThat(chain().spins("1", "2", "3").values(1, 2, 3).build().spins().parse("2.0"))
                .isEqualTo(2);
        assertThat(Spins.signs().parse(" UP ")).isEqualTo(1);
        assertThat(Spins.signs().parse("-1.000e+00")).isEqualTo(-1);
    }

    @Test
    void anInfiniteEntryOfOneChannelPicksASpinByValue() {
        Spins falling = Models.custom()
                .interaction(new double[][] {{2, 1}, {1, 2}})
                .values(1, -1)
                .build()
                .spins();
        FieldMap map = FieldMap.of(Box.ofSize(1), 1, new double[] {Double.POSITIVE_INFINITY});
        assertThat(map.logWeight(0, 0, falling)).isZero();
        assertThat(map.logWeight(0, 1, falling)).isEqualTo(Double.NEGATIVE_INFINITY);
    }
}
