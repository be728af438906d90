"""Prints the processor time of a 4096 x 4096 window from Python and from Java. It needs the package installed."""

import statistics
import subprocess
import time
from pathlib import Path

import oriel

BETA, SIDE, ROUNDS = 0.3, 4096, 24
IN_JAVA = Path(__file__).parents[1] / "java/dev/oriel/bench/WindowTimes.java"


def in_python():
    world = oriel.World(oriel.ising(BETA), seed=1, threads=1)
    for replica in range(ROUNDS):
        start = time.process_time()
        world.replica(replica)[0:SIDE, 0:SIDE]
        yield time.process_time() - start


def in_java():
    jar = Path(oriel.__file__).with_name("oriel.jar")
    line = ["java", "--add-modules=jdk.incubator.vector", "-cp", jar, IN_JAVA, *map(str, (BETA, SIDE, ROUNDS))]
    return map(float, subprocess.run(line, check=True, capture_output=True, text=True).stdout.split())


# The first half of the rounds lets the JIT compile the sampler.
python, java = (statistics.mean(list(times)[ROUNDS // 2 :]) for times in (in_python(), in_java()))
print(f"Python {python * 1000:.0f} ms, Java {java * 1000:.0f} ms, ratio {python / java:.2f}")
