"""Worlds, boxes and graphs with an age."""

import pickle

import numpy as np
import pytest

import oriel


def test_a_world_is_that_of_the_command_line(same_as):
    world = oriel.World(oriel.ising(1), age=12, start="down", seed=3)
    assert (world.age, world.method) == (12, "dynamics")
    assert "at age 12" in repr(world)
    line = "sample ising --beta 1 --age 12 --start down --seed 3 --size 30x20"
    same_as(pickle.loads(pickle.dumps(world))[0:20, 0:30], line)


def test_none_overrides_the_age_of_a_model():
    model = oriel.model({"interaction": [[1.2, 1], [1, 1.2]], "age": 3})
    assert oriel.World(model).age == 3
    assert oriel.World(model, age="none").age is None
    assert oriel.explain(model).law.startswith("not equilibrium")
    assert oriel.explain(model, age="none", shape=(4, 4)).law == "equilibrium"


def test_patterns_may_be_arrays():
    cells = [np.array([[a, b], [c, d]]) for a, b, c, d in np.ndindex(2, 2, 2, 2) if a + b + c + d < 2]
    model = oriel.model({"spins": ["grass", "tree"], "patterns": [{"cells": square} for square in cells]})
    trees = oriel.sample_box(model, (12, 12), age=20, radius=2, seed=1)
    assert trees.any()
    assert np.lib.stride_tricks.sliding_window_view(trees, (2, 2)).sum(axis=(2, 3)).max() == 1


def test_a_sampler_keeps_its_age_under_another_model():
    box = oriel.BoxSampler(oriel.ising(1), (8, 8), age=5, seed=1)
    np.testing.assert_array_equal(
        box.with_model(oriel.ising(0.9)).sample(), oriel.sample_box(oriel.ising(0.9), (8, 8), age=5, seed=1)
    )
    with pytest.raises(ValueError, match="no log Z"):
        box.log_z()


def test_a_graph_starts_where_it_is_told():
    assert oriel.sample_graph(oriel.potts(3, 1), [(0, 1), (1, 2)], age=0, start=2).tolist() == [2, 2, 2]


@pytest.mark.parametrize(("age", "message"), [(2.5, "integer"), (-1, "from 0"), ("soon", "integer")])
def test_a_bad_age_is_refused(age, message):
    with pytest.raises(ValueError, match=message):
        oriel.World(oriel.ising(1), age=age)
