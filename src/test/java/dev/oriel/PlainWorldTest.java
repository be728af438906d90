package dev.oriel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.model.Pins;
import dev.oriel.space.Box;
import dev.oriel.support.Cases;
import dev.oriel.support.Reference;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every fast path gives, bit for bit, what the plain rule of the world format gives. */
class PlainWorldTest {
    static List<Cases.Case> cases() {
        return Cases.all().stream()
                .filter(sample -> !sample.name().matches("lazy.*|.*z4.*|cftp-r2.*cubic"))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hard-core,square,lambda=0.25          | false
            hard-core,honeycomb,lambda=0.3        | true
            ising,triangular,beta=0.02;h=0.1      | true
            potts,square,q=3;beta=0.05            | true
            monomer-dimer,square,lambda=0.15      | true
            monomer-dimer,triangular,lambda=0.08  | false
            """)
    void lazyAgreesSiteForSite(String system, boolean pinned) {
        World world = Reference.builder(system)
                .method(Method.LAZY)
                .radius(1)
                .pins(pinned ? Pins.builder().pin(-1, -1, 1).pin(4, 0, 1).build() : Pins.none())
                .seed(8)
                .replica(3)
                .build();
        PlainSystem tables = new PlainSystem(world.spec());
        PlainLazy plain = new PlainLazy(world.spec(), tables);
        Box.square(-20, -20, 40)
                .forEach(site -> assertThat(tables.value(site, plain::spinAt))
                        .as("at %s", Box.format(site))
                        .isEqualTo(world.spinAt(site)));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void agreeSiteForSite(Cases.Case sample) {
        World world = sample.builder().get().replica(3).build();
        int dimension = world.lattice().dimension();
        long[] centre = new long[dimension];
        Arrays.fill(centre, sample.name().endsWith("conditioned") ? 0 : -(1L << 40));
        Box box = Box.around(centre, dimension == 1 ? 200 : dimension == 2 ? 8 : 3);
        boolean slow =
                sample.name().matches(".*(r1-ising-square|hard-core|dimer|conditioned|q6-square|r0-ising|r2-ising).*");
        PlainWorld plain = new PlainWorld(
                world.spec(),
                box.grow(dimension == 3 ? 7 : slow ? 16 : 10),
                sample.name().contains("hard-core") ? 150 : slow ? 40 : 14);
        box.forEach(site -> assertThat(plain.spinAt(site))
                .as("%s at %s", sample, Box.format(site))
                .isEqualTo(world.spinAt(site)));
    }
}
