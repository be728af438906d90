"""Notices that the process was forked from one with a JVM, which it then must never call.

Until that is noticed, any import can set off a collection that waits for the JVM for ever. So the package imports this
module first, and it imports only what JPype has loaded already.
"""

import contextlib
import gc
import os
import sys
from pathlib import Path

import jpype
import jpype.config

forked = False


def _lacks_jvm_threads() -> bool:
    """Tells, where Linux can, whether the process was forked from a JVM's before Oriel was imported to see that."""
    names = set()
    for name in Path("/proc/self/task").glob("*/comm"):
        with contextlib.suppress(OSError):
            names.add(name.read_text().strip())
    return bool(names) and names.isdisjoint({"VM Thread", "Signal Dispatch", "Python Referenc"})


def _abandon_jvm() -> None:
    """A forked child has none of the JVM's threads, and would wait for them at a collection or at its exit."""
    global forked
    if jpype.isJVMStarted():
        forked = True
        jpype.config.onexit = False
        gc.callbacks[:] = [hook for hook in gc.callbacks if getattr(hook, "__module__", None) != "_jpype"]


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_abandon_jvm)
if jpype.isJVMStarted() and _lacks_jvm_threads():
    _abandon_jvm()
