package dev.oriel.internal.engine;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Field;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Network;
import dev.oriel.model.Family;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Model;
import dev.oriel.model.NamedModel;
import dev.oriel.model.Pins;
import dev.oriel.model.SiteField;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A model on a lattice, or on a box of one, with its conditions.
 *
 * @param phase the value of the majority's spin, if it is named
 * @param finite the box, unless the lattice is infinite
 */
public record Setup(
        @Override Model model,
        Lattice lattice,
        Pins pins,
        Optional<FieldMap> fieldMap,
        Optional<SiteField> function,
        OptionalInt phase,
        Optional<Finite> finite)
        implements Source {
    /** The most sites that a finite box may have. */
    public static final int MAX_SITES = 1 << 24;

    /**
     * A finite box.
     *
     * @param deleted the numbers of the sites that a mask has taken out, which nobody changes
     * @param couplings the weight of each site's edge in each forward direction, unless all are 1
     */
    public record Finite(Box box, Boundary boundary, BitSet deleted, Optional<FieldMap> couplings) {
        public Finite {
            if (box.volume() > MAX_SITES) {
                throw new InvalidInputException("a finite box has at most 2^24 sites, which " + box + " exceeds");
            }
            if (deleted.length() > box.volume()) {
                throw new InvalidInputException("the mask has more entries than the box has sites");
            }
        }
    }

    /** Returns a model on a whole lattice, with no conditions. */
    public static Setup of(Model model, Lattice lattice) {
        return new Setup(
                model, lattice, Pins.none(), Optional.empty(), Optional.empty(), OptionalInt.empty(), Optional.empty());
    }

    @Override
    public Setup with(Model other) {
        return new Setup(other, lattice, pins, fieldMap, function, phase, finite);
    }

    public Setup with(Pins others) {
        return new Setup(model, lattice, others, fieldMap, function, phase, finite);
    }

    @Override
    public Setup with(FieldMap map) {
        return new Setup(model, lattice, pins, Optional.of(map), function, phase, finite);
    }

    public Setup with(SiteField field) {
        return new Setup(model, lattice, pins, fieldMap, Optional.of(field), phase, finite);
    }

    @Override
    public Setup bare(Model other) {
        return new Setup(other, lattice, Pins.none(), Optional.empty(), Optional.empty(), phase, finite);
    }

    @Override
    public int sites() {
        Finite part = finite.orElseThrow();
        return (int) part.box().volume() - part.deleted().cardinality();
    }

    @Override
    public DoubleStream edgeWeights() {
        return finite.flatMap(Finite::couplings).map(FieldMap::entries).stream()
                .flatMapToDouble(weights -> IntStream.range(0, weights.limit()).mapToDouble(weights::get));
    }

    public Setup withoutPinsOrMap() {
        return new Setup(model, lattice, Pins.none(), Optional.empty(), function, phase, finite);
    }

    public Setup withPhase(OptionalInt spin) {
        return new Setup(model, lattice, pins, fieldMap, function, spin, finite);
    }

    public Setup on(Box box, Boundary boundary, BitSet deleted) {
        lattice.checkDimension(box.dimension(), "the box");
        return on(new Finite(box, boundary.on(lattice), deleted, finite.flatMap(Finite::couplings)));
    }

    /** Returns this finite box with a weight for each site's edge in each forward direction, a site's weights adjacent. */
    public Setup withCouplingMap(double[] weights) {
        Finite part = finite.orElseThrow();
        int lines = lattice.directions() / 2;
        if (weights.length != part.box().volume() * lines || weights.length > FieldMap.MAX_ENTRIES) {
            throw new InvalidInputException("a coupling map has " + lines + " entries for each of the box's "
                    + part.box().volume() + " sites, and at most 2^24 in all; not " + weights.length);
        }
        Arrays.stream(weights)
                .filter(weight -> !(Math.abs(weight) <= NamedModel.MAX_LOG_WEIGHT))
                .forEach(weight -> {
                    throw new InvalidInputException(
                            "the coupling map holds " + weight + "; an entry is a number from -1e6 to 1e6");
                });
        Optional<FieldMap> map = Arrays.stream(weights).allMatch(weight -> weight == 1)
                ? Optional.empty()
                : Optional.of(FieldMap.of(part.box(), lines, weights));
        return on(new Finite(part.box(), part.boundary(), part.deleted(), map));
    }

    private Setup on(Finite part) {
        return new Setup(model, lattice, pins, fieldMap, function, phase, Optional.of(part));
    }

    @Override
    public Problem pose(Noise noiseKey) {
        Traits traits = new Traits(model, lattice);
        Spins spins = traits.system().spins();
        Mesh mesh = traits.mesh().conditioned(spins, pins, fields(spins, noiseKey));
        pins.forEach((site, spin) -> {
            lattice.checkDimension(site.length, "the pin at " + Box.format(site));
            spins.indexOf(spin);
        });
        if (finite.isPresent()) {
            Enclosure box = enclose(traits, mesh, finite.get());
            return finite.get()
                    .couplings()
                    .map(map -> FiniteProblem.onCoupledBox(traits, box, coupled(traits, box, map)))
                    .orElseGet(() -> FiniteProblem.onBox(traits, box));
        }
        return new InfiniteProblem(
                traits, mesh, phase.isPresent() ? spins.indexOf(phase.getAsInt()) : model.is(Family.ISING) ? 1 : 0);
    }

    private Network coupled(Traits traits, Enclosure box, FieldMap map) {
        if (traits.isDimers() || traits.system().hasPatterns()) {
            throw new InvalidInputException("neither monomer-dimer nor patterns take a coupling map");
        }
        DoubleBuffer weights = map.entries();
        record Edge(int direction, double weight) {}
        Map<Edge, Coupling> known = new HashMap<>();
        return box.network((site, direction, usual) ->
                known.computeIfAbsent(new Edge(direction, weights.get(site * map.channels() + direction / 2)), edge -> {
                    usual.checkWeight(edge.weight);
                    return Coupling.weighted(traits.system(), direction, edge.weight);
                }));
    }

    /** Returns what the map, the noise and the function add over a box, a site's spins adjacent. */
    public double[] addedField(Noise noiseKey, Box box) {
        Spins spins = model.on(lattice).spins();
        lattice.checkDimension(box.dimension(), "the box");
        if (box.volume() > Integer.MAX_VALUE / 2 / spins.count()) {
            throw new InvalidInputException("the field over " + box + " is too large to hold; ask for it in parts");
        }
        return Field.sum(fields(spins, noiseKey), box, spins.count());
    }

    private List<Field> fields(Spins spins, Noise noiseKey) {
        List<Field> fields = new ArrayList<>();
        fieldMap.ifPresent(map -> {
            lattice.checkDimension(map.box().dimension(), "the field map");
            fields.add(Field.of(map, spins));
        });
        fields.addAll(Source.noise(model, noiseKey));
        function.ifPresent(field -> fields.add(Field.of(field, spins.count())));
        return fields;
    }

    private Enclosure enclose(Traits traits, Mesh mesh, Finite part) {
        Box box = part.box();
        Enclosure enclosure = new Enclosure(
                mesh,
                box,
                Enclosure.walls(
                        part.boundary(), box.dimension(), traits.system().spins()),
                traits.vacancy(),
                part.deleted());
        pins.forEach((site, spin) -> {
            if (!enclosure.isPresent(site)) {
                throw new InvalidInputException(
                        "the pin at " + Box.format(site) + " is outside the box " + box + ", or on a deleted site");
            }
        });
        fieldMap.filter(map -> map.box().intersect(box).isEmpty()).ifPresent(map -> {
            throw new InvalidInputException("the " + map + " does not overlap the box " + box);
        });
        return enclosure;
    }
}
