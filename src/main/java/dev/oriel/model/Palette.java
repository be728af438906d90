package dev.oriel.model;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Default colours. The eight hues are those of Okabe and Ito, "Color Universal Design", which stay apart under the
 * common kinds of colour blindness (with a dark slate for their black). Further spins take lighter and darker shades.
 */
final class Palette {
    static final int INK = 0x1F2A44;
    static final int PAPER = 0xF4EBD9;

    private static final int[] HUES = {0x0072B2, 0xE69F00, 0x009E73, 0xF0E442, 0xCC79A7, 0x56B4E9, 0xD55E00, INK};

    /** How far each round of eight moves towards white, or if negative towards black, in percent. */
    private static final int[] SHADES = {0, 55, -45, 28, -22, 75, -65, 42};

    private Palette() {}

    static List<Integer> distinct(int count) {
        return IntStream.range(0, count).mapToObj(Palette::colour).toList();
    }

    static int colour(int index) {
        int shade = SHADES[index / HUES.length];
        int colour = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int channel = (HUES[index % HUES.length] >> shift) & 0xFF;
            colour |= (channel + (shade > 0 ? 255 - channel : channel) * shade / 100) << shift;
        }
        return colour;
    }
}
