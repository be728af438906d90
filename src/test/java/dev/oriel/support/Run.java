package dev.oriel.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.app.cli.Main;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** What a command did. */
public record Run(int status, String out, String err) {
    /** Runs a command line in this JVM; a word that starts with {@code @} names a file in a folder. */
    public static Run oriel(Path folder, String line) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        String[] words = Stream.of(line.split(" +", -1))
                .map(word ->
                        word.startsWith("@") ? folder.resolve(word.substring(1)).toString() : word)
                .toArray(String[]::new);
        int status = Main.run(out, new PrintStream(err, true, UTF_8), words);
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Runs a shell script in a folder, with {@code $oriel} as the launcher. */
    public static Run shell(Path folder, String script) throws IOException, InterruptedException {
        Path err = Files.createTempFile("oriel", ".err");
        ProcessBuilder builder = new ProcessBuilder("bash", "-c", script)
                .directory(folder.toFile())
                .redirectError(err.toFile());
        builder.environment().put("oriel", Path.of("oriel").toAbsolutePath().toString());
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        Run run = new Run(process.waitFor(), out, Files.readString(err));
        Files.delete(err);
        return run;
    }

    /** Returns the output, having checked that the command succeeded. */
    public String output() {
        assertThat(status).as(err).isZero();
        return out;
    }

    /** Checks that the command failed with a status, and with a plain line or two that hold some words. */
    public void assertFailed(int expected, String... words) {
        assertThat(status).as(err).isEqualTo(expected);
        assertThat(err).contains(words).doesNotContain("Exception", "\tat ");
        assertThat(err.lines().count()).as(err).isBetween(1L, 2L);
    }
}
