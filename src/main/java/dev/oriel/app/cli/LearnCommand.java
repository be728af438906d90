package dev.oriel.app.cli;

import dev.oriel.app.input.ExampleFile;
import dev.oriel.learn.Learner;
import dev.oriel.learn.LearntModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Write a model file with fitted weights and an age, from an example or a tile set.",
        footer = {"", "Then:  oriel render MODEL.yaml --size 64 -o world.png"})
final class LearnCommand extends Subcommand {
    @Parameters(
            paramLabel = "FILE",
            description =
                    "An example (.png, .csv, .npy, or a Tiled .tmx), a Tiled .tsx with a terrain set, or a WaveFunctionCollapse tile set (.xml).")
    Path input = Path.of("");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "MODEL.yaml",
            required = true,
            order = 1,
            description = "The model file. Art that is not in a .tsx goes beside it.")
    Path output = Path.of("");

    @Option(
            names = "--pattern",
            paramLabel = "N",
            order = 2,
            description = "The side of an example's patterns, 2 to 5 (default 3; 2 for a .tmx).")
    @Nullable
    Integer pattern;

    @Option(
            names = "--symmetry",
            paramLabel = "1|2|4|8",
            order = 3,
            description =
                    "The views of an example that count: 1 (default); 2 adds its mirror image, 4 a quarter turn of both, and 8 all.")
    int symmetry = 1;

    @Option(names = "--wrap", order = 4, description = "The example's opposite edges join.")
    boolean wrap;

    @Option(
            names = "--set",
            paramLabel = "NAME",
            order = 5,
            description = "A terrain set of a .tsx, or a subset of an .xml.")
    @Nullable
    String set;

    LearnCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws IOException {
        LearntModel.checkOutput(output);
        Learner learner = ExampleFile.learner(input).symmetry(symmetry).wrap(wrap);
        Optional.ofNullable(pattern).ifPresent(learner::pattern);
        Optional.ofNullable(set).ifPresent(learner::set);
        LearntModel learnt;
        try (Terminal.Bar bar = terminal.bar("fitting")) {
            learnt = learner.learn(bar);
        }
        learnt.write(output);
        terminal.note(learnt.summary());
        learnt.warnings().forEach(terminal::note);
        return Failures.DONE;
    }
}
