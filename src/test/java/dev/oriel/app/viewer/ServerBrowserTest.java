package dev.oriel.app.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.Series;
import dev.oriel.World;
import dev.oriel.io.Pyramid;
import dev.oriel.model.Models;
import dev.oriel.run.Progress;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import dev.oriel.support.Run;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;

/** Pages whose server stops, changes or is not theirs; and a pyramid's page, which has none. */
@Tag("browser")
class ServerBrowserTest {
    @AutoClose("quit")
    private static final Browser BROWSER = new Browser();

    private static final String NAME = "</script><b>up";
    private static final World REDS = world(0xFF0000, 0xFF00FF);
    private static final World GREENS = world(0x00FF00, 0x00FFFF);

    private static World world(int... colours) {
        return World.of(
                Models.custom()
                        .spins("down", NAME)
                        .interaction(new double[][] {{1.2, 1}, {1, 1.2}})
                        .colours(colours)
                        .build(),
                Lattice.square(),
                1);
    }

    /** Checks a row of the screen, right of the panel, for a world's colours and no others. */
    private static void assertShowsOnly(World world) {
        BROWSER.awaitTiles();
        BufferedImage screen = BROWSER.screenshot("restart");
        assertThat(IntStream.range(400, 1180)
                        .mapToObj(x -> screen.getRGB(x, 250) & 0xFFFFFF)
                        .collect(Collectors.toSet()))
                .isEqualTo(Set.copyOf(world.spins().colours()));
    }

    /** Brings new tiles into view, and keeps some old ones. */
    private static void pan() {
        BROWSER.find("#map").sendKeys(Keys.ARROW_RIGHT.toString().repeat(8));
    }

    @Test
    void theMapOutlastsAnOutageAndNeverMixesTwoModels() {
        int port;
        try (Viewer first = Servers.start(Optional.of(REDS))) {
            port = first.address().getPort();
            BROWSER.open(first.address() + "#zoom=4");
            assertShowsOnly(REDS);
            assertThat(BROWSER.text("#legend")).contains(NAME);
        }
        pan();
        BROWSER.awaitText("#notice", "does not answer");
        assertThat(BROWSER.text("#loading")).contains("tiles");
        BROWSER.screenshot("outage");
        try (Viewer same = Servers.start(Optional.of(REDS), port)) {
            assertShowsOnly(REDS);
            assertThat(BROWSER.text("#notice")).isEmpty();
            assertThat(BROWSER.getCurrentUrl()).startsWith(same.address().toString());
        }
        String oldLink = BROWSER.getCurrentUrl();
        try (Viewer other = Servers.start(Optional.of(GREENS), port)) {
            BROWSER.await("the other model", () -> !BROWSER.getCurrentUrl().equals(oldLink));
            assertShowsOnly(GREENS);
            assertThat(BROWSER.text("#notice")).isEmpty();

            assertThat(oldLink).startsWith(other.address().toString());
            BROWSER.open(oldLink);
            BROWSER.awaitText("#notice", "has changed since");
        }
    }

    @Test
    void otherNamesAndOtherSitesGetNothing(@TempDir Path folder) throws IOException {
        try (Viewer viewer = Servers.start(Optional.of(REDS))) {
            String rebound =
                    "http://" + Browser.OTHER_NAME + ":" + viewer.address().getPort();
            for (String path : new String[] {"/", "/api/spec"}) {
                BROWSER.open(rebound + path);
                assertThat(BROWSER.text("body")).contains("answers only its own page");
            }
            BROWSER.open("http://localhost:" + viewer.address().getPort() + "/api/spec");
            assertThat(BROWSER.text("body")).contains("lattice");

            Path page = Files.writeString(
                    folder.resolve("other.html"),
                    "<img id=icon src='%1$sicon.svg'><img id=tile src='%1$sapi/tile?x=0&y=0&zoom=5'>"
                            .formatted(viewer.address()));
            BROWSER.open(page.toUri().toString());
            assertThat(BROWSER.find("#icon").getDomProperty("naturalWidth")).isNotEqualTo("0");
            assertThat(BROWSER.find("#tile").getDomProperty("naturalWidth")).isEqualTo("0");
        }
    }

    @Test
    void aPyramidWorksFromDiskByKeyboardAndTouch(@TempDir Path folder) throws IOException {
        new Pyramid(Series.of(REDS, Box.rectangle(0, 0, 1000, 600)), folder).write(Progress.NONE);
        BROWSER.open(folder.resolve("index.html").toUri().toString(), 400, 700, true);
        assertThat(BROWSER.text("#legend")).contains(NAME);
        BROWSER.await("tiles", () -> (BROWSER.screenshot("pyramid").getRGB(200, 300) & 0xFFFF00) == 0xFF0000);

        // The picture starts at 0.38 pixels a site, and the pinch makes that four times as many.
        BROWSER.touch(new int[] {170, 350, 230, 350}, new int[] {80, 350, 320, 350});
        BROWSER.press(Keys.ARROW_RIGHT);
        assertThat(BROWSER.text("#site")).matches("54[123], (299|300)");
        BROWSER.press("0", "+", Keys.ARROW_DOWN);
        assertThat(BROWSER.text("#site")).isEqualTo("500, 384");
    }

    @Test
    void aPyramidHasItsFilesNameAndAllOfItsLegendOnAPhone(@TempDir Path folder) {
        Run.oriel(folder, "tiles examples/overworld.yaml --seed 1 --size 200 -o @tiles")
                .output();
        BROWSER.open(folder.resolve("tiles/index.html").toUri().toString(), 320, 568, true);
        BROWSER.screenshot("pyramid-legend");
        assertThat(BROWSER.getTitle()).isEqualTo("overworld.yaml");
        Rectangle legend = BROWSER.find("#legend").getRect();
        Rectangle last = BROWSER.find("#legend span:last-child").getRect();
        assertThat(last.x + last.width).isLessThan(320);
        assertThat(last.y + last.height).isLessThanOrEqualTo(legend.y + legend.height);
    }
}
