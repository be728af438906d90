package dev.oriel.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.oriel.Window;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Pins;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** An array read from a {@code .npy} file of booleans, integers or floats, in either byte order and either memory order. */
public final class NpyArray {
    private static final int LONGEST_HEADER = 1 << 16;

    private final Path file;
    private final long[] shape;
    private final double[] entries;

    private NpyArray(Path file, long[] shape, double[] entries) {
        this.file = file;
        this.shape = shape;
        this.entries = entries;
    }

    /**
     * Reads an array of at most {@link FieldMap#MAX_ENTRIES} entries.
     *
     * @throws InvalidInputException if the file is not such an array
     */
    public static NpyArray read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            String header = readHeader(in, file);
            Matcher type = find(
                    header,
                    "'descr': *'([<>|=])(b1|[iu][1248]|f[248])'",
                    file,
                    "booleans, integers or floats of up to 64 bits");
            String sides = find(
                            header,
                            "'shape': *\\(((?: *[1-9]\\d{0,17}L? *,?){1,9})\\)",
                            file,
                            "at least one axis and one entry")
                    .group(1);
            long[] shape = Pattern.compile("\\d+")
                    .matcher(sides)
                    .results()
                    .mapToLong(side -> Long.parseLong(side.group()))
                    .toArray();
            long count = Box.ofSize(shape).volume();
            if (count > FieldMap.MAX_ENTRIES) {
                throw new InvalidInputException(file + " has more than 2^24 entries, which is the limit");
            }
            int bytes = (int) count * (type.group(2).charAt(1) - '0');
            ByteBuffer data = ByteBuffer.wrap(in.readNBytes(bytes))
                    .order(type.group(1).equals(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
            if (data.remaining() < bytes) {
                throw new InvalidInputException(file + " is cut short: its header promises " + count + " entries");
            }
            return new NpyArray(
                    file, shape, decode(data, type.group(2), shape, header.matches("(?s).*'fortran_order': *True.*")));
        }
    }

    private static String readHeader(InputStream in, Path file) throws IOException {
        byte[] start = in.readNBytes(8);
        if (start.length == 8 && Arrays.equals(start, 0, 6, Npy.MAGIC, 0, 6)) {
            int length = ByteBuffer.wrap(Arrays.copyOf(in.readNBytes(start[6] == 1 ? 2 : 4), 4))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .getInt();
            if (length > 0 && length <= LONGEST_HEADER) {
                return new String(in.readNBytes(length), ISO_8859_1);
            }
        }
        throw new InvalidInputException(file + " is not a .npy file; save the array with numpy.save");
    }

    private static Matcher find(String header, String pattern, Path file, String needs) {
        Matcher matcher = Pattern.compile(pattern).matcher(header);
        if (!matcher.find()) {
            throw new InvalidInputException(file + " must hold an array with " + needs);
        }
        return matcher;
    }

    /** In Fortran order the first axis runs fastest, as it does in a box. */
    private static double[] decode(ByteBuffer data, String type, long[] shape, boolean fortran) {
        Box stored = Box.ofSize(shape);
        double[] entries = new double[(int) stored.volume()];
        long[] position = stored.corner();
        for (int i = 0; i < entries.length; i++, stored.advance(position)) {
            long inCOrder = 0;
            for (int axis = 0; fortran && axis < shape.length; axis++) {
                inCOrder = inCOrder * shape[axis] + position[axis];
            }
            entries[fortran ? (int) inCOrder : i] = next(data, type);
        }
        return entries;
    }

    private static double next(ByteBuffer data, String type) {
        return switch (type) {
            case "b1", "u1" -> Byte.toUnsignedInt(data.get());
            case "i1" -> data.get();
            case "u2" -> data.getChar();
            case "i2" -> data.getShort();
            case "u4" -> Integer.toUnsignedLong(data.getInt());
            case "i4" -> data.getInt();
            case "u8" -> Double.parseDouble(Long.toUnsignedString(data.getLong()));
            case "i8" -> (double) data.getLong();
            case "f2" -> half(data.getShort());
            case "f4" -> data.getFloat();
            default -> data.getDouble();
        };
    }

    private static double half(short bits) {
        int exponent = bits >> 10 & 31;
        int fraction = bits & 1023;
        double finite =
                exponent == 0 ? Math.scalb((double) fraction, -24) : Math.scalb(1024.0 + fraction, exponent - 25);
        return Math.copySign(exponent < 31 ? finite : fraction == 0 ? Double.POSITIVE_INFINITY : Double.NaN, bits);
    }

    /** Returns the shape, as NumPy gives it. */
    public long[] shape() {
        return shape.clone();
    }

    /** Returns the entries in C order. */
    public double[] entries() {
        return entries.clone();
    }

    /** Returns the field map, shaped {@code [y, x, q]} or {@code [y, x]} in the plane, with this lowest corner. */
    public FieldMap toFieldMap(long... corner) {
        if (shape.length != corner.length && shape.length != corner.length + 1) {
            throw new InvalidInputException(
                    file + " has the shape " + Arrays.toString(shape) + ", but a field map has the lattice's "
                            + corner.length + " axes (x last), then one for the spins");
        }
        return FieldMap.of(
                Box.of(corner, sizeOfSites(corner.length)),
                shape.length > corner.length ? (int) shape[corner.length] : 1,
                entries);
    }

    /**
     * Returns the pins of an array of spin values, shaped {@code [y, x]} in the plane, with this lowest corner. A site is
     * not pinned where the array holds -128 or NaN.
     */
    public Pins toPins(long[] corner, Spins spins) {
        if (shape.length != corner.length) {
            throw new InvalidInputException(file + " has the shape " + Arrays.toString(shape)
                    + ", but an array of pins has the lattice's " + corner.length + " axes (x last)");
        }
        Box box = Box.of(corner, sizeOfSites(corner.length));
        Pins.Builder pins = Pins.builder();
        for (int site = 0; site < entries.length; site++) {
            double entry = entries[site];
            if (entry == Window.DELETED || Double.isNaN(entry)) {
                continue;
            }
            if (entry != (int) entry || !spins.values().contains((int) entry)) {
                throw new InvalidInputException(file + " holds "
                        + (entry == (int) entry ? Integer.toString((int) entry) : Double.toString(entry))
                        + " for the site " + Box.format(box.site(site)) + ", but the spins' values are "
                        + spins.values() + ", and -128 leaves a site free");
            }
            pins.pin(box.site(site), (int) entry);
        }
        return pins.build();
    }

    /** Returns the mask of a box, which keeps the sites whose entries are true or not 0. */
    public boolean[] toMask(Box box) {
        if (!Arrays.equals(sizeOfSites(shape.length), box.size())) {
            throw new InvalidInputException(file + " has the shape " + Arrays.toString(shape)
                    + ", which with x last is not that of the box " + box);
        }
        boolean[] keep = new boolean[entries.length];
        for (int site = 0; site < keep.length; site++) {
            if (Double.isNaN(entries[site])) {
                throw new InvalidInputException(
                        file + " holds NaN; a mask has 1 for a site that stays, and 0 for one to delete");
            }
            keep[site] = entries[site] != 0;
        }
        return keep;
    }

    /** Returns the coupling map of a box, shaped {@code [y, x, direction]} in the plane. */
    public double[] toCouplingMap(Box box, Lattice lattice) {
        long[] wanted = new long[box.dimension() + 1];
        Arrays.setAll(
                wanted,
                axis -> axis < box.dimension() ? box.size(box.dimension() - 1 - axis) : lattice.directions() / 2);
        if (!Arrays.equals(shape, wanted)) {
            throw new InvalidInputException(
                    file + " has the shape " + Arrays.toString(shape) + ", but the coupling map of this box has "
                            + Arrays.toString(wanted) + ": its axes, x last, and then the forward directions");
        }
        return entries();
    }

    private long[] sizeOfSites(int axes) {
        return IntStream.range(0, axes)
                .mapToLong(axis -> shape[axes - 1 - axis])
                .toArray();
    }
}
