package dev.oriel.app.cli;

import dev.oriel.FiniteSampler;
import dev.oriel.World;
import dev.oriel.WorldSpec;
import dev.oriel.internal.util.Outputs;
import dev.oriel.io.Png;
import dev.oriel.io.Specs;
import dev.oriel.model.Model;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Work;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A model on a lattice with its conditions, given by options or by a saved spec. */
final class WorldOptions {
    private static final long MOST_CACHE_MB = 1 << 20;

    @Mixin
    final ModelOptions model = new ModelOptions();

    @Mixin
    final RunOptions run = new RunOptions();

    @Mixin
    final ConditionOptions conditions = new ConditionOptions();

    @Option(
            names = "--lattice",
            paramLabel = "NAME",
            order = 8,
            description = "square (default), cubic, z1 to z8, triangular, honeycomb or king.")
    @Nullable
    String lattice;

    @Option(
            names = "--phase",
            paramLabel = "SPIN",
            order = 9,
            description = "The majority's spin, if the infinite world is ordered (default: up, or the first spin).")
    @Nullable
    String phase;

    @Option(
            names = "--world",
            paramLabel = "FILE",
            order = 33,
            description =
                    "In place of MODEL: a saved spec, or a PNG, Tiled map, Zarr array or pyramid that Oriel wrote.")
    @Nullable
    Path worldFile;

    @Option(names = "--save-world", paramLabel = "FILE", order = 34, description = "Write the spec, for --world.")
    @Nullable
    Path saveTo;

    @Option(
            names = "--cache-mb",
            paramLabel = "M",
            order = 61,
            description = "The cache of frozen spins; changes speed alone (default 64).")
    @Nullable
    Long cacheMegabytes;

    @Option(names = "--stats", order = 62, description = "Report the sampler's work on standard error.")
    boolean stats;

    private final List<Path> inputs = new ArrayList<>();
    private final List<Path> outputs = new ArrayList<>();
    private Specs.@Nullable Saved saved;
    private @Nullable World world;

    boolean isEmpty() {
        return worldFile == null && describesNothing();
    }

    private boolean describesNothing() {
        return model.isEmpty() && lattice == null && phase == null && conditions.isEmpty();
    }

    /** Returns what {@code --world} holds, if it was given. */
    Optional<Specs.Saved> saved() throws IOException {
        if (worldFile != null && saved == null) {
            if (!describesNothing() || run.seed != null) {
                throw new InvalidInputException(
                        "--world fixes the model, lattice, phase, age, method, seed, pins and field map, so leave those out");
            }
            saved = Specs.read(worldFile);
        }
        return Optional.ofNullable(saved);
    }

    /** Returns the pixels for each site, if {@code --world} is a picture. */
    OptionalInt savedScale() throws IOException {
        Optional<Box> box = saved().flatMap(Specs.Saved::box);
        return worldFile != null && box.isPresent() ? Png.scaleOf(worldFile, box.get()) : OptionalInt.empty();
    }

    /** Returns the name of the model file or the saved world, if there is one. */
    Optional<String> fileName() {
        return Stream.concat(model.files().stream(), Stream.ofNullable(worldFile))
                .map(file -> file.toAbsolutePath().normalize().getFileName() + "")
                .findFirst();
    }

    Lattice lattice() throws IOException {
        return saved().map(file -> file.spec().lattice())
                .orElseGet(() -> lattice == null ? Lattice.square() : Lattice.named(lattice));
    }

    /** Returns the number of the first replica. */
    long first() throws IOException {
        return run.first(saved().map(file -> file.spec().replica()).orElse(0L));
    }

    /** Notes further files that the command writes and reads, so that none is written over another. */
    void uses(List<Path> written, List<Path> read) {
        outputs.addAll(written);
        inputs.addAll(read);
    }

    private void checkFiles() throws IOException {
        List<Path> taken = new ArrayList<>(inputs);
        taken.addAll(model.files());
        taken.addAll(conditions.files());
        // A folder guards itself, and naming it as both the world and the output resumes it.
        Arguments.given(worldFile).stream()
                .filter(file -> !Files.isDirectory(file))
                .forEach(taken::add);
        for (Path output : outputs) {
            Arguments.checkDistinct(output, taken);
            taken.add(output);
        }
        if (saveTo != null) {
            Arguments.checkDistinct(saveTo, taken);
            Outputs.checkRoom(saveTo, 0);
        }
    }

    /** Starts the infinite world, for a window with this corner. */
    World.Builder builder(long[] corner) throws IOException {
        checkFiles();
        Optional<Specs.Saved> file = saved();
        World.Builder builder = file.isPresent() ? World.builder(file.get().spec()) : described(corner);
        if (cacheMegabytes != null) {
            if (cacheMegabytes < 0 || cacheMegabytes > MOST_CACHE_MB) {
                throw new InvalidInputException(
                        "--cache-mb must be from 0 to " + MOST_CACHE_MB + ", not " + cacheMegabytes);
            }
            builder.cacheBytes(cacheMegabytes << 20);
        }
        return builder.threads(run.threads()).replica(first());
    }

    private World.Builder described(long[] corner) throws IOException {
        Model chosen = model.model(lattice());
        Spins spins = chosen.on(lattice()).spins();
        World.Builder builder = World.builder(chosen, lattice())
                .seed(run.seed())
                .method(model.method())
                .pins(conditions.pins(corner, spins));
        model.radius().ifPresent(builder::radius);
        conditions.fieldMap(corner.length).ifPresent(builder::fieldMap);
        return phase == null ? builder : builder.phase(spins.parse(phase));
    }

    /** Builds the infinite world, for a command that has no window. */
    World world(Terminal terminal) throws IOException {
        return world(new long[lattice().dimension()], terminal);
    }

    /** Builds the infinite world, for a window with this corner. */
    World world(long[] corner, Terminal terminal) throws IOException {
        world = builder(corner)
                .onHardPlace(place -> terminal.note("still working near " + Box.format(place.corner())
                        + ", where the spins are very slow to settle"))
                .build();
        world.changeOfMethod().ifPresent(terminal::note);
        return world;
    }

    /** Refuses what a finite box cannot honour. */
    void checkFinite() throws IOException {
        checkFiles();
        if (stats || cacheMegabytes != null) {
            throw new InvalidInputException("--stats and --cache-mb are for infinite worlds, not for a finite box");
        }
        if (phase != null) {
            throw new InvalidInputException(
                    "--phase is for infinite worlds; to put a finite box in one phase, use --boundary fixed:" + phase);
        }
    }

    /** Starts the sampler of a finite box that the options describe. */
    FiniteSampler.OnBox onBox(Box box, String boundary) throws IOException {
        Model chosen = model.model(lattice());
        Spins spins = chosen.on(lattice()).spins();
        FiniteSampler.OnBox builder = FiniteSampler.onBox(
                        chosen, lattice(), box, Boundary.parse(boundary, spins::parse))
                .pins(conditions.pins(box.corner(), spins));
        conditions.fieldMap(box.dimension()).ifPresent(builder::fieldMap);
        return builder;
    }

    /** Writes a spec, if that was asked for. */
    void save(WorldSpec spec) throws IOException {
        if (saveTo != null) {
            Specs.write(spec, saveTo);
        }
    }

    /** Saves and reports on the infinite world, if one was built, and returns the status of success. */
    int finish(Terminal terminal) throws IOException {
        if (world == null) {
            return Failures.DONE;
        }
        save(world.spec());
        Spins spins = world.spins();
        if (phase == null && worldFile == null) {
            world.spec()
                    .phase()
                    .ifPresent(spin -> terminal.note("this world is ordered, and its phase is "
                            + spins.names().get(spins.indexOf(spin)) + "; --phase picks another"));
        }
        if (stats) {
            Work work = world.work();
            terminal.note(String.format(
                    Locale.ROOT,
                    "%s: %d sites, %.3f calls per site, depth %d; cache: %d hits, %d misses, %d evictions",
                    world.method(),
                    work.sites(),
                    work.callsPerSite(),
                    work.depth(),
                    work.cacheHits(),
                    work.cacheMisses(),
                    work.evictions()));
        }
        return Failures.DONE;
    }
}
