"""Starts the JVM on first use, and makes calls into it behave like calls into Python."""

import concurrent.futures
import contextlib
import ctypes
import errno
import functools
import gc
import os
import re
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, ParamSpec, TypeAlias, TypeVar

import jpype
import jpype.config
import numpy as np
from numpy.typing import NDArray

Java: TypeAlias = Any
"""A Java object or class, whose members no type checker can see."""

_P = ParamSpec("_P")
_T = TypeVar("_T")

_JAR = Path(__file__).with_name("oriel.jar")
_LEAST_VERSION = 17
_GET_JAVA = f"install Java {_LEAST_VERSION} or later, or set JAVA_HOME to the folder of one"

_starting = threading.Lock()
_forked = False


class BeyondReachError(RuntimeError):
    """No method can sample the problem exactly. The message says why, and what would help; another seed will not."""

    __module__ = "oriel"


def java(name: str) -> Java:
    """Returns a class by its name within dev.oriel."""
    return jpype.JClass(f"dev.oriel.{name}")


def uses_java(function: Callable[_P, _T]) -> Callable[_P, _T]:
    """Marks a way into Java: the JVM is running before the call, and Java's exceptions come out as Python's."""

    @functools.wraps(function)
    def call(*args: _P.args, **kwargs: _P.kwargs) -> _T:
        if _forked:
            raise RuntimeError(
                "Oriel cannot run in a process that was forked after its JVM had started; start processes with "
                'multiprocessing.get_context("spawn"), or use threads'
            )
        with _starting:
            _start()
        try:
            return function(*args, **kwargs)
        except jpype.JException as failure:
            raise _translate(failure) from None

    return call


def interruptibly(method: Callable[..., _T], *args: object) -> _T:
    """Calls a Java method that may take long, so that Ctrl-C stops it.

    Python handles signals on its main thread alone, and never during a foreign call. So the main thread hands the call
    to a worker and waits, and on any exception interrupts that worker.
    """
    if threading.current_thread() is not threading.main_thread():
        return method(*args)
    pool, worker = _worker()

    def call() -> _T:
        worker.interrupted()  # Clears what an earlier Ctrl-C left.
        return method(*args)

    future = pool.submit(call)
    try:
        while not future.done():
            concurrent.futures.wait([future], timeout=0.1)
    finally:
        while not future.done():
            worker.interrupt()
            concurrent.futures.wait([future], timeout=0.01)
    return future.result()


def fill(array: NDArray[np.int8], method: Callable[..., None], *args: object) -> None:
    """Calls a Java method whose last argument is a buffer over a contiguous array, which the method must not keep.

    The buffer does not own the array, which would then stay in memory until Java's collector came by.
    """
    memory = (ctypes.c_int8 * array.size).from_address(array.ctypes.data)
    method(*args, jpype.nio.convertToDirectBuffer(memory))


@functools.cache
def _worker() -> tuple[concurrent.futures.Executor, Java]:
    pool = concurrent.futures.ThreadPoolExecutor(1, "oriel")
    return pool, pool.submit(jpype.JClass("java.lang.Thread").currentThread).result()


def _translate(failure: Java) -> Exception:
    def is_a(name: str) -> bool:
        return isinstance(failure, jpype.JClass(name))

    message = str(failure.getMessage())
    if is_a("dev.oriel.run.BeyondReachException"):
        return BeyondReachError(message)
    if is_a("java.lang.IllegalArgumentException"):
        return ValueError(message)
    for name, number in (("NoSuchFile", errno.ENOENT), ("AccessDenied", errno.EACCES)):
        if is_a(f"java.nio.file.{name}Exception"):
            return OSError(number, os.strerror(number), str(failure.getFile()))
    if is_a("java.io.IOException"):
        return OSError(message)
    if is_a("java.lang.OutOfMemoryError"):
        return MemoryError("Java's heap is full; start Python with a larger one, as in JAVA_TOOL_OPTIONS=-Xmx8g")
    return RuntimeError(f"Oriel failed in Java:\n{failure.stacktrace()}")


@functools.cache
def _start() -> None:
    if jpype.isJVMStarted():
        jpype.addClassPath(_JAR)
    else:
        library = _find_jvm()
        with _without_incubator_warning():
            jpype.startJVM(
                "-Xrs",  # With this and interrupt=True, neither the JVM nor JPype takes Ctrl-C away from Python.
                "-XX:+DisableExplicitGC",  # JPype asks for a full collection whenever the process grows.
                "--add-modules=jdk.incubator.vector",
                jvmpath=library,
                classpath=[_JAR, jpype.getClassPath()],
                interrupt=True,
            )
    if sys.platform != "win32":
        os.register_at_fork(after_in_child=_abandon_jvm)


def _find_jvm() -> Path:
    try:
        library = Path(jpype.getDefaultJVMPath())
    except (jpype.JVMNotFoundException, jpype.JVMNotSupportedException):
        raise RuntimeError(f"Oriel needs a Java virtual machine, and found none; {_GET_JAVA}") from None
    # An older JVM would end the whole process on seeing the vector module's name, so ask its files.
    for folder in library.resolve().parents[:5]:
        with contextlib.suppress(OSError):
            version = re.search(r'JAVA_VERSION="((\d+).*)"', (folder / "release").read_text())
            if version and int(version[2]) < _LEAST_VERSION:
                raise RuntimeError(f"Java {version[1]} in {folder} is too old for Oriel; {_GET_JAVA}")
    return library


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


def _abandon_jvm() -> None:
    """A forked child has none of the JVM's threads, and would wait for them at a collection or at its exit."""
    global _forked
    _forked = True
    jpype.config.onexit = False
    gc.callbacks[:] = [hook for hook in gc.callbacks if getattr(hook, "__module__", None) != "_jpype"]
