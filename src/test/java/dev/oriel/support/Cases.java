package dev.oriel.support;

import dev.oriel.Method;
import dev.oriel.World;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.model.Pins;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** Worlds that between them take every method, kernel, model family and lattice. */
public final class Cases {
    private Cases() {}

    /** A named way to build a world. */
    public record Case(String name, Supplier<World.Builder> builder) {
        @Override
        public String toString() {
            return name;
        }
    }

    public static Model terrain() {
        return Models.custom()
                .spins("water", "sand", "grass")
                .field(1, 4.5, 1)
                .interaction(new double[][] {{2, 1, 0}, {1, 1, 1}, {0, 1, 2}})
                .colours(0x3b7dd8, 0xe8d8a0, 0x4c9a4c)
                .build();
    }

    public static Model drift() {
        return Models.custom()
                .interaction(0, new double[][] {{1, 1.3, 1}, {1, 1, 1.3}, {1.3, 1, 1}})
                .interaction(1, new double[][] {{1.2, 1, 0.9}, {1, 1.2, 1}, {1.1, 1, 1.2}})
                .build();
    }

    public static List<Case> all() {
        List<Case> cases = new ArrayList<>();
        for (Lattice lattice : Lattice.values()) {
            double degree = lattice.degree();
            cases.add(of(Models.hardCore(0.75 / degree), lattice, Method.LAZY, 1));
            if (lattice.dimension() <= 4) {
                cases.add(of(Models.ising(0.625 / degree, 0.125), lattice, Method.CFTP, 1));
                cases.add(of(Models.potts(3, 0.75 / degree), lattice, Method.CLUSTER, 0));
            }
            if (lattice.dimension() <= 3) {
                cases.add(of(Models.potts(3, -0.75 / degree), lattice, Method.CFTP, 1));
                cases.add(of(Models.monomerDimer(0.25 / degree), lattice, Method.LAZY, 1));
                cases.add(of(Models.monomerDimer(0.5 / degree), lattice, Method.CFTP, lattice.isBipartite() ? 2 : 1));
                cases.add(of(
                        Models.colouring((lattice.isBipartite() ? 3 : 4) * lattice.degree()),
                        lattice,
                        Method.CFTP,
                        lattice.isBipartite() ? 2 : 1));
            }
        }
        Lattice square = Lattice.square();
        cases.addAll(List.of(
                of(Models.ising(0.3), square, Method.CFTP, 1),
                of(Models.ising(-0.25), square, Method.CFTP, 2),
                of(Models.ising(0.35), square, Method.CLUSTER, 0),
                of(Models.ising(0.15), square, Method.LAZY, 3),
                of(Models.hardCore(1.5), square, Method.CFTP, 1),
                of(Models.hardCore(0.2), Lattice.TRIANGULAR, Method.LAZY, 2),
                of(Models.autologistic(-1, 0.7), Lattice.HONEYCOMB, Method.CFTP, 1),
                of(Models.autologistic(-0.5, 0.2), square, Method.LAZY, 1),
                of(Models.potts(3, 0.2), square, Method.LAZY, 2),
                of(Models.potts(4, 0.5), square, Method.CFTP, 2),
                of(Models.colouring(6), square, Method.CFTP, 2),
                of(Models.colouring(12), square, Method.LAZY, 2),
                of(Models.colouring(20), square, Method.LAZY, 2),
                of(Models.monomerDimer(0.3), square, Method.CFTP, 1),
                of(terrain(), square, Method.CFTP, 2),
                of(drift(), square, Method.CFTP, 2),
                of(drift(), square, Method.LAZY, 2)));
        cases.addAll(List.of(
                conditioned(Models.ising(0.25), Method.CFTP, 1),
                conditioned(Models.hardCore(0.2), Method.LAZY, 1),
                conditioned(Models.ising(0.1), Method.LAZY, 2),
                conditioned(Models.colouring(9), Method.CFTP, 2),
                conditioned(Models.potts(3, 0.3), Method.CFTP, 1),
                conditioned(Models.monomerDimer(0.1), Method.LAZY, 1),
                conditioned(Models.monomerDimer(0.3), Method.CFTP, 2)));
        return cases;
    }

    private static Case of(Model model, Lattice lattice, Method method, int radius) {
        String size = model.parameters().containsKey("q") || model.parameters().isEmpty()
                ? "-q" + model.on(lattice).spins().count()
                : "";
        String kind = model.equals(drift())
                ? "per-axis"
                : model.parameters().getOrDefault("field", 0.0) != 0 ? "ising-field" : model.name();
        return new Case(String.format(Locale.ROOT, "%s-r%d-%s%s-%s", method, radius, kind, size, lattice), () -> {
            World.Builder builder = World.builder(model, lattice).method(method).seed(20261231);
            return method == Method.CLUSTER ? builder : builder.radius(radius);
        });
    }

    private static Case conditioned(Model model, Method method, int radius) {
        Case plain = of(model, Lattice.square(), method, radius);
        int q = model.on(Lattice.square()).spins().count();
        FieldMap map = FieldMap.of(
                Box.rectangle(-6, 2, 9, 5),
                q,
                new SplittableRandom(5).doubles(45L * q, -0.25, 0.25).toArray());
        Pins pins = Pins.builder().pin(-1, -1, 1).pin(4, -3, 1).pin(0, 3, 1).build();
        return new Case(
                plain.name + "-conditioned",
                () -> plain.builder.get().pins(pins).fieldMap(map));
    }

    /** Returns a box of some thousands of sites that straddles a corner of the chunks. */
    public static Box boxAround(Lattice lattice, long centre) {
        long[] size = new long[lattice.dimension()];
        Arrays.setAll(size, axis -> switch (size.length) {
            case 1 -> 3000;
            case 2 -> 70 - 9 * axis;
            case 3 -> 13 - axis;
            default -> axis < 4 ? 4 : 2;
        });
        return Box.of(Arrays.stream(size).map(side -> centre - side / 2).toArray(), size);
    }
}
