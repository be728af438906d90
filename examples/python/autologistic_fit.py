"""Fits an autologistic model with a covariate by pseudo-likelihood, and gives it errors by an exact bootstrap.

A species is present at a site with log-odds alpha + gamma * moisture + beta * (present neighbours). The fit is a
logistic regression, but that regression's own errors treat the sites as independent, and so are wrong. The bootstrap
refits exact samples of the fitted model instead. The program writes autologistic_fit.png.
"""

import argparse

import matplotlib.pyplot as plt
import numpy as np

import oriel

TRUTH = {"alpha": -1.8, "gamma": 0.6, "beta": 0.9}


def simulate(parameters, moisture, seed, count=None):
    alpha, gamma, beta = parameters
    model = oriel.autologistic(alpha, beta)
    return oriel.sample_box(model, moisture.shape, field=gamma * moisture, count=count, seed=seed)


def fit(present, moisture):
    """Maximises the pseudo-likelihood by Newton's method. Returns the estimates and the regression's own errors."""
    padded = np.pad(present, 1)
    neighbours = padded[:-2, 1:-1] + padded[2:, 1:-1] + padded[1:-1, :-2] + padded[1:-1, 2:]
    design = np.column_stack([np.ones(present.size), moisture.ravel(), neighbours.ravel()])
    estimates = np.zeros(3)
    for _ in range(12):
        chance = 1 / (1 + np.exp(-design @ estimates))
        information = (design.T * chance * (1 - chance)) @ design
        estimates += np.linalg.solve(information, design.T @ (present.ravel() - chance))
    return estimates, np.sqrt(np.diag(np.linalg.inv(information)))


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--quick", action="store_true", help="use a small map and few samples")
side, count = (32, 50) if parser.parse_args().quick else (64, 1000)

y, x = np.mgrid[0:side, 0:side] * (2 * np.pi / side)
moisture = np.sin(x + 0.5) * np.cos(1.5 * y)
observed = simulate(TRUTH.values(), moisture, seed=1)

estimates, naive_errors = fit(observed, moisture)
refits = np.array([fit(sample, moisture)[0] for sample in simulate(estimates, moisture, seed=2, count=count)])

print(f"{'':6}{'truth':>8}{'estimate':>10}{'bootstrap error':>17}{'naive error':>13}")
for name, estimate, error, naive in zip(TRUTH, estimates, refits.std(axis=0, ddof=1), naive_errors, strict=True):
    print(f"{name:6}{TRUTH[name]:8.2f}{estimate:10.3f}{error:17.3f}{naive:13.3f}")

figure, plots = plt.subplot_mosaic(
    [["moisture"] * 3 + ["presence"] * 3, np.repeat(list(TRUTH), 2)], figsize=(8, 6), layout="constrained"
)
for name, picture, colours in (("moisture", moisture, "BrBG"), ("presence", observed, "Greens")):
    plots[name].imshow(picture, cmap=colours)
    plots[name].set(title=name, xticks=[], yticks=[])
for name, estimate, naive, column in zip(TRUTH, estimates, naive_errors, refits.T, strict=True):
    plots[name].hist(column, bins=25, density=True, color="lightsteelblue", label="exact bootstrap")
    z = np.linspace(-4, 4, 100)
    plots[name].plot(estimate + naive * z, np.exp(-z * z / 2) / (naive * np.sqrt(2 * np.pi)), "C1", label="naive error")
    plots[name].axvline(TRUTH[name], color="black", linestyle=":", label="truth")
    plots[name].set(xlabel=name, yticks=[])
figure.legend(*plots["beta"].get_legend_handles_labels(), loc="outside lower center", ncols=3)
figure.savefig("autologistic_fit.png")
