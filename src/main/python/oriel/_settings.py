"""Checks the settings that worlds, boxes and graphs share, and turns them into Java's values.

Python's side has x last, as arrays do, and Java's has x first. The reversal happens here.
"""

import math
import operator
import os
import secrets
import sys
import warnings
from collections.abc import Sequence
from typing import Any, Final, TypeAlias

import jpype
import numpy as np
from numpy.typing import ArrayLike, NDArray

from oriel import _labels
from oriel._jvm import Java, java

NO_SPIN: Final = -128
"""What an array holds at a site that is deleted or, among pins, at a site that is not pinned."""

_MOST_BYTES = 1 << 30

Spins: TypeAlias = NDArray[np.int8]
Boundary: TypeAlias = str | Sequence[str]
File: TypeAlias = str | os.PathLike[str]


def warn(message: str) -> None:
    """Tells the user how their data was read, at the line of theirs that called Oriel."""
    level, frame = 1, sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    warnings.warn(message, stacklevel=level)


def integer(value: Any, what: str, bits: int = 64) -> int:
    """Returns a whole number that fits a Java integer of so many bits."""
    try:
        number = operator.index(value)
    except TypeError:
        raise ValueError(f"{what} must be an integer, not {value!r}") from None
    if not -(1 << bits - 1) <= number < 1 << bits - 1:
        raise ValueError(f"{what} is out of range at {number}")
    return number


def numbers(values: ArrayLike, what: str) -> NDArray[Any]:
    """Returns an array of real numbers or booleans."""
    array = np.asarray(values)
    if array.dtype.kind not in "biuf":
        raise ValueError(f"{what} must be an array of real numbers, not of {array.dtype}")
    if np.ma.is_masked(values):
        raise ValueError(f"{what} has masked entries; fill them first")
    return array


def flat(array: ArrayLike, kind: type[np.generic]) -> Java:
    """Copies an array into a flat Java array, in bulk."""
    return jpype.JArray.of(np.ascontiguousarray(array, kind).ravel())


def batches(samples: Spins) -> list[Spins]:
    """Cuts samples along their first axis into views that are small enough for Java to address."""
    rows = max(1, _MOST_BYTES // math.prod(samples.shape[1:]))
    return [samples[first : first + rows] for first in range(0, len(samples), rows)]


def path(file: File) -> Java:
    return jpype.JClass("java.io.File")(os.path.abspath(file)).toPath()


def lattice(name: str | None, dimension: int = 2) -> Java:
    """Returns a lattice by its name, or else the one with an edge along each of so many axes."""
    return java("space.Lattice").named(f"z{dimension}" if name is None else str(name))


def threads(count: int | None) -> int:
    parallel = java("internal.util.Parallel")
    return int(parallel.allCores() if count is None else parallel.checkThreads(integer(count, "threads", 32)))


def choose(builder: Java, seed: int | None, method: str, radius: int | None) -> None:
    """Gives any builder its seed, method and radius."""
    seed = secrets.randbits(63) if seed is None else integer(seed, "the seed", 65)
    builder.seed(java("internal.util.Seeds").parse("the seed", str(seed)))
    builder.method(java("Method").named(str(method)))
    if radius is not None:
        builder.radius(integer(radius, "the radius", 32))


def site(coordinates: Any, dimension: int, what: str) -> tuple[int, ...]:
    """Returns a site's coordinates, with x last."""
    coordinates = _labels.along_axes(coordinates, what, x_last=True)
    given = list(coordinates) if np.iterable(coordinates) else [coordinates]
    if len(given) != dimension:
        raise ValueError(f"{what} needs {dimension} coordinates, not {len(given)}")
    return tuple(_whole(coordinate, "a coordinate") for coordinate in given)


def box(shape: Sequence[int], at: Sequence[int] | None = None) -> Java:
    corner = (0,) * len(shape) if at is None else site(at, len(shape), "at")
    sides = [integer(side, "a side") for side in reversed(shape)]
    return java("space.Box").of(jpype.JLong[:](corner[::-1]), jpype.JLong[:](sides))


def spin(value: Any, spins: Java) -> int:
    """Returns the value of a spin that is given by its value or its name."""
    return int(spins.parse(str(value))) if isinstance(value, str) else _whole(value, "a spin", 32)


def _whole(value: Any, what: str, bits: int = 64) -> int:
    """Takes a float that is exactly an integer too, since pandas makes floats of a column that has gaps."""
    exact = isinstance(value, np.bool_) or (_labels.is_whole(value) and abs(value) < 2**53)
    return integer(int(value) if exact else value, what, bits)


def spin_values(values: ArrayLike, what: str) -> Spins:
    """Returns an array of spins' values, in which a masked entry holds no spin."""
    array = numbers(np.ma.getdata(values), what)
    array = np.where(np.ma.getmask(values), np.int8(NO_SPIN), array)
    wrong = (array < NO_SPIN) | (array > 127) | (array != np.round(array))
    if wrong.any():
        raise ValueError(f"{what} must hold spins' values, or {NO_SPIN} for none, not {array[wrong][0]}")
    return array.astype(np.int8)


def boundary(kinds: Boundary, spins: Java) -> Java:
    kinds = _labels.along_axes(kinds, "the boundary", x_last=True)
    text = kinds if isinstance(kinds, str) else ",".join(map(str, reversed(kinds)))
    return java("space.Boundary").parse(text, lambda name: spins.parse(name))
