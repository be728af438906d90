package dev.oriel.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.support.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** NumPy and Zarr themselves read what Oriel writes, and write what it reads. */
@Tag("python")
class PythonTest {
    @TempDir
    Path folder;

    private String python(String program) throws IOException, InterruptedException {
        Files.writeString(folder.resolve("check.py"), "import numpy as np\n" + program);
        return Run.shell(folder, "python3 check.py").output().strip();
    }

    @Test
    void numpyAndZarrReadTheSameSpins() throws IOException, InterruptedException {
        for (String box : new String[] {
            "--size 1100x1030 --at -5,9",
            "--lattice cubic --size 130x9x5 --count 2",
            "--lattice z1 --size 77",
            "--size 9 --boundary periodic --count 3"
        }) {
            String name = "a" + box.length();
            for (String format : new String[] {".npy", ".csv", ".zarr"}) {
                Run.oriel(folder, "sample ising --beta 0.12 --seed 5 " + box + " -o @" + name + format)
                        .output();
            }
            assertThat(python("""
                    import zarr
                    a, z = np.load('NAME.npy'), zarr.open_array('NAME.zarr', mode='r')
                    c = np.loadtxt('NAME.csv', delimiter=',').reshape(a.shape)
                    print(a.dtype, z.dtype, np.array_equal(a, z[...]), np.array_equal(a, c), np.unique(a), 'oriel-box' in z.attrs)
                    """.replace("NAME", name))).isEqualTo("int8 int8 True True [-1  1] True");
        }
    }

    @Test
    void mapsAndMasksReadAlikeInEveryTypeAndOrder() throws IOException, InterruptedException {
        String[] names = python("""
                base = np.array([[0, 1, 1, 0, 1], [1, 1, 0, 1, 1], [1, 0, 1, 1, 1]])
                for i, kind in enumerate(['f8', '>f8', 'f4', 'f2', 'i1', '>i2', 'i4', 'i8', 'u1', 'u2', '>u4', 'u8', '?']):
                    for order in 'CF':
                        np.save(f'{order}{i}.npy', np.asarray(base, dtype=kind, order=order))
                        print(f'{order}{i}.npy')
                forbid = np.zeros((3, 5, 2), dtype='f2', order='F')
                forbid[:, 3:, 0] = forbid[:, :3, 1] = -np.inf
                with open('forbid.npy', 'wb') as file:
                    np.lib.format.write_array(file, forbid, version=(3, 0))
                np.save('complex.npy', base + 0j)
                """).split("\n", -1);
        String line = "sample ising --beta 0.2 --seed 1 --size 5x3 --boundary free --count 20 ";
        String first =
                Run.oriel(folder, line + "--mask @C0.npy --field-map @C0.npy").output();
        assertThat(first).startsWith("-128,");
        for (String name : names) {
            assertThat(Run.oriel(folder, line + "--mask @" + name + " --field-map @" + name)
                            .output())
                    .as(name)
                    .isEqualTo(first);
        }
        assertThat(Run.oriel(folder, line + "--field-map @forbid.npy").output()).isEqualTo("-1,-1,-1,1,1\n".repeat(60));
        Run.oriel(folder, line + "--field-map @complex.npy").assertFailed(2, "floats");
    }
}
