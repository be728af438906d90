package dev.oriel.app.cli;

import dev.oriel.FiniteSampler;
import dev.oriel.World;
import dev.oriel.app.input.PinFile;
import dev.oriel.internal.util.Outputs;
import dev.oriel.io.NpyArray;
import dev.oriel.io.Specs;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Model;
import dev.oriel.model.Pins;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Work;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A model on a lattice with its pins and field map, given by options or by a saved world. */
final class WorldOptions {
    private static final long MOST_CACHE_MB = 1 << 20;

    @Mixin
    final ModelOptions model = new ModelOptions();

    @Mixin
    final RunOptions run = new RunOptions();

    @Option(
            names = "--lattice",
            paramLabel = "NAME",
            order = 8,
            description = "square (default), cubic, z1 to z8, triangular, honeycomb or king.")
    @Nullable
    String lattice;

    @Option(
            names = "--world",
            paramLabel = "FILE",
            order = 33,
            description = "In place of MODEL: a saved spec, or a PNG, Zarr array or pyramid that Oriel wrote.")
    @Nullable
    Path worldFile;

    @Option(names = "--save-world", paramLabel = "FILE", order = 34, description = "Write the world's spec.")
    @Nullable
    Path saveTo;

    @Option(names = "--pins", paramLabel = "FILE", order = 50, description = "Condition on rows of x,y,spin.")
    @Nullable
    Path pinFile;

    @Option(
            names = "--field-map",
            paramLabel = "FILE.npy",
            order = 51,
            description = "Add log-weights [y,x,q] or, for two spins, [y,x] times the spin. -inf forbids.")
    @Nullable
    Path mapFile;

    @Option(
            names = "--field-at",
            paramLabel = "X,Y",
            order = 52,
            description = "The field map's lowest corner (default: the origin).")
    @Nullable
    String mapAt;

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
        return model.isEmpty() && lattice == null && pinFile == null && mapFile == null && mapAt == null;
    }

    /** Returns what {@code --world} holds, if it was given. */
    Optional<Specs.Saved> saved() throws IOException {
        if (worldFile != null && saved == null) {
            if (!describesNothing() || run.seed != null) {
                throw new InvalidInputException(
                        "--world fixes the model, lattice, method, seed, pins and field map, so leave those out");
            }
            saved = Specs.read(worldFile);
        }
        return Optional.ofNullable(saved);
    }

    Lattice lattice() throws IOException {
        return saved().map(file -> file.spec().lattice())
                .orElseGet(() -> lattice == null ? Lattice.square() : Lattice.named(lattice));
    }

    /** Notes further files that the command writes and reads, so that none is written over another. */
    void uses(List<Path> written, List<Path> read) {
        outputs.addAll(written);
        inputs.addAll(read);
    }

    private void checkFiles() throws IOException {
        List<Path> taken = new ArrayList<>(inputs);
        taken.addAll(model.files());
        taken.addAll(Arguments.given(worldFile, pinFile, mapFile));
        for (Path output : outputs) {
            Arguments.checkDistinct(output, taken);
            taken.add(output);
        }
        if (saveTo != null) {
            Arguments.checkDistinct(saveTo, taken);
            Outputs.checkRoom(saveTo, 0);
        }
    }

    World.Builder builder() throws IOException {
        checkFiles();
        Optional<Specs.Saved> file = saved();
        World.Builder builder = file.isPresent() ? World.builder(file.get().spec()) : described();
        if (cacheMegabytes != null) {
            if (cacheMegabytes < 0 || cacheMegabytes > MOST_CACHE_MB) {
                throw new InvalidInputException(
                        "--cache-mb must be from 0 to " + MOST_CACHE_MB + ", not " + cacheMegabytes);
            }
            builder.cacheBytes(cacheMegabytes << 20);
        }
        return builder.threads(run.threads())
                .replica(run.first(file.map(one -> one.spec().replica()).orElse(0L)));
    }

    private World.Builder described() throws IOException {
        Model chosen = model.model();
        World.Builder builder = World.builder(chosen, lattice())
                .seed(run.seed())
                .method(model.method())
                .pins(pins(chosen));
        model.radius().ifPresent(builder::radius);
        fieldMap().ifPresent(builder::fieldMap);
        return builder;
    }

    /** Builds the infinite world. */
    World world() throws IOException {
        world = builder().build();
        return world;
    }

    /** Starts the sampler of a finite box; the boundary may name one of the model's spins. */
    FiniteSampler.OnBox onBox(Box box, Function<Spins, Boundary> boundary) throws IOException {
        checkFiles();
        if (worldFile != null || saveTo != null || stats || cacheMegabytes != null) {
            throw new InvalidInputException(
                    "--world, --save-world, --stats and --cache-mb are for infinite worlds, so they do not go with a finite --boundary");
        }
        Model chosen = model.model();
        FiniteSampler.OnBox builder = FiniteSampler.onBox(
                        chosen,
                        lattice(),
                        box,
                        boundary.apply(chosen.on(lattice()).spins()))
                .pins(pins(chosen));
        fieldMap().ifPresent(builder::fieldMap);
        return builder;
    }

    private Pins pins(Model chosen) throws IOException {
        return pinFile == null
                ? Pins.none()
                : PinFile.read(
                        pinFile, lattice().dimension(), chosen.on(lattice()).spins());
    }

    private Optional<FieldMap> fieldMap() throws IOException {
        if (mapFile == null && mapAt != null) {
            throw new InvalidInputException("--field-at places a field map, so it needs --field-map");
        }
        int dimension = lattice().dimension();
        long[] corner = mapAt == null ? new long[dimension] : Arguments.site("--field-at", mapAt, dimension);
        return mapFile == null
                ? Optional.empty()
                : Optional.of(NpyArray.read(mapFile).toFieldMap(corner));
    }

    /** Saves the spec and reports the work, as far as that was asked for, and returns the status of success. */
    int finish(Terminal terminal) throws IOException {
        if (world != null && saveTo != null) {
            Specs.write(world.spec(), saveTo);
        }
        if (world != null && stats) {
            Work work = world.work();
            terminal.note(String.format(
                    Locale.ROOT,
                    "%s: %d sites, %.3f calls per site, depth %d; cache: %d hits, %d misses, %d evictions",
                    world.spec().method(),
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
