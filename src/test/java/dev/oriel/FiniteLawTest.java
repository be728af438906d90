package dev.oriel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.oriel.model.FieldMap;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.model.Pins;
import dev.oriel.model.SpinSystem;
import dev.oriel.run.BeyondReachException;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Graph;
import dev.oriel.space.Lattice;
import dev.oriel.support.Law;
import dev.oriel.support.Mean;
import dev.oriel.support.Reference;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The whole distribution of each finite method, against enumeration. */
class FiniteLawTest {
    private static final int SAMPLES = 12_000;
    private static final double FORBIDDEN = Double.NEGATIVE_INFINITY;
    private static final Map<String, Graph> GRAPHS = Map.of(
            "pentagon", graph(5, 0, 1, 1, 2, 2, 3, 3, 4, 4, 0),
            "triangles", graph(5, 0, 1, 1, 2, 2, 0, 2, 3, 3, 1),
            "islands", graph(6, 0, 1, 1, 2, 4, 3),
            "square", graph(5, 0, 1, 1, 2, 2, 3, 3, 0, 3, 4));

    private static Graph graph(int vertices, int... ends) {
        return Graph.of(
                vertices,
                IntStream.range(0, ends.length / 2)
                        .mapToObj(edge -> new int[] {ends[2 * edge], ends[2 * edge + 1]})
                        .toArray(int[][]::new));
    }

    @ParameterizedTest(name = "{0} by {1}")
    @CsvSource(delimiter = '|', textBlock = """
            ising,pentagon,beta=0.6            | auto, cftp, cluster, monotone, gibbs, gibbs 1, elimination
            ising,triangles,beta=-0.3;h=0.2    | cftp, gibbs 0, gibbs 2, elimination, envelope 0
            potts,triangles,q=3;beta=1.2       | cftp, cluster, gibbs
            potts,islands,q=3;beta=0.7         | cftp 1, cftp 2, cluster, gibbs 0, elimination
            hard-core,triangles,lambda=1       | cftp, gibbs 0, gibbs 1, elimination, envelope 1
            colouring,pentagon,q=3             | auto, elimination, envelope 0, envelope 2
            colouring,pentagon,q=6             | cftp, gibbs 1
            colouring,square,q=5               | cftp 2, gibbs 1
            monomer-dimer,triangles,lambda=0.7 | auto, cftp, gibbs 1, elimination, envelope 1
            """)
    void onGraphs(String system, String methods) {
        Model model = Reference.model(system);
        Graph graph = GRAPHS.get(system.split(",", -1)[1]);
        for (String method : methods.split(", ", -1)) {
            assertFollows(build(FiniteSampler.onGraph(model, graph), method), lawOf(model, graph), method);
        }
    }

    private static Law lawOf(Model model, Graph graph) {
        if (model.name().equals("monomer-dimer")) {
            return new Law(graph.edgeCount(), 2, dimers -> {
                int[] ends = IntStream.range(0, dimers.length)
                        .filter(edge -> dimers[edge] == 1)
                        .flatMap(edge -> IntStream.of(graph.source(edge), graph.target(edge)))
                        .toArray();
                return Arrays.stream(ends).distinct().count() < ends.length
                        ? FORBIDDEN
                        : ends.length / 2.0 * Math.log(model.parameters().get("lambda"));
            });
        }
        SpinSystem tables = model.on(Lattice.Z1);
        return new Law(graph.vertexCount(), tables.spins().count(), spins -> logWeight(tables, graph, spins));
    }

    private static double logWeight(SpinSystem tables, Graph graph, int[] spins) {
        return Arrays.stream(spins).mapToDouble(tables::logField).sum()
                + IntStream.range(0, graph.edgeCount())
                        .mapToDouble(
                                edge -> tables.logInteraction(0, spins[graph.source(edge)], spins[graph.target(edge)]))
                        .sum();
    }

    @ParameterizedTest
    @CsvSource({"cftp 1", "cftp 2", "gibbs 0", "gibbs 1", "gibbs", "elimination", "envelope 0", "envelope 2"})
    void withFieldsListsPinsAndEdgeMatrices(String method) {
        Graph graph = GRAPHS.get("square");
        SpinSystem tables = Models.potts(3, 0.4).on(Lattice.Z1);
        double[][] skew = {{0, 0.9, -0.3}, {0, 0, 0.5}, {0.2, FORBIDDEN, 0}};
        double[] field = {0.5, 0, -0.7};
        FiniteSampler.OnGraph builder = FiniteSampler.onGraph(Models.potts(3, 0.4), graph)
                .logField(0, field)
                .allow(2, 0, 2)
                .pin(4, 1)
                .logInteraction(1, 0, skew);
        Law law = new Law(
                5,
                3,
                s -> s[2] == 1 || s[4] != 1
                        ? FORBIDDEN
                        : logWeight(tables, graph, s)
                                + field[s[0]]
                                + skew[s[1]][s[0]]
                                - tables.logInteraction(0, s[0], s[1]));
        assertFollows(build(builder, method), law, method);
    }

    @ParameterizedTest(name = "{0} on {1} {2} by {4}")
    @CsvSource(delimiter = '|', textBlock = """
            ising,square,beta=0.44             | 3x3 | periodic | false | auto, cftp, gibbs, elimination, envelope 2
            ising,square,beta=0.35             | 4x4 | periodic | false | cftp, cluster
            ising,king,beta=0.15;h=0.1         | 4x4 | periodic | true  | cftp, elimination
            ising,square,beta=0.3              | 4x3 | free     | true  | cftp, cftp 2, gibbs 1, cluster, monotone
            ising,triangular,beta=-0.15        | 3x3 | fixed    | true  | cftp, gibbs, elimination, block, envelope 1
            hard-core,honeycomb,lambda=1.5     | 4x3 | fixed    | false | cftp, gibbs
            hard-core,cubic,lambda=0.7         | 2x2x3 | free   | true  | cftp, elimination
            ising,square,beta=0.4              | 4x2 | mixed    | true  | auto, cftp, elimination
            potts,king,q=3;beta=-0.2           | 3x2 | mixed    | false | cftp, elimination
            ising,z1,beta=0.5                  | 10  | periodic | false | cftp, cluster
            potts,square,q=3;beta=0.6          | 3x2 | fixed    | true  | cftp 1, cftp 2, gibbs, elimination
            monomer-dimer,square,lambda=0.8    | 3x2 | free     | false | cftp 1, cftp 2, gibbs, elimination, block
            monomer-dimer,square,lambda=0.5    | 3x2 | free     | true  | cftp 1, cftp 2, elimination, envelope 1
            monomer-dimer,triangular,lambda=0.4| 3x2 | free     | false | auto, cftp
            """)
    void onBoxes(String system, String size, String kind, boolean conditioned, String methods) {
        Lattice lattice = Reference.lattice(system);
        SpinSystem tables = Reference.model(system).on(lattice);
        int q = tables.spins().count();
        long[] corner = new long[lattice.dimension()];
        Arrays.fill(corner, 14);
        Box box = Box.parse(size + " at " + Box.format(corner));
        int sites = (int) box.volume();
        Boundary boundary = switch (kind) {
            case "free" -> Boundary.FREE;
            case "periodic" -> Boundary.PERIODIC;
            case "mixed" -> Boundary.perAxis(Boundary.PERIODIC, Boundary.fixed(1));
            default -> Boundary.fixed(1);
        };
        // Conditioned, the last site is deleted, the first is pinned, and a field covers all.
        boolean[] keep = new boolean[sites];
        Arrays.fill(keep, 0, conditioned ? sites - 1 : sites, true);
        double[] field = IntStream.range(0, sites * q)
                .mapToDouble(i -> conditioned ? 0.3 * Math.sin(i) : 0)
                .toArray();
        for (String method : methods.split(", ", -1)) {
            FiniteSampler.OnBox builder = FiniteSampler.onBox(Reference.model(system), lattice, box, boundary);
            if (conditioned) {
                builder.mask(keep).pins(Pins.builder().pin(corner, 1).build()).fieldMap(FieldMap.of(box, q, field));
            }
            Law law = new Law(
                    sites,
                    q,
                    spins -> conditioned && (spins[0] != 1 || spins[sites - 1] != 0)
                            ? FORBIDDEN
                            : IntStream.range(0, sites)
                                    .filter(site -> keep[site])
                                    .mapToDouble(site -> field[site * q + spins[site]]
                                            + share(tables, box, boundary, keep, spins, site))
                                    .sum());
            assertFollows(build(builder, method), law, method);
        }
    }

    /** A site's field, half of each edge within the box, and the whole of each edge to a fixed boundary. */
    private static double share(
            SpinSystem tables, Box box, Boundary boundary, boolean[] keep, int[] spins, int number) {
        double total = tables.logField(spins[number]);
        for (int direction = 0; direction < tables.lattice().directions(); direction++) {
            long[] end = tables.lattice().neighbour(box.site(number), direction);
            for (int axis = 0; axis < end.length; axis++) {
                if (boundary.along(axis).equals(Boundary.PERIODIC)) {
                    end[axis] = box.min(axis) + Math.floorMod(end[axis] - box.min(axis), box.size(axis));
                }
            }
            boolean joined = tables.lattice().hasEdge(box.site(number), direction);
            if (joined && box.contains(end) && keep[(int) box.indexOf(end)]) {
                total += tables.logInteraction(direction, spins[number], spins[(int) box.indexOf(end)]) / 2;
            } else if (joined && !box.contains(end) && boundary.along(end.length - 1) instanceof Boundary.Fixed) {
                total += tables.logInteraction(direction, spins[number], 1);
            } else if (tables.spins().names().contains("alone") && spins[number] == direction + 1) {
                return FORBIDDEN;
            }
        }
        return total;
    }

    private static FiniteSampler build(FiniteSampler.Builder<?> builder, String method) {
        String[] words = method.split(" ", -1);
        if (words.length > 1) {
            builder.radius(Integer.parseInt(words[1]));
        }
        return builder.method(Method.named(words[0])).seed(11).build();
    }

    private static void assertFollows(FiniteSampler sampler, Law law, String method) {
        assertThat(pValue(sampler, law)).as(method).isGreaterThan(Mean.FALSE_ALARM);
    }

    private static double pValue(FiniteSampler sampler, Law law) {
        IntStream.range(0, SAMPLES)
                .parallel()
                .mapToObj(sampler::sample)
                .forEachOrdered(values -> law.add(IntStream.range(0, values.length)
                        .map(site -> values[site] == Window.DELETED
                                ? 0
                                : sampler.spins().indexOf(values[site]))
                        .toArray()));
        return law.pValue();
    }

    @ParameterizedTest
    @CsvSource({"auto", "cftp", "elimination"})
    void withEdgeWeights(String method) {
        Graph graph = GRAPHS.get("triangles");
        double[] weights = {1.5, -1, 0, 0.4, 1};
        FiniteSampler.OnGraph builder = FiniteSampler.onGraph(Models.ising(0.4), graph);
        IntStream.range(0, 5)
                .forEach(edge -> builder.edgeWeight(graph.target(edge), graph.source(edge), weights[edge]));
        Law law = new Law(
                5,
                2,
                s -> IntStream.range(0, 5)
                        .mapToDouble(
                                edge -> weights[edge] * (s[graph.source(edge)] == s[graph.target(edge)] ? 0.4 : -0.4))
                        .sum());
        assertFollows(build(builder, method), law, method);
    }

    @Test
    void wouldCatchASlightlyWrongCoupling() {
        Graph graph = GRAPHS.get("pentagon");
        assertThat(pValue(FiniteSampler.onGraph(Models.ising(0.66), graph).build(), lawOf(Models.ising(0.6), graph)))
                .isLessThan(Mean.FALSE_ALARM);
    }

    @Test
    void aHubOfThousandsOfEdgesDoesNotUnderflow() {
        Graph star = Graph.of(
                4001,
                IntStream.rangeClosed(1, 4000)
                        .mapToObj(leaf -> new int[] {0, leaf})
                        .toArray(int[][]::new));
        for (Method method : new Method[] {Method.CFTP, Method.GIBBS}) {
            FiniteSampler.OnGraph builder =
                    FiniteSampler.onGraph(Models.ising(0.5), star).method(method);
            IntStream.rangeClosed(1, 4000).forEach(leaf -> builder.pin(leaf, leaf <= 2000 ? 1 : -1));
            FiniteSampler sampler = builder.build();
            assertThat(Mean.of(IntStream.range(0, 200)
                                    .mapToDouble(replica -> sampler.sample(replica)[0])
                                    .toArray())
                            .agreesWith(0, 0.1))
                    .isTrue();
        }
    }

    @Test
    void refusesWhatItCannotHonourOrReach() {
        Box box = Box.ofSize(12, 12);
        assertThatThrownBy(FiniteSampler.onBox(Models.hardCore(0.5), Lattice.Z2, box, Boundary.FREE)
                        .method(Method.CLUSTER)::build)
                .isInstanceOf(InvalidInputException.class);
        assertThatThrownBy(FiniteSampler.onBox(Models.ising(0.2), Lattice.Z2, box, Boundary.FREE)
                        .pins(Pins.builder().pin(12, 0, 1).build())::build)
                .hasMessageContaining("12,0");
        assertThatThrownBy(FiniteSampler.onGraph(Models.colouring(3), GRAPHS.get("islands"))
                        .pin(0, 2)
                        .pin(1, 2)::build)
                .hasMessageContainingAll("'0'", "'1'");
        assertThatThrownBy(FiniteSampler.onGraph(Models.colouring(3), GRAPHS.get("triangles"))
                        .method(Method.GIBBS)::build)
                .isInstanceOf(BeyondReachException.class);
        Model stuck = Models.custom()
                .field(0, 1)
                .interaction(new double[][] {{1, 1}, {1, 0}})
                .build();
        assertThatThrownBy(FiniteSampler.onBox(stuck, Lattice.Z2, box, Boundary.FREE)::build)
                .hasMessageContaining("no spin is feasible");
        assertThatThrownBy(FiniteSampler.onBox(Models.ising(0.8), Lattice.Z2, box, Boundary.PERIODIC)
                        .method(Method.GIBBS)
                        .radius(0)::build)
                .isInstanceOf(BeyondReachException.class)
                .hasMessageContaining("stopped shrinking");
    }
}
