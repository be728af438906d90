"""Starts the JVM on first use, and keeps it from harming the process: its signals, threads and exit."""

import atexit
import contextlib
import faulthandler
import functools
import os
import re
import signal
import sys
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path

import jpype
import jpype.config

from oriel import _forks

_JAR = Path(__file__).with_name("oriel.jar")
_LEAST_VERSION = 17
_GET_JAVA = f"install Java {_LEAST_VERSION} or later, or set JAVA_HOME to the folder of one"
_VECTOR = "jdk.incubator.vector"

_starting = threading.Lock()
_thread = threading.local()


def enter() -> None:
    """Makes this thread ready to call Java."""
    if _forks.forked:
        raise RuntimeError(
            "Oriel cannot run in a process that was forked after its JVM had started; start processes with "
            'multiprocessing.get_context("spawn"), or use threads'
        )
    with _starting:
        handles_faults = _start()
    if handles_faults:
        faulthandler.disable()
    if not hasattr(_thread, "attachment"):
        main = threading.current_thread() is threading.main_thread()
        _thread.attachment = None if main else _Attachment()
        if main:
            _claim_ctrl_c()


class _Attachment:
    """Detaches a thread from the JVM as it ends. Java would otherwise keep it for good, or wait for it at exit."""

    def __init__(self) -> None:
        self._ident, self._pid = threading.get_ident(), os.getpid()
        self._detach = jpype.JClass("java.lang.Thread").detach

    def __del__(self) -> None:
        if not sys.is_finalizing() and (self._ident, self._pid) == (threading.get_ident(), os.getpid()):
            self._detach()


def _claim_ctrl_c() -> None:
    """A JVM that another package started has put its own handler in place of Python's, and would end the process."""
    if (handler := signal.getsignal(signal.SIGINT)) is not None:
        signal.signal(signal.SIGINT, handler)


@functools.cache
def _start() -> bool:
    """Starts the JVM or joins a running one, and tells whether `faulthandler` must be kept off.

    The JVM raises and handles segmentation faults in its ordinary work. So `faulthandler` is fatal if it is turned on
    after the JVM has started, and also if it was on before and is then turned off, as pytest does.
    """
    if jpype.isJVMStarted():
        jpype.addClassPath(_JAR)
        return not faulthandler.is_enabled()
    library, has_vector = _find_jvm()
    faulthandler.disable()
    with _without_incubator_warning():
        jpype.startJVM(
            "-Xrs",  # With this and interrupt=True, neither the JVM nor JPype takes Ctrl-C away from Python.
            "-XX:+DisableExplicitGC",  # JPype asks for a full collection whenever the process grows.
            "--enable-native-access=ALL-UNNAMED",
            *([f"--add-modules={_VECTOR}"] if has_vector else []),
            jvmpath=library,
            classpath=[_JAR, jpype.getClassPath()],
            interrupt=True,
        )
    if threading.current_thread() is not threading.main_thread():
        # The shutdown would wait for this thread, which may never end.
        jpype.JClass("java.lang.Thread").detach()
        jpype.JClass("java.lang.Thread").attachAsDaemon()
    jpype.config.onexit = False
    atexit.register(id, _Shutdown())
    return True


class _Shutdown:
    """Shuts the JVM down when Python drops its exit handlers, which is after the last of them has run.

    JPype's own handler would run ahead of those that were registered first. With no shutdown at all, a Java thread
    that frees a buffer calls into the dying interpreter, and aborts the process.
    """

    def __del__(self) -> None:
        if not _forks.forked and jpype.isJVMStarted():
            jpype.config.free_resources = False
            jpype.shutdownJVM()


def _find_jvm() -> tuple[Path, bool]:
    """Returns the JVM's library, and whether it has the vector module.

    A JVM ends the whole process on seeing an option or a module that it does not know, so this asks its files.
    """
    try:
        library = Path(jpype.getDefaultJVMPath())
    except (jpype.JVMNotFoundException, jpype.JVMNotSupportedException):
        raise RuntimeError(f"Oriel needs a Java virtual machine, and found none; {_GET_JAVA}") from None
    for folder in library.resolve().parents[:5]:
        with contextlib.suppress(OSError):
            release = (folder / "release").read_text()
            if version := re.search(r'JAVA_VERSION="((\d+).*)"', release):
                if int(version[2]) < _LEAST_VERSION:
                    raise RuntimeError(f"Java {version[1]} in {folder} is too old for Oriel; {_GET_JAVA}")
                return library, _VECTOR in release
    return library, False


@contextlib.contextmanager
def _without_incubator_warning() -> Iterator[None]:
    """The JVM greets the vector module with a warning that no flag turns off, so this drops that one line."""
    with tempfile.TemporaryFile() as held, open(os.dup(2), "wb") as stderr:
        os.dup2(held.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(stderr.fileno(), 2)
            held.seek(0)
            stderr.writelines(line for line in held if not line.startswith(b"WARNING: Using incubator modules"))
