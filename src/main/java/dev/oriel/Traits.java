package dev.oriel;

import dev.oriel.internal.cftp.BitChain;
import dev.oriel.internal.lazy.LazySampler;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Dimers;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Mesh;
import dev.oriel.model.Family;
import dev.oriel.model.Model;
import dev.oriel.model.NamedModel;
import dev.oriel.model.SpinSystem;
import dev.oriel.space.Lattice;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;

/** A model on a lattice, and the facts about it from which {@code auto} chooses. Those are part of the world format. */
final class Traits {
    /** For two spins, bonds overtake spins at about this share of the critical coupling. */
    private static final double NEAR_CRITICAL = 0.9825;

    /** Nearer than this to the critical coupling, the clusters of a planar Ising model outgrow any halo. */
    private static final double TOO_NEAR = 0.996;

    private final Model model;
    private final SpinSystem system;
    private final Mesh mesh;

    Traits(Model model, Lattice lattice) {
        this.model = model;
        system = model.on(lattice);
        mesh = Mesh.of(system, vacancy());
    }

    Model model() {
        return model;
    }

    SpinSystem system() {
        return system;
    }

    Lattice lattice() {
        return system.lattice();
    }

    /** Returns the lattice's sites, without pins or a field map. */
    Mesh mesh() {
        return mesh;
    }

    boolean isDimers() {
        return model.is(Family.MONOMER_DIMER);
    }

    /** Returns the spin that a missing neighbour counts as. */
    int vacancy() {
        return isDimers() ? Dimers.ALONE : Enclosure.NOTHING;
    }

    boolean isColouring() {
        return mesh.commonCoupling().filter(Coupling::isColouring).isPresent();
    }

    /** Returns a mesh as the radius-1 samplers and {@code lazy} see it, which for dimers is its line graph. */
    Mesh pliable(Mesh sites) {
        return isDimers() ? Dimers.lineMesh(sites) : sites;
    }

    /** Returns the degree times the radius-1 zone of indecision. */
    double branching() {
        return LazySampler.of(pliable(mesh), 1).orElseThrow().branching();
    }

    /** Returns the log-weight of an edge with equal spins over one without, if that is all there is to the model. */
    static OptionalDouble pottsCoupling(Optional<Coupling> common, boolean noField) {
        return common.filter(edge -> noField && edge.spins() > 1 && edge.treatsSpinsAlike()).stream()
                .mapToDouble(edge -> edge.log(0, 0) - edge.log(0, 1))
                .filter(Double::isFinite)
                .findFirst();
    }

    OptionalDouble pottsCoupling() {
        return pottsCoupling(
                mesh.commonCoupling(), mesh.kinds().get(0).weights().isUniform());
    }

    /** Tells whether this is a ferromagnet so strongly coupled that {@code cluster} is the faster method, or the only one. */
    boolean favoursClusters() {
        double coupling = pottsCoupling().orElse(0);
        if (mesh.spins() == 2) {
            return coupling
                    > Math.min(
                            4, NEAR_CRITICAL * Transitions.potts(lattice(), 2).orElseThrow());
        }
        return coupling * (lattice().degree() - 1)
                > (sumsOutCheaply(lattice().degree()) && lattice().isBipartite() ? 2.41 : 1.81);
    }

    /** Tells whether the race's bounds at radius 2 are cheap, where no site has more neighbours than this. */
    boolean sumsOutCheaply(int degree) {
        int q = mesh.spins();
        return (isColouring() && degree <= 64) || isDimers() || (q <= 6 && StrictMath.pow(q, degree - 1) <= 256);
    }

    /** Returns the radius that {@code cftp} takes on the lattice unless it is told one. */
    int cftpRadius() {
        return !BitChain.serves(mesh)
                        && lattice().isBipartite()
                        && sumsOutCheaply(lattice().degree())
                ? 2
                : 1;
    }

    /** Returns an estimate of the correlation length of a planar Ising ferromagnet, and 0 for any other model. */
    double correlationLength() {
        double coupling = pottsCoupling().orElse(-1);
        boolean known = mesh.spins() == 2 && lattice().dimension() == 2 && coupling >= 0;
        return known ? 0.57 / (1 - coupling / Transitions.potts(lattice(), 2).orElseThrow()) : 0;
    }

    /** Says why no method can sample the infinite lattice, if that is known without trying. */
    Optional<String> knownObstacle() {
        int q = mesh.spins();
        double coupling = pottsCoupling().orElse(0);
        double strength = q == 2 && lattice().isBipartite() ? Math.abs(coupling) : coupling;
        double critical = Transitions.potts(lattice(), q).orElse(Double.POSITIVE_INFINITY);
        String beta = String.format(
                Locale.ROOT, "beta = %.4f", Math.copySign(critical, coupling) / (model.is(Family.ISING) ? 2 : 1));
        if (strength > critical) {
            return Optional.of("has no unique measure: it is past the transition at " + beta);
        }
        if (q == 2 && lattice().dimension() == 2 && strength > TOO_NEAR * critical) {
            return Optional.of("is beyond reach: it is too near the transition at " + beta);
        }
        double activity = model.is(Family.HARD_CORE) ? ((NamedModel) model).parameter("lambda") : 0;
        double densest = Transitions.hardCore(lattice()).orElse(Double.POSITIVE_INFINITY);
        if (activity > densest) {
            return Optional.of(String.format(
                    Locale.ROOT, "has no unique measure: it is past the transition at lambda = %.4g", densest));
        }
        if (model.is(Family.COLOURING) && lattice() == Lattice.Z2 && q < 6) {
            return Optional.of((q <= 3 ? "has no unique measure" : "is beyond reach")
                    + ": the square lattice needs at least 6 colours");
        }
        return Optional.empty();
    }

    /** Returns text such as {@code ising (beta = 0.6, field = 0) on the square lattice}. */
    @Override
    public String toString() {
        return model + " on the " + lattice() + " lattice";
    }
}
