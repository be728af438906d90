package dev.oriel;

import dev.oriel.io.ModelFile;
import dev.oriel.model.Family;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Model;
import dev.oriel.model.Pins;
import dev.oriel.model.SpinSystem;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import dev.oriel.support.Reference;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;

/** A planar box with its conditions, both as a sampler takes it and spelt out for the plain rules. */
final class Scene {
    final Model model;
    final Lattice lattice;
    final SpinSystem tables;
    final Box box;
    final int q;

    private final Boundary boundary;
    private final boolean[] keep;
    private final Pins pins;
    private final FieldMap map;
    private final boolean mapped;

    /**
     * Reads a scene.
     *
     * @param system as {@link Reference} names it, or {@code pipes,LATTICE}
     * @param conditions any of the words {@code pins}, {@code map}, {@code steep} (a map of huge entries) and {@code mask}
     */
    Scene(String system, Box box, String boundary, String conditions) {
        model = system.startsWith("pipes") ? pipes() : Reference.model(system);
        lattice = Lattice.named(system.split(",", -1)[1]);
        tables = model.on(lattice);
        q = tables.spins().count();
        this.box = box;
        this.boundary = Boundary.parse(boundary, Integer::parseInt).on(lattice);
        SplittableRandom random = new SplittableRandom(7);
        long x = box.min(0) + box.size(0) / 2;
        long y = box.min(1) + box.size(1) / 2;
        int pinned = tables.spins().value(1);
        pins = conditions.contains("pins")
                ? Pins.builder().pin(x - 2, y, pinned).pin(x + 1, y - 2, pinned).build()
                : Pins.none();
        mapped = conditions.contains("map") || conditions.contains("steep");
        double size = conditions.contains("steep") ? 400 : 0.5;
        map = FieldMap.of(
                Box.rectangle(x - 1, y - 1, 4, 3),
                q,
                random.doubles(12L * q, -size, size).toArray());
        keep = new boolean[(int) box.volume()];
        Arrays.fill(keep, true);
        if (conditions.contains("mask")) {
            keep[1] = false;
            keep[(int) box.indexOf(x, y + 1)] = false;
            keep[(int) box.indexOf(x + 1, y + 1)] = false;
        }
    }

    static Model pipes() {
        try {
            return ModelFile.read(Path.of("examples/pipes.yaml"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    FiniteSampler.OnBox finite() {
        FiniteSampler.OnBox builder =
                FiniteSampler.onBox(model, lattice, box, boundary).pins(pins).mask(keep);
        return mapped ? builder.fieldMap(map) : builder;
    }

    /** Returns the whole lattice, with the same pins and map. */
    World.Builder infinite() {
        World.Builder builder = World.builder(model, lattice).pins(pins);
        return mapped ? builder.fieldMap(map) : builder;
    }

    long[] wrap(long[] site) {
        long[] wrapped = site.clone();
        for (int axis = 0; axis < 2; axis++) {
            if (boundary.along(axis) instanceof Boundary.Periodic) {
                wrapped[axis] = box.min(axis) + Math.floorMod(site[axis] - box.min(axis), box.size(axis));
            }
        }
        return wrapped;
    }

    /** Returns the number of a site, or -1 if it is absent. */
    int number(long[] site) {
        long[] wrapped = wrap(site);
        return box.contains(wrapped) && keep[(int) box.indexOf(wrapped)] ? (int) box.indexOf(wrapped) : -1;
    }

    /** Returns the number of a site's neighbour, or -1 if there is none. */
    int neighbour(long[] site, int direction) {
        return lattice.hasEdge(site, direction) ? number(lattice.neighbour(site, direction)) : -1;
    }

    /** Returns a present site's log-weights, with its pin, the map, and what the walls do to it. */
    double[] logField(long[] site) {
        double[] logs = new double[q];
        for (int s = 0; s < q; s++) {
            logs[s] = tables.logField(s);
            if (mapped && map.box().contains(site)) {
                logs[s] += map.logWeight((int) map.box().indexOf(site), s, tables.spins());
            }
            if (pins.at(site).orElse(tables.spins().value(s)) != tables.spins().value(s)) {
                logs[s] = Double.NEGATIVE_INFINITY;
            }
            for (int direction = 0; direction < lattice.directions(); direction++) {
                int standIn = neighbour(site, direction) < 0 ? standIn(site, direction) : -1;
                logs[s] += standIn < 0 ? 0 : tables.logInteraction(direction, s, standIn);
            }
        }
        return logs;
    }

    /** No scene has both a fixed wall and a free one. */
    private int standIn(long[] site, int direction) {
        if (lattice.hasEdge(site, direction) && !box.contains(wrap(lattice.neighbour(site, direction)))) {
            for (int axis = 0; axis < 2; axis++) {
                if (boundary.along(axis) instanceof Boundary.Fixed fixed) {
                    return tables.spins().indexOf(fixed.spin());
                }
            }
        }
        return model.is(Family.MONOMER_DIMER) ? 0 : -1;
    }

    /** Returns the spins' indices of a window onto the box, with 0 for a deleted site. */
    int[] indices(Window window) {
        byte[] values = window.toArray();
        int[] indices = new int[values.length];
        Arrays.setAll(indices, site -> keep[site] ? tables.spins().indexOf(values[site]) : 0);
        return indices;
    }
}
