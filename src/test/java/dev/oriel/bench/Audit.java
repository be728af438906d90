package dev.oriel.bench;

import dev.oriel.Method;
import dev.oriel.Window;
import dev.oriel.World;
import dev.oriel.space.Box;
import dev.oriel.support.Mean;
import dev.oriel.support.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Prints the table of docs/exactness.md, and exits with 1 if any figure is further from its exact value than a chance of
 * one in 10,000 allows. Each case samples independent windows, and compares their means with the exact values.
 *
 * <p>Windows come in groups that a weak hash would correlate: a first one; the same box of the next seed and of the next
 * replica; and the boxes 2^32 further along x and along y. Within a window, lags are the sizes of words and chunks.
 */
public final class Audit {
    private static final int GROUP = 5;
    private static final int[] LAGS = {16, 32, 64, 128};
    private static final String CASES = """
            ising,square,beta=0.3 cftp 2048 48
            ising,square,beta=0.3;h=0.1 cftp 2048 48
            hard-core,square,lambda=0.25 lazy 2048 48
            hard-core,square,lambda=1 cftp 2048 48
            ising,square,beta=0.1 lazy 1024 20
            ising,square,beta=0.4 cftp 1024 20
            ising,triangular,beta=0.2 cftp 1024 20
            ising,honeycomb,beta=0.5 cftp 1024 20
            ising,cubic,beta=0.15 cftp 128 10
            ising,square,beta=0.2 cluster 1024 20
            potts,square,q=3;beta=0.5 cftp 1024 20
            colouring,square,q=6 cftp 1024 20
            monomer-dimer,square,lambda=0.25 cftp 1024 20
            widom_rowlinson,square,lambda=0.5 cftp 1024 20
            """;

    private boolean passed = true;

    private Audit() {}

    /** Runs the cases in which a regular expression is found. */
    public static void main(String[] arguments) {
        Audit audit = new Audit();
        System.out.println(
                "| system | method | sites | observable | exact | measured | error | z | worst lag | its z |\n|---|---|--:|---|--:|--:|--:|--:|---|--:|");
        CASES.lines()
                .filter(Pattern.compile(arguments[0]).asPredicate())
                .forEach(line -> audit.run(line.split(" ", -1)));
        System.exit(audit.passed ? 0 : 1);
    }

    private void run(String[] words) {
        long[] size = new long[Reference.lattice(words[0]).dimension()];
        Arrays.fill(size, Integer.parseInt(words[2]));
        Box box = Box.ofSize(size);
        World base = World.builder(Reference.model(words[0]), Reference.lattice(words[0]))
                .method(Method.named(words[1]))
                .seed(1)
                .threads(1)
                .build();
        World next = World.builder(base.spec()).seed(2).threads(1).build();
        List<Reference> rows = Reference.of(words[0]);
        List<Map<String, Double>> groups = IntStream.range(0, Integer.parseInt(words[3]))
                .parallel()
                .mapToObj(group -> measureGroup(base, next, 2L * group, box, rows))
                .toList();
        Map<String, Mean> lags = new TreeMap<>();
        groups.get(0)
                .keySet()
                .forEach(name -> lags.put(
                        name,
                        Mean.of(groups.stream()
                                .mapToDouble(group -> group.get(name))
                                .toArray())));
        List<Mean> means =
                rows.stream().map(row -> lags.remove(row.observable())).toList();
        Map.Entry<String, Mean> worst = lags.entrySet().stream()
                .max(Comparator.comparingDouble(lag -> Math.abs(lag.getValue().score(0))))
                .orElseThrow();
        passed &= worst.getValue().agreesWith(0);
        for (int i = 0; i < rows.size(); i++) {
            Mean mean = means.get(i);
            passed &= mean.agreesWith(rows.get(i).value());
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %s | %.7f | %.7f | %.0e | %+.1f | %s |%n",
                    i > 0
                            ? " | | "
                            : String.format(
                                    Locale.ROOT,
                                    "%s | %s | %.1e",
                                    words[0],
                                    words[1],
                                    (double) GROUP * groups.size() * box.volume()),
                    rows.get(i).observable(),
                    rows.get(i).value(),
                    mean.value(),
                    mean.error(),
                    mean.score(rows.get(i).value()),
                    i > 0
                            ? " | "
                            : String.format(
                                    Locale.ROOT,
                                    "%s | %+.1f",
                                    worst.getKey(),
                                    worst.getValue().score(0)));
        }
    }

    private static Map<String, Double> measureGroup(
            World base, World nextSeed, long replica, Box box, List<Reference> rows) {
        World world = base.replica(replica);
        Map<String, Window> partners = Map.of(
                "next seed", nextSeed.replica(replica).window(box),
                "next replica", base.replica(replica + 1).window(box),
                "x + 2^32", world.window(box.withRange(0, 1L << 32, box.size(0))),
                "y + 2^32", world.window(box.withRange(1, 1L << 32, box.size(1))));
        Window first = world.window(box);
        List<Window> all = new ArrayList<>(partners.values());
        all.add(first);
        Map<String, Double> figures = new TreeMap<>();
        rows.forEach(row -> figures.put(
                row.observable(),
                all.stream()
                        .mapToDouble(window -> row.measure(window, 1))
                        .average()
                        .orElseThrow()));
        byte[] spins = first.toArray();
        partners.forEach((name, partner) -> figures.put(name, covariance(spins, partner.toArray(), 0)));
        // A lag counts only where the true correlation has died out.
        int least = rows.get(0).system().matches(".*(beta=0.4|triangular|honeycomb).*") ? 64 : 16;
        for (byte[] own : all.stream().map(Window::toArray).toList()) {
            for (int lag : IntStream.of(LAGS)
                    .filter(lag -> lag >= least && lag < box.size(0))
                    .toArray()) {
                figures.merge("x + " + lag, covariance(own, own, lag) / GROUP, Double::sum);
                figures.merge("y + " + lag, covariance(own, own, lag * (int) box.size(0)) / GROUP, Double::sum);
            }
        }
        return figures;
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
}
