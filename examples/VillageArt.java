import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import javax.imageio.ImageIO;

/**
 * Paints the example village.png, a pixel for each site, and draws a Tiled terrain set for it: village.tsx and its sheet. The set
 * has a tile for each square of four terrains in the example, turned and mirrored in every way.
 */
public class VillageArt {
    static final List<String> EXAMPLE = """
            ..........................
            ...ssss.........T.T.......
            ..ss~~sss......TTTTTT.....
            .ss~~~~~ss....TTTTTTTT....
            .s~~~~~~~s....TTTTTTT...T.
            .s~~~~~~~ss....TTTTT......
            .ss~~~~~~~s..T...TT.......
            ..s~~~~~~ss...........H...
            ..ss~~~sss....H.H.....=...
            ...sssss.....==========...
            .............=...H....=H..
            ..T.......H..=........=...
            .....H...=====H..TT...=...
            .....=...=.......TTT.H=...
            .....=====H.......TT..=...
            ......H..=............=...
            .TT......=...sss......H...
            .TTT....H=...s~ss.........
            .TTTT....=...s~~s....T....
            ..TT.....H...ssss.........
            ..........................
            ..........................
            """.lines().toList();

    static final String TERRAINS = ".~s=TH";
    static final List<String> NAMES = List.of("grass", "water", "sand", "road", "tree", "house");
    static final int[] COLOURS = {0x79b356, 0x3f86c9, 0xecd9a0, 0xb99366, 0x2f7042, 0xc2503c};
    static final int SIZE = 16;
    static final int COLUMNS = 16;

    /** A sprite stands on a corner, so four tiles each show a quarter of it. Its letters stand for these colours. */
    static final String INKS = "dglbRrwkos";

    static final int[] INK_COLOURS = {
        0x1f4d33, 0x2f7042, 0x4c9650, 0x6b4a2f, 0xd9694c, 0xa83f32, 0xf4ead2, 0x4a3328, 0x7fc4e8, 0x5c9447
    };

    static final List<String> TREE = """
            ................
            ......dddd......
            ....ddllggdd....
            ...dllllgggdd...
            ..dllllgggggdd..
            ..dlllgglggggd..
            .dgllgglllgggdd.
            .dggggggllgggdd.
            .dgglggggggdgdd.
            .ddgggggggdgddd.
            ..ddgdggdgdddd..
            ...dddddddddds..
            ....ssdbbdssss..
            .....ssbbssss...
            ......sssss.....
            ................
            """.lines().toList();

    static final List<String> HOUSE = """
            ................
            ..........kk....
            ...rrrrrrrkkr...
            ..rRRRRRRRRRRr..
            ..rRRRRRRRRRRr..
            .rRRRRRRRRRRRRr.
            .rRrRrRrRrRrRrr.
            .rrrrrrrrrrrrrr.
            ..kwwwwwwwwwwks.
            ..kwoowwwbbwwks.
            ..kwoowwwbbwwks.
            ..kwwwwwwbbwwks.
            ..kkkkkkkbbkkks.
            ...ssssssssssss.
            ................
            ................
            """.lines().toList();

    public static void main(String[] arguments) throws IOException {
        BufferedImage example = new BufferedImage(EXAMPLE.get(0).length(), EXAMPLE.size(), BufferedImage.TYPE_INT_RGB);
        TreeSet<String> squares = new TreeSet<>();
        for (int y = 0; y < example.getHeight(); y++) {
            for (int x = 0; x < example.getWidth(); x++) {
                example.setRGB(x, y, COLOURS[TERRAINS.indexOf(at(x, y))]);
                String clockwise = "" + at(x, y) + at(x + 1, y) + at(x + 1, y + 1) + at(x, y + 1);
                for (int turn = 0; turn < 4; turn++) {
                    String turned = clockwise.substring(turn) + clockwise.substring(0, turn);
                    squares.addAll(
                            List.of(turned, new StringBuilder(turned).reverse().toString()));
                }
            }
        }
        ImageIO.write(example, "png", Path.of("village.png").toFile());
        writeTileset(new ArrayList<>(squares));
    }

    static char at(int x, int y) {
        return EXAMPLE.get(y % EXAMPLE.size()).charAt(x % EXAMPLE.get(0).length());
    }

    /** A tile is given by the terrains at its corners, clockwise from the top left. */
    static void writeTileset(List<String> tiles) throws IOException {
        BufferedImage sheet = new BufferedImage(
                COLUMNS * SIZE, (tiles.size() + COLUMNS - 1) / COLUMNS * SIZE, BufferedImage.TYPE_INT_RGB);
        StringBuilder set = new StringBuilder();
        for (int terrain = 0; terrain < NAMES.size(); terrain++) {
            set.append("  <wangcolor name=\"%s\" color=\"#%06x\" tile=\"-1\" probability=\"1\"/>\n"
                    .formatted(NAMES.get(terrain), COLOURS[terrain]));
        }
        for (int tile = 0; tile < tiles.size(); tile++) {
            for (int pixel = 0; pixel < SIZE * SIZE; pixel++) {
                int x = pixel % SIZE;
                int y = pixel / SIZE;
                sheet.setRGB(tile % COLUMNS * SIZE + x, tile / COLUMNS * SIZE + y, colour(tiles.get(tile), x, y));
            }
            int[] marks = tiles.get(tile)
                    .chars()
                    .map(corner -> TERRAINS.indexOf(corner) + 1)
                    .toArray();
            set.append("  <wangtile tileid=\"" + tile + "\" wangid=\"0," + marks[1] + ",0," + marks[2] + ",0,"
                    + marks[3] + ",0," + marks[0] + "\"/>\n");
        }
        ImageIO.write(sheet, "png", Path.of("village-sheet.png").toFile());
        Files.writeString(Path.of("village.tsx"), """
                <?xml version="1.0" encoding="UTF-8"?>
                <tileset version="1.10" name="village" tilewidth="16" tileheight="16">
                 <image source="village-sheet.png"/>
                 <wangsets><wangset name="village" type="corner" tile="-1">
                %s </wangset></wangsets>
                </tileset>
                """.formatted(set));
    }

    static int colour(String corners, int x, int y) {
        char nearest = corners.charAt(y < SIZE / 2 ? x / (SIZE / 2) : 3 - x / (SIZE / 2));
        char ink = nearest == 'T' || nearest == 'H'
                ? (nearest == 'T' ? TREE : HOUSE).get((y + SIZE / 2) % SIZE).charAt((x + SIZE / 2) % SIZE)
                : '.';
        if (ink != '.') {
            return INK_COLOURS[INKS.indexOf(ink)];
        }
        boolean speck = (x * 7 + y * y * 3 + x * y) % 23 == 0;
        double water = cover(corners, "~", x, y);
        double shore = cover(corners, "~s", x, y);
        double road = cover(corners, "=", x, y);
        if (water > 0.3) {
            return water < 0.38 ? 0xe3f3f7 : water < 0.8 ? 0x62acdd : speck ? 0x5299d6 : COLOURS[1];
        }
        if (shore > 0.55) {
            return speck ? 0xdcc488 : COLOURS[2];
        }
        if (road > 0.58) {
            return road < 0.68 ? 0x9c7850 : speck ? 0xcaa87c : COLOURS[3];
        }
        return shore > 0.46 ? 0x5c9447 : speck ? 0x8cc263 : COLOURS[0];
    }

    /** Returns how much some terrains cover a pixel, blending its tile's corners. */
    static double cover(String corners, String terrains, int x, int y) {
        double right = (x + 0.5) / SIZE;
        double down = (y + 0.5) / SIZE;
        double[] weights = {(1 - right) * (1 - down), right * (1 - down), right * down, (1 - right) * down};
        double cover = 0;
        for (int corner = 0; corner < 4; corner++) {
            cover += terrains.indexOf(corners.charAt(corner)) >= 0 ? weights[corner] : 0;
        }
        return cover;
    }
}
