package dev.oriel.support;

import dev.oriel.FiniteSampler;
import dev.oriel.Method;
import dev.oriel.model.Models;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;

/** Cases of what world format 3 adds. Their specs are saved in the folder {@code format-3}. */
public final class FormatThree {
    private FormatThree() {}

    /** Returns a planar spin glass with couplings of 1 and -1. */
    public static FiniteSampler.OnBox glass(double beta, int side, Boundary boundary) {
        return FiniteSampler.onBox(Models.ising(beta), Lattice.Z2, Box.ofSize(side, side), boundary)
                .couplingMap(new SplittableRandom(1)
                        .ints(2L * side * side, 0, 2)
                        .mapToDouble(bit -> 2 * bit - 1)
                        .toArray());
    }

    /** Returns finite boxes by name. */
    public static Map<String, FiniteSampler.OnBox> boxes() {
        Map<String, FiniteSampler.OnBox> boxes = new TreeMap<>();
        boxes.put("box-envelope-glass", glass(1, 9, Boundary.PERIODIC).method(Method.ENVELOPE));
        boxes.put(
                "box-envelope-colouring",
                FormatTwo.box(Models.colouring(4), Lattice.Z2)
                        .method(Method.ENVELOPE)
                        .radius(6));
        boxes.put(
                "box-envelope-triangular",
                FormatTwo.box(Models.ising(-0.8, 0.3), Lattice.TRIANGULAR)
                        .method(Method.ENVELOPE)
                        .radius(5));
        boxes.put(
                "box-envelope-dimers",
                FiniteSampler.onBox(Models.monomerDimer(4), Lattice.Z2, Box.ofSize(7, 6), Boundary.FREE)
                        .method(Method.ENVELOPE)
                        .radius(5));
        for (Method method : new Method[] {Method.CFTP, Method.CLUSTER, Method.ELIMINATION}) {
            boxes.put(
                    "box-coupled-" + method,
                    FormatTwo.box(Models.ising(0.15), Lattice.KING)
                            .couplingMap(
                                    new SplittableRandom(2).doubles(6 * 11 * 4).toArray())
                            .method(method));
        }
        boxes.values().forEach(box -> box.seed(20270101));
        return boxes;
    }
}
