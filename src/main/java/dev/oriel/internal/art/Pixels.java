package dev.oriel.internal.art;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A small picture, of 0xAARRGGBB colours or of any other numbers. It is an immutable value. */
public final class Pixels {
    private final int width;
    private final int[] cells;

    private Pixels(int width, int[] cells) {
        this.width = width;
        this.cells = cells;
    }

    /** Returns the picture that a function of x and y gives. */
    public static Pixels of(int width, int height, IntBinaryOperator pixel) {
        int[] cells = new int[width * height];
        Arrays.setAll(cells, at -> pixel.applyAsInt(at % width, at / width));
        return new Pixels(width, cells);
    }

    /** Returns the number of columns. */
    public int width() {
        return width;
    }

    /** Returns the number of rows. */
    public int height() {
        return cells.length / width;
    }

    /** Returns a pixel; the top row has y = 0. */
    public int at(int x, int y) {
        return cells[y * width + x];
    }

    /** Returns the pixels in row order. */
    public IntStream stream() {
        return Arrays.stream(cells);
    }

    /** Returns the square with a top left corner. It wraps around the picture's edges. */
    public Pixels square(int left, int top, int side) {
        return of(side, side, (x, y) -> at((left + x) % width, (top + y) % height()));
    }

    /** Returns this with each pixel replaced. */
    public Pixels map(IntUnaryOperator replacement) {
        return new Pixels(width, stream().map(replacement).toArray());
    }

    /** Returns this as the {@link Flips} in a number's high bits turn it. */
    public Pixels flipped(int flips) {
        boolean swap = (flips & Flips.DIAGONAL) != 0;
        int across = swap ? height() : width;
        int down = cells.length / across;
        return of(across, down, (x, y) -> {
            int column = (flips & Flips.HORIZONTAL) != 0 ? across - 1 - x : x;
            int row = (flips & Flips.VERTICAL) != 0 ? down - 1 - y : y;
            return swap ? at(row, column) : at(column, row);
        });
    }

    /** Returns this square at another size. A size that is no multiple of its own blends colours, and must be a power of 2. */
    public Pixels resized(int side) {
        int fine = side % width == 0 ? side : Math.max(side, 4 * Integer.highestOneBit(width));
        return average(
                fine,
                fine,
                Integer.numberOfTrailingZeros(fine / side),
                at -> at((2 * (at % fine) + 1) * width / (2 * fine), (2 * (at / fine) + 1) * width / (2 * fine)));
    }

    /** Returns this with another picture of its size laid over it. */
    public Pixels under(Pixels top) {
        return of(width, height(), (x, y) -> {
            double upper = (top.at(x, y) >>> 24) / 255.0;
            double lower = (at(x, y) >>> 24) / 255.0 * (1 - upper);
            int blend = (int) Math.round(255 * (upper + lower)) << 24;
            for (int shift = 0; shift < 24 && upper + lower > 0; shift += 8) {
                double sum = upper * (top.at(x, y) >> shift & 0xFF) + lower * (at(x, y) >> shift & 0xFF);
                blend |= (int) Math.round(sum / (upper + lower)) << shift;
            }
            return blend;
        });
    }

    /** Returns the mean colour of this square, as 0xRRGGBB. */
    public int meanColour() {
        return resized(1).at(0, 0) & 0xFFFFFF;
    }

    /** Averages squares of {@code 2^halvings} pixels, weighing colours by opacity. What is past the edge is transparent. */
    public static Pixels average(int width, int height, int halvings, IntUnaryOperator pixelByNumber) {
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

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pixels pixels && width == pixels.width && Arrays.equals(cells, pixels.cells);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cells);
    }
}
