package dev.oriel.app.cli;

import dev.oriel.World;
import dev.oriel.WorldSpec;
import dev.oriel.app.viewer.Given;
import dev.oriel.app.viewer.Inputs;
import dev.oriel.app.viewer.Viewer;
import dev.oriel.io.Specs;
import dev.oriel.io.Tileset;
import dev.oriel.model.Model;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Lattice;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description =
                "Serve the endless map to a browser, starting at MODEL if one is given. It follows edits to the files.")
final class ServeCommand extends Subcommand {
    @Mixin
    final WorldOptions options = new WorldOptions();

    @Option(
            names = "--port",
            paramLabel = "P",
            order = 20,
            description = "The port (default 8080; 0 takes any free one).")
    int port = 8080;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            order = 21,
            description = "The address to listen on (default 127.0.0.1: this machine only).")
    String host = "127.0.0.1";

    @Mixin
    final TilesetOptions sheet = new TilesetOptions();

    ServeCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (port < 0 || port > 65535) {
            throw new InvalidInputException("--port must be from 0 to 65535, not " + port);
        }
        if (options.saved().flatMap(file -> file.spec().finite()).isPresent()) {
            throw new InvalidInputException(options.worldFile
                    + " holds a finite box, and the map shows infinite worlds;"
                    + " for a zoomable page of the box, run: oriel tiles --world " + options.worldFile + " -o DIR");
        }
        sheet.checkSizeHasSheet();
        boolean bare = options.isEmpty()
                && sheet.isEmpty()
                && options.run.seed == null
                && options.run.first == null
                && options.saveTo == null
                && options.cacheMegabytes == null;
        Optional<Given> given = bare ? Optional.empty() : Optional.of(given());
        try (Viewer viewer =
                new Viewer(new InetSocketAddress(InetAddress.getByName(host), port), given, options.run.threads())) {
            options.run.announceSeed(terminal);
            options.finish(terminal);
            terminal.print(viewer.address() + "\n");
            terminal.note("Open that address in a browser. Ctrl-C stops the server.");
            Thread.sleep(Long.MAX_VALUE);
        } catch (UnknownHostException e) {
            throw new InvalidInputException("--host " + host + " is not an address of this machine", e);
        } catch (BindException e) {
            throw new IOException(host + ":" + port + " is taken or not allowed; choose another --port", e);
        }
        return Failures.DONE;
    }

    private Given given() throws IOException {
        options.uses(List.of(), sheet.files(sheet.read(options.model.files())));
        World world = options.world(terminal);
        return new Given(
                world,
                options.fileName(),
                options.run.seed != null || options.worldFile != null,
                options.saved().flatMap(Specs.Saved::box),
                options.savedScale(),
                () -> inputs(world.spec()));
    }

    /** Reads the files as they are now. A saved world, and one that came in part through a pipe, stay as they first were. */
    private Inputs inputs(WorldSpec first) throws IOException {
        List<Path> files = new ArrayList<>(options.model.files());
        files.addAll(options.conditions.files());
        boolean fixed = options.worldFile != null
                || files.stream().anyMatch(file -> Files.exists(file) && !Files.isRegularFile(file));
        Optional<Tileset> art = sheet.read(options.model.files());
        if (fixed) {
            return Inputs.of(first, art, sheet.files(art));
        }
        files.addAll(sheet.files(art));
        Lattice lattice = first.lattice();
        Model model = options.model.model(lattice);
        Spins spins = model.on(lattice).spins();
        return new Inputs(
                model,
                lattice,
                options.conditions.pins(new long[lattice.dimension()], spins),
                options.conditions.fieldMap(lattice.dimension()),
                options.phase == null ? OptionalInt.empty() : OptionalInt.of(spins.parse(options.phase)),
                options.model.method(),
                options.model.radius(),
                first.seed(),
                first.replica(),
                art,
                List.copyOf(files));
    }
}
