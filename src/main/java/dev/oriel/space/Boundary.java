package dev.oriel.space;

/** What lies beyond the edge of a finite box. */
public sealed interface Boundary {
    /** Nothing: sites on the edge have fewer neighbours. */
    Boundary FREE = new Free();

    /** The opposite side: the box is a torus. */
    Boundary PERIODIC = new Periodic();

    /** Returns the boundary on which every site just outside the box holds this spin, given as it is written out. */
    static Boundary fixed(int spin) {
        return new Fixed(spin);
    }

    /** See {@link #FREE}. */
    record Free() implements Boundary {}

    /** See {@link #PERIODIC}. */
    record Periodic() implements Boundary {}

    /** See {@link #fixed}. */
    record Fixed(int spin) implements Boundary {}
}
