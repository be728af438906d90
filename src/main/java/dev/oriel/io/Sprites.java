package dev.oriel.io;

import dev.oriel.internal.art.Pixels;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Draws rows of tiles, given by their ids, at so many pixels a side. It is for one thread. */
final class Sprites {
    private final Tileset tileset;
    private final int side;
    private final Map<Integer, Pixels> sprites = new HashMap<>();

    /** The side is a multiple of the tiles' own, or a power of 2. */
    Sprites(Tileset tileset, int side) {
        this.tileset = tileset;
        this.side = side;
    }

    /** Returns a tile, at its own size if that divides the side, so that magnifying it takes no memory. */
    private Pixels sprite(int id) {
        return sprites.computeIfAbsent(id, absent -> {
            Pixels tile = tileset.sheet().tile(id);
            return side % tile.width() == 0 ? tile : tile.resized(side);
        });
    }

    void writeRow(int[] ids, PngEncoder encoder) throws IOException {
        Pixels[] row = Arrays.stream(ids).mapToObj(this::sprite).toArray(Pixels[]::new);
        int scale = side / row[0].width();
        int[] pixels = new int[ids.length * side];
        for (int y = 0; y < side; y++) {
            for (int x = 0; y % scale == 0 && x < pixels.length; x++) {
                pixels[x] = row[x / side].at(x % side / scale, y / scale);
            }
            encoder.writeRow(pixels, 0);
        }
    }

    /** Returns a tile's top left pixel, which at a side of 1 is its mean colour. */
    int pixel(int id) {
        return sprite(id).at(0, 0);
    }
}
