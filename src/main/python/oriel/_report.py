"""What the planner says of a problem."""

from dataclasses import dataclass

from oriel._jvm import Java


@dataclass(frozen=True)
class Explanation:
    """How a problem would be sampled, or why it cannot be. It is the same for every seed.

    Attributes:
        problem: the model, its space and its conditions, in words.
        formula: the weight of a configuration.
        law: "equilibrium", or what a world with an age is.
        method: the method that was named, or that "auto" chose.
        reason: why it is that method.
        faster: another method that should be several times faster, if there is one.
        obstacle: why the problem is beyond reach, if it is.
        remedies: changes that have been checked to bring it within reach.
    """

    problem: str
    formula: str
    law: str
    method: str
    reason: str
    faster: str | None
    obstacle: str | None
    remedies: tuple[str, ...]

    @property
    def within_reach(self) -> bool:
        return self.obstacle is None

    def __str__(self) -> str:
        lines = [("problem", self.problem), ("weight", self.formula), ("law", self.law)]
        lines += [("method", self.method), ("because", self.reason)]
        lines += [("faster", self.faster)] if self.faster else []
        lines += [("reach", self.obstacle or "within reach"), *(("remedy", remedy) for remedy in self.remedies)]
        return "\n".join(f"{label:9}{text}" for label, text in lines)


def explanation(facts: Java) -> Explanation:
    return Explanation(
        problem=str(facts.problem()),
        formula=str(facts.model().formula()),
        law=str(facts.model().aging()),
        method=str(facts.method()),
        reason=str(facts.reason()),
        faster=str(facts.faster().get().method()) if facts.faster().isPresent() else None,
        obstacle=None if facts.isWithinReach() else str(facts.obstacle().get()),
        remedies=tuple(str(remedy.change()) for remedy in facts.remedies()),
    )
