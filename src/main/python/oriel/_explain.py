"""Whether a problem is within reach, and by what method."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from numpy.typing import ArrayLike

from oriel import _edges, _settings
from oriel._box import box_builder
from oriel._conditions import Field, Pins
from oriel._graph import graph_builder
from oriel._jvm import interruptibly, uses_java
from oriel._models import Age, Model, aged
from oriel._report import Explanation, explanation
from oriel._world import world_builder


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
    age: Age = None,
    start: int | str | None = None,
    method: str = "auto",
    radius: int | None = None,
    pins: Pins | None = None,
    field: Field | None = None,
    at: Sequence[int] | None = None,
    mask: ArrayLike | None = None,
    couplings: ArrayLike | None = None,
) -> Explanation:
    """Explains what `World` would do with these arguments, or `sample_box` or `sample_graph` with theirs."""
    if graph is None and not isinstance(lattice, str | None):
        graph, lattice = lattice, None
    if graph is not None:
        _refuse(
            "a graph",
            lattice=lattice,
            shape=shape,
            boundary=boundary,
            mask=mask,
            couplings=couplings,
            phase=phase,
            at=at,
        )
        builder = graph_builder(model, _edges.read(graph, vertices, edge_weight), pins, field, age, start)
    elif vertices is not None or edge_weight != "auto":
        raise ValueError("vertices and edge_weight belong to a graph, so they need one")
    elif shape is not None:
        _refuse("a finite box, which has a shape,", phase=phase, at=at)
        builder = box_builder(model, shape, lattice, boundary or "free", pins, field, mask, couplings, age, start)
    else:
        _refuse("an infinite world, which has no shape,", boundary=boundary, mask=mask, couplings=couplings)
        builder = world_builder(aged(model, age, start, _settings.lattice(lattice)), lattice, phase, pins, field, at)
    _settings.choose(builder, 0, method, radius)
    return explanation(interruptibly(builder.explain))


def _refuse(problem: str, **arguments: object) -> None:
    if given := [name for name, value in arguments.items() if value is not None]:
        raise ValueError(f"{problem} takes no {' or '.join(given)}")
