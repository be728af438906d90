package dev.oriel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.space.Box;
import dev.oriel.support.Cases;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every fast path of coupling from the past gives, bit for bit, what the plain dynamics give. */
class PlainWorldTest {
    static List<Cases.Case> cases() {
        return Cases.all().stream()
                .filter(sample -> !sample.name().matches("lazy.*|.*(dimer|conditioned|z4).*|cftp-r2.*cubic"))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void agreeSiteForSite(Cases.Case sample) {
        World world = sample.builder().get().replica(3).build();
        int dimension = world.lattice().dimension();
        long[] centre = new long[dimension];
        Arrays.fill(centre, -(1L << 40));
        Box box = Box.around(centre, dimension == 1 ? 200 : dimension == 2 ? 8 : 3);
        boolean slow = sample.name().matches(".*(r1-ising-square|hard-core|q6-square|r0-ising|r2-ising).*");
        PlainWorld plain = new PlainWorld(
                world.spec(),
                box.grow(dimension == 3 ? 7 : slow ? 16 : 10),
                sample.name().contains("hard-core") ? 150 : slow ? 40 : 14);
        box.forEach(site -> assertThat(plain.spinAt(site))
                .as("%s at %s", sample, Box.format(site))
                .isEqualTo(world.spinAt(site)));
    }
}
