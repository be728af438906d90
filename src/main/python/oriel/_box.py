"""Finite boxes."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from oriel import _replicas, _settings
from oriel._conditions import Field, Pins, Sites
from oriel._jvm import Java, java, uses_java
from oriel._models import Age, Model, aged, java_model
from oriel._sampler import Sampler


@uses_java
def sample_box(
    model: Model,
    shape: Sequence[int],
    *,
    lattice: str | None = None,
    boundary: _settings.Boundary = "free",
    count: int | None = None,
    seed: int | None = None,
    first: int = 0,
    age: Age = None,
    start: int | str | None = None,
    method: str = "auto",
    radius: int | None = None,
    pins: Pins | None = None,
    field: Field | None = None,
    mask: ArrayLike | None = None,
    couplings: ArrayLike | None = None,
    threads: int | None = None,
) -> _settings.Spins:
    """Returns exact, independent samples of a finite box, as an int8 array of the spins' values.

    Args:
        shape: the shape of one sample, such as (height, width).
        lattice: by default, the one with an edge along each axis of the shape.
        boundary: "free", "periodic" or "fixed:SPIN", or a tuple of them in the order of the shape.
        count: the number of samples, which then have a first axis. By default there is one, without that axis.
        first: the number of the first replica, so that a later call with the same seed can carry on.
        mask: an array that is false at the sites to delete. The samples hold NO_SPIN there.
        couplings: an array [y, x, direction] that multiplies the log-interaction of the edge that leaves each site
            along x, along y and any further axes, and then along the diagonals (1,1) and (1,-1).

    The other arguments are those of `World`. Arrays must have the box's shape.
    """
    builder = box_builder(model, shape, lattice, boundary, pins, field, mask, couplings, age, start)
    _settings.choose(builder, seed, method, radius)
    return _replicas.draw_once(builder, tuple(shape), count, first, threads)


class BoxSampler(Sampler):
    """A finite box, ready to be sampled again and again. It takes the arguments of `sample_box`."""

    @uses_java
    def __init__(
        self,
        model: Model,
        shape: Sequence[int],
        *,
        lattice: str | None = None,
        boundary: _settings.Boundary = "free",
        seed: int | None = None,
        age: Age = None,
        start: int | str | None = None,
        method: str = "auto",
        radius: int | None = None,
        pins: Pins | None = None,
        field: Field | None = None,
        mask: ArrayLike | None = None,
        couplings: ArrayLike | None = None,
        threads: int | None = None,
    ) -> None:
        builder = box_builder(model, shape, lattice, boundary, pins, field, mask, couplings, age, start)
        _settings.choose(builder, seed, method, radius)
        sites = Sites(None, len(shape), shape=tuple(shape))
        super().__init__(
            model, builder, tuple(shape), sites, _settings.lattice(lattice, len(shape)), threads, age, start
        )


def box_builder(
    model: Model,
    shape: Sequence[int],
    lattice: str | None,
    boundary: _settings.Boundary,
    pins: Pins | None,
    field: Field | None,
    mask: ArrayLike | None,
    couplings: ArrayLike | None,
    age: Age,
    start: int | str | None,
) -> Java:
    """Starts Java's sampler of a box, with its conditions."""
    if not np.iterable(shape) or len(shape) == 0:
        raise ValueError(f"the shape needs a side for each axis, as in (64, 64), not {shape!r}")
    space = _settings.lattice(lattice, len(shape))
    model = aged(model, age, start, space)
    spins = java_model(model).on(space).spins()
    builder = java("FiniteSampler").onBox(
        java_model(model), space, _settings.box(shape), _settings.boundary(boundary, spins)
    )
    sites = Sites(spins, len(shape), shape=tuple(shape))
    if pins is not None:
        builder.pins(sites.pins(pins))
    if field is not None:
        builder.fieldMap(sites.field(field))
    if mask is not None:
        builder.mask(sites.mask(mask))
    if couplings is not None:
        builder.couplingMap(sites.couplings(couplings, space.directions() // 2))
    return builder
