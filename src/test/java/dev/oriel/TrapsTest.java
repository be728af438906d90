package dev.oriel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.oriel.internal.plan.Verdicts;
import dev.oriel.io.ModelFile;
import dev.oriel.model.CustomModel;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.run.BeyondReachException;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import dev.oriel.support.Chunks;
import dev.oriel.support.Terrains;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What is accepted finishes: a terrain or a map that holds a trap is refused, and the others have no very slow chunk. */
class TrapsTest {
    private static final Lattice SQUARE = Lattice.square();

    private static final String FIVE_BIOMES = """
            spins: [sea, beach, desert, plains, forest]
            interaction: [[2,1,0,0,0],[1,2,1,1,1],[0,1,2,1,0],[0,1,1,2,1],[0,1,0,1,2]]
            noise:
            - {kind: smooth, scale: 96, octaves: 4, strength: 20, levels: [-0.6,-0.25,0.3,0.3,0.3]}
            - {kind: smooth, scale: 80, octaves: 3, strength: 4, levels: [0,0,-1.4,0,1.2]}
            """;

    private static String example(String name) throws IOException {
        return Files.readString(Path.of("examples", name + ".yaml"));
    }

    static List<Arguments> trappedTerrains() throws IOException {
        return List.of(
                Arguments.of(FIVE_BIOMES, "meet where beach is too costly"),
                Arguments.of(
                        example("islands").replace("strength: 0.35", "strength: 0.7"),
                        "meet where grass is too costly"),
                Arguments.of(
                        example("islands").replace("1, 1, 0.4", "1, 1, 0.05"), "shallows and grass meet where sand"),
                Arguments.of(
                        example("biomes").replaceAll("(?m)^(  - \\[.*)2", "$13").replaceAll("scale: \\d+", "$0\\0"),
                        "clump too strongly"));
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("trappedTerrains")
    void aRefusalNamesTheKindsThatClash(String model, String clash) {
        assertThatThrownBy(() -> World.of(ModelFile.parse(model), SQUARE, 1))
                .isInstanceOf(BeyondReachException.class)
                .hasMessageContaining(clash);
    }

    @Test
    void explainAndARefusalSuggestOneRemedyWhichHasNoTrap() {
        Model model = ModelFile.parse(FIVE_BIOMES);
        Explanation.Remedy remedy = Explanation.of(model, SQUARE).remedies().get(0);
        assertThatThrownBy(() -> World.of(model, SQUARE, 1)).hasMessageContaining(remedy.change());
        assertThat(remedy.model()).isEqualTo(((CustomModel) model).raisedTo(remedy.value()));
        assertThat(Chunks.worstOverMedian(World.of(remedy.model(), SQUARE, 1), 100))
                .isLessThan(Chunks.LIMIT);
    }

    /** Release 2 accepted all of these, and stalled on the first four. */
    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"0,false", "17,false", "41,false", "54,false", "1,true", "2,true", "9,true", "60,true"})
    void aDesignersTerrainIsRefusedOrEven(int number, boolean accepted) {
        assertThat(Verdicts.plan(Terrains.numbered(number), SQUARE, Method.AUTO).isPresent())
                .isEqualTo(accepted);
        if (accepted) {
            assertThat(Chunks.worstOverMedian(World.of(Terrains.numbered(number), SQUARE, 1), 2000))
                    .isLessThan(Chunks.LIMIT);
        }
    }

    /** The disc's field is too weak to grow it, and too strong to let it shrink. Elsewhere a wide band is softer, but quick. */
    @Test
    void aTrapAnywhereOnAMapIsFound() {
        Box box = Box.ofSize(400, 200);
        double[] entries = new double[(int) box.volume()];
        Arrays.setAll(
                entries,
                site -> Math.hypot(site % 400 - 350, site / 400 - 150) < 7 ? 0.3 : site % 400 < 300 ? -1.5 : -4);
        assertThatThrownBy(FiniteSampler.onBox(Models.ising(1), SQUARE, box, Boundary.FREE)
                        .fieldMap(FieldMap.of(box, 1, entries))
                        .method(Method.MONOTONE)::build)
                .isInstanceOf(BeyondReachException.class);
    }

    /** A small box cuts its first pilot short, which must not make the search for traps stricter. */
    @Test
    void aSmallBoxOfAnAcceptedTerrainKeepsItsMethod() {
        assertThat(FiniteSampler.onBox(Terrains.numbered(53), SQUARE, Box.ofSize(40, 40), Boundary.FREE)
                        .build()
                        .method())
                .isEqualTo(Method.CFTP);
    }

    @Test
    void aWindowThatMeetsAHardPlaceSaysWhere() {
        Model quick = ModelFile.parse(FIVE_BIOMES.replace("strength: 4", "strength: 0.25"));
        String spec = World.of(quick, SQUARE, 1).spec().toText().replace("strength=0.25", "strength=9.0");
        List<Box> places = new ArrayList<>();
        Box window = Box.square(512, 0, 128);
        World world = World.builder(WorldSpec.parse(spec))
                .threads(1)
                .onHardPlace(place -> {
                    places.add(place);
                    throw new CancellationException();
                })
                .build();
        assertThatThrownBy(() -> world.window(window)).isInstanceOf(CancellationException.class);
        assertThat(places).singleElement().matches(place -> window.contains(place.corner()));
    }
}
