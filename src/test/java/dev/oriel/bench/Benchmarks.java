package dev.oriel.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.oriel.Method;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Statistics;

/**
 * Prints the table of docs/performance.md. The C baseline runs between each job and the next, so that a ratio holds even
 * while a shared machine's speed drifts.
 */
public final class Benchmarks {
    private static final String BASELINE = "target/ising_cftp";
    private static final String JOBS = """
            window ising,square,beta=0.3 auto 4096
            two-threads ising,square,beta=0.3 auto 4096
            window ising,square,beta=0.3 auto 4096 no-flag
            npy ising,square,beta=0.3 auto 16384 small-heap
            window ising,square,beta=0.4 auto 2048
            window ising,square,beta=0.2 auto 4096
            window ising,square,beta=0.43 auto 1024
            window ising,square,beta=0.438 auto 1024 once
            window ising,square,beta=0.45;phase=1 auto 2048 once
            window ising,square,beta=0.5;phase=1 auto 2048
            window ising,square,beta=0.45;random-field=1.3 auto 512
            window ising,triangular,beta=0.2 auto 2048
            window ising,cubic,beta=0.15 auto 128
            window hard-core,square,lambda=0.25 lazy 2048
            two-threads hard-core,square,lambda=0.25 lazy 2048
            window hard-core,square,lambda=2 auto 2048
            window hard-core,z8,lambda=0.04 auto 4
            window potts,square,q=3;beta=0.5 auto 1024
            window potts,square,q=3;beta=0.95 cluster 1024
            window monomer-dimer,square,lambda=0.5 auto 1024
            window colouring,square,q=6 auto 1024
            window examples/islands.yaml,square auto 1024
            window examples/biomes.yaml,square auto 256
            window hard-core,triangular,lambda=2 auto 1024 once
            window monomer-dimer,square,lambda=2.5 auto 1024 once
            window ising,square,beta=1;age=256 dynamics 4096
            window examples/overworld.yaml,square dynamics 1024
            next-chunk examples/overworld.yaml,square dynamics 32 no-flag
            window src/test/resources/dev/oriel/castle.yaml,square dynamics 512
            window src/test/resources/dev/oriel/castle.yaml,square dynamics 32
            next-chunk src/test/resources/dev/oriel/castle.yaml,square dynamics 32 no-flag
            view ising,square,beta=0.45;phase=1 auto 1024 once
            hidden potts,square,q=3;beta=1 auto 512 once
            cold-spin ising,square,beta=0.3 auto 1
            cold-spin ising,square,beta=0.5;phase=1 auto 1
            cold-spin hard-core,square,lambda=0.25 lazy 1
            cached-spin ising,square,beta=0.3 auto 1
            next-chunk examples/islands.yaml,square auto 32 no-flag
            served-tile ising,square,beta=0.3 auto 1
            new-world-spin ising,square,beta=0.3 auto 1
            new-world hard-core,triangular,lambda=2 auto 1 once small-heap
            new-world monomer-dimer,square,lambda=2.5 auto 1 once small-heap
            torus ising,square,beta=0.432 auto 64
            torus ising,square,beta=0.44068679350977147 auto 64
            torus ising,square,beta=0.44068679350977147 auto 512 once
            torus ising,square,beta=0.1 gibbs 100
            torus ising,square,beta=0.1 gibbs 1000
            repair ising,square,beta=0.1 gibbs 100
            repair ising,square,beta=0.1 gibbs 1000
            """;

    private Benchmarks() {}

    /** Runs the jobs in which a regular expression is found. */
    public static void main(String[] arguments) throws IOException, InterruptedException, RunnerException {
        output("cc", "-O3", "-march=native", "src/test/c/ising_cftp.c", "-o", BASELINE, "-lm");
        System.out.println("| job | system | method | side | ns | baseline, ns/site | baseline / Oriel |");
        System.out.println("|---|---|---|--:|--:|--:|--:|");
        double latest = baseline("0.3");
        for (String line :
                JOBS.lines().filter(Pattern.compile(arguments[0]).asPredicate()).toList()) {
            Job job = Job.parse(line);
            boolean ownBaseline = job.system().equals("ising,square,beta=0.4");
            double before = ownBaseline ? baseline("0.4") : latest;
            Statistics times = time(line, job);
            double after = baseline(ownBaseline ? "0.4" : "0.3");
            latest = ownBaseline ? latest : after;
            double sites = job.isPerSite() ? job.box().volume() : 1;
            print(job, "", times.getPercentile(50) / sites, (before + after) / 2);
            if (job.kind().equals("next-chunk")) {
                print(job, ", 99th percentile", times.getPercentile(99), (before + after) / 2);
            }
        }
    }

    private static void print(Job job, String note, double nanos, double baseline) {
        System.out.printf(
                Locale.ROOT,
                "| %s | %s | %s | %d | %s | %.0f | %s |%n",
                job.kind() + job.options().stream().map(option -> ", " + option).collect(Collectors.joining()) + note,
                job.system(),
                job.method(),
                job.side(),
                rounded(nanos),
                baseline,
                job.isPerSite() || job.kind().equals("cold-spin") ? rounded(baseline / nanos) : "");
    }

    private static String rounded(double number) {
        return new BigDecimal(number, new MathContext(3)).toPlainString();
    }

    /** Returns the times of three iterations; or, for chunks, those of each operation. */
    private static Statistics time(String line, Job job) throws RunnerException {
        boolean once = job.options().contains("once");
        List<String> flags =
                new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
        flags.removeIf(flag -> flag.startsWith("--add-modules") && job.options().contains("no-flag"));
        if (job.options().contains("small-heap")) {
            flags.removeIf(flag -> flag.startsWith("-Xm"));
            flags.add("-Xmx256m");
        }
        Mode repeated = job.kind().equals("next-chunk") ? Mode.SampleTime : Mode.AverageTime;
        return new Runner(new OptionsBuilder()
                        .include(Workloads.class.getName())
                        .param("job", line)
                        .jvmArgs(flags.toArray(String[]::new))
                        .mode(once ? Mode.SingleShotTime : repeated)
                        .timeUnit(TimeUnit.NANOSECONDS)
                        .forks(1)
                        .warmupIterations(once ? 0 : 1)
                        .warmupTime(TimeValue.seconds(job.method() == Method.CLUSTER ? 6 : 3))
                        .measurementIterations(once ? 1 : 3)
                        .measurementTime(TimeValue.milliseconds(800))
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle()
                .getPrimaryResult()
                .getStatistics();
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
