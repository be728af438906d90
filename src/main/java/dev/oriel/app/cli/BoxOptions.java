package dev.oriel.app.cli;

import dev.oriel.Explanation;
import dev.oriel.FiniteSampler;
import dev.oriel.Series;
import dev.oriel.WorldSpec;
import dev.oriel.io.Npy;
import dev.oriel.io.NpyArray;
import dev.oriel.io.Specs;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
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
    @Nullable
    String boundary;

    @Option(
            names = "--mask",
            paramLabel = "FILE.npy",
            order = 54,
            description = "Delete the sites of a finite box where this is 0 or false; they are written as -128.")
    @Nullable
    Path maskFile;

    @Option(
            names = "--coupling-map",
            paramLabel = "FILE.npy",
            order = 55,
            description =
                    "On a finite box, [y,x,direction] multiplies the log-interaction of each site's forward edges.")
    @Nullable
    Path couplingFile;

    @Option(
            names = "--save-field",
            paramLabel = "FILE.npy",
            order = 35,
            description = "Write the log-weights [y,x,q] that noise and maps add over the window.")
    @Nullable
    Path fieldFile;

    private @Nullable Series series;

    private boolean hasFiniteBoundary() {
        return boundary != null && !boundary.equalsIgnoreCase("infinite");
    }

    boolean isFinite() throws IOException {
        return savedFinite().isPresent() || hasFiniteBoundary();
    }

    /** Returns the spec that {@code --world} holds, if it is that of a finite box. */
    private Optional<WorldSpec> savedFinite() throws IOException {
        return world.saved().map(Specs.Saved::spec).filter(spec -> spec.finite().isPresent());
    }

    /** Tells whether any option speaks of a box. */
    boolean hasBox() throws IOException {
        return size != null
                || at != null
                || fieldFile != null
                || maskFile != null
                || couplingFile != null
                || isFinite();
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
        world.uses(Arguments.given(fieldFile), Arguments.given(maskFile, couplingFile));
        int dimension = world.lattice().dimension();
        Optional<Box> own = savedFinite().flatMap(WorldSpec::finite).map(WorldSpec.Finite::box);
        Optional<Box> shown = own.isPresent()
                ? own
                : world.saved()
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
        Box box = Box.of(
                at != null
                        ? Arguments.site("--at", at, dimension)
                        : shown.map(Box::corner).orElse(new long[dimension]),
                sides);
        if (own.isPresent() && !own.get().equals(box)) {
            throw new InvalidInputException(
                    "--world holds the finite box " + own.get() + ", so leave out --size and --at");
        }
        return box;
    }

    /** Refuses an output that is also one of the inputs, or another output. */
    void checkOutput(Path output, List<Path> otherInputs) {
        world.uses(Arguments.given(output), otherInputs);
    }

    /** Builds the world or the finite sampler, and announces its seed. */
    Series series(Box box, @Nullable Long count, Terminal terminal) throws IOException {
        check(box, count);
        return begin(
                isFinite() ? series(sampler(box)) : Series.of(world.world(box.corner(), terminal), box),
                count,
                terminal);
    }

    /** Builds the sampler of a finite box, as {@link #series} does. */
    FiniteSampler sampler(Box box, Terminal terminal) throws IOException {
        check(box, null);
        FiniteSampler sampler = sampler(box);
        Series unused = begin(series(sampler), null, terminal);
        return sampler;
    }

    private Series series(FiniteSampler sampler) throws IOException {
        return Series.of(sampler, world.first()).withThreads(world.run.threads());
    }

    private Series begin(Series one, @Nullable Long count, Terminal terminal) throws IOException {
        series = count == null ? one : one.times(count);
        if (fieldFile != null) {
            Npy.checkRoomForField(series, fieldFile);
        }
        world.run.announceSeed(terminal);
        return series;
    }

    /** Says how {@link #series} would be sampled. */
    Explanation explain(Box box, @Nullable Long count) throws IOException {
        check(box, count);
        if (!isFinite()) {
            return world.builder(box.corner()).explain();
        }
        Optional<WorldSpec> saved = savedFinite();
        return saved.isPresent() ? Explanation.of(saved.get()) : described(box).explain();
    }

    void check(Box box, @Nullable Long count) throws IOException {
        Series.checkSize(box, count == null ? 1 : count);
        if (world.saved().isPresent()
                && (maskFile != null || couplingFile != null || (boundary != null && isFinite()))) {
            throw new InvalidInputException(
                    "--world fixes the boundary, the mask and the coupling map, so leave those out");
        }
        if ((maskFile != null || couplingFile != null) && !isFinite()) {
            throw new InvalidInputException(
                    (maskFile != null ? "--mask deletes sites" : "--coupling-map weighs the edges")
                            + " of a finite box; add --boundary free, periodic or fixed:SPIN");
        }
        if (fieldFile != null && !Arguments.endsIn(fieldFile, ".npy")) {
            throw new InvalidInputException("--save-field takes a name that ends in .npy, so not " + fieldFile);
        }
        if (isFinite()) {
            world.checkFinite();
        }
    }

    private FiniteSampler sampler(Box box) throws IOException {
        Optional<WorldSpec> saved = savedFinite();
        return saved.isPresent()
                ? FiniteSampler.of(saved.get())
                : described(box).build();
    }

    private FiniteSampler.OnBox described(Box box) throws IOException {
        FiniteSampler.OnBox builder = world.onBox(box, Objects.requireNonNull(boundary));
        if (maskFile != null) {
            builder.mask(NpyArray.read(maskFile).toMask(box));
        }
        if (couplingFile != null) {
            builder.couplingMap(NpyArray.read(couplingFile).toCouplingMap(box, world.lattice()));
        }
        return world.run.settle(builder, world.model);
    }

    /** Saves the field and the spec and reports, as far as that was asked for, and returns the status of success. */
    int finish(Terminal terminal) throws IOException {
        Series sampled = Objects.requireNonNull(series);
        if (fieldFile != null) {
            try (Terminal.Bar bar = terminal.bar("saving the field")) {
                Npy.writeField(sampled, fieldFile, bar);
            }
        }
        if (sampled.isFinite()) {
            world.save(sampled.origin().orElseThrow());
        }
        return world.finish(terminal);
    }
}
