"""Observables of arrays of spins."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import jpype
import numpy as np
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
        abs_staggered_magnetisation: the mean size of the staggered magnetisation.
        squared_overlap: the mean square of the overlap of two samples, which are taken in pairs.
        overlap_binder: the Binder cumulant of that overlap.
        structure_factor: by wave vector, in cycles a site, with x last.
    """

    abs_magnetisation: Estimate
    susceptibility: Estimate
    energy: Estimate
    specific_heat: Estimate
    binder: Estimate
    abs_staggered_magnetisation: Estimate
    squared_overlap: Estimate
    overlap_binder: Estimate
    structure_factor: dict[tuple[float, ...], Estimate]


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
    staggered_magnetisation: Estimate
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
    wave_vectors: Sequence[Sequence[float]] = (),
) -> Measurement:
    """Measures arrays of spins, whether Oriel made them or not, with jackknife errors.

    Args:
        model: the model that gives the spins' values and the energy.
        spins: one window, or independent ones along a first axis.
        boundary: the boundary, as for `sample_box`, if each is a whole finite box.
        distance: the greatest distance for correlations.
        wave_vectors: where to measure a finite box's structure factor, in cycles a site, with x last.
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
    distance = _settings.integer(distance, "the distance", 32)
    if boundary is None:
        if len(wave_vectors):
            raise ValueError("a structure factor is measured on a finite box, so it needs a boundary")
        return _measurement(interruptibly(java("measure.Measurement").of, windows, distance))
    waves = jpype.JClass("java.util.ArrayList")()
    for wave in wave_vectors:
        cycles = _settings.numbers(_labels.along_axes(wave, "a wave vector", x_last=True), "a wave vector")
        waves.add(java("measure.WaveVector").of(_settings.flat(cycles.ravel()[::-1], np.float64)))
    outside = _settings.boundary(boundary, java_model(model).on(space).spins())
    return _measurement(interruptibly(java("measure.Measurement").of, windows, outside, distance, waves))


def _measurement(result: Java) -> Measurement:
    finite = result.finite().orElse(None)
    return Measurement(
        sites=int(result.sites()),
        errors_from=str(result.errorsFrom()),
        densities=dict(zip(map(int, result.spins().values()), map(estimate, result.densities()), strict=True)),
        mean_spin=estimate(result.meanSpin()),
        staggered_magnetisation=estimate(result.staggeredMagnetisation()),
        energy=estimate(result.energy()),
        equal_neighbours=estimate(result.equalNeighbours()),
        correlations=dict(enumerate(map(estimate, result.correlations()), start=1)),
        correlation_length=estimate(result.correlationLength()),
        finite=None if finite is None else _observables(finite),
    )


def _observables(finite: Java) -> BoxObservables:
    return BoxObservables(
        abs_magnetisation=estimate(finite.absMagnetisation()),
        susceptibility=estimate(finite.susceptibility()),
        energy=estimate(finite.energy()),
        specific_heat=estimate(finite.specificHeat()),
        binder=estimate(finite.binder()),
        abs_staggered_magnetisation=estimate(finite.absStaggeredMagnetisation()),
        squared_overlap=estimate(finite.squaredOverlap()),
        overlap_binder=estimate(finite.overlapBinder()),
        structure_factor={
            tuple(map(float, wave.cycles()))[::-1]: estimate(found) for wave, found in finite.structureFactor().items()
        },
    )


def estimate(found: Java) -> Estimate:
    value = float(found.value())
    return Estimate(value, float(found.error())) if math.isfinite(value) else Estimate(math.nan, math.nan)
