"""Models from examples, against those of the command line."""

import numpy as np
import pytest
from PIL import Image

import oriel

ROOMS = np.zeros((8, 8), dtype=int)
ROOMS[1:4, 1:5] = 5
ROOMS[2, 2:4] = -3


def test_an_array_keeps_its_values_and_equals_its_file(command):
    model = oriel.learn(ROOMS, pattern=2, symmetry=8, wrap=True, output="python.yaml")
    np.savetxt("rooms.csv", ROOMS, delimiter=",")
    command("learn rooms.csv --pattern 2 --symmetry 8 --wrap -o command.yaml")
    assert model == oriel.model("python.yaml") == oriel.model("command.yaml")
    assert set(np.unique(oriel.World(model, seed=1)[0:40, 0:40])) == {-3, 0, 5}


def test_a_picture_may_be_an_array_of_bytes_or_floats():
    picture = np.array([[255, 255, 255], [0, 0, 0], [10, 80, 200]], dtype=np.uint8)[np.sign(ROOMS)]
    Image.fromarray(picture).save("rooms.png")
    model = oriel.learn("rooms.png", pattern=2)
    assert {spin.name: spin.colour for spin in model.spins()}["blue"] == "#0a50c8"
    assert oriel.learn(picture / 255, pattern=2) == model


def test_names_become_spins_and_what_cannot_appear_is_a_warning():
    names = np.where(ROOMS == 0, "grass", "wall")
    names[7, 7] = "gate"
    with pytest.warns(UserWarning, match="can never appear"):
        assert [spin.name for spin in oriel.learn(names, pattern=2).spins()] == ["gate", "grass", "wall"]


@pytest.mark.parametrize(
    ("example", "options", "words"),
    [
        (ROOMS + 0.5, {}, "whole numbers"),
        (ROOMS[0], {}, r"\[y, x\]"),
        (np.arange(81).reshape(9, 9), {}, "limit is 64"),
        (ROOMS, {"output": "rooms.txt"}, "yaml"),
    ],
)
def test_bad_examples_are_refused(example, options, words):
    with pytest.raises(ValueError, match=words):
        oriel.learn(example, **options)
