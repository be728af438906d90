package dev.oriel.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.oriel.Series;
import dev.oriel.internal.util.Outputs;
import dev.oriel.run.Progress;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Writes spins' values as CSV: a line for each row of sites along x, in array order. */
public final class Csv {
    private Csv() {}

    /** Samples and writes a series of any size, reporting progress in sites. */
    public static void write(Series series, Path file, Progress progress) throws IOException {
        Outputs.checkRoom(file, 2 * series.count() * series.box().volume());
        Outputs.write(file, out -> write(series, out, progress));
    }

    /** Samples a series and writes it to a stream. */
    public static void write(Series series, OutputStream out, Progress progress) throws IOException {
        OutputStream rows = rows(out, series.box().size(0));
        Bands.forEach(series, progress, band -> band.writeTo(rows));
    }

    /** Writes a line of labels. One that a spreadsheet would run as a formula gets an apostrophe in front. */
    public static void writeLabels(OutputStream out, List<String> labels) throws IOException {
        out.write(labels.stream()
                .map(Csv::asText)
                .collect(Collectors.joining(",", "", "\n"))
                .getBytes(UTF_8));
    }

    private static String asText(String label) {
        String inert = label.matches("(?s)\\s*[=+@-].*") && !label.matches("-\\d+") ? "'" + label : label;
        return inert.matches("[\\p{L}_][\\p{L}\\d_.-]*") ? inert : '"' + inert.replace("\"", "\"\"") + '"';
    }

    /** Returns a stream that writes each byte that it is given as a number, so many to a line. It need not be closed. */
    public static OutputStream rows(OutputStream out, long width) {
        return new OutputStream() {
            private final byte[] text = new byte[1 << 13];
            private long column;

            @Override
            public void write(int value) throws IOException {
                write(new byte[] {(byte) value}, 0, 1);
            }

            @Override
            public void write(byte[] values, int offset, int length) throws IOException {
                int end = 0;
                for (int i = offset; i < offset + length; i++) {
                    end = append(values[i], text, end);
                    column = column + 1 == width ? 0 : column + 1;
                    text[end++] = (byte) (column == 0 ? '\n' : ',');
                    if (end > text.length - 5 || i == offset + length - 1) {
                        out.write(text, 0, end);
                        end = 0;
                    }
                }
            }
        };
    }

    /** Puts a number of up to three digits into some text, and returns where it ends. */
    private static int append(int value, byte[] text, int at) {
        text[at] = '-';
        at += value >>> 31;
        int size = Math.abs(value);
        for (int power = size < 10 ? 1 : size < 100 ? 10 : 100; power > 1; power /= 10) {
            text[at++] = (byte) ('0' + size / power % 10);
        }
        text[at] = (byte) ('0' + size % 10);
        return at + 1;
    }
}
