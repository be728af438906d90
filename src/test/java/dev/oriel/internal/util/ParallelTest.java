package dev.oriel.internal.util;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.oriel.World;
import dev.oriel.model.Models;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParallelTest {
    /** Kotlin, Scala and Python callbacks throw checked exceptions that no signature declares. */
    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aCheckedExceptionFromACallbackEndsTheCall(int threads) {
        IOException failure = new IOException("the log is full");
        World world = World.of(Models.ising(0.1), Lattice.square(), 1).withThreads(threads);
        assertThatThrownBy(() -> world.window(Box.square(0, 0, 1500), (done, total) -> {
                    throw Parallel.<RuntimeException>rethrow(failure);
                }))
                .isSameAs(failure);
    }
}
