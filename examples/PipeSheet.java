import dev.oriel.io.ModelFile;
import dev.oriel.model.SpinSystem;
import dev.oriel.space.Lattice;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Draws pipes-sheet.png, the sprites of the tiles in pipes.yaml, from the model itself. */
public class PipeSheet {
    static final int SIZE = 16;
    static final int COLUMNS = 4;
    static final int BLANK = 0;
    static final int FLOOR = 0x1f2933;

    /** The colours of a pipe, a pixel at a time from its middle outwards. */
    static final int[] COPPER = {0xf4c089, 0xd98a48, 0xa65a2a, 0x11171d};

    public static void main(String[] arguments) throws IOException {
        SpinSystem tiles = ModelFile.read(Path.of("examples/pipes.yaml")).on(Lattice.square());
        int count = tiles.spins().count();
        int rows = (count + COLUMNS - 1) / COLUMNS;
        BufferedImage sheet = new BufferedImage(COLUMNS * SIZE, rows * SIZE, BufferedImage.TYPE_INT_RGB);
        for (int tile = 0; tile < count; tile++) {
            int[] sockets = sockets(tiles, tile);
            for (int y = 0; y < SIZE; y++) {
                for (int x = 0; x < SIZE; x++) {
                    int away = (int) distance(sockets, x - (SIZE - 1) / 2.0, y - (SIZE - 1) / 2.0);
                    int colour = away < COPPER.length ? COPPER[away] : FLOOR;
                    sheet.setRGB(tile % COLUMNS * SIZE + x, tile / COLUMNS * SIZE + y, colour);
                }
            }
        }
        ImageIO.write(sheet, "png", Path.of("pipes-sheet.png").toFile());
    }

    /** Returns the directions in which a pipe leaves a tile: those in which the blank tile does not fit. */
    static int[] sockets(SpinSystem tiles, int tile) {
        return IntStream.range(0, 4)
                .filter(direction -> Double.isInfinite(tiles.logInteraction(direction, tile, BLANK)))
                .toArray();
    }

    /** Returns how far a point, measured from a tile's centre, lies from the middle of its nearest pipe. */
    static double distance(int[] sockets, double x, double y) {
        double half = SIZE / 2.0;
        if (sockets.length == 2 && sockets[0] / 2 != sockets[1] / 2) {
            double cornerX = half * Lattice.square().step(sockets[0], 0);
            double cornerY = half * Lattice.square().step(sockets[1], 1);
            return Math.abs(Math.hypot(x - cornerX, y - cornerY) - half);
        }
        double least = SIZE;
        for (int direction : sockets) {
            int stepX = Lattice.square().step(direction, 0);
            int stepY = Lattice.square().step(direction, 1);
            double along = Math.max(0, x * stepX + y * stepY);
            least = Math.min(least, Math.hypot(x - along * stepX, y - along * stepY));
        }
        return least;
    }
}
