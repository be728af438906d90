package dev.oriel.internal.engine;

import dev.oriel.internal.chunk.DimerSampler;
import dev.oriel.internal.chunk.Sampler;
import dev.oriel.internal.reach.Piloted;
import dev.oriel.internal.system.Dimers;
import dev.oriel.internal.system.Feasibility;
import dev.oriel.internal.system.Mesh;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A model on a whole lattice.
 *
 * @param mesh the lattice's sites, with their pins and fields
 * @param phase the index of the majority's spin, should the world be ordered
 */
public record InfiniteProblem(@Override Traits traits, Mesh mesh, int phase) implements Problem {
    @Override
    public boolean hasEndlessField() {
        return mesh.hasEndlessField();
    }

    /** Returns the sampler of the sites, given a way to sample a mesh. Dimers go by way of their line graph. */
    public Piloted<Sampler> reduced(Function<Mesh, Piloted<Sampler>> samplerOn) {
        Mesh reduced = traits.reduced(mesh);
        Piloted<Sampler> piloted = samplerOn.apply(reduced);
        return traits.isDimers()
                ? piloted.then(
                        edges -> new DimerSampler(reduced, edges),
                        traits.lattice().degree() / 2.0)
                : piloted;
    }

    @Override
    public Optional<String> lineGraphObjection() {
        return lineGraphObjection(traits, mesh, mesh::forEachPinnedOrMapped);
    }

    static Optional<String> lineGraphObjection(Traits traits, Mesh mesh, Consumer<Consumer<long[]>> conditionedSites) {
        boolean[] reducible = {true};
        if (traits.isDimers()) {
            conditionedSites.accept(site -> reducible[0] &= Dimers.isReducible(mesh.weightsAt(site)));
        }
        return reducible[0] ? Optional.empty() : Optional.of("cannot take dimers where " + Dimers.IRREDUCIBLE);
    }

    @Override
    public void check() {
        Feasibility.checkConditions(mesh);
        Feasibility.checkModel(mesh);
    }

    @Override
    public Piloted<Sampler> build(Engine engine, int radius) {
        return engine.sampler(this, radius);
    }

    @Override
    public String toString() {
        return traits + conditions(mesh);
    }

    static String conditions(Mesh mesh) {
        StringJoiner text = new StringJoiner(" and ", " with ", "").setEmptyValue("");
        if (mesh.pins().count() > 0) {
            text.add(mesh.pins().toString());
        }
        mesh.mapped().ifPresent(box -> text.add("a field map"));
        return text.toString();
    }
}
