"""What the samplers of finite boxes and graphs share."""

import copy
import dataclasses
import math
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from oriel import _replicas, _settings
from oriel._conditions import Field, Sites
from oriel._inference import settings
from oriel._jvm import Java, interruptibly, java, uses_java
from oriel._measure import Estimate, estimate
from oriel._models import Age, Model, aged, java_model
from oriel._report import Explanation, explanation


class Statistics(NamedTuple):
    """The sums on which a sample's weight depends. For several samples, each has a first axis.

    Attributes:
        counts: how many sites hold each spin, in the order of `Model.spins`.
        interaction: the sum that beta multiplies, with the edges' weights and the edges to fixed walls.
        log_weight: the logarithm of the whole weight, which is -inf if a pin or a constraint is broken.
    """

    counts: NDArray[np.int64]
    interaction: NDArray[np.float64]
    log_weight: NDArray[np.float64]


class Sampler:
    """Exact, independent samples of a finite system, and its partition function and marginals.

    Those are exact where `elimination` applies, and are otherwise estimated from exact samples. Under noise, each
    replica has a field and so a law of its own, and the methods that take a `replica` need one.
    """

    def __init__(
        self,
        model: Model,
        builder: Java,
        shape: tuple[int, ...],
        sites: Sites,
        lattice: Java,
        threads: int | None,
        age: Age,
        start: int | str | None,
    ) -> None:
        self._threads = _settings.threads(threads)
        self._shape = shape
        self._sites = sites
        self._lattice = lattice
        self._aging = (age, start)
        self._take(aged(model, age, start, lattice), interruptibly(builder.build))

    def _take(self, model: Model, built: Java) -> None:
        self.model = model
        self._built = built
        self._inferred: tuple[int, float | None, Java] | None = None

    @property
    @uses_java
    def method(self) -> str:
        """The method that was named, or that "auto" chose."""
        return str(self._built.method())

    @uses_java
    def explain(self) -> Explanation:
        """Says how this is sampled."""
        return explanation(interruptibly(self._built.explain))

    @uses_java
    def sample(self, count: int | None = None, *, first: int = 0) -> _settings.Spins:
        """Returns so many replicas along a first axis, from the number `first` on; or else one, without that axis."""
        return _replicas.draw(self._built, self._shape, count, first, self._threads)

    @uses_java
    def with_model(self, model: Model, *, field: Field | None = None) -> Self:
        """Returns the sampler of another model, and perhaps another field, at about the cost of one sample.

        All else is kept, the seed too. The spins are those of a fresh sampler with the same method, which is this
        one's unless that was left to "auto" and cannot take the new model.
        """
        model = aged(model, *self._aging, self._lattice)
        arguments = [java_model(model)]
        if self._sites.vertices is not None and [model.name, self.model.name].count("monomer-dimer") == 1:
            raise ValueError("dimers lie on a graph's edges, and spins on its vertices, so this needs a new sampler")
        if field is not None:
            spins = arguments[0].on(self._lattice).spins()
            arguments.append(dataclasses.replace(self._sites, spins=spins).field(field))
        made = copy.copy(self)
        made._take(model, interruptibly(self._built.withModel, *arguments))
        return made

    @uses_java
    def statistics(self, spins: ArrayLike, *, replica: int | None = None) -> Statistics:
        """Returns the statistics of one sample, or of each along a first axis, whether Oriel made them or not."""
        array = _settings.spin_values(self._sites.ordered(spins), "the spins")
        if array.shape[-len(self._shape) :] != self._shape:
            raise ValueError(f"the spins have the shape {array.shape}, but a sample has {self._shape}")
        rows = array.reshape(-1, math.prod(self._shape))
        number = self._replica(replica)
        width = self._built.spins().count() + 2
        parts = [
            np.array(java("app.python.Bulk").statistics(self._built, number, _settings.flat(part, np.int8), len(part)))
            for part in _settings.batches(rows)
        ]
        sums = np.concatenate([np.empty(0), *parts]).reshape(*array.shape[: -len(self._shape)], width)
        return Statistics(sums[..., 2:].astype(np.int64), sums[..., 0][()], sums[..., 1][()])

    def _replica(self, replica: int | None) -> int:
        if replica is None and not java_model(self.model).noise().isEmpty():
            raise ValueError("under noise each replica has a field of its own, so name one, as in replica=0")
        return _settings.integer(replica or 0, "the replica")

    def _inference(self, replica: int | None, error: float | None = None) -> Java:
        """Returns the latest inference, unless that was for another replica or another error."""
        number = self._replica(replica)
        known = self._inferred
        if known is None or known[0] != number or error not in (None, known[1]):
            made = interruptibly(java("Inference").of, self._built, number, settings(error, self._threads))
            known = self._inferred = (number, error, made)
        return known[2]

    @uses_java
    def log_z(self, *, error: float | None = None, replica: int | None = None) -> Estimate:
        """Returns the logarithm of the sum of the weights, unscaled, of all configurations that agree with the pins.

        Args:
            error: the standard error to reach, per site. The default is 3e-5, unless that is slow.
        """
        return estimate(self._inference(replica, error).logZ())

    @uses_java
    def entropy_per_site(self, *, error: float | None = None, replica: int | None = None) -> Estimate:
        """Returns the entropy in nats, over the number of sites or vertices."""
        return estimate(interruptibly(self._inference(replica, error).entropyPerSite))

    def log_prob(self, spins: ArrayLike, *, replica: int | None = None) -> NDArray[np.float64]:
        """Returns the logarithm of the chance of one sample, or of each. All share the error of the latest `log_z`."""
        return self.statistics(spins, replica=replica).log_weight - self.log_z(replica=replica).value

    @uses_java
    def marginals(self, count: int | None = None, *, replica: int | None = None) -> NDArray[np.float64]:
        """Returns each site's law, along a last axis in the order of `Model.spins`. A deleted site has NaN.

        Args:
            count: unless they are exact, they are as good as so many samples, so that a standard error is at most
                0.5 / sqrt(count). The default is 10,000.
        """
        samples = 10_000 if count is None else _settings.integer(count, "the count")
        marginals: Any = interruptibly(self._inference(replica).marginals, samples)
        return np.array(marginals.toArray()).reshape(*self._shape, -1)
