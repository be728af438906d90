package dev.oriel.learn;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.oriel.internal.util.Outputs;
import dev.oriel.model.CustomModel;
import dev.oriel.run.InvalidInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A model that a {@link Learner} made, with its art and a report on how well it fits. Immutable. */
public final class LearntModel {
    private final CustomModel model;
    private final Optional<Legend.Art> art;
    private final String summary;
    private final List<String> warnings;

    LearntModel(CustomModel model, Optional<Legend.Art> art, String summary, List<String> warnings) {
        this.model = model;
        this.art = art;
        this.summary = summary;
        this.warnings = List.copyOf(warnings);
    }

    /** Returns the model, which has an age. It equals the one that {@link #write} saves. */
    public CustomModel model() {
        return model;
    }

    /** Says in a line how many tiles or patterns appeared in a trial, and how near they came to their shares. */
    public String summary() {
        return summary;
    }

    /** Returns a line for each thing that fell short: tiles that can never appear, shares that were missed, or a rigid set. */
    public List<String> warnings() {
        return warnings;
    }

    /**
     * Writes a model file, whole or not at all. It refers to a Tiled tileset where that lies. Any other art goes beside it, as
     * {@code NAME.tileset.png} or, if another picture has that name, with a number. {@link dev.oriel.io.ModelFile} reads both.
     */
    public void write(Path file) throws IOException {
        checkOutput(file);
        String text =
                ModelWriter.text(model, art.isPresent() ? Optional.of(art.get().place(file)) : Optional.empty());
        Outputs.write(file, out -> out.write(text.getBytes(UTF_8)));
    }

    /** Throws {@link InvalidInputException} if {@link #write} plainly could not write a file. */
    public static void checkOutput(Path file) throws IOException {
        if (!file.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.ya?ml")) {
            throw new InvalidInputException("a learnt model is YAML, so its name ends in .yaml, unlike " + file);
        }
        Outputs.checkRoom(file, 0);
    }
}
