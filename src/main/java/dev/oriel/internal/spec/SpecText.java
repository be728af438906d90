package dev.oriel.internal.spec;

import dev.oriel.internal.engine.Engine;
import dev.oriel.internal.engine.Setup;
import dev.oriel.internal.plan.Engines;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Pins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The text of a {@link Spec}, as {@code docs/world-format.md} describes it. */
public final class SpecText {
    private static final Base64.Encoder BASE_64 = Base64.getEncoder().withoutPadding();

    private SpecText() {}

    public static String format(Spec spec) {
        Setup setup = spec.setup();
        Lines lines = new Lines();
        lines.put("format", spec.format());
        lines.put("lattice", setup.lattice());
        lines.put("method", spec.method());
        lines.put("radius", spec.radius());
        lines.put("seed", spec.seed());
        lines.put("replica", spec.replica());
        ModelText.write(setup.model(), lines);
        setup.phase().ifPresent(spin -> lines.put("phase", spin));
        if (setup.pins().count() > 0) {
            StringJoiner pins = new StringJoiner(";");
            setup.pins().forEach((site, spin) -> pins.add(Box.format(site) + "," + spin));
            lines.put("pins", pins);
        }
        setup.fieldMap().ifPresent(map -> {
            writeBox("map", map.box(), lines);
            lines.put("map.channels", map.channels());
            lines.put("map.entries", entries(map));
        });
        setup.finite().ifPresent(finite -> {
            writeBox("box", finite.box(), lines);
            lines.put("box.boundary", finite.boundary());
            if (!finite.deleted().isEmpty()) {
                lines.put("box.deleted", BASE_64.encodeToString(finite.deleted().toByteArray()));
            }
            finite.couplings().ifPresent(map -> lines.put("box.couplings", entries(map)));
        });
        return lines.toString();
    }

    private static String entries(FieldMap map) {
        ByteBuffer bytes = ByteBuffer.allocate(Double.BYTES * map.entries().remaining());
        bytes.asDoubleBuffer().put(map.entries());
        return BASE_64.encodeToString(bytes.array());
    }

    private static double[] entries(String text) {
        ByteBuffer bytes = ByteBuffer.wrap(Base64.getDecoder().decode(text));
        double[] entries = new double[bytes.remaining() / Double.BYTES];
        bytes.asDoubleBuffer().get(entries);
        return entries;
    }

    private static void writeBox(String key, Box box, Lines lines) {
        lines.put(key + ".at", Box.format(box.corner()));
        lines.put(key + ".size", Box.format(box.size()));
    }

    public static Spec parse(String text) {
        Lines lines = Lines.parse(text);
        String format = lines.take("format", Function.identity());
        if (IntStream.rangeClosed(1, Spec.FORMAT).noneMatch(known -> format.equals(Integer.toString(known)))) {
            throw new InvalidInputException("the spec is in world format '" + format
                    + "', but this release of Oriel reads formats up to " + Spec.FORMAT + "; use a newer release");
        }
        Setup setup = setup(lines);
        Engine engine = lines.take("method", name -> Engines.named(name.toLowerCase(Locale.ROOT)));
        int radius = lines.take("radius", Integer::valueOf);
        engine.radii().check(engine.name(), radius);
        return lines.finish(new Spec(
                setup, engine.name(), radius, lines.take("seed", Long::valueOf), lines.take("replica", Long::valueOf)));
    }

    private static Setup setup(Lines lines) {
        Setup setup = Setup.of(ModelText.read(lines), lines.take("lattice", Lattice::named))
                .with(lines.takeIfGiven("pins", SpecText::pins).orElse(Pins.none()));
        if (lines.has("map.entries")) {
            setup = setup.with(fieldMap(lines));
        }
        if (lines.has("box.size")) {
            Setup box = setup.on(
                    readBox("box", lines),
                    lines.take("box.boundary", text -> Boundary.parse(text, Integer::parseInt)),
                    BitSet.valueOf(lines.takeIfGiven("box.deleted", Base64.getDecoder()::decode)
                            .orElse(new byte[0])));
            return lines.takeIfGiven("box.couplings", SpecText::entries)
                    .map(box::withCouplingMap)
                    .orElse(box);
        }
        return setup.withPhase(lines.takeIfGiven("phase", text -> OptionalInt.of(Integer.parseInt(text)))
                .orElse(OptionalInt.empty()));
    }

    private static Box readBox(String key, Lines lines) {
        return Box.of(lines.take(key + ".at", Lines::integers), lines.take(key + ".size", Lines::integers));
    }

    private static Pins pins(String text) {
        Pins.Builder pins = Pins.builder();
        for (String pin : text.split(";", -1)) {
            long[] numbers = Lines.integers(pin);
            pins.pin(Arrays.copyOf(numbers, numbers.length - 1), Math.toIntExact(numbers[numbers.length - 1]));
        }
        return pins.build();
    }

    private static FieldMap fieldMap(Lines lines) {
        double[] entries = lines.take("map.entries", SpecText::entries);
        return FieldMap.of(readBox("map", lines), lines.take("map.channels", Integer::valueOf), entries);
    }
}
