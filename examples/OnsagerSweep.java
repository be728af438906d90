import dev.oriel.Series;
import dev.oriel.World;
import dev.oriel.measure.Estimate;
import dev.oriel.measure.Measurement;
import dev.oriel.model.Models;
import dev.oriel.run.Progress;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.DoubleUnaryOperator;

/** Sweeps the infinite Ising model through its transition, and plots it against the curves of Onsager and Yang. */
public class OnsagerSweep {
    public static void main(String[] arguments) throws IOException {
        StringBuilder plot = new StringBuilder();
        plot.append(curve(OnsagerSweep::onsager, "#0072b2")).append(curve(OnsagerSweep::yang, "#d55e00"));

        System.out.println("beta  correlation          Onsager  magnetisation         Yang");
        for (int step = 1; step <= 14; step++) {
            double beta = step / 20.0;
            // Past the transition there are two phases to choose from. Before it, the choice changes nothing.
            World world = World.builder(Models.ising(beta), Lattice.square())
                    .phase(1)
                    .seed(1)
                    .build();
            Series windows = Series.of(world, Box.square(0, 0, 256)).times(8);
            Measurement measured = Measurement.of(windows, 1, Progress.NONE);
            double correlation = 2 * measured.equalNeighbours().value() - 1;
            Estimate magnetisation = measured.meanSpin();
            System.out.println(format(
                    "%.2f  %.5f +- %.5f   %.5f  %8.5f +- %.5f   %.5f",
                    beta,
                    correlation,
                    2 * measured.equalNeighbours().error(),
                    onsager(beta),
                    magnetisation.value(),
                    magnetisation.error(),
                    yang(beta)));
            plot.append(dot(beta, correlation, "#0072b2")).append(dot(beta, magnetisation.value(), "#d55e00"));
        }

        for (int tick = 0; tick <= 7; tick++) {
            plot.append(
                    format("<text x='%.0f' y='362' text-anchor='middle'>%.1f</text>\n", x(tick / 10.0), tick / 10.0));
        }
        for (int tick = 0; tick <= 5; tick++) {
            plot.append(format("<text x='42' y='%.0f' text-anchor='end'>%.1f</text>\n", y(tick / 5.0) + 4, tick / 5.0));
        }
        Files.writeString(Path.of("onsager.svg"), """
                <svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 560 390' font-family='sans-serif' font-size='13'>
                <rect width='560' height='390' fill='white'/><path d='M50,20V345H545' fill='none' stroke='#444'/>
                <text x='300' y='382' text-anchor='middle'>beta</text>
                <text x='70' y='40' fill='#0072b2'>neighbour correlation</text>
                <text x='70' y='60' fill='#d55e00'>magnetisation</text>
                <text x='70' y='80' fill='#444'>lines are exact, and dots are sampled</text>
                """ + plot + "</svg>\n");
    }

    /** The exact spontaneous magnetisation. */
    static double yang(double beta) {
        return Math.pow(Math.max(0, 1 - Math.pow(Math.sinh(2 * beta), -4)), 0.125);
    }

    /** The exact neighbour correlation, with its elliptic integral by the arithmetic-geometric mean. */
    static double onsager(double beta) {
        double tanh = Math.tanh(2 * beta);
        double arithmetic = 1;
        double geometric = Math.abs(2 * tanh * tanh - 1);
        for (int step = 0; step < 20; step++) {
            double product = arithmetic * geometric;
            arithmetic = (arithmetic + geometric) / 2;
            geometric = Math.sqrt(product);
        }
        return (1 + (2 * tanh * tanh - 1) / arithmetic) / (2 * tanh);
    }

    static String curve(DoubleUnaryOperator exact, String colour) {
        StringBuilder path = new StringBuilder("<path fill='none' stroke='" + colour + "' stroke-width='2' d='M");
        for (int step = 1; step <= 355; step++) {
            path.append(format(" %.1f,%.1f", x(step / 500.0), y(exact.applyAsDouble(step / 500.0))));
        }
        return path + "'/>\n";
    }

    static String dot(double beta, double value, String colour) {
        return format("<circle cx='%.1f' cy='%.1f' r='4' fill='%s'/>\n", x(beta), y(value), colour);
    }

    static double x(double beta) {
        return 50 + 690 * beta;
    }

    static double y(double value) {
        return 335 - 310 * value;
    }

    static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
