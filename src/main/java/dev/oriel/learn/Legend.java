package dev.oriel.learn;

import dev.oriel.internal.art.ArtFiles;
import dev.oriel.internal.art.Flips;
import dev.oriel.internal.art.Pixels;
import dev.oriel.internal.art.SpinNames;
import dev.oriel.internal.art.SpriteSheet;
import dev.oriel.model.CustomModel;
import dev.oriel.model.Models;
import java.awt.Color;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What a learnt model's spins are called, and what they look like.
 *
 * @param values their values, or nothing if those count from 0
 * @param colours their colours, or nothing for the usual palette
 */
record Legend(List<String> names, List<Integer> values, List<Integer> colours, Optional<Art> art) {
    private static final List<String> HUES = List.of(
            "red", "orange", "yellow", "green", "green", "green", "cyan", "blue", "blue", "purple", "pink", "pink");

    /** The value of a model file's key {@code tileset}. */
    @FunctionalInterface
    interface Art {
        /** Returns it for a model file, having written beside that any sheet that is new. */
        String place(Path modelFile) throws IOException;
    }

    /** Returns spins that have the mean colours of their sprites. */
    static Legend of(List<String> names, List<Pixels> sprites, Art art) {
        return new Legend(
                SpinNames.of(names, "tile"),
                List.of(),
                sprites.stream().map(Pixels::meanColour).toList(),
                Optional.of(art));
    }

    /** Returns spins whose sprites go on a new sheet. */
    static Legend ofSprites(List<String> names, List<Pixels> sprites) {
        return of(names, sprites, modelFile -> {
            SpriteSheet sheet = ArtFiles.beside(modelFile, sprites);
            ArtFiles.write(sheet);
            return "{sheet: " + ModelWriter.quoted(ArtFiles.relative(sheet.file(), modelFile)) + ", size: "
                    + sheet.size() + "}";
        });
    }

    /** Returns spins that are tiles of a Tiled tileset, by their ids. */
    static Legend ofTiles(Path tsx, SpriteSheet sheet, List<Integer> ids) {
        List<String> tiles = ids.stream().map(Flips::format).toList();
        return of(
                ids.stream().map(Legend::tileName).toList(),
                ids.stream().map(sheet::tile).toList(),
                modelFile ->
                        "{sheet: " + ModelWriter.quoted(ArtFiles.relative(tsx, modelFile)) + ", tiles: " + tiles + "}");
    }

    static String tileName(int id) {
        return id == 0 ? "empty" : "tile_" + Flips.format(id);
    }

    /** Returns spins that are 0xAARRGGBB colours, under plain names. Only art can be transparent. */
    static Legend ofColours(List<Integer> colours) {
        Legend legend = ofSprites(
                colours.stream().map(Legend::colourName).toList(),
                colours.stream()
                        .map(colour -> Pixels.of(1, 1, (x, y) -> colour))
                        .toList());
        return colours.stream().allMatch(colour -> colour >>> 24 == 0xFF)
                ? new Legend(legend.names, List.of(), legend.colours, Optional.empty())
                : legend;
    }

    private static String colourName(int argb) {
        float[] shade = Color.RGBtoHSB(argb >> 16 & 0xFF, argb >> 8 & 0xFF, argb & 0xFF, null);
        if (shade[1] < 0.2 || shade[2] < 0.2) {
            return argb == 0 ? "clear" : shade[2] < 0.2 ? "black" : shade[2] < 0.85 ? "grey" : "white";
        }
        String hue = HUES.get(Math.round(shade[0] * HUES.size()) % HUES.size());
        return hue.equals("orange") && shade[2] < 0.75 ? "brown" : shade[2] < 0.5 ? "dark_" + hue : hue;
    }

    int value(int index) {
        return values.isEmpty() ? index : values.get(index);
    }

    /** Starts a model with these spins. */
    CustomModel.Builder builder() {
        CustomModel.Builder builder = Models.custom()
                .spins(names.toArray(String[]::new))
                .values(IntStream.range(0, names.size()).map(this::value).toArray());
        return colours.isEmpty()
                ? builder
                : builder.colours(colours.stream().mapToInt(colour -> colour).toArray());
    }
}
