package dev.oriel.internal.art;

import dev.oriel.run.InvalidInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A picture that is a grid of square tiles.
 *
 * @param file where the picture is kept
 * @param size the pixels along a tile's side
 * @param margin the pixels before the first row and column
 * @param spacing the pixels between two tiles
 */
public record SpriteSheet(Path file, Pixels picture, int size, int margin, int spacing) {
    /** The most pixels along a tile's side. */
    public static final int MAX_SIZE = 1024;

    /** The most pixels in a sheet. */
    public static final int MAX_PIXELS = 1 << 26;

    /** Throws {@link InvalidInputException} for a length that is out of range. */
    public SpriteSheet {
        checkSize(size);
        if (Math.min(margin, spacing) < 0 || Math.max(margin, spacing) > MAX_SIZE) {
            throw new InvalidInputException("a sheet's margin and spacing must be from 0 to " + MAX_SIZE + " pixels");
        }
    }

    /** Throws {@link InvalidInputException} unless a tile may have so many pixels a side. */
    public static void checkSize(int size) {
        if (size < 1 || size > MAX_SIZE) {
            throw new InvalidInputException("a tile's size must be from 1 to " + MAX_SIZE + " pixels, not " + size);
        }
    }

    /** Reads a sheet. Its tiles must fill it, since pixels that are left over betray a wrong length. */
    public static SpriteSheet read(Path file, int size, int margin, int spacing) throws IOException {
        Pixels picture = PictureFiles.read(file, MAX_PIXELS);
        SpriteSheet sheet = new SpriteSheet(file, picture, size, margin, spacing);
        if (!sheet.fills(picture.width()) || !sheet.fills(picture.height())) {
            throw new InvalidInputException(file + " is " + picture.width() + "x" + picture.height()
                    + " pixels, which is not a whole number of " + size + "-pixel tiles with a margin of " + margin
                    + " and a spacing of " + spacing);
        }
        return sheet;
    }

    /** Reads the sheet of a Tiled {@code <tileset>}. */
    public static SpriteSheet read(Xml tileset) throws IOException {
        Xml image = tileset.first("image")
                .orElseThrow(() -> tileset.fault("it is a collection of pictures; put its tiles on one sheet"));
        int size = tileset.integer("tilewidth");
        if (size != tileset.integer("tileheight")) {
            throw tileset.fault("its tiles are " + size + "x" + tileset.integer("tileheight") + ", and not square");
        }
        Pixels picture = PictureFiles.read(image.source(), MAX_PIXELS);
        Optional<Integer> clear = Optional.of(image.text("trans").replace("#", ""))
                .filter(digits -> digits.matches("\\p{XDigit}{6}"))
                .map(digits -> 0xFF000000 | Integer.parseInt(digits, 16));
        return new SpriteSheet(
                image.source(),
                clear.map(key -> picture.map(argb -> argb == key ? 0 : argb)).orElse(picture),
                size,
                tileset.integer("margin"),
                tileset.integer("spacing"));
    }

    private boolean fills(int pixels) {
        int left = pixels - margin - across(pixels) * (size + spacing) + spacing;
        return across(pixels) > 0 && (left == 0 || left == margin || left == spacing);
    }

    private int across(int pixels) {
        return Math.max(0, pixels - margin + spacing) / (size + spacing);
    }

    /** Returns the number of tiles in a row. */
    public int columns() {
        return across(picture.width());
    }

    /** Returns the number of tiles. */
    public int count() {
        return columns() * across(picture.height());
    }

    /** Returns an {@linkplain Flips id}, or throws {@link InvalidInputException} if there is no such tile. */
    public int check(int id) {
        if (Flips.place(id) >= count()) {
            throw new InvalidInputException(file + " has only " + count() + (count() == 1 ? " tile" : " tiles") + " of "
                    + size + " pixels, so it has no tile " + Flips.place(id));
        }
        return id;
    }

    /** Returns the tile with an {@linkplain Flips id}. No tile is a transparent one. */
    public Pixels tile(int id) {
        int place = Flips.place(check(id));
        int step = size + spacing;
        return place < 0
                ? Pixels.of(size, size, (x, y) -> 0)
                : picture.square(margin + place % columns() * step, margin + place / columns() * step, size)
                        .flipped(id);
    }
}
