package dev.oriel.app.cli;

import dev.oriel.Explanation;
import dev.oriel.Method;
import dev.oriel.model.Model;
import dev.oriel.model.Spins;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

@Command(
        description =
                "Say how a job would be sampled and at what cost, or why it is beyond reach. It takes the options of sample and graph.")
final class ExplainCommand extends Subcommand {
    /** The options that take effect only when spins are drawn. */
    private static final Set<String> FOR_SAMPLING = Set.of(
            "--output",
            "--tileset",
            "--tile-size",
            "--tile-margin",
            "--tile-spacing",
            "--save-field",
            "--stats",
            "--threads",
            "--cache-mb");

    @Mixin
    final BoxOptions options = new BoxOptions();

    @Mixin
    final GraphOptions graph = new GraphOptions();

    @Mixin
    final ArrayOptions array = new ArrayOptions();

    @Spec
    @Nullable
    CommandSpec command;

    ExplainCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws IOException {
        if (!graph.isEmpty()) {
            terminal.print(text(
                    graph.builder(options.world, Objects.requireNonNull(command), terminal)
                            .explain(),
                    Optional.empty()));
            return Failures.DONE;
        }
        boolean windowed = options.hasBox() || array.output != null || array.count != null;
        Box box = windowed
                ? options.box()
                : Box.around(new long[options.world.lattice().dimension()], 0);
        ArrayOptions.Writer unused = array.writer(options, box, terminal);
        Explanation facts = options.explain(box, array.count);
        double sites = (double) box.volume() * Objects.requireNonNullElse(array.count, 1L);
        terminal.print(text(facts, windowed ? Optional.of(sites) : Optional.empty()));
        if (options.world.saveTo != null) {
            options.world.save(options.series(box, null, terminal).origin().orElseThrow());
        }
        return Failures.DONE;
    }

    private List<String> given(Predicate<String> wanted) {
        return Objects.requireNonNull(command).commandLine().getParseResult().matchedOptions().stream()
                .map(OptionSpec::longestName)
                .filter(wanted)
                .toList();
    }

    private String text(Explanation facts, Optional<Double> sites) {
        String radius = facts.cost()
                .filter(cost -> cost.radius() > 0)
                .map(cost -> " at radius " + cost.radius())
                .orElse("");
        StringBuilder text = new StringBuilder()
                .append(line("model", facts.problem()))
                .append(line("weight", facts.model().formula()))
                .append(facts.method() == Method.DYNAMICS ? line("law", law(facts.model(), facts.lattice())) : "")
                .append(line("method", facts.method() + radius))
                .append(line("because", facts.reason()));
        if (!facts.zones().isEmpty()) {
            text.append(line("branching number", number(facts.branchingNumber())));
        }
        for (Explanation.Zone zone : facts.zones()) {
            text.append(line(
                    zone.radius() == 1 ? "zone of indecision" : "",
                    number(zone.length()) + " at radius " + zone.radius() + ", with a sphere of " + zone.sphere()
                            + " sites"));
        }
        facts.cost().ifPresent(cost -> {
            String unit = facts.method() == Method.LAZY ? " calls per site, or fewer" : " site updates per site";
            text.append(line("expected cost", "about " + number(cost.workPerSite()) + unit));
            sites.ifPresent(all -> text.append(line("expected time", duration(all * cost.nanosPerSite() / 1e9))));
        });
        facts.bound()
                .ifPresent(bound -> text.append(line(
                        "bound on work",
                        bound.updates() + " site updates for any chunk of "
                                + Box.format(bound.chunk().size()).replace(',', 'x'))));
        facts.faster()
                .ifPresent(faster -> text.append(line(
                        "faster",
                        "--method " + faster.method() + ", by about " + Math.round(faster.factor())
                                + " times; it gives other samples of the same law")));
        text.append(line("reach", facts.obstacle().orElse("within reach")));
        facts.remedies().forEach(remedy -> text.append(line("within reach with", remedy.change())));
        List<String> idle = given(name -> FOR_SAMPLING.contains(name)
                || (name.equals("--count") && sites.isEmpty())
                || (Set.of("--seed", "--first").contains(name) && options.world.saveTo == null));
        if (!idle.isEmpty()) {
            text.append(line("not acted on", String.join(", ", idle) + ", since nothing is sampled"));
        }
        return text.toString();
    }

    private static String law(Model model, Lattice lattice) {
        Spins spins = model.on(lattice).spins();
        String start = model.aging()
                .start()
                .map(motif -> motif.spins().size() == 1
                        ? ", from '" + spins.names().get(spins.indexOf(motif.spinAt())) + "' everywhere"
                        : ", from a start of period "
                                + Box.format(motif.box().size()).replace(',', 'x'))
                .orElse("");
        return model.aging() + start;
    }

    private static String line(String label, String text) {
        return String.format("%-20s%s\n", label, text);
    }

    private static String number(double value) {
        return String.format(Locale.ROOT, value < 100 ? "%.3g" : "%.0f", value);
    }

    private static String duration(double seconds) {
        if (seconds < 2) {
            return "a second or two at most";
        }
        String rounded = seconds < 120
                ? Math.round(seconds) + " seconds"
                : seconds < 7200 ? Math.round(seconds / 60) + " minutes" : Math.round(seconds / 3600) + " hours";
        return "roughly " + rounded + " on one thread";
    }
}
