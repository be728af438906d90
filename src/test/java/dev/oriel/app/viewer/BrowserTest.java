package dev.oriel.app.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.Series;
import dev.oriel.World;
import dev.oriel.io.Pyramid;
import dev.oriel.model.Models;
import dev.oriel.run.Progress;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** The pages in headless Chromium, found on the PATH. Screenshots go to {@code target/screenshots}. */
@Tag("browser")
class BrowserTest {
    @AutoClose("quit")
    private final ChromeDriver browser = launch();

    private static ChromeDriver launch() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--window-size=1280,860");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
    }

    private static File onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow();
    }

    private WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    private static void await(String what, BooleanSupplier condition) throws InterruptedException {
        for (int tries = 0; !condition.getAsBoolean(); tries++) {
            assertThat(tries).as("waiting for " + what).isLessThan(1200);
            Thread.sleep(50);
        }
    }

    private void awaitTiles() throws InterruptedException {
        await(
                "tiles",
                () -> Boolean.TRUE.equals(
                        browser.executeScript(
                                "const tiles = [...document.querySelectorAll('.leaflet-tile')];"
                                        + "return tiles.length > 0 && tiles.every(tile => tile.matches('.leaflet-tile-loaded') && tile.style.opacity == 1)")));
    }

    private BufferedImage screenshot(String name) {
        try {
            byte[] png = browser.getScreenshotAs(OutputType.BYTES);
            Files.write(Files.createDirectories(Path.of("target/screenshots")).resolve(name + ".png"), png);
            return ImageIO.read(new ByteArrayInputStream(png));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void type(String selector, String text) {
        find(selector).clear();
        find(selector).sendKeys(text);
    }

    @Test
    void theMapPansZoomsChangesModelAndShowsTheTrueSpinFarAway() throws IOException, InterruptedException {
        try (Viewer viewer =
                new Viewer(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), Optional.empty(), 2)) {
            browser.get(viewer.address().toString());
            awaitTiles();
            screenshot("ising");
            new Actions(browser)
                    .moveToElement(find("#map"))
                    .clickAndHold()
                    .moveByOffset(-150, 0)
                    .moveByOffset(-150, 0)
                    .pause(200)
                    .release()
                    .perform();
            await("the pan", () -> Long.parseLong(find("#x").getDomProperty("value")) >= 70);
            for (String zoom : new String[] {"zoom=2", "zoom=3", "zoom=4"}) {
                find(".leaflet-control-zoom-in").click();
                await(zoom, () -> browser.getCurrentUrl().endsWith(zoom));
            }
            find("#model").sendKeys("colouring");
            await(
                    "the legend",
                    () -> browser.findElements(By.cssSelector("#legend li")).size() == 6);
            type("#x", "2^60+1");
            type("#y", "-7");
            find("#go").click();
            await("the jump", () -> browser.getCurrentUrl().contains("x=1152921504606846977&y=-7"));
            assertShows(World.of(Models.colouring(6), Lattice.square(), 1), (1L << 60) + 1, -7);

            String shared = browser.getCurrentUrl();
            browser.get("about:blank");
            browser.get(shared.replace("seed=1", "seed=9223372036854775807"));
            assertShows(World.of(Models.colouring(6), Lattice.square(), Long.MAX_VALUE), (1L << 60) + 1, -7);

            browser.get(viewer.address() + "#model=monomer-dimer&x=-4611686018427387880&y=0&zoom=4");
            await(
                    "the legend",
                    () -> find("#legend").getDomProperty("textContent").contains("alone"));
            awaitTiles();
            screenshot("edge");
            browser.get(viewer.address() + "#model=ising&beta=0.6");
            await("the refusal", () -> find("#notice").getText().contains("no unique measure"));
            screenshot("refusal");
        }
    }

    /** Checks both the readout and the pixel, for a row of sites from the centre on, at 16 pixels a site. */
    private void assertShows(World world, long x, long y) throws InterruptedException {
        awaitTiles();
        BufferedImage screen = screenshot("colouring");
        for (int step = 0; step < 6; step++) {
            new Actions(browser).moveToElement(find("#map"), 16 * step, 0).perform();
            String site = (x + step) + ", " + y;
            await(
                    site,
                    () -> find("#site").getText().equals(site)
                            && find("#spin").getText().matches("\\d"));
            int spin = world.spinAt(x + step, y);
            assertThat(find("#spin").getText()).isEqualTo(Integer.toString(spin));
            assertThat(screen.getRGB(screen.getWidth() / 2 + 16 * step, screen.getHeight() / 2) & 0xFFFFFF)
                    .isEqualTo(world.spins().colours().get(spin));
        }
    }

    @Test
    void aPyramidWorksFromDiskAndKeepsNamesAsText(@TempDir Path folder) throws IOException, InterruptedException {
        String name = "</script><b>up";
        World world = World.of(
                Models.custom()
                        .spins("down", name)
                        .interaction(new double[][] {{2, 1}, {1, 2}})
                        .colours(0xFF0000, 0xFF00FF)
                        .build(),
                Lattice.square(),
                1);
        new Pyramid(Series.of(world, Box.rectangle(0, 0, 2500, 1500)), folder).write(Progress.NONE);
        browser.get(folder.resolve("index.html").toUri().toString());
        assertThat(find("#legend").getText()).contains(name);
        await("tiles", () -> (screenshot("pyramid").getRGB(640, 300) & 0xFFFF00) == 0xFF0000);
    }
}
