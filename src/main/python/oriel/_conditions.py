"""Turns a user's pins, field and mask into Java's, on a lattice or on a graph's vertices."""

import math
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from oriel import _labels, _settings
from oriel._jvm import Java, java
from oriel._labels import Grid
from oriel._settings import NO_SPIN

Pins: TypeAlias = ArrayLike | Mapping[Any, Any]
Field: TypeAlias = ArrayLike | Mapping[Any, Any]


@dataclass(frozen=True)
class Sites:
    """The sites that conditions lie on. A graph's vertices count as the sites of a line, by their numbers.

    Attributes:
        spins: the model's spins, in Java.
        shape: that of a finite system, which every array must have.
        at: on an infinite lattice, the site of an array's first entry.
    """

    spins: Java
    dimension: int
    shape: tuple[int, ...] | None = None
    at: Sequence[int] | None = None
    vertices: Sequence[Hashable] | None = None

    def pins(self, given: Pins) -> Java:
        found = self._match(given, "the pins")
        sites: ArrayLike
        if isinstance(found, Grid):
            if found.values.ndim != self.dimension:
                raise ValueError(f"the pins need {self.dimension} axes, but their shape is {found.values.shape}")
            array = self._pin_array(found.values)
            sites = np.argwhere(array != NO_SPIN) + np.array(found.corner, np.int64)
            values = array[array != NO_SPIN].tolist()
        else:
            pinned = {site: spin for site, value in found.items() if (spin := self._pin(value)) != NO_SPIN}
            sites, values = list(pinned), list(pinned.values())
        x_first = np.array(sites, np.int64).reshape(-1, self.dimension)[:, ::-1]
        return java("app.python.Bulk").pins(
            self.dimension, _settings.flat(x_first, np.int64), _settings.flat(values, np.int32)
        )

    def field(self, given: Field) -> Java:
        """Returns a field map, which is 0 wherever labelled data gives nothing."""
        found = self._match(given, "the field")
        values, corner, labels = found if isinstance(found, Grid) else self._filled(found)
        array = _settings.numbers(values, "the field")
        if array.ndim not in (self.dimension, self.dimension + 1):
            raise ValueError(
                f"the field needs {self.dimension} axes, or one more with an entry for each spin, "
                f"but its shape is {array.shape}"
            )
        if labels is not None:
            array = self._by_spin(array, labels)
        channels = array.shape[-1] if array.ndim > self.dimension else 1
        box = _settings.box(array.shape[: self.dimension], corner)
        return java("model.FieldMap").of(box, channels, _settings.flat(array, np.float64))

    def mask(self, given: ArrayLike) -> Java:
        found = self._match(given, "the mask")
        if not isinstance(found, Grid):
            raise ValueError("the mask must be an array, not a table of sites")
        keep = _settings.numbers(found.values, "the mask")
        if np.isnan(keep).any():
            raise ValueError("the mask holds NaN; it must be false or 0 at the sites to delete")
        return _settings.flat(keep, np.bool_)

    def couplings(self, given: ArrayLike, directions: int) -> Java:
        found = self._match(given, "the couplings")
        if not isinstance(found, Grid) or found.values.shape[self.dimension :] != (directions,):
            raise ValueError(f"the couplings must be an array with a last axis for the {directions} forward directions")
        order = range(directions)
        if found.spins is not None:
            order = _labels.along_axes(dict(zip(found.spins, order, strict=True)), "the directions", x_last=False)
        return _settings.flat(_settings.numbers(found.values, "the couplings")[..., order], np.float64)

    def ordered(self, spins: Any) -> Any:
        """Returns one sample, or several along a first axis, with any labelled sites in their order."""
        if self.vertices is None:
            return _labels.in_order(spins, self.dimension)
        if _labels.is_data_array(spins):
            return self.ordered(spins.to_pandas()) if spins.dims[-1] in spins.indexes else spins.to_numpy()
        if not _labels.is_frame(spins) and _labels.entries(spins, "the spins") is None:
            return spins
        for vertex in self.vertices:
            if vertex not in spins:
                raise ValueError(f"the spins have no label {vertex!r}; each vertex needs a spin")
        return np.array([spins[vertex] for vertex in self.vertices]).T

    def is_array(self, data: Any) -> bool:
        return isinstance(self._match(data, "the pins or the field"), Grid)

    def _match(self, data: Any, what: str) -> dict[tuple[int, ...], Any] | Grid:
        """Returns values under their sites, with x last, or an array with its corner."""
        if self.vertices is None:
            found = _labels.by_site(data, self.dimension, what)
        else:
            found = _labels.by_vertex(data, self.vertices, what)
        if not isinstance(found, Grid):
            return {_settings.site(site, self.dimension, f"a site of {what}"): value for site, value in found.items()}
        if self.shape is not None and found.values.shape[: self.dimension] != self.shape:
            raise ValueError(f"{what} has the shape {found.values.shape}, but the samples have {self.shape}")
        corner = (0,) * self.dimension if self.at is None else _settings.site(self.at, self.dimension, "at")
        if found.corner not in (None, corner) and (self.shape is not None or self.at is not None):
            raise ValueError(
                f"the labels of {what} start at the site {found.corner}, but the array should lie at {corner}; "
                "to read it by position instead, pass its .to_numpy()"
            )
        return found._replace(corner=found.corner or corner)

    def _pin(self, value: Any) -> int:
        if isinstance(value, Mapping):
            named = [name for name in value if len(value) == 1 or str(name).lower() in ("spin", "pin")]
            if len(named) != 1:
                raise ValueError(f"a table of pins needs one column named spin, but it has {list(value)}")
            value = value[named[0]]
        return NO_SPIN if _labels.is_missing(value) else _settings.spin(value, self.spins)

    def _pin_array(self, array: NDArray[Any]) -> _settings.Spins:
        if array.dtype.kind in "OU":
            array = np.array([self._pin(value) for value in array.ravel().tolist()]).reshape(array.shape)
        return _settings.spin_values(np.ma.masked_where(array != array, array), "the pins")

    def _filled(self, entries: Mapping[tuple[int, ...], Any]) -> Grid:
        """Lays a field's entries out in the finite system, or else in the least box that holds them."""
        sites = np.array(list(entries), np.int64).reshape(-1, self.dimension)
        corner, shape = (0,) * self.dimension, self.shape or (1,) * self.dimension
        if self.shape is None and entries:
            corner = tuple(sites.min(axis=0).tolist())
            shape = tuple(high - low + 1 for low, high in zip(corner, sites.max(axis=0).tolist(), strict=True))
        if math.prod(shape) > java("model.FieldMap").MAX_ENTRIES:
            raise ValueError(f"the sites of the field span a box of the shape {shape}, but it may hold only 2^24")
        for site in sites[((sites < corner) | (sites - corner >= shape)).any(axis=1)][:1]:
            raise ValueError(f"the field has the site {tuple(site.tolist())}, outside the box of the shape {shape}")
        rows: list[Any] = [_labels.entries(value, "the field") or value for value in entries.values()]
        labels = list(dict.fromkeys(label for row in rows if isinstance(row, Mapping) for label in row))
        rows = [[row.get(label, 0) for label in labels] if isinstance(row, Mapping) else row for row in rows]
        if len({np.shape(row) for row in rows}) > 1 or (labels and not all(map(_is_labelled, entries.values()))):
            raise ValueError("the field must give every site a number, or every site a log-weight for each spin")
        given = _settings.numbers(rows, "the field")
        values = np.zeros((*shape, *given.shape[1:]))
        values[tuple((sites - corner).T)] = given
        return Grid(values, corner, labels or None)

    def _by_spin(self, array: NDArray[Any], labels: list[Any]) -> NDArray[Any]:
        """Puts a last axis that is labelled by spins into the model's order. A lone `field` multiplies the value."""
        if [str(label).lower() for label in labels] in (["field"], ["h"]):
            return array[..., 0]
        names = [label.removeprefix("field_") if isinstance(label, str) else label for label in labels]
        places = [int(self.spins.indexOf(_settings.spin(name, self.spins))) for name in names]
        if len(set(places)) < len(places):
            raise ValueError(f"the field's labels {labels} name a spin twice")
        ordered = np.zeros((*array.shape[:-1], self.spins.count()))
        ordered[..., places] = array
        return ordered


def _is_labelled(value: Any) -> bool:
    return _labels.entries(value, "the field") is not None
