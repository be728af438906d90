package dev.oriel.app.cli;

import dev.oriel.FiniteSampler;
import dev.oriel.Series;
import dev.oriel.io.NpyArray;
import dev.oriel.io.Specs;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A window onto an infinite world, or a finite box of its own. */
final class BoxOptions {
    @Mixin
    final WorldOptions world = new WorldOptions();

    @Option(
            names = "--size",
            paramLabel = "N[xM...]",
            order = 10,
            description = "The sites along each axis, x first; one number serves every axis.")
    @Nullable
    String size;

    @Option(
            names = "--at",
            paramLabel = "X,Y",
            order = 11,
            description = "The lowest corner (default: the origin), up to 2^62 in size.")
    @Nullable
    String at;

    @Option(
            names = "--boundary",
            paramLabel = "KIND",
            order = 53,
            description =
                    "infinite (default), or free, periodic or fixed:SPIN to sample the finite box itself; or one of those three for each axis, as in periodic,free.")
    String boundary = "infinite";

    @Option(
            names = "--mask",
            paramLabel = "FILE.npy",
            order = 54,
            description = "Delete the sites of a finite box where this is 0 or false; they are written as -128.")
    @Nullable
    Path maskFile;

    private boolean isFinite() {
        return !boundary.equalsIgnoreCase("infinite");
    }

    /** Returns the box. Without {@code --size}, it is the one that {@code --world} shows. */
    Box box() throws IOException {
        return box(false);
    }

    /** Returns the box of a picture. In an infinite world, a size of one or two numbers means a flat slice. */
    Box boxToShow() throws IOException {
        return box(!isFinite());
    }

    private Box box(boolean flat) throws IOException {
        int dimension = world.lattice().dimension();
        Optional<Box> shown = world.saved()
                .flatMap(Specs.Saved::box)
                .filter(box -> size == null)
                .map(box -> flat ? box.slice() : box);
        long[] given = size != null
                ? Arguments.integers("--size", size, "[xX]")
                : shown.orElseThrow(() ->
                                new InvalidInputException("--size is missing, as in --size 256 or --size 256x128"))
                        .size();
        int axes = flat && given.length <= 2 ? Math.min(2, dimension) : dimension;
        if (given.length != 1 && given.length != axes) {
            throw new InvalidInputException(
                    "--size " + size + " has " + given.length + " axes, but the lattice has " + dimension);
        }
        long[] sides = new long[dimension];
        Arrays.setAll(sides, axis -> axis < axes ? given[axis % given.length] : 1);
        return Box.of(
                at != null
                        ? Arguments.site("--at", at, dimension)
                        : shown.map(Box::corner).orElse(new long[dimension]),
                sides);
    }

    /** Refuses an output that is also one of the inputs, or another output. */
    void checkOutput(Path output, List<Path> otherInputs) {
        world.uses(Arguments.given(output), otherInputs);
    }

    /** Builds the world or the finite sampler, and announces its seed. */
    Series series(Box box, @Nullable Long count, Terminal terminal) throws IOException {
        Series.checkSize(box, count == null ? 1 : count);
        if (maskFile != null && !isFinite()) {
            throw new InvalidInputException(
                    "--mask deletes sites of a finite box; add --boundary free, periodic or fixed:SPIN");
        }
        world.uses(List.of(), Arguments.given(maskFile));
        Series one = isFinite() ? finite(box) : Series.of(world.world(), box);
        Series series = count == null ? one : one.times(count);
        world.run.announceSeed(terminal);
        return series;
    }

    private Series finite(Box box) throws IOException {
        FiniteSampler.OnBox builder = world.onBox(box, spins -> Boundary.parse(boundary, spins::parse));
        if (maskFile != null) {
            builder.mask(NpyArray.read(maskFile).toMask(box));
        }
        return Series.of(world.run.build(builder, world.model), world.run.first(0))
                .withThreads(world.run.threads());
    }
}
