package dev.oriel.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.support.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** NumPy, Zarr, xarray and Pillow themselves read what Oriel writes, and write what it reads. */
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
                    a, z = np.load('NAME.npy'), zarr.open('NAME.zarr', mode='r')
                    c = np.loadtxt('NAME.csv', delimiter=',').reshape(a.shape)
                    print(a.dtype, z.dtype, np.array_equal(a, z[...]), np.array_equal(a, c), np.unique(a), 'oriel-box' in z.attrs)
                    """.replace("NAME", name))).isEqualTo("int8 int8 True True [-1  1] True");
        }
    }

    @Test
    void xarrayOpensAnArrayInBothWaysThatTheManualGives() throws IOException, InterruptedException {
        String line = "sample ising --beta 0.1 --seed 5 --size 7x5 --count 2 -o @";
        Run.oriel(folder, line + "ising.npy").output();
        Run.oriel(folder, line + "runs/ising.zarr").output();
        String manual = Files.readString(Path.of("docs/formats.md"));
        String snippet = manual.split("```python\n", -1)[1].split("```", -1)[0];
        assertThat(python(snippet + """
                for found in (spins, lazy):
                    print(found.dims, found.dtype, np.array_equal(found, np.load('ising.npy')), found.attrs['oriel-box'])
                """).lines()).hasSize(2).containsOnly("('replica', 'y', 'x') int8 True 7x5 at 0,0");
    }

    @Test
    void pillowOpensPicturesWhateverTheSpecAndItsCopiesKeepTheirWorld() throws IOException, InterruptedException {
        python("np.save('map.npy', np.random.default_rng(1).normal(0, 0.1, (400, 400)))");
        String world = " ising --beta 0.1 --seed 5 --size 7x5 ";
        Run.oriel(folder, "render" + world + "-o @plain.png").output();
        Run.oriel(folder, "render" + world + "--field-map @map.npy -o @mapped.png")
                .output();
        Run.oriel(folder, "sample --world @mapped.png -o @mapped.npy").output();
        assertThat(python("""
                from PIL import Image, PngImagePlugin
                print(np.array_equal(2 * np.asarray(Image.open('mapped.png'), dtype=int) - 1, np.load('mapped.npy')))
                image = Image.open('plain.png')
                for kind in ('text', 'itxt'):
                    info = PngImagePlugin.PngInfo()
                    for key, text in image.text.items():
                        getattr(info, 'add_' + kind)(key, text)
                    image.convert('RGB').save(kind + '.png', pnginfo=info)
                """)).isEqualTo("True");
        for (String copy : new String[] {"text", "itxt"}) {
            assertThat(Run.oriel(folder, "sample --world @" + copy + ".png").output())
                    .isEqualTo(
                            Run.oriel(folder, "sample" + world.stripTrailing()).output());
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
