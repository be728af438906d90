"""The partition function and the entropy of an infinite lattice, per site."""

import jpype

from oriel import _settings
from oriel._jvm import Java, interruptibly, java, uses_java
from oriel._measure import Estimate, estimate
from oriel._models import Model
from oriel._world import world_builder


def settings(error: float | None, threads: int) -> Java:
    """Returns Java's settings for an estimate."""
    optional = jpype.JClass("java.util.OptionalDouble")
    wanted = optional.empty() if error is None else optional.of(float(_settings.numbers(error, "the error")))
    return java("Inference").Settings(wanted, threads, java("run.Progress").NONE)


def _infer(model: Model, lattice: str, seed: int | None, error: float | None, threads: int | None) -> Java:
    builder = world_builder(model, lattice, None, None, None, None)
    _settings.choose(builder, seed, "auto", None)
    chosen = settings(error, _settings.threads(threads))
    return interruptibly(java("Inference").of, interruptibly(builder.build), chosen)


@uses_java
def log_z(
    model: Model,
    lattice: str = "square",
    *,
    seed: int | None = None,
    error: float | None = None,
    threads: int | None = None,
) -> Estimate:
    """Estimates log Z per site of an infinite lattice, from exact samples. Noise is averaged over.

    Args:
        error: the standard error to reach. The default is 3e-5, unless that is slow.
    """
    return estimate(_infer(model, lattice, seed, error, threads).logZPerSite())


@uses_java
def entropy(
    model: Model,
    lattice: str = "square",
    *,
    seed: int | None = None,
    error: float | None = None,
    threads: int | None = None,
) -> Estimate:
    """Estimates the entropy per site of an infinite lattice, in nats; see `log_z`."""
    return estimate(interruptibly(_infer(model, lattice, seed, error, threads).entropyPerSite))
