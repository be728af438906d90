package dev.oriel.io;

import dev.oriel.internal.util.Texts;
import dev.oriel.model.CustomModel;
import dev.oriel.run.InvalidInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/**
 * Reads a model from YAML or JSON. The parsers are optional dependencies of Oriel, so a project that calls this class
 * adds {@code org.yaml:snakeyaml} and {@code com.fasterxml.jackson.core:jackson-core}.
 */
public final class ModelFile {
    private static final int MOST_MEGABYTES = 2;

    private ModelFile() {}

    /** Tells whether a name is that of a model file, which ends in .yaml, .yml or .json. */
    public static boolean isNamedBy(String name) {
        return name.toLowerCase(Locale.ROOT).matches("(?s).*\\.(ya?ml|json)");
    }

    /** Reads a model, or throws {@link InvalidInputException} with the place of the fault. */
    public static CustomModel read(Path file) throws IOException {
        String text = text(file);
        try {
            return parse(text);
        } catch (InvalidInputException e) {
            throw new InvalidInputException(file + ": " + e.getMessage(), e);
        }
    }

    /** Reads the art that a model file's key {@code tileset} names, if it has that key. */
    public static Optional<Tileset> tileset(Path file) throws IOException {
        String text = text(file);
        try {
            return ModelNodes.tileset(Nodes.parse(text), file);
        } catch (InvalidInputException e) {
            throw new InvalidInputException(file + ": " + e.getMessage(), e);
        }
    }

    private static String text(Path file) throws IOException {
        try {
            return Texts.read(file, MOST_MEGABYTES);
        } catch (NoClassDefFoundError e) {
            throw missingParser(e);
        }
    }

    /** Reads a model from the text of a model file. */
    public static CustomModel parse(String text) {
        try {
            return ModelNodes.model(Nodes.parse(text));
        } catch (NoClassDefFoundError e) {
            throw missingParser(e);
        }
    }

    private static IllegalStateException missingParser(NoClassDefFoundError cause) {
        return new IllegalStateException(
                "reading a model file needs the dependencies org.yaml:snakeyaml and com.fasterxml.jackson.core:jackson-core; add them to your project",
                cause);
    }
}
