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

/** Quenches the infinite Ising model from random spins to beta = 1, and plots how its domains grow with age. */
public class Coarsening {
    /** The share of unequal neighbours inside a domain, from Onsager's solution at beta = 1. */
    static final double THERMAL = 0.00071;

    public static void main(String[] arguments) throws IOException {
        StringBuilder plot = new StringBuilder();
        System.out.println(" age  distance between walls");
        for (int age = 1; age <= 512; age *= 2) {
            // There is no boundary for the domains to reach, however large they grow.
            World world = World.of(Models.ising(1).withAge(age), Lattice.square(), 1);
            Series windows = Series.of(world, Box.square(0, 0, 512)).times(4);
            Estimate equal = Measurement.of(windows, 1, Progress.NONE).equalNeighbours();
            double length = 1 / (1 - equal.value() - THERMAL);
            System.out.println(format("%4d  %6.2f +- %.2f", age, length, equal.error() * length * length));
            plot.append(format("<circle cx='%.1f' cy='%.1f' r='4' fill='#0072b2'/>\n", x(age), y(length)))
                    .append(format("<text x='%.0f' y='362' text-anchor='middle'>%d</text>\n", x(age), age));
        }
        for (int length = 4; length <= 128; length *= 2) {
            plot.append(format("<text x='42' y='%.0f' text-anchor='end'>%d</text>\n", y(length) + 4, length));
        }
        plot.append(format(
                "<path d='M%.1f,%.1f %.1f,%.1f' stroke='#d55e00'/>\n", x(4), y(8), x(512), y(4 * Math.sqrt(512))));
        Files.writeString(Path.of("coarsening.svg"), """
                <svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 560 390' font-family='sans-serif' font-size='13'>
                <rect width='560' height='390' fill='white'/><path d='M50,20V345H545' fill='none' stroke='#444'/>
                <text x='300' y='382' text-anchor='middle'>age, in sweeps</text>
                <text x='70' y='40' fill='#0072b2'>distance between domain walls, in sites</text>
                <text x='70' y='60' fill='#d55e00'>a slope of 1/2, the law of Allen and Cahn</text>
                """ + plot + "</svg>\n");
    }

    static double x(double age) {
        return 65 + 75 * Math.log(age);
    }

    static double y(double length) {
        return 335 - 88 * Math.log(length / 4);
    }

    static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
