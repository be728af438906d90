package dev.oriel.io;

import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.awt.image.Raster;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/**
 * A sprite sheet: a picture that is a grid of square tiles, with no margin or spacing. The spin with index i is drawn as
 * the i-th tile in row order. {@link Style#of} draws pictures with one, and {@link Tmx} writes maps. Immutable.
 */
public final class Tileset {
    /** The most pixels along a tile's side. */
    public static final int MAX_TILE_SIZE = 1024;

    /** The most pixels in a sheet. */
    public static final int MAX_PIXELS = 1 << 26;

    private final Path file;
    private final int tileSize;
    private final int columns;
    private final int rows;

    /** The 0xAARRGGBB pixels of each tile that a spin can have. */
    private final int[][] tiles;

    private Tileset(Path file, int tileSize, BufferedImage sheet, int clearGrey) {
        this.file = file;
        this.tileSize = tileSize;
        columns = sheet.getWidth() / tileSize;
        rows = sheet.getHeight() / tileSize;
        tiles = new int[Math.min(Spins.MAX, count())][tileSize * tileSize];
        for (int tile = 0; tile < tiles.length; tile++) {
            for (int at = 0; at < tileSize * tileSize; at++) {
                tiles[tile][at] = argb(
                        sheet,
                        tile % columns * tileSize + at % tileSize,
                        tile / columns * tileSize + at / tileSize,
                        clearGrey);
            }
        }
    }

    /**
     * Reads a sheet whose tiles are so many pixels a side.
     *
     * @throws InvalidInputException if the file is no picture in RGB or grey, or is not a whole number of tiles wide and high
     */
    public static Tileset read(Path file, int tileSize) throws IOException {
        checkTileSize(tileSize);
        try (InputStream bytes = Files.newInputStream(file);
                ImageInputStream in = new MemoryCacheImageInputStream(bytes)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new InvalidInputException(file + " is not a picture; a tileset is a PNG of tiles in a grid");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in);
                checkGrid(file, reader.getWidth(0), reader.getHeight(0), tileSize);
                checkColours(file, reader.getRawImageType(0));
                return new Tileset(file, tileSize, reader.read(0), clearGrey(reader));
            } finally {
                reader.dispose();
            }
        } catch (IIOException e) {
            throw new InvalidInputException(file + " is damaged or cut short", e);
        }
    }

    /** Throws {@link InvalidInputException} unless a tile may have so many pixels a side. */
    public static void checkTileSize(int tileSize) {
        if (tileSize < 1 || tileSize > MAX_TILE_SIZE) {
            throw new InvalidInputException(
                    "a tile's size must be from 1 to " + MAX_TILE_SIZE + " pixels, not " + tileSize);
        }
    }

    private static void checkGrid(Path file, int width, int height, int tileSize) {
        String sheet = file + " is " + width + "x" + height + " pixels";
        if ((long) width * height > MAX_PIXELS) {
            throw new InvalidInputException(sheet + ", but a tileset has at most 2^26");
        }
        if (width % tileSize != 0 || height % tileSize != 0) {
            throw new InvalidInputException(sheet + ", which is not a whole number of " + tileSize
                    + "-pixel tiles; a tileset must have no margin, and no spacing between its tiles");
        }
    }

    /** Inks have no colours on a screen without a printer's profile, which Java does not apply. */
    private static void checkColours(Path file, @Nullable ImageTypeSpecifier type) {
        if (type == null || type.getColorModel().getNumColorComponents() > 3) {
            throw new InvalidInputException(file + " is in CMYK; save it as an RGB picture");
        }
    }

    /**
     * Returns the grey, from 0 to 255, that a PNG of fewer than 8 bits makes transparent, or else -1. Java widens the
     * samples to 8 bits but not this value, and so finds no pixel that has it.
     */
    private static int clearGrey(ImageReader reader) throws IOException {
        if (reader.getFormatName().equals("png")
                && reader.getImageMetadata(0).getAsTree("javax_imageio_png_1.0") instanceof Element png
                && png.getElementsByTagName("IHDR").item(0) instanceof Element header
                && png.getElementsByTagName("tRNS_Grayscale").item(0) instanceof Element clear) {
            int white = (1 << Integer.parseInt(header.getAttribute("bitDepth"))) - 1;
            return white < 255 ? Integer.parseInt(clear.getAttribute("gray")) * 255 / white : -1;
        }
        return -1;
    }

    /** Java takes grey samples for linear light, and would brighten them; every other program shows them as they are. */
    private static int argb(BufferedImage sheet, int x, int y, int clearGrey) {
        int argb = sheet.getRGB(x, y);
        if (sheet.getColorModel() instanceof ComponentColorModel model
                && model.getColorSpace().getType() == ColorSpace.TYPE_GRAY) {
            Raster raster = sheet.getRaster();
            int grey = Math.round(255f * raster.getSample(x, y, 0) / ((1 << model.getComponentSize(0)) - 1));
            return (grey == clearGrey ? 0 : argb & 0xFF000000) | grey * 0x010101;
        }
        return argb;
    }

    /** Returns the pixels along a tile's side. */
    public int tileSize() {
        return tileSize;
    }

    /** Returns the number of tiles. */
    public int count() {
        return columns * rows;
    }

    /** Throws {@link InvalidInputException} unless each spin has a tile. */
    public void check(Spins spins) {
        if (spins.count() > count()) {
            throw new InvalidInputException("the model has " + spins.count() + " spins, but " + file + " has only "
                    + count() + (count() == 1 ? " tile" : " tiles") + " of " + tileSize + " pixels");
        }
    }

    Path file() {
        return file;
    }

    int columns() {
        return columns;
    }

    int rows() {
        return rows;
    }

    int pixel(int tile, int x, int y) {
        return tiles[tile][y * tileSize + x];
    }
}
