package dev.oriel.space;

import dev.oriel.run.InvalidInputException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A non-empty box of sites: a lowest corner and a size, both listed x first. Its sites are numbered with x running
 * fastest, as in a C-ordered array whose last axis is x. Boxes are immutable values.
 */
public final class Box {
    /** Coordinates run from minus this, 2<sup>62</sup>, to plus this. */
    public static final long MAX_COORDINATE = 1L << 62;

    private final long[] corner;
    private final long[] size;

    private Box(long[] corner, long[] size) {
        this.corner = corner;
        this.size = size;
    }

    /**
     * Returns the box with this lowest corner and size.
     *
     * @throws InvalidInputException if a size is below 1 or a coordinate is out of range
     */
    public static Box of(long[] corner, long[] size) {
        if (corner.length != size.length || size.length == 0) {
            throw new InvalidInputException(
                    "the corner has " + corner.length + " coordinates, but the size has " + size.length);
        }
        for (int axis = 0; axis < size.length; axis++) {
            checkCoordinate(corner[axis]);
            if (size[axis] < 1) {
                throw new InvalidInputException("a size must be at least 1, not " + size[axis]);
            }
            if (size[axis] > MAX_COORDINATE || corner[axis] + (size[axis] - 1) > MAX_COORDINATE) {
                throw new InvalidInputException("a size of " + size[axis] + " from " + corner[axis]
                        + " is out of range: sizes and coordinates reach 2^62");
            }
        }
        return new Box(corner.clone(), size.clone());
    }

    /** Returns the square with lowest corner (x, y). */
    public static Box square(long x, long y, long side) {
        return rectangle(x, y, side, side);
    }

    /** Returns the rectangle with lowest corner (x, y). */
    public static Box rectangle(long x, long y, long width, long height) {
        return of(new long[] {x, y}, new long[] {width, height});
    }

    /** Returns the box of this size whose lowest corner is the origin. */
    public static Box ofSize(long... size) {
        return of(new long[size.length], size);
    }

    /** Returns the cube that reaches so far from a site along each axis. It may reach past the range of coordinates. */
    public static Box around(long[] site, long reach) {
        long[] size = new long[site.length];
        Arrays.fill(size, 2 * reach + 1);
        return new Box(Arrays.stream(site).map(coordinate -> coordinate - reach).toArray(), size);
    }

    /** Reads the text that {@link #toString} wrote. */
    public static Box parse(String text) {
        String[] parts = text.strip().split(" at ", -1);
        try {
            return of(numbers(parts[parts.length - 1], ","), numbers(parts[0], "x"));
        } catch (NumberFormatException e) {
            throw new InvalidInputException("'" + text + "' is not a box, such as 256x128 at 0,-7", e);
        }
    }

    private static long[] numbers(String text, String separator) {
        return Arrays.stream(text.split(separator, -1))
                .mapToLong(Long::parseLong)
                .toArray();
    }

    /** Throws {@link InvalidInputException} if a coordinate is out of range. */
    public static void checkCoordinate(long coordinate) {
        if (coordinate < -MAX_COORDINATE || coordinate > MAX_COORDINATE) {
            throw new InvalidInputException(
                    "the coordinate " + coordinate + " is out of range: coordinates reach +-2^62");
        }
    }

    /** Returns a site as users write it, such as {@code 3,-7}. */
    public static String format(long[] site) {
        return Arrays.stream(site).mapToObj(Long::toString).collect(Collectors.joining(","));
    }

    /** Returns the number of axes. */
    public int dimension() {
        return size.length;
    }

    /** Returns the lowest corner. */
    public long[] corner() {
        return corner.clone();
    }

    /** Returns the lowest coordinate along an axis. */
    public long min(int axis) {
        return corner[axis];
    }

    /** Returns the highest coordinate along an axis. */
    public long max(int axis) {
        return corner[axis] + size[axis] - 1;
    }

    /** Returns the number of sites along each axis. */
    public long[] size() {
        return size.clone();
    }

    /** Returns the number of sites along an axis. */
    public long size(int axis) {
        return size[axis];
    }

    /** Returns the number of sites, or {@link Long#MAX_VALUE} if there are more. */
    public long volume() {
        long volume = 1;
        for (long side : size) {
            volume = side > Long.MAX_VALUE / volume ? Long.MAX_VALUE : volume * side;
        }
        return volume;
    }

    /** Returns the difference between the numbers of two sites that are one step apart along an axis. */
    public long stride(int axis) {
        long stride = 1;
        for (int lower = 0; lower < axis; lower++) {
            stride *= size[lower];
        }
        return stride;
    }

    /** Tells whether a site lies in this box. */
    public boolean contains(long... site) {
        if (site.length != size.length) {
            return false;
        }
        for (int axis = 0; axis < size.length; axis++) {
            if (site[axis] < corner[axis] || site[axis] > max(axis)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the number of a site that lies in this box. */
    public long indexOf(long... site) {
        long index = 0;
        for (int axis = size.length - 1; axis >= 0; axis--) {
            index = index * size[axis] + (site[axis] - corner[axis]);
        }
        return index;
    }

    /** Returns the site with this number. */
    public long[] site(long index) {
        long[] site = new long[size.length];
        for (int axis = 0; axis < size.length; axis++) {
            site[axis] = corner[axis] + index % size[axis];
            index /= size[axis];
        }
        return site;
    }

    /** Moves a site, in place, to the next one of this box; after the last, moves it to the corner and returns false. */
    public boolean advance(long[] site) {
        for (int axis = 0; axis < size.length; axis++) {
            if (++site[axis] <= max(axis)) {
                return true;
            }
            site[axis] = corner[axis];
        }
        return false;
    }

    /** Visits every site in order. The action must not keep or change the array that it is given. */
    public void forEach(Consumer<long[]> action) {
        long[] site = corner();
        do {
            action.accept(site);
        } while (advance(site));
    }

    /** Returns this box's shadow on its first few axes. */
    public Box firstAxes(int count) {
        return new Box(Arrays.copyOf(corner, count), Arrays.copyOf(size, count));
    }

    /** Returns the sites in both boxes, if there are any. */
    public Optional<Box> intersect(Box other) {
        long[] low = new long[size.length];
        long[] sides = new long[size.length];
        for (int axis = 0; axis < size.length; axis++) {
            low[axis] = Math.max(corner[axis], other.corner[axis]);
            long high = Math.min(max(axis), other.max(axis));
            if (high < low[axis]) {
                return Optional.empty();
            }
            sides[axis] = high - low[axis] + 1;
        }
        return Optional.of(new Box(low, sides));
    }

    /** Returns the smallest box that holds both. */
    public Box hull(Box other) {
        Box hull = this;
        for (int axis = 0; axis < size.length; axis++) {
            long low = Math.min(corner[axis], other.corner[axis]);
            hull = hull.withRange(axis, low, Math.max(max(axis), other.max(axis)) - low + 1);
        }
        return hull;
    }

    /** Returns this box with a margin on every side. The result may reach past the range of coordinates. */
    public Box grow(long margin) {
        Box grown = this;
        for (int axis = 0; axis < size.length; axis++) {
            grown = grown.withRange(axis, corner[axis] - margin, size[axis] + 2 * margin);
        }
        return grown;
    }

    /**
     * Returns this box with another extent along one axis; an axis one past the last is added. The result may reach past
     * the range of coordinates.
     */
    public Box withRange(int axis, long min, long sites) {
        if (sites < 1) {
            throw new InvalidInputException("a size must be at least 1, not " + sites);
        }
        int dimension = Math.max(size.length, axis + 1);
        Box box = new Box(Arrays.copyOf(corner, dimension), Arrays.copyOf(size, dimension));
        box.corner[axis] = min;
        box.size[axis] = sites;
        return box;
    }

    /** Copies the sites that two boxes share from an array laid out as this box to one laid out as {@code to}. */
    public void copyOverlap(byte[] source, Box to, byte[] target) {
        intersect(to).ifPresent(overlap -> {
            int width = (int) overlap.size(0);
            int rows = size.length > 1 ? (int) overlap.size(1) : 1;
            Box planes = rows > 1 ? overlap.rowStarts().withRange(1, overlap.min(1), 1) : overlap.rowStarts();
            planes.forEach(start -> {
                int from = (int) indexOf(start);
                int into = (int) to.indexOf(start);
                for (int row = 0; row < rows; row++, from += (int) size[0], into += (int) to.size[0]) {
                    System.arraycopy(source, from, target, into, width);
                }
            });
        });
    }

    /** Returns the two halves of a box of more than one site, cut across its longest axis. */
    public List<Box> halves() {
        int axis = 0;
        for (int other = 1; other < size.length; other++) {
            axis = size[other] >= size[axis] ? other : axis;
        }
        long half = size[axis] / 2;
        return List.of(withRange(axis, corner[axis], half), withRange(axis, corner[axis] + half, size[axis] - half));
    }

    /** Returns the flat box through this one's corner that keeps only its extent in x and y. */
    public Box slice() {
        Box slice = this;
        for (int axis = 2; axis < size.length; axis++) {
            slice = slice.withRange(axis, corner[axis], 1);
        }
        return slice;
    }

    /** Returns the box of the first site of each row. */
    public Box rowStarts() {
        return withRange(0, corner[0], 1);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Box box && Arrays.equals(corner, box.corner) && Arrays.equals(size, box.size);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(corner) + Arrays.hashCode(size);
    }

    /** Returns text such as {@code 256x128 at 0,-7}. */
    @Override
    public String toString() {
        return format(size).replace(',', 'x') + " at " + format(corner);
    }
}
