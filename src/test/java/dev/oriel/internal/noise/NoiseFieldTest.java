package dev.oriel.internal.noise;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.model.NoiseLayer;
import dev.oriel.space.Box;
import dev.oriel.support.Mean;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NoiseFieldTest {
    private static final NoiseLayer WHITE = NoiseLayer.white(1, 0, 1);
    private static final long FAR = Box.MAX_COORDINATE - 100;

    private static NoiseLayer smooth(double scale, int octaves) {
        return NoiseLayer.smooth(scale, octaves, 1, 0, 1);
    }

    private static Mean overKeys(NoiseLayer layer, ToDoubleFunction<NoiseField> statistic) {
        return Mean.of(IntStream.range(0, 6000)
                .mapToDouble(i -> statistic.applyAsDouble(NoiseField.of(layer, Noise.ROOT.with(i))))
                .toArray());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void aBoxHoldsTheBitsThatTheWorldFormatGivesEachSite(int dimension) {
        SplittableRandom random = new SplittableRandom(dimension);
        for (long corner : new long[] {-3, FAR, -FAR}) {
            double scale = random.nextDouble(4, 20);
            Box box = Box.of(
                    random.longs(dimension, corner, corner + 3).toArray(),
                    random.longs(dimension, 2, 2 + 12 / dimension).toArray());
            NoiseField white = NoiseField.of(WHITE, Noise.ROOT);
            double[] whiteValues = white.over(box);
            double[] smoothValues = NoiseField.of(smooth(scale, 3), Noise.ROOT).over(box);
            box.forEach(site -> {
                assertThat(whiteValues[(int) box.indexOf(site)]).isEqualTo(white.at(site));
                assertThat(smoothValues[(int) box.indexOf(site)]).isEqualTo(plainSmooth(site, scale, 3));
            });
        }
    }

    private static double plainSmooth(long[] site, double scale, int octaves) {
        double sum = 0;
        for (int octave = 0; octave < octaves; octave++) {
            long step = Math.round(2.5 / Math.max(1, scale / (1 << octave)) * 0x1p56);
            double amplitude = Math.sqrt(0.75 / (1 - 1.0 / (1 << (2 * octaves)))) / (1 << octave);
            Noise key = Noise.ROOT.with(octave);
            sum = plainBlur(site, site.length - 1, step, octave, key, amplitude, sum);
        }
        return sum;
    }

    private static double plainBlur(
            long[] site, int axis, long step, int octave, Noise nodes, double factor, double start) {
        BigInteger place = BigInteger.valueOf(site[axis])
                .multiply(BigInteger.valueOf(step))
                .add(BigInteger.valueOf(Noise.ROOT.word(8L * octave + axis) & ((1L << 56) - 1)));
        long node = place.shiftRight(56).longValue();
        double[] bells = new double[4];
        double squares = 0;
        for (int i = 0; i < 4; i++) {
            double distance = Noise.uniform(place.longValue() << 8) + (1 - i);
            double root = 1 - distance * distance / 4;
            bells[i] = (root * root) * (root * root);
            squares += bells[i] * bells[i];
        }
        double sum = axis == 0 ? 0 : start;
        for (int i = 0; i < 4; i++) {
            double weight = bells[i] / Math.sqrt(squares);
            long word = nodes.word(node + i);
            long quarters = IntStream.range(0, 4)
                    .mapToLong(part -> word >>> (16 * part) & 0xFFFF)
                    .sum();
            sum += axis == 0
                    ? weight * ((quarters - 131_070) * Math.sqrt(3 / (0x1p32 - 1)))
                    : factor * weight * plainBlur(site, axis - 1, step, octave, nodes.with(node + i), 1, 0);
        }
        return axis == 0 ? start + factor * sum : sum;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theMeanIsZeroAndTheVarianceOne(int dimension) {
        long[] site = new long[dimension];
        for (NoiseLayer layer : new NoiseLayer[] {WHITE, smooth(64, 1), smooth(9.5, 3)}) {
            assertThat(overKeys(layer, field -> field.at(site)).agreesWith(0)).isTrue();
            assertThat(overKeys(layer, field -> Math.pow(field.at(site), 2)).agreesWith(1))
                    .isTrue();
        }
    }

    @Test
    void whiteNoiseIsNormalAndItsSitesAreIndependent() {
        assertThat(overKeys(WHITE, field -> Math.pow(field.at(new long[2]), 4)).agreesWith(3, 0.15))
                .isTrue();
        for (long[] other : new long[][] {{1, 0}, {0, 1}}) {
            assertThat(overKeys(WHITE, field -> field.at(new long[2]) * field.at(other))
                            .agreesWith(0))
                    .isTrue();
        }
    }

    /** The steps (5, 0), (0, 5) and (3, 4) have one length, so in round noise they have one mean square. */
    @Test
    void slopesAreTheSameInEveryDirectionAndAtTheEndOfTheRange() {
        Mean alongX = squaredStep(0, 5, 0);
        assertThat(alongX.value()).isBetween(0.03, 0.06);
        for (Mean other : new Mean[] {squaredStep(0, 3, 4), squaredStep(FAR, 0, 5), squaredStep(-FAR, 4, -3)}) {
            assertThat(Math.abs(other.value() - alongX.value())).isLessThan(4 * Math.sqrt(2) * alongX.error());
        }
    }

    private static Mean squaredStep(long at, int x, int y) {
        return overKeys(
                smooth(64, 1),
                field -> Math.pow(field.at(new long[] {at + x, at + y}) - field.at(new long[] {at, at}), 2));
    }

    /** With a cell of 20 the nodes are 8 sites apart, so a grid would show as a variance that depends on x mod 8. */
    @Test
    void noColumnOfOneWorldIsQuieterOrFlatterThanAnother() {
        NoiseField field = NoiseField.of(smooth(20, 1), Noise.ROOT);
        double[][] strips = IntStream.range(0, 8000)
                .mapToObj(i -> field.over(Box.rectangle(FAR - 80L * i, 0, 9, 1)))
                .toArray(double[][]::new);
        for (int x = 0; x < 8; x++) {
            int column = x;
            assertThat(meanSquare(strips, strip -> strip[column]).agreesWith(1)).isTrue();
            assertThat(meanSquare(strips, strip -> 8 * (strip[column + 1] - strip[column]))
                            .value())
                    .isBetween(1.1, 1.32);
        }
    }

    private static Mean meanSquare(double[][] strips, ToDoubleFunction<double[]> entry) {
        return Mean.of(Arrays.stream(strips).mapToDouble(entry).map(v -> v * v).toArray());
    }
}
