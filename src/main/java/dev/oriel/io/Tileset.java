package dev.oriel.io;

import dev.oriel.SpinField;
import dev.oriel.internal.art.SpriteSheet;
import dev.oriel.internal.art.WangSet;
import dev.oriel.internal.art.Xml;
import dev.oriel.model.SpinSystem;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Progress;
import dev.oriel.space.Box;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The art of a model: a sheet of square tiles, and a rule that picks one for each site. {@link Style#of} draws pictures with
 * it, {@link Tmx} writes maps, and {@link #tiles} gives the tiles to a program that draws them itself. Immutable.
 *
 * <p>With a plain sheet, the spin with index i is drawn as the i-th tile in row order. With a terrain set of the Tiled
 * editor, spins are named after terrains, and the tile at (x, y) is one whose corners have the spins from (x, y) to (x + 1, y
 * + 1). So a finite box has one tile fewer than sites along each axis that is not periodic.
 */
public final class Tileset {
    private final SpriteSheet sheet;
    private final Optional<Path> tsx;
    private final Optional<WangSet> terrains;

    /** The id of each spin's tile, unless they come in the sheet's order. */
    private final List<Integer> listed;

    Tileset(SpriteSheet sheet, Optional<Path> tsx, Optional<WangSet> terrains, List<Integer> listed) {
        this.sheet = sheet;
        this.tsx = tsx;
        this.terrains = terrains;
        this.listed = listed;
    }

    /**
     * Reads a sheet whose tiles are so many pixels a side.
     *
     * @throws InvalidInputException if the file is no picture in RGB or grey, or is not a whole number of tiles wide and high
     */
    public static Tileset read(Path file, int tileSize) throws IOException {
        return read(file, tileSize, 0, 0);
    }

    /** Reads a sheet that has a margin around its tiles and a spacing between them, in pixels. */
    public static Tileset read(Path file, int tileSize, int margin, int spacing) throws IOException {
        return read(file, Optional.of(new Grid(tileSize, margin, spacing)), Optional.empty(), List.of());
    }

    /** Reads a Tiled tileset, a {@code .tsx} file. If it has a terrain set, that picks the tiles. */
    public static Tileset read(Path tsx) throws IOException {
        return read(tsx, Optional.empty(), Optional.empty(), List.of());
    }

    /** Reads a Tiled tileset, of which the terrain set with a name picks the tiles. */
    public static Tileset read(Path tsx, String set) throws IOException {
        return read(tsx, Optional.empty(), Optional.of(set), List.of());
    }

    /** How a picture is cut into tiles. */
    record Grid(int size, int margin, int spacing) {}

    static Tileset read(Path file, Optional<Grid> grid, Optional<String> set, List<Integer> listed) throws IOException {
        if (isTiled(file) ? grid.isPresent() : grid.isEmpty() || set.isPresent()) {
            throw new InvalidInputException(
                    isTiled(file)
                            ? file + " gives its tiles' size, margin and spacing itself, so leave those out"
                            : file + " is no .tsx file, so it needs its tiles' size, and has no terrain set");
        }
        if (grid.isPresent()) {
            Grid cuts = grid.get();
            SpriteSheet sheet = SpriteSheet.read(file, cuts.size(), cuts.margin(), cuts.spacing());
            return new Tileset(sheet, Optional.empty(), Optional.empty(), listed);
        }
        Xml tileset = Xml.read(file, "tileset");
        SpriteSheet sheet = SpriteSheet.read(tileset);
        boolean byTerrain = set.isPresent() || (listed.isEmpty() && WangSet.isIn(tileset));
        return new Tileset(
                sheet,
                Optional.of(file),
                byTerrain ? Optional.of(new WangSet(tileset, set, sheet)) : Optional.empty(),
                listed);
    }

    /** Tells whether a file is named as a Tiled tileset. */
    public static boolean isTiled(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".tsx");
    }

    /** Returns the pixels along a tile's side. */
    public int tileSize() {
        return sheet.size();
    }

    /** Tells whether a terrain set picks the tiles, so that a site lies at its tile's top left corner and not in its middle. */
    public boolean hasTerrainSet() {
        return terrains.isPresent();
    }

    /** Returns the files that this was read from. */
    public List<Path> files() {
        return Stream.concat(tsx.stream(), Stream.of(sheet.file())).toList();
    }

    /** Throws {@link InvalidInputException}, saying what is missing, unless there is a tile for all that a model allows. */
    public void check(SpinSystem model) {
        new TilePicker(this, model.spins()).check(model);
    }

    /** Returns, for each spin, the mean colour of its tile as 0xRRGGBB. */
    public List<Integer> colours(Spins spins) {
        return new TilePicker(this, spins)
                .samples().stream().map(id -> sheet.tile(id).meanColour()).toList();
    }

    /**
     * Samples a flat box, and returns its tiles in row order, as Tiled numbers them: a tile's place in the sheet plus 1, with
     * any flips in the top three bits, or 0 for none. A tile depends on the world and its site alone.
     */
    public int[] tiles(SpinField field, Box box) {
        TilePicker picker = new TilePicker(this, field.spins());
        IntBuffer ids = IntBuffer.allocate(Math.toIntExact(drawn(field, box).volume()));
        try {
            picker.forEachRow(field, box, Progress.NONE, ids::put);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return ids.array();
    }

    /** Returns the sites of a box that have a tile. */
    Box drawn(SpinField field, Box box) {
        return terrains.isPresent() ? TilePicker.withAllCorners(field, box) : box;
    }

    /** Returns a hash of all that decides a picture, which shows whether pictures that were kept are out of date. */
    public int fingerprint() {
        return Objects.hash(
                sheet.picture(), sheet.size(), sheet.margin(), sheet.spacing(), terrains.map(WangSet::tiles), listed);
    }

    SpriteSheet sheet() {
        return sheet;
    }

    Optional<Path> tsx() {
        return tsx;
    }

    Optional<WangSet> terrains() {
        return terrains;
    }

    List<Integer> listed() {
        return listed;
    }
}
