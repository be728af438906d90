package dev.oriel.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.oriel.support.Reference;
import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Prints the table of docs/performance.md. The C baseline runs before and after each job, so that a ratio holds even
 * while a shared machine's speed drifts.
 */
public final class Benchmarks {
    private static final String BASELINE = "target/ising_cftp";
    private static final String JOBS = """
            window ising,square,beta=0.3 auto 1024
            window ising,square,beta=0.3 auto 4096
            window ising,square,beta=0.3 auto 16384
            two-threads ising,square,beta=0.3 auto 4096
            window ising,square,beta=0.4 auto 2048
            window hard-core,square,lambda=0.25 lazy 2048
            two-threads hard-core,square,lambda=0.25 lazy 2048
            window colouring,square,q=6 auto 1024
            window ising,square,beta=0.2 auto 4096
            window ising,square,beta=0.43 auto 1024
            window ising,square,beta=0.438 auto 2048
            window potts,square,q=3;beta=0.99 auto 1024
            window potts,square,q=3;beta=0.5 auto 512
            window autologistic,square,alpha=-1;beta=0.7 auto 2048
            window hard-core,square,lambda=2 auto 2048
            window monomer-dimer,square,lambda=0.5 auto 512
            window widom_rowlinson,square,lambda=1 auto 512
            window colouring,square,q=8 lazy 256
            window ising,triangular,beta=0.2 auto 2048
            window ising,honeycomb,beta=0.5 auto 2048
            window ising,king,beta=0.12 auto 2048
            window ising,cubic,beta=0.15 auto 128
            window hard-core,z8,lambda=0.04 auto 4
            cold-spin ising,square,beta=0.3 auto 1
            cold-spin hard-core,square,lambda=0.25 lazy 1
            new-world-spin ising,square,beta=0.3 auto 1
            new-world-spin hard-core,square,lambda=0.25 lazy 1
            cached-spin ising,square,beta=0.3 auto 1
            served-tile ising,square,beta=0.3 auto 1
            torus ising,square,beta=0.1 gibbs 100
            torus ising,square,beta=0.1 gibbs 316
            torus ising,square,beta=0.1 gibbs 1000
            repair ising,square,beta=0.1 gibbs 100
            repair ising,square,beta=0.1 gibbs 1000
            """;

    private Benchmarks() {}

    /** Runs the jobs in which a regular expression is found. */
    public static void main(String[] arguments) throws IOException, InterruptedException, RunnerException {
        output("cc", "-O3", "-march=native", "src/test/c/ising_cftp.c", "-o", BASELINE, "-lm");
        System.out.println(
                "| job | system | method | side | ns | baseline, ns/site | baseline / Oriel |\n|---|---|---|--:|--:|--:|--:|");
        for (String job :
                JOBS.lines().filter(Pattern.compile(arguments[0]).asPredicate()).toList()) {
            String[] words = job.split(" ", -1);
            boolean perSite = words[0].matches("window|two-threads|torus");
            boolean compared = perSite && !words[0].equals("torus");
            String beta = words[1].equals("ising,square,beta=0.4") ? "0.4" : "0.3";
            double before = compared ? baseline(beta) : 0;
            double nanos = time(job)
                    / (perSite
                            ? Math.pow(
                                    Double.parseDouble(words[3]),
                                    Reference.lattice(words[1]).dimension())
                            : 1);
            double baseline = compared ? (before + baseline(beta)) / 2 : 0;
            String ratio = compared ? String.format(Locale.ROOT, "%.0f | %.3g", baseline, baseline / nanos) : " | ";
            System.out.printf(
                    Locale.ROOT,
                    nanos < 100 ? "| %s | %.1f | %s |%n" : "| %s | %.0f | %s |%n",
                    String.join(" | ", words),
                    nanos,
                    ratio);
        }
    }

    /** Returns the median iteration. Near the critical point one operation is long enough to need no other. */
    private static double time(String job) throws RunnerException {
        boolean slow = job.matches(".*beta=0.(438|99).*");
        return new Runner(new OptionsBuilder()
                        .include(Workloads.class.getName())
                        .param("job", job)
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.NANOSECONDS)
                        .forks(1)
                        .warmupIterations(slow ? 0 : 2)
                        .warmupTime(TimeValue.milliseconds(1500))
                        .measurementIterations(slow ? 1 : 3)
                        .measurementTime(TimeValue.seconds(1))
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle()
                .getPrimaryResult()
                .getStatistics()
                .getPercentile(50);
    }

    private static double baseline(String beta) throws IOException, InterruptedException {
        return Double.parseDouble(output(BASELINE, beta, "1024").split(" ", -1)[0]);
    }

    private static String output(String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String text = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(Arrays.toString(command) + " failed: " + text);
        }
        return text;
    }
}
