package dev.oriel.app.cli;

import dev.oriel.World;
import dev.oriel.app.viewer.Viewer;
import dev.oriel.run.InvalidInputException;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Serve the endless map to a browser, starting at MODEL if one is given.")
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
        boolean bare = options.isEmpty()
                && options.run.seed == null
                && options.run.first == null
                && options.saveTo == null
                && options.cacheMegabytes == null;
        Optional<World> given = bare ? Optional.empty() : Optional.of(options.world(terminal));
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
}
