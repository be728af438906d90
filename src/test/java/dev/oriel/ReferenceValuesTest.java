package dev.oriel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import dev.oriel.support.Mean;
import dev.oriel.support.Reference;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every method against the exact values, over whole windows and again over the pairs that straddle chunks. */
class ReferenceValuesTest {
    private static final int REPLICAS = 16;

    @ParameterizedTest(name = "{0} by {1} at radius {2}")
    @CsvSource(delimiter = '|', textBlock = """
            hard-core,square,lambda=0.25        | lazy    | 1 | 512
            hard-core,square,lambda=0.5         | lazy    | 1 | 256
            hard-core,square,lambda=0.5         | lazy    | 2 | 256
            hard-core,square,lambda=1           | lazy    | 5 | 40
            ising,square,beta=0.1               | lazy    | 1 | 256
            ising,square,beta=0.2               | lazy    | 3 | 96
            ising,cubic,beta=0.1                | cftp    | 1 | 48
            ising,cubic,beta=0.15               | cftp    | 1 | 48
            ising,cubic,beta=0.2                | cftp    | 1 | 32
            ising,cubic,beta=0.15               | cluster | 0 | 16
            ising,square,beta=0.1               | cftp    | 1 | 512
            ising,square,beta=0.2               | cftp    | 1 | 512
            ising,square,beta=0.3               | cftp    | 1 | 1024
            ising,square,beta=0.3               | cftp    | 2 | 128
            ising,square,beta=0.3               | cluster | 0 | 128
            ising,square,beta=0.4               | cftp    | 1 | 256
            ising,square,beta=0.42              | cftp    | 1 | 128
            ising,square,beta=0.43              | cftp    | 1 | 64
            ising,square,beta=-0.3              | cftp    | 1 | 512
            ising,square,beta=0.3;h=0.1         | cftp    | 1 | 512
            ising,square,beta=0.5;h=0.3         | cftp    | 1 | 512
            ising,square,beta=-0.3;h=0.5        | cftp    | 1 | 512
            ising,triangular,beta=0.2           | cftp    | 1 | 512
            ising,triangular,beta=0.2           | cluster | 0 | 96
            ising,honeycomb,beta=0.5            | cftp    | 1 | 512
            ising,honeycomb,beta=0.5            | cluster | 0 | 96
            hard-core,square,lambda=0.25        | cftp    | 1 | 512
            hard-core,square,lambda=1           | cftp    | 1 | 512
            hard-core,square,lambda=2           | cftp    | 1 | 512
            hard-core,square,lambda=3           | cftp    | 1 | 128
            hard-core,square,lambda=3.5         | cftp    | 1 | 64
            colouring,square,q=6                | cftp    | 2 | 192
            colouring,square,q=7                | cftp    | 2 | 128
            colouring,square,q=8                | cftp    | 2 | 128
            colouring,square,q=8                | lazy    | 2 | 96
            colouring,square,q=10               | cftp    | 2 | 128
            colouring,square,q=13               | cftp    | 1 | 96
            colouring,square,q=20               | cftp    | 2 | 128
            colouring,square,q=20               | lazy    | 2 | 64
            potts,square,q=3;beta=0.3           | lazy    | 2 | 96
            potts,square,q=3;beta=0.3           | cftp    | 2 | 256
            potts,square,q=3;beta=0.5           | cftp    | 1 | 128
            potts,square,q=3;beta=0.8           | cftp    | 2 | 32
            potts,square,q=3;beta=0.8           | cluster | 0 | 128
            potts,square,q=3;beta=0.95          | cluster | 0 | 64
            potts,square,q=3;beta=-1.0          | cftp    | 2 | 64
            potts,square,q=4;beta=0.8           | cftp    | 2 | 96
            monomer-dimer,square,lambda=0.25    | lazy    | 1 | 128
            monomer-dimer,square,lambda=0.25    | cftp    | 1 | 96
            monomer-dimer,square,lambda=1       | cftp    | 2 | 96
            autologistic,square,alpha=-2.2;beta=1.2 | cftp | 1 | 512
            autologistic,square,alpha=3.4;beta=-1.2 | cftp | 1 | 512
            widom_rowlinson,square,lambda=0.5   | cftp    | 1 | 128
            widom_rowlinson,square,lambda=1     | cftp    | 2 | 128
            """)
    void matches(String system, String method, int radius, int side) {
        List<Window> windows =
                windows(Reference.model(system), Reference.lattice(system), Method.named(method), radius, side);
        int chunk = Reference.lattice(system) == Lattice.Z3 ? 16 : method.equals("lazy") || radius == 2 ? 32 : 64;
        for (Reference row : Reference.of(system)) {
            for (int period : new int[] {1, chunk}) {
                Mean mean = mean(windows, row, period);
                assertThat(mean.agreesWith(row.value()))
                        .as("%s against %s, every %d columns", mean, row, period)
                        .isTrue();
            }
        }
    }

    @Test
    void lazyReachesIsingAtAQuarter() {
        List<Window> windows = windows(Models.ising(0.25), Lattice.square(), Method.LAZY, 4, 32);
        Reference onsager = new Reference("", "nn_correlation", 0.278636120314, 1e-12);
        assertThat(mean(windows, onsager, 1).agreesWith(onsager.value())).isTrue();
    }

    @Test
    void wouldCatchASamplerThatIsHalfAPercentOff() {
        List<Window> windows = windows(Models.ising(0.3015), Lattice.square(), Method.CFTP, 1, 1024);
        Reference row = Reference.of("ising,square,beta=0.3").get(0);
        assertThat(mean(windows, row, 1).agreesWith(row.value())).isFalse();
    }

    /** Each window straddles a corner of the chunks. */
    private static List<Window> windows(Model model, Lattice lattice, Method method, int radius, int side) {
        World.Builder builder =
                World.builder(model, lattice).method(method).seed(7).threads(1);
        World world = (method == Method.CLUSTER ? builder : builder.radius(radius)).build();
        long[] size = new long[lattice.dimension()];
        Arrays.fill(size, side);
        Box box = Box.ofSize(size).withRange(0, side < 128 ? -side / 2 : -64, side);
        return IntStream.range(0, REPLICAS)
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
