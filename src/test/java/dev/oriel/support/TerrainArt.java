package dev.oriel.support;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;

/**
 * Tiled tilesets of two terrains, with a margin and a spacing. A tile is random pixels but for its marks, which show as
 * {@link #COLOURS} at its corners and the middles of its edges.
 */
public final class TerrainArt {
    public static final int SIZE = 5;
    public static final List<Integer> COLOURS = List.of(0xFF000000, 0xFF20A020, 0xFF2040E0);

    /** Up to turns and mirror images, all corners of grass and water: none, one, a side, a diagonal, three and four. */
    public static final List<String> SHORE = List.of(
            "0,1,0,1,0,1,0,1",
            "0,2,0,1,0,1,0,1",
            "0,2,0,2,0,1,0,1",
            "0,2,0,1,0,2,0,1",
            "0,2,0,2,0,2,0,1",
            "0,2,0,2,0,2,0,2");

    public static final String TURNS =
            "<transformations hflip=\"1\" vflip=\"1\" rotate=\"1\" preferuntransformed=\"0\"/>";

    private static final int[] X = {2, 4, 4, 4, 2, 0, 0, 0};
    private static final int[] Y = {0, 0, 2, 4, 4, 4, 2, 0};

    private TerrainArt() {}

    /** Writes {@code art.tsx} and {@code art.png}, with some more elements in the tileset. */
    public static Path write(Path folder, String type, List<String> wangIds, String more) throws IOException {
        int width = 4 + wangIds.size() * (SIZE + 1) - 1;
        BufferedImage sheet = new BufferedImage(width, SIZE + 4, BufferedImage.TYPE_INT_RGB);
        sheet.setRGB(
                0, 0, width, SIZE + 4, new Random(1).ints(width * (SIZE + 4L)).toArray(), 0, width);
        StringBuilder tiles = new StringBuilder();
        for (int tile = 0; tile < wangIds.size(); tile++) {
            tiles.append("<wangtile tileid=\"" + tile + "\" wangid=\"" + wangIds.get(tile) + "\"/>");
            for (int mark = 0; mark < 8; mark++) {
                sheet.setRGB(
                        2 + tile * (SIZE + 1) + X[mark],
                        2 + Y[mark],
                        COLOURS.get(wangIds.get(tile).charAt(2 * mark) - '0'));
            }
        }
        ImageIO.write(sheet, "png", folder.resolve("art.png").toFile());
        return Files.writeString(
                folder.resolve("art.tsx"),
                """
                <?xml version="1.0" encoding="UTF-8"?>
                <tileset version="1.10" name="art" tilewidth="5" tileheight="5" spacing="1" margin="2">
                 <image source="art.png"/>MORE
                 <wangsets><wangset name="shore" type="TYPE" tile="-1">
                  <wangcolor name="Grass" color="#00ff00" tile="-1" probability="1"/>
                  <wangcolor name="Water" color="#0000ff" tile="-1" probability="1"/>TILES
                 </wangset></wangsets>
                </tileset>
                """.replace("MORE", more).replace("TYPE", type).replace("TILES", tiles));
    }
}
