package dev.oriel.io;

import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.io.IOException;

/**
 * Paints sites that are not plain squares, from the top down, holding only two rows of them. A pixel takes the spin of
 * the nearest site, which gives hexagons on the triangular lattice and triangles on the honeycomb. For dimers it takes
 * the spin of a site whose half of a domino covers it, and otherwise the background.
 */
final class Painter {
    private static final byte BACKGROUND = 0;

    private final Layout layout;
    private final Lattice lattice;
    private final boolean dominoes;
    private final double halfWidth;
    private final byte clear;
    private final PngEncoder encoder;
    private final byte[] pixels;
    private final byte[][] sites;
    private final int left;
    private final int top;
    private final int bottom;
    private int nextRow;
    private int painted;

    /**
     * Paints a box onto an encoder whose palette entry {@code clear} is transparent.
     *
     * @param seen the sites whose rows will be given: the box, and any of the sites around it
     */
    Painter(Layout layout, Box box, Box seen, Lattice lattice, boolean dominoes, byte clear, PngEncoder encoder) {
        this.layout = layout;
        this.lattice = lattice;
        this.dominoes = dominoes;
        this.clear = clear;
        this.encoder = encoder;
        halfWidth = lattice.isBipartite() ? 0.38 : 0.26;
        pixels = new byte[layout.width() + PngEncoder.SLACK];
        sites = new byte[2][(int) seen.size(0)];
        left = (int) (seen.min(0) - box.min(0));
        top = box.dimension() > 1 ? (int) (seen.min(1) - box.min(1)) : 0;
        bottom = top + (int) (seen.volume() / seen.size(0));
        nextRow = top;
    }

    /** Takes the next row of sites, and paints all the rows of pixels that it completes. */
    void accept(byte[] row) throws IOException {
        System.arraycopy(row, 0, sites[nextRow++ & 1], 0, sites[0].length);
        for (; painted < layout.height(); painted++) {
            double y = layout.centre(painted);
            int above = layout.rowAbove(y);
            if (above + 1 >= nextRow && nextRow < bottom) {
                return;
            }
            for (int x = 0; x < layout.width(); x++) {
                pixels[x] = colourAt(layout.centre(x), y, above);
            }
            encoder.writeRow(pixels, 1);
        }
    }

    private byte colourAt(double x, double y, int above) {
        double least = Double.POSITIVE_INFINITY;
        byte nearest = clear;
        for (int row = above; row <= above + 1; row++) {
            for (int column = layout.columnLeftOf(x, row), last = column + 1; column <= last; column++) {
                boolean seen = row >= top && row < bottom && column >= left && column - left < sites[0].length;
                byte spin = seen ? sites[row & 1][column - left] : clear;
                double dx = x - layout.x(column, row);
                double dy = y - layout.y(column, row);
                if (dominoes && spin != clear && spin != BACKGROUND && isOnDomino(dx, dy, column, row, spin - 1)) {
                    return spin;
                }
                nearest = dx * dx + dy * dy < least ? spin : nearest;
                least = Math.min(least, dx * dx + dy * dy);
            }
        }
        return dominoes && nearest != clear ? BACKGROUND : nearest;
    }

    /** A half runs from its site to the middle of the edge. One that leaves the plane is a dot. */
    private boolean isOnDomino(double dx, double dy, int column, int row, int direction) {
        int partnerColumn = column + lattice.step(direction, 0);
        int partnerRow = row + (lattice.dimension() > 1 ? lattice.step(direction, 1) : 0);
        double edgeX = layout.x(partnerColumn, partnerRow) - layout.x(column, row);
        double edgeY = layout.y(partnerColumn, partnerRow) - layout.y(column, row);
        double along = Math.max(0, (dx * edgeX + dy * edgeY) / Math.max(1e-9, edgeX * edgeX + edgeY * edgeY));
        double offX = dx - along * edgeX;
        double offY = dy - along * edgeY;
        return along <= 0.5 + 1e-9 && offX * offX + offY * offY <= halfWidth * halfWidth;
    }
}
