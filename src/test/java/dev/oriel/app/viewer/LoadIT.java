package dev.oriel.app.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.World;
import dev.oriel.internal.util.Parallel;
import dev.oriel.space.Box;
import dev.oriel.support.Pictures;
import dev.oriel.support.Reference;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class LoadIT {
    private static final List<String> SYSTEMS = List.of(
            "ising,square,beta=0.3",
            "hard-core,square,lambda=0.25",
            "potts,square,q=4;beta=0.4",
            "ising,triangular,beta=0.2",
            "hard-core,king,lambda=0.3",
            "colouring,square,q=20");

    /** The server exits if it ever runs out of memory, which would fail the next request. */
    @Test
    void thirtyTwoClientsOfManyWorldsGetRightTilesFromA512MegabyteHeap() throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process server = new ProcessBuilder(
                        java,
                        "-Xmx512m",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-jar",
                        "target/oriel.jar",
                        "serve",
                        "--port",
                        "0")
                .start();
        try {
            String address = server.inputReader(UTF_8).readLine();
            assertThat(address).startsWith("http://127.0.0.1:");
            Parallel.forEach(
                    160,
                    32,
                    request ->
                            check(address, SYSTEMS.get((int) request % SYSTEMS.size()), request / 12, 256 * request));
        } finally {
            server.destroy();
        }
    }

    private static void check(String address, String system, long seed, long x) {
        String[] parts = system.split(",", -1);
        URI tile = URI.create(address + "api/tile?model=" + parts[0] + "&lattice=" + parts[1] + "&"
                + parts[2].replace(';', '&') + "&seed=" + seed + "&y=0&zoom=0&x=" + x);
        try {
            assertThat(Pictures.indices(ImageIO.read(tile.toURL()), 256, 256))
                    .isEqualTo(World.of(Reference.model(system), Reference.lattice(system), seed)
                            .withThreads(1)
                            .window(Box.square(x, 0, 256))
                            .indices());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
