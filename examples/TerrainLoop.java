import dev.oriel.Window;
import dev.oriel.World;
import dev.oriel.io.ModelFile;
import dev.oriel.model.CustomModel;
import dev.oriel.model.Pins;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A game loop that loads the islands chunk by chunk as the player travels east, to a village that every seed has. */
public class TerrainLoop {
    static final int CHUNK = 32;
    static final int VILLAGE = 112;

    /** How the kinds of ground in islands.yaml look, from ocean to snow. */
    static final String TILES = " ~.,T^*";

    public static void main(String[] arguments) throws IOException, InterruptedException {
        CustomModel islands = ModelFile.read(Path.of("examples/islands.yaml"));
        int grass = islands.spins().parse("grass");
        Pins.Builder landmarks = Pins.builder();
        Box.rectangle(VILLAGE - 4, 14, 9, 5).forEach(site -> landmarks.pin(site, grass));
        World world = World.builder(islands, Lattice.square())
                .seed(arguments.length > 0 ? Long.parseLong(arguments[0]) : 5)
                .pins(landmarks.build())
                .build();

        ExecutorService loader = Executors.newSingleThreadExecutor();
        Map<Long, CompletableFuture<Window>> chunks = new HashMap<>();
        long player = 0;
        while (player < VILLAGE) {
            long here = Math.floorDiv(player, CHUNK);
            // Dropping a chunk loses nothing: asked for again, it comes back the same.
            chunks.keySet().removeIf(chunk -> chunk < here - 1);
            for (long chunk = here - 1; chunk <= here + 2; chunk++) {
                chunks.computeIfAbsent(chunk, c -> world.windowAsync(Box.square(c * CHUNK, 0, CHUNK), loader));
            }
            // A frame never waits. The player simply cannot move onto ground that has not arrived.
            player += chunks.get(here + 1).isDone() ? 1 : 0;
            Thread.sleep(2);
        }

        StringBuilder[] screen = new StringBuilder[CHUNK];
        Arrays.setAll(screen, y -> new StringBuilder());
        byte[] tiles = new byte[CHUNK * CHUNK];
        for (long chunk = player / CHUNK - 1; chunk <= player / CHUNK + 1; chunk++) {
            chunks.get(chunk).join().copyTo(tiles, 0);
            for (int tile = 0; tile < tiles.length; tile++) {
                screen[tile / CHUNK].append(TILES.charAt(tiles[tile]));
            }
        }
        screen[CHUNK / 2].setCharAt(CHUNK + (int) (player % CHUNK), '@');
        System.out.println(String.join("\n", screen));
        loader.shutdown();
    }
}
