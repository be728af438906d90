"""Restores a noisy image of three grey levels, with a Potts model as the prior of the hidden labels.

The posterior is a Potts model whose field at each pixel is the log-likelihood of each label. Its samples are exact, so
their shares are honest probabilities under that model, and show where the result is in doubt. The program writes
potts_denoising.png.
"""

import argparse

import matplotlib.pyplot as plt
import numpy as np

import oriel

LEVELS = np.array([0.0, 1.0, 2.0])
NOISE = 0.5
BETA = 1.0

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--quick", action="store_true", help="use a small image and few samples")
side, count = (32, 20) if parser.parse_args().quick else (96, 100)

y, x = np.mgrid[0:side, 0:side] / side
truth = np.zeros((side, side), int)
truth[np.hypot(x - 0.4, y - 0.42) < 0.3] = 1
truth[(abs(x - 0.68) < 0.2) & (abs(y - 0.7) < 0.16)] = 2
noisy = LEVELS[truth] + np.random.default_rng(1).normal(0, NOISE, truth.shape)

log_likelihood = -((noisy[..., None] - LEVELS) ** 2) / (2 * NOISE**2)
samples = oriel.sample_box(oriel.potts(len(LEVELS), BETA), truth.shape, field=log_likelihood, count=count, seed=1)
shares = (samples[..., None] == np.arange(len(LEVELS))).mean(axis=0)
restored = shares.argmax(axis=-1)

print(f"The nearest level is wrong at {np.mean(log_likelihood.argmax(axis=-1) != truth):.1%} of the pixels.")
print(f"The likeliest label under the posterior is wrong at {np.mean(restored != truth):.1%}.")

figure, plots = plt.subplots(1, 5, figsize=(12, 2.7), layout="constrained")
pictures = {"truth": truth, "observed": noisy, "one exact sample": samples[0], "likeliest label": restored}
for plot, (title, picture) in zip(plots, pictures.items(), strict=False):
    plot.imshow(picture, cmap="grey", vmin=-0.5, vmax=2.5)
    plot.set(title=title, xticks=[], yticks=[])
figure.colorbar(plots[-1].imshow(1 - shares.max(axis=-1), cmap="magma"), shrink=0.8)
plots[-1].set(title="chance of another label", xticks=[], yticks=[])
figure.savefig("potts_denoising.png")
