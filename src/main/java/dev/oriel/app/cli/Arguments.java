package dev.oriel.app.cli;

import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the values of options that several commands take. */
final class Arguments {
    private Arguments() {}

    /** Reads coordinates such as {@code -5,7}. */
    static long[] site(String option, String text, int dimension) {
        long[] site = integers(option, text, ",");
        if (site.length != dimension) {
            throw new InvalidInputException(
                    option + " " + text + " has " + site.length + " coordinates, but the lattice has " + dimension);
        }
        Arrays.stream(site).forEach(Box::checkCoordinate);
        return site;
    }

    static long[] integers(String option, String text, String separator) {
        try {
            return Arrays.stream(text.split(separator, -1))
                    .map(String::strip)
                    .mapToLong(Long::parseLong)
                    .toArray();
        } catch (NumberFormatException e) {
            throw new InvalidInputException(
                    option + " takes whole numbers up to 2^62 in size, so not '" + text + "'", e);
        }
    }

    /** Reads numbers such as {@code 1,-0.3}. */
    static double[] numbers(String option, String text) {
        try {
            return Arrays.stream(text.split(",", -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
        } catch (NumberFormatException e) {
            throw new InvalidInputException(option + " takes numbers with commas between, so not '" + text + "'", e);
        }
    }

    /** Returns a file's extension, in lower case, which must be one of some. */
    static String format(Path file, String... extensions) {
        return Arrays.stream(extensions)
                .filter(extension -> endsIn(file, extension))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(
                        "-o takes a name that ends in " + String.join(" or ", extensions) + ", so not " + file));
    }

    static boolean endsIn(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    /** Returns the files that were given. */
    static List<Path> given(@Nullable Path... files) {
        return Stream.of(files).filter(Objects::nonNull).toList();
    }

    /** Refuses to write over a file that the same command reads or writes. */
    static void checkDistinct(Path output, Collection<Path> others) throws IOException {
        for (Path other : others) {
            boolean same = (Files.exists(output) && Files.exists(other))
                    ? Files.isSameFile(output, other)
                    : output.toAbsolutePath()
                            .normalize()
                            .equals(other.toAbsolutePath().normalize());
            if (same) {
                throw new InvalidInputException(
                        "writing " + output + " would destroy another file of this command; choose another name");
            }
        }
    }
}
