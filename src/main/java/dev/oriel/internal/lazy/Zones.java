package dev.oriel.internal.lazy;

import dev.oriel.internal.bounds.Ball;
import dev.oriel.internal.bounds.Block;
import dev.oriel.internal.bounds.Bounds;
import dev.oriel.internal.bounds.Elimination;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Weights;
import dev.oriel.space.Box;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The trees of {@link Zone}s of a mesh at one radius: one for each kind of site, and throwaway ones under a field map. */
final class Zones {
    private static final long TREE_BYTES = 16 << 20;

    private final Mesh mesh;
    private final int radius;
    private final Packing packing;
    private final ChunkLayout layout;
    private final boolean hasMap;
    private final Bounds bounds = new Bounds();
    private final AtomicLong room = new AtomicLong(TREE_BYTES);
    private final Shape[] shapes;
    private final Zone[] roots;

    private Zones(Mesh mesh, int radius, Packing packing, List<Ball.Located> balls) {
        this.mesh = mesh;
        this.radius = radius;
        this.packing = packing;
        layout = new ChunkLayout(mesh, packing);
        hasMap = mesh.hasField();
        shapes = balls.stream().map(Shape::new).toArray(Shape[]::new);
        roots = Arrays.stream(shapes).map(Zone::first).toArray(Zone[]::new);
    }

    /** Returns the zones, unless an exact marginal at this radius takes more than so many products. */
    static Optional<Zones> of(Mesh mesh, int radius, double mostCost) {
        Packing packing = new Packing(mesh.dimension());
        Ball.Surroundings surroundings = new PackedMesh(mesh, packing);
        List<Ball.Located> balls = IntStream.range(0, mesh.kinds().size())
                .mapToObj(kind -> packing.origin() + packing.step(mesh.siteOfKind(kind)))
                .map(centre -> Ball.around(surroundings, centre, radius, Elimination.MAX_INSIDE))
                .toList();
        double cost = balls.stream()
                .mapToDouble(located -> cost(located.ball(), radius))
                .max()
                .orElseThrow();
        return cost <= mostCost ? Optional.of(new Zones(mesh, radius, packing, balls)) : Optional.empty();
    }

    private static double cost(Ball ball, int radius) {
        boolean whole = ball.size() == 1 || ball.radius() == radius;
        return whole ? new Elimination(new Block(ball, radius, ball.freePattern())).cost() : Double.POSITIVE_INFINITY;
    }

    Packing packing() {
        return packing;
    }

    ChunkLayout layout() {
        return layout;
    }

    int radius() {
        return radius;
    }

    /** Returns the first step for a site away from any field map, given the origin from which it is packed. */
    Zone usual(long site, long[] origin) {
        return roots.length == 1 ? roots[0] : roots[mesh.kindIndex(packing.unpack(site, origin))];
    }

    /** Returns the first step that all sites share, if they do and none is pinned. */
    @Nullable
    Zone common() {
        return roots.length == 1 && !mesh.isConditioned() ? roots[0] : null;
    }

    /** Returns the first step for any site. */
    Zone first(long site, long[] origin) {
        // An edge of a line graph spans up to two steps.
        boolean mapped = hasMap && mesh.hasFieldIn(Box.around(packing.unpack(site, origin), 2L * radius));
        return mapped ? underMap(site, origin) : usual(site, origin);
    }

    private Zone underMap(long site, long[] origin) {
        int kind = mesh.kindIndex(packing.unpack(site, origin));
        Shape usual = shapes[kind];
        Ball ball = usual.ball.withWeights(number -> mesh.weightsAt(packing.unpack(site + usual.step(number), origin)));
        return ball.equals(usual.ball) ? roots[kind] : Zone.first(new Shape(usual, ball));
    }

    /** Returns the greatest chance, over kinds of site, that a site with nothing frozen near it must draw its sphere. */
    double indecision() {
        return Arrays.stream(shapes).mapToDouble(Shape::indecision).max().orElseThrow();
    }

    /** Returns the greatest number of sites in a sphere. */
    int sphere() {
        return Arrays.stream(shapes).mapToInt(Shape::sphere).max().orElseThrow();
    }

    /** What all the steps of one tree share. */
    final class Shape {
        private final Ball ball;
        private final long[] steps;
        private final int[] paths;
        private final boolean kept;

        private Shape(Ball.Located located) {
            ball = located.ball();
            steps = IntStream.range(0, ball.size())
                    .mapToLong(number -> located.site(number) - located.site(0))
                    .toArray();
            paths = ball.paths();
            kept = true;
        }

        private Shape(Shape usual, Ball reweighted) {
            ball = reweighted;
            steps = usual.steps;
            paths = usual.paths;
            kept = false;
        }

        Ball ball() {
            return ball;
        }

        int radius() {
            return radius;
        }

        long step(int number) {
            return steps[number];
        }

        double[] lower(int atRadius, byte[] pattern) {
            return atRadius == 1 ? Bounds.atRadiusOne(ball, pattern) : bounds.lower(ball, atRadius, pattern);
        }

        /** Returns the free boundary site with the most shortest paths to the centre, the first of equals; or -1. */
        int mostInfluentialFree(Block block, byte[] pattern) {
            int best = -1;
            for (int site : block.boundary()) {
                best = pattern[site] == Ball.FREE && (best < 0 || paths[site] > paths[best]) ? site : best;
            }
            return best;
        }

        boolean hasRoomForStep() {
            return kept && room.get() > 0 && room.addAndGet(-(160 + 2L * ball.size() + 20L * ball.spins())) > 0;
        }

        private double indecision() {
            double covered = 0;
            for (double bound : lower(radius, ball.freePattern())) {
                covered += bound;
            }
            return Math.max(0, 1 - covered);
        }

        private int sphere() {
            return (int) IntStream.range(0, ball.size())
                    .filter(site -> ball.distance(site) == radius)
                    .count();
        }
    }

    /** A mesh without its conditions, on sites packed from the true origin. */
    private record PackedMesh(Mesh mesh, Packing packing) implements Ball.Surroundings {
        private Mesh.Kind kind(long site) {
            return mesh.kind(packing.unpack(site, new long[mesh.dimension()]));
        }

        @Override
        public Weights weights(long site) {
            return kind(site).weights();
        }

        @Override
        public Coupling[] couplings(long site) {
            return kind(site).couplings();
        }

        @Override
        public long neighbour(long site, int which) {
            return site + packing.step(kind(site).links().get(which).from(new long[mesh.dimension()]));
        }
    }
}
