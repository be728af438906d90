package dev.oriel.app.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.oriel.Method;
import dev.oriel.World;
import dev.oriel.internal.util.Json;
import dev.oriel.io.ModelFile;
import dev.oriel.io.Tileset;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.model.NoiseLayer;
import dev.oriel.model.Pins;
import dev.oriel.run.BeyondReachException;
import dev.oriel.space.Lattice;
import dev.oriel.support.Cases;
import java.io.IOException;
import java.net.URI;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MenuTest {
    private Menu menu = new Menu(Optional.empty());
    private Worlds worlds = new Worlds(1);

    MenuTest() throws IOException {}

    private void give(World world) throws IOException {
        menu = new Menu(Optional.of(Given.of(world)));
        worlds = new Worlds(1);
        worlds.keep(choice(""), world);
    }

    private Selection choice(String query) {
        return menu.choice(new Query(URI.create("?" + query)));
    }

    private Selection choice(Map<?, ?> query) {
        return choice(query.entrySet().stream().map(Object::toString).collect(Collectors.joining("&")));
    }

    @Test
    @Tag("slow")
    void everyModelStartsWithinReachOnEveryLattice() {
        int pairs = 0;
        for (Object listed : (List<?>) menu.form(new Query(URI.create(""))).get("models")) {
            Map<?, ?> model = (Map<?, ?>) listed;
            for (Object lattice : (List<?>) model.get("lattices")) {
                World world = worlds.get(choice("model=" + model.get("name") + "&lattice=" + lattice));
                assertThat(world.lattice()).isEqualTo(lattice);
                pairs++;
            }
        }
        assertThat(pairs).isGreaterThan(30);
    }

    @Test
    void theGivenWorldKeepsItsConditionsWhenAdjusted() throws IOException {
        Pins pins = Pins.builder().pin(3, 4, -1).build();
        Model model = Models.ising(0.1).withCouplings(1, 0.5).withNoise(NoiseLayer.randomField(0.5));
        World given = World.builder(model, Lattice.square())
                .pins(pins)
                .method(Method.CFTP)
                .radius(2)
                .seed(9)
                .replica(2)
                .build();
        give(given);
        assertThat(worlds.get(choice("")).spec()).isEqualTo(given.spec());
        assertThat(worlds.get(choice("seed=10")).spec())
                .isEqualTo(World.builder(given.spec()).seed(10).build().spec());
        assertThat(worlds.get(choice("beta=0.2&random-field=0&lattice=honeycomb"))
                        .spec())
                .isEqualTo(World.builder(Models.ising(0.2).withCouplings(1, 0.5), Lattice.HONEYCOMB)
                        .pins(pins)
                        .seed(9)
                        .replica(2)
                        .build()
                        .spec());
        assertThat(choice("").entry().lattices()).containsExactly(Lattice.Z2, Lattice.HONEYCOMB);
        for (String query :
                List.of("", "random-field=0", "age=3", "beta=1e-9&field=-0&phase=down", "model=potts&q=3")) {
            assertThat(choice(choice(query).query())).isEqualTo(choice(query));
        }
    }

    @Test
    void theMenuHasEveryExampleWithItsArt() throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(Path.of("examples"), "*.yaml")) {
            for (Path file : files) {
                Selection choice =
                        choice("model=" + file.getFileName().toString().replace(".yaml", ""));
                assertThat(choice.model()).isEqualTo(ModelFile.read(file));
                assertThat(choice.entry().art().map(Tileset::fingerprint))
                        .isEqualTo(ModelFile.tileset(file).map(Tileset::fingerprint));
            }
        }
    }

    /** All but the first are built from a world that is kept. */
    @Test
    void anAgedWorldIsTheLibrarysHoweverItWasReached() throws IOException {
        for (Model model : List.of(Cases.terrain(), Models.colouring(4), Models.ising(1))) {
            give(World.builder(model.withAge(2), Lattice.square()).seed(1).build());
            assertThat(worlds.get(choice("age=5")).spec())
                    .isEqualTo(World.of(model.withAge(5), Lattice.square(), 1).spec());
            assertThat(worlds.get(choice("age=5&seed=3&phase=1")).spec())
                    .isEqualTo(World.of(model.withAge(5), Lattice.square(), 3).spec());
        }
        give(World.builder(Models.ising(0.2).withAge(2), Lattice.square())
                .radius(3)
                .build());
        assertThat(worlds.get(choice("beta=0.1&age=4")).spec().radius()).isEqualTo(3);
        assertThat(worlds.get(choice("age=none")).spec())
                .isEqualTo(World.of(Models.ising(0.2), Lattice.square(), 0).spec());
    }

    @Test
    void tooGreatAnAgeGetsTheOfferOfAYoungerOne() {
        Selection old = choice("model=overworld&age=900");
        assertThatThrownBy(() -> worlds.get(old)).hasMessageContaining("age");
        assertThat(Offers.ofAge(old, worlds).get(0)).containsEntry("change", "age = 128");
    }

    @Test
    void anEditionFollowsTheModelAndNotTheSeed() throws IOException {
        give(World.of(Cases.terrain(), Lattice.square(), 1));
        Map<String, String> query = choice("").query();
        give(World.of(Cases.terrain(), Lattice.square(), 2));
        assertThat(choice(query).seed()).isEqualTo(1);
        give(World.of(Models.potts(3, 0.1), Lattice.square(), 1));
        assertThatThrownBy(() -> choice(query)).isInstanceOf(Menu.OtherEditionException.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            model=ising                    | beta   | [-0.4406867, 0.4406867]
            model=ising&lattice=triangular | beta   | [0.2746530]
            model=ising&field=0.1          | beta   | []
            model=ising&random-field=1     | beta   | []
            model=potts&q=4                | beta   | [1.0986122]
            model=potts&q=4                | q      | []
            model=hard-core                | lambda | [3.7962]
            """)
    void aSliderMarksTheTransitionWhereItIsKnown(String query, String dial, String marks) {
        String transitions = Json.of(Slider.of(choice(query), dial).get("transitions"));
        assertThat(transitions.replaceAll("(\\.\\d{7})\\d+", "$1")).isEqualTo(marks);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            model=ising&beta=0.4406 | beta = 0.
            model=ising&beta=0.442  | beta = 0.458
            model=colouring&q=3     | q =
            """)
    @Tag("slow")
    void aRefusalGivesItsCauseAndARemedyThatWorks(String query, String change) {
        assertThatThrownBy(() -> worlds.get(choice(query)))
                .isInstanceOf(BeyondReachException.class)
                .hasMessageMatching("((?!\\. |--).)*\\.");
        Map<String, Object> remedy = Offers.ofValue(choice(query), worlds).get(0);
        assertThat((String) remedy.get("change")).startsWith(change);
        assertThat(worlds.get(choice((Map<?, ?>) remedy.get("world"))).model())
                .isNotEqualTo(choice(query).model());
    }

    @Test
    @Tag("slow")
    void aModelFileIsRemediedThroughItsBeta() throws IOException {
        double[][] apart = {{1, 1.2}, {1.2, 1}};
        give(World.of(Models.custom().interaction(apart).build(), Lattice.TRIANGULAR, 1));
        Map<String, Object> remedy = Offers.ofValue(choice("beta=40"), worlds).get(0);
        assertThat(choice((Map<?, ?>) remedy.get("world")).dials().get("beta")).isBetween(1.5, 10.0);
    }
}
