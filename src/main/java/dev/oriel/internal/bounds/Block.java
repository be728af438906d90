package dev.oriel.internal.bounds;

import dev.oriel.internal.system.Coupling;
import java.util.Arrays;

/**
 * The part of a ball on which its centre's spin depends. The <em>inside</em> is the free sites nearer than the radius
 * that a free path joins to the centre; the <em>boundary</em> is their other neighbours. The rest is cut off.
 */
public final class Block {
    private static final int BOUNDARY = -1;
    private static final int CUT_OFF = -2;

    private final Ball ball;
    private final int[] inside;
    private final int[] boundary;
    private final int[] position;

    /** Gives the spin at a boundary site, as an inside site (by position) sees it along an edge. */
    interface Outside {
        int spin(int position, int site, Coupling edge);
    }

    public Block(Ball ball, int radius, byte[] pattern) {
        this.ball = ball;
        position = new int[ball.size()];
        Arrays.fill(position, 1, position.length, CUT_OFF);
        int[] queue = new int[ball.size()];
        int insideCount = 1;
        int boundaryCount = 0;
        for (int head = 0; head < insideCount; head++) {
            for (int site : ball.neighbours(queue[head])) {
                if (position[site] != CUT_OFF) {
                    continue;
                }
                if (pattern[site] == Ball.FREE && ball.distance(site) < radius) {
                    position[site] = insideCount;
                    queue[insideCount++] = site;
                } else {
                    position[site] = BOUNDARY;
                    boundaryCount++;
                }
            }
        }
        inside = Arrays.copyOf(queue, insideCount);
        boundary = new int[boundaryCount];
        for (int site = 0, found = 0; found < boundaryCount; site++) {
            if (position[site] == BOUNDARY) {
                boundary[found++] = site;
            }
        }
    }

    Ball ball() {
        return ball;
    }

    /** Returns the inside sites in breadth-first order, the centre first. The caller does not change them. */
    public int[] inside() {
        return inside;
    }

    /** Returns the boundary sites in ascending order. The caller does not change them. */
    public int[] boundary() {
        return boundary;
    }

    /** Returns a site's position in {@link #inside}, or a negative number. */
    int position(int site) {
        return position[site];
    }

    public boolean isCutOff(int site) {
        return position[site] == CUT_OFF;
    }

    /** Returns the first boundary site whose spin a pattern does not give, or -1. */
    public int firstFree(byte[] pattern) {
        for (int site : boundary) {
            if (pattern[site] == Ball.FREE) {
                return site;
            }
        }
        return -1;
    }

    /** Returns the log-weights of each inside site, with its edges to the boundary added in. */
    double[][] logFields(Outside outside) {
        double[][] fields = new double[inside.length][ball.spins()];
        for (int i = 0; i < inside.length; i++) {
            Arrays.setAll(fields[i], ball.weights(inside[i])::log);
            int[] neighbours = ball.neighbours(inside[i]);
            for (int which = 0; which < neighbours.length; which++) {
                if (position[neighbours[which]] == BOUNDARY) {
                    Coupling edge = ball.couplings(inside[i])[which];
                    int far = outside.spin(i, neighbours[which], edge);
                    for (int s = 0; s < fields[i].length; s++) {
                        fields[i][s] += edge.log(s, far);
                    }
                }
            }
        }
        return fields;
    }
}
