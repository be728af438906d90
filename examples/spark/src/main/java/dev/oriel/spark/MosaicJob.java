package dev.oriel.spark;

import dev.oriel.Series;
import dev.oriel.World;
import dev.oriel.WorldSpec;
import dev.oriel.io.Mosaic;
import dev.oriel.io.Pyramid;
import dev.oriel.io.Specs;
import dev.oriel.io.Zarr;
import dev.oriel.space.Box;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * Writes one Zarr array or tile pyramid from many executors. Only the spec travels: each executor makes the world for
 * itself, and writes its own files into a folder that all machines share. A task that runs twice writes the same bytes.
 */
public final class MosaicJob {
    /** The job is divided by its own size, since the cluster's is not known until its executors have registered. */
    private static final int MOST_PARTITIONS = 1 << 16;

    /** An executor builds a job's world once, and its tasks share it. */
    private static final Map<Order, Mosaic> OPENED = new ConcurrentHashMap<>();

    private MosaicJob() {}

    /** All that an executor needs to know. */
    private record Order(String spec, String box, String folder) implements Serializable {
        Mosaic open() {
            Series series = Series.of(World.of(WorldSpec.parse(spec)), Box.parse(box));
            return folder.endsWith(".zarr") ? new Zarr(series, Path.of(folder)) : new Pyramid(series, Path.of(folder));
        }
    }

    public static void main(String[] arguments) throws IOException {
        if (arguments.length != 4) {
            System.err.println(
                    "usage: WORLD-FILE SIZE AT FOLDER, as in: ising.world 100000x100000 0,0 /shared/ising.zarr");
            System.exit(2);
        }
        String spec = Specs.read(Path.of(arguments[0])).spec().toText();
        Order order = new Order(
                spec,
                arguments[1] + " at " + arguments[2],
                Path.of(arguments[3]).toAbsolutePath().toString());
        Mosaic mosaic = order.open();
        mosaic.begin();
        try (JavaSparkContext spark = new JavaSparkContext(new SparkConf().setAppName("Oriel"))) {
            boolean drill = spark.getConf().getBoolean("spark.oriel.failOnce", false);
            for (int stage = 0; stage < mosaic.stages(); stage++) {
                runStage(spark, order, stage, mosaic.tasks(stage), drill);
            }
        }
        mosaic.finish();
    }

    private static void runStage(JavaSparkContext spark, Order order, int stage, long tasks, boolean drill) {
        int partitions = (int) Math.min(tasks, MOST_PARTITIONS);
        spark.parallelize(IntStream.range(0, partitions).boxed().toList(), partitions)
                .foreach(partition -> {
                    Mosaic mosaic = OPENED.computeIfAbsent(order, Order::open);
                    for (long task = partition; task < tasks; task += partitions) {
                        if (TaskContext.get().isInterrupted()) {
                            throw new InterruptedException();
                        }
                        mosaic.run(stage, task);
                        if (drill
                                && stage == 0
                                && task == 0
                                && TaskContext.get().attemptNumber() == 0) {
                            throw new IOException("failing once, as spark.oriel.failOnce asks");
                        }
                    }
                });
    }
}
