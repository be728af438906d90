package dev.oriel;

import dev.oriel.run.InvalidInputException;
import java.util.Locale;

/** A way of sampling exactly. Different methods give different samples of the same law. */
public enum Method {
    /** Whichever of the others a fixed rule on the model and the lattice or graph picks. */
    AUTO,
    /** The lazy depth-first sampler, for infinite lattices. Its radius is that of the zones of indecision, from 1. */
    LAZY,
    /** Coupling from the past on spins. At radius 2 it sums out every other site of a bipartite lattice or graph. */
    CFTP,
    /** Coupling from the past on bonds, for ferromagnetic Ising and Potts models without fields or pins. No radius. */
    CLUSTER,
    /** The perfect Gibbs sampler, for finite graphs and boxes. Its radius is that of its blocks, from 0. */
    GIBBS;

    /** Returns the method with this name, in any letter case. */
    public static Method named(String name) {
        for (Method method : values()) {
            if (method.toString().equals(name.strip().toLowerCase(Locale.ROOT))) {
                return method;
            }
        }
        throw new InvalidInputException("unknown method '" + name + "'; use auto, lazy, cftp, cluster or gibbs");
    }

    /** Throws {@link InvalidInputException} unless this method takes a radius of this size. */
    void checkRadius(int radius) {
        String takes = switch (this) {
            case LAZY -> radius >= 1 && radius <= 32 ? "" : "a radius from 1 to 32";
            case CFTP -> radius == 1 || radius == 2 ? "" : "a radius of 1 or 2";
            case GIBBS -> radius >= 0 && radius <= 64 ? "" : "a radius from 0 to 64";
            case AUTO, CLUSTER -> "no radius";
        };
        if (!takes.isEmpty()) {
            throw new InvalidInputException("the method " + this + " takes " + takes + ", so not " + radius
                    + "; name another method or radius");
        }
    }

    /** Returns the name that {@link #named} takes. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
