"""Times one sample at each of many parameters, as the exchange algorithm draws them, against a sample in a batch."""

import time
from collections.abc import Callable

import networkx as nx
import numpy as np

import oriel


def least_time(action: Callable[[], object], rounds: int = 5) -> float:
    times = []
    for _ in range(rounds):
        start = time.process_time()
        action()
        times.append(time.process_time() - start)
    return min(times)


def compare(name: str, sampler: oriel.BoxSampler | oriel.GraphSampler, count: int, covariate=None) -> None:
    alpha, beta = sampler.model.parameters.values()

    def one_by_one() -> None:
        for step, shift in enumerate(np.linspace(-0.02, 0.02, count)):
            field = None if covariate is None else covariate * (1 + shift)
            sampler.with_model(oriel.autologistic(alpha + shift, beta + shift), field=field).sample(1, first=step)

    batch = least_time(lambda: sampler.sample(count)) / count * 1e3
    alone = least_time(one_by_one) / count * 1e3
    print(
        f"{name:36}{sampler.method:8} batch {batch:.3f} ms, new parameter {alone:.3f} ms, limit {3 * batch + 0.3:.3f}"
    )


for coupling in (0.4, 1.2):
    model = oriel.autologistic(-2 * coupling, coupling)
    graph = nx.random_regular_graph(4, 3000, seed=1)
    for field in (None, np.random.default_rng(1).normal(0, 0.5, 3000)):
        where = f"beta = {coupling}" + ("" if field is None else ", new field")
        part = None if field is None else field[:625].reshape(25, 25)
        compare(f"25 x 25, {where}", oriel.BoxSampler(model, (25, 25), field=part, seed=1, threads=1), 2000, part)
        compare(f"graph, {where}", oriel.GraphSampler(model, graph, field=field, seed=1, threads=1), 200, field)
