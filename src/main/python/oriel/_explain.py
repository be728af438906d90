"""Whether a problem is within reach, and by what method."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from numpy.typing import ArrayLike

from oriel import _edges, _settings
from oriel._box import box_builder
from oriel._conditions import Field, Pins
from oriel._graph import graph_builder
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
    graph: Any = None,
    vertices: Iterable[Hashable] | None = None,
    edge_weight: str | None = "auto",
    boundary: _settings.Boundary | None = None,
    phase: int | str | None = None,
    method: str = "auto",
    radius: int | None = None,
    pins: Pins | None = None,
    field: Field | None = None,
    at: Sequence[int] | None = None,
    mask: ArrayLike | None = None,
) -> Explanation:
    """Explains what `World` would do with these arguments, or `sample_box` or `sample_graph` with theirs."""
    if graph is None and not isinstance(lattice, str | None):
        graph, lattice = lattice, None
    if graph is not None:
        _refuse("a graph", lattice=lattice, shape=shape, boundary=boundary, mask=mask, phase=phase, at=at)
        builder = graph_builder(model, _edges.read(graph, vertices, edge_weight), pins, field)
    elif vertices is not None or edge_weight != "auto":
        raise ValueError("vertices and edge_weight belong to a graph, so they need one")
    elif shape is not None:
        _refuse("a finite box, which has a shape,", phase=phase, at=at)
        builder = box_builder(model, shape, lattice, boundary or "free", pins, field, mask)
    else:
        _refuse("an infinite world, which has no shape,", boundary=boundary, mask=mask)
        builder = world_builder(model, lattice, phase, pins, field, at)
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


def _refuse(problem: str, **arguments: object) -> None:
    if given := [name for name, value in arguments.items() if value is not None]:
        raise ValueError(f"{problem} takes no {' or '.join(given)}")
