package dev.oriel.internal.inference;

import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.internal.engine.Source;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Network;
import dev.oriel.model.Aging;
import dev.oriel.model.Model;
import dev.oriel.model.NamedModel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What weighs the configurations of a finite system, on the noise of one key.
 *
 * @param excess what the whole network's log-weights have too much; see {@link RandomFields}
 * @param atUnitBeta the part whose log-weights beta multiplies, if the model has a beta
 */
public record Weigher(Noise noiseKey, Network whole, double excess, Optional<Network> atUnitBeta) {
    public static Weigher of(Source source, Noise noiseKey) {
        return new Weigher(
                noiseKey,
                network(source, noiseKey),
                RandomFields.excess(source, noiseKey),
                atUnitBeta(source.model()).map(unit -> network(source.bare(unit), noiseKey)));
    }

    private static Network network(Source source, Noise noiseKey) {
        return ((FiniteProblem) source.pose(noiseKey)).network();
    }

    private static Optional<Model> atUnitBeta(Model model) {
        if (!(model instanceof NamedModel named)) {
            return Optional.of(model);
        }
        Map<String, Double> unit = new HashMap<>(named.parameters());
        unit.replaceAll((name, value) -> name.equals("q") ? value : name.equals("beta") ? 1 : 0);
        return unit.containsKey("beta")
                ? Optional.of(new NamedModel(named.family(), unit, named.couplings(), List.of(), Aging.NONE))
                : Optional.empty();
    }
}
