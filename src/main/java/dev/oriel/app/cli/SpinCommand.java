package dev.oriel.app.cli;

import dev.oriel.World;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Print the spins at some sites of an infinite world, one a line.")
final class SpinCommand extends Subcommand {
    @Mixin
    final WorldOptions options = new WorldOptions();

    @Option(
            names = "--at",
            paramLabel = "X,Y",
            required = true,
            order = 10,
            description = "A site, up to 2^62 in size. Repeat it for more.")
    List<String> sites = new ArrayList<>();

    SpinCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws IOException {
        int dimension = options.lattice().dimension();
        List<long[]> parsed = sites.stream()
                .map(site -> Arguments.site("--at", site, dimension))
                .toList();
        World world = options.world(terminal);
        options.run.announceSeed(terminal);
        StringBuilder lines = new StringBuilder();
        parsed.forEach(site -> lines.append(world.spinAt(site)).append('\n'));
        terminal.print(lines.toString());
        return options.finish(terminal);
    }
}
