package dev.oriel.app.cli;

import dev.oriel.Explanation;
import dev.oriel.Method;
import java.io.IOException;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Say how a model would be sampled and at what cost, or why it is beyond reach.")
final class ExplainCommand extends Subcommand {
    @Mixin
    final WorldOptions options = new WorldOptions();

    ExplainCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws IOException {
        Explanation facts = options.builder().explain();
        StringBuilder text = new StringBuilder()
                .append(line("model", facts.model() + " on the " + facts.lattice() + " lattice"))
                .append(line("weight", facts.model().formula()))
                .append(line(
                        "method",
                        facts.method()
                                + facts.cost()
                                        .filter(cost -> cost.radius() > 0)
                                        .map(cost -> " at radius " + cost.radius())
                                        .orElse("")))
                .append(line("because", facts.reason()))
                .append(line("branching number", number(facts.branchingNumber())));
        for (Explanation.Zone zone : facts.zones()) {
            text.append(line(
                    zone.radius() == 1 ? "zone of indecision" : "",
                    number(zone.length()) + " at radius " + zone.radius() + ", with a sphere of " + zone.sphere()
                            + " sites"));
        }
        String unit = facts.method() == Method.LAZY ? " calls per site, or fewer" : " site updates per site";
        facts.cost()
                .ifPresent(cost -> text.append(line("expected cost", "about " + number(cost.workPerSite()) + unit)));
        text.append(line("reach", facts.obstacle().orElse("within reach")));
        facts.remedies().forEach(remedy -> text.append(line("within reach with", remedy.change())));
        terminal.print(text.toString());
        if (options.saveTo != null) {
            options.world();
            options.run.announceSeed(terminal);
        }
        return options.finish(terminal);
    }

    private static String line(String label, String text) {
        return String.format("%-20s%s\n", label, text);
    }

    private static String number(double value) {
        return String.format(Locale.ROOT, value < 100 ? "%.3g" : "%.0f", value);
    }
}
