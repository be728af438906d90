package dev.oriel.io;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.oriel.model.CustomModel;
import dev.oriel.model.Models;
import dev.oriel.model.NoiseLayer;
import dev.oriel.run.InvalidInputException;
import dev.oriel.support.Cases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the texts below, a tilde stands for a line break. */
class ModelFileTest {
    private static CustomModel parse(String text) {
        return ModelFile.parse(text.replace('~', '\n'));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "spins: [water, sand, grass]~field: [1, 4.5, 1]~interaction: [[2, 1, 0], [1, 1, 1], [0, 1, 2]]~colours: ['#3b7dd8', '#e8d8a0', '#4c9a4c']",
                "spins:\t[water,\tsand, grass]\t# names~\t~field:\t[1, 4.5, 1]\t~interaction: [~\t[2, 1, 0],~\t[1, 1, 1],~\t[0, 1, 2]]~colours: ['#3b7dd8', '#e8d8a0', '#4c9a4c']",
                "# Terrain\r~Spins:\r~- water\r~- sand\r~- grass\r~FIELD: [1.0, 45e-1, '1']\r~interaction:\r~- [2, 1, 0]\r~- [1, 1, 1]\r~- [0, 1, 2]\r~colors: ['#3B7DD8', e8d8a0, 4c9a4c]",
                "{~\t\"spins\"~:[\"water\", \"s\\u0061nd\", \"grass\"],~\t\"field\": [1, 4.5, 1], // weights~\"interaction\": [[2,1,0],[1,1,1],[0,1,2]],~\t\"colours\": [\"#3b7dd8\", \"#e8d8a0\", \"#4c9a4c\"],}"
            })
    void filesReadAlike(String text, @TempDir Path folder) throws IOException {
        String lines = text.replace('~', '\n');
        assertThat(ModelFile.read(Files.writeString(folder.resolve("a.yaml"), '\uFEFF' + lines)))
                .isEqualTo(Cases.terrain());
        assertThat(ModelFile.read(Files.writeString(folder.resolve("b.yaml"), lines, UTF_16)))
                .isEqualTo(Cases.terrain());
    }

    @Test
    void jsonEscapesAreJsons() {
        assertThat(parse("{\"spins\": [\"a\\/b\", \"\\ud83c\\udf32\"], \"interaction\": [[1, 1], [1, 1]]}")
                        .spins()
                        .names())
                .containsExactly("a/b", "🌲");
    }

    @Test
    void everyRowMayBeAnAlias() {
        CustomModel model = parse("interaction: [&row [" + "1, ".repeat(63) + "1]" + ", *row".repeat(63) + "]");
        assertThat(model.spins().count()).isEqualTo(64);
    }

    @Test
    void valuesSocketsAndNoiseAreRead() {
        assertThat(parse("""
                        values: [-1, 1.0]
                        sockets: [[road, lawn, 0, 0], [lawn, road, 0, 1]]
                        noise:
                          - {kind: smooth, scale: 64, octaves: 4, strength: 3.4, levels: [-1.4, 0.6]}
                          - {kind: Smooth, scale: 8, strength: 1, levels: [0, 1]}
                          - {kind: white, strength: 0.5, levels: [1, 0]}
                        """))
                .isEqualTo(Models.custom()
                        .values(-1, 1)
                        .sockets(new int[][] {{7, 8, 0, 0}, {8, 7, 0, 1}})
                        .noise(NoiseLayer.smooth(64, 4, 3.4, -1.4, 0.6))
                        .noise(NoiseLayer.smooth(8, 1, 1, 0, 1))
                        .noise(NoiseLayer.white(0.5, 1, 0))
                        .build());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            interaction: [[1, 1], [1]]                                 | interaction row 2
            interaction: [[1, -1], [-1, 1]]                            | row 1 entry 2
            interaction: [[1, 2], [3, 1]]                              | not symmetric
            interaction: [[1]]~feild: [1]                              | line 2: unknown key 'feild'
            interaction: [[1]]~interaction: [[2]]                      | twice
            interaction: [[1, a], [1, 1]]                              | 'a'
            interaction: &loop [*loop]                                 | single value
            interaction: {q: [[1]]}                                    | unknown key 'q'
            field: [1, 1]                                              | interaction is missing
            interaction: [[1]]~field: [1, 1]                           | field has 2
            interaction: [[1]]~colours: [red]                          | in quotes
            interaction: [[1]]~values: [0.5]                           | whole number
            interaction: [[1]]~sockets: [[0, 0]]                       | not both
            interaction: [[1]]~noise: {kind: smooth, strength: 1}      | line 2: this noise layer needs the key 'scale'
            noise: [{kind: white, scale: 3, strength: 1, levels: [0]}] | line 1: white noise takes no scale
            noise: [{kind: pink, strength: 1, levels: [0]}]            | smooth or white
            interaction: [[1, 1]~                                      | line
            ~                                                          | must map keys
            {"interaction": [[1]],~"interaction": [[2]]}               | line 2: the key 'interaction' is given twice
            {"interaction": [[1]]~"field": [1]}                        | line 2: this is not JSON
            {"interaction": [[NaN]]}                                   | 'NaN'
            {"interaction": [[1]]} {"field": [2]}                      | more follows
            {"interaction": [[1]                                       | end-of-input
            """)
    void faultsNameTheirPlace(String text, String place) {
        assertThatThrownBy(() -> parse(text))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(place)
                .hasMessageNotContaining("`");
    }
}
