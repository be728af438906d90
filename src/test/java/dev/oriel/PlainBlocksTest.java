package dev.oriel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.space.Box;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Blocks, and colourings at radius 2, give bit for bit what the plain rules of the world format give. */
class PlainBlocksTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hard-core,triangular,lambda=0.8                     | 1 | 30 | periodic         | pins map
            hard-core,triangular,lambda=1                       | 2 | 24 | free             | steep mask
            hard-core,king,lambda=0.5                           | 1 | 30 | fixed:1,periodic | map
            hard-core,honeycomb,lambda=1                        | 1 | 30 | periodic         | mask
            ising,triangular,beta=-0.2;h=0.2                    | 1 | 30 | free,periodic    | pins map mask
            ising,square,beta=0.2;couplings=1:-0.5              | 1 | 30 | fixed:-1         | steep
            monomer-dimer,square,lambda=0.8                     | 1 | 30 | periodic         | pins map mask
            monomer-dimer,triangular,lambda=0.4                 | 1 | 30 | free             | map
            monomer-dimer,king,lambda=0.2                       | 1 | 20 | periodic,fixed:0 | pins
            monomer-dimer,honeycomb,lambda=1                    | 1 | 20 | free             | map
            pipes,square                                        | 2 | 24 | fixed:0          | pins map mask
            pipes,square                                        | 2 | 24 | free             | map
            colouring,triangular,q=11                           | 2 | 40 | periodic         | pins map mask
            colouring,king,q=16                                 | 2 | 40 | fixed:3          | pins map
            """)
    void aFiniteBoxAgrees(String system, int radius, int depth, String boundary, String conditions) {
        Scene scene = new Scene(system, Box.rectangle(-3, 2, 10, 8), boundary, conditions);
        FiniteSampler sampler =
                scene.finite().method(method(system)).radius(radius).seed(4).build();
        int[] spins = scene.indices(sampler.window(0));
        ToIntFunction<long[]> plain = plain(scene, sampler.spec(), sampler.window(1), depth);
        scene.box.forEach(site -> assertThat(plain.applyAsInt(site))
                .as("at %s", Box.format(site))
                .isEqualTo(spins[(int) scene.box.indexOf(site)]));
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hard-core,triangular,lambda=1       | 3 | 12 | free     | pins
            hard-core,king,lambda=0.8           | 2 | 16 | periodic | pins map
            hard-core,king,lambda=0.8           | 3 | 10 | free     | mask
            monomer-dimer,square,lambda=1       | 2 | 16 | periodic | pins
            monomer-dimer,honeycomb,lambda=1    | 2 | 10 | free     | map
            colouring,king,q=40                 | 2 | 20 | free     | steep
            """)
    void dearerBoxesAgree(String system, int radius, int depth, String boundary, String conditions) {
        aFiniteBoxAgrees(system, radius, depth, boundary, conditions);
    }

    /** The plain rule runs on a free box, whose walls are too far off to be felt. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hard-core,triangular,lambda=0.5     | 1 | 20 | pins map
            monomer-dimer,square,lambda=0.4     | 1 | 12 | pins map
            colouring,triangular,q=14           | 2 | 14 | pins map
            colouring,king,q=22                 | 2 | 14 | none
            """)
    void anInfiniteWorldAgrees(String system, int radius, int depth, String conditions) {
        Box box = Box.square(-(1L << 40) - 5, (1L << 61) + 1, 10);
        Scene scene = new Scene(system, box.grow(10), "free", conditions);
        World world = scene.infinite()
                .method(method(system))
                .radius(radius)
                .seed(4)
                .replica(2)
                .build();
        Window start =
                scene.finite().method(method(system)).radius(radius).build().window(0);
        ToIntFunction<long[]> plain = plain(scene, world.spec(), start, depth);
        Window window = world.window(box);
        box.forEach(site -> assertThat(plain.applyAsInt(site))
                .as("at %s", Box.format(site))
                .isEqualTo(window.spins().indexOf(window.spinAt(site))));
    }

    @Tag("slow")
    @Test
    void endlessPipesAgree() {
        anInfiniteWorldAgrees("pipes,square", 2, 16, "pins");
    }

    static Method method(String system) {
        return system.startsWith("colouring") ? Method.CFTP : Method.BLOCK;
    }

    private static ToIntFunction<long[]> plain(Scene scene, WorldSpec spec, Window start, int depth) {
        return spec.method() == Method.BLOCK
                ? new PlainBlocks(scene, spec, scene.indices(start), depth)::spinAt
                : new PlainColouring(scene, spec, scene.indices(start), depth)::spinAt;
    }
}
