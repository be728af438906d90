"""Draws the replicas of a finite system into one array."""

from collections.abc import Callable

import numpy as np

from oriel import _settings
from oriel._jvm import Java, fill, interruptibly, java


def draw(
    build: Callable[[], Java], shape: tuple[int, ...], count: int | None, first: int, threads: int | None
) -> _settings.Spins:
    """Returns so many samples along a first axis, or one sample without that axis if the count is None.

    The sampler is built once the other arguments are known to be sound.
    """
    rows = 1 if count is None else _settings.integer(count, "the count")
    first = _settings.integer(first, "the first replica")
    _settings.integer(first + rows - 1, "the last replica")
    workers = _settings.threads(threads)
    sampler = interruptibly(build)
    java("Series").checkSize(_settings.box(shape), rows)
    samples = np.empty((rows, *shape), np.int8)
    for part in _settings.batches(samples):
        interruptibly(fill, part, java("app.python.Bulk").sample, sampler, first, len(part), workers)
        first += len(part)
    return samples.reshape(shape) if count is None else samples
