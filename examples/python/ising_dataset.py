"""Makes a labelled data set of Ising configurations across the transition, and finds the transition from it.

Every sample is exact and independent of the others, even at the critical point. The Binder cumulants of tori of
different sizes cross there. The program writes ising_dataset.npz and ising_dataset.png.
"""

import argparse

import matplotlib.pyplot as plt
import numpy as np

import oriel

CRITICAL_BETA = np.log(1 + np.sqrt(2)) / 2

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--quick", action="store_true", help="use small tori and few samples")
quick = parser.parse_args().quick
sides, count = ((4, 8), 200) if quick else ((8, 16, 32), 1000)
betas = np.linspace(0.38, 0.5, 7)

figure, plots = plt.subplot_mosaic(
    [["binder"] * len(betas), list(range(len(betas)))], height_ratios=[4, 1], figsize=(7, 5.5), layout="constrained"
)
data = {}
curves = []
for side in sides:
    spins, binders = [], []
    for beta in betas:
        model = oriel.ising(beta)
        spins.append(oriel.sample_box(model, (side, side), boundary="periodic", count=count, seed=1))
        binders.append(oriel.measure(model, spins[-1], boundary="periodic").finite.binder)
    data[f"spins_{side}"] = np.concatenate(spins)
    values, errors = np.transpose(binders)
    curves.append(values)
    plots["binder"].errorbar(betas, values, errors, marker="o", markersize=4, capsize=3, label=f"{side} x {side}")

labels = np.repeat(betas, count)
np.savez_compressed("ising_dataset.npz", beta=labels, ordered=labels > CRITICAL_BETA, **data)

gap = curves[-1] - curves[0]
after = np.argmax(gap > 0)
if after > 0:
    crossing = np.interp(0, gap[after - 1 : after + 1], betas[after - 1 : after + 1])
    print(f"The curves cross near beta = {crossing:.3f}; the critical point is {CRITICAL_BETA:.3f}.")

plots["binder"].axvline(CRITICAL_BETA, color="grey", linestyle=":", label="critical point")
plots["binder"].set(xlabel="beta", ylabel="Binder cumulant")
plots["binder"].legend()
for column, beta in enumerate(betas):
    plots[column].imshow(spins[column][0], cmap="grey", vmin=-1, vmax=1)
    plots[column].set(xticks=[], yticks=[], xlabel=f"{beta:.2f}")
figure.savefig("ising_dataset.png")
