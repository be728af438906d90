import dev.oriel.FiniteSampler;
import dev.oriel.LiveSample;
import dev.oriel.model.Models;
import dev.oriel.space.Graph;
import java.util.Random;

/** Keeps an exact hard-core sample (radios that transmit, no two in range) while the network changes under it. */
public class LiveRepair {
    static final int RADIOS = 50_000;
    static final int CHANGES = 1000;

    public static void main(String[] arguments) {
        Graph.Builder ring = Graph.builder();
        for (int radio = 0; radio < RADIOS; radio++) {
            ring.edge("r" + radio, "r" + (radio + 1) % RADIOS);
        }
        LiveSample sample = FiniteSampler.onGraph(Models.hardCore(0.3), ring.build())
                .seed(1)
                .live();
        long firstSteps = sample.steps();
        byte[] before = sample.spins();

        // The changes do not depend on the sample. If they did, the repaired sample would not be exact.
        Random random = new Random(2);
        for (int change = 0; change < CHANGES; change++) {
            int radio = random.nextInt(RADIOS);
            if (change % 2 == 0) {
                sample.addEdge(radio, (radio + 1 + random.nextInt(RADIOS - 1)) % RADIOS);
            } else {
                sample.setLogField(radio, 0, Double.NEGATIVE_INFINITY); // It falls silent.
            }
        }

        byte[] after = sample.spins();
        int changed = 0;
        for (int radio = 0; radio < RADIOS; radio++) {
            changed += before[radio] == after[radio] ? 0 : 1;
        }
        System.out.println("the first sample took " + firstSteps + " steps");
        System.out.println(CHANGES + " repairs took " + (sample.steps() - firstSteps) + " steps, and changed " + changed
                + " spins");
    }
}
