package dev.oriel.app.viewer;

import dev.oriel.io.ModelFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Every model file in {@code examples}, which the build puts in the jar with its art. Each is read when first chosen. */
final class Examples {
    private static final String FIRST = "islands";
    private static final String YAML = ".yaml";

    private final List<String> names = inFolder(Examples::list);
    private final Map<String, Entry> read = new ConcurrentHashMap<>();

    private interface Use<T> {
        T of(Path folder) throws IOException;
    }

    List<String> names() {
        return names;
    }

    /** Returns the example with one of those names. */
    Entry entry(String name) {
        return read.computeIfAbsent(
                name,
                absent -> inFolder(folder -> {
                    Path file = folder.resolve(name + YAML);
                    return Entry.example(name, ModelFile.read(file), ModelFile.tileset(file));
                }));
    }

    private static List<String> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(file -> file.endsWith(YAML))
                    .map(file -> file.substring(0, file.length() - YAML.length()))
                    .sorted(Comparator.comparing(name -> name.equals(FIRST) ? "" : name))
                    .toList();
        }
    }

    private static <T> T inFolder(Use<T> use) {
        String folder = "/dev/oriel/examples/";
        String first = Objects.requireNonNull(Examples.class.getResource(folder + FIRST + YAML)) + "";
        try {
            if (!first.startsWith("jar:")) {
                return use.of(Path.of(URI.create(first)).resolveSibling(""));
            }
            Path file = Path.of(URI.create(first.substring("jar:".length(), first.lastIndexOf("!/"))));
            try (FileSystem jar = FileSystems.newFileSystem(file)) {
                return use.of(jar.getPath(folder));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
