"""Infinite worlds."""

from collections.abc import Sequence
from typing import Any, Self, SupportsIndex, overload

import jpype
import numpy as np

from oriel import _replicas, _settings
from oriel._conditions import Field, Pins, Sites
from oriel._jvm import Java, fill, interruptibly, java, uses_java
from oriel._labels import AXES
from oriel._models import Age, Model, aged, java_model


class World:
    """One configuration of a model on a whole infinite lattice, drawn exactly from the Gibbs measure.

    Slice it like an array, with x last: `world[-5:5, 0:20]` has 10 rows of 20 spins. A negative number is a coordinate,
    and does not count from an end. A spin depends on the settings and its site alone, so any two slices agree. A world
    is immutable, can be shared between threads, and can be pickled.

    Args:
        lattice: "square", "cubic", "z1" to "z8", "triangular", "honeycomb" or "king".
        seed: any 64-bit integer. By default a fresh one is drawn, which `seed` then gives.
        phase: in an ordered world, the spin of the majority, by value or by name.
        age: asks for the state after so many phases of dynamics, which is another law than the Gibbs measure. By
            default it is the model file's, if that has one; "none" asks for equilibrium.
        start: with an age, the spin that every site starts from, by value or by name.
        method: a method's name, or "auto".
        radius: the radius of the method that is named.
        pins: spins to condition on, as a dictionary from sites (y, x), or as an array with NO_SPIN at the free sites.
        field: log-weights to add, as an array [y, x, spin] or, for two spins, [y, x], which multiplies the value.
            Labelled pins and fields (a dictionary, a Series, a DataFrame or a DataArray) are matched by their labels.
        at: the site (y, x) of the first entry of those arrays; by default the origin.
        threads: how many threads a slice uses; by default one for each core. It changes speed alone.
    """

    # An unpickled world holds only its spec until it is used, for the reason given in Model.
    _spec: str | None = None
    _built: Java = None

    @uses_java
    def __init__(
        self,
        model: Model,
        lattice: str = "square",
        *,
        seed: int | None = None,
        phase: int | str | None = None,
        age: Age = None,
        start: int | str | None = None,
        method: str = "auto",
        radius: int | None = None,
        pins: Pins | None = None,
        field: Field | None = None,
        at: Sequence[int] | None = None,
        threads: int | None = None,
    ) -> None:
        model = aged(model, age, start, _settings.lattice(lattice))
        builder = world_builder(model, lattice, phase, pins, field, at).threads(_settings.threads(threads))
        _settings.choose(builder, seed, method, radius)
        self._threads = threads
        self._built = interruptibly(builder.build)
        if (pins is not None or field is not None) and (
            change := interruptibly(self._built.changeOfMethod)
        ).isPresent():
            _settings.warn(str(change.get()))

    @classmethod
    def _of(cls, world: Java, threads: int | None) -> Self:
        made = cls.__new__(cls)
        made._built, made._threads = world, threads
        return made

    @property
    def _java(self) -> Java:
        if self._built is None:
            self._built = _build(java("WorldSpec").parse(self._spec), self._threads)
        return self._built

    @overload
    def __getitem__(self, key: slice | tuple[slice, *tuple[Any, ...]]) -> _settings.Spins: ...
    @overload
    def __getitem__(self, key: SupportsIndex | tuple[SupportsIndex | slice, ...]) -> Any: ...
    @uses_java
    def __getitem__(self, key: Any) -> Any:
        """Returns a new int8 array of the spins' values. An integer in place of a slice drops its axis."""
        parts = key if isinstance(key, tuple) else (key,)
        dimension = self._java.lattice().dimension()
        if len(parts) != dimension:
            order = ", ".join(reversed(AXES[:dimension]))
            raise ValueError(f"a world on the {self.lattice} lattice is indexed [{order}], not by {len(parts)}")
        corner, shape = zip(*map(_extent, parts), strict=True)
        spins = _window(self._java, corner, shape)
        return spins[tuple(slice(None) if isinstance(part, slice) else 0 for part in parts)]

    # Without this, Python would iterate over a one-dimensional world for ever.
    __iter__ = None

    @uses_java
    def spin(self, **site: int) -> int:
        """Returns the value of one spin, as in `world.spin(x=3, y=-7)`. The axes are x, y, z, w, v, u, t and s."""
        axes = AXES[: self._java.lattice().dimension()]
        if site.keys() != set(axes):
            raise ValueError(f"a site of the {self.lattice} lattice has the coordinates {', '.join(axes)}")
        coordinates = jpype.JLong[:]([_settings.integer(site[axis], axis) for axis in axes])
        return int(interruptibly(self._java.spinAt, coordinates))

    @uses_java
    def replica(self, number: int) -> Self:
        """Returns an independent world of the same seed, at next to no cost. A new world is replica 0."""
        return self._of(self._java.replica(_settings.integer(number, "a replica's number")), self._threads)

    @uses_java
    def save(self, file: _settings.File) -> None:
        """Writes the spec, from which `load` and the command line make the same world in every later release."""
        java("io.Specs").write(self._java.spec(), _settings.path(file))

    @property
    @uses_java
    def model(self) -> Model:
        return Model._of(self._java.model())

    @property
    @uses_java
    def lattice(self) -> str:
        return str(self._java.lattice())

    @property
    @uses_java
    def seed(self) -> int:
        return int(self._java.spec().seed())

    @property
    @uses_java
    def method(self) -> str:
        """The method that was named, or that "auto" chose."""
        return str(self._java.spec().method())

    @property
    @uses_java
    def phase(self) -> int | None:
        """The value of the majority's spin if the world is ordered, and otherwise None."""
        phase = self._java.spec().phase()
        return int(phase.getAsInt()) if phase.isPresent() else None

    @property
    @uses_java
    def age(self) -> int | None:
        """The number of phases of dynamics, or None in equilibrium."""
        age = self._java.model().aging().age()
        return int(age.getAsInt()) if age.isPresent() else None

    @uses_java
    def __getstate__(self) -> dict[str, object]:
        return {"_spec": self._spec or str(self._java.spec().toText()), "_threads": self._threads}

    @uses_java
    def __repr__(self) -> str:
        spec = self._java.spec()
        place = f"the {self.lattice} lattice" + ("" if self.age is None else f" at age {self.age}")
        return f"<oriel.World: {spec.model()} on {place}, seed {self.seed}, replica {spec.replica()}>"

    @uses_java
    def _repr_png_(self) -> bytes:
        """Draws the sites next to the origin, for a notebook."""
        dimension = self._java.lattice().dimension()
        shape, scale = {1: ((64,), 8), 2: ((128, 128), 4)}.get(dimension, ((1,) * (dimension - 2) + (32, 32), 16))
        picture = jpype.JClass("java.io.ByteArrayOutputStream")()
        style = java("io.Style")(scale, False)
        interruptibly(java("io.Png").write, self._java, _settings.box(shape), style, picture, java("run.Progress").NONE)
        return bytes(picture.toByteArray())


@uses_java
def load(file: _settings.File, *, count: int | None = None, threads: int | None = None) -> Any:
    """Returns the `World` of a saved spec, or of a PNG, a Tiled map, a Zarr array or a pyramid that Oriel wrote.

    For a finite box it returns the sample as an array or, with a count, that replica and the next ones.
    """
    spec = java("io.Specs").read(_settings.path(file)).spec()
    if spec.finite().isEmpty():
        if count is not None:
            raise ValueError("a count belongs to a finite box, but this is an infinite world; use its replica()")
        return World._of(_build(spec, threads), threads)
    sampler = interruptibly(java("FiniteSampler").of, spec)
    shape = tuple(int(side) for side in sampler.box().size())[::-1]
    return _replicas.draw(sampler, shape, count, int(spec.replica()), _settings.threads(threads))


def world_builder(
    model: Model,
    lattice: str | None,
    phase: int | str | None,
    pins: Pins | None,
    field: Field | None,
    at: Sequence[int] | None,
) -> Java:
    space = _settings.lattice(lattice)
    spins = java_model(model).on(space).spins()
    builder = java("World").builder(java_model(model), space)
    sites = Sites(spins, space.dimension(), at=at)
    if at is not None and not any(given is not None and sites.is_array(given) for given in (pins, field)):
        raise ValueError("at places an array of pins or a field, and there is neither")
    if phase is not None:
        builder.phase(_settings.spin(phase, spins))
    if pins is not None:
        builder.pins(sites.pins(pins))
    if field is not None:
        builder.fieldMap(sites.field(field))
    return builder


def _build(spec: Java, threads: int | None) -> Java:
    return interruptibly(java("World").builder(spec).threads(_settings.threads(threads)).build)


def _extent(part: Any) -> tuple[int, int]:
    """Returns the first coordinate and the number of sites that an index asks for."""
    if not isinstance(part, slice):
        return _settings.integer(part, "a coordinate"), 1
    if part.start is None or part.stop is None:
        raise ValueError("a world has no ends, so a slice of it needs both a start and a stop, as in 0:256")
    if part.step not in (None, 1):
        raise ValueError("a slice of a world takes no step; take a whole window, and step through that")
    start = _settings.integer(part.start, "a coordinate")
    return start, max(0, _settings.integer(part.stop, "a coordinate") - start)


def _window(world: Java, corner: Sequence[int], shape: Sequence[int]) -> _settings.Spins:
    if 0 in shape:
        return np.empty(shape, np.int8)
    window = interruptibly(world.window, _settings.box(shape, corner))
    spins = np.empty(shape, np.int8)
    fill(spins, java("app.python.Bulk").copy, window)
    return spins
