package dev.oriel.app.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.oriel.io.Npy;
import dev.oriel.io.NpyArray;
import dev.oriel.model.Models;
import dev.oriel.model.Pins;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Lattice;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PinFileTest {
    private static final Spins SIGNS = Models.ising(0).on(Lattice.Z2).spins();
    private static final Pins PINS = Pins.builder().pin(1, 5, -1).pin(3, 4, 1).build();

    @TempDir
    Path folder;

    private Pins read(String text) throws IOException {
        return read(text, FirstRow.UNSTATED);
    }

    private Pins read(String text, FirstRow stated) throws IOException {
        return PinFile.read(Graphs.write(folder, "p.csv", text), stated, 2, SIGNS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0,1,2 / 1,5,-1 / 3,4,1", ",0,1,2 / 0,1,5,-1 / 1,3,4,1", "V1 V2 V3 / 1 5 down / 3 4 up"})
    void columnsWithoutNamesNeedAnOption(String text) throws IOException {
        assertThatThrownBy(() -> read(text)).hasMessageContainingAll("line 1", " --header", "--no-header");
        assertThat(read(text, FirstRow.HEADER)).isEqualTo(PINS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,5,-1 / 3,4,1",
                "# y,x,spin / 5,1,-1 / 4,3,1",
                "# y,x,spin / 5.000e+00 1.000e+00 -1.000e+00 / 4.000e+00 3.000e+00 1.000e+00",
                "#y x s / 5 1 -1 / 4 3 1",
                "% columns: (spin, y, x) / -1,5,1 / 1,4,3",
                "# sorted by y, x / 1,5,-1 / #9,9,1 / 3,4,1 # the well",
                "\uFEFFPins /  / Spin;Y;X\r / DOWN;5;1\r / +1;4,0;3\r",
                "\"x\" \"y\" \"spin\" / \"1\" 1 5 -1 / \"2\" 2 2 NA / \"3\" 3 4 1",
                ",x,y,spin / 0,1,5,\u22121.0 / 1,2,2, / 2,3,4,1.0",
                "x,y,spin / 1,5,down / 1,5,-1 / 3,4,up"
            })
    void theseAreTheSamePins(String text) throws IOException {
        assertThat(read(text)).isEqualTo(PINS);
    }

    @Test
    void aRoundCoordinateMayHaveAnExponent() throws IOException {
        assertThat(read("1e+12,-2.5e3,1").at(1_000_000_000_000L, -2500)).hasValue(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1,2,1 / 1,2,-1            | line 2
            1,2                       | x,y,spin
            1.5,2,1                   | whole
            1.000;2;1                 | whole
            1.15292E+18,2,1           | all its digits
            1E+12,2,1                 | all its digits
            1.23457e+06,2,1           | all its digits
            x,y,spin / 1,2,           | gives no spin
            1,2,sideways              | no spin
            `# row,col,spin / 5,1,1`  | must name the columns x,y,spin
            1,2,1 / #REF!,3,1         | line 2: '#REF!'
            `#VALUE!,3,1 / 1,2,1`     | line 1: '#VALUE!'
            x;y;spin / #BEZUG!;3;1    | line 2: '#BEZUG!'
            1,2,1 / #N/A,3,1          | line 2
            x,y,z,spin / 1,2,3,1      | must name the columns x,y,spin
            x,y,x,spin / 1,2,3,1      | must name the columns x,y,spin
            ``                        | empty
            """)
    void theseAreRefusedWithTheCause(String text, String cause) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void anArrayOfPinsLiesAtACorner() throws IOException {
        Path file = folder.resolve("p.npy");
        try (OutputStream out = Files.newOutputStream(file)) {
            Npy.writeHeader(out, 2, 3);
            out.write(new byte[] {-128, -128, 1, -1, -128, -128});
        }
        NpyArray array = NpyArray.read(file);
        assertThat(array.toPins(new long[] {1, 4}, SIGNS)).isEqualTo(PINS);
        assertThatThrownBy(() -> array.toPins(new long[3], SIGNS)).hasMessageContaining("3 axes");
        assertThatThrownBy(() -> array.toPins(
                        new long[2], Models.hardCore(1).on(Lattice.Z2).spins()))
                .hasMessageContaining("holds -1 for the site 0,1");
    }
}
