package dev.oriel;

import dev.oriel.internal.chunk.Sampler;
import dev.oriel.internal.engine.InfiniteProblem;
import dev.oriel.internal.engine.Source;
import dev.oriel.internal.plan.Plan;
import dev.oriel.internal.plan.Report;
import dev.oriel.internal.plan.Request;
import dev.oriel.model.Model;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * How a world, a box or a graph would be sampled, or why it cannot be. A program can use it to check reach at start-up.
 * It depends on no seed, and takes some seconds for a model beyond reach.
 *
 * @param problem the model, its space and its conditions, in words
 * @param model the model, whose {@link Model#formula} gives its weights
 * @param lattice the lattice; a graph has the tables of {@code z1}
 * @param method the method that was asked for, or that {@code auto} chose
 * @param reason why it is that method
 * @param zones on an infinite lattice, the lazy sampler's zone of indecision by radius, as far as that is cheap to compute
 * @param cost what sampling costs, if the problem is within reach
 * @param bound for an infinite world with an age, the work that no chunk can exceed
 * @param faster another method that should be several times faster, if there is one
 * @param obstacle why the problem is beyond reach, if it is
 * @param remedies nearby models that are within reach under the same settings, if this one is not
 */
public record Explanation(
        String problem,
        Model model,
        Lattice lattice,
        Method method,
        String reason,
        List<Zone> zones,
        Optional<Cost> cost,
        Optional<Bound> bound,
        Optional<Faster> faster,
        Optional<String> obstacle,
        List<Remedy> remedies) {
    static Explanation of(Source source, Request request) {
        Report report = Report.of(source, request);
        var lazy = report.zones();
        return new Explanation(
                report.problem().toString(),
                report.plan().map(Plan::model).orElse(source.model()),
                report.problem().traits().lattice(),
                Method.named(report.method()),
                report.reason(),
                IntStream.range(0, lazy.size())
                        .mapToObj(i -> new Zone(
                                i + 1, lazy.get(i).indecision(), lazy.get(i).sphere()))
                        .toList(),
                report.plan()
                        .map(plan -> new Cost(
                                plan.radius(), plan.cost().work(), plan.cost().nanos())),
                report.plan()
                        .filter(plan -> report.problem() instanceof InfiniteProblem)
                        .map(plan -> plan.sampler(0, 0))
                        .flatMap(Explanation::bound),
                report.faster()
                        .map(other -> new Faster(
                                Method.named(other.method()),
                                report.plan().orElseThrow().cost().nanos()
                                        / other.cost().nanos())),
                report.obstacle(),
                report.remedies().stream()
                        .map(remedy -> new Remedy(remedy.parameter(), remedy.value(), remedy.change(), remedy.model()))
                        .toList());
    }

    private static Optional<Bound> bound(Sampler sampler) {
        Box chunk = sampler.chunks().sitesOf(new long[sampler.chunks().dimension()]);
        return sampler.mostUpdatesInChunk().stream()
                .mapToObj(updates -> new Bound(chunk, (long) updates))
                .findAny();
    }

    /** Explains a model with the default settings; {@link World.Builder#explain} takes others. */
    public static Explanation of(Model model, Lattice lattice) {
        return World.builder(model, lattice).explain();
    }

    /** Explains a saved world or finite box, whose method is already settled. */
    public static Explanation of(WorldSpec spec) {
        return of(spec.setup(), spec.request());
    }

    /** Returns the degree times the zone of indecision at radius 1, or NaN for a finite system. */
    public double branchingNumber() {
        return zones.isEmpty()
                ? Double.NaN
                : zones.get(0).sphere() * zones.get(0).length();
    }

    /** Tells whether the world or sampler can be built. */
    public boolean isWithinReach() {
        return obstacle.isEmpty();
    }

    /**
     * The zone of indecision of a site with nothing frozen near it.
     *
     * @param radius the radius of the sphere
     * @param length the chance that the site must draw its sphere
     * @param sphere the number of sites on the sphere
     */
    public record Zone(int radius, double length, int sphere) {}

    /**
     * The expected work on a large window.
     *
     * @param radius the method's radius, or 0 if it takes none
     * @param workPerSite calls of the lazy sampler or, for coupling from the past, single-site updates
     * @param nanosPerSite a rough time on one thread, worked out from that count and so the same on every machine
     */
    public record Cost(int radius, double workPerSite, double nanosPerSite) {}

    /**
     * The most work that a chunk takes, for every seed and in every place.
     *
     * @param chunk the chunk at the origin
     * @param updates updates of sites, with nothing cached
     */
    public record Bound(Box chunk, long updates) {}

    /**
     * A method that gives other samples of the same law, sooner.
     *
     * @param method the method, with its default radius
     * @param factor about how many times faster it should be
     */
    public record Faster(Method method, double factor) {}

    /**
     * A change that brings a model within reach.
     *
     * @param parameter one of a built-in model's; or for a custom model {@code beta}, the power to which every weight is raised,
     *     or {@code field.SPIN}; or, last of all, {@code age}, which asks for another law than equilibrium
     * @param value the parameter's new value
     * @param change the change, in words
     * @param model the changed model
     */
    public record Remedy(String parameter, double value, String change, Model model) {}
}
