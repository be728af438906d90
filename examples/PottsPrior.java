import dev.oriel.FiniteSampler;
import dev.oriel.Window;
import dev.oriel.io.Png;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Models;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;

/** Segments a noisy image of three regions: a Potts prior, with each pixel's log-likelihoods as its field. */
public class PottsPrior {
    static final int SIDE = 160;
    static final int CLASSES = 3;
    static final double NOISE = 0.5;
    static final int DRAWS = 9;

    public static void main(String[] arguments) throws IOException {
        Box image = Box.ofSize(SIDE, SIDE);
        int[] truth = new int[SIDE * SIDE];
        double[] logLikelihoods = new double[truth.length * CLASSES];
        Random random = new Random(1);
        for (int pixel = 0; pixel < truth.length; pixel++) {
            int x = pixel % SIDE;
            int y = pixel / SIDE;
            truth[pixel] = Math.hypot(x - 95, y - 70) < 40 ? 2 : x + y < 130 ? 1 : 0;
            double seen = truth[pixel] + NOISE * random.nextGaussian();
            for (int label = 0; label < CLASSES; label++) {
                logLikelihoods[pixel * CLASSES + label] = -Math.pow((seen - label) / NOISE, 2) / 2;
            }
        }

        for (double beta : new double[] {0, 0.9}) {
            FiniteSampler posterior = FiniteSampler.onBox(
                            Models.potts(CLASSES, beta), Lattice.square(), image, Boundary.FREE)
                    .fieldMap(FieldMap.of(image, CLASSES, logLikelihoods))
                    .build();
            // Each draw is exact and independent of the others: there is no burn-in to judge.
            int wrong = 0;
            for (int draw = 0; draw < DRAWS; draw++) {
                byte[] labels = posterior.sample(draw);
                for (int pixel = 0; pixel < truth.length; pixel++) {
                    wrong += labels[pixel] == truth[pixel] ? 0 : 1;
                }
            }
            System.out.printf(
                    "beta %.1f: %.1f%% of a draw's pixels are wrong%n", beta, 100.0 * wrong / DRAWS / truth.length);
            Window first = posterior.window(0);
            Png.write(first, Path.of(beta == 0 ? "without-prior.png" : "with-prior.png"));
        }
    }
}
