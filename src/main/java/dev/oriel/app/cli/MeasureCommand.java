package dev.oriel.app.cli;

import static dev.oriel.internal.util.Json.object;

import dev.oriel.Series;
import dev.oriel.internal.util.Json;
import dev.oriel.measure.Estimate;
import dev.oriel.measure.Measurement;
import dev.oriel.measure.WaveVector;
import dev.oriel.model.Aging;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Measure densities, energy, correlations and a finite box's fluctuations, with standard errors.")
final class MeasureCommand extends Subcommand {
    @Mixin
    final BoxOptions options = new BoxOptions();

    @Option(names = "--json", order = 20, description = "Print JSON, not a table.")
    boolean json;

    @Option(
            names = "--distance",
            paramLabel = "D",
            order = 21,
            description = "The greatest distance for correlations (default 16).")
    int distance = Measurement.USUAL_DISTANCE;

    @Option(
            names = "--wave-vector",
            paramLabel = "KX,KY",
            order = 22,
            description = "Where to measure a finite box's structure factor, in cycles a site; may be repeated.")
    List<String> waves = new ArrayList<>();

    @Option(names = "--count", paramLabel = "N", order = 31, description = "Average over so many independent replicas.")
    @Nullable
    Long count;

    MeasureCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws IOException {
        List<WaveVector> vectors = waves.stream()
                .map(text -> WaveVector.of(Arguments.numbers("--wave-vector", text)))
                .toList();
        Series series = options.series(options.box(), count, terminal);
        Measurement result;
        try (Terminal.Bar bar = terminal.bar("measuring")) {
            result = Measurement.of(series, distance, vectors, bar);
        }
        Aging aging = series.origin().orElseThrow().model().aging();
        terminal.print(json ? json(result, aging) : (aging.age().isPresent() ? aging + "\n" : "") + table(result));
        return options.finish(terminal);
    }

    private static String json(Measurement result, Aging aging) {
        Map<String, Object> json = object(
                "sites", result.sites(),
                "errors_from", result.errorsFrom(),
                "densities",
                        IntStream.range(0, result.spins().count())
                                .mapToObj(s -> entry(
                                        result.densities().get(s),
                                        "spin",
                                        result.spins().value(s),
                                        "name",
                                        result.spins().names().get(s)))
                                .toList(),
                "mean_spin", entry(result.meanSpin()),
                "staggered_magnetisation", entry(result.staggeredMagnetisation()),
                "energy", entry(result.energy()),
                "equal_neighbours", entry(result.equalNeighbours()),
                "correlations",
                        IntStream.range(0, result.correlations().size())
                                .mapToObj(i -> entry(result.correlations().get(i), "distance", i + 1))
                                .toList(),
                "correlation_length", entry(result.correlationLength()));
        result.finite()
                .ifPresent(box -> json.putAll(object(
                        "replicas", box.replicas(),
                        "abs_magnetisation", entry(box.absMagnetisation()),
                        "susceptibility", entry(box.susceptibility()),
                        "box_energy", entry(box.energy()),
                        "specific_heat", entry(box.specificHeat()),
                        "binder", entry(box.binder()),
                        "abs_staggered_magnetisation", entry(box.absStaggeredMagnetisation()),
                        "squared_overlap", entry(box.squaredOverlap()),
                        "overlap_binder", entry(box.overlapBinder()),
                        "structure_factor",
                                box.structureFactor().entrySet().stream()
                                        .map(at -> entry(
                                                at.getValue(),
                                                "wave_vector",
                                                at.getKey().cycles()))
                                        .toList())));
        aging.age().ifPresent(age -> json.put("age", age));
        return Json.of(json) + "\n";
    }

    static Map<String, Object> entry(Estimate estimate, Object... labels) {
        Map<String, Object> entry = object(labels);
        entry.putAll(object("value", estimate.value(), "error", estimate.error()));
        return entry;
    }

    private static String table(Measurement result) {
        StringBuilder text =
                new StringBuilder(result.sites() + " sites; standard errors from " + result.errorsFrom() + "\n\n");
        for (int s = 0; s < result.spins().count(); s++) {
            text.append(line(
                    "density of " + result.spins().names().get(s),
                    result.densities().get(s)));
        }
        text.append(line("mean spin", result.meanSpin()))
                .append(line("staggered magnetisation", result.staggeredMagnetisation()))
                .append(line("energy per site", result.energy()))
                .append(line("equal neighbours", result.equalNeighbours()));
        for (int i = 0; i < result.correlations().size(); i++) {
            text.append(line("correlation at " + (i + 1), result.correlations().get(i)));
        }
        text.append(line("correlation length", result.correlationLength()));
        result.finite()
                .ifPresent(box -> text.append("\nthe box as a whole, over " + box.replicas() + " replicas\n\n")
                        .append(line("absolute magnetisation", box.absMagnetisation()))
                        .append(line("susceptibility", box.susceptibility()))
                        .append(line("box energy per site", box.energy()))
                        .append(line("specific heat", box.specificHeat()))
                        .append(line("Binder cumulant", box.binder()))
                        .append(line("absolute staggered", box.absStaggeredMagnetisation()))
                        .append(line("squared overlap", box.squaredOverlap()))
                        .append(line("overlap Binder cumulant", box.overlapBinder()))
                        .append("\nthe structure factor, by cycles a site\n\n"));
        result.finite()
                .ifPresent(box -> box.structureFactor()
                        .forEach((wave, estimate) -> text.append(line(
                                wave.cycles().stream()
                                        .map(cycles -> String.format(Locale.ROOT, "%.4f", cycles))
                                        .collect(Collectors.joining(",")),
                                estimate))));
        return text.toString();
    }

    static String line(String label, Estimate estimate) {
        return Double.isFinite(estimate.value())
                ? String.format(Locale.ROOT, "%-24s %12.7f +- %.7f\n", label, estimate.value(), estimate.error())
                : String.format(Locale.ROOT, "%-24s %12s\n", label, "not resolved");
    }
}
