package dev.oriel.space;

import dev.oriel.run.InvalidInputException;
import java.util.Locale;

/**
 * An infinite lattice on integer coordinates. Nothing is stored: neighbours follow from coordinates.
 *
 * <p>Edges are named by <em>direction</em>: 0 is +x, 1 is -x, 2 is +y, 3 is -y and so on through the axes; then come
 * the diagonals (1,1), (-1,-1) and (1,-1), (-1,1) where the lattice has them. Direction {@code k ^ 1} is the reverse of
 * direction {@code k}.
 */
public enum Lattice {
    Z1("z1", 1, 0),
    Z2("square", 2, 0),
    Z3("cubic", 3, 0),
    Z4("z4", 4, 0),
    Z5("z5", 5, 0),
    Z6("z6", 6, 0),
    Z7("z7", 7, 0),
    Z8("z8", 8, 0),
    /** The square lattice with the diagonal (1,1). */
    TRIANGULAR("triangular", 2, 1),
    /** The square lattice with both diagonals. */
    KING("king", 2, 2),
    /** A brick wall: the square lattice, less the edges from (x,y) to (x,y+1) where x+y is odd. */
    HONEYCOMB("honeycomb", 2, 0);

    /** The most axes that a lattice has. */
    public static final int MAX_DIMENSION = 8;

    private final String label;
    private final int dimension;
    private final int diagonals;

    Lattice(String label, int dimension, int diagonals) {
        this.label = label;
        this.dimension = dimension;
        this.diagonals = diagonals;
    }

    /** Returns Z², where each site has four neighbours. */
    public static Lattice square() {
        return Z2;
    }

    /** Returns Z³, where each site has six neighbours. */
    public static Lattice cubic() {
        return Z3;
    }

    /** Returns the lattice with a name such as {@code square}, {@code z3} or {@code king}, in any letter case. */
    public static Lattice named(String name) {
        String wanted = name.strip().toLowerCase(Locale.ROOT);
        for (Lattice lattice : values()) {
            if (lattice.label.equals(wanted)
                    || lattice.name().toLowerCase(Locale.ROOT).equals(wanted)) {
                return lattice;
            }
        }
        throw new InvalidInputException(
                "unknown lattice '" + name + "'; use square, cubic, z1 to z8, triangular, honeycomb or king");
    }

    /** Returns the number of coordinates of a site. */
    public int dimension() {
        return dimension;
    }

    /** Returns the number of directions. Every site has an edge in each, except on the honeycomb. */
    public int directions() {
        return 2 * (dimension + diagonals);
    }

    /** Returns the number of neighbours of a site. */
    public int degree() {
        return this == HONEYCOMB ? 3 : directions();
    }

    /** Tells whether every edge joins a site of even coordinate sum to one of odd. */
    public boolean isBipartite() {
        return diagonals == 0;
    }

    /** Tells whether this is one of {@code z1} to {@code z8}. */
    public boolean isHypercubic() {
        return isBipartite() && this != HONEYCOMB;
    }

    /** Returns how far a step in a direction moves along an axis: -1, 0 or 1. */
    public int step(int direction, int axis) {
        int line = direction / 2;
        int forward = line < dimension ? (line == axis ? 1 : 0) : (line > dimension && axis == 1 ? -1 : 1);
        return direction % 2 == 0 ? forward : -forward;
    }

    /** Tells whether a site has an edge in a direction. */
    public boolean hasEdge(long[] site, int direction) {
        return this != HONEYCOMB || direction < 2 || ((site[0] + site[1]) & 1) == direction - 2;
    }

    /** Returns the site one step away in a direction. */
    public long[] neighbour(long[] site, int direction) {
        long[] neighbour = new long[dimension];
        for (int axis = 0; axis < dimension; axis++) {
            neighbour[axis] = site[axis] + step(direction, axis);
        }
        return neighbour;
    }

    /** Throws {@link InvalidInputException} unless {@code what}, with so many coordinates, fits this lattice. */
    public void checkDimension(int coordinates, String what) {
        if (coordinates != dimension) {
            throw new InvalidInputException(what + " is " + coordinates + "-dimensional, but the " + label
                    + " lattice is " + dimension + "-dimensional");
        }
    }

    /** Returns the name that {@link #named} takes. */
    @Override
    public String toString() {
        return label;
    }
}
