"""Finite graphs."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any

import jpype
import numpy as np
from numpy.typing import ArrayLike

from oriel import _edges, _replicas, _settings
from oriel._jvm import Java, java, uses_java
from oriel._models import Model, java_model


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
    method: str = "auto",
    radius: int | None = None,
    pins: _settings.Pins | None = None,
    field: ArrayLike | None = None,
    threads: int | None = None,
) -> _settings.Spins:
    """Returns exact, independent samples on a graph, with a column for each vertex or, for dimers, for each edge.

    Args:
        graph: a networkx graph, a SciPy sparse adjacency matrix, or edges as (u, v) or (u, v, weight). A pair that is
            given twice, or both ways, is one edge.
        vertices: all the vertices, in the order of the columns. By default that is the order of a networkx graph's
            nodes, the vertices' own numbers, or the order in which their names first appear.
        edge_weight: a weight multiplies its edge's log-interaction. This names the attribute that holds it in networkx,
            where "auto" takes weight, weights, coupling or J. None ignores the weights of any graph.
        pins: a dictionary from vertices to spins, or an array with NO_SPIN at the free vertices.
        field: log-weights to add, as an array [vertex, spin] or, for two spins, [vertex], which multiplies the value.

    The other arguments are those of `sample_box`.
    """
    edges = _edges.read(graph, vertices, edge_weight)
    bulk = java("app.python.Bulk")
    built = bulk.graph(_names(edges), _settings.flat(edges.ends, np.int32))
    builder = java("FiniteSampler").onGraph(java_model(model), built)
    bulk.weighEdges(builder, built, _settings.flat(edges.weights, np.float64))
    _settings.check_covers((len(edges.vertices),), pins=pins, field=field)
    if pins is not None:
        bulk.pin(builder, _settings.pins(_by_column(pins, edges), builder.spins(), 1))
    if field is not None:
        bulk.addField(builder, _settings.field_map(field, 1))
    _settings.choose(builder, seed, method, radius)
    columns = len(edges.ends if model.name == "monomer-dimer" else edges.vertices)
    return _replicas.draw(builder, (columns,), count, first, threads)


def _names(edges: _edges.Edges) -> Java:
    """Names serve only in messages, but Java needs them distinct, which 1 and "1" would not be."""
    names = [str(vertex) for vertex in edges.vertices]
    if len(set(names)) < len(names):
        names = [f"{name} (column {column})" for column, name in enumerate(names)]
    return jpype.JString[:](names)


def _by_column(pins: _settings.Pins, edges: _edges.Edges) -> _settings.Pins:
    if not isinstance(pins, Mapping):
        return pins
    column = {vertex: number for number, vertex in enumerate(edges.vertices)}
    if unknown := pins.keys() - column.keys():
        raise ValueError(f"the graph has no vertex {unknown.pop()!r} to pin")
    return {column[vertex]: spin for vertex, spin in pins.items()}
