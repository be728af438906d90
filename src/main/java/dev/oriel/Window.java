package dev.oriel;

import dev.oriel.model.Model;
import dev.oriel.model.SpinSystem;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Progress;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;

/** The spins of a box, a byte a site, in the box's order: x runs fastest. Immutable. */
public final class Window implements SpinField {
    /** The most sites that a window may hold. Files of any size are written a window at a time. */
    public static final int MAX_SITES = 1 << 30;

    /** The value, and the index, at a site that a mask has deleted. */
    public static final byte DELETED = -128;

    private static final VarHandle EIGHT = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());

    private final Model model;
    private final SpinSystem system;
    private final Optional<WorldSpec> origin;
    private final Box box;
    private final byte[] indices;
    private final boolean masked;

    Window(Model model, SpinSystem system, Optional<WorldSpec> origin, Box box, byte[] indices, boolean masked) {
        this.masked = masked;
        this.model = model;
        this.system = system;
        this.origin = origin;
        this.box = box;
        this.indices = indices;
    }

    /**
     * Returns a window of your own spins, to measure or to draw.
     *
     * @param values a spin's value, or {@link #DELETED}, for each site in the box's order
     * @throws InvalidInputException if they do not fit the box, or one is no spin of the model
     */
    public static Window of(Model model, Lattice lattice, Box box, byte[] values) {
        lattice.checkDimension(box.dimension(), "the box");
        if (values.length != box.volume()) {
            throw new InvalidInputException(
                    "there are " + values.length + " values, but the box has " + box.volume() + " sites");
        }
        SpinSystem system = model.on(lattice);
        byte[] indexOf = new byte[256];
        Arrays.fill(indexOf, (byte) -1);
        indexOf[DELETED & 0xFF] = DELETED;
        byte[] indices = new byte[values.length];
        for (int site = 0; site < indices.length; site++) {
            int value = values[site] & 0xFF;
            indexOf[value] = indexOf[value] == -1 ? (byte) system.spins().indexOf(values[site]) : indexOf[value];
            indices[site] = indexOf[value];
        }
        return new Window(model, system, Optional.empty(), box, indices, true);
    }

    /** Returns the sites that this window shows. */
    public Box box() {
        return box;
    }

    /** Returns the value of the spin at a site, given in absolute coordinates. */
    public int spinAt(long... site) {
        if (!box.contains(site)) {
            throw new InvalidInputException("the site " + Box.format(site) + " is not in the window " + box);
        }
        int index = indices[(int) box.indexOf(site)];
        return index == DELETED ? DELETED : spins().value(index);
    }

    /** Tells whether a mask has deleted any of these sites. */
    public boolean hasDeletedSites() {
        for (int site = 0; masked && site < indices.length; site++) {
            if (indices[site] == DELETED) {
                return true;
            }
        }
        return false;
    }

    /** Returns the spins' values in a new array. */
    public byte[] toArray() {
        byte[] values = new byte[indices.length];
        copyTo(values, 0);
        return values;
    }

    /** Copies the spins' values into an array of your own, from an offset on. */
    public void copyTo(byte[] target, int offset) {
        Objects.checkFromIndexSize(offset, indices.length, target.length);
        copy(0, target, offset, indices.length);
    }

    /** Writes the spins' values to a stream, a byte each, without making a copy of them all. */
    public void writeTo(OutputStream out) throws IOException {
        byte[] piece = new byte[Math.min(1 << 16, indices.length)];
        for (int from = 0; from < indices.length; from += piece.length) {
            int length = Math.min(piece.length, indices.length - from);
            copy(from, piece, 0, length);
            out.write(piece, 0, length);
        }
    }

    private void copy(int from, byte[] target, int offset, int length) {
        byte[] values = new byte[256];
        values[DELETED & 0xFF] = DELETED;
        for (int index = 0; index < spins().count(); index++) {
            values[index] = (byte) spins().value(index);
        }
        int i = 0;
        if (spins().count() == 2 && !masked) {
            // Each index is 0 or 1, so one product picks the values of eight sites, and nothing carries.
            long first = (values[0] & 0xFFL) * 0x0101010101010101L;
            long difference = (values[0] ^ values[1]) & 0xFFL;
            for (; i <= length - Long.BYTES; i += Long.BYTES) {
                EIGHT.set(target, offset + i, first ^ ((long) EIGHT.get(indices, from + i) * difference));
            }
        }
        for (; i < length; i++) {
            target[offset + i] = values[indices[from + i] & 0xFF];
        }
    }

    /** Returns a read-only view of the spins' {@linkplain Spins indices}, which count from 0. */
    public ByteBuffer indices() {
        return ByteBuffer.wrap(indices).asReadOnlyBuffer();
    }

    @Override
    public Window window(Box part, Progress progress) {
        if (part.equals(box)) {
            progress.report(indices.length, indices.length);
            return this;
        }
        if (!box.contains(part.corner()) || !box.hull(part).equals(box)) {
            throw new InvalidInputException("the box " + part + " is not within the window " + box);
        }
        byte[] cropped = new byte[(int) part.volume()];
        box.copyOverlap(indices, part, cropped);
        progress.report(cropped.length, cropped.length);
        return new Window(model, system, origin, part, cropped, masked);
    }

    @Override
    public Model model() {
        return model;
    }

    @Override
    public Lattice lattice() {
        return system.lattice();
    }

    @Override
    public Spins spins() {
        return system.spins();
    }

    @Override
    public Optional<WorldSpec> origin() {
        return origin;
    }
}
