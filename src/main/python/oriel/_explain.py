"""Whether a problem is within reach, and by what method."""

from collections.abc import Sequence
from dataclasses import dataclass

from numpy.typing import ArrayLike

from oriel import _settings
from oriel._box import box_builder
from oriel._jvm import interruptibly, uses_java
from oriel._models import Model
from oriel._world import world_builder


@dataclass(frozen=True)
class Explanation:
    """How a problem would be sampled, or why it cannot be. It is the same for every seed.

    Attributes:
        problem: the model, its space and its conditions, in words.
        formula: the weight of a configuration.
        method: the method that was named, or that "auto" chose.
        reason: why it is that method.
        faster: another method that should be several times faster, if there is one.
        obstacle: why the problem is beyond reach, if it is.
        remedies: changes that have been checked to bring it within reach.
    """

    problem: str
    formula: str
    method: str
    reason: str
    faster: str | None
    obstacle: str | None
    remedies: tuple[str, ...]

    @property
    def within_reach(self) -> bool:
        return self.obstacle is None

    def __str__(self) -> str:
        lines = [("problem", self.problem), ("weight", self.formula), ("method", self.method), ("because", self.reason)]
        lines += [("faster", self.faster)] if self.faster else []
        lines += [("reach", self.obstacle or "within reach"), *(("remedy", remedy) for remedy in self.remedies)]
        return "\n".join(f"{label:9}{text}" for label, text in lines)


@uses_java
def explain(
    model: Model,
    lattice: str | None = None,
    *,
    shape: Sequence[int] | None = None,
    boundary: _settings.Boundary | None = None,
    phase: int | str | None = None,
    method: str = "auto",
    radius: int | None = None,
    pins: _settings.Pins | None = None,
    field: ArrayLike | None = None,
    at: Sequence[int] | None = None,
    mask: ArrayLike | None = None,
) -> Explanation:
    """Explains what `World` would do with these arguments or, if there is a shape, what `sample_box` would."""
    if shape is None:
        if boundary is not None or mask is not None:
            raise ValueError("a boundary or a mask belongs to a finite box, so it needs a shape")
        builder = world_builder(model, lattice, phase, pins, field, at)
    else:
        if phase is not None or at is not None:
            raise ValueError("phase and at belong to an infinite world, so they do not go with a shape")
        builder = box_builder(model, shape, lattice, boundary or "free", pins, field, mask)
    _settings.choose(builder, 0, method, radius)
    facts = interruptibly(builder.explain)
    return Explanation(
        problem=str(facts.problem()),
        formula=str(facts.model().formula()),
        method=str(facts.method()),
        reason=str(facts.reason()),
        faster=str(facts.faster().get().method()) if facts.faster().isPresent() else None,
        obstacle=None if facts.isWithinReach() else str(facts.obstacle().get()),
        remedies=tuple(str(remedy.change()) for remedy in facts.remedies()),
    )
