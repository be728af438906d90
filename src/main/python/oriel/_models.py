"""The built-in models, and models from files."""

import functools
import json
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, Self, TypeAlias

import numpy as np

from oriel import _labels, _settings
from oriel._jvm import Java, java, uses_java

Age: TypeAlias = int | Literal["none"] | None


class Spin(NamedTuple):
    """One of a model's spins: the value that arrays hold, its name, and its colour as in "#3b7dd8"."""

    value: int
    name: str
    colour: str


class Model:
    """A rule that weighs configurations of spins. Make one with a function such as `ising`, or with `model`."""

    # A model is its text, so that unpickling needs no JVM: a pool whose worker fails to unpickle a task hangs.
    def __init__(self, text: str) -> None:
        self._text = text

    @classmethod
    def _of(cls, model: Java) -> Self:
        made = cls(str(java("internal.spec.ModelText").format(model)))
        made._java = model
        return made

    @functools.cached_property
    def _java(self) -> Java:
        return java("internal.spec.ModelText").parse(self._text)

    @property
    @uses_java
    def name(self) -> str:
        """The name on the command line, such as "ising", or "custom"."""
        return str(self._java.name())

    @property
    @uses_java
    def parameters(self) -> dict[str, float]:
        """The parameters under their names on the command line, such as "beta"."""
        return {str(name): float(value) for name, value in self._java.parameters().items()}

    @uses_java
    def spins(self, lattice: str = "square") -> tuple[Spin, ...]:
        """Returns the spins, in the order of a field's last axis. Only those of dimers depend on the lattice."""
        spins = self._java.on(_settings.lattice(lattice)).spins()
        rows = zip(spins.values(), spins.names(), spins.colours(), strict=True)
        return tuple(Spin(int(value), str(name), f"#{int(rgb):06x}") for value, name, rgb in rows)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Model) and self._text == other._text

    def __hash__(self) -> int:
        return hash(self._text)

    def __getstate__(self) -> dict[str, str]:
        return {"_text": self._text}

    @uses_java
    def __repr__(self) -> str:
        return f"<oriel.Model: {self._java}>"


def java_model(given: Model) -> Java:
    if not isinstance(given, Model):
        raise ValueError(f'expected a model, such as oriel.ising(0.3) or oriel.model("file.yaml"), not {given!r}')
    return given._java


def aged(given: Model, age: Age, start: int | str | None, lattice: Java) -> Model:
    """Returns a model with the age and the start that a caller has named, in place of its own."""
    made = java_model(given)
    if isinstance(age, str) and age.lower() == "none":
        made = made.withAging(java("model.Aging").NONE)
    elif age is not None:
        made = made.withAge(_settings.integer(age, "the age", 32))
    if start is not None:
        made = made.withStart(_settings.spin(start, made.on(lattice).spins()))
    return given if age is None and start is None else Model._of(made)


def _real(value: Any, what: str) -> float:
    try:
        return float(value)
    except (TypeError, ValueError):
        raise ValueError(f"{what} must be a number, not {value!r}") from None


def _with_couplings(plain: Java, couplings: Sequence[float] | None) -> Java:
    if couplings is None:
        return plain
    couplings = _labels.along_axes(couplings, "the couplings", x_last=False)
    return plain.withCouplings(_settings.flat(_settings.numbers(couplings, "the couplings"), np.float64))


@uses_java
def ising(
    beta: float, field: float = 0.0, *, couplings: Sequence[float] | None = None, random_field: float = 0.0
) -> Model:
    """Returns the Ising model, of weight exp(beta * sum over edges of s s' + field * sum of s), on spins -1 and +1.

    Args:
        couplings: factors of beta along x, y and any further axes, and then along the diagonals (1,1) and (1,-1).
        random_field: the standard deviation of an independent normal field at each site.
    """
    made = _with_couplings(java("model.Models").ising(_real(beta, "beta"), _real(field, "the field")), couplings)
    if random_field != 0:
        made = made.withNoise(java("model.NoiseLayer").randomField(_real(random_field, "the random field")))
    return Model._of(made)


@uses_java
def autologistic(alpha: float, beta: float) -> Model:
    """Returns the autologistic model, of weight exp(alpha * sum of z + beta * sum over edges of z z'), on 0 and 1."""
    return Model._of(java("model.Models").autologistic(_real(alpha, "alpha"), _real(beta, "beta")))


@uses_java
def potts(q: int, beta: float, *, couplings: Sequence[float] | None = None) -> Model:
    """Returns the Potts model, of weight exp(beta * equal edges), on spins 0 to q - 1. Couplings are as for `ising`."""
    plain = java("model.Models").potts(_settings.integer(q, "q", 32), _real(beta, "beta"))
    return Model._of(_with_couplings(plain, couplings))


@uses_java
def hard_core(activity: float) -> Model:
    """Returns the hard-core model: no two occupied sites are adjacent, and each weighs the activity, lambda."""
    return Model._of(java("model.Models").hardCore(_real(activity, "the activity")))


@uses_java
def colouring(q: int) -> Model:
    """Returns the uniform law on proper colourings with colours 0 to q - 1."""
    return Model._of(java("model.Models").colouring(_settings.integer(q, "q", 32)))


@uses_java
def monomer_dimer(activity: float) -> Model:
    """Returns the monomer-dimer model, in which each dimer weighs the activity, lambda.

    A site holds 0 if it is alone, and otherwise its partner's direction: 1 for +x, 2 for -x, 3 for +y, and so on.
    """
    return Model._of(java("model.Models").monomerDimer(_real(activity, "the activity")))


@uses_java
def model(source: _settings.File | Mapping[str, Any], *, beta: float | None = None) -> Model:
    """Returns the model of a YAML or JSON file, or of a dictionary with the same keys, whose values may be arrays.

    Args:
        beta: a power to which all the weights are raised.
    """
    if isinstance(source, Mapping):
        made = java("io.ModelFile").parse(json.dumps(dict(source), default=_plain))
    else:
        made = java("io.ModelFile").read(_settings.path(source))
    return Model._of(made if beta is None else made.raisedTo(_real(beta, "beta")))


def _plain(value: object) -> object:
    if not isinstance(value, np.ndarray | np.generic):
        raise ValueError(f"a model holds numbers, text, lists, arrays and dictionaries, not {value!r}")
    return value.tolist()
