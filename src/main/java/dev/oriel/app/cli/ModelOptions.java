package dev.oriel.app.cli;

import dev.oriel.Method;
import dev.oriel.io.ModelFile;
import dev.oriel.model.Aging;
import dev.oriel.model.CustomModel;
import dev.oriel.model.Family;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.model.NoiseLayer;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Lattice;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The model, and the method that samples it. */
final class ModelOptions {
    @Parameters(arity = "0..1", paramLabel = "MODEL", description = "A built-in model or a model file; see below.")
    @Nullable
    String name;

    @Option(
            names = "--beta",
            paramLabel = "B",
            order = 1,
            description = "The coupling. With a model file, the power to which all its weights are raised.")
    @Nullable
    Double beta;

    @Option(names = "--field", paramLabel = "H", order = 2, description = "The Ising field (default 0).")
    @Nullable
    Double field;

    @Option(names = "--alpha", paramLabel = "A", order = 3, description = "The autologistic intercept.")
    @Nullable
    Double alpha;

    @Option(names = "--q", paramLabel = "Q", order = 4, description = "The number of spins, up to 64.")
    @Nullable
    Double q;

    @Option(names = "--lambda", paramLabel = "L", order = 5, description = "The weight of a particle or dimer.")
    @Nullable
    Double lambda;

    @Option(
            names = "--couplings",
            paramLabel = "C1,C2,...",
            order = 6,
            description = "For ising and potts: factors of beta along each axis, then along (1,1) and (1,-1).")
    @Nullable
    String couplings;

    @Option(
            names = "--random-field",
            paramLabel = "S",
            order = 7,
            description = "For ising: an independent normal field of this standard deviation at each site.")
    @Nullable
    Double randomField;

    @Option(
            names = "--age",
            paramLabel = "N",
            order = 38,
            description =
                    "The state after N phases of dynamics, in place of equilibrium; 'none' overrides a model file's.")
    @Nullable
    String age;

    @Option(
            names = "--start",
            paramLabel = "SPIN",
            order = 39,
            description = "With an age: start from that spin everywhere.")
    @Nullable
    String start;

    @Option(
            names = "--method",
            paramLabel = "NAME",
            order = 40,
            description =
                    "auto (default), cftp, cluster, monotone or block; for infinite lattices also lazy, and for finite boxes and graphs also gibbs, elimination or envelope. With an age it is dynamics.")
    @Nullable
    String method;

    @Option(
            names = "--radius",
            paramLabel = "R",
            order = 41,
            description = "The method's radius, or with an age the side of a block (default: by a fixed rule).")
    @Nullable
    Integer radius;

    boolean isEmpty() {
        return name == null
                && parameters().isEmpty()
                && couplings == null
                && randomField == null
                && age == null
                && start == null
                && method == null
                && radius == null;
    }

    /** Returns the model file, if the model is one. */
    List<Path> files() {
        return name != null && ModelFile.isNamedBy(name) ? List.of(Path.of(name)) : List.of();
    }

    /** Returns the model for a graph, which has the spins of a line. */
    Model model() throws IOException {
        return model(Lattice.Z1);
    }

    Model model(Lattice lattice) throws IOException {
        if (name == null) {
            throw new InvalidInputException("name a MODEL, such as 'ising --beta 0.4'; --help lists them");
        }
        boolean fromFile = ModelFile.isNamedBy(name);
        List<String> takes = fromFile ? List.of("beta") : Family.named(name).parameters();
        for (String given : parameters().keySet()) {
            if (!takes.contains(given)) {
                throw new InvalidInputException(
                        name + " takes no --" + given + "; it takes --" + String.join(" and --", takes));
            }
        }
        Model model = fromFile ? read(Path.of(name)) : named(name, takes);
        if (couplings != null) {
            model = model.withCouplings(Arguments.numbers("--couplings", couplings));
        }
        if (randomField != null && !model.is(Family.ISING)) {
            throw new InvalidInputException("--random-field is for ising; a model file takes layers of noise instead");
        }
        return aged(randomField == null ? model : model.withNoise(NoiseLayer.randomField(randomField)), lattice);
    }

    private Model aged(Model model, Lattice lattice) {
        if (age != null && !age.strip().matches("(?i)none|\\d{1,9}")) {
            throw new InvalidInputException("--age takes a whole number of phases, or none; not '" + age + "'");
        }
        Model aged = age == null
                ? model
                : age.strip().equalsIgnoreCase("none")
                        ? model.withAging(Aging.NONE)
                        : model.withAge(Integer.parseInt(age.strip()));
        return start == null ? aged : aged.withStart(aged.on(lattice).spins().parse(start));
    }

    private Model read(Path file) throws IOException {
        CustomModel model = ModelFile.read(file);
        return beta == null ? model : model.raisedTo(beta);
    }

    private Model named(String family, List<String> takes) {
        for (String needed : takes) {
            if (!needed.equals("field") && !parameters().containsKey(needed)) {
                throw new InvalidInputException(family + " needs --" + needed);
            }
        }
        return Models.named(family, parameters());
    }

    Method method() {
        return method == null ? Method.AUTO : Method.named(method);
    }

    OptionalInt radius() {
        return radius == null ? OptionalInt.empty() : OptionalInt.of(radius);
    }

    private Map<String, Double> parameters() {
        Map<String, Double> parameters = new TreeMap<>();
        parameters.compute("beta", (key, absent) -> beta);
        parameters.compute("field", (key, absent) -> field);
        parameters.compute("alpha", (key, absent) -> alpha);
        parameters.compute("q", (key, absent) -> q);
        parameters.compute("lambda", (key, absent) -> lambda);
        return parameters;
    }
}
