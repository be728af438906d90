"""Makes exact samples of a spin glass with their log-probabilities, and scores a Gibbs sampler against them.

A chain that has not mixed gives itself away in two ways: its states are less likely than typical ones, and its pairs
overlap less than true pairs do. The program writes spin_glass_dataset.npz and spin_glass_dataset.png.
"""

import argparse

import matplotlib.pyplot as plt
import numpy as np
from scipy import special

import oriel

BETA = 1.0

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--quick", action="store_true", help="use a small box and few samples")
side, count, doublings = (16, 200, 6) if parser.parse_args().quick else (24, 1000, 11)

random = np.random.default_rng(1)
bonds = random.choice([-1, 1], (side, side, 2))
glass = oriel.BoxSampler(oriel.ising(BETA), (side, side), couplings=bonds, seed=1)
exact = glass.sample(count)
log_probs = glass.log_prob(exact)
np.savez_compressed("spin_glass_dataset.npz", bonds=bonds, spins=exact, log_probs=log_probs)
print(f"{count} samples by {glass.method}; log Z = {glass.log_z()}")


def sweep(spins):
    """Updates each colour of the chequerboard in turn, in all the chains at once."""
    along_x, along_y = bonds[:, :-1, 0], bonds[:-1, :, 1]
    for colour in (0, 1):
        field = np.zeros(spins.shape)
        field[:, :, :-1] += along_x * spins[:, :, 1:]
        field[:, :, 1:] += along_x * spins[:, :, :-1]
        field[:, :-1] += along_y * spins[:, 1:]
        field[:, 1:] += along_y * spins[:, :-1]
        new = np.where(random.random(spins.shape) < special.expit(2 * BETA * field), 1, -1)
        spins = np.where(np.indices((side, side)).sum(axis=0) % 2 == colour, new, spins)
    return spins


def overlaps(spins):
    return np.abs((spins[::2] * spins[1::2]).mean(axis=(1, 2)))


chains, sweeps, gaps = random.choice([-1, 1], exact.shape), 2 ** np.arange(doublings), []
for more in np.diff(sweeps, prepend=0):
    for _ in range(more):
        chains = sweep(chains)
    own = glass.log_prob(chains)
    gaps.append((log_probs.mean() - own.mean(), np.sqrt((own.var() + log_probs.var()) / count)))
print(f"after {sweeps[-1]} sweeps, Gibbs' log-probability falls short by {oriel.Estimate(*gaps[-1])}")

figure, (picture, scores, histogram) = plt.subplots(1, 3, figsize=(11, 3.4), layout="constrained")
picture.imshow(exact[0], cmap="gray")
picture.set(title=f"an exact sample: log p = {log_probs[0]:.1f}", xticks=[], yticks=[])
scores.errorbar(sweeps, *np.transpose(gaps), marker="o")
scores.set(xscale="log", yscale="symlog", xlabel="sweeps", ylabel="shortfall in mean log-probability")
for label, spins in (("exact", exact), (f"Gibbs, {sweeps[-1]} sweeps", chains)):
    histogram.hist(overlaps(spins), bins=np.linspace(0, 1, 21), alpha=0.6, label=label)
histogram.set(xlabel="|overlap| of two samples", yticks=[])
histogram.legend()
figure.savefig("spin_glass_dataset.png")
