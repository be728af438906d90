package dev.oriel.internal.art;

import java.util.List;

/**
 * The eight symmetries of a square, as Tiled keeps them in the high bits of a tile's id: x and y are swapped first, and then
 * the picture is mirrored. The low bits are the tile's place in its sheet plus 1, and the id 0 stands for no tile.
 */
public final class Flips {
    /** Left and right change places. */
    public static final int HORIZONTAL = 1 << 31;

    /** Top and bottom change places. */
    public static final int VERTICAL = 1 << 30;

    /** The axes change places. */
    public static final int DIAGONAL = 1 << 29;

    /** No turn, and then one, two and three quarter turns anticlockwise. */
    public static final List<Integer> TURNS =
            List.of(0, DIAGONAL | VERTICAL, HORIZONTAL | VERTICAL, DIAGONAL | HORIZONTAL);

    private static final int PLACE = (1 << 28) - 1;

    private Flips() {}

    /** Returns the place in its sheet of the tile with an id, or -1 for no tile. */
    public static int place(int id) {
        return (id & PLACE) - 1;
    }

    /** Returns a tile's id after further flips. A swap of the axes also swaps the mirrorings that came before it. */
    public static int then(int id, int flips) {
        boolean oneMirror = Integer.bitCount(id & (HORIZONTAL | VERTICAL)) == 1;
        return id ^ flips ^ ((flips & DIAGONAL) != 0 && oneMirror ? HORIZONTAL | VERTICAL : 0);
    }

    /** Returns a tile as a model file names it: its place, and a letter for each flip, as in {@code 12hd}. */
    public static String format(int id) {
        return id == 0
                ? "none"
                : place(id)
                        + ((id & HORIZONTAL) != 0 ? "h" : "")
                        + ((id & VERTICAL) != 0 ? "v" : "")
                        + ((id & DIAGONAL) != 0 ? "d" : "");
    }

    /** Tells whether {@link #parse} takes a text. */
    public static boolean isTile(String text) {
        return text.matches("none|\\d{1,8}h?v?d?");
    }

    /** Undoes {@link #format}. */
    public static int parse(String text) {
        return text.equals("none")
                ? 0
                : (Integer.parseInt(text.replaceAll("\\D", "")) + 1)
                        | (text.contains("h") ? HORIZONTAL : 0)
                        | (text.contains("v") ? VERTICAL : 0)
                        | (text.contains("d") ? DIAGONAL : 0);
    }
}
