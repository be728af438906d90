import concurrent.futures
import io
import pickle
import weakref
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_array_equal
from PIL import Image

import oriel

FAR = 10**12


@pytest.fixture
def world():
    return oriel.World(oriel.ising(0.3), seed=42)


def test_a_slice_is_the_command_lines_window(world, same_as):
    same_as(world[-7:33, FAR : FAR + 70], f"sample ising --beta 0.3 --seed 42 --size 70x40 --at {FAR},-7")


def test_axes_replicas_and_unsigned_seeds_are_the_command_lines(same_as):
    world = oriel.World(oriel.hard_core(0.1), "cubic", seed=2**64 - 1, method="lazy", radius=1).replica(3)
    same_as(
        world[1:3, -2:3, 4:11],
        f"sample hard-core --lambda 0.1 --lattice cubic --seed {2**64 - 1} --method lazy --radius 1 --first 3"
        " --size 7x5x2 --at 4,-2,1",
    )


def test_pins_and_a_field_lie_where_the_command_line_puts_them(same_as):
    field = np.asfortranarray(np.random.default_rng(1).normal(0, 0.5, (6, 9)), np.float32)
    np.save("field.npy", field)
    Path("pins.csv").write_text("x,y,spin\n5,-2,up\n8,1,down\n")
    pins = np.full((4, 5), oriel.NO_SPIN)
    pins[0, 1], pins[3, 4] = 1, -1
    windows = [
        oriel.World(oriel.ising(0.3), seed=1, pins=given, field=field, at=(-2, 4))[-4:12, 0:16]
        for given in ({(-2, 5): "up", (1, 8): -1}, pins, np.ma.array(np.sign(pins), mask=pins == oriel.NO_SPIN))
    ]
    assert_array_equal(windows, [windows[0]] * 3)
    same_as(
        windows[0],
        "sample ising --beta 0.3 --seed 1 --pins pins.csv --field-map field.npy --field-at 4,-2 --size 16 --at 0,-4",
    )


def test_couplings_and_random_fields_are_the_command_lines(same_as):
    same_as(
        oriel.World(oriel.ising(0.2, 0.1, couplings=(1, 0.5), random_field=0.7), seed=1)[0:20, 0:30],
        "sample ising --beta 0.2 --field 0.1 --couplings 1,0.5 --random-field 0.7 --seed 1 --size 30x20",
    )


def test_an_ordered_world_has_its_phase(world, same_as):
    ordered = oriel.World(oriel.ising(0.6), seed=1, phase="down")
    assert (ordered.phase, world.phase) == (-1, None)
    same_as(ordered[0:20, 0:30], "sample ising --beta 0.6 --phase down --seed 1 --size 30x20")


def test_a_model_is_the_same_from_a_file_and_from_a_dictionary(same_as):
    Path("model.yaml").write_text("values: [5, -3]\nfield: [1, 1.0e-1]\ninteraction: [[1.2, 1], [1, 1.1]]\n")
    keys = {"values": np.array([5, -3]), "field": (1, 0.1), "interaction": np.array([[1.2, 1], [1, 1.1]])}
    model = oriel.model(keys, beta=0.5)
    assert model == oriel.model(Path("model.yaml"), beta=0.5) != oriel.model(keys)
    assert [spin.value for spin in model.spins()] == [5, -3]
    same_as(oriel.World(model, seed=1)[0:20, 0:30], "sample model.yaml --beta 0.5 --seed 1 --size 30x20")


def test_integers_drop_axes_as_in_an_array(world):
    window = world[-8:8, -8:8]
    assert_array_equal(world[-3, -8:8], window[5], strict=True)
    assert_array_equal(world[-8:8, np.int64(2)], window[:, 10], strict=True)
    assert_array_equal([[world.spin(x=x, y=y) for x in range(-8, 8)] for y in range(-8, 8)], window)
    assert world[-3, 2] == window[5, 10]
    assert world[5:5, 0:3].shape == (0, 3)


def test_a_slice_is_the_callers_own(world):
    world[0:4, 0:4][:] = 0
    assert world[0:4, 0:4].all()


def test_java_keeps_no_array_alive(world):
    for draw in (lambda: world[0:4, 0:4], lambda: oriel.sample_box(world.model, (4, 4))):
        memory = weakref.ref(draw().base)
        world.spin(x=0, y=0)  # The worker has let go of one call by the time that it ends the next.
        assert memory() is None


def test_a_fresh_seed_can_be_read_back():
    first, second = (oriel.World(oriel.ising(0.1)) for _ in range(2))
    assert first.seed != second.seed
    assert_array_equal(first[0:9, 0:9], oriel.World(first.model, seed=first.seed)[0:9, 0:9])


def test_threads_share_a_world(world):
    with concurrent.futures.ThreadPoolExecutor(4) as pool:
        bands = list(pool.map(lambda y: world[y : y + 16, 0:64], range(0, 128, 16)))
    assert_array_equal(np.vstack(bands), world[0:128, 0:64])


def test_a_world_comes_back_from_a_pickle_a_spec_and_a_picture(command):
    world = oriel.World(oriel.potts(3, 0.3), "honeycomb", seed=5, pins={(1, 2): 2}).replica(7)
    world.save("a.world")
    command("render --world a.world --size 8 -o a.png")
    for copy in (pickle.loads(pickle.dumps(world)), oriel.load("a.world"), oriel.load(Path("a.png"))):
        assert_array_equal(copy[0:20, 0:20], world[0:20, 0:20])
        assert pickle.loads(pickle.dumps(copy.model)) == world.model


def test_a_notebook_shows_the_spins_in_their_colours(world):
    pixels = np.array(Image.open(io.BytesIO(world._repr_png_())).convert("RGB"))[::4, ::4]
    for spin in world.model.spins():
        assert (pixels[world[0:128, 0:128] == spin.value] == list(bytes.fromhex(spin.colour[1:]))).all()


@pytest.mark.parametrize(("lattice", "size"), [("z1", (512, 8)), ("cubic", (512, 512))])
def test_a_notebook_shows_other_dimensions(lattice, size):
    assert Image.open(io.BytesIO(oriel.World(oriel.ising(0.05), lattice)._repr_png_())).size == size


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda world: world[:5, 0:5], "start and a stop"),
        (lambda world: world[0:5:2, 0:5], "no step"),
        (lambda world: world[0:5], r"\[y, x\]"),
        (lambda world: world[0.5, 0], "integer"),
        (lambda world: world[2**62 + 1, 0], "out of range"),
        (lambda world: world[10**30, 0], "out of range"),
        (lambda world: world[0 : 10**6, 0 : 10**6], r"2\^30"),
        (lambda world: world.spin(x=1), "x, y"),
        (lambda world: oriel.ising(float("nan")), "beta"),
        (lambda world: oriel.potts(2.5, 1), "integer"),
        (lambda world: oriel.model({"interaction": [[1, 2], [3, 1]]}), "symmetric"),
        (lambda world: oriel.World("ising"), "expected a model"),
        (lambda world: oriel.World(world.model, "hexagonal"), "unknown lattice"),
        (lambda world: oriel.World(world.model, seed=2**64), "seed"),
        (lambda world: oriel.World(world.model, pins={(0, 0): 0}), "no spin 0"),
        (lambda world: oriel.World(world.model, pins=[[255]]), "not 255"),
        (lambda world: oriel.World(world.model, pins=[[0.5]]), "not 0.5"),
        (lambda world: oriel.World(world.model, field=[[1j]]), "real numbers"),
        (lambda world: oriel.World(world.model, field=[[np.nan]]), "NaN"),
        (lambda world: oriel.World(world.model, at=(1, 1)), "neither"),
    ],
)
def test_bad_input_is_a_value_error(world, mistake, message):
    with pytest.raises(ValueError, match=message):
        mistake(world)


def test_a_field_that_changes_the_method_is_told_of():
    with pytest.warns(UserWarning, match="in place of lazy"):
        oriel.World(oriel.hard_core(0.2), field=np.full((16, 16), 2.5))


def test_a_missing_file_is_named():
    for read in (oriel.load, oriel.model):
        with pytest.raises(FileNotFoundError, match=r"missing\.yaml"):
            read("missing.yaml")


def test_a_model_beyond_reach_is_refused_and_explained():
    with pytest.raises(oriel.BeyondReachError, match="hard-core"):
        oriel.World(oriel.hard_core(5))
    facts = oriel.explain(oriel.hard_core(5))
    assert not facts.within_reach
    assert facts.remedies[0] in str(facts)


def test_an_explanation_names_the_method_that_is_used(world):
    facts = oriel.explain(world.model)
    assert (facts.within_reach, facts.method) == (True, world.method)
    assert oriel.explain(oriel.colouring(3), shape=(3, 3)).method == "elimination"
