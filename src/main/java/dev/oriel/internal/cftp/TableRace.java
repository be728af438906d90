package dev.oriel.internal.cftp;

import static dev.oriel.internal.cftp.Scores.CLOSE;
import static dev.oriel.internal.cftp.Scores.turn;

import dev.oriel.internal.cftp.Scores.Row;

/**
 * The sets of the {@link Race} for up to six spins, a {@link Batch} at a time, with no logarithm and no branch that
 * depends on the noise. Each pass over the batch is a loop small enough to stay in registers.
 *
 * <p>For every spin and rival, a lane of {@link Scores} adds up the spin's highest score, less the rival's lowest, plus
 * the four factors' bounds from their {@link FactorTable}s. A spin is beaten if one of its lanes goes negative. Rounding
 * leaves a few races in a hundred too close to call.
 */
final class TableRace {
    /** The arrays have so many places for each vertex. It is the usual step too, so one index serves them and the sets. */
    private static final int PLACES = Batch.USUAL_STEP;

    private final Node[] nodes;
    private final long[] sets;
    private final int q;

    /** For each vertex, three pairs of scores and then its own flags. */
    private final long[] scores = new long[PLACES * Batch.LONGEST];

    /** For each vertex, its factors' keys. */
    private final int[] keys = new int[PLACES * Batch.LONGEST];

    TableRace(Node[] nodes, long[] sets) {
        this.nodes = nodes;
        this.sets = sets;
        q = nodes[0].weights.count();
    }

    /** Scores a batch's spins by their own weights and Gumbel variates. Each vertex must then be judged. */
    void begin(Batch batch, long[] noise, long time) {
        int end = PLACES * batch.count();
        for (int at = 0, vertex = batch.first(); at < end; at += PLACES, vertex += batch.step()) {
            Scores.Field field = nodes[vertex].field;
            long word = noise[vertex] ^ time;
            scores[at] = field.first() + Scores.gumbel(word, 0, q);
            scores[at + 1] = field.second() + Scores.gumbel(word, 2, q);
            scores[at + 2] = field.third() + Scores.gumbel(word, 4, q);
            scores[at + 3] = field.flags();
        }
    }

    /** Judges the whole of a batch that its factors {@linkplain Factoring#allowsAtOnce allow}. */
    void judgeAll(Batch batch, Factoring factors) {
        for (int factor = 0; factor < Factoring.FACTORS; factor++) {
            int a = batch.first() + factors.tip(factor, 0);
            int b = batch.first() + factors.tip(factor, 1);
            int c = batch.first() + factors.tip(factor, 2);
            findKeys(factor, a, b, c, PLACES * batch.count());
        }
        compare(factors, 0, PLACES * batch.count());
    }

    /** Judges the batch's i-th vertex. */
    void judge(int i, int vertex, Factoring factors) {
        for (int factor = 0; factor < Factoring.FACTORS; factor++) {
            long a = sets[vertex + factors.tip(factor, 0)];
            long b = sets[vertex + factors.tip(factor, 1)];
            long c = sets[vertex + factors.tip(factor, 2)];
            keys[PLACES * i + factor] = FactorTable.key(a, b, c, q);
        }
        compare(factors, PLACES * i, PLACES * (i + 1));
    }

    /** Returns the {@linkplain Scores#verdict verdict} on the latest batch's i-th vertex. */
    long verdict(int i) {
        return scores[PLACES * i + 3];
    }

    /** Returns the key of a factor of the latest batch's i-th vertex. */
    int key(int i, int factor) {
        return keys[PLACES * i + factor];
    }

    /** With its constant step, this loop is compiled without range checks. */
    private void findKeys(int factor, int a, int b, int c, int end) {
        for (int at = 0; at < end; at += PLACES) {
            keys[at + factor] = FactorTable.key(sets[at + a], sets[at + b], sets[at + c], q);
        }
    }

    private void compare(Factoring factors, int from, int end) {
        if (q <= Scores.LANES) {
            compareFour(factors.rows(0), factors.rows(1), factors.rows(2), factors.rows(3), from, end);
        } else if (q == Scores.LANES + 1) {
            compareFive(factors.rows(0), factors.rows(1), factors.rows(2), factors.rows(3), from, end);
        } else {
            compareSix(factors.rows(0), factors.rows(1), factors.rows(2), factors.rows(3), from, end);
        }
    }

    private void compareFour(Row[] first, Row[] second, Row[] third, Row[] fourth, int from, int end) {
        for (int at = from; at < end; at += PLACES) {
            Row a = first[keys[at]];
            Row b = second[keys[at + 1]];
            Row c = third[keys[at + 2]];
            Row d = fourth[keys[at + 3]];
            long high = Scores.highest(scores[at], scores[at + 1]);
            long low = Scores.lowest(scores[at], scores[at + 1]);
            long lead0 = high - turn(low, 1) + a.duel0() + b.duel0() + c.duel0() + d.duel0();
            long lead1 = high - turn(low, 2) + a.duel1() + b.duel1() + c.duel1() + d.duel1();
            long lead2 = high - turn(low, 3) + a.duel2() + b.duel2() + c.duel2() + d.duel2();
            int flags = (int) scores[at + 3] & a.flags() & b.flags() & c.flags() & d.flags();
            scores[at + 3] = Scores.verdict(flags, tops(lead0, lead1, lead2), 0);
        }
    }

    private void compareFive(Row[] first, Row[] second, Row[] third, Row[] fourth, int from, int end) {
        for (int at = from; at < end; at += PLACES) {
            Row a = first[keys[at]];
            Row b = second[keys[at + 1]];
            Row c = third[keys[at + 2]];
            Row d = fourth[keys[at + 3]];
            long high = Scores.highest(scores[at], scores[at + 1]);
            long low = Scores.lowest(scores[at], scores[at + 1]);
            long last = Scores.firstTwice(scores[at + 2]);
            long lead0 = high - turn(low, 1) + a.duel0() + b.duel0() + c.duel0() + d.duel0();
            long lead1 = high - turn(low, 2) + a.duel1() + b.duel1() + c.duel1() + d.duel1();
            long lead2 = high - turn(low, 3) + a.duel2() + b.duel2() + c.duel2() + d.duel2();
            long lead3 = high - Scores.lowest(last, last) + a.duel3() + b.duel3() + c.duel3() + d.duel3();
            long tops = tops(lead0, lead1, lead2) & tops(lead3, lead3, lead3);
            long lead5 = Scores.highest(last, last) - low + a.duel5() + b.duel5() + c.duel5() + d.duel5();
            long lastTops = tops(lead5, lead5, lead5);
            int flags = (int) scores[at + 3] & a.flags() & b.flags() & c.flags() & d.flags();
            scores[at + 3] = Scores.verdict(flags, tops, lastTops & turn(lastTops, 1));
        }
    }

    private void compareSix(Row[] first, Row[] second, Row[] third, Row[] fourth, int from, int end) {
        for (int at = from; at < end; at += PLACES) {
            Row a = first[keys[at]];
            Row b = second[keys[at + 1]];
            Row c = third[keys[at + 2]];
            Row d = fourth[keys[at + 3]];
            long high = Scores.highest(scores[at], scores[at + 1]);
            long low = Scores.lowest(scores[at], scores[at + 1]);
            long lastLow = Scores.lowest(scores[at + 2], scores[at + 2]);
            long lead0 = high - turn(low, 1) + a.duel0() + b.duel0() + c.duel0() + d.duel0();
            long lead1 = high - turn(low, 2) + a.duel1() + b.duel1() + c.duel1() + d.duel1();
            long lead2 = high - turn(low, 3) + a.duel2() + b.duel2() + c.duel2() + d.duel2();
            long tops = tops(lead0, lead1, lead2);
            long lead3 = high - lastLow + a.duel3() + b.duel3() + c.duel3() + d.duel3();
            long lead4 = high - turn(lastLow, 1) + a.duel4() + b.duel4() + c.duel4() + d.duel4();
            tops &= tops(lead3, lead4, lead4);
            long lastHigh = Scores.highest(scores[at + 2], scores[at + 2]);
            long lead5 = lastHigh - low + a.duel5() + b.duel5() + c.duel5() + d.duel5();
            long lead6 = lastHigh - turn(low, 1) + a.duel6() + b.duel6() + c.duel6() + d.duel6();
            long lead7 = lastHigh - turn(lastLow, 1) + a.duel7() + b.duel7() + c.duel7() + d.duel7();
            int flags = (int) scores[at + 3] & a.flags() & b.flags() & c.flags() & d.flags();
            scores[at + 3] = Scores.verdict(flags, tops, tops(lead5, lead6, lead7));
        }
    }

    private static long tops(long first, long second, long third) {
        return Scores.tops(first & second & third, (first - CLOSE) & (second - CLOSE) & (third - CLOSE));
    }
}
