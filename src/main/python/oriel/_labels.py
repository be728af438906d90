"""Matches labelled data by its labels: dictionaries and the objects of pandas and xarray, neither of which is imported.

Such data comes out either as entries, which map vertices or sites to values, or as an array whose axes are in order.
"""

import math
from collections.abc import Hashable, Iterable, Mapping, Sequence
from numbers import Real
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

AXES = "xyzwvuts"
_BY_POSITION = "to read it by position instead, pass its .to_numpy()"


class Grid(NamedTuple):
    """An array with x last among the lattice's axes, and then perhaps an axis of spins.

    Attributes:
        corner: the site of its first entry, if its labels give one.
        spins: the labels of its axis of spins, if it has any.
    """

    values: NDArray[Any]
    corner: tuple[int, ...] | None = None
    spins: list[Any] | None = None


def is_frame(data: Any) -> bool:
    return hasattr(data, "columns") and hasattr(data, "index")


def is_data_array(data: Any) -> bool:
    return hasattr(data, "dims") and hasattr(data, "indexes")


def is_missing(value: Any) -> bool:
    """Tells whether a value is None, NaN or the NA of pandas."""
    return value is None or type(value).__name__ == "NAType" or (isinstance(value, Real) and math.isnan(value))


def is_whole(value: Any) -> bool:
    return isinstance(value, Real) and float(value).is_integer()


def entries(data: Any, what: str) -> Mapping[Any, Any] | None:
    """Returns a dictionary, a Series or the rows of a DataFrame under their labels, or None for any other data."""
    if isinstance(data, Mapping):
        return data
    if is_frame(data) and len(data.columns) == 1 and _is_default(data.columns):
        data = data[0]
    if is_frame(data):
        _check_distinct(data.columns, what)
        rows = (dict(zip(data.columns, row, strict=True)) for row in data.itertuples(index=False, name=None))
        return dict(zip(_check_distinct(data.index, what), rows, strict=True))
    if hasattr(data, "index") and hasattr(data, "items"):
        return dict(zip(_check_distinct(data.index, what), data.tolist(), strict=True))
    return None


def _check_distinct(labels: Any, what: str) -> Any:
    if not labels.is_unique:
        raise ValueError(f"the label {labels[labels.duplicated()][0]!r} comes twice in {what}")
    return labels


def by_vertex(data: Any, vertices: Sequence[Hashable], what: str) -> Mapping[int, Any] | Grid:
    """Returns labelled data under the numbers of its vertices, and any other as an array."""
    if is_data_array(data) and data.ndim in (1, 2):
        data = data.transpose(*sorted(data.dims, key=_is_spin_axis))
        spins = _labels(data, 1) if data.ndim == 2 else None
        if _labels(data, 0) is None:
            return Grid(data.to_numpy(), spins=spins)
        rows = data.to_numpy().tolist()
        values = rows if spins is None else [dict(zip(spins, row, strict=True)) for row in rows]
        data = dict(zip(_check_distinct(data.indexes[data.dims[0]], what), values, strict=True))
    if is_frame(data) and (named := [name for name in data.columns if str(name).lower() in ("vertex", "node")]):
        data = data.set_index(named[0])
    found = entries(data, what)
    if found is None:
        return Grid(np.asanyarray(data))
    number = {vertex: place for place, vertex in enumerate(vertices)}
    for label in found:
        if label not in number:
            advice = "" if isinstance(data, Mapping) else f"; make the vertices its index or, {_BY_POSITION}"
            raise ValueError(f"the graph has no vertex {label!r}, which is a label in {what}{advice}")
    return {number[label]: value for label, value in found.items()}


def by_site(data: Any, dimension: int, what: str) -> Mapping[Any, Any] | Grid:
    """Returns data that is labelled by sites under their coordinates, with x last, and any other as an array."""
    axes = list(reversed(AXES[:dimension]))
    if is_frame(data) and set(axes) <= set(_lower(data.columns)):
        data = data.set_index([name for name in data.columns if str(name).lower() in axes])
    if is_data_array(data):
        return _grid(data.to_numpy(), data.dims, [_labels(data, axis) for axis in range(data.ndim)], axes, what)
    if is_frame(data) and data.index.nlevels < dimension:
        labels = [None if _is_default(index) else list(index) for index in (data.index, data.columns)]
        return _grid(data.to_numpy(), (data.index.name, data.columns.name), labels, axes, what)
    if (is_frame(data) or hasattr(data, "reorder_levels")) and data.index.nlevels == dimension > 1:
        data = data.reorder_levels(_order(data.index.names, axes, what))
    found = entries(data, what)
    return Grid(np.asanyarray(data)) if found is None else found


def in_order(data: Any, dimension: int) -> Any:
    """Returns a window, or a stack of them, with the lattice's axes last and in order, if it names them."""
    axes = list(reversed(AXES[:dimension]))
    names = data.dims if is_data_array(data) else (data.index.name, data.columns.name) if is_frame(data) else ()
    if not set(axes) <= set(_lower(names)):
        return data
    order = _order(names, axes, "the spins")
    return data.to_numpy().transpose(order[dimension:] + order[:dimension])


def along_axes(data: Any, what: str, *, x_last: bool) -> Any:
    """Returns a value for each axis as a list, if the values are labelled by the axes' names."""
    found = data._asdict() if hasattr(data, "_asdict") else entries(data, what)
    if found is None or list(found) == list(range(len(found))):
        return data if found is None else list(found.values())
    named = dict(zip(_lower(found), found.values(), strict=True))
    if named.keys() == set(AXES[: len(found)]):
        return [named[axis] for axis in AXES[: len(found)][:: -1 if x_last else 1]]
    if isinstance(data, tuple):
        return data
    raise ValueError(f"the labels of {what} must be the axes x, y and so on, not {list(found)}")


def _grid(
    values: NDArray[Any], names: Sequence[Hashable], labels: list[list[Any] | None], axes: list[str], what: str
) -> Grid:
    order = _order(names, axes, what)
    values, labels = values.transpose(order), [labels[axis] for axis in order]
    corner = []
    for axis, (name, places) in enumerate(zip(axes, labels, strict=False)):
        start = min(places) if places and all(map(is_whole, places)) else 0
        if places is not None:
            if set(places) != set(range(int(start), int(start) + len(places))):
                raise ValueError(f"the labels of {what} along {name} are not consecutive sites; {_BY_POSITION}")
            values = values.take(np.argsort(places), axis)
        corner.append(int(start))
    placed = any(places is not None for places in labels[: len(axes)])
    return Grid(values, tuple(corner) if placed else None, labels[-1] if len(labels) > len(axes) else None)


def _order(names: Sequence[Hashable], axes: list[str], what: str) -> list[int]:
    """Returns where the lattice's axes lie among some named ones, and then any other. Unnamed ones stay in place."""
    given = _lower(names)
    if set(axes) <= set(given):
        return [given.index(axis) for axis in axes] + [place for place, name in enumerate(given) if name not in axes]
    if any(
        name not in (axis, "none", f"dim_{place}") for place, (name, axis) in enumerate(zip(given, axes, strict=False))
    ):
        raise ValueError(f"the axes of {what} are {tuple(names)}; name them {', '.join(axes)} or, {_BY_POSITION}")
    return list(range(len(given)))


def _labels(data_array: Any, axis: int) -> list[Any] | None:
    index = data_array.indexes.get(data_array.dims[axis])
    return None if index is None else list(index)


def _is_default(index: Any) -> bool:
    return type(index).__name__ == "RangeIndex" and (index.start, index.step, index.name) == (0, 1, None)


def _is_spin_axis(name: Hashable) -> bool:
    return str(name).lower() in ("spin", "spins", "state", "colour", "color")


def _lower(names: Iterable[Hashable]) -> list[str]:
    return [str(name).lower() for name in names]
