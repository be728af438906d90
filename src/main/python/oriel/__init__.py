"""Finite windows onto infinite lattice spin systems, sampled exactly.

>>> world = oriel.World(oriel.ising(0.4), seed=42)
>>> world[-256:256, 10**12 : 10**12 + 512].shape
(512, 512)

Arrays, shapes and sites are all in NumPy's order, with x last. Bad input raises ValueError, and a problem that cannot
be sampled exactly raises BeyondReachError. The sampling is done in Java, which starts when it is first needed.
"""

from oriel import _forks  # noqa: F401  (It must come first.)
from oriel._box import BoxSampler, sample_box
from oriel._explain import explain
from oriel._graph import GraphSampler, sample_graph
from oriel._inference import entropy, log_z
from oriel._jvm import BeyondReachError
from oriel._learn import learn
from oriel._measure import BoxObservables, Estimate, Measurement, measure
from oriel._models import Model, Spin, autologistic, colouring, hard_core, ising, model, monomer_dimer, potts
from oriel._report import Explanation
from oriel._sampler import Statistics
from oriel._settings import NO_SPIN
from oriel._world import World, load

__all__ = [
    "NO_SPIN",
    "BeyondReachError",
    "BoxObservables",
    "BoxSampler",
    "Estimate",
    "Explanation",
    "GraphSampler",
    "Measurement",
    "Model",
    "Spin",
    "Statistics",
    "World",
    "autologistic",
    "colouring",
    "entropy",
    "explain",
    "hard_core",
    "ising",
    "learn",
    "load",
    "log_z",
    "measure",
    "model",
    "monomer_dimer",
    "potts",
    "sample_box",
    "sample_graph",
]
