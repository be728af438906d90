package dev.oriel.learn;

import dev.oriel.internal.art.PictureFiles;
import dev.oriel.internal.art.Pixels;
import dev.oriel.io.NpyArray;
import dev.oriel.model.CustomModel;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes the model of an endless world from an example, a Tiled terrain set or a WaveFunctionCollapse tile set.
 *
 * <p>The model allows only the example's patterns, or the set's neighbours. Its weights are fitted so that each appears about
 * as often as the input asks, and it has an age. The same input always gives the same model.
 *
 * <pre>{@code
 * Learner.of(Path.of("cave.png")).symmetry(8).wrap(true).learn(Progress.NONE).write(Path.of("cave.yaml"));
 * }</pre>
 */
public final class Learner {
    @FunctionalInterface
    private interface Input {
        Rules read(Learner settings) throws IOException;
    }

    private final Input input;
    private @Nullable Integer pattern;
    private int symmetry = 1;
    private boolean wrap;
    private Optional<String> set = Optional.empty();

    private Learner(Input input) {
        this.input = input;
    }

    /** Learns from a file: a picture, a {@code .npy} array, a Tiled map ({@code .tmx}) or tileset ({@code .tsx}), or a WaveFunctionCollapse {@code .xml}. */
    public static Learner of(Path file) {
        return new Learner(settings -> switch (file.toString()
                .toLowerCase(Locale.ROOT)
                .replaceFirst("(?s).*\\.", "")) {
            case "tsx" -> TerrainRules.read(file, settings.setAlone());
            case "xml" -> NeighbourRules.read(file, settings.setAlone());
            case "tmx" -> settings.rules(TiledMap.read(file), 2);
            case "npy" -> settings.rules(array(NpyArray.read(file)), 3);
            default -> settings.rules(Example.ofColours(PictureFiles.read(file, Example.MAX_CELLS)), 3);
        });
    }

    /** Learns from rows of numbers. If all lie from -127 to 127, they are the spins' values. */
    public static Learner of(int[][] rows) {
        Example example = Example.ofNumbers(
                Pixels.of(width(Arrays.stream(rows).mapToInt(row -> row.length)), rows.length, (x, y) -> rows[y][x]));
        return new Learner(settings -> settings.rules(example, 3));
    }

    /** Learns from rows of spins' names. */
    public static Learner of(String[][] rows) {
        Example example = Example.ofNames(
                width(Arrays.stream(rows).mapToInt(row -> row.length)),
                Arrays.stream(rows).flatMap(Arrays::stream).map(String::strip).toList());
        return new Learner(settings -> settings.rules(example, 3));
    }

    private static int width(IntStream lengths) {
        IntSummaryStatistics rows = lengths.summaryStatistics();
        Example.checkSize(Math.max(0, rows.getMax()), rows.getCount());
        if (rows.getMin() != rows.getMax()) {
            throw new InvalidInputException("an example's rows must be of one length");
        }
        return rows.getMax();
    }

    /** An array holds whole numbers as {@code [y, x]}, or colours from 0 to 255 as {@code [y, x, 3]} or {@code [y, x, 4]}. */
    private static Example array(NpyArray array) {
        long[] shape = array.shape();
        int channels = shape.length == 2 ? 1 : shape.length == 3 && shape[2] > 2 && shape[2] < 5 ? (int) shape[2] : 0;
        double[] entries = array.entries();
        if (channels == 0
                || Arrays.stream(entries)
                        .anyMatch(entry -> entry != (channels == 1 ? (int) entry : (int) entry & 0xFF))) {
            throw new InvalidInputException(
                    "an example is an array [y, x] of whole numbers, or [y, x, 3] or [y, x, 4] of colours from 0 to 255");
        }
        Example.checkSize(shape[1], shape[0]);
        Pixels cells = Pixels.of((int) shape[1], (int) shape[0], (x, y) -> {
            int at = (y * (int) shape[1] + x) * channels;
            return channels == 1
                    ? (int) entries[at]
                    : (channels == 4 ? (int) entries[at + 3] : 0xFF) << 24
                            | (int) entries[at] << 16
                            | (int) entries[at + 1] << 8
                            | (int) entries[at + 2];
        });
        return channels == 1 ? Example.ofNumbers(cells) : Example.ofColours(cells);
    }

    /** Sets the side of an example's patterns, from 2 to 5. By default it is 3, or 2 for a Tiled map. */
    public Learner pattern(int side) {
        if (side < 2 || side > CustomModel.MAX_PATTERN_SIDE) {
            throw new InvalidInputException(
                    "a pattern's side must be from 2 to " + CustomModel.MAX_PATTERN_SIDE + ", not " + side);
        }
        pattern = side;
        return this;
    }

    /** Sets how many views of an example count: 1 (the default); 2, with its mirror image; 4, with both turned a quarter too; or all 8. */
    public Learner symmetry(int views) {
        if (!List.of(1, 2, 4, 8).contains(views)) {
            throw new InvalidInputException("the symmetry must be 1, 2, 4 or 8, not " + views);
        }
        symmetry = views;
        return this;
    }

    /** Says whether an example's opposite edges join, so that the patterns across them count. By default they do not. */
    public Learner wrap(boolean joined) {
        wrap = joined;
        return this;
    }

    /** Names one terrain set of a Tiled tileset, or a subset of a WaveFunctionCollapse set. */
    public Learner set(String name) {
        set = Optional.of(name);
        return this;
    }

    private Optional<String> setAlone() {
        if (pattern != null || symmetry != 1 || wrap) {
            throw new InvalidInputException(
                    "pattern, symmetry and wrap are for examples; a tile set has rules of its own");
        }
        return set;
    }

    private Rules rules(Example example, int usualSide) {
        if (set.isPresent()) {
            throw new InvalidInputException("an example has no sets; those are in a .tsx or .xml file");
        }
        return example.rules(Objects.requireNonNullElse(pattern, usualSide), symmetry, wrap);
    }

    /**
     * Reads the input and fits the model, which takes seconds.
     *
     * @throws InvalidInputException if the input is damaged or past a limit, or cannot fill the plane
     */
    public LearntModel learn(Progress progress) throws IOException {
        List<String> reasons = new ArrayList<>();
        Rules rules = input.read(this).pruned(reasons);
        Fitting fitting = new Fitting(rules);
        Outcome best = new AgingSearch(rules, fitting, progress).run();
        Findings findings = new Findings(rules, fitting, best);
        return new LearntModel(
                fitting.model(Fitting.arrayOf(best.changes()), best.aging()),
                rules.legend().art(),
                findings.summary(),
                findings.warnings(reasons));
    }
}
