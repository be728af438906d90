"""Finds the edges in whatever holds them, and refuses rows that are more likely something else."""

import re
from collections import Counter
from collections.abc import Hashable, ItemsView, Iterable, Mapping, Sequence
from numbers import Integral, Real
from typing import Any, TypeAlias

import numpy as np

from oriel import _labels, _settings

Row: TypeAlias = tuple[Hashable, Hashable, Any]
"""Two ends and a weight."""

_USUAL_WEIGHTS = ("weight", "weights", "coupling", "j")
_ENDS = (
    ("source", "target"),
    ("from", "to"),
    ("src", "dst"),
    ("origin", "destination"),
    ("focal", "neighbor"),
    ("focal", "neighbour"),
    ("u", "v"),
    ("i", "j"),
    ("row", "col"),
)
_INDEX = re.compile(r"index|level_0|unnamed: 0")
_FORMS = (
    "a graph is a networkx graph, a SciPy sparse matrix, a DataFrame of edges, a dictionary from pairs to weights, or "
    "edges as (u, v) or (u, v, weight); scipy.sparse.csr_array converts a dense adjacency matrix, and networkx.Graph "
    "a dictionary of neighbours"
)


def read(graph: Any, edge_weight: str | None, vertices: Sequence[Hashable] | None) -> list[Row]:
    """Returns the rows of anything but a matrix."""
    if hasattr(graph, "is_multigraph"):
        return _with_attributes(list(graph.edges(data=True)), edge_weight)
    if _labels.is_frame(graph):
        return _from_columns(list(graph.columns), list(graph.itertuples(index=False)), edge_weight, vertices)
    if isinstance(graph, np.ndarray) and graph.dtype.names:
        return _from_columns(list(graph.dtype.names), graph.tolist(), edge_weight, vertices)
    if isinstance(graph, ItemsView):
        graph = dict(graph)
    rows: Any
    if (couplings := _labels.entries(graph, "the couplings")) is not None:
        if not all(isinstance(pair, tuple) and len(pair) in (2, 3) for pair in couplings):
            raise ValueError(_FORMS)
        # The edges of a networkx multigraph have a key after their ends.
        rows = [(*pair[: 2 if isinstance(value, Mapping) else 3], value) for pair, value in couplings.items()]
    else:
        rows = graph.tolist() if isinstance(graph, np.ndarray) else list(graph) if np.iterable(graph) else None
    if not isinstance(rows, list) or not all(isinstance(row, tuple | list) for row in rows):
        raise ValueError(_FORMS)
    if rows and hasattr(rows[0], "_fields"):
        names = [
            int(name[1:]) - (rows[0]._fields[0] == "Index") if name[0] == "_" else name for name in rows[0]._fields
        ]
        return _from_columns(names, rows, edge_weight, vertices)
    return _from_tuples(rows, edge_weight, vertices, guessed=couplings is None)


def _from_tuples(
    rows: list[Any], edge_weight: str | None, vertices: Sequence[Hashable] | None, *, guessed: bool = True
) -> list[Row]:
    if not all(len(row) in (2, 3) for row in rows):
        raise ValueError(_FORMS)
    if rows and all(len(row) == 3 and isinstance(row[2], Mapping) for row in rows):
        return _with_attributes(rows, edge_weight)
    if edge_weight not in ("auto", None):
        raise ValueError(f"these edges have no named weights, such as {edge_weight!r}")
    if all(map(_is_coupling, rows)) and not (rows and vertices and rows[0][0] in vertices):
        return [(u, v, weight) for (u, v), weight in rows]
    if guessed:
        _check_are_edges(rows, weighted=edge_weight is not None)
    return [(row[0], row[1], row[2] if len(row) > 2 else 1) for row in rows]


def _is_coupling(row: Sequence[Any]) -> bool:
    """Tells whether a row is an item of a dictionary of couplings, ((u, v), J)."""
    return len(row) == 2 and isinstance(row[0], tuple) and len(row[0]) == 2 and isinstance(row[1], Real)


def _with_attributes(rows: Sequence[Sequence[Any]], edge_weight: str | None) -> list[Row]:
    names = list(dict.fromkeys(name for _, _, attributes in rows for name in attributes))
    if not all(isinstance(name, str) for name in names):
        raise ValueError(_FORMS)
    weight = _weight_among(names, edge_weight)
    _note_ignored((name for name in names if name != weight), edge_weight)
    return [(u, v, attributes.get(weight, 1)) for u, v, attributes in rows]


def _from_columns(
    names: list[Any], rows: list[Any], edge_weight: str | None, vertices: Sequence[Hashable] | None
) -> list[Row]:
    lower = {name: "J" if name == "J" else str(name).lower() for name in names}
    column = {lower[name]: name for name in names}
    ends = next(([column[u], column[v]] for u, v in _ENDS if u in column and v in column), [])
    others = [name for name in names if name not in ends and not _INDEX.fullmatch(lower[name])]
    if others == list(range(len(others))) and not ends:
        return _from_tuples([[row[names.index(name)] for name in others] for row in rows], edge_weight, vertices)
    weight = _weight_among(others, edge_weight)
    others = [name for name in others if name != weight]
    if not ends:
        ends, others = others, []
    if len(ends) != 2 or len(column) < len(names):
        raise ValueError(f"it is not clear which of the columns {names} are the ends; name those source and target")
    _note_ignored(others, edge_weight)
    u, v, w = (names.index(name) if name is not None else None for name in (*ends, weight))
    return [(row[u], row[v], 1 if w is None else row[w]) for row in rows]


def _weight_among(names: list[Any], edge_weight: str | None) -> Any:
    """Returns the name of the weights, or None. They are found even if turned off, since a 0 marks an island."""
    if edge_weight not in ("auto", None):
        if edge_weight not in names:
            raise ValueError(f"no edge has the attribute {edge_weight!r}")
        return edge_weight
    usual = [name for name in names if str(name).lower() in _USUAL_WEIGHTS]
    if edge_weight and len(usual) > 1:
        raise ValueError(f"the edges have both {usual[0]!r} and {usual[1]!r}; say which with edge_weight")
    if edge_weight and usual and usual[0] not in ("weight", "weights", "coupling", "J"):
        _settings.warn(f"took {usual[0]!r} for the edges' weights; edge_weight names them, or with None ignores them")
    return usual[0] if usual else None


def _note_ignored(names: Iterable[Any], edge_weight: str | None) -> None:
    if edge_weight == "auto" and (ignored := ", ".join(map(repr, names))):
        _settings.warn(f"ignored the edges' {ignored}; edge_weight picks the weights, or with None says there are none")


def _check_are_edges(rows: list[Any], *, weighted: bool) -> None:
    """Several other things are short rows of numbers too."""
    size = len(rows)
    numeric = all(isinstance(cell, Real) for row in rows for cell in row)
    if numeric and size == 3 and all(len(row) == 3 for row in rows):
        matrix = np.array(rows)
        if not matrix.diagonal().any() or np.allclose(matrix, matrix.T):
            raise ValueError("these rows may be a dense adjacency matrix, which scipy.sparse.csr_array converts")
    if numeric and _are_neighbours(rows):
        raise ValueError("these rows may be lists of neighbours, which networkx.Graph(dict(enumerate(rows))) converts")
    if not all(len(row) == 3 and isinstance(row[2], Integral) and int(row[2]) >= 0 for row in rows):
        return
    firsts, seconds, thirds = zip(*rows, strict=True)
    if weighted and 0 in thirds and _count_up(rows):
        raise ValueError("the third items look like a multigraph's keys, not weights; pass the graph itself")
    # The edges of a weighted path count up too, and are in doubt only if their weights carry the count on.
    path = all(second in (first + 1, 0) for first, second in enumerate(seconds))
    if (
        firsts == tuple(range(size))
        and not set(seconds).isdisjoint(thirds)
        and all(second != third for second, third in zip(seconds, thirds, strict=True))
        and (not path or (thirds[:-1] == seconds[1:] and thirds[-1] not in seconds[-2:]))
    ):
        raise ValueError(
            "the first items may number the rows, as those of itertuples() do; pass the DataFrame itself or, if the "
            "third items are weights, make them floats"
        )


def _are_neighbours(rows: list[Any]) -> bool:
    """Tells whether row i lists j just where row j lists i, unless the rows are the same graph either way."""
    for start in (0, 1):
        if all(cell != i and _lists(rows, cell - start, i) for i, row in enumerate(rows, start) for cell in row):
            pairs = {frozenset((i, cell)) for i, row in enumerate(rows, start) for cell in row}
            return any(len(row) > 2 for row in rows) or pairs != set(map(frozenset, rows))
    return False


def _lists(rows: list[Any], place: Any, vertex: int) -> bool:
    return _labels.is_whole(place) and 0 <= place < len(rows) and vertex in rows[int(place)]


def _count_up(rows: list[Any]) -> bool:
    """Tells whether the third items count the rows of each pair from 0, either way round or each way apart."""
    for pair in (frozenset, tuple):
        seen: Counter[Any] = Counter()
        for u, v, key in rows:
            if u == v or key != seen[pair((u, v))]:
                break
            seen[pair((u, v))] += 1
        else:
            return True
    return False
