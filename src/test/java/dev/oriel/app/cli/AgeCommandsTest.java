package dev.oriel.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.support.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code --age} and {@code --start}, with each kind of command. */
class AgeCommandsTest {
    @TempDir
    Path folder;

    private Run run(String line) {
        return Run.oriel(folder, line);
    }

    @Test
    void filesOfAnAgedWorldBringItBack() {
        String world = "examples/overworld.yaml --age 9 --seed 2 --at -5,7 --size 40";
        String spins = run("sample " + world).output();
        assertThat(spins)
                .isNotEqualTo(run("sample " + world.replace("--age 9", "")).output());
        for (String write : new String[] {"render -o @a.png", "sample -o @a.zarr", "tiles -o @a"}) {
            run(write + " " + world).output();
            String file = write.substring(write.indexOf('@'));
            assertThat(run("sample --world " + file + " --at -5,7 --size 40").output())
                    .isEqualTo(spins);
        }
    }

    @Test
    void theStartIsTheWorldAtAgeZero() throws IOException {
        assertThat(run("spin examples/overworld.yaml --age 0 --start rock --seed 1 --at 3,4")
                        .output())
                .isEqualTo("6\n");
        assertThat(run("sample ising --beta 1 --age 0 --start down --boundary free --size 2x1 --seed 1")
                        .output())
                .isEqualTo("-1,-1\n");
        Files.writeString(folder.resolve("edges.csv"), "source,target\na,b\n");
        assertThat(run("graph potts --q 3 --beta 1 --age 0 --start 2 --edges @edges.csv --seed 1")
                        .output())
                .endsWith("\n2,2\n");
    }

    @Test
    void noneOverridesAModelFile() throws IOException {
        Files.writeString(folder.resolve("aged.yaml"), "{interaction: [[1.2, 1], [1, 1.2]], age: 3, start: 1}");
        assertThat(run("explain @aged.yaml").output())
                .contains("dynamics at radius 1", "not equilibrium", "age 3", "bound on work");
        assertThat(run("explain @aged.yaml --age none").output()).doesNotContain("dynamics");
    }

    @Test
    void measurementsSayWhatTheyAre() {
        String measure = "measure ising --beta 1 --age 5 --size 64 --seed 1";
        assertThat(run(measure).output()).startsWith("not equilibrium: the state at age 5");
        assertThat(run(measure + " --json").output()).containsPattern("\"age\": ?5");
    }

    @Test
    void badAgesAreRefused() {
        run("sample ising --beta 1 --size 4 --age soon").assertFailed(2, "--age takes a whole number");
        run("sample ising --beta 1 --size 4 --age 9999999").assertFailed(2, "from 0 to 1000000");
        run("sample ising --beta 0.1 --size 4 --start up").assertFailed(2, "goes with an age");
        run("sample hard-core --lambda 9 --size 4").assertFailed(3, "age = 24", "another law");
    }
}
