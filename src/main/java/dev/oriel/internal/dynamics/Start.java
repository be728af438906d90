package dev.oriel.internal.dynamics;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Weights;
import dev.oriel.internal.util.Interrupts;
import dev.oriel.model.Motif;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import java.util.Arrays;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The state at age 0. Either each site is drawn from its own field, independently; or a motif is repeated, and mended
 * wherever pins, fields and walls forbid it. Immutable.
 */
final class Start {
    private final Domain domain;

    /** Its spins are indices. */
    private final Optional<Motif> period;

    /** The sites that differ from the motif, in row order. */
    private final NavigableMap<long[], Integer> mended = new TreeMap<>(Start::inRowOrder);

    private Start(Domain domain, Optional<Motif> period) {
        this.domain = domain;
        this.period = period;
    }

    /** Returns the independent start, which suits only a model that forbids no pair or pattern. */
    static Start independent(Domain domain) {
        return new Start(domain, Optional.empty());
    }

    /** Returns a periodic start as it stands, for a domain that has nothing to mend. */
    static Start periodic(Domain domain, Motif period) {
        return new Start(domain, Optional.of(period));
    }

    /** Returns a periodic start, or throws {@link InvalidInputException} if it cannot be mended. */
    static Start mended(Domain domain, Tiles tiles, Motif period) {
        Start start = periodic(domain, period);
        new LatticeConstraints(domain, tiles, period).mend(start.mended::put);
        return start;
    }

    static int inRowOrder(long[] first, long[] second) {
        int axis = first.length - 1;
        while (axis > 0 && first[axis] == second[axis]) {
            axis--;
        }
        return Long.compare(first[axis], second[axis]);
    }

    Domain domain() {
        return domain;
    }

    /** Returns the spins of a box. */
    byte[] over(Noise noise, Box box) {
        byte[] spins = new byte[(int) box.volume()];
        period.ifPresent(motif -> box.rowStarts().forEach(row -> layRow(motif, box, row, spins)));
        if (period.isEmpty() || hasUncheckedFunction()) {
            int side =
                    (int) StrictMath.pow(1 << 16, 1.0 / domain.mesh().lattice().dimension());
            SweepCone.forEachPiece(box, side, piece -> {
                Interrupts.check();
                if (period.isEmpty()) {
                    piece.copyOverlap(drawn(noise, piece), box, spins);
                } else {
                    checkFunction(piece, Cone.cut(box, spins, piece));
                }
            });
        }
        return spins;
    }

    /** A box's field has been checked, at the sites that are present, before any dynamics runs. */
    private boolean hasUncheckedFunction() {
        return domain.mesh().hasFunction() && domain.enclosure().isEmpty();
    }

    private void layRow(Motif motif, Box box, long[] row, byte[] spins) {
        int first = (int) box.indexOf(row);
        long[] site = row.clone();
        for (int x = 0, length = motif.side(0); x < box.size(0); x++, site[0]++) {
            spins[first + x] = x < length ? (byte) motif.spinAt(site) : spins[first + x - length];
        }
        mended.subMap(row, site).forEach((changed, spin) -> spins[(int) box.indexOf(changed)] = spin.byteValue());
    }

    private byte[] drawn(Noise noise, Box box) {
        Mesh mesh = domain.mesh();
        boolean even = !mesh.isConditioned();
        double[] logs = mesh.logWeights(even ? Box.around(box.corner(), 0) : box);
        long[] words = noise.with(Noise.Purpose.SITE).words(box);
        for (int site = 0; hasUncheckedFunction() && site < words.length; site++) {
            if (Arrays.stream(logs, site * mesh.spins(), (site + 1) * mesh.spins())
                    .noneMatch(Double::isFinite)) {
                throw new InvalidInputException("the field forbids every spin at " + Box.format(box.site(site)));
            }
        }
        return drawn(noise, words, logs, mesh.spins(), even ? 0 : mesh.spins());
    }

    /** Returns a spin for each of some sites, whose log-weights lie a stride apart and have 0 for their greatest. */
    static byte[] drawn(Noise noise, long[] words, double[] logs, int q, int stride) {
        double[] plain = Powers.exp(logs);
        long time = noise.with(Noise.Purpose.TIME).word(0);
        SiteLaw law = new SiteLaw(q);
        Coupling[] noEdges = {};
        int[] noNeighbours = {};
        byte[] spins = new byte[words.length];
        for (int site = 0; site < spins.length; site++) {
            spins[site] = (byte)
                    law.draw(plain, logs, site * stride, noEdges, noNeighbours, 0, SiteLaw.uniform(words[site], time));
        }
        return spins;
    }

    /** No search can mend a start all over an infinite lattice, so there a function must allow it as it is. */
    private void checkFunction(Box box, byte[] spins) {
        double[] logs = domain.mesh().logWeights(box);
        for (int site = 0; site < spins.length; site++) {
            if (logs[site * domain.mesh().spins() + spins[site]] == Weights.FORBIDDEN) {
                throw new InvalidInputException("the field's function forbids the start's spin at "
                        + Box.format(box.site(site))
                        + "; name a start that it allows everywhere, or have it return a number such as -1000 in place"
                        + " of minus infinity");
            }
        }
    }
}
