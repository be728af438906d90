package dev.oriel.app.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.World;
import dev.oriel.WorldSpec;
import dev.oriel.model.Models;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import dev.oriel.support.Cases;
import dev.oriel.support.Pictures;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ViewerTest {
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final World GIVEN = World.of(Cases.terrain(), Lattice.square(), 6);
    private static final World ISING = World.of(Models.ising(0.3), Lattice.square(), 1);
    private static final String QUERY = "model=ising&beta=0.3&seed=1";

    @AutoClose
    private final Viewer viewer =
            new Viewer(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), Optional.of(GIVEN), 1);

    ViewerTest() throws IOException {}

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(viewer.address() + path));
    }

    private CompletableFuture<HttpResponse<String>> text(String path) {
        return CLIENT.sendAsync(request(path).build(), HttpResponse.BodyHandlers.ofString());
    }

    private BufferedImage image(String path) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(
                CLIENT.sendAsync(request(path).build(), HttpResponse.BodyHandlers.ofByteArray())
                        .join()
                        .body()));
    }

    @Test
    void tilesSpinsAndSpecsAreTheWorlds() throws IOException {
        long far = 1L << 60;
        assertThat(Pictures.indices(image("api/tile?" + QUERY + "&zoom=0&y=-256&x=" + far), 256, 256))
                .isEqualTo(ISING.window(Box.square(far, -256, 256)).indices());
        assertThat(Pictures.indices(
                        image("api/picture?model=given&seed=6&x=-3&y=4&width=30&height=20&scale=1"), 30, 20))
                .isEqualTo(GIVEN.window(Box.rectangle(-3, 4, 30, 20)).indices());
        assertThat(image("api/tile?" + QUERY + "&zoom=0&y=0&x=" + Box.MAX_COORDINATE)
                        .getWidth())
                .isEqualTo(1);
        assertThat(text("api/spin?" + QUERY + "&y=7&x=" + (far + 1)).join().body())
                .isEqualTo(ISING.spinAt(far + 1, 7) + "\n");
        assertThat(WorldSpec.parse(text("api/spec?" + QUERY).join().body())).isEqualTo(ISING.spec());
    }

    @Test
    void zoomedOutTilesAverageTheirSites() throws IOException {
        double blue = IntStream.range(0, 16)
                .map(i -> ISING.spins().colours().get((ISING.spinAt(40 + i % 4, 80 + i / 4) + 1) / 2) & 0xFF)
                .average()
                .orElseThrow();
        assertThat(image("api/tile?" + QUERY + "&zoom=-2&x=0&y=0").getRGB(10, 20) & 0xFF)
                .isEqualTo((int) Math.rint(blue));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            200 | leaflet.js                                                   | Leaflet
            400 | api/world?model=ising&beta=NaN&seed=1                        | beta
            400 | api/world?model=ising&beta=0.1&seed=x                        | seed
            400 | api/world?model=ising&beta=0.1&seed=1&q=3                    | 'q'
            400 | api/world?model=pom.xml&seed=1                               | unknown model
            400 | api/tile?model=ising&beta=0.1&seed=1&x=0&y=0&zoom=-9         | zoom
            400 | api/tile?model=colouring&q=6&seed=1&x=0&y=0&zoom=-3          | too costly
            400 | api/spin?model=ising&beta=0.1&seed=1&x=4611686018427387905&y=0 | x must
            404 | pom.xml                                                      | nothing
            404 | dev/oriel/World.class                                        | nothing
            422 | api/world?model=ising&beta=0.6&seed=1                        | no unique measure
            """)
    void answersPlainly(int status, String path, String words) {
        HttpResponse<String> response = text(path).join();
        assertThat(response.statusCode()).isEqualTo(status);
        assertThat(response.body()).contains(words);
    }

    @Test
    void refusesOtherSitesPages() {
        HttpRequest foreign = request("api/spec?model=given&seed=6")
                .header("Sec-Fetch-Site", "cross-site")
                .build();
        assertThat(CLIENT.sendAsync(foreign, HttpResponse.BodyHandlers.ofString())
                        .join()
                        .statusCode())
                .isEqualTo(403);
    }

    @Test
    void aRunningJobCanBeCancelledAndTheQueueIsBounded() throws InterruptedException {
        CompletableFuture<HttpResponse<String>> slow =
                text("api/picture?model=ising&beta=0.438&seed=1&x=0&y=0&width=4096&height=4096&scale=1&ticket=slow");
        while (!text("api/spin?" + QUERY + "&x=0&y=0")
                .completeOnTimeout(null, 500, TimeUnit.MILLISECONDS)
                .thenApply(Objects::isNull)
                .join()) {
            Thread.sleep(10);
        }
        List<CompletableFuture<HttpResponse<String>>> waiting = IntStream.range(0, 270)
                .mapToObj(x -> text("api/spin?" + QUERY + "&y=0&x=" + x))
                .toList();
        assertThat(((HttpResponse<?>) CompletableFuture.anyOf(waiting.toArray(CompletableFuture<?>[]::new))
                                .join())
                        .statusCode())
                .isEqualTo(503);
        assertThat(text("api/cancel?ticket=slow").join().body()).isEqualTo("cancelled\n");
        assertThat(slow.join().statusCode()).isEqualTo(503);
        assertThat(waiting.stream()
                        .filter(reply -> reply.join().statusCode() == 200)
                        .count())
                .isGreaterThan(200);
    }
}
