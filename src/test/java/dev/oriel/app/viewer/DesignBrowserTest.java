package dev.oriel.app.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.World;
import dev.oriel.io.ModelFile;
import dev.oriel.io.Png;
import dev.oriel.io.Tileset;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import dev.oriel.support.Run;
import dev.oriel.support.TerrainArt;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** The map as a designer's tool: edits, art, ages and slow worlds. */
@Tag("browser")
class DesignBrowserTest {
    @AutoClose("quit")
    private static final Browser BROWSER = new Browser();

    private static final String LAKES = """
            spins: [water, sand]
            interaction: [[2, 1], [1, 2]]
            colours: ["#0000ff", "#ffff00"]
            """;

    @TempDir
    Path folder;

    private static World world(Model model, long seed) {
        return World.of(model, Lattice.square(), seed);
    }

    /** Waits until the sites from the middle of the screen on, across several tiles, are a world's to the pixel. */
    private static void awaitShows(World world, Optional<Tileset> art, long x, long y, int zoom) throws IOException {
        Box box = Box.rectangle(x, y - (128 >> zoom), 384 >> zoom, 256 >> zoom);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        if (art.isPresent()) {
            Png.writeZoomed(world, box, zoom, art.get(), png);
        } else {
            Png.writeZoomed(world, box, zoom, png);
        }
        int[] expected =
                ImageIO.read(new ByteArrayInputStream(png.toByteArray())).getRGB(0, 0, 384, 256, null, 0, 384);
        int half = art.filter(Tileset::hasTerrainSet).isPresent() ? 0 : (1 << zoom) / 2;
        BROWSER.await(world.spec().toString(), () -> {
            BROWSER.awaitTiles();
            return Arrays.equals(
                    expected, BROWSER.screenshot("design").getRGB(600 - half, 232 - half, 384, 256, null, 0, 384));
        });
    }

    @Test
    void anEditRedrawsTheSamePlaceAndABrokenOneKeepsTheLastGoodWorld() throws IOException {
        Path file = Files.writeString(folder.resolve("lakes.yaml"), LAKES + "age: 4");
        try (Serving server = new Serving(folder, "@lakes.yaml", 0)) {
            BROWSER.open(server.address + "#beta=0.9&seed=7&x=1000&y=-50&zoom=3");
            awaitShows(world(ModelFile.read(file).raisedTo(0.9), 7), Optional.empty(), 1000, -50, 3);
            assertThat(BROWSER.getTitle()).startsWith("lakes.yaml");

            Files.writeString(file, LAKES.replace("sand", "beach") + "age: 12");
            World edited = world(ModelFile.read(file).raisedTo(0.9), 7);
            awaitShows(edited, Optional.empty(), 1000, -50, 3);
            assertThat(BROWSER.text("#legend")).contains("beach");
            assertThat(BROWSER.value("#age")).isEqualTo("12");
            assertThat(BROWSER.text("#notice")).isEmpty();

            Files.writeString(file, LAKES.replace("[1, 2]", "[1, <b>]"));
            BROWSER.awaitText("#notice", "<b>");
            assertThat(BROWSER.text("#notice")).contains("lakes.yaml", "line 2");
            BROWSER.screenshot("broken");
            BROWSER.find("#map").sendKeys("-");
            awaitShows(edited, Optional.empty(), 1000, -50, 2);

            Files.writeString(file, LAKES);
            awaitShows(world(ModelFile.read(file).raisedTo(0.9), 7), Optional.empty(), 1000, -50, 2);
            assertThat(BROWSER.text("#notice")).isEmpty();
        }
    }

    @Test
    void artIsDrawnAtItsOwnSizeAndFollowsItsSheet() throws IOException {
        Path file = Files.copy(Path.of("examples/pipes.yaml"), folder.resolve("pipes.yaml"));
        Path sheet = Files.copy(Path.of("examples/pipes-sheet.png"), folder.resolve("pipes-sheet.png"));
        World pipes = world(ModelFile.read(file), 1);
        try (Serving server = new Serving(folder, "@pipes.yaml --seed 1", 0)) {
            BROWSER.open(server.address.toString());
            awaitShows(pipes, ModelFile.tileset(file), 0, 0, 4);
            assertThat(BROWSER.find("#legend li:last-child i").getCssValue("background-image"))
                    .contains("api/legend");

            BufferedImage painted = ImageIO.read(sheet.toFile());
            BufferedImage swapped =
                    new BufferedImage(painted.getWidth(), painted.getHeight(), BufferedImage.TYPE_INT_RGB);
            for (int at = 0; at < painted.getWidth() * painted.getHeight(); at++) {
                int x = at % painted.getWidth();
                int y = at / painted.getWidth();
                swapped.setRGB(x, y, ~painted.getRGB(x, y));
            }
            ImageIO.write(swapped, "png", sheet.toFile());
            awaitShows(pipes, ModelFile.tileset(file), 0, 0, 4);

            BROWSER.open(server.address + "#model=pipes&x=0&y=0&zoom=1");
            awaitShows(pipes, ModelFile.tileset(Path.of("examples/pipes.yaml")), 0, 0, 1);
        }
    }

    @Test
    void aTerrainSetsSitesAreMarkedAtTheCornersOfItsTiles() throws IOException {
        Path art = TerrainArt.write(folder, "corner", TerrainArt.SHORE, TerrainArt.TURNS);
        Run.oriel(folder, "learn " + art + " -o @shore.yaml").output();
        Path file = folder.resolve("shore.yaml");
        try (Serving server = new Serving(folder, "@shore.yaml --seed 1", 0)) {
            BROWSER.open(server.address + "#x=0&y=0&zoom=5");
            awaitShows(world(ModelFile.read(file), 1), ModelFile.tileset(file), 0, 0, 5);
            new Actions(BROWSER).moveToLocation(600 + 20, 360 - 12).click().perform();
            BROWSER.awaitAddress("mark=1,0");
        }
    }

    @Test
    void theAgeSlidesPlaysAndIsOfferedInPlaceOfEquilibrium() throws IOException {
        try (Viewer viewer = Servers.start(Optional.empty())) {
            BROWSER.open(viewer.address() + "#model=ising&beta=0.4406&zoom=3");
            BROWSER.awaitText("#notice", "Use beta");
            assertThat(BROWSER.text("#notice .action")).isEqualTo("Use age = 24");
            BROWSER.find("#notice .action").click();
            awaitShows(world(Models.ising(0.4406).withAge(24), 1), Optional.empty(), 0, 0, 3);
            assertThat(BROWSER.text("#formula")).contains("Not in equilibrium");

            BROWSER.find("#ages").sendKeys(Keys.HOME, Keys.ARROW_RIGHT);
            awaitShows(world(Models.ising(0.4406).withAge(1), 1), Optional.empty(), 0, 0, 3);

            BROWSER.type("#age", "100" + Keys.ENTER);
            BROWSER.awaitAddress("age=100");
            BROWSER.executeScript("""
                    window.ages = new Set();
                    new MutationObserver(() => ages.add(document.title.match(/age (\\d+)/)[1]))
                        .observe(document.querySelector("title"), { childList: true });""");
            BROWSER.find("#play").click();
            BROWSER.awaitAddress("age=256");
            BROWSER.find("#play[aria-pressed=false]");
            assertThat(BROWSER.executeScript("return [...ages]")).isEqualTo(List.of("128", "160", "192", "256"));
            awaitShows(world(Models.ising(0.4406).withAge(256), 1), Optional.empty(), 0, 0, 3);

            BROWSER.type("#beta", "0.3" + Keys.ENTER);
            BROWSER.awaitAddress("beta=0.3&");
            BROWSER.find("#ages").sendKeys(Keys.END);
            awaitShows(world(Models.ising(0.3), 1), Optional.empty(), 0, 0, 3);
        }
    }

    @Test
    void aCostlyViewStartsNearerAndSaysHowLongItWillTake() {
        try (Viewer viewer = Servers.start(Optional.empty())) {
            BROWSER.open(viewer.address() + "#model=ising&beta=0.3");
            BROWSER.awaitTiles();
            BROWSER.type("#beta", "0.445" + Keys.ENTER);
            BROWSER.awaitText("#notice", "the wider view would take about");
            assertThat(BROWSER.text("#loading")).containsPattern("\\d s");
            BROWSER.screenshot("costly");
            BROWSER.awaitAddress("zoom=2");
        }
    }

    /** The one worker for tiles is kept busy by a world near its transition. */
    @Test
    void aReadingDoesNotWaitBehindSlowTiles() {
        try (Viewer viewer = Servers.start(Optional.empty())) {
            BROWSER.open(viewer.address() + "#model=ising&beta=0.3&zoom=3");
            BROWSER.awaitTiles();
            BROWSER.executeScript(
                    "for (const x of [0, 1e6, 2e6]) fetch(`api/tile?model=ising&beta=0.437&x=${x}&y=0&zoom=0&across=4&down=4`)");
            BROWSER.type("#x", "5000");
            BROWSER.type("#y", "0" + Keys.ENTER);
            BROWSER.awaitText("#spin", "(");
            assertThat(BROWSER.text("#spin"))
                    .startsWith(world(Models.ising(0.3), 1).spinAt(5000, 0) + " ");
            assertThat(BROWSER.text("#loading")).contains("tiles");
            assertThat(BROWSER.find("#loading").isDisplayed()).isTrue();
        }
    }

    @Test
    void aRestartBringsItsSeedOrItsSavedPlaceToAnIdlePage() throws IOException {
        Model lakes = ModelFile.read(Files.writeString(folder.resolve("lakes.yaml"), LAKES));
        int port;
        try (Serving first = new Serving(folder, "@lakes.yaml --seed 1", 0)) {
            port = first.address.getPort();
            BROWSER.open(first.address + "#x=9&y=9&zoom=3");
            BROWSER.awaitAddress("seed=1");
        }
        String link = BROWSER.getCurrentUrl();
        try (Serving second = new Serving(folder, "@lakes.yaml --seed 2", port)) {
            awaitShows(world(lakes, 2), Optional.empty(), 9, 9, 3);
            assertThat(link).startsWith(second.address.toString());
            BROWSER.open(link);
            BROWSER.awaitText("#notice .action", "Use seed 2");
        }
        Run.oriel(folder, "render ising --beta 0.2 --seed 5 --size 20 --at 700,-300 --scale 16 -o @saved.png")
                .output();
        try (Serving third = new Serving(folder, "--world @saved.png", port)) {
            BROWSER.awaitAddress("x=710&y=-290");
            BROWSER.open(third.address.toString());
            awaitShows(world(Models.ising(0.2), 5), Optional.empty(), 710, -290, 4);
        }
    }
}
