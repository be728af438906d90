package dev.oriel.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.oriel.internal.spec.ModelText;
import dev.oriel.model.Aging;
import dev.oriel.model.CustomModel;
import dev.oriel.model.Motif;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Lattice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The keys of a model file that give patterns and an age. */
class PatternFileTest {
    private static final CustomModel SHORE = ModelFile.parse("""
            age: 24
            radius: 3
            start: [[grass, Water]]
            patterns:
              - {cells: [[grass, grass], [grass, grass]], weight: 4}
              - {cells: [[grass, grass], [grass, water]]}
              - {cells: [[water, grass], [grass, water]], weight: 0}
            spins: [grass, water]
            values: [5, -1]
            """);

    @Test
    void aModelHoldsValuesAndItsTablesHoldIndices() {
        assertThat(SHORE.aging()).isEqualTo(Aging.NONE.withAge(24).withRadius(3).withStart(Motif.of(new int[][] {{5, -1}
        })));
        assertThat(SHORE.patterns()).hasSize(3).containsEntry(Motif.of(new int[][] {{5, 5}, {5, -1}}), 1.0);
        assertThat(SHORE.raisedTo(2).on(Lattice.square()).logPatterns())
                .containsExactly(
                        entry(Motif.of(new int[][] {{0, 0}, {0, 0}}), StrictMath.log(16)),
                        entry(Motif.of(new int[][] {{0, 0}, {0, 1}}), 0.0));
    }

    @Test
    void aModelSurvivesItsBuilderAndItsText() {
        assertThat(SHORE.toBuilder().build()).isEqualTo(SHORE).isNotEqualTo(SHORE.withAge(25));
        assertThat(ModelText.parse(ModelText.format(SHORE))).isEqualTo(SHORE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            patterns: [{cells: [[a, a], [a, c]]}]                            | pattern 1: the model has no spin 'c'
            patterns: [{cells: [[a, a], [a]]}]                               | pattern 1: its rows must be of one length
            patterns: [{cells: [[a, a, a], [a, a, a]]}]                      | it is 3x2, but patterns are squares
            patterns: [{cells: [[a]]}]                                       | with a side from 2 to 5
            patterns: [{cells: [[a, a], [a, a]]}, {cells: [[0, 0], [0, 0]]}] | pattern 2: it repeats pattern 1
            patterns: [{cells: [[a, a], [a, a]], weight: -1}]                | its weight must be from 0
            patterns: [{cells: [[a, a], [a, a]], weight: 0}]                 | every pattern weighs 0
            patterns: [{weight: 1}]                                          | needs the key 'cells'
            patterns: []                                                     | patterns has 0 entries
            interaction: [[1, 1], [1, 1]], age: -1                           | the age must be from 0
            interaction: [[1, 1], [1, 1]], age: 2.5                          | not a small whole number
            interaction: [[1, 1], [1, 1]], start: c                          | line 1: start: the model has no spin 'c'
            """)
    void aFaultIsNamed(String keys, String message) {
        assertThatThrownBy(() -> ModelFile.parse("{spins: [a, b], " + keys + "}"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(message);
    }
}
