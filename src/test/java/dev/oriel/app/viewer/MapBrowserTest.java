package dev.oriel.app.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.World;
import dev.oriel.io.Specs;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.interactions.Actions;

/** The map as its users work it: by mouse, keyboard and touch. */
@Tag("browser")
class MapBrowserTest {
    @AutoClose("quit")
    private static final Browser BROWSER = new Browser();

    @AutoClose
    private static final Viewer VIEWER = Servers.start(Optional.empty());

    private static final String ISING = "model=ising&beta=0.3&field=0&lattice=square&seed=1";

    private static String link(String fragment) {
        return VIEWER.address() + "#" + fragment;
    }

    private static World world(Model model, long seed) {
        return World.of(model, Lattice.square(), seed);
    }

    private static void choose(String select, String value) {
        BROWSER.find(select + " option[value='" + value + "']").click();
    }

    private static void jump(String x, String y) {
        BROWSER.type("#x", x);
        BROWSER.type("#y", y + Keys.ENTER);
    }

    private static void assertReads(World world, long x, long y) {
        String site = x + ", " + y;
        BROWSER.await(
                site,
                () -> BROWSER.text("#site").equals(site)
                        && BROWSER.text("#spin").matches("-?\\d.*"));
        assertThat(BROWSER.text("#spin").split(" ", -1)[0]).isEqualTo(Integer.toString(world.spinAt(x, y)));
    }

    @Test
    void theMousePansZoomsAndReadsTheTrueSpinFarAway() {
        BROWSER.open(link(ISING));
        BROWSER.awaitTiles();
        new Actions(BROWSER)
                .moveToElement(BROWSER.find("#map"))
                .clickAndHold()
                .moveByOffset(-150, 0)
                .moveByOffset(-150, 0)
                .pause(200)
                .release()
                .perform();
        BROWSER.await("the pan", () -> Long.parseLong(BROWSER.value("#x")) >= 70);
        for (int zoom = 2; zoom <= 4; zoom++) {
            BROWSER.find(".leaflet-control-zoom-in").click();
            BROWSER.awaitAddress("zoom=" + zoom);
        }
        choose("#model", "colouring");
        BROWSER.awaitAddress("model=colouring");
        jump("2^60+1", "-7");
        BROWSER.awaitAddress("x=1152921504606846977&y=-7&zoom=4");
        assertShows(world(Models.colouring(6), 1), (1L << 60) + 1, -7);

        BROWSER.open(BROWSER.getCurrentUrl().replace("seed=1", "seed=9223372036854775807"));
        assertShows(world(Models.colouring(6), Long.MAX_VALUE), (1L << 60) + 1, -7);

        BROWSER.open(link("model=monomer-dimer&lattice=king&x=-4611686018427387890&y=0"));
        BROWSER.awaitText("#legend", "alone");
        BROWSER.awaitTiles();
        BROWSER.screenshot("edge");
    }

    /** Checks both the readout and the pixel, for a row of sites from the centre on, at 16 pixels a site. */
    private static void assertShows(World world, long x, long y) {
        BROWSER.awaitTiles();
        BufferedImage screen = BROWSER.screenshot("colouring");
        for (int step = 0; step < 6; step++) {
            new Actions(BROWSER)
                    .moveToElement(BROWSER.find("#map"), 16 * step, 0)
                    .perform();
            assertReads(world, x + step, y);
            assertThat(screen.getRGB(screen.getWidth() / 2 + 16 * step + 3, screen.getHeight() / 2) & 0xFFFFFF)
                    .isEqualTo(world.spins().colours().get(world.spinAt(x + step, y)));
        }
    }

    @Test
    void backAndForwardRetraceJumpsAndModels() {
        String start = link(ISING + "&x=5&y=6&zoom=-3");
        BROWSER.open(start, 760, 600, false);
        BROWSER.awaitText("#legend", "down");
        jump("1.5e12", "-1,000");
        BROWSER.awaitAddress("x=1500000000000&y=-1000&zoom=-3");
        choose("#model", "colouring");
        BROWSER.awaitText("#notice", "too costly");
        String last = BROWSER.getCurrentUrl();
        assertThat(last).contains("model=colouring").doesNotContain("zoom=-3");

        BROWSER.navigate().back();
        assertReads(world(Models.ising(0.3), 1), 1_500_000_000_000L, -1000);
        assertThat(BROWSER.getCurrentUrl()).contains(ISING).endsWith("zoom=-3");
        assertThat(BROWSER.text("#ruler")).isEqualTo("512 sites");
        BROWSER.navigate().back();
        BROWSER.await("the first view", () -> BROWSER.value("#x").equals("5"));
        assertThat(BROWSER.getCurrentUrl()).isEqualTo(start);
        assertThat(BROWSER.findElements(By.className("mark"))).isEmpty();
        BROWSER.navigate().forward();
        BROWSER.navigate().forward();
        assertReads(world(Models.colouring(6), 1), 1_500_000_000_000L, -1000);
        assertThat(BROWSER.getCurrentUrl()).isEqualTo(last);
    }

    @Test
    void theKeyboardAloneReadsSpinsAndAlwaysShowsItsFocus() {
        World world = world(Models.ising(0.3), 1);
        BROWSER.open(link(ISING + "&zoom=3"));
        BROWSER.awaitTiles();
        for (String stop : new String[] {"#map", ".leaflet-control-zoom-in", ".leaflet-control-zoom-out", "summary"}) {
            Rectangle place = BROWSER.find(stop).getRect();
            BufferedImage before = BROWSER.screenshot("focus");
            BROWSER.press(Keys.TAB);
            assertThat(BROWSER.switchTo().activeElement()).isEqualTo(BROWSER.find(stop));
            int x = place.x + 2;
            int y = place.y + place.height / 2;
            assertThat(BROWSER.screenshot("focus").getRGB(x, y)).as(stop).isNotEqualTo(before.getRGB(x, y));
        }
        BROWSER.find("#map").sendKeys(Keys.ENTER);
        assertReads(world, 0, 0);
        BROWSER.press(Keys.ARROW_RIGHT, Keys.ARROW_UP);
        assertReads(world, 8, -8);
        BROWSER.find("#map").sendKeys(Keys.chord(Keys.SHIFT, Keys.ARROW_LEFT), "+");
        assertReads(world, 7, -8);
        BROWSER.awaitAddress("x=7&y=-8&zoom=4");
        BROWSER.awaitTiles();
        BROWSER.screenshot("keyboard");
        new Actions(BROWSER).moveToLocation(600 + 32, 360).click().perform();
        BROWSER.awaitAddress("mark=9,-8");
        BROWSER.press("-");
        BROWSER.awaitAddress("mark=9,-8&x=7&y=-8&zoom=3");
        new Actions(BROWSER).moveToLocation(100, 30).perform();

        jump("-3", "2^40");
        assertReads(world, -3, 1L << 40);
        Rectangle mark = BROWSER.find(".mark").getRect();
        assertThat(mark.x + mark.width / 2).isBetween(599, 601);
        BROWSER.find("#beta").sendKeys(Keys.ARROW_UP);
        BROWSER.awaitAddress("beta=0.305&");
        BROWSER.find(".dial [type=range]").sendKeys(Keys.ARROW_LEFT, Keys.ARROW_LEFT);
        BROWSER.awaitAddress("beta=0.295&");
        assertReads(world(Models.ising(0.295), 1), -3, 1L << 40);
    }

    @Test
    void whatIsTypedIsKeptAndNeverMisread() {
        BROWSER.open(link(ISING + "&zoom=4"));
        BROWSER.awaitTiles();
        BROWSER.type("#x", "1,5");
        BROWSER.find("#shuffle").click();
        BROWSER.await("a new seed", () -> !BROWSER.getCurrentUrl().contains("seed=1&"));
        BROWSER.awaitTiles();
        assertThat(BROWSER.value("#x")).isEqualTo("1,5");
        Map.of("1,5", "comma", "1.55e1", "not a whole", "1.000", "point", "1 5", "not a whole", "2^62+1", "outside")
                .forEach((text, cause) -> {
                    jump(text, "0");
                    assertThat(BROWSER.text("#misread")).contains(text, cause);
                    assertThat(BROWSER.getCurrentUrl()).contains("&x=0&");
                });
        jump("-2^62", "1 000");
        BROWSER.awaitAddress("x=-4611686018427387904&y=1000");
        assertThat(BROWSER.find("#misread").isDisplayed()).isFalse();

        BROWSER.type("#beta", "0.2x" + Keys.ENTER);
        BROWSER.awaitText("#notice", "0.2x");
        BROWSER.type("#beta", "0,25" + Keys.ENTER);
        BROWSER.awaitAddress("beta=0.25&");
        BROWSER.awaitTiles();
        assertThat(BROWSER.text("#notice")).isEmpty();

        BROWSER.type("#seed", "one" + Keys.ENTER);
        BROWSER.awaitText("#notice", "one");
        choose("#model", "potts");
        BROWSER.awaitAddress("model=potts");
        BROWSER.awaitTiles();
        assertThat(BROWSER.getCurrentUrl()).contains("seed=" + BROWSER.value("#seed") + "&");
        assertThat(BROWSER.value("#q")).isEqualTo("5");
    }

    @Test
    void aLinkThatCannotBeShownSaysSoAndShowsNothingElse() {
        BROWSER.open(link(ISING + "&zoom=4"));
        for (String fault :
                new String[] {"model=<b>isnig", "lattice=hexagon", "x=12a", "zoom=9", "seed=one", "bta=0.2", "mark=3"
                }) {
            BROWSER.awaitTiles();
            BROWSER.get(link(fault.replace("<", "%3C").replace(">", "%3E")));
            BROWSER.awaitText("#notice", "This link cannot be shown");
            assertThat(BROWSER.text("#notice")).containsAnyOf(fault.split("=", -1)[1], "'bta'");
            assertThat(BROWSER.findElements(By.className("leaflet-tile"))).isEmpty();
            assertThat(BROWSER.getCurrentUrl()).doesNotContain("y=");
            BROWSER.screenshot("bad-link");
            BROWSER.navigate().back();
        }
    }

    @Test
    void aRefusalOffersAValueThatWorks() {
        BROWSER.open(link("model=hard-core&lambda=9&zoom=4"));
        BROWSER.awaitText("#notice", "Use lambda");
        String offer = BROWSER.find("#notice .action + .action").getText();
        assertThat(BROWSER.text("#notice")).contains("transition").doesNotContain("--");
        BROWSER.screenshot("refusal");
        BROWSER.find("#notice .action + .action").click();
        BROWSER.awaitTiles();
        assertThat(offer).isEqualTo("Use lambda = " + BROWSER.value("#lambda"));
        assertThat(BROWSER.text("#notice")).isEmpty();
    }

    @Test
    void theMenuHasTheExamplesAndThePhasesPastTheMarkedTransition() {
        BROWSER.open(VIEWER.address().toString());
        BROWSER.awaitText("#legend", "ocean");
        BROWSER.awaitTiles();
        BROWSER.screenshot("islands");
        assertThat(BROWSER.text("#formula")).contains("noise", "monotone");
        choose("#model", "biomes");
        BROWSER.awaitAddress("model=biomes");
        BROWSER.awaitTiles();
        BROWSER.screenshot("biomes");

        BROWSER.get(link(ISING + "&zoom=3"));
        BROWSER.awaitText("#legend", "down");
        assertThat(BROWSER.find("#phase").isEnabled()).isFalse();
        Rectangle mark = BROWSER.find(".transition").getRect();
        assertThat(BROWSER.text(".transition")).isEqualTo("0.4407");
        new Actions(BROWSER)
                .moveToLocation(mark.x + mark.width / 2 + 8, mark.y + 9)
                .click()
                .perform();
        BROWSER.await("the phases", () -> BROWSER.find("#phase").isEnabled());
        double beta = Double.parseDouble(BROWSER.value("#beta"));
        assertThat(beta).isBetween(0.48, 0.56);
        choose("#phase", "-1");
        BROWSER.awaitAddress("phase=-1");
        jump("9", "9");
        assertReads(
                World.builder(Models.ising(beta), Lattice.square())
                        .seed(1)
                        .phase(-1)
                        .build(),
                9,
                9);
        BROWSER.awaitTiles();
        BROWSER.screenshot("ordered");
    }

    @Test
    void aSavedPictureHoldsAllThatIsInView(@TempDir Path folder) throws IOException {
        BROWSER.executeCdpCommand(
                "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
        BROWSER.open(link(ISING + "&x=0&y=0&zoom=-3"), 720, 540, false);
        BROWSER.awaitText("#legend", "down");
        BROWSER.find("#picture").click();
        Path file = folder.resolve("oriel.png");
        BROWSER.await("the picture", () -> Files.exists(file));
        Specs.Saved saved = Specs.read(file);
        assertThat(saved.spec()).isEqualTo(world(Models.ising(0.3), 1).spec());
        Box box = saved.box().orElseThrow();
        assertThat(box.size(0)).isBetween(8 * 720L, 8 * 721L);
        assertThat(box.size(1)).isBetween(8 * 540L, 8 * 541L);
        assertThat(box.min(0)).isBetween(-8 * 361L, -8 * 359L);
    }

    @Test
    void aPhoneShowsTheMapAndTakesTouches() {
        BROWSER.open(link(ISING + "&x=0&y=0&zoom=2"), 390, 740, true);
        BROWSER.awaitTiles();
        assertThat(BROWSER.find("#map").getRect().height).isGreaterThan(740 * 85 / 100);
        BROWSER.touch(new int[] {300, 300}, new int[] {100, 300});
        BROWSER.await("the drag", () -> Long.parseLong(BROWSER.value("#x")) >= 30);
        BROWSER.touch(new int[] {160, 300, 230, 300}, new int[] {55, 300, 335, 300});
        BROWSER.awaitAddress("zoom=4");
        BROWSER.touch(new int[] {100, 200}, new int[] {100, 200});
        BROWSER.awaitAddress("mark=");
        String[] site = BROWSER.text("#site").split(", ", -1);
        assertReads(world(Models.ising(0.3), 1), Long.parseLong(site[0]), Long.parseLong(site[1]));
        BROWSER.awaitTiles();
        BROWSER.screenshot("phone");

        String view = BROWSER.getCurrentUrl();
        BROWSER.touch(new int[] {200, 715}, new int[] {200, 715});
        BROWSER.await("the panel", () -> BROWSER.find("#beta").isDisplayed());
        assertThat(BROWSER.getCurrentUrl()).isEqualTo(view);
        BROWSER.type("#beta", "x" + Keys.ENTER);
        Rectangle notice = BROWSER.find("#notice > div").getRect();
        Rectangle panel = BROWSER.find("#panel").getRect();
        assertThat(notice.y + notice.height).isLessThan(panel.y);
        assertThat(panel.height).isLessThanOrEqualTo(740 / 2);
        assertThat(BROWSER.executeScript("return document.documentElement.scrollWidth"))
                .isEqualTo(390L);
        BROWSER.screenshot("phone-panel");

        BROWSER.open(link(ISING + "&mark=0,0&zoom=3"), 568, 320, true);
        BROWSER.awaitTiles();
        assertThat(BROWSER.find("#panel").getRect().height).isLessThan(320 / 4);
        BROWSER.find("summary").click();
        BROWSER.type("#beta", "x" + Keys.ENTER);
        panel = BROWSER.find("#panel").getRect();
        assertThat(BROWSER.find("#notice > div").getRect().x).isGreaterThan(panel.x + panel.width);
        assertThat(BROWSER.find(".mark").getRect().x).isGreaterThan(panel.x + panel.width);
        BROWSER.screenshot("phone-sideways");
    }
}
