package dev.oriel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.oriel.model.FieldMap;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.model.Pins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import dev.oriel.support.Cases;
import dev.oriel.support.Mean;
import dev.oriel.support.Reference;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Pins and field maps on infinite worlds. */
class ConditioningTest {
    private static final Lattice SQUARE = Lattice.square();

    /** Given one spin at +1, a neighbour's mean is the neighbour correlation. Pins 17 apart do not feel each other. */
    @ParameterizedTest
    @CsvSource({"0.2, cftp, 1", "0.2, cftp, 2", "0.1, lazy, 1", "0.1, lazy, 2"})
    void aPinGivesItsNeighboursTheExactMean(double beta, String method, int radius) {
        Box lattice = Box.ofSize(20, 20);
        Pins.Builder pins = Pins.builder();
        lattice.forEach(cell -> pins.pin(17 * cell[0] + 1, 17 * cell[1] + 1, 1));
        World world = World.builder(Models.ising(beta), SQUARE)
                .method(Method.named(method))
                .radius(radius)
                .pins(pins.build())
                .build();
        Mean mean = Mean.of(IntStream.range(0, 16)
                .mapToDouble(replica -> {
                    Window window = world.replica(replica).window(Box.square(0, 0, 340));
                    double[] sum = {0};
                    pins.build().forEach((site, spin) -> {
                        assertThat(window.spinAt(site)).isEqualTo(1);
                        IntStream.range(0, 4)
                                .forEach(direction -> sum[0] += window.spinAt(SQUARE.neighbour(site, direction)));
                    });
                    return sum[0] / 4 / lattice.volume();
                })
                .toArray());
        assertThat(mean.agreesWith(
                        Reference.of("ising,square,beta=" + beta).get(0).value()))
                .as("%s", mean)
                .isTrue();
        assertThat(mean.agreesWith(0))
                .as("a pin that is only painted on would pass")
                .isFalse();
    }

    /** A constant map turns one model into another whose values are known. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ising,square,beta=0.3           | 0.1              | cftp | 1 | ising,square,beta=0.3;h=0.1
            hard-core,square,lambda=0.125   | 0.69314718056    | lazy | 1 | hard-core,square,lambda=0.25
            hard-core,square,lambda=0.5     | -0.69314718056   | lazy | 2 | hard-core,square,lambda=0.25
            hard-core,square,lambda=0.5     | 0.69314718056    | cftp | 2 | hard-core,square,lambda=1
            colouring,square,q=9            | 0 0 0 0 0 0 0 0 -Infinity | cftp | 2 | colouring,square,q=8
            monomer-dimer,square,lambda=0.0625 | -0.69314718056 0 0 0 0 | cftp | 1 | monomer-dimer,square,lambda=0.25
            """)
    void aFieldMapActsAsAField(String base, String entries, String method, int radius, String effective) {
        double[] own = Arrays.stream(entries.split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
        FieldMap map = FieldMap.of(
                Box.square(-16, -16, 96),
                own.length,
                IntStream.range(0, 96 * 96 * own.length)
                        .mapToDouble(i -> own[i % own.length])
                        .toArray());
        World world = World.builder(Reference.model(base), SQUARE)
                .method(Method.named(method))
                .radius(radius)
                .fieldMap(map)
                .build();
        Reference row = Reference.of(effective).get(0);
        Mean mean = Mean.of(IntStream.range(0, 16)
                .parallel()
                .mapToDouble(replica -> row.measure(world.replica(replica).window(Box.square(0, 0, 64)), 1))
                .toArray());
        assertThat(mean.agreesWith(row.value())).as("%s against %s", mean, row).isTrue();
    }

    static List<Cases.Case> conditioned() {
        return Cases.all().stream()
                .filter(sample -> sample.name().endsWith("conditioned"))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("conditioned")
    void pinsHoldAndTheFarWorldIsUnchanged(Cases.Case sample) {
        World world = sample.builder().get().build();
        WorldSpec spec = world.spec();
        World plain = World.builder(spec.model(), SQUARE)
                .method(spec.method())
                .radius(spec.radius())
                .seed(spec.seed())
                .build();
        spec.pins().forEach((site, spin) -> assertThat(world.spinAt(site)).isEqualTo(spin));
        Box far = Box.square(50, -30, 60);
        assertThat(world.window(far).toArray()).isEqualTo(plain.window(far).toArray());
    }

    /** A map that cancels a strong field makes sites dearer, and the tally must show that. */
    @ParameterizedTest
    @CsvSource({"0.06, lazy", "0.3, cftp"})
    void theWorkUnderAMapIsCounted(double beta, String method) {
        Box box = Box.square(0, 0, 64);
        World.Builder builder = World.builder(Models.ising(beta, 2), SQUARE)
                .method(Method.named(method))
                .radius(1)
                .threads(1);
        World plain = builder.build();
        World mapped = builder.fieldMap(FieldMap.of(
                        box,
                        1,
                        DoubleStream.generate(() -> -2).limit(box.volume()).toArray()))
                .build();
        plain.window(box);
        mapped.window(box);
        assertThat(mapped.work().callsPerSite())
                .isGreaterThan(1.05 * plain.work().callsPerSite());
    }

    @Test
    void hugeFieldsKeepTheirDifferences() {
        double no = Double.NEGATIVE_INFINITY;
        FieldMap map = FieldMap.of(Box.rectangle(1, 0, 1, 1), 9, new double[] {0, -800, -1600, no, no, no, no, no, no});
        World world = World.builder(Models.colouring(9), SQUARE)
                .pins(Pins.builder().pin(0, 0, 0).build())
                .fieldMap(map)
                .build();
        assertThat(IntStream.range(0, 20).map(replica -> world.replica(replica).spinAt(1, 0)))
                .containsOnly(1);
    }

    @Test
    void contradictionsNameTheirSites() {
        assertRefused(Models.hardCore(0.2), Pins.builder().pin(3, 4, 1).pin(3, 5, 1), "3,4", "3,5");
        assertRefused(Models.hardCore(0), Pins.builder().pin(-8, 2, 1), "-8,2");
        assertRefused(Models.monomerDimer(0.1), Pins.builder().pin(0, 0, 1).pin(2, 0, 2), "1,0", "0,0", "2,0");
        Model steps = Models.custom()
                .interaction(new double[][] {
                    {1, 1, 0, 0, 0}, {1, 1, 1, 0, 0}, {0, 1, 1, 1, 0}, {0, 0, 1, 1, 1}, {0, 0, 0, 1, 1}
                })
                .build();
        assertRefused(steps, Pins.builder().pin(0, 0, 0).pin(3, 0, 4), "no spin is feasible");
        assertRefused(Models.ising(0.2), Pins.builder().pin(0, 0, 0), "no spin 0");
    }

    private static void assertRefused(Model model, Pins.Builder pins, String... words) {
        assertThatThrownBy(World.builder(model, SQUARE).pins(pins.build())::build)
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll(words);
    }
}
