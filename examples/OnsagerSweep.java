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

/** Sweeps the temperature of the infinite Ising model, and plots the neighbour correlation against Onsager's curve. */
public class OnsagerSweep {
    public static void main(String[] arguments) throws IOException {
        StringBuilder plot = new StringBuilder("<path fill='none' stroke='#0072b2' stroke-width='2' d='M");
        for (int step = 1; step <= 440; step++) {
            plot.append(format(" %.1f,%.1f", x(step / 1000.0), y(onsager(step / 1000.0))));
        }
        plot.append("'/>\n");

        System.out.println("beta  measured             Onsager");
        for (int step = 1; step <= 10; step++) {
            double beta = step / 25.0;
            World world = World.of(Models.ising(beta), Lattice.square(), 1);
            Series windows = Series.of(world, Box.square(0, 0, 128)).times(32);
            Estimate equal = Measurement.of(windows, 1, Progress.NONE).equalNeighbours();
            double correlation = 2 * equal.value() - 1;
            System.out.println(
                    format("%.2f  %.5f +- %.5f   %.5f", beta, correlation, 2 * equal.error(), onsager(beta)));
            plot.append(format("<circle cx='%.1f' cy='%.1f' r='4' fill='#d55e00'/>\n", x(beta), y(correlation)));
        }

        for (int tick = 0; tick <= 4; tick++) {
            plot.append(format("<text x='%.0f' y='358' text-anchor='middle'>%.1f</text>", x(tick / 10.0), tick / 10.0));
            plot.append(format("<text x='52' y='%.0f' text-anchor='end'>%.1f</text>\n", y(tick / 5.0) + 4, tick / 5.0));
        }
        Files.writeString(Path.of("onsager.svg"), """
                <svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 560 390' font-family='sans-serif' font-size='13'>
                <rect width='560' height='390' fill='white'/><path d='M60,20V340H540' fill='none' stroke='#444'/>
                <text x='300' y='380' text-anchor='middle'>beta</text>
                <text transform='rotate(-90)' x='-180' y='18' text-anchor='middle'>neighbour correlation</text>
                <text x='80' y='40' fill='#0072b2'>Onsager's solution</text>
                <text x='80' y='60' fill='#d55e00'>Oriel (errors are smaller than the dots)</text>
                """ + plot + "</svg>\n");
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

    static double x(double beta) {
        return 60 + 1060 * beta;
    }

    static double y(double correlation) {
        return 340 - 390 * correlation;
    }

    static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
