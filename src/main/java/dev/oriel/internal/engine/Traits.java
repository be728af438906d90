package dev.oriel.internal.engine;

import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Dimers;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Ferromagnet;
import dev.oriel.internal.system.Mesh;
import dev.oriel.model.Family;
import dev.oriel.model.Model;
import dev.oriel.model.NamedModel;
import dev.oriel.model.SpinSystem;
import dev.oriel.space.Lattice;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;

/** A model on a lattice, and the facts about it that theory gives. Choices rest on them, so they are frozen. */
public final class Traits {
    /** Nearer than this to the critical coupling, the clusters of a planar Ising model outgrow any halo. */
    public static final double TOO_NEAR = 0.996;

    private final Model model;
    private final SpinSystem system;
    private final Mesh mesh;

    public Traits(Model model, Lattice lattice) {
        this.model = model;
        system = model.on(lattice);
        mesh = Mesh.of(system, vacancy());
    }

    public Model model() {
        return model;
    }

    public SpinSystem system() {
        return system;
    }

    public Lattice lattice() {
        return system.lattice();
    }

    /** Returns the lattice's sites, without pins or a field map. */
    public Mesh mesh() {
        return mesh;
    }

    public boolean isDimers() {
        return model.is(Family.MONOMER_DIMER);
    }

    /** Returns the spin that a missing neighbour counts as. */
    public int vacancy() {
        return isDimers() ? Dimers.ALONE : Enclosure.NOTHING;
    }

    public boolean isColouring() {
        return mesh.commonCoupling().filter(Coupling::isColouring).isPresent();
    }

    /** Returns a mesh as the radius-1 samplers and {@code lazy} see it, which for dimers is its line graph. */
    public Mesh reduced(Mesh sites) {
        return isDimers() ? Dimers.lineMesh(sites) : sites;
    }

    /** Returns the log-weight of an edge with equal spins over one without, if that is all there is to the model. */
    public static OptionalDouble pottsCoupling(Optional<Coupling> common, boolean noField) {
        return common.filter(edge -> noField && edge.spins() > 1 && edge.treatsSpinsAlike()).stream()
                .mapToDouble(edge -> edge.log(0, 0) - edge.log(0, 1))
                .filter(Double::isFinite)
                .findFirst();
    }

    public OptionalDouble pottsCoupling() {
        return pottsCoupling(
                mesh.commonCoupling(), mesh.kinds().get(0).weights().isUniform());
    }

    /** Tells whether the race's bounds at radius 2 are cheap, where no site has more neighbours than this. */
    public boolean sumsOutCheaply(int degree) {
        int q = mesh.spins();
        return (isColouring() && degree <= 64) || isDimers() || (q <= 6 && StrictMath.pow(q, degree - 1) <= 256);
    }

    /** Returns an estimate of the correlation length of a planar Ising ferromagnet, and 0 for any other model. */
    public double correlationLength() {
        double coupling = pottsCoupling().orElse(-1);
        boolean known = mesh.spins() == 2 && lattice().dimension() == 2 && coupling >= 0;
        return known ? 0.57 / (1 - coupling / Transitions.potts(lattice(), 2).orElseThrow()) : 0;
    }

    /** Returns a ferromagnet's couplings as a multiple of the critical ones, if those are known. It ignores the field. */
    public OptionalDouble criticalShare() {
        return Ferromagnet.of(mesh)
                .map(magnet -> Transitions.criticalShare(lattice(), mesh.spins(), magnet.couplings()))
                .orElseGet(OptionalDouble::empty);
    }

    /** Tells whether this is a ferromagnet that, without its field, is not known to be disordered. */
    public boolean mayBeOrdered() {
        // Where the transition is not known, the lattice has more edges than the square one, and more spins delay it
        // more.
        double least = Transitions.potts(lattice(), 2).orElseThrow()
                * Transitions.potts(Lattice.Z2, mesh.spins()).orElseThrow()
                / Transitions.potts(Lattice.Z2, 2).orElseThrow();
        OptionalDouble share = criticalShare();
        return share.isPresent()
                ? share.getAsDouble() > 1
                : Ferromagnet.of(mesh).stream()
                        .flatMapToDouble(magnet -> Arrays.stream(magnet.couplings()))
                        .anyMatch(coupling -> coupling > least);
    }

    /**
     * What theory says against sampling an infinite lattice.
     *
     * @param isNotUnique whether the model has more than one Gibbs measure
     * @param isOrdered whether those are the ordered phases of a ferromagnet, of which one can be asked for
     */
    public record Obstacle(String cause, boolean isNotUnique, boolean isOrdered) {}

    /** Returns what stands in the way on the infinite lattice, if that is known without trying. */
    public Optional<Obstacle> knownObstacle() {
        int q = mesh.spins();
        double share =
                Ferromagnet.of(mesh).filter(magnet -> magnet.field() == 0).isPresent()
                        ? criticalShare().orElse(0)
                        : 0;
        if (share > 1) {
            return Optional.of(new Obstacle("it is past " + transition(share), true, true));
        }
        if (q == 2 && lattice().dimension() == 2 && share > TOO_NEAR) {
            return Optional.of(new Obstacle("it is too near " + transition(share), false, false));
        }
        double activity = model.is(Family.HARD_CORE) ? ((NamedModel) model).parameter("lambda") : 0;
        double densest = Transitions.hardCore(lattice()).orElse(Double.POSITIVE_INFINITY);
        if (activity > densest) {
            return Optional.of(new Obstacle(
                    String.format(Locale.ROOT, "it is past the transition at lambda = %.4g", densest), true, false));
        }
        if (model.is(Family.COLOURING) && lattice() == Lattice.Z2 && q < 6) {
            return Optional.of(new Obstacle("the square lattice needs at least 6 colours", q <= 3, false));
        }
        return Optional.empty();
    }

    private String transition(double share) {
        if (model.is(Family.ISING) || model.is(Family.POTTS)) {
            return String.format(
                    Locale.ROOT, "the transition at beta = %.4f", ((NamedModel) model).parameter("beta") / share);
        }
        return String.format(Locale.ROOT, "the transition at %.4g times its couplings", 1 / share);
    }

    /** Returns text such as {@code ising (beta = 0.6, field = 0) on the square lattice}. */
    @Override
    public String toString() {
        return model + " on the " + lattice() + " lattice";
    }
}
