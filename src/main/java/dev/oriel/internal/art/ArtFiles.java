package dev.oriel.internal.art;

import dev.oriel.internal.util.Outputs;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Where a map or a model file keeps its art. */
public final class ArtFiles {
    private ArtFiles() {}

    /**
     * Lays out tiles as the sheet {@code NAME.tileset.png} beside a file, without writing it. If another picture has that
     * name, such as a sheet that was painted over, the new one gets a number.
     */
    public static SpriteSheet beside(Path file, List<Pixels> tiles) throws IOException {
        int size = tiles.get(0).width();
        Pixels row = Pixels.of(
                size * tiles.size(), size, (x, y) -> tiles.get(x / size).at(x % size, y));
        byte[] png = png(row);
        String stem = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
        for (int number = 1; ; number++) {
            Path name = file.resolveSibling(stem + ".tileset" + (number == 1 ? "" : "-" + number) + ".png");
            if (!Files.exists(name)
                    || (Files.size(name) == png.length && Arrays.equals(Files.readAllBytes(name), png))) {
                return new SpriteSheet(name, row, size, 0, 0);
            }
        }
    }

    /** Writes a sheet to its file. */
    public static void write(SpriteSheet sheet) throws IOException {
        Outputs.write(sheet.file(), out -> out.write(png(sheet.picture())));
    }

    private static byte[] png(Pixels picture) throws IOException {
        BufferedImage image = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, picture.width(), picture.height(), picture.stream().toArray(), 0, picture.width());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        }
        return bytes.toByteArray();
    }

    /** Returns the path by which one file refers to its art. Tiled would take one that starts like {@code a:b} for a URL. */
    public static String relative(Path art, Path file) throws IOException {
        Path from = Outputs.folderOf(file).toRealPath();
        Path to = Outputs.folderOf(art).toRealPath().resolve(art.getFileName());
        Path path = from.getRoot().equals(to.getRoot()) ? from.relativize(to) : to;
        String text = path.toString().replace(File.separatorChar, '/');
        return !path.isAbsolute() && text.contains(":") ? "./" + text : text;
    }
}
