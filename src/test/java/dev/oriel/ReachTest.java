package dev.oriel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.space.Box;
import dev.oriel.support.RandomProblems;
import dev.oriel.support.Reference;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * A bare seed under {@code auto} gives the world that it gave in each release: at the entries of their tables of reach, and on
 * random problems. Those releases wrote the files, which may never change.
 */
class ReachTest {
    @Tag("slow")
    @ParameterizedTest
    @CsvFileSource(resources = "/dev/oriel/format-2/choices.txt", delimiter = '|')
    void onRandomProblems(int number, String outcome) {
        assertThat(RandomProblems.outcome(number)).isEqualTo(outcome);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvFileSource(resources = "/dev/oriel/format-2/reach.txt", delimiter = '|')
    void whereReleaseTwoWentFurther(String system, String method, int radius) {
        World world = Reference.builder(system).build();
        assertThat(world.method() + " " + world.spec().radius()).isEqualTo(method + " " + radius);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvFileSource(resources = "/dev/oriel/format-1/reach-at-the-edge.txt", delimiter = '|')
    void atTheEdge(String system, String method, int radius, String digest) throws Exception {
        wellInside(system, method, radius, digest);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/dev/oriel/format-1/reach.txt", delimiter = '|')
    void wellInside(String system, String method, int radius, String digest) throws Exception {
        World world = Reference.builder(system).seed(1).build();
        long[] size = new long[world.lattice().dimension()];
        Arrays.setAll(size, axis -> axis < 2 ? 8 : 1);
        byte[] hash = MessageDigest.getInstance("SHA-256")
                .digest(world.window(Box.ofSize(size)).toArray());
        assertThat(world.method() + " " + world.spec().radius()).isEqualTo(method + " " + radius);
        assertThat(HexFormat.of().formatHex(hash, 0, 8)).isEqualTo(digest);
        assertThat(world.spec().format()).isEqualTo(1);
    }
}
