package dev.oriel.internal.cftp;

import dev.oriel.space.Box;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** Turns lower and upper bit planes into a byte a site, eight sites at a time; and back. */
final class BitReader {
    private static final VarHandle EIGHT_BYTES =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** Four bits, each moved to the bottom of every other byte. */
    private static final long[] SPREAD = IntStream.range(0, 16)
            .mapToLong(bits -> bits * 0x0000_2000_4000_8001L & 0x0001_0001_0001_0001L)
            .toArray();

    private BitReader() {}

    /**
     * Returns a box's spins, with -1 where the bounds differ.
     *
     * @param plane gives the start in {@code memory} of a class's lower (0) or upper (1) plane
     */
    static byte[] read(Lanes lanes, long[] memory, IntBinaryOperator plane, Box box) {
        int width = (int) box.size(0);
        int span = lanes.span(0);
        int skipped = (int) box.min(0) & (2 * span - 1);
        int words = (skipped + width + 2 * span - 1) / (2 * span);
        byte[] spins = new byte[(int) box.volume()];
        byte[] row = new byte[words * 2 * span];
        Box rows = box.withRange(0, box.min(0) - skipped, 1);
        long[] start = rows.corner();
        for (int offset = 0; offset < spins.length; offset += width, rows.advance(start)) {
            int word = lanes.wordOf(start);
            int parities = lanes.classOf(start);
            int[] planes = {
                plane.applyAsInt(parities, 0) + word, plane.applyAsInt(parities, 1) + word,
                plane.applyAsInt(parities + 1, 0) + word, plane.applyAsInt(parities + 1, 1) + word
            };
            readRow(memory, planes, lanes.laneOf(start), span, row);
            System.arraycopy(row, skipped, spins, offset, width);
        }
        return spins;
    }

    /** Sets the lanes of a box's sites, which must be 0, in the lower planes. */
    static void write(Lanes lanes, long[] memory, IntBinaryOperator plane, Box box, byte[] spins) {
        int span = lanes.span(0);
        box.rowStarts().forEach(row -> {
            for (int odd = 0, end = (int) (box.indexOf(row) + box.size(0)); odd < 2; odd++) {
                long[] first = row.clone();
                first[0] += odd;
                int word = plane.applyAsInt(lanes.classOf(first), 0) + lanes.wordOf(first);
                int lane = lanes.laneOf(first);
                for (int site = (int) box.indexOf(first); site < end; word++, lane = (lane - 1) & -span) {
                    long bits = 0;
                    for (int last = lane | (span - 1); lane <= last && site < end; site += 2) {
                        bits |= (long) spins[site] << lane++;
                    }
                    memory[word] |= bits;
                }
            }
        });
    }

    private static void readRow(long[] memory, int[] planes, int firstLane, int span, byte[] row) {
        int evenLower = planes[0];
        int evenUpper = planes[1];
        int oddLower = planes[2];
        int oddUpper = planes[3];
        int words = row.length / (2 * span);
        for (int skipped = 0; skipped < span; skipped += 4) {
            int lane = firstLane + skipped;
            for (int word = 0, at = 2 * skipped; word < words; word++, at += 2 * span) {
                long even = memory[evenLower + word];
                long odd = memory[oddLower + word];
                long evenDiffers = even ^ memory[evenUpper + word];
                long oddDiffers = odd ^ memory[oddUpper + word];
                long marks = (evenDiffers | oddDiffers) == 0 ? 0 : interleave(evenDiffers, oddDiffers, lane) * 0xFF;
                EIGHT_BYTES.set(row, at, interleave(even, odd, lane) | marks);
            }
        }
    }

    private static long interleave(long even, long odd, int lane) {
        return SPREAD[(int) (even >>> lane) & 15] | SPREAD[(int) (odd >>> lane) & 15] << 8;
    }
}
