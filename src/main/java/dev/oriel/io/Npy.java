package dev.oriel.io;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.oriel.Series;
import dev.oriel.Window;
import dev.oriel.internal.util.Interrupts;
import dev.oriel.internal.util.Outputs;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Progress;
import dev.oriel.space.Box;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** Writes spins' values as a NumPy array of {@code int8}, C-ordered with x last. {@link NpyArray} reads arrays. */
public final class Npy {
    static final byte[] MAGIC = {(byte) 0x93, 'N', 'U', 'M', 'P', 'Y'};

    /** A field is computed so many entries at a time. */
    private static final int FIELD_ENTRIES = 1 << 20;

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

    /**
     * Writes the log-weights that noise, maps and functions add over a series' box, reporting progress in sites. The
     * array is {@code float64}, in the series' shape with a last axis for the spins, as {@link NpyArray#toFieldMap} reads it.
     */
    public static void writeField(Series series, Path file, Progress progress) throws IOException {
        checkRoomForField(series, file);
        Box box = series.box();
        int spins = spinCount(series);
        Slicing bands = Slicing.of(box, FIELD_ENTRIES / spins);
        Outputs.write(file, out -> {
            writeHeader(
                    out,
                    "<f8",
                    LongStream.concat(Arrays.stream(series.shape()), LongStream.of(spins))
                            .toArray());
            for (long replica = 0; replica < series.count(); replica++) {
                for (long number = 0; number < bands.count(); number++) {
                    Interrupts.check();
                    Box band = bands.band(number);
                    out.write(bytes(series.addedField(replica, band)));
                    progress.report(
                            replica * box.volume() + bands.before(number) + band.volume(),
                            series.count() * box.volume());
                }
            }
        });
    }

    /** Writes an array of {@code float64}, such as marginals, whose entries are in C order. */
    public static void write(double[] entries, long[] shape, Path file) throws IOException {
        if (Box.ofSize(shape).volume() != entries.length) {
            throw new InvalidInputException(
                    entries.length + " entries do not have the shape " + Arrays.toString(shape));
        }
        Outputs.write(file, out -> {
            writeHeader(out, "<f8", shape);
            out.write(bytes(entries));
        });
    }

    private static byte[] bytes(double[] entries) {
        ByteBuffer bytes = ByteBuffer.allocate(Double.BYTES * entries.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asDoubleBuffer().put(entries);
        return bytes.array();
    }

    /** Throws {@link dev.oriel.run.InvalidInputException} at once if {@link #writeField} plainly could not finish. */
    public static void checkRoomForField(Series series, Path file) throws IOException {
        Outputs.checkRoom(file, series.count() * series.box().volume() * spinCount(series) * Double.BYTES);
    }

    /** A site has one log-weight for each spin. */
    private static int spinCount(Series series) {
        return series.addedField(0, Box.around(series.box().corner(), 0)).length;
    }

    /** Writes the header of an array of {@code int8}; its bytes must follow. */
    public static void writeHeader(OutputStream out, long... shape) throws IOException {
        writeHeader(out, "|i1", shape);
    }

    private static void writeHeader(OutputStream out, String type, long[] shape) throws IOException {
        String sides = Arrays.stream(shape).mapToObj(Long::toString).collect(Collectors.joining(", "));
        String fields = "{'descr': '" + type + "', 'fortran_order': False, 'shape': (" + sides
                + (shape.length == 1 ? "," : "") + "), }";
        String header = fields + " ".repeat(63 - (10 + fields.length()) % 64) + "\n";
        out.write(MAGIC);
        out.write(new byte[] {1, 0, (byte) header.length(), (byte) (header.length() >> 8)});
        out.write(header.getBytes(US_ASCII));
    }
}
