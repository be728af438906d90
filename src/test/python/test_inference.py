"""Samplers that are kept, and what they infer."""

import itertools

import networkx as nx
import numpy as np
import pandas as pd
import pytest
import xarray as xr
from scipy.special import logsumexp

import oriel

BONDS = np.random.default_rng(1).choice([-1, 1], (3, 4, 2))


def test_a_glass_agrees_with_enumeration():
    box = oriel.BoxSampler(oriel.ising(0.9, 0.2), (3, 4), couplings=BONDS, seed=1)
    spins = np.array(list(itertools.product([-1, 1], repeat=12))).reshape(-1, 3, 4)
    along_x = (BONDS[:, :-1, 0] * spins[:, :, :-1] * spins[:, :, 1:]).sum((1, 2))
    along_y = (BONDS[:-1, :, 1] * spins[:, :-1] * spins[:, 1:]).sum((1, 2))
    logs = 0.9 * (along_x + along_y) + 0.2 * spins.sum((1, 2))
    chances = np.exp(logs - logsumexp(logs))
    assert box.log_z() == (pytest.approx(logsumexp(logs)), 0)
    assert box.entropy_per_site().value == pytest.approx(-chances @ np.log(chances) / 12)
    np.testing.assert_allclose(box.log_prob(spins), np.log(chances))
    np.testing.assert_allclose(box.marginals()[..., 1], np.tensordot(chances, spins == 1, 1))
    np.testing.assert_array_equal(box.statistics(spins).interaction, along_x + along_y)
    assert box.statistics(spins[1]).counts.tolist() == [11, 1]
    same = oriel.sample_box(oriel.ising(0.9, 0.2), (3, 4), couplings=BONDS, seed=1, count=5, first=2)
    np.testing.assert_array_equal(box.sample(5, first=2), same)


def test_labelled_couplings_and_spins_are_matched():
    labelled = xr.DataArray(BONDS[..., ::-1], dims=("y", "x", "direction"), coords={"direction": ["y", "x"]})
    box = oriel.BoxSampler(oriel.ising(0.9), (3, 4), couplings=labelled.transpose(), seed=1)
    assert box.log_z() == oriel.BoxSampler(oriel.ising(0.9), (3, 4), couplings=BONDS).log_z()
    assert box.log_prob(xr.DataArray(box.sample(), dims=("y", "x")).T) == box.log_prob(box.sample())
    graph = oriel.GraphSampler(oriel.ising(0.4), [("a", "b"), ("b", "c")], field={"c": 1}, seed=1)
    frame = pd.DataFrame(graph.sample(9), columns=graph.vertices)[["c", "a", "b"]]
    np.testing.assert_array_equal(graph.log_prob(frame), graph.log_prob(graph.sample(9)))
    assert graph.log_prob(frame.iloc[0]) == graph.log_prob(graph.sample())


def test_another_model_gives_the_spins_of_a_fresh_sampler():
    graph, field = nx.random_regular_graph(3, 40, seed=1), np.linspace(-1, 1, 40)
    first = oriel.GraphSampler(oriel.autologistic(-1, 0.5), graph, field=-field, pins={3: 1}, seed=2)
    model = oriel.autologistic(0.3, -0.4)
    other = first.with_model(model, field=field)
    fresh = oriel.sample_graph(model, graph, field=field, pins={3: 1}, seed=2, method=other.method, count=3, first=7)
    np.testing.assert_array_equal(other.sample(3, first=7), fresh)
    assert (other.vertices, other.explain().method) == (tuple(graph), first.method)
    assert other.log_z() != first.log_z()


def test_the_infinite_chain():
    found = oriel.log_z(oriel.ising(0.7), "z1", seed=1, error=1e-3)
    assert abs(found.value - np.log(2 * np.cosh(0.7))) < 4 * found.error < 4e-3


def test_measures_order_at_a_wave_vector():
    stripes = np.tile([[1], [-1]], (4, 2, 4))
    box = oriel.measure(oriel.ising(0.1), stripes, boundary="periodic", wave_vectors=[(0.5, 0), (0, 0.5)]).finite
    assert [found.value for found in box.structure_factor.values()] == pytest.approx([16, 0], abs=1e-9)
    assert (list(box.structure_factor), box.squared_overlap.value) == ([(0.5, 0), (0, 0.5)], 1)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: oriel.BoxSampler(oriel.ising(1), (4, 3), couplings=BONDS), "shape"),
        (lambda: oriel.BoxSampler(oriel.ising(1), (3, 4), couplings=BONDS[..., 0]), "2 forward directions"),
        (lambda: oriel.BoxSampler(oriel.hard_core(1), (3, 4), couplings=BONDS), "cannot be negative"),
        (lambda: oriel.BoxSampler(oriel.ising(1), (3, 4), couplings=BONDS * np.nan), "holds NaN"),
        (lambda: oriel.BoxSampler(oriel.ising(0.1), (3, 4)).log_prob(np.ones((4, 3))), "shape"),
        (lambda: oriel.BoxSampler(oriel.ising(0.1), (3, 4)).log_prob(np.zeros((3, 4))), "0"),
        (lambda: oriel.BoxSampler(oriel.ising(0.1, random_field=1), (3, 4)).log_z(), "replica=0"),
        (lambda: oriel.log_z(oriel.ising(0.1), error=0), "error must be"),
    ],
)
def test_refusals(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
