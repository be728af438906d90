package dev.oriel.internal.art;

import dev.oriel.run.InvalidInputException;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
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
import org.w3c.dom.Element;

/** Reads a picture's file to the colours that other programs show. */
public final class PictureFiles {
    private PictureFiles() {}

    /** Reads a picture, or throws {@link InvalidInputException}; at once, if it has more than so many pixels. */
    public static Pixels read(Path file, int mostPixels) throws IOException {
        try (InputStream bytes = Files.newInputStream(file);
                ImageInputStream in = new MemoryCacheImageInputStream(bytes)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new InvalidInputException(file + " is not a picture; save it as a PNG");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in);
                check(file, reader, mostPixels);
                BufferedImage image = reader.read(0);
                int clearGrey = clearGrey(reader);
                return Pixels.of(image.getWidth(), image.getHeight(), (x, y) -> argb(image, x, y, clearGrey));
            } finally {
                reader.dispose();
            }
        } catch (IIOException e) {
            throw new InvalidInputException(file + " is damaged or cut short", e);
        }
    }

    /** Inks have no colours on a screen without a printer's profile, which Java does not apply. */
    private static void check(Path file, ImageReader reader, int mostPixels) throws IOException {
        if ((long) reader.getWidth(0) * reader.getHeight(0) > mostPixels) {
            throw new InvalidInputException(file + " is " + reader.getWidth(0) + "x" + reader.getHeight(0)
                    + " pixels, but the limit is " + mostPixels + " in all");
        }
        ImageTypeSpecifier type = reader.getRawImageType(0);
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
    private static int argb(BufferedImage image, int x, int y, int clearGrey) {
        int argb = image.getRGB(x, y);
        if (image.getColorModel() instanceof ComponentColorModel model
                && model.getColorSpace().getType() == ColorSpace.TYPE_GRAY) {
            int grey = Math.round(255f * image.getRaster().getSample(x, y, 0) / ((1 << model.getComponentSize(0)) - 1));
            return (grey == clearGrey ? 0 : argb & 0xFF000000) | grey * 0x010101;
        }
        return argb;
    }
}
