import dev.oriel.Window;
import dev.oriel.World;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.model.Pins;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A game loop that loads terrain chunk by chunk as the player walks east, with a pond and a meadow placed by hand. */
public class TerrainLoop {
    static final int CHUNK = 16;
    static final int WATER = 0;
    static final int GRASS = 2;

    public static void main(String[] arguments) throws InterruptedException {
        Model terrain = Models.custom()
                .spins("water", "sand", "grass")
                .field(1, 4.5, 1)
                .interaction(new double[][] {{2, 1, 0}, {1, 1, 1}, {0, 1, 2}})
                .build();
        Pins.Builder landmarks = Pins.builder();
        Box.square(200, 6, 4).forEach(site -> landmarks.pin(site, WATER));
        Box.square(210, 6, 4).forEach(site -> landmarks.pin(site, GRASS));
        World world = World.builder(terrain, Lattice.square())
                .seed(7)
                .pins(landmarks.build())
                .build();

        ExecutorService loader = Executors.newSingleThreadExecutor();
        Map<Long, CompletableFuture<Window>> chunks = new HashMap<>();
        long player = 0;
        while (player < 204) {
            long here = Math.floorDiv(player, CHUNK);
            // Dropping a chunk loses nothing: asked for again, it comes back the same.
            chunks.keySet().removeIf(chunk -> chunk < here - 1);
            for (long chunk = here - 1; chunk <= here + 2; chunk++) {
                chunks.computeIfAbsent(chunk, c -> world.windowAsync(Box.square(c * CHUNK, 0, CHUNK), loader));
            }
            // A frame never waits. The player simply cannot walk onto ground that has not arrived.
            player += chunks.get(here + 1).isDone() ? 1 : 0;
            Thread.sleep(2);
        }

        StringBuilder[] screen = new StringBuilder[CHUNK];
        Arrays.setAll(screen, y -> new StringBuilder());
        byte[] tiles = new byte[CHUNK * CHUNK];
        for (long chunk = player / CHUNK - 1; chunk <= player / CHUNK + 2; chunk++) {
            chunks.get(chunk).join().copyTo(tiles, 0);
            for (int tile = 0; tile < tiles.length; tile++) {
                screen[tile / CHUNK].append("~.#".charAt(tiles[tile]));
            }
        }
        System.out.println(String.join("\n", screen));
        loader.shutdown();
    }
}
