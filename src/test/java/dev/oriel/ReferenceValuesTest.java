package dev.oriel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import dev.oriel.support.Mean;
import dev.oriel.support.Reference;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every method against the exact values, over whole windows and again over the pairs that straddle chunks. */
class ReferenceValuesTest {
    private static final int REPLICAS = 16;

    /** A small window has few pairs on its seams, but a fault there would be a gross one. */
    private static final double MOST_ERROR_AT_SEAMS = 0.06;

    @ParameterizedTest(name = "{0} by {1} at radius {2}")
    @CsvSource(delimiter = '|', textBlock = """
            hard-core,square,lambda=0.25                   | lazy     | 1 | 512
            hard-core,square,lambda=0.5                    | lazy     | 1 | 256
            hard-core,square,lambda=0.5                    | lazy     | 2 | 256
            ising,square,beta=0.1                          | lazy     | 1 | 256
            ising,square,beta=0.2                          | lazy     | 3 | 96
            ising,cubic,beta=0.1                           | cftp     | 1 | 48
            ising,cubic,beta=0.15                          | cftp     | 1 | 48
            ising,cubic,beta=0.15                          | cluster  | 0 | 16
            ising,square,beta=0.1                          | cftp     | 1 | 512
            ising,square,beta=0.2                          | cftp     | 1 | 512
            ising,square,beta=0.3                          | cftp     | 1 | 1024
            ising,square,beta=0.3                          | cftp     | 2 | 128
            ising,square,beta=0.3                          | cluster  | 0 | 128
            ising,square,beta=0.4                          | cftp     | 1 | 256
            ising,square,beta=0.42                         | cftp     | 1 | 128
            ising,square,beta=-0.3                         | cftp     | 1 | 512
            ising,square,beta=0.3;h=0.1                    | cftp     | 1 | 512
            ising,square,beta=0.5;h=0.3                    | cftp     | 1 | 512
            ising,square,beta=-0.3;h=0.5                   | cftp     | 1 | 512
            ising,triangular,beta=0.2                      | cftp     | 1 | 512
            ising,triangular,beta=0.2                      | cluster  | 0 | 96
            ising,honeycomb,beta=0.5                       | cftp     | 1 | 512
            ising,honeycomb,beta=0.5                       | cluster  | 0 | 96
            hard-core,square,lambda=0.25                   | cftp     | 1 | 512
            hard-core,square,lambda=1                      | cftp     | 1 | 512
            hard-core,square,lambda=2                      | cftp     | 1 | 512
            hard-core,square,lambda=3                      | cftp     | 1 | 128
            colouring,square,q=6                           | cftp     | 2 | 128
            colouring,square,q=7                           | cftp     | 2 | 128
            colouring,square,q=8                           | cftp     | 2 | 128
            colouring,square,q=10                          | cftp     | 2 | 128
            colouring,square,q=13                          | cftp     | 1 | 96
            colouring,square,q=20                          | cftp     | 2 | 128
            potts,square,q=3;beta=0.3                      | lazy     | 2 | 96
            potts,square,q=3;beta=0.3                      | cftp     | 2 | 256
            potts,square,q=3;beta=0.5                      | cftp     | 1 | 128
            potts,square,q=3;beta=0.8                      | cluster  | 0 | 128
            potts,square,q=3;beta=0.95                     | cluster  | 0 | 64
            potts,square,q=3;beta=-1.0                     | cftp     | 2 | 64
            potts,square,q=4;beta=0.8                      | cftp     | 2 | 96
            monomer-dimer,square,lambda=0.25               | lazy     | 1 | 128
            monomer-dimer,square,lambda=0.25               | cftp     | 1 | 96
            monomer-dimer,square,lambda=1                  | cftp     | 2 | 96
            autologistic,square,alpha=-2.2;beta=1.2        | cftp     | 1 | 512
            autologistic,square,alpha=3.4;beta=-1.2        | cftp     | 1 | 512
            widom_rowlinson,square,lambda=0.5              | cftp     | 1 | 128
            widom_rowlinson,square,lambda=1                | cftp     | 2 | 128
            ising,square,beta=0.5;phase=up                 | cluster  | 0 | 128
            ising,square,beta=0.7;phase=up                 | cluster  | 0 | 128
            ising,square,beta=0.8;couplings=1:0.5;phase=up | cluster  | 0 | 128
            ising,triangular,beta=0.3;phase=up             | cluster  | 0 | 128
            ising,honeycomb,beta=0.75;phase=up             | cluster  | 0 | 128
            ising,square,beta=0.5;h=0.01                   | cluster  | 0 | 128
            potts,square,q=3;beta=1.1;phase=0              | cluster  | 0 | 128
            potts,square,q=4;beta=1.2;phase=0              | cluster  | 0 | 128
            ising,square,beta=0.3                          | monotone | 0 | 192
            ising,square,beta=0.3;h=0.1                    | monotone | 0 | 192
            widom_rowlinson,square,lambda=1                | monotone | 0 | 128
            hard-core,triangular,lambda=1                  | block    | 1 | 128
            """)
    void matches(String system, String method, int radius, int side) {
        check(system, Method.named(method), radius, side, REPLICAS);
    }

    @Tag("slow")
    @ParameterizedTest(name = "{0} by {1} at radius {2}")
    @CsvSource(delimiter = '|', textBlock = """
            hard-core,square,lambda=1                      | lazy     | 5 | 40
            ising,cubic,beta=0.2                           | cftp     | 1 | 32
            ising,square,beta=0.43                         | cftp     | 1 | 128
            hard-core,square,lambda=3.5                    | cftp     | 1 | 64
            colouring,square,q=8                           | lazy     | 2 | 96
            colouring,square,q=20                          | lazy     | 2 | 64
            potts,square,q=3;beta=0.8                      | cftp     | 2 | 32
            ising,square,beta=0.44;h=0.01                  | cluster  | 0 | 128
            ising,square,beta=0.45;phase=up                | cluster  | 0 | 128
            ising,cubic,beta=0.25;phase=up                 | cluster  | 0 | 16
            hard-core,triangular,lambda=2                  | block    | 2 | 128
            ising,triangular,beta=-0.3                     | block    | 1 | 64
            monomer-dimer,square,lambda=2                  | block    | 2 | 128
            monomer-dimer,square,lambda=2.5                | block    | 2 | 128
            """)
    void matchesNearTheEdgeOfReach(String system, String method, int radius, int side) {
        check(system, Method.named(method), radius, side, REPLICAS / 2);
    }

    @Tag("slow")
    @Test
    void lazyReachesIsingAtAQuarter() {
        Reference onsager = new Reference("ising,square,beta=0.25", "nn_correlation", 0.278636120314, 1e-12);
        List<Window> windows = windows(onsager.system(), Method.LAZY, 4, 32, REPLICAS);
        assertThat(mean(windows, onsager, 1).agreesWith(onsager.value())).isTrue();
    }

    @ParameterizedTest(name = "{0} at age {1} and radius {2}")
    @CsvSource(delimiter = '|', textBlock = """
            ising,square,beta=0.3                   | 100 | 1 | 256
            potts,square,q=3;beta=0.5               | 24  | 1 | 128
            ising,square,beta=0.2                   | 20  | 3 | 40
            """)
    void anOldWorldIsInEquilibrium(String system, int age, int radius, int side) {
        checkAged(system, age, radius, side);
    }

    @Tag("slow")
    @ParameterizedTest(name = "{0} at age {1} and radius {2}")
    @CsvSource(delimiter = '|', textBlock = """
            ising,square,beta=0.4                   | 1000 | 1 | 512
            ising,square,beta=-0.3;h=0.5            | 100  | 1 | 512
            ising,triangular,beta=0.2               | 60   | 1 | 256
            hard-core,square,lambda=1               | 60   | 1 | 256
            colouring,square,q=6                    | 16   | 1 | 128
            ising,cubic,beta=0.15                   | 40   | 1 | 48
            ising,honeycomb,beta=0.5                | 100  | 1 | 256
            monomer-dimer,square,lambda=1           | 40   | 1 | 96
            widom_rowlinson,square,lambda=1         | 40   | 1 | 128
            ising,square,beta=0.3;h=0.1             | 36   | 4 | 96
            hard-core,square,lambda=1               | 30   | 4 | 96
            potts,square,q=3;beta=0.5               | 30   | 2 | 96
            colouring,square,q=6                    | 30   | 2 | 64
            monomer-dimer,square,lambda=1           | 30   | 4 | 96
            widom_rowlinson,square,lambda=1         | 30   | 3 | 96
            """)
    void soAreOthers(String system, int age, int radius, int side) {
        checkAged(system, age, radius, side);
    }

    private static void checkAged(String system, int age, int radius, int side) {
        World.Builder builder = World.builder(Reference.model(system).withAge(age), Reference.lattice(system));
        check(system, windows(builder, radius, side, REPLICAS), Reference.lattice(system) == Lattice.Z3 ? 16 : 32);
    }

    @Test
    void wouldCatchASamplerThatIsHalfAPercentOff() {
        List<Window> windows = windows("ising,square,beta=0.3015", Method.CFTP, 1, 1024, REPLICAS);
        Reference row = Reference.of("ising,square,beta=0.3").get(0);
        assertThat(mean(windows, row, 1).agreesWith(row.value())).isFalse();
    }

    private static void check(String system, Method method, int radius, int side, int replicas) {
        int chunk = Reference.lattice(system) == Lattice.Z3 ? 16 : method == Method.LAZY || radius == 2 ? 32 : 64;
        check(system, windows(system, method, radius, side, replicas), chunk);
    }

    private static void check(String system, List<Window> windows, int chunk) {
        for (Reference row : Reference.of(system)) {
            Mean whole = mean(windows, row, 1);
            assertThat(whole.agreesWith(row.value()))
                    .as("%s against %s", whole, row)
                    .isTrue();
            Mean seams = mean(windows, row, chunk);
            assertThat(seams.agreesWith(row.value(), MOST_ERROR_AT_SEAMS))
                    .as("%s at the seams against %s", seams, row)
                    .isTrue();
        }
    }

    /** Each window straddles a corner of the chunks. A radius of 0 leaves it to the method. */
    private static List<Window> windows(String system, Method method, int radius, int side, int replicas) {
        return windows(Reference.builder(system).method(method), radius, side, replicas);
    }

    private static List<Window> windows(World.Builder builder, int radius, int side, int replicas) {
        builder.seed(7).threads(1);
        World world = (radius == 0 ? builder : builder.radius(radius)).build();
        long[] size = new long[world.lattice().dimension()];
        Arrays.fill(size, side);
        Box box = Box.ofSize(size).withRange(0, side < 128 ? -side / 2 : -64, side);
        return IntStream.range(0, replicas)
                .parallel()
                .mapToObj(replica -> world.replica(replica).window(box))
                .toList();
    }

    private static Mean mean(List<Window> windows, Reference row, int period) {
        return Mean.of(windows.stream()
                .mapToDouble(window -> row.measure(window, period))
                .toArray());
    }
}
