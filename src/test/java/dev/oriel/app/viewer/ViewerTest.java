package dev.oriel.app.viewer;

import static java.nio.charset.StandardCharsets.US_ASCII;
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
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ViewerTest {
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final World GIVEN = World.of(Cases.terrain(), Lattice.square(), 6);
    private static final World ISING = World.of(Models.ising(0.3), Lattice.square(), 1);
    private static final String QUERY = "model=ising&beta=0.3&seed=1";
    private static final String COSTLY = "model=ising&beta=0.437";

    @AutoClose
    private final Viewer viewer = Servers.start(Optional.of(GIVEN));

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(viewer.address() + path));
    }

    private CompletableFuture<HttpResponse<String>> text(String path) {
        return CLIENT.sendAsync(request(path).build(), HttpResponse.BodyHandlers.ofString());
    }

    private BufferedImage image(String path) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(bytes(request(path)).body()));
    }

    private static HttpResponse<byte[]> bytes(HttpRequest.Builder request) {
        return CLIENT.sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray())
                .join();
    }

    @Test
    void tilesSpinsAndSpecsAreTheWorlds() throws IOException {
        long far = 1L << 60;
        assertThat(Pictures.indices(image("api/tile?" + QUERY + "&zoom=0&y=-256&x=" + far), 256, 256))
                .isEqualTo(ISING.window(Box.square(far, -256, 256)).indices());
        assertThat(Pictures.indices(image("api/tile?" + QUERY + "&zoom=0&x=0&y=0&across=3&down=2"), 768, 512))
                .isEqualTo(ISING.window(Box.rectangle(0, 0, 768, 512)).indices());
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
    void diagonalDimersRunWholeAcrossATilesEdge() throws IOException {
        String dimers = "model=monomer-dimer&lattice=triangular&lambda=0.1";
        BufferedImage around = image("api/picture?" + dimers + "&x=0&y=0&width=40&height=40&scale=8");
        assertThat(image("api/tile?" + dimers + "&x=4&y=4&zoom=3").getRGB(0, 0, 256, 256, null, 0, 256))
                .isEqualTo(around.getRGB(32, 32, 256, 256, null, 0, 256));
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
            400 | api/tile?model=ising&x=0&y=0&zoom=5&across=9                 | across must
            400 | api/tile?model=colouring&x=0&y=0&zoom=0&across=8&down=8      | so many tiles
            400 | api/world?model=../examples/pipes                            | unknown model
            400 | api/world?model=ising&age=1.5                                | whole number
            400 | api/legend?model=ising                                       | no tileset
            400 | api/picture?model=pipes&x=0&y=0&scale=1&width=3000&height=1  | zoom in
            400 | api/spin?model=ising&beta=0.1&seed=1&x=4611686018427387905&y=0 | x must
            400 | api/menu?model=ising&beta=0,4                                | '0,4'
            400 | api/menu?model=ising&lattice=z4                              | no lattice 'z4'
            400 | api/picture?x=0&y=0&scale=2&width=16385&height=1             | width
            404 | Viewer.class                                                 | nothing
            404 | ../../io/pyramid.html                                        | nothing
            409 | api/spin?model=given&edition=0&x=0&y=0                       | not the one
            404 | pom.xml                                                      | nothing
            404 | dev/oriel/World.class                                        | nothing
            422 | api/world?model=hard-core&lambda=9&seed=1                    | no unique measure
            """)
    void answersPlainly(int status, String path, String words) {
        HttpResponse<String> response = text(path).join();
        assertThat(response.statusCode()).isEqualTo(status);
        assertThat(response.body()).contains(words);
    }

    @Test
    void answersHeadWithHeadersAlone() {
        for (String path : List.of("", "api/tile?x=0&y=0&zoom=5", "nowhere")) {
            HttpResponse<byte[]> get = bytes(request(path));
            HttpResponse<byte[]> head = bytes(request(path).method("HEAD", HttpRequest.BodyPublishers.noBody()));
            assertThat(head.statusCode()).isEqualTo(get.statusCode());
            assertThat(head.headers().firstValueAsLong("Content-Length")).hasValue(get.body().length);
            assertThat(head.body()).isEmpty();
        }
        assertThat(bytes(request("").DELETE()).statusCode()).isEqualTo(405);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            200 | localhost:1              | same-origin
            200 | [::1]                    | none
            403 | localhost                | cross-site
            403 | localhost                | same-site
            403 | elsewhere.test           | same-origin
            403 | 127.0.0.1.elsewhere.test | same-origin
            """)
    void answersOnlyItsOwnPage(int status, String host, String site) throws IOException {
        try (Socket client =
                send("GET /api/spec HTTP/1.1\r\nHost: " + host + "\r\nSec-Fetch-Site: " + site + "\r\n\r\n")) {
            assertThat(status(client)).isEqualTo(status);
        }
    }

    private Socket send(String text) throws IOException {
        Socket client = new Socket(viewer.address().getHost(), viewer.address().getPort());
        client.getOutputStream().write(text.getBytes(US_ASCII));
        return client;
    }

    private static int status(Socket client) throws IOException {
        return Integer.parseInt(new String(client.getInputStream().readNBytes(12), US_ASCII).substring(9));
    }

    /** If the whole request had to wait for the others to be dropped, they could not be finished after it. */
    @Test
    void halfSentRequestsHoldUpNobody() throws IOException {
        List<Socket> stalled = new ArrayList<>();
        while (stalled.size() < 40) {
            stalled.add(send("GET / HTTP/1.1\r\nHost: loc"));
        }
        assertThat(text("api/spin?x=0&y=0").join().statusCode()).isEqualTo(200);
        for (Socket client : stalled) {
            try (client) {
                client.getOutputStream().write("alhost\r\n\r\n".getBytes(US_ASCII));
                assertThat(status(client)).isEqualTo(200);
            }
        }
    }

    /** Even the first band of these pictures would take minutes. */
    @Test
    @Timeout(60)
    void downloadsHoldUpNoTileAndStopWhenAbandoned() throws IOException {
        String huge = "GET /api/picture?" + COSTLY + "&x=0&y=0&width=32768&height=32768&scale=1 HTTP/1.1\r\n\r\n";
        try (Socket first = send(huge);
                Socket second = send(huge)) {
            assertThat(List.of(status(first), status(second))).containsOnly(200);
            assertThat(image("api/tile?x=0&y=0&zoom=5").getWidth()).isEqualTo(256);
        }
        assertThat(image("api/picture?x=0&y=0&width=9&height=9&scale=1").getWidth())
                .isEqualTo(9);
    }

    @Test
    void aRequestCanBeCancelledByItsTicket() {
        CompletableFuture<HttpResponse<String>> slow = text("api/tile?" + COSTLY + "&x=0&y=0&zoom=0&ticket=slow");
        while (!slow.isDone() && !text("api/cancel?ticket=slow").join().body().equals("cancelled\n")) {
            Thread.onSpinWait();
        }
        assertThat(slow.join().statusCode()).isEqualTo(503);
    }
}
