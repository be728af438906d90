"""Labelled data gives what the plain arrays and pairs give, in whatever order it comes."""

import collections
import warnings

import networkx as nx
import numpy as np
import pandas as pd
import pytest
import scipy.sparse
import xarray as xr
from numpy.testing import assert_array_equal

import oriel

pytestmark = pytest.mark.filterwarnings("error")

ISING = oriel.ising(0.2)
NAMED = [("a", "b", 2.0), ("a", "c", -1.0), ("b", "c", 1.0), ("c", "d", 0.5)]
NUMBERED = [(0, 1, 2.0), (0, 2, -1.0), (1, 2, 1.0), (2, 3, 0.5)]
FRAME = pd.DataFrame(NAMED, columns=["source", "target", "weight"])
PAIRS = pd.DataFrame([(1, 2), (0, 2), (0, 3), (3, 1)], columns=["u", "v"])
COUPLINGS = {(u, v): weight for u, v, weight in NAMED}
GRAPH = nx.from_pandas_edgelist(FRAME, edge_attr=True)
H = pd.Series({"d": 3.0, "b": -2.0, "a": 1.0, "c": 0.0})
BY_SPIN = pd.DataFrame({"up": H, "down": -H})
FIELD = np.random.default_rng(1).normal(size=(4, 4))
GRID = xr.DataArray(FIELD, dims=("y", "x"))
LABELLED_GRID = GRID.assign_coords(y=range(4), x=range(4))
Point = collections.namedtuple("Point", "x y")


def on_graph(graph=NAMED, **settings):
    return oriel.sample_graph(ISING, graph, count=60, seed=1, **settings)


def on_box(**settings):
    return oriel.sample_box(ISING, (4, 4), count=30, seed=1, **settings)


@pytest.mark.parametrize(
    "field",
    [
        H,
        H.to_dict(),
        H.drop("c"),
        H.to_frame(),
        H.rename_axis("vertex").reset_index(name="field"),
        H.to_xarray(),
        BY_SPIN,
        BY_SPIN.set_axis([1, -1], axis=1),
        BY_SPIN.add_prefix("field_"),
        BY_SPIN.to_dict("index"),
        {vertex: [-h, h] for vertex, h in H.items()},
        xr.DataArray(BY_SPIN.T, dims=("spin", "vertex")),
        xr.DataArray(BY_SPIN.sort_index().to_numpy(), dims=("vertex", "spin"), coords={"spin": ["up", "down"]}),
    ],
)
def test_a_graphs_field_is_matched_by_label(field):
    assert_array_equal(on_graph(field=field), on_graph(field=[1, -2, 0, 3]))


@pytest.mark.parametrize(
    "pins",
    [
        pd.Series({"d": -1, "c": np.nan, "b": None, "a": 1}),
        pd.Series({"d": -1, "c": pd.NA, "a": 1}, dtype="Int64"),
        pd.Series({"d": "down", "b": None, "a": "up"}),
        pd.DataFrame({"vertex": ["d", "a"], "area": [5, 6], "pin": [-1, 1]}),
        {"d": -1.0, "c": np.nan, "a": np.float32(1)},
        [1, np.nan, np.nan, -1],
        ["up", None, None, "down"],
    ],
)
def test_a_graphs_pins_are_matched_by_label(pins):
    samples = on_graph(pins=pins)
    assert (samples[:, [0, 3]] == [1, -1]).all()
    assert_array_equal(samples, on_graph(pins={"a": 1, "d": -1}))


@pytest.mark.parametrize(
    "field",
    [
        GRID.T,
        LABELLED_GRID.T.isel(y=[3, 2, 1, 0], x=[1, 0, 3, 2]),
        xr.DataArray(FIELD),
        xr.concat([GRID.T, -GRID.T], pd.Index(["up", "down"], name="spin")),
        pd.DataFrame(FIELD),
        pd.DataFrame(FIELD).iloc[::-1],
        LABELLED_GRID.T.to_pandas(),
        LABELLED_GRID.T.to_series(),
        LABELLED_GRID.T.to_dataframe("field").reset_index(),
        dict(np.ndenumerate(FIELD)),
        {Point(x, y): h for (y, x), h in np.ndenumerate(FIELD)},
    ],
)
def test_a_lattices_field_is_matched_by_label(field):
    assert_array_equal(on_box(field=field), on_box(field=FIELD))
    plain, labelled = (oriel.World(ISING, seed=1, field=given)[-2:6, -2:6] for given in (FIELD, field))
    assert_array_equal(labelled, plain)


def test_coordinates_place_a_field_in_a_world():
    plain = oriel.World(ISING, seed=1, field=FIELD, at=(-7, 20))[-9:0, 18:26]
    moved = GRID.assign_coords(y=range(-7, -3), x=range(20, 24)).T
    for settings in ({"field": moved}, {"field": moved.to_series()}, {"field": GRID.T, "at": {"x": 20, "y": -7}}):
        assert_array_equal(oriel.World(ISING, seed=1, **settings)[-9:0, 18:26], plain)
    with pytest.raises(ValueError, match=r"start at the site \(-7, 20\)"):
        oriel.World(ISING, field=moved, at=(0, 0))


def test_pins_masks_and_windows_are_matched_by_label():
    table = pd.DataFrame({"x": [3, 0, 1], "y": [1, 2, 1], "spin": [1, -1, None]})
    pins = np.full((4, 4), np.nan)
    pins[1, 3], pins[2, 0] = 1, -1
    for given in (table, table.set_index(["x", "y"]).spin, pins, xr.DataArray(pins.T, dims=("X", "Y"))):
        assert_array_equal(on_box(pins=given), on_box(pins={(1, 3): 1, (2, 0): -1}))
    assert_array_equal(on_box(mask=GRID.T > -0.5), on_box(mask=FIELD > -0.5))
    model = oriel.ising(0.2, couplings=pd.Series({"y": 3, "x": 1}))
    assert model == oriel.ising(0.2, couplings=(1, 3))
    stack = xr.DataArray(on_box(), dims=("sample", "y", "x"))
    assert oriel.measure(model, stack.T).energy == oriel.measure(model, stack.to_numpy()).energy


@pytest.mark.parametrize(
    ("sample", "settings", "message"),
    [
        (on_graph, {"field": H.reset_index(drop=True)}, "no vertex 0.*to_numpy"),
        (on_graph, {"field": pd.concat([H, H])}, "'d' comes twice"),
        (on_graph, {"field": BY_SPIN.set_axis([0, 1], axis=1)}, "no spin 0"),
        (on_graph, {"field": BY_SPIN.set_axis(["up", 1], axis=1)}, "a spin twice"),
        (on_graph, {"field": {"a": 1, "b": [1, 2]}}, "every site"),
        (on_graph, {"field": H.reindex(list("abcd")).shift()}, "NaN"),
        (on_graph, {"pins": {"a": 0.5}}, "integer"),
        (on_box, {"field": GRID.rename(x="lon", y="lat")}, "name them y, x"),
        (on_box, {"field": GRID.assign_coords(x=[0.5, 1.5, 2.5, 3.5])}, "not consecutive"),
        (on_box, {"field": GRID.assign_coords(x=range(1, 5))}, "start at"),
        (on_box, {"field": {(4, 0): 1}}, "outside the box"),
        (lambda **settings: oriel.World(ISING, **settings), {"field": {(0, 0): 1, (10**9, 10**9): 1}}, "span a box"),
    ],
)
def test_labels_that_do_not_fit_are_refused(sample, settings, message):
    with pytest.raises(ValueError, match=message):
        sample(**settings)


@pytest.mark.parametrize(
    "graph",
    [
        GRAPH.edges,
        GRAPH.edges(data=True),
        GRAPH.edges.data("weight"),
        nx.MultiGraph(GRAPH).edges,
        FRAME,
        FRAME[["weight", "target", "source"]].reset_index(),
        FRAME.set_axis(["left", "right", "J"], axis=1),
        FRAME.to_numpy(),
        FRAME.to_records(),
        list(FRAME.itertuples()),
        list(pd.DataFrame(NUMBERED).itertuples()),
        pd.DataFrame(NUMBERED),
        pd.DataFrame(NUMBERED).to_numpy(),
        nx.to_pandas_adjacency(GRAPH).iloc[:, ::-1],
        COUPLINGS,
        COUPLINGS.items(),
        list(COUPLINGS.items()),
        pd.Series(COUPLINGS),
    ],
)
def test_every_holder_of_edges_gives_the_same_graph(graph):
    assert_array_equal(on_graph(graph), on_graph(NAMED))


def test_the_index_of_itertuples_is_no_end():
    assert_array_equal(on_graph(PAIRS.itertuples()), on_graph(PAIRS.to_numpy()))


@pytest.mark.parametrize("edge_weight", ["auto", None])
def test_pysals_loop_of_weight_zero_is_an_island(edge_weight):
    rows = [("a", "b", 1.0), ("c", "c", 0.0)]
    for graph in (rows, pd.DataFrame(rows, columns=["focal", "neighbor", "weight"])):
        assert_array_equal(on_graph(graph, edge_weight=edge_weight), on_graph([("a", "b")], vertices="abc"))


@pytest.mark.parametrize("kind", [np.float32, np.float64])
def test_a_matrix_may_be_asymmetric_by_rounding(kind):
    matrix = nx.to_numpy_array(GRAPH, dtype=kind)
    matrix[1, 0] = np.nextafter(matrix[1, 0], kind(3))
    assert_array_equal(on_graph(scipy.sparse.csr_array(matrix)), on_graph())


@pytest.mark.parametrize(
    "rows",
    [[(0, 1, 2), (1, 2, 1)], [(0, 1, 1), (1, 2, -1), (2, 0, 1)], [(0, 1, 2), (1, 2, 3), (2, 3, 2), (3, 0, 5)]],
)
def test_whole_weights_along_a_path_or_ring_are_weights(rows):
    assert_array_equal(on_graph(rows), on_graph({(u, v): weight for u, v, weight in rows}))


@pytest.mark.parametrize(
    ("graph", "message"),
    [
        (list(nx.MultiGraph(nx.path_graph(5)).edges), "multigraph's keys"),
        (list(nx.MultiDiGraph([(0, 1), (1, 0), (1, 0), (1, 2)]).edges), "multigraph's keys"),
        (list(PAIRS.itertuples(name=None)), "number the rows"),
        ([(0, 1, 2), (1, 2, 3), (2, 3, 4), (3, 4, 1)], "number the rows"),
        ([list(nx.cycle_graph(6)[vertex]) for vertex in range(6)], "lists of neighbours"),
        ([list(nx.petersen_graph()[vertex]) for vertex in range(10)], "lists of neighbours"),
        (nx.to_dict_of_lists(nx.cycle_graph(4)).items(), "dictionary of neighbours"),
        (list(nx.to_dict_of_lists(nx.cycle_graph(4)).items()), "dictionary of neighbours"),
        (nx.to_dict_of_dicts(nx.grid_2d_graph(2, 2)), "dictionary of neighbours"),
        (nx.to_numpy_array(nx.path_graph(3)), "dense adjacency matrix"),
        ([[0, 1, 1], [1, 0, 1], [1, 1, 0]], "dense adjacency matrix"),
        (pd.DataFrame({"u": ["a", "c"], "v": ["b", None]}).to_numpy(), "missing end"),
        (pd.DataFrame({"u": [0, 2], "v": [1, None]}).to_numpy(), "missing end"),
        (FRAME.set_axis(["p", "q", "r"], axis=1), "which of the columns"),
        (list(H.items()), "vertices="),
        ({(0, 0): 0.5, (0, 1): 1}, "field="),
    ],
)
def test_rows_that_are_something_else_are_refused(graph, message):
    with pytest.raises(ValueError, match=message):
        on_graph(graph)


def test_what_is_merged_or_ignored_is_told_at_the_callers_line():
    def noted(graph, message, same_as):
        with pytest.warns(UserWarning, match=message) as caught:
            assert_array_equal(on_graph(graph), on_graph(same_as))
        assert [warning.filename for warning in caught] == [__file__]

    noted(nx.MultiGraph([(0, 1), (0, 1), (1, 2)]), "merged 1 repeated edge", [(0, 1), (1, 2)])
    noted(nx.Graph([(0, 1, {"bias": 5})]), "ignored the edges' 'bias'", [(0, 1)])
    noted(nx.Graph([(0, 1, {"Weight": 5})]), "took 'Weight'", [(0, 1, 5.0)])
    noted(FRAME.assign(length=3), "ignored the edges' 'length'", NAMED)
    biased = nx.path_graph(2)
    nx.set_node_attributes(biased, 1, "bias")
    noted(biased, "ignored the nodes' 'bias'", [(0, 1)])
    with warnings.catch_warnings(action="error"):
        on_graph(nx.Graph([(0, 1, {"bias": 5, "length": 2})]), edge_weight="bias")
