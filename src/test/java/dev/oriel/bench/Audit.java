package dev.oriel.bench;

import com.google.errorprone.annotations.FormatMethod;
import dev.oriel.Method;
import dev.oriel.Window;
import dev.oriel.World;
import dev.oriel.model.Aging;
import dev.oriel.space.Box;
import dev.oriel.support.Mean;
import dev.oriel.support.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * Prints the table of docs/exactness.md, and exits with 1 if any figure is too far from its exact value to be chance.
 * Each case samples independent windows, and compares their means with the exact values.
 *
 * <p>Windows come in groups that a weak hash would correlate: a first one; the same box of the next seed and of the next
 * replica; and the boxes 2^32 further along x and along y. Within a window, lags are the sizes of words and chunks.
 */
public final class Audit {
    /** There are some hundreds of figures, so a correct sampler would fail one audit in some hundreds. */
    private static final double FALSE_ALARM = 1e-5;

    private static final int GROUP = 5;
    private static final int LAST_LAG = 128;
    private static final int TILE = 64;

    /**
     * A system, its method, the side of a window, the number of groups, and the first lag at which no true correlation
     * is left. A system too costly for any group has one window, whose tiles give the errors. With dynamics, an age
     * that is as good as equilibrium follows, and a radius.
     */
    private static final String CASES = """
            ising,square,beta=0.3                           cftp     2048 140  16
            ising,square,beta=0.3;h=0.1                     cftp     2048 100  16
            ising,square,beta=-0.3;h=0.5                    cftp     2048  70  16
            autologistic,square,alpha=-2.2;beta=1.2         cftp     2048  70  16
            hard-core,square,lambda=1                       cftp     2048  48  16
            ising,square,beta=0.4                           cftp     1024  10  64
            ising,triangular,beta=0.2                       cftp     1024  20  64
            ising,honeycomb,beta=0.5                        cftp     1024  20  64
            ising,cubic,beta=0.15                           cftp      128  10  16
            potts,square,q=3;beta=0.5                       cftp      512  20  16
            colouring,square,q=6                            cftp      384   8  16
            monomer-dimer,square,lambda=0.25                cftp      512  10  16
            hard-core,square,lambda=0.25                    lazy     2048  40  16
            ising,square,beta=0.1                           lazy      512  20  16
            ising,square,beta=0.2                           cluster   512  12  16
            potts,square,q=3;beta=0.95                      cluster   384   8 128
            ising,square,beta=0.45;phase=up                 cluster   256   6 128
            ising,square,beta=0.5;phase=up                  cluster   512  16  32
            ising,square,beta=0.7;phase=up                  cluster   512   8  16
            ising,square,beta=0.8;couplings=1:0.5;phase=up  cluster   512   8  32
            ising,triangular,beta=0.3;phase=up              cluster   256   8  32
            ising,honeycomb,beta=0.75;phase=up              cluster   512   8  32
            ising,cubic,beta=0.25;phase=up                  cluster    32   6  16
            ising,square,beta=0.5;h=0.01                    cluster   512   8  32
            ising,square,beta=0.44;h=0.01                   cluster   256   8  64
            potts,square,q=3;beta=1.1;phase=0               cluster   256   8  32
            potts,square,q=4;beta=1.2;phase=0               cluster   256   8  32
            ising,square,beta=0.3                           monotone  512  16  16
            ising,square,beta=0.3;h=0.1                     monotone  512  16  16
            widom_rowlinson,square,lambda=1                 monotone  512  16  16
            hard-core,triangular,lambda=1                   block     256  12  32
            hard-core,triangular,lambda=2                   block     256   6  32
            hard-core,triangular,lambda=3                   block     512   0   0
            ising,triangular,beta=-0.3                      block     128   8  16
            monomer-dimer,square,lambda=2                   block     256   6  32
            monomer-dimer,square,lambda=2.5                 block     256   6  32
            ising,square,beta=0.3                           dynamics 2048  10  16  128 1
            ising,square,beta=0.3;h=0.1                     dynamics  256   6  16   32 3
            hard-core,square,lambda=1                       dynamics  256   6  16   32 3
            potts,square,q=3;beta=0.5                       dynamics  512   6  16   32 1
            monomer-dimer,square,lambda=0.25                dynamics  256   6  16   32 3
            """;

    private boolean passed = true;
    private double sites;

    private record Case(String system, Method method, Box box, int groups, int firstLag, Aging aging) {
        static Case parse(String line, int mostGroups) {
            String[] words = line.split(" +", -1);
            long[] size = new long[Reference.lattice(words[0]).dimension()];
            Arrays.fill(size, Integer.parseInt(words[2]));
            int groups = Math.min(mostGroups, Integer.parseInt(words[3]));
            Aging aging = words.length == 5
                    ? Aging.NONE
                    : new Aging(
                            OptionalInt.of(Integer.parseInt(words[5])),
                            OptionalInt.of(Integer.parseInt(words[6])),
                            Optional.empty());
            return new Case(
                    words[0], Method.named(words[1]), Box.ofSize(size), groups, Integer.parseInt(words[4]), aging);
        }

        double sites() {
            return (double) Math.max(1, GROUP * groups) * box.volume();
        }
    }

    /** What a group shows: each observable in each of its windows, and by name the covariances that should be 0. */
    private record Figures(Map<Reference, double[]> observables, Map<String, Double> covariances) {}

    private Audit() {}

    /** Runs the cases in which a regular expression is found. A second argument limits the groups, for a short trial. */
    public static void main(String[] arguments) {
        int mostGroups = arguments.length > 1 ? Integer.parseInt(arguments[1]) : Integer.MAX_VALUE;
        Audit audit = new Audit();
        System.out.println(
                "| system | method | sites | observable | exact | measured | error | z | worst lag | its z |");
        System.out.println("|---|---|--:|---|--:|--:|--:|--:|---|--:|");
        CASES.lines()
                .filter(Pattern.compile(arguments[0]).asPredicate())
                .forEach(line -> audit.run(Case.parse(line, mostGroups)));
        System.out.println(format("%n%.3g sites in all: %s", audit.sites, audit.passed ? "passed" : "FAILED"));
        System.exit(audit.passed ? 0 : 1);
    }

    private void run(Case one) {
        World world = (one.aging.equals(Aging.NONE)
                        ? Reference.builder(one.system)
                        : World.builder(
                                Reference.model(one.system).withAging(one.aging), Reference.lattice(one.system)))
                .method(one.method)
                .seed(1)
                .build();
        List<Figures> groups = one.groups == 0 ? List.of(measureTiles(one, world)) : measureGroups(one, world);
        sites += one.sites();
        String head = format(
                "%s | %s | %.1e",
                one.system,
                one.method
                        + one.aging.age().stream()
                                .mapToObj(age -> ", age " + age + ", radius "
                                        + world.spec().radius())
                                .findAny()
                                .orElse(""),
                one.sites());
        String tail = one.groups == 0 ? " | " : worstCovariance(groups);
        for (Reference row : Reference.of(one.system)) {
            Mean mean = Mean.of(groups.stream()
                    .flatMapToDouble(group -> Arrays.stream(group.observables.get(row)))
                    .toArray());
            judge(mean, row.value(), row.accuracy());
            System.out.println(format(
                    "| %s | %s | %.7f | %.7f | %.0e | %+.1f | %s |",
                    head, row.observable(), row.value(), mean.value(), mean.error(), z(mean, row.value()), tail));
            head = " | | ";
            tail = " | ";
        }
    }

    private String worstCovariance(List<Figures> groups) {
        Map.Entry<String, Mean> worst = groups.get(0).covariances.keySet().stream()
                .map(name -> Map.entry(
                        name,
                        Mean.of(groups.stream()
                                .mapToDouble(group -> group.covariances.get(name))
                                .toArray())))
                .max(Comparator.comparingDouble(lag -> Math.abs(lag.getValue().score(0))))
                .orElseThrow();
        judge(worst.getValue(), 0, 0);
        return format("%s | %+.1f", worst.getKey(), z(worst.getValue(), 0));
    }

    /** Returns the normal deviate that is as rare as this mean's distance, so that cases with few groups read like the others. */
    private static double z(Mean mean, double exact) {
        double score = mean.score(exact);
        double chance = TDistribution.of(mean.count() - 1).survivalProbability(Math.abs(score));
        return Math.copySign(NormalDistribution.of(0, 1).inverseSurvivalProbability(chance), score);
    }

    private void judge(Mean mean, double exact, double accuracy) {
        double errors = TDistribution.of(mean.count() - 1).inverseSurvivalProbability(FALSE_ALARM / 2);
        passed &= Math.abs(mean.value() - exact) <= accuracy + errors * mean.error();
    }

    private static Figures measureTiles(Case one, World world) {
        Window whole = world.window(one.box);
        List<Window> tiles = new ArrayList<>();
        Box.square(0, 0, one.box.size(0) / TILE)
                .forEach(tile -> tiles.add(whole.window(Box.square(TILE * tile[0], TILE * tile[1], TILE))));
        return new Figures(observables(one, tiles), Map.of());
    }

    private static List<Figures> measureGroups(Case one, World world) {
        World first = world.withThreads(1);
        World nextSeed = World.builder(world.spec()).seed(2).threads(1).build();
        return IntStream.range(0, one.groups)
                .parallel()
                .mapToObj(group -> measureGroup(one, first.replica(2L * group), nextSeed.replica(2L * group)))
                .toList();
    }

    private static Figures measureGroup(Case one, World world, World nextSeed) {
        Box box = one.box;
        Map<String, Window> partners = new TreeMap<>(Map.of(
                "next seed", nextSeed.window(box),
                "next replica", world.replica(world.spec().replica() + 1).window(box),
                "x + 2^32", world.window(box.withRange(0, 1L << 32, box.size(0))),
                "y + 2^32", world.window(box.withRange(1, 1L << 32, box.size(1)))));
        Window first = world.window(box);
        List<Window> all = new ArrayList<>(partners.values());
        all.add(first);
        Figures figures = new Figures(observables(one, all), new TreeMap<>());
        byte[] spins = first.toArray();
        partners.forEach((name, partner) -> figures.covariances.put(name, covariance(spins, partner.toArray(), 0)));
        for (Window window : all) {
            byte[] own = window.toArray();
            for (int lag = one.firstLag; lag <= Math.min(LAST_LAG, box.size(0) / 2); lag *= 2) {
                int rows = lag * (int) box.size(0);
                figures.covariances.merge("x + " + lag, covariance(own, own, lag) / GROUP, Double::sum);
                figures.covariances.merge("y + " + lag, covariance(own, own, rows) / GROUP, Double::sum);
            }
        }
        return figures;
    }

    private static Map<Reference, double[]> observables(Case one, List<Window> windows) {
        return Reference.of(one.system).stream()
                .collect(Collectors.toMap(
                        row -> row,
                        row -> windows.stream()
                                .mapToDouble(window -> row.measure(window, 1))
                                .toArray()));
    }

    private static double covariance(byte[] first, byte[] second, int offset) {
        long products = 0;
        long firstSum = 0;
        long secondSum = 0;
        int count = first.length - offset;
        for (int i = 0; i < count; i++) {
            products += (long) first[i] * second[i + offset];
            firstSum += first[i];
            secondSum += second[i + offset];
        }
        return (double) products / count - (double) firstSum / count * secondSum / count;
    }

    @FormatMethod
    private static String format(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }
}
