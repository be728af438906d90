"""Finite graphs."""

from collections.abc import Hashable, Iterable
from typing import Any

import jpype
import numpy as np

from oriel import _edges, _replicas, _settings
from oriel._conditions import Field, Pins, Sites
from oriel._jvm import Java, java, uses_java
from oriel._models import Age, Model, aged, java_model
from oriel._sampler import Sampler


@uses_java
def sample_graph(
    model: Model,
    graph: Any,
    *,
    vertices: Iterable[Hashable] | None = None,
    edge_weight: str | None = "auto",
    count: int | None = None,
    seed: int | None = None,
    first: int = 0,
    age: Age = None,
    start: int | str | None = None,
    method: str = "auto",
    radius: int | None = None,
    pins: Pins | None = None,
    field: Field | None = None,
    threads: int | None = None,
) -> _settings.Spins:
    """Returns exact, independent samples on a graph, with a column for each vertex or, for dimers, for each edge.

    Args:
        graph: a networkx graph, a SciPy sparse adjacency matrix, a DataFrame of edges, a dictionary from pairs to
            weights, or edges as (u, v) or (u, v, weight). A pair that is given twice, or both ways, is one edge.
        vertices: all the vertices, in the order of the columns. By default that is the order of a networkx graph's
            nodes, the vertices' own numbers, or the order in which their names first appear.
        edge_weight: a weight multiplies its edge's log-interaction. This names the attribute or column that holds it,
            where "auto" takes weight, weights, coupling or J. None ignores the weights of any graph.
        pins: spins under their vertices, in a dictionary or a Series, or an array with NO_SPIN at the free vertices.
        field: log-weights to add, as an array [vertex, spin] or, for two spins, [vertex], which multiplies the value.
            A dictionary, a Series or a DataFrame is matched to the vertices and spins by its labels.

    The other arguments are those of `sample_box`.
    """
    edges = _edges.read(graph, vertices, edge_weight)
    note_node_attributes(graph, pins, field)
    builder = graph_builder(model, edges, pins, field, age, start)
    _settings.choose(builder, seed, method, radius)
    return _replicas.draw_once(builder, _shape(model, edges), count, first, threads)


class GraphSampler(Sampler):
    """A graph, ready to be sampled again and again. It takes the arguments of `sample_graph`.

    Attributes:
        vertices: the vertices, in the order of a sample's columns.
    """

    @uses_java
    def __init__(
        self,
        model: Model,
        graph: Any,
        *,
        vertices: Iterable[Hashable] | None = None,
        edge_weight: str | None = "auto",
        seed: int | None = None,
        age: Age = None,
        start: int | str | None = None,
        method: str = "auto",
        radius: int | None = None,
        pins: Pins | None = None,
        field: Field | None = None,
        threads: int | None = None,
    ) -> None:
        edges = _edges.read(graph, vertices, edge_weight)
        note_node_attributes(graph, pins, field)
        builder = graph_builder(model, edges, pins, field, age, start)
        _settings.choose(builder, seed, method, radius)
        self.vertices = tuple(edges.vertices)
        sites = Sites(None, 1, shape=(len(self.vertices),), vertices=self.vertices)
        super().__init__(model, builder, _shape(model, edges), sites, _settings.lattice("z1"), threads, age, start)


def _shape(model: Model, edges: _edges.Edges) -> tuple[int]:
    return (len(edges.ends if model.name == "monomer-dimer" else edges.vertices),)


def graph_builder(
    model: Model, edges: _edges.Edges, pins: Pins | None, field: Field | None, age: Age, start: int | str | None
) -> Java:
    """Starts Java's sampler of a graph, with its weights and conditions."""
    bulk = java("app.python.Bulk")
    graph = bulk.graph(_names(edges), _settings.flat(edges.ends, np.int32))
    builder = java("FiniteSampler").onGraph(java_model(aged(model, age, start, _settings.lattice("z1"))), graph)
    bulk.weighEdges(builder, graph, _settings.flat(edges.weights, np.float64))
    sites = Sites(builder.spins(), 1, shape=(len(edges.vertices),), vertices=edges.vertices)
    if pins is not None:
        bulk.pin(builder, sites.pins(pins))
    if field is not None:
        builder.fieldMap(sites.field(field))
    return builder


def note_node_attributes(graph: Any, pins: Pins | None, field: Field | None) -> None:
    """The nodes of a networkx graph may carry what looks like a condition."""
    if hasattr(graph, "is_multigraph"):
        present = {name for _, attributes in graph.nodes(data=True) for name in attributes}
        for argument, given, usual in (("field", field, ("field", "h", "bias")), ("pins", pins, ("pin", "spin"))):
            for name in present if given is None else ():
                if str(name).lower() in usual:
                    _settings.warn(
                        f"ignored the nodes' {name!r}; {argument}=nx.get_node_attributes(G, {name!r}) uses it"
                    )


def _names(edges: _edges.Edges) -> Java:
    """Names serve only in messages, but Java needs them distinct, which 1 and "1" would not be."""
    names = [str(vertex) for vertex in edges.vertices]
    if len(set(names)) < len(names):
        names = [f"{name} (column {column})" for column, name in enumerate(names)]
    return jpype.JString[:](names)
