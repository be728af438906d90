package dev.oriel.internal.cftp;

import dev.oriel.internal.chunk.Grid;
import dev.oriel.internal.chunk.Layer;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.past.Chain;
import dev.oriel.internal.past.Doubling;
import dev.oriel.internal.past.Effort;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Mesh;
import dev.oriel.space.Box;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The bounding chain of heat-bath dynamics for two spins and one symmetric coupling, in one to four dimensions, at 64
 * sites a word. The true spins stay between a lower and an upper configuration, since the update is monotone in the
 * neighbours (or antitone, for a repulsive model). For other models use {@link RaceChain}.
 */
public final class BitChain implements Chain {
    private static final double BUDGET = 6e9;

    /** Ignorance of the outside diffuses inwards; this many sites for each root of a sweep keep nearly all of it out. */
    private static final double HALO = 1.2;

    /** The same for a second attempt, whose cells add some more. */
    private static final double PATCH_HALO = 0.8;

    /** So many sites of patches are swept together, which keeps them in the cache. */
    private static final int SWEPT_TOGETHER = 1 << 19;

    /** Where a window needs more sweeps than this, the rim of a {@link LoneSite} is too near to settle it. */
    private static final int DEEPEST_ALONE = 128;

    private final Mesh mesh;
    private final BitRules rules;
    private final double correlationLength;
    private final Kernels kernels;
    private final @Nullable LoneSite lone;

    /** Makes the chain, given an estimate of the correlation length if theory puts the model within reach, or else 0. */
    public BitChain(Mesh mesh, double correlationLength) {
        this(mesh, correlationLength, Kernels.SHARED);
    }

    BitChain(Mesh mesh, double correlationLength, Kernels kernels) {
        this.mesh = mesh;
        rules = new BitRules(mesh);
        this.correlationLength = correlationLength;
        this.kernels = kernels;
        lone = mesh.dimension() == 2 && !mesh.isConditioned() ? new LoneSite(mesh, rules) : null;
    }

    /** Tells whether this chain can run a mesh. */
    public static boolean serves(Mesh mesh) {
        return mesh.slots() == 0
                && mesh.dimension() <= 4
                && mesh.commonCoupling().filter(TwoSpinRule::serves).isPresent();
    }

    /**
     * Tells whether this chain should run a finite box. An odd side along a periodic axis would join two sites of one class, and a
     * huge thin box would be mostly padding.
     */
    public static boolean serves(Enclosure box) {
        int dimension = box.box().dimension();
        return serves(box.mesh())
                && IntStream.range(0, dimension)
                        .noneMatch(axis -> box.wraps(axis) && box.box().size(axis) % 2 != 0)
                && Lanes.cells(dimension).cover(box.box().grow(1)).volume() <= 3 << 23;
    }

    @Override
    public Grid chunks() {
        return switch (mesh.dimension()) {
            case 1 -> Grid.of(4096);
            case 2 -> Grid.cubes(2, 64);
            case 3 -> Grid.cubes(3, 16);
            default -> Grid.cubes(4, 8);
        };
    }

    @Override
    public Grid blocks(Effort effort) {
        // A site with a field of its own takes some fifty bytes, and any other less than one.
        int smaller = mesh.hasEndlessField() ? 2 : 0;
        return switch (mesh.dimension()) {
            case 1 -> Grid.of(1 << 20 >> (2 * smaller));
            case 2 -> Grid.cubes(2, (effort.depth() < 200 ? 1024 : 2048) >> smaller);
            case 3 -> Grid.cubes(3, 128 >> (smaller / 2));
            default -> Grid.cubes(4, 64 >> smaller);
        };
    }

    @Override
    public Effort leastEffort() {
        // The relaxation time grows a little faster than the square of the length, and about ten of them are needed.
        return new Effort(isKnownToFinish() ? 12 * StrictMath.pow(correlationLength - 0.25, 2.13) : 12, 1);
    }

    @Override
    public boolean isKnownToFinish() {
        return correlationLength > 0;
    }

    @Override
    public double budget() {
        return BUDGET;
    }

    @Override
    public long maxRegion() {
        return mesh.hasEndlessField() ? 1 << 22 : 1 << 27;
    }

    @Override
    public Box region(Box box, Effort effort) {
        return withHalo(box, effort, HALO);
    }

    @Override
    public Box patch(Box box, Effort effort) {
        return withHalo(box, effort, PATCH_HALO);
    }

    private Box withHalo(Box box, Effort effort, double halo) {
        return Lanes.cells(mesh.dimension())
                .cover(box.grow(1 + (long) (halo * effort.margin() * Math.sqrt(effort.depth()))));
    }

    @Override
    public byte[] run(Noise noise, Box box, Effort effort) {
        return sweep(noise, List.of(region(box, effort)), effort).read(0, box);
    }

    @Override
    public byte tryAlone(Layer world, long[] site, Effort usual) {
        byte spin = NEEDS_DEPTH;
        int sweeps = LoneSite.SWEEPS_AT_ONCE * (1 + usual.sweeps() / 64);
        for (int tries = 0;
                lone != null && usual.depth() < DEEPEST_ALONE && spin < 0 && tries < 2;
                tries++, sweeps *= 3) {
            spin = lone.settle(world.noise(), site, sweeps, kernels.forWork(16L * sweeps));
            world.store().count(spin < 0 ? 0 : 1, 256L * sweeps, sweeps);
        }
        return spin;
    }

    /** Sweeps together the patches that have the same size along all axes but the last. */
    @Override
    public List<byte[]> retry(Noise noise, List<Box> boxes, Effort effort) {
        List<Box> patches = new ArrayList<>();
        Map<Box, IntList> alike = new HashMap<>();
        for (Box box : boxes) {
            Box patch = patch(box, effort);
            long[] section = patch.size();
            section[section.length - 1] = 1;
            alike.computeIfAbsent(Box.ofSize(section), size -> new IntArrayList())
                    .add(patches.size());
            patches.add(patch);
        }
        byte[][] spins = new byte[boxes.size()][];
        for (IntList numbers : alike.values()) {
            for (int from = 0, to = 0; from < numbers.size(); from = to) {
                List<Box> together = new ArrayList<>();
                for (long sites = 0; to < numbers.size() && sites < SWEPT_TOGETHER; to++) {
                    together.add(patches.get(numbers.getInt(to)));
                    sites += together.get(to - from).volume();
                }
                BitSweep sweep = sweep(noise, together, effort);
                for (int i = from; i < to; i++) {
                    spins[numbers.getInt(i)] = sweep.read(i - from, boxes.get(numbers.getInt(i)));
                }
            }
        }
        return Arrays.asList(spins);
    }

    private BitSweep sweep(Noise noise, List<Box> patches, Effort effort) {
        return new BitSweep(BitRegion.open(mesh, rules, patches)).run(noise, effort.sweeps(), kernels);
    }

    /** Returns the sampler of a finite box. */
    public static Doubling enclosed(Enclosure enclosure) {
        BitRegion region = BitRegion.enclosed(enclosure);
        // Small regions spend most of a sweep on its fixed costs.
        double sweepCost = region.words() * (64.0 * (1 << enclosure.box().dimension())) + 16_000;
        return new Doubling(
                (noise, sweeps) ->
                        new BitSweep(region).run(noise, sweeps, Kernels.SHARED).read(0, enclosure.box()),
                sweepCost,
                BUDGET);
    }
}
