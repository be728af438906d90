package dev.oriel.bench;

import com.sun.management.OperatingSystemMXBean;
import dev.oriel.World;
import dev.oriel.model.Models;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.lang.management.ManagementFactory;

/** The Java side of {@code window_speed.py}: prints the processor seconds of each of some fresh Ising windows. */
public final class WindowTimes {
    private WindowTimes() {}

    /** Takes beta, the side and the number of windows. */
    public static void main(String[] arguments) {
        OperatingSystemMXBean clock = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        World world = World.builder(Models.ising(Double.parseDouble(arguments[0])), Lattice.square())
                .seed(1)
                .threads(1)
                .build();
        Box box = Box.square(0, 0, Long.parseLong(arguments[1]));
        for (int replica = 0; replica < Integer.parseInt(arguments[2]); replica++) {
            long start = clock.getProcessCpuTime();
            world.replica(replica).window(box).toArray();
            System.out.println((clock.getProcessCpuTime() - start) / 1e9);
        }
    }
}
