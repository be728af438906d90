"""Finds the exact posterior of an autologistic model, and weighs it against plain logistic regression.

A species is present at a site with log-odds alpha + gamma * moisture + beta * (present neighbours). The likelihood's Z
is unknown, but in the exchange algorithm (Murray, Ghahramani and MacKay, "MCMC for doubly-intractable distributions")
it cancels against one exact sample at each proposed parameter. The evidence needs log Z itself, at a few parameters.
The program writes autologistic_posterior.png.
"""

import argparse

import matplotlib.pyplot as plt
import numpy as np
from scipy import special, stats

import oriel

TRUTH = {"alpha": -1.8, "gamma": 0.6, "beta": 0.9}
LOW, HIGH = np.array([-3, -3, -1.0]), np.array([1, 3, 1.5])  # The prior is uniform between these.

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--quick", action="store_true", help="take few steps")
steps, draws = (1500, 6) if parser.parse_args().quick else (60_000, 200)

y, x = np.mgrid[0:25, 0:25] * (2 * np.pi / 25)
moisture = np.sin(x + 0.5) * np.cos(1.5 * y)
box = oriel.BoxSampler(oriel.autologistic(-1.8, 0.9), moisture.shape, field=0.6 * moisture, seed=1, threads=1)
observed = box.sample()
random = np.random.default_rng(1)


def at(parameters):
    """Returns the sampler of alpha, gamma and perhaps beta."""
    alpha, gamma, beta = (*parameters, 0)[:3]
    return box.with_model(oriel.autologistic(alpha, beta), field=gamma * moisture)


def sums(present):
    return np.array([present.sum(), (present * moisture).sum(), box.statistics(present).interaction])


def is_allowed(parameters):
    return np.all((LOW[: len(parameters)] < parameters) & (parameters < HIGH[: len(parameters)]))


def exchange(size):
    """Returns a chain of the first two or three parameters. Its first fifth tunes the steps, and is left out."""
    chain, spread, seen = [np.zeros(size)], 0.01 * np.eye(size), sums(observed)
    for step in range(1, steps):
        if step % 100 == 0 and step <= steps // 5:
            spread = np.cov(np.transpose(chain[step // 2 :])) + 1e-5 * np.eye(size)
        new = random.multivariate_normal(chain[-1], spread)
        gain = (new - chain[-1]) @ (seen - sums(at(new).sample(first=step)))[:size] if is_allowed(new) else -np.inf
        chain.append(new if np.log(random.random()) < gain else chain[-1])
    return np.array(chain[steps // 5 :])


def log_evidence(chain):
    """Averages likelihood times prior by importance sampling, from a t distribution that is fitted to the chain."""
    guide = stats.multivariate_t(chain.mean(axis=0), np.cov(chain.T), df=8, seed=random)
    log_prior = -np.log(HIGH - LOW)[: chain.shape[1]].sum()
    logs = [
        at(point).log_prob(observed) + log_prior - guide.logpdf(point) if is_allowed(point) else -np.inf
        for point in guide.rvs(draws)
    ]
    mean = special.logsumexp(logs) - np.log(draws)
    return oriel.Estimate(mean, stats.sem(np.exp(np.array(logs) - mean)))


chains = {"with neighbours": exchange(3), "without": exchange(2)}
figure, plots = plt.subplots(1, 4, figsize=(11, 3), layout="constrained")
plots[0].imshow(observed, cmap="Greens")
plots[0].set(title="presence", xticks=[], yticks=[])
for name, chain in chains.items():
    label = f"{name}: log evidence {log_evidence(chain)}"
    print(label, "; posterior means", chain.mean(axis=0).round(2), "+-", chain.std(axis=0).round(2))
    for plot, column in zip(plots[1:], chain.T, strict=False):
        plot.hist(column, bins=30, density=True, alpha=0.6, label=label)
for plot, (name, value) in zip(plots[1:], TRUTH.items(), strict=True):
    plot.axvline(value, color="black", linestyle=":", label="truth")
    plot.set(xlabel=name, yticks=[])
figure.legend(*plots[1].get_legend_handles_labels(), loc="outside lower center", ncols=3)
figure.savefig("autologistic_posterior.png")
