"""Draws the replicas of a finite system into one array."""

import math

import numpy as np

from oriel import _settings
from oriel._jvm import Java, fill, interruptibly, java


def check(shape: tuple[int, ...], count: int | None, first: int) -> tuple[int, int]:
    """Returns the number of replicas and the first, or refuses them."""
    rows = 1 if count is None else _settings.integer(count, "the count")
    first = _settings.integer(first, "the first replica")
    _settings.integer(first + rows - 1, "the last replica")
    if not 0 < rows * math.prod(shape) < 1 << 30:
        java("Series").checkSize(_settings.box(shape), rows)
    return rows, first


def draw(sampler: Java, shape: tuple[int, ...], count: int | None, first: int, threads: int) -> _settings.Spins:
    """Returns so many samples along a first axis, or one sample without that axis if the count is None."""
    rows, first = check(shape, count, first)
    samples = np.empty((rows, *shape), np.int8)
    for part in _settings.batches(samples):
        interruptibly(fill, part, java("app.python.Bulk").sample, sampler, first, len(part), threads)
        first += len(part)
    return samples.reshape(shape) if count is None else samples


def draw_once(
    builder: Java, shape: tuple[int, ...], count: int | None, first: int, threads: int | None
) -> _settings.Spins:
    """Does the same with a sampler that is built once the other arguments are known to be sound."""
    check(shape, count, first)
    workers = _settings.threads(threads)
    return draw(interruptibly(builder.build), shape, count, first, workers)
