"""Reads a graph of networkx, of SciPy or of plain pairs, without importing either library."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from oriel import _settings

_USUAL_WEIGHTS = ("weight", "weights", "coupling", "J")


class Edges(NamedTuple):
    """A graph's vertices in the order of a sample's columns, its edges as pairs of columns, and the edges' weights."""

    vertices: Sequence[Hashable]
    ends: NDArray[np.int64]
    weights: NDArray[np.float64]


def read(graph: Any, vertices: Iterable[Hashable] | None, edge_weight: str | None) -> Edges:
    """Returns a graph with each edge once, in the order in which they first appear."""
    listed = None if vertices is None else list(vertices)
    if hasattr(graph, "is_multigraph"):
        edges = _from_networkx(graph, listed, edge_weight)
    elif edge_weight not in ("auto", None):
        raise ValueError(f"only the edges of a networkx graph have named weights, such as {edge_weight!r}")
    elif hasattr(graph, "tocoo"):
        edges = _from_matrix(graph, listed)
    else:
        edges = _from_rows(_rows(graph), listed)
    return _merged(edges._replace(weights=np.ones(len(edges.ends))) if edge_weight is None else edges)


def _from_networkx(graph: Any, vertices: list[Hashable] | None, edge_weight: str | None) -> Edges:
    edges = list(graph.edges(data=True))
    present = {name for _, _, data in edges for name in data}
    if edge_weight == "auto":
        usual = [name for name in _USUAL_WEIGHTS if name in present]
        if len(usual) > 1:
            raise ValueError(f"the edges have both {usual[0]!r} and {usual[1]!r}; say which with edge_weight")
        edge_weight = usual[0] if usual else None
    elif edge_weight is not None and edge_weight not in present:
        raise ValueError(f"no edge has the attribute {edge_weight!r}")
    rows = [(u, v, data.get(edge_weight, 1)) for u, v, data in edges]
    return _from_rows(rows, list(graph) if vertices is None else _including(vertices, graph))


def _including(vertices: list[Hashable], nodes: Iterable[Hashable]) -> list[Hashable]:
    if missing := set(nodes).difference(vertices):
        raise ValueError(f"{missing.pop()!r} is not among the vertices")
    return vertices


def _from_matrix(matrix: Any, vertices: list[Hashable] | None) -> Edges:
    size = matrix.shape[0]
    if matrix.shape != (size, size):
        raise ValueError(f"an adjacency matrix is square, but this one's shape is {matrix.shape}")
    if vertices is not None and len(vertices) != size:
        raise ValueError(f"there are {len(vertices)} vertices, but the matrix has {size} rows")
    rows = matrix.tocsr(copy=True)
    rows.sum_duplicates()
    rows.eliminate_zeros()
    entries = rows.tocoo()
    ends = np.column_stack([entries.row, entries.col]).astype(np.int64)
    return Edges(range(size) if vertices is None else vertices, ends, _weights(entries.data))


def _rows(graph: Any) -> list[Sequence[Any]]:
    readable = np.iterable(graph) and not isinstance(graph, Mapping)
    rows = graph.tolist() if isinstance(graph, np.ndarray) else list(graph) if readable else None
    if not isinstance(rows, list) or not all(isinstance(row, tuple | list) and len(row) in (2, 3) for row in rows):
        raise ValueError(
            "a graph is a networkx graph, a SciPy sparse matrix, or edges as (u, v) or (u, v, weight); "
            "scipy.sparse.csr_array converts a dense adjacency matrix"
        )
    return rows


def _from_rows(rows: Sequence[Sequence[Any]], vertices: list[Hashable] | None) -> Edges:
    met = list(dict.fromkeys(end for row in rows for end in row[:2]))
    vertices = _usual_order(met) if vertices is None else _including(vertices, met)
    column = {vertex: number for number, vertex in enumerate(vertices)}
    ends = np.array([(column[row[0]], column[row[1]]) for row in rows], np.int64).reshape(-1, 2)
    return Edges(vertices, ends, _weights([row[2] if len(row) > 2 else 1 for row in rows]))


def _usual_order(met: list[Hashable]) -> list[Hashable]:
    """A numbered vertex has the column of its number, and named ones come in the order in which they were met."""
    if not all(isinstance(vertex, int | float | np.number) for vertex in met):
        return met
    if set(met) != set(range(len(met))):
        raise ValueError(
            "the vertices are numbers, but not 0, 1, 2 and so on without a gap, so their columns would be unclear; "
            "list them in order with vertices="
        )
    return list(range(len(met)))


def _weights(values: Any) -> NDArray[np.float64]:
    weights = _settings.numbers(values, "the edges' weights").astype(np.float64)
    if not np.isfinite(weights).all():
        raise ValueError(f"an edge's weight must be finite, not {weights[~np.isfinite(weights)][0]}")
    return weights


def _merged(edges: Edges) -> Edges:
    vertices, ends, weights = edges
    if len(set(vertices)) < len(vertices):
        raise ValueError("a vertex is listed twice")
    pairs = ends.min(axis=1) * len(vertices) + ends.max(axis=1)
    _, first, pair = np.unique(pairs, return_index=True, return_inverse=True)
    for edge in np.flatnonzero(weights != weights[first][pair])[:1]:
        u, v = (vertices[end] for end in ends[edge])
        raise ValueError(
            f"the edge between {u!r} and {v!r} has two weights, {weights[first[pair[edge]]]} and {weights[edge]}, "
            "as in a row-standardised matrix; make them equal, or ignore them with edge_weight=None"
        )
    first.sort()
    return Edges(vertices, ends[first], weights[first])
