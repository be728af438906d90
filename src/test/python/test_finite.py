import json
import math
from pathlib import Path

import networkx as nx
import numpy as np
import pytest
import scipy.sparse
from numpy.testing import assert_array_equal

import oriel

RING = [(0, 1), (0, 4), (1, 2), (2, 3), (3, 4)]


def test_a_box_with_every_condition_is_the_command_lines(same_as):
    random = np.random.default_rng(1)
    field = random.normal(size=(5, 7, 3))
    mask = random.random((5, 7)) < 0.8
    pins = np.where(mask & (random.random((5, 7)) < 0.2), 2, oriel.NO_SPIN)
    for name, array in (("field", field), ("mask", mask), ("pins", pins)):
        np.save(f"{name}.npy", array)
    settings = {"boundary": ("fixed:1", "periodic"), "field": field, "mask": mask, "pins": pins}
    same_as(
        oriel.sample_box(oriel.potts(3, 0.4), (5, 7), count=20, first=3, seed=1, **settings),
        "sample potts --q 3 --beta 0.4 --size 7x5 --boundary periodic,fixed:1 --count 20 --first 3 --seed 1"
        " --field-map field.npy --mask mask.npy --pins pins.npy",
    )


def test_one_sample_has_no_first_axis_and_batches_change_nothing(monkeypatch):
    def sample(**settings):
        return oriel.sample_box(oriel.ising(0.1), (2, 3, 4), seed=1, **settings)

    whole = sample(count=7)
    assert_array_equal(sample(first=5), whole[5], strict=True)
    monkeypatch.setattr(oriel._settings, "_MOST_BYTES", 50)
    assert_array_equal(sample(count=7, threads=1), whole, strict=True)


def test_a_weighted_graph_with_conditions_is_the_command_lines(same_as):
    Path("edges.csv").write_text("source,target,J\nb,a,2\nb,c,-1.5\na,c,1\n")
    Path("vertices.csv").write_text("vertex,field,pin\nb,0.5,\na,0,\nc,0,up\nisland,-1,\n")
    graph = nx.Graph([("b", "a", {"J": 2}), ("b", "c", {"J": -1.5}), ("a", "c")])
    graph.add_node("island")
    same_as(
        oriel.sample_graph(oriel.ising(0.3), graph, field=[0.5, 0, 0, -1], pins={"c": "up"}, count=50, seed=1),
        "graph ising --beta 0.3 --edges edges.csv --vertices vertices.csv --count 50 --seed 1",
    )


@pytest.mark.filterwarnings("ignore:merged")
def test_every_form_of_a_graph_gives_the_same_samples():
    def sample(graph, **settings):
        return oriel.sample_graph(oriel.ising(0.3), graph, count=50, seed=1, **settings)

    ring = nx.cycle_graph(5)
    matrix = nx.to_scipy_sparse_array(ring)
    both_ways = RING + [(v, u) for u, v in RING]
    for graph in (ring, ring.to_directed(), matrix, scipy.sparse.triu(matrix), np.array(RING), iter(both_ways)):
        assert_array_equal(sample(graph), sample(RING))
    assert_array_equal(sample([(u + 1, v + 1) for u, v in RING], vertices=range(1, 6)), sample(RING))
    assert_array_equal(sample(3 * matrix), sample([(u, v, 3) for u, v in RING]))
    assert_array_equal(sample(3 * matrix, edge_weight=None), sample(RING))
    assert (sample(3 * matrix) != sample(RING)).any()


@pytest.mark.filterwarnings("ignore:merged")
def test_dimers_have_a_column_for_each_edge():
    dimers = oriel.sample_graph(oriel.monomer_dimer(2), [("a", "b"), ("b", "a"), ("b", "c")], count=100, seed=1)
    assert {tuple(row) for row in dimers} == {(0, 0), (0, 1), (1, 0)}


@pytest.mark.parametrize(
    ("graph", "settings", "message"),
    [
        ([(1, 2), (2, 3)], {}, "vertices="),
        ([("a", "a")], {}, "'a' is joined to itself"),
        ([("a", "b", 1), ("b", "a", 0.5)], {}, "two weights"),
        ([("a", "b", math.nan)], {}, "finite"),
        ([("a", "b")], {"vertices": "a"}, "'b' is not among"),
        ([("a", "b")], {"vertices": "aba"}, "twice"),
        ([("a", "b")], {"pins": {"c": 1}}, "no vertex 'c'"),
        ([("a", "b")], {"field": [1, 2, 3]}, "shape"),
        ([("a", "b")], {"field": np.zeros((2, 3))}, "2 spins"),
        (np.ones((4, 4)), {}, "dense adjacency matrix"),
        ({0: [1], 1: [0]}, {}, "a graph is"),
        ([], {}, "no vertices"),
        (nx.path_graph(2), {"edge_weight": "length"}, "no edge has"),
    ],
)
def test_a_graph_that_could_be_misread_is_refused(graph, settings, message):
    with pytest.raises(ValueError, match=message):
        oriel.sample_graph(oriel.ising(0.1), graph, **settings)


@pytest.mark.parametrize(
    ("shape", "settings", "message"),
    [
        (8, {}, "a side for each axis"),
        ((3, 4), {"mask": np.ones((4, 3))}, "shape"),
        ((3, 4), {"field": np.ones((4, 3))}, "shape"),
        ((3, 4), {"boundary": "open"}, "unknown boundary"),
        ((3, 4), {"boundary": "fixed:sideways"}, "no spin"),
        ((3, 4), {"count": 0}, "at least 1"),
        ((3, 4), {"count": 10**15}, r"2\^40"),
    ],
)
def test_a_bad_box_is_refused(shape, settings, message):
    with pytest.raises(ValueError, match=message):
        oriel.sample_box(oriel.ising(0.1), shape, **settings)


def test_a_finite_box_comes_back_from_its_spec_and_its_picture(command):
    command("render ising --beta 0.3 --size 7x5 --boundary free --seed 1 --first 2 -o a.png --save-world a.world")
    samples = oriel.sample_box(oriel.ising(0.3), (5, 7), seed=1, first=2, count=3)
    assert_array_equal(oriel.load("a.png"), samples[0], strict=True)
    assert_array_equal(oriel.load("a.world", count=3), samples, strict=True)


def test_a_graph_is_explained(command):
    Path("edges.csv").write_text("u,v\n" + "".join(f"{u},{v}\n" for u, v in RING))
    for facts in (oriel.explain(oriel.colouring(3), graph=RING), oriel.explain(oriel.colouring(3), nx.cycle_graph(5))):
        assert facts.within_reach
        assert facts.reason in command("explain colouring --q 3 --edges edges.csv")
    with pytest.raises(ValueError, match="a graph takes no shape"):
        oriel.explain(oriel.colouring(3), graph=RING, shape=(3, 3))


def test_measuring_samples_gives_the_command_lines_figures_and_numpys(command):
    model = oriel.ising(0.4)
    spins = oriel.sample_box(model, (6, 8), boundary="periodic", count=300, seed=1)
    finite = oriel.measure(model, spins, boundary="periodic").finite
    printed = json.loads(command("measure ising --beta 0.4 --size 8x6 --boundary periodic --count 300 --seed 1 --json"))
    m = spins.mean(axis=(1, 2))
    energy = -0.4 * (spins * (np.roll(spins, 1, 1) + np.roll(spins, 1, 2))).mean(axis=(1, 2))
    for name, value in {
        "abs_magnetisation": abs(m).mean(),
        "susceptibility": 48 * abs(m).var(ddof=1),
        "specific_heat": 48 * energy.var(ddof=1),
        "binder": 1 - (m**4).mean() / (3 * (m**2).mean() ** 2),
    }.items():
        assert getattr(finite, name)._asdict() == printed[name]
        assert printed[name]["value"] == pytest.approx(value)


def test_measuring_an_array_of_ones_own():
    stripes = np.tile([1.0, -1.0], (4, 3))
    result = oriel.measure(oriel.ising(0.5), stripes)
    assert (result.sites, result.densities[-1].value, result.finite) == (24, 0.5, None)
    assert result.equal_neighbours.value == pytest.approx(18 / 38)
    assert math.isnan(result.energy.error)
    with pytest.raises(ValueError, match="no spin 0"):
        oriel.measure(oriel.ising(0.5), stripes > 0)
