package dev.oriel.io;

import java.io.IOException;
import java.io.OutputStream;
import java.util.function.IntUnaryOperator;

/** A small picture of 0xAARRGGBB pixels, made by averaging a larger one. */
final class Pixels {
    private final int width;
    private final int[] argb;

    private Pixels(int width, int[] argb) {
        this.width = width;
        this.argb = argb;
    }

    /** Averages squares of {@code 2^halvings} pixels, weighing colours by opacity. What is past the edge is transparent. */
    static Pixels average(int width, int height, int halvings, IntUnaryOperator pixelByNumber) {
        int side = 1 << halvings;
        int across = (width + side - 1) / side;
        int[] argb = new int[across * ((height + side - 1) / side)];
        for (int at = 0; at < argb.length; at++) {
            long opacity = 0;
            long red = 0;
            long green = 0;
            long blue = 0;
            for (int y = at / across * side, bottom = Math.min(height, y + side); y < bottom; y++) {
                for (int x = at % across * side, right = Math.min(width, x + side); x < right; x++) {
                    int pixel = pixelByNumber.applyAsInt(y * width + x);
                    long weight = pixel >>> 24 & 0xFFL;
                    opacity += weight;
                    red += weight * (pixel >> 16 & 0xFF);
                    green += weight * (pixel >> 8 & 0xFF);
                    blue += weight * (pixel & 0xFF);
                }
            }
            argb[at] = opacity == 0
                    ? 0
                    : Math.max(1, rounded(opacity, side * (long) side)) << 24
                            | rounded(red, opacity) << 16
                            | rounded(green, opacity) << 8
                            | rounded(blue, opacity);
        }
        return new Pixels(across, argb);
    }

    /** Halves go to the even side, so that repeated averaging does not drift. */
    private static int rounded(long sum, long weight) {
        return (int) Math.rint((double) sum / weight);
    }

    void writeTo(OutputStream out) throws IOException {
        PngEncoder.writeArgb(out, width, argb);
    }
}
