"""These tests run on an installed package, and compare it with the checkout's command line."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

LAUNCHER = Path(__file__).parents[3] / "oriel"


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def command():
    """Runs the command line, and returns what it prints."""
    return lambda line: subprocess.run([LAUNCHER, *line.split()], check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.fixture
def same_as(command):
    """Asserts that an array equals the one that a command writes, in shape and type too."""

    def check(array, line):
        command(f"{line} -o command.npy")
        np.testing.assert_array_equal(array, np.load("command.npy"), strict=True)

    return check


@pytest.fixture
def python():
    """Runs a program in a Python of its own, which must end within a minute."""

    def run(program):
        Path("program.py").write_text(program)
        return subprocess.run([sys.executable, "program.py"], capture_output=True, text=True, timeout=60, check=False)

    return run
