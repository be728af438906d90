package dev.oriel.io;

import dev.oriel.SpinField;
import dev.oriel.Window;
import dev.oriel.WorldSpec;
import dev.oriel.internal.art.Pixels;
import dev.oriel.internal.art.WangSet;
import dev.oriel.internal.art.WangSet.Variant;
import dev.oriel.internal.noise.Noise;
import dev.oriel.model.Motif;
import dev.oriel.model.SpinSystem;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Progress;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Picks the tile of each site from a tileset, for one model's spins. It is for one thread. */
final class TilePicker {
    /** Keeps the choice among variants apart from every sampler's noise. */
    private static final Noise VARIANTS = Noise.ROOT.with(0x74696C6573L);

    private static final int MOST_NAMED = 4;

    private final Tileset tileset;
    private final Spins spins;

    /** For a terrain set, the marks that each spin owns. */
    private final List<Pixels> owned;

    /** By the four spins of a square, a byte each. */
    private final Map<Integer, List<Variant>> known = new HashMap<>();

    /** Throws {@link InvalidInputException} unless the tileset knows each spin. */
    TilePicker(Tileset tileset, Spins spins) {
        this.tileset = tileset;
        this.spins = spins;
        owned = tileset.terrains().stream()
                .flatMap(set -> IntStream.range(0, spins.count())
                        .mapToObj(spin -> marks(
                                set, spins.names().get(spin), spins.colours().get(spin))))
                .toList();
        int given = tileset.listed().isEmpty()
                ? tileset.sheet().count()
                : tileset.listed().size();
        if (owned.isEmpty() && given < spins.count()) {
            throw new InvalidInputException("the model has " + spins.count() + " spins, but its tileset "
                    + tileset.files().get(0) + " has only " + given + (given == 1 ? " tile" : " tiles") + " of "
                    + tileset.tileSize() + " pixels");
        }
        tileset.listed().forEach(tileset.sheet()::check);
    }

    /** A spin has the terrain of its name or else, as when an example is painted in the set's colours, that of its colour. */
    private static Pixels marks(WangSet set, String spin, int colour) {
        return set.marksOf(spin)
                .or(() -> set.terrainIn(colour).flatMap(set::marksOf))
                .orElseThrow(() -> unknown(set, spin));
    }

    private static InvalidInputException unknown(WangSet set, String spin) {
        return new InvalidInputException("the terrain set '" + set.name() + "' has no art for the spin '" + spin + "': "
                + (set.hasEdges()
                        ? "it marks edges, so its model must come from 'oriel learn'"
                        : "its terrains are " + String.join(", ", set.terrains())));
    }

    /** Throws {@link InvalidInputException} if a model allows corners that no tile has. */
    void check(SpinSystem model) {
        if (owned.isEmpty()) {
            return;
        }
        if (model.lattice().dimension() < 2) {
            throw new InvalidInputException("a terrain set needs a lattice with an x and a y");
        }
        int q = spins.count();
        Stream<Pixels> squares = model.logPatterns().isEmpty()
                ? IntStream.range(0, q * q * q * q)
                        .mapToObj(both ->
                                Pixels.of(2, 2, (x, y) -> (y == 0 ? both / q / q : both) / (x == 0 ? q : 1) % q))
                : model.logPatterns().keySet().stream()
                        .map(TilePicker::firstSquare)
                        .distinct();
        List<Pixels> lacking = squares.filter(
                        square -> allows(model, square) && variants(square).isEmpty())
                .limit(MOST_NAMED + 1)
                .toList();
        if (!lacking.isEmpty()) {
            throw lacking(lacking);
        }
    }

    private static Pixels firstSquare(Motif pattern) {
        return Pixels.of(2, 2, pattern::spinAt);
    }

    private static boolean allows(SpinSystem model, Pixels square) {
        double log = square.stream().mapToDouble(model::logField).sum();
        Lattice lattice = model.lattice();
        for (int direction = 0; direction < lattice.directions(); direction += 2) {
            for (int site = 0; site < 4; site++) {
                int x = site % 2 + lattice.step(direction, 0);
                int y = site / 2 + lattice.step(direction, 1);
                if (x + 2 * y != site && Math.min(x, y) >= 0 && Math.max(x, y) <= 1) {
                    log += model.logInteraction(direction, square.at(site % 2, site / 2), square.at(x, y));
                }
            }
        }
        return log > Double.NEGATIVE_INFINITY;
    }

    private InvalidInputException lacking(List<Pixels> squares) {
        List<String> named = squares.stream()
                .limit(MOST_NAMED)
                .map(square -> String.format(
                        "[%s %s] over [%s %s]",
                        square.stream().mapToObj(spins.names()::get).toArray()))
                .toList();
        return new InvalidInputException("the model allows corners for which "
                + tileset.files().get(0)
                + " has no tile: " + String.join("; ", named) + (squares.size() > MOST_NAMED ? "; and more" : "")
                + ". Draw those tiles, or let 'oriel learn' write a model with only the corners that the art has");
    }

    private List<Variant> variants(Pixels square) {
        return tileset.terrains().orElseThrow().tiles().getOrDefault(WangSet.join(owned, square), List.of()).stream()
                .filter(variant -> variant.probability() > 0)
                .toList();
    }

    /** Returns the id of a typical tile for each spin. */
    List<Integer> samples() {
        return IntStream.range(0, spins.count())
                .mapToObj(spin -> owned.isEmpty()
                        ? plain(spin)
                        : variants(Pixels.of(2, 2, (x, y) -> spin)).stream()
                                .max(Comparator.comparingDouble(Variant::probability))
                                .orElseGet(() -> anyOwnedBy(spin))
                                .id())
                .toList();
    }

    private Variant anyOwnedBy(int spin) {
        return tileset.terrains().orElseThrow().tiles().entrySet().stream()
                .filter(entry -> entry.getKey().square(0, 0, 2).equals(owned.get(spin)))
                .map(entry -> entry.getValue().get(0))
                .findFirst()
                .orElse(new Variant(0, 1));
    }

    private int plain(int spin) {
        return spin < 0
                ? 0
                : tileset.listed().isEmpty() ? spin + 1 : tileset.listed().get(spin);
    }

    /** Returns the sites of a box for which the field has the next site along x and along y. */
    static Box withAllCorners(SpinField field, Box box) {
        Box sites = box;
        for (int axis = 0; axis < Math.min(2, box.dimension()); axis++) {
            if (box.max(axis) == last(field, axis) && !wraps(field, axis)) {
                if (box.size(axis) == 1) {
                    throw new InvalidInputException(
                            "a terrain set's tiles lie between sites, so a box needs two a side");
                }
                sites = sites.withRange(axis, box.min(axis), box.size(axis) - 1);
            }
        }
        return sites;
    }

    private static long last(SpinField field, int axis) {
        return field instanceof Window window ? window.box().max(axis) : Box.MAX_COORDINATE;
    }

    private static boolean wraps(SpinField field, int axis) {
        return field instanceof Window window
                && field.origin()
                        .flatMap(WorldSpec::finite)
                        .filter(finite -> finite.box().equals(window.box())
                                && finite.boundary().along(axis).equals(Boundary.PERIODIC))
                        .isPresent();
    }

    /** Hands over the ids of the tiles of a flat box, row by row, in an array that is used again. */
    void forEachRow(SpinField field, Box box, Progress progress, Bands.Sink<int[]> sink) throws IOException {
        if (!box.equals(box.slice())) {
            throw new InvalidInputException("tiles show a flat box, unlike " + box);
        }
        Box drawn = tileset.drawn(field, box);
        int[] ids = new int[(int) drawn.size(0)];
        if (owned.isEmpty()) {
            Bands.forEachRow(field, box, Window.DELETED, progress, row -> {
                Arrays.setAll(ids, x -> plain(row[x]));
                sink.accept(ids);
            });
            return;
        }
        Noise noise = field.origin()
                .map(spec -> VARIANTS.with(spec.seed()).with(spec.replica()))
                .orElse(VARIANTS);
        Box corners = drawn.withRange(0, drawn.min(0), drawn.size(0) + 1).withRange(1, drawn.min(1), drawn.size(1) + 1);
        byte[] above = new byte[ids.length + 1];
        long[] y = {drawn.min(1) - 1};
        Bands.forEachRow(unrolled(field, corners), corners, Window.DELETED, progress, row -> {
            if (y[0] >= drawn.min(1)) {
                Noise line = noise.with(y[0]);
                Arrays.setAll(ids, x -> pick(above, row, x, line.word(drawn.min(0) + x)));
                sink.accept(ids);
            }
            System.arraycopy(row, 0, above, 0, above.length);
            y[0]++;
        });
    }

    /** Returns a field that has a box, which may reach one site past a periodic wall. */
    private static SpinField unrolled(SpinField field, Box box) {
        if (!(field instanceof Window torus) || (box.max(0) <= last(field, 0) && box.max(1) <= last(field, 1))) {
            return field;
        }
        byte[] values = new byte[Math.toIntExact(box.volume())];
        box.forEach(site -> {
            long[] within = site.clone();
            Arrays.setAll(
                    within, axis -> site[axis] > last(torus, axis) ? torus.box().min(axis) : site[axis]);
            values[(int) box.indexOf(site)] = (byte) torus.spinAt(within);
        });
        return Window.of(field.model(), field.lattice(), box, values);
    }

    private int pick(byte[] above, byte[] below, int x, long word) {
        if ((above[x] | above[x + 1] | below[x] | below[x + 1]) < 0) {
            return 0;
        }
        int key = above[x] | above[x + 1] << 8 | below[x] << 16 | below[x + 1] << 24;
        List<Variant> variants = known.computeIfAbsent(key, absent -> {
            Pixels square = Pixels.of(2, 2, (column, row) -> (row == 0 ? above : below)[x + column]);
            if (variants(square).isEmpty()) {
                throw lacking(List.of(square));
            }
            return variants(square);
        });
        double left = Noise.uniform(word)
                * variants.stream().mapToDouble(Variant::probability).sum();
        int chosen = 0;
        while (chosen < variants.size() - 1 && left >= variants.get(chosen).probability()) {
            left -= variants.get(chosen++).probability();
        }
        return variants.get(chosen).id();
    }
}
