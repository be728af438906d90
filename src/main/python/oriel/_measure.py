"""Observables of arrays of spins."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import jpype
from numpy.typing import ArrayLike

from oriel import _labels, _settings
from oriel._jvm import Java, interruptibly, java, uses_java
from oriel._models import Model, java_model


class Estimate(NamedTuple):
    """A measured number and its standard error. A part is NaN where the samples cannot give it."""

    value: float
    error: float

    def __str__(self) -> str:
        return f"{self.value:.6g} +- {self.error:.2g}"


@dataclass(frozen=True)
class BoxObservables:
    """How a finite box of N sites, with magnetisation m, fluctuates as a whole.

    Attributes:
        abs_magnetisation: the mean of |m|.
        susceptibility: N times the variance of |m|, with no factor of beta.
        energy: minus the logarithm of the box's weight, over N, with the edges that wrap or reach a fixed boundary.
        specific_heat: N times the variance of that energy, which includes beta.
        binder: 1 - mean(m^4) / (3 mean(m^2)^2).
    """

    abs_magnetisation: Estimate
    susceptibility: Estimate
    energy: Estimate
    specific_heat: Estimate
    binder: Estimate


@dataclass(frozen=True)
class Measurement:
    """What the command `measure` reports.

    Attributes:
        errors_from: how the errors were found, in words.
        densities: the share of the sites that hold each spin, by its value.
        energy: minus the logarithm of the model's weight, per site of the bulk.
        correlations: the connected correlation along the axes, by distance.
        finite: the observables of the box as a whole, if a boundary was given.
    """

    sites: int
    errors_from: str
    densities: dict[int, Estimate]
    mean_spin: Estimate
    energy: Estimate
    equal_neighbours: Estimate
    correlations: dict[int, Estimate]
    correlation_length: Estimate
    finite: BoxObservables | None


@uses_java
def measure(
    model: Model,
    spins: ArrayLike,
    *,
    lattice: str = "square",
    boundary: _settings.Boundary | None = None,
    distance: int = 16,
) -> Measurement:
    """Measures arrays of spins, whether Oriel made them or not, with jackknife errors.

    Args:
        model: the model that gives the spins' values and the energy.
        spins: one window, or independent ones along a first axis.
        boundary: the boundary, as for `sample_box`, if each is a whole finite box.
        distance: the greatest distance for correlations.
    """
    space = _settings.lattice(lattice)
    dimension = space.dimension()
    array = _settings.spin_values(_labels.in_order(spins, dimension), "the spins")
    if array.ndim not in (dimension, dimension + 1):
        raise ValueError(f"the shape {array.shape} is not that of windows of the {space} lattice; name their lattice")
    box = _settings.box(array.shape[-dimension:])
    windows = jpype.JClass("java.util.ArrayList")()
    for part in _settings.batches(array.reshape(-1, *array.shape[-dimension:])):
        windows.addAll(
            java("app.python.Bulk").windows(java_model(model), space, box, _settings.flat(part, array.dtype.type))
        )
    outside = [] if boundary is None else [_settings.boundary(boundary, java_model(model).on(space).spins())]
    distance = _settings.integer(distance, "the distance", 32)
    return _measurement(interruptibly(java("measure.Measurement").of, windows, *outside, distance))


def _measurement(result: Java) -> Measurement:
    finite = result.finite().orElse(None)
    return Measurement(
        sites=int(result.sites()),
        errors_from=str(result.errorsFrom()),
        densities=dict(zip(map(int, result.spins().values()), map(_estimate, result.densities()), strict=True)),
        mean_spin=_estimate(result.meanSpin()),
        energy=_estimate(result.energy()),
        equal_neighbours=_estimate(result.equalNeighbours()),
        correlations=dict(enumerate(map(_estimate, result.correlations()), start=1)),
        correlation_length=_estimate(result.correlationLength()),
        finite=None if finite is None else _observables(finite),
    )


def _observables(finite: Java) -> BoxObservables:
    parts = finite.absMagnetisation(), finite.susceptibility(), finite.energy(), finite.specificHeat(), finite.binder()
    return BoxObservables(*map(_estimate, parts))


def _estimate(estimate: Java) -> Estimate:
    value = float(estimate.value())
    return Estimate(value, float(estimate.error())) if math.isfinite(value) else Estimate(math.nan, math.nan)
