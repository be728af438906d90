package dev.oriel.app.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** Headless Chromium, found on the PATH. Screenshots go to {@code target/screenshots}. */
final class Browser extends ChromeDriver {
    /** A name that this browser alone takes for this machine, as it would after DNS rebinding. */
    static final String OTHER_NAME = "elsewhere.test";

    Browser() {
        super(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options());
    }

    private static ChromeOptions options() {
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
                        "--host-resolver-rules=MAP " + OTHER_NAME + " 127.0.0.1",
                        "--window-size=1280,1000");
        return System.getProperty("user.name").equals("root") ? options.addArguments("--no-sandbox") : options;
    }

    private static File onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow();
    }

    /** Loads a page afresh on a desktop's screen. */
    void open(String address) {
        open(address, 1200, 720, false);
    }

    /** Loads a page afresh on a screen of this size, which is a touch screen if it is a phone's. */
    void open(String address, int width, int height, boolean phone) {
        get("about:blank");
        executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", phone));
        executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", phone, "maxTouchPoints", 2));
        get(address);
    }

    WebElement find(String selector) {
        await(selector, () -> !findElements(By.cssSelector(selector)).isEmpty());
        return findElement(By.cssSelector(selector));
    }

    String text(String selector) {
        return (String) executeScript("return document.querySelector(arguments[0])?.innerText ?? ''", selector);
    }

    String value(String selector) {
        return find(selector).getDomProperty("value");
    }

    /** Types over an input's text. */
    void type(String selector, CharSequence text) {
        find(selector).sendKeys(Keys.chord(Keys.CONTROL, "a"), text);
    }

    /** Presses keys, wherever the focus is. */
    void press(CharSequence... keys) {
        new Actions(this).sendKeys(keys).perform();
    }

    /** Puts fingers down at x and y pairs, slides them to other pairs, rests, and lifts them. */
    void touch(int[] from, int[] to) {
        int steps = 6;
        for (int step = 0; step <= steps; step++) {
            double share = (double) step / steps;
            List<Map<String, Number>> fingers = IntStream.range(0, from.length / 2)
                    .mapToObj(i -> Map.<String, Number>of(
                            "id", i,
                            "x", from[2 * i] + share * (to[2 * i] - from[2 * i]),
                            "y", from[2 * i + 1] + share * (to[2 * i + 1] - from[2 * i + 1])))
                    .toList();
            executeCdpCommand(
                    "Input.dispatchTouchEvent",
                    Map.of("type", step == 0 ? "touchStart" : "touchMove", "touchPoints", fingers));
        }
        LockSupport.parkNanos(100_000_000);
        executeCdpCommand("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
    }

    void await(String what, BooleanSupplier condition) {
        for (int tries = 0; !condition.getAsBoolean(); tries++) {
            if (tries == 900) {
                screenshot("stuck");
            }
            assertThat(tries)
                    .as(() -> "waiting for " + what + " at " + getCurrentUrl())
                    .isLessThan(900);
            LockSupport.parkNanos(100_000_000);
        }
    }

    void awaitAddress(String part) {
        await(part, () -> getCurrentUrl().contains(part));
    }

    void awaitText(String selector, String part) {
        await(part, () -> text(selector).contains(part));
    }

    /** Waits until the map is full of tiles, and no longer says that any are to come. */
    void awaitTiles() {
        await("tiles", () -> Boolean.TRUE.equals(executeScript("""
                const tiles = [...document.querySelectorAll('#map .leaflet-tile')];
                return tiles.length > 0 && document.getElementById('loading').hidden
                    && tiles.every(tile => tile.matches('.leaflet-tile-loaded:not(.stale)') && tile.style.opacity == 1)""")));
    }

    BufferedImage screenshot(String name) {
        try {
            byte[] png = getScreenshotAs(OutputType.BYTES);
            Files.write(Files.createDirectories(Path.of("target/screenshots")).resolve(name + ".png"), png);
            return ImageIO.read(new ByteArrayInputStream(png));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
