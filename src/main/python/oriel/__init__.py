"""Finite windows onto infinite lattice spin systems, sampled exactly.

>>> world = oriel.World(oriel.ising(0.4), seed=42)
>>> world[-256:256, 10**12 : 10**12 + 512].shape
(512, 512)

Arrays, shapes and sites are all in NumPy's order, with x last. Bad input raises ValueError, and a problem that cannot
be sampled exactly raises BeyondReachError. The sampling is done in Java, which starts when it is first needed.
"""

from oriel._box import sample_box
from oriel._explain import Explanation, explain
from oriel._graph import sample_graph
from oriel._jvm import BeyondReachError
from oriel._measure import BoxObservables, Estimate, Measurement, measure
from oriel._models import Model, Spin, autologistic, colouring, hard_core, ising, model, monomer_dimer, potts
from oriel._settings import NO_SPIN
from oriel._world import World, load

__all__ = [
    "NO_SPIN",
    "BeyondReachError",
    "BoxObservables",
    "Estimate",
    "Explanation",
    "Measurement",
    "Model",
    "Spin",
    "World",
    "autologistic",
    "colouring",
    "explain",
    "hard_core",
    "ising",
    "load",
    "measure",
    "model",
    "monomer_dimer",
    "potts",
    "sample_box",
    "sample_graph",
]
