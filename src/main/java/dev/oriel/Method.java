package dev.oriel;

import dev.oriel.run.InvalidInputException;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** A way of sampling exactly. Different methods give different samples of the same law, except for {@link #DYNAMICS}. */
public enum Method {
    /** The first of the others, in a fixed order, that applies to the problem and passes its pilot. */
    AUTO,
    /** The lazy depth-first sampler, for infinite lattices. Its radius is that of the zones of indecision, from 1. */
    LAZY,
    /** Coupling from the past on spins. At radius 2 it sums out every other site of a bipartite lattice or graph. */
    CFTP,
    /** Coupling from the past on bonds, for Ising and Potts ferromagnets, also in their ordered phases. */
    CLUSTER,
    /** The perfect Gibbs sampler, for finite graphs and boxes. Its radius is that of its blocks, from 0. */
    GIBBS,
    /** Variable elimination, for finite graphs and boxes of small width, at any coupling. No radius. */
    ELIMINATION,
    /** Coupling from the past between a lowest and a highest configuration, for spins that have an order. No radius. */
    MONOTONE,
    /** Coupling from the past on blocks, for two-valued sites or edges in the plane. Its radius picks the block's size. */
    BLOCK,
    /** Rejection from elimination with limited tables, for finite graphs and boxes. A table has up to 2^radius rows. */
    ENVELOPE,
    /** The state at a model's {@linkplain dev.oriel.model.Model#withAge age}, which is not equilibrium. Its radius is a block's side. */
    DYNAMICS;

    /** Returns the method with this name, in any letter case. */
    public static Method named(String name) {
        for (Method method : values()) {
            if (method.toString().equals(name.strip().toLowerCase(Locale.ROOT))) {
                return method;
            }
        }
        throw new InvalidInputException("unknown method '" + name + "'; the methods are "
                + Arrays.stream(values()).map(Method::toString).collect(Collectors.joining(", ")));
    }

    /** Returns the name that {@link #named} takes. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
