package dev.oriel.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoundaryTest {
    private static Boundary parse(String text) {
        return Boundary.parse(text, Integer::parseInt);
    }

    @ParameterizedTest
    @ValueSource(strings = {"free", "periodic", "fixed:-1", "periodic,free", "fixed:1,periodic,fixed:0"})
    void readsWhatItWrites(String text) {
        assertThat(parse(text)).hasToString(text);
    }

    @Test
    void eachAxisHasItsOwn() {
        Boundary strip = parse("Periodic, FIXED:1").on(Lattice.Z2);
        assertThat(strip.along(0)).isEqualTo(Boundary.PERIODIC);
        assertThat(strip.along(1)).isEqualTo(Boundary.fixed(1));
        assertThat(Boundary.FREE.along(5)).isEqualTo(Boundary.FREE);
        assertThat(parse("free,free").on(Lattice.Z2)).isEqualTo(Boundary.FREE);
        assertThatThrownBy(() -> strip.on(Lattice.Z3)).hasMessageContaining("2-dimensional");
        assertThatThrownBy(() -> Boundary.perAxis(strip, strip)).hasMessageContaining("each axis takes one");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "open", "periodic,", ",free", "periodic,open", "fixed"})
    void refusesOtherText(String text) {
        assertThatThrownBy(() -> parse(text)).hasMessageContaining("unknown boundary");
    }
}
