package dev.oriel.learn;

import dev.oriel.internal.art.Flips;
import dev.oriel.internal.art.Pixels;
import dev.oriel.internal.art.SpinNames;
import dev.oriel.learn.Rules.Piece;
import dev.oriel.model.CustomModel;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;

/**
 * A small picture whose patterns a world should have, and no others.
 *
 * @param cells a number for what each cell holds
 * @param noun what users call that
 * @param flipped what a cell's number becomes under some {@link Flips}; only tiles change
 * @param legend the spins for a list of cells' numbers
 */
record Example(Pixels cells, String noun, IntBinaryOperator flipped, Function<List<Integer>, Legend> legend) {
    static final int MAX_CELLS = 1 << 18;

    /** Throws {@link InvalidInputException} unless an example may have a size. */
    static void checkSize(long width, long height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_CELLS || width * height > MAX_CELLS) {
            throw new InvalidInputException(
                    "the example is " + width + "x" + height + ", but it may have 1 to " + MAX_CELLS + " cells");
        }
    }

    /** Takes 0xAARRGGBB colours. All that are fully transparent count as one. */
    static Example ofColours(Pixels picture) {
        return new Example(
                picture.map(argb -> argb >>> 24 == 0 ? 0 : argb), "colour", (cell, flips) -> cell, Legend::ofColours);
    }

    /** Takes numbers, which become the spins' values if all can. */
    static Example ofNumbers(Pixels numbers) {
        return new Example(numbers, "value", (cell, flips) -> cell, kinds -> {
            List<String> names = kinds.stream().map(Object::toString).toList();
            return kinds.stream().allMatch(value -> Math.abs((long) value) <= Byte.MAX_VALUE)
                    ? new Legend(names, kinds, List.of(), Optional.empty())
                    : new Legend(SpinNames.of(names, "tile"), List.of(), List.of(), Optional.empty());
        });
    }

    /** Takes names, which are numbered in the order of the alphabet. */
    static Example ofNames(int width, List<String> names) {
        Map<String, String> spellings = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (String name : names) {
            String other = spellings.computeIfAbsent(name, absent -> name);
            if (!other.equals(name)) {
                throw new InvalidInputException("the example has both '" + other + "' and '" + name
                        + "', but spins' names ignore letter case; spell them alike, or rename one");
            }
        }
        List<String> sorted = List.copyOf(spellings.values());
        return new Example(
                Pixels.of(
                        width,
                        names.size() / width,
                        (x, y) -> Collections.binarySearch(
                                sorted, names.get(y * width + x), String.CASE_INSENSITIVE_ORDER)),
                "name",
                (cell, flips) -> cell,
                kinds -> new Legend(SpinNames.of(sorted, "tile"), List.of(), List.of(), Optional.empty()));
    }

    /**
     * Counts the example's squares of a side.
     *
     * @param symmetry how many views of it count: each quarter turn in order, followed by its mirror image
     * @param wrap whether its edges join
     */
    Rules rules(int side, int symmetry, boolean wrap) {
        if (!wrap && Math.min(cells.width(), cells.height()) < side) {
            throw new InvalidInputException("the example is " + cells.width() + "x" + cells.height()
                    + ", which is smaller than a pattern of " + side + "x" + side);
        }
        List<Integer> views = Flips.TURNS.stream()
                .flatMap(turn -> Stream.of(turn, Flips.then(turn, Flips.HORIZONTAL)))
                .limit(symmetry)
                .toList();
        List<Integer> kinds = views.stream()
                .flatMap(view -> cells.stream().distinct().mapToObj(cell -> flipped.applyAsInt(cell, view)))
                .distinct()
                .sorted()
                .toList();
        if (kinds.size() > Spins.MAX) {
            throw new InvalidInputException(
                    "the example has " + kinds.size() + " different " + noun + "s, but the limit is " + Spins.MAX
                            + (noun.equals("colour")
                                    ? "; it takes pixel art with a pixel for each cell, and not a photograph or smooth strokes"
                                    : ""));
        }
        Map<Pixels, Piece> patterns = new LinkedHashMap<>();
        for (int y = 0; y <= cells.height() - (wrap ? 1 : side); y++) {
            for (int x = 0; x <= cells.width() - (wrap ? 1 : side); x++) {
                Pixels square = cells.square(x, y, side);
                List<Pixels> seen = new ArrayList<>();
                views.forEach(view -> seen.add(square.flipped(view)
                        .map(cell -> Collections.binarySearch(kinds, flipped.applyAsInt(cell, view)))));
                Object family = patterns.containsKey(seen.get(0))
                        ? patterns.get(seen.get(0)).family()
                        : seen.get(0);
                for (Pixels pattern : seen) {
                    Piece found = new Piece(
                            "the pattern at " + x + "," + y,
                            1,
                            family,
                            pattern.equals(pattern.flipped(Flips.TURNS.get(1))),
                            List.of(pattern));
                    patterns.merge(pattern, found, (known, again) -> known.withShare(known.share() + 1));
                }
                if (patterns.size() > CustomModel.MAX_PATTERNS) {
                    throw new InvalidInputException(
                            "the example has more than " + CustomModel.MAX_PATTERNS
                                    + " different patterns, which is the limit; try a smaller pattern, less symmetry or a simpler example");
                }
            }
        }
        return new Rules(
                legend.apply(kinds),
                "pattern",
                List.copyOf(patterns.values()),
                Rules.Fit.ofOverlaps(List.copyOf(patterns.keySet()), 1),
                Optional.of(cells.map(cell -> Collections.binarySearch(kinds, flipped.applyAsInt(cell, 0))))
                        .filter(picture -> wrap),
                List.of());
    }
}
