"""Models that are learnt from an example or a tile set."""

import os
import tempfile
from pathlib import Path

import jpype
import numpy as np
from numpy.typing import ArrayLike

from oriel import _settings
from oriel._jvm import Java, interruptibly, java, uses_java
from oriel._models import Model


@uses_java
def learn(
    source: _settings.File | ArrayLike,
    *,
    pattern: int | None = None,
    symmetry: int = 1,
    wrap: bool = False,
    set: str | None = None,
    output: _settings.File | None = None,
) -> Model:
    """Returns a model with fitted weights and an age. What it could not fit comes as warnings.

    Args:
        source: any file that `oriel learn` takes; or an example, as an array [y, x] of whole numbers or of names, or
            as a picture [y, x, 3 or 4] whose colours run from 0 to 255 or, as floats, from 0 to 1.
        pattern: the side of an example's patterns, from 2 to 5; by default 3, or 2 for a Tiled map.
        symmetry: the views of an example that count: 1; 2, with its mirror image; 4, with both turned too; or all 8.
        wrap: whether an example's opposite edges join.
        set: the name of a Tiled terrain set, or of a WaveFunctionCollapse subset.
        output: a .yaml file in which to save the model, with its art beside it.
    """
    if output is not None:
        java("learn.LearntModel").checkOutput(_settings.path(output))
    with tempfile.TemporaryDirectory() as folder:
        learner = _learner(source, Path(folder)).symmetry(_settings.integer(symmetry, "the symmetry", 32))
        if pattern is not None:
            learner.pattern(_settings.integer(pattern, "the pattern's side", 32))
        if set is not None:
            learner.set(str(set))
        learnt = interruptibly(learner.wrap(bool(wrap)).learn, java("run.Progress").NONE)
    if output is not None:
        learnt.write(_settings.path(output))
    for warning in learnt.warnings():
        _settings.warn(str(warning))
    return Model._of(learnt.model())


def _learner(source: _settings.File | ArrayLike, folder: Path) -> Java:
    if isinstance(source, str | os.PathLike):
        return java("app.input.ExampleFile").learner(_settings.path(source))
    cells = np.asarray(source)
    if cells.ndim == 2 and all(isinstance(cell, str) for cell in cells.flat):
        return java("learn.Learner").of(jpype.JArray(jpype.JString, 2)(cells.tolist()))
    numbers = _settings.numbers(cells, "an example")
    if cells.ndim == 3 and cells.dtype.kind == "f" and np.all(numbers <= 1):
        numbers = np.rint(255 * numbers)
    np.save(folder / "example.npy", numbers)
    return java("learn.Learner").of(_settings.path(folder / "example.npy"))
