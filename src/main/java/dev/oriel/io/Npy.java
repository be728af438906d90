package dev.oriel.io;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.oriel.Series;
import dev.oriel.Window;
import dev.oriel.internal.util.Outputs;
import dev.oriel.run.Progress;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Writes spins' values as a NumPy array of {@code int8}, C-ordered with x last. {@link NpyArray} reads arrays. */
public final class Npy {
    static final byte[] MAGIC = {(byte) 0x93, 'N', 'U', 'M', 'P', 'Y'};

    private Npy() {}

    /** Writes a window. */
    public static void write(Window window, Path file) throws IOException {
        write(Series.of(window), file, Progress.NONE);
    }

    /** Samples and writes a series of any size, reporting progress in sites. */
    public static void write(Series series, Path file, Progress progress) throws IOException {
        Outputs.checkRoom(file, series.count() * series.box().volume());
        Outputs.write(file, out -> {
            writeHeader(out, series.shape());
            Bands.forEach(series, progress, band -> band.writeTo(out));
        });
    }

    /** Writes the header of an array of {@code int8}; its bytes must follow. */
    public static void writeHeader(OutputStream out, long... shape) throws IOException {
        String sides = Arrays.stream(shape).mapToObj(Long::toString).collect(Collectors.joining(", "));
        String fields =
                "{'descr': '|i1', 'fortran_order': False, 'shape': (" + sides + (shape.length == 1 ? "," : "") + "), }";
        String header = fields + " ".repeat(63 - (10 + fields.length()) % 64) + "\n";
        out.write(MAGIC);
        out.write(new byte[] {1, 0, (byte) header.length(), (byte) (header.length() >> 8)});
        out.write(header.getBytes(US_ASCII));
    }
}
