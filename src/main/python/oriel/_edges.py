"""Reads a graph of networkx, SciPy, pandas or plain Python, without importing any of those libraries."""

from collections.abc import Hashable, Iterable, Sequence
from numbers import Real
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from oriel import _edge_rows, _labels, _settings


class Edges(NamedTuple):
    """A graph's vertices in the order of a sample's columns, its edges as pairs of columns, and the edges' weights."""

    vertices: Sequence[Hashable]
    ends: NDArray[np.int64]
    weights: NDArray[Any]


def read(graph: Any, vertices: Iterable[Hashable] | None, edge_weight: str | None) -> Edges:
    """Returns a graph with each edge once, in the order in which they first appear."""
    listed = (
        None
        if vertices is None
        else np.asarray(vertices).tolist()
        if _labels.is_data_array(vertices)
        else list(vertices)
    )
    if listed is not None and len(set(listed)) < len(listed):
        raise ValueError("a vertex is listed twice")
    matrix = hasattr(graph, "tocoo") or _is_labelled_matrix(graph)
    if matrix and edge_weight not in ("auto", None):
        raise ValueError(f"a matrix has no named weights, such as {edge_weight!r}")
    if hasattr(graph, "tocoo"):
        edges = _from_sparse(graph, listed)
    else:
        nodes = list(graph) if hasattr(graph, "is_multigraph") else list(graph.index) if matrix else None
        rows = _matrix_rows(graph) if matrix else _edge_rows.read(graph, edge_weight, listed)
        edges = _from_rows(rows, nodes, listed, weighted=edge_weight is not None)
    merged = _merged(edges._replace(weights=np.ones(len(edges.ends))) if edge_weight is None else edges)
    if not matrix and (repeats := len(edges.ends) - len(merged.ends)):
        _settings.warn(
            f"merged {repeats} repeated edge{'s' * (repeats > 1)}; a pair is one edge, and weights do not add"
        )
    return merged


def _is_labelled_matrix(graph: Any) -> bool:
    """Tells whether a DataFrame's columns are its rows. A few edges in unnamed columns are, and are no matrix."""
    return (
        _labels.is_frame(graph)
        and len(graph.index) == len(graph.columns)
        and set(graph.index) == set(graph.columns)
        and (len(graph.index) > 3 or type(graph.columns).__name__ != "RangeIndex")
    )


def _matrix_rows(frame: Any) -> list[_edge_rows.Row]:
    labels = list(frame.index)
    matrix = _settings.numbers(frame[labels].to_numpy(), "an adjacency matrix")
    return [(labels[u], labels[v], matrix[u, v]) for u, v in np.argwhere(matrix)]


def _from_sparse(matrix: Any, vertices: list[Hashable] | None) -> Edges:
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


def _from_rows(
    rows: list[_edge_rows.Row], nodes: list[Hashable] | None, listed: list[Hashable] | None, *, weighted: bool
) -> Edges:
    """Numbers the ends. A loop of weight 0 only marks an island, as it does in PySAL."""
    try:
        met = nodes or list(dict.fromkeys(end for row in rows for end in row[:2]))
    except TypeError:
        raise ValueError("a vertex must be hashable; networkx.Graph converts a dictionary of neighbours") from None
    if any(map(_labels.is_missing, met)):
        raise ValueError("an edge has a missing end; drop its row, and list any vertex that has no edges in vertices=")
    vertices = listed if listed is not None else nodes or _usual_order(met)
    column = {vertex: number for number, vertex in enumerate(vertices)}
    for vertex in met:
        if vertex not in column:
            raise ValueError(f"{vertex!r} is not among the vertices")
    rows = [(u, v, weight) for u, v, weight in rows if u != v or weight != 0]
    ends = np.array([(column[u], column[v]) for u, v, _ in rows], np.int64).reshape(-1, 2)
    return Edges(vertices, ends, _weights([weight if weighted else 1 for _, _, weight in rows]))


def _usual_order(met: list[Hashable]) -> list[Hashable]:
    """A numbered vertex has the column of its number, and named ones come in the order in which they were met."""
    numbers = [vertex for vertex in met if isinstance(vertex, Real)]
    if len(numbers) < len(met) and not any(isinstance(number, float) for number in numbers):
        return met
    if set(met) != set(range(len(met))):
        raise ValueError(
            "the vertices are numbers, but not 0, 1, 2 and so on without a gap, so their columns would be unclear; "
            "list them in order with vertices="
        )
    return list(range(len(met)))


def _weights(values: Any) -> NDArray[Any]:
    weights = _settings.numbers(values, "the edges' weights")
    if not np.isfinite(weights).all():
        raise ValueError(f"an edge's weight must be finite, not {weights[~np.isfinite(weights)][0]}")
    return weights if weights.dtype.kind == "f" else weights.astype(np.float64)


def _merged(edges: Edges) -> Edges:
    """Keeps the first edge of each pair. Its weights may differ by rounding, as those of a computed matrix do."""
    vertices, ends, weights = edges
    for loop, _ in ends[ends[:, 0] == ends[:, 1]][:1]:
        raise ValueError(f"{vertices[loop]!r} is joined to itself; if that is its field, pass it as field= instead")
    pairs = ends.min(axis=1) * len(vertices) + ends.max(axis=1)
    _, first, pair = np.unique(pairs, return_index=True, return_inverse=True)
    rounding = max(1e-9, 8 * float(np.finfo(weights.dtype).eps))
    near = np.isclose(weights, weights[first][pair], rounding, 1e-6 * rounding * np.abs(weights).max(initial=0))
    for edge in np.flatnonzero(~near)[:1]:
        u, v = (vertices[end] for end in ends[edge])
        raise ValueError(
            f"the edge between {u!r} and {v!r} has two weights, {weights[first[pair[edge]]]} and {weights[edge]}, "
            "as in a row-standardised matrix; make them equal, or ignore them with edge_weight=None"
        )
    first.sort()
    return Edges(vertices, ends[first], weights[first].astype(np.float64))
