package dev.oriel.internal.engine;

import dev.oriel.internal.chunk.Draw;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.reach.Patches;
import dev.oriel.internal.reach.Piloted;
import dev.oriel.internal.system.Dimers;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Feasibility;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Network;
import dev.oriel.internal.system.Squares;
import dev.oriel.space.Box;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A model on a finite box or graph. A box's network is built only if it is asked for. An instance serves one thread. */
public final class FiniteProblem implements Problem {
    private final Traits traits;
    private final Optional<Enclosure> enclosure;
    private final Optional<Squares> squares;
    private final String name;
    private @Nullable Network network;
    private @Nullable List<FiniteProblem> patches;
    private Dimers.@Nullable Reduction dimers;
    private @Nullable Object kept;

    private FiniteProblem(Traits traits, Optional<Enclosure> enclosure, @Nullable Network network, String name) {
        this.traits = traits;
        this.enclosure = enclosure;
        this.network = network;
        this.name = name;
        squares = enclosure
                .filter(box -> traits.system().hasPatterns())
                .map(box -> new Squares(box, traits.system().logPatterns()));
    }

    public static FiniteProblem onBox(Traits traits, Enclosure box) {
        String size = Box.format(box.box().size()).replace(',', 'x');
        return new FiniteProblem(
                traits,
                Optional.of(box),
                null,
                traits.model() + " on a " + size + " box of the " + traits.lattice() + " lattice"
                        + InfiniteProblem.conditions(box.mesh()));
    }

    /** Returns a box whose edges have couplings of their own. To the methods, it is a weighted graph. */
    static FiniteProblem onCoupledBox(Traits traits, Enclosure box, Network network) {
        Feasibility.check(network, "the site", site -> Box.format(box.box().site(site)));
        return onGraph(traits, network, onBox(traits, box) + " under a coupling map");
    }

    /** Returns the problem of a network that is not plainly infeasible. For dimers, it is their line graph. */
    public static FiniteProblem onGraph(Traits traits, Network network, String name) {
        return new FiniteProblem(traits, Optional.empty(), network, name);
    }

    @Override
    public Traits traits() {
        return traits;
    }

    /** Returns the box, unless this is a graph. */
    public Optional<Enclosure> enclosure() {
        return enclosure;
    }

    /** Returns the number of spins in a sample. */
    public int size() {
        return enclosure
                .map(box -> (int) box.box().volume())
                .orElseGet(() -> network().size());
    }

    /** Returns the vertices, with their pins, fields and fixed walls folded into their weights. */
    public Network network() {
        Network known = network != null
                ? network
                : squares.map(terms -> Network.of(enclosure.orElseThrow(), terms))
                        .orElseGet(() -> enclosure.orElseThrow().network());
        // Dimers mostly need their line graph alone, and the two together would double the memory.
        network = traits.isDimers() ? null : known;
        return known;
    }

    /** Returns the network that {@link #reduced} samples. */
    public Network reducedNetwork() {
        if (traits.isDimers() && dimers == null) {
            dimers = Dimers.lineGraph(network()).orElse(null);
        }
        return dimers != null ? dimers.line() : network();
    }

    /** Returns the sampler of the sites, given a way to sample a network. Dimers go by way of their line graph. */
    public Piloted<Draw> reduced(Function<Network, Piloted<Draw>> drawOn) {
        Network reduced = reducedNetwork();
        Piloted<Draw> piloted = drawOn.apply(reduced);
        if (dimers == null) {
            return piloted;
        }
        Dimers.Partners partners = dimers.partners();
        return piloted.then(edges -> new OnEdges(edges, partners), (double) reduced.size() / size());
    }

    /** A sampler of dimers' sites, and the sampler of edges on which it is built. */
    public record OnEdges(Draw edges, Dimers.Partners partners) implements Draw {
        @Override
        public byte[] sample(Noise noise) {
            return partners.apply(edges.sample(noise));
        }
    }

    /** Holds what an engine has built in finding a radius, so that it need not build that again. */
    public void keep(Object built) {
        kept = built;
    }

    public <T> Optional<T> kept(Class<T> type) {
        return Optional.ofNullable(kept).filter(type::isInstance).map(type::cast);
    }

    /** Tells whether this is a box with no pin, field or fixed wall. */
    public boolean isPlainBox() {
        return enclosure
                .filter(box -> !box.mesh().isConditioned() && !box.hasFixedWall())
                .isPresent();
    }

    @Override
    public boolean hasEndlessField() {
        return enclosure
                .map(box -> box.mesh().hasEndlessField())
                .orElse(!traits.model().noise().isEmpty());
    }

    /** Returns the problems on which a pilot judges a box; none if it should see this one. */
    public List<FiniteProblem> patches() {
        if (patches == null) {
            patches = enclosure.stream()
                    .flatMap(box -> Patches.of(box).stream())
                    .map(patch -> onBox(traits, patch))
                    .toList();
        }
        return patches;
    }

    @Override
    public Optional<String> lineGraphObjection() {
        return enclosure.flatMap(box ->
                traits.isDimers() && box.walls().stream().anyMatch(wall -> wall > Dimers.ALONE)
                        ? Optional.of("cannot take dimers that cross a fixed boundary")
                        : InfiniteProblem.lineGraphObjection(
                                traits, box.mesh(), action -> box.mesh().forEachConditioned(box.box(), action)));
    }

    @Override
    public void check() {
        enclosure
                .filter(box -> !(isPlainBox() && Feasibility.hasNeutralSpin(box.mesh())) && !forbidsNothing(box))
                .ifPresent(box -> Feasibility.check(
                        network(), "the site", site -> Box.format(box.box().site(site))));
    }

    /** Sees that much faster than the network of a box under a field could be built. */
    private boolean forbidsNothing(Enclosure box) {
        Mesh mesh = box.mesh();
        return !mesh.hasZeros()
                && !traits.system().hasPatterns()
                && mesh.hasFieldAllOver(box.box())
                && Arrays.stream(mesh.logWeights(box.box())).allMatch(Double::isFinite);
    }

    @Override
    public Piloted<Draw> build(Engine engine, int radius) {
        return engine.draw(this, radius);
    }

    @Override
    public String toString() {
        return name;
    }
}
