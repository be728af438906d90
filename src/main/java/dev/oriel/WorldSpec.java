package dev.oriel;

import dev.oriel.internal.engine.Setup;
import dev.oriel.internal.plan.Request;
import dev.oriel.internal.spec.Spec;
import dev.oriel.internal.spec.SpecText;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Model;
import dev.oriel.model.Pins;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.nio.DoubleBuffer;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Everything that the spins of a world, or of a finite box, depend on. A spec saved by one release gives the same spins
 * in every later one. Get one from {@link World#spec} or {@link FiniteSampler#spec}, and the spins back from {@link
 * World#of(WorldSpec)} or {@link FiniteSampler#of}. Specs are immutable values.
 */
public final class WorldSpec {
    /** The newest version of the noise and of the update rules. A spec is written in the oldest that can express it. */
    public static final int FORMAT = Spec.FORMAT;

    private final Spec spec;

    /**
     * A finite box.
     *
     * @param box its sites
     * @param boundary what lies beyond them
     * @param deletedSites how many of them a mask has deleted
     */
    public record Finite(Box box, Boundary boundary, int deletedSites) {}

    WorldSpec(Spec spec) {
        this.spec = spec;
    }

    /**
     * Reads the text that {@link #toText} wrote.
     *
     * @throws dev.oriel.run.InvalidInputException if it is not a spec, or is in a format that this release does not know
     */
    public static WorldSpec parse(String text) {
        return new WorldSpec(SpecText.parse(text));
    }

    /** Returns the error of asking for a spec that cannot exist. */
    static UnsupportedOperationException none() {
        return new UnsupportedOperationException(
                "there is no spec: one cannot hold a graph, or a field that is given as a function");
    }

    Setup setup() {
        return spec.setup();
    }

    Request request() {
        return Request.settled(spec.method(), spec.radius());
    }

    /** Returns this spec as {@link java.util.Properties} text, in ASCII. */
    public String toText() {
        return SpecText.format(spec);
    }

    /** Returns the spec of another replica of the same seed. */
    public WorldSpec withReplica(long other) {
        return new WorldSpec(spec.withReplica(other));
    }

    /** Returns the world format in which this spec is written. */
    public int format() {
        return spec.format();
    }

    /** Returns the model. */
    public Model model() {
        return setup().model();
    }

    /** Returns the lattice. */
    public Lattice lattice() {
        return setup().lattice();
    }

    /** Returns the method; never {@link Method#AUTO}, which is resolved when a world is built. */
    public Method method() {
        return Method.named(spec.method());
    }

    /** Returns the method's radius: 0 if it has used none, and -1 for {@code gibbs} with blocks that widen. */
    public int radius() {
        return spec.radius();
    }

    /** Returns the seed. */
    public long seed() {
        return spec.seed();
    }

    /** Returns which of the seed's independent samples this is. */
    public long replica() {
        return spec.replica();
    }

    /** Returns the pinned sites. */
    public Pins pins() {
        return setup().pins();
    }

    /** Returns the field map, if there is one. */
    public Optional<FieldMap> fieldMap() {
        return setup().fieldMap();
    }

    /** Returns a finite box's coupling map, if it has one; see {@link FiniteSampler.OnBox#couplingMap}. */
    public Optional<DoubleBuffer> couplingMap() {
        return setup().finite().flatMap(Setup.Finite::couplings).map(FieldMap::entries);
    }

    /** Returns the value of the majority's spin, if the world is ordered. */
    public OptionalInt phase() {
        return setup().phase();
    }

    /** Returns the finite box, unless this is the spec of an infinite world. */
    public Optional<Finite> finite() {
        return setup().finite()
                .map(part ->
                        new Finite(part.box(), part.boundary(), part.deleted().cardinality()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WorldSpec that && spec.equals(that.spec);
    }

    @Override
    public int hashCode() {
        return spec.hashCode();
    }

    @Override
    public String toString() {
        return model() + " on the " + lattice() + " lattice, by " + method() + ", seed " + seed() + ", replica "
                + replica();
    }
}
