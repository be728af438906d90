package dev.oriel;

import dev.oriel.model.Model;
import dev.oriel.model.SpinSystem;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Progress;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.Optional;

/** The spins of a box, a byte a site, in the box's order: x runs fastest. Immutable. */
public final class Window implements SpinField {
    /** The most sites that a window may hold. Files of any size are written a window at a time. */
    public static final int MAX_SITES = 1 << 30;

    /** The value, and the index, at a site that a mask has deleted. */
    public static final byte DELETED = -128;

    private final Model model;
    private final SpinSystem system;
    private final Optional<WorldSpec> origin;
    private final Box box;
    private final byte[] indices;

    Window(Model model, SpinSystem system, Optional<WorldSpec> origin, Box box, byte[] indices) {
        this.model = model;
        this.system = system;
        this.origin = origin;
        this.box = box;
        this.indices = indices;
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

    /** Returns the spins' values in a new array. */
    public byte[] toArray() {
        byte[] values = new byte[indices.length];
        copyTo(values, 0);
        return values;
    }

    /** Copies the spins' values into an array of your own, from an offset on. */
    public void copyTo(byte[] target, int offset) {
        Objects.checkFromIndexSize(offset, indices.length, target.length);
        byte[] values = new byte[256];
        values[DELETED & 0xFF] = DELETED;
        for (int index = 0; index < spins().count(); index++) {
            values[index] = (byte) spins().value(index);
        }
        for (int site = 0; site < indices.length; site++) {
            target[offset + site] = values[indices[site] & 0xFF];
        }
    }

    /** Returns a read-only view of the spins' {@linkplain Spins indices}, which count from 0. */
    public ByteBuffer indices() {
        return ByteBuffer.wrap(indices).asReadOnlyBuffer();
    }

    @Override
    public Window window(Box part, Progress progress) {
        if (!box.contains(part.corner()) || !box.hull(part).equals(box)) {
            throw new InvalidInputException("the box " + part + " is not within the window " + box);
        }
        byte[] cropped = new byte[(int) part.volume()];
        box.copyOverlap(indices, part, cropped);
        progress.report(cropped.length, cropped.length);
        return new Window(model, system, origin, part, cropped);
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
