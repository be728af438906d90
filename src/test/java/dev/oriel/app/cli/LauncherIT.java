package dev.oriel.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.support.Pictures;
import dev.oriel.support.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The shaded jar and its launcher, as real processes. */
@EnabledOnOs(OS.LINUX)
class LauncherIT {
    private static final String ISING = " ising --beta 0.3 --seed 1 ";

    @TempDir
    Path folder;

    @Test
    void theJarAloneDrawsWhatTheLauncherDoesAndBothAreQuiet() throws IOException, InterruptedException {
        Files.copy(Path.of("target/oriel.jar"), folder.resolve("copy.jar"));
        Run run = Run.shell(
                folder,
                "$oriel render" + ISING + "--size 700 -o a.png && java -jar copy.jar render" + ISING
                        + "--size 700 -o b.png && cmp a.png b.png");
        assertThat(run).isEqualTo(new Run(0, "", ""));
    }

    @Test
    void aWindowLargerThanTheHeapIsWritten() throws IOException, InterruptedException {
        Run.shell(folder, "JAVA_OPTS=-Xmx48m $oriel sample ising --beta 0.1 --seed 1 --size 8192 -o a.npy")
                .output();
        assertThat(folder.resolve("a.npy")).hasSize(128 + 8192 * 8192);
    }

    /** The kernel keeps a process's greatest resident size as VmHWM, in kilobytes. */
    @Test
    @Tag("slow")
    void aLargeArrayIsWrittenInLittleMemoryAtTheDefaultHeap() throws IOException, InterruptedException {
        String peak = Run.shell(
                        folder,
                        "$oriel sample" + ISING + "--size 16384 --threads 2 -o a.npy & "
                                + "while awk '/VmHWM/ { print $2; found = 1 } END { exit !found }' /proc/$!/status; "
                                + "do sleep 0.1; done | tail -n 1; wait $!")
                .output();
        assertThat(Long.parseLong(peak.strip())).isBetween(50_000L, 400_000L);
    }

    @ParameterizedTest
    @CsvSource({"tiles, out, out/4/4", "sample, out.zarr, out.zarr/c/1"})
    void aKilledRunResumesToTheSameBytes(String command, String output, String halfway)
            throws IOException, InterruptedException {
        String line = "$oriel " + command + ISING + "--size 4096 -o ";
        String killed =
                line + output + " & until [ -e " + halfway + " ]; do sleep 0.01; done; kill -9 $!; wait; ls " + output;
        assertThat(Run.shell(folder, killed).out()).doesNotContain("index.html", "zarr.json");
        Run.shell(folder, line + output + " && " + line + "whole-" + output).output();
        assertThat(Pictures.contents(folder.resolve(output)))
                .isEqualTo(Pictures.contents(folder.resolve("whole-" + output)));
    }

    @Test
    void aTerminatedRunLeavesTheEarlierFileAndNothingElse() throws IOException, InterruptedException {
        Path earlier = Files.writeString(folder.resolve("a.png"), "earlier");
        Run.shell(
                folder,
                "$oriel render" + ISING
                        + "--size 200000 -o a.png & until ls *.partial &>/dev/null; do sleep 0.01; done; kill $!; wait");
        assertThat(Pictures.contents(folder)).containsOnlyKeys("a.png");
        assertThat(earlier).hasContent("earlier");
    }

    @Test
    void theNextRunClearsAwayAKilledRunsFileAndLeavesALiveOnes() throws IOException, InterruptedException {
        String quick = "$oriel render" + ISING + "--size 8 -o b.png";
        Run run = Run.shell(
                folder,
                "$oriel render" + ISING
                        + "--size 200000 --threads 1 -o a.png & until [ -s *.partial ]; do sleep 0.01; done; "
                        + "kill -STOP $!; " + quick + "; ls *.partial; kill -9 $!; wait; " + quick);
        assertThat(run.out()).endsWith(".partial\n");
        assertThat(Pictures.contents(folder)).containsOnlyKeys("b.png");
    }

    @ParameterizedTest
    @ValueSource(strings = {"JAVA_OPTS", "JDK_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS"})
    void theUserMayChooseTheCollector(String variable) throws IOException, InterruptedException {
        assertThat(Run.shell(folder, variable + "=-XX:+UseG1GC $oriel --version")
                        .output())
                .startsWith("oriel ");
    }

    @Test
    void aClosedPipeIsQuietAndAFullDiskIsPlain() throws IOException, InterruptedException {
        assertThat(Run.shell(folder, "set -o pipefail; $oriel sample" + ISING + "--size 3000 | head -c 1 >/dev/null"))
                .isEqualTo(new Run(0, "", ""));
        assertThat(Run.shell(folder, "$oriel sample" + ISING + "--size 300 2>&1 >/dev/full")
                        .out())
                .hasLineCount(1)
                .contains("No space left");
        Files.writeString(folder.resolve("a.npy"), "earlier");
        assertThat(Run.shell(folder, "ulimit -f 100; $oriel sample" + ISING + "--size 900 -o a.npy 2>&1; echo $?")
                        .out())
                .contains("too large")
                .endsWith("\n1\n");
        assertThat(Pictures.contents(folder)).containsOnlyKeys("a.npy");
    }

    /** Whether it is past a limit or only past the heap, a job ends in one plain line. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sample ising --beta 0.3 --size 1048577 -o a.npy                     | 2^40
            render ising --beta 0.3 --size 1048577x1 -o a.png                   | pixels a side
            sample ising --beta 0.3 --size 4097 --boundary free                 | 2^24
            sample colouring --q 9 --size 4096 --boundary free                  | out of memory
            """)
    void limitsHoldUnderASmallHeap(String line, String words) throws IOException, InterruptedException {
        assertThat(Run.shell(folder, "JAVA_OPTS=-Xmx48m $oriel " + line + " --seed 1 2>&1")
                        .out())
                .hasLineCount(1)
                .contains(words);
    }
}
