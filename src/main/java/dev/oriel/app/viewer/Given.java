package dev.oriel.app.viewer;

import dev.oriel.World;
import dev.oriel.space.Box;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The world from the command line.
 *
 * @param world what its inputs first gave
 * @param file the name of its model file or saved world, if it has one
 * @param isSeedNamed whether its seed was asked for, and not drawn
 * @param box the sites that a saved file shows
 * @param scale the pixels that a saved picture has for each
 * @param source reads its inputs, at first and whenever one of their files changes
 */
public record Given(
        World world, Optional<String> file, boolean isSeedNamed, Optional<Box> box, OptionalInt scale, Reading source) {
    /** Reads the command line's files as they are now. */
    public interface Reading {
        Inputs read() throws IOException;
    }

    /** Returns a world that has no files and no art. */
    public static Given of(World world) {
        return new Given(
                world,
                Optional.empty(),
                true,
                Optional.empty(),
                OptionalInt.empty(),
                () -> Inputs.of(world.spec(), Optional.empty(), List.of()));
    }
}
