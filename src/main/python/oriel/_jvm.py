"""Makes calls into Java behave like calls into Python."""

import concurrent.futures
import ctypes
import errno
import functools
import os
import threading
from collections.abc import Callable
from typing import Any, ParamSpec, TypeAlias, TypeVar

import jpype
import numpy as np
from numpy.typing import NDArray

from oriel import _runtime

Java: TypeAlias = Any
"""A Java object or class, whose members no type checker can see."""

_P = ParamSpec("_P")
_T = TypeVar("_T")


class BeyondReachError(RuntimeError):
    """No method can sample the problem exactly. The message says why, and what would help; another seed will not."""

    __module__ = "oriel"


@functools.cache
def java(name: str) -> Java:
    """Returns a class by its name within dev.oriel."""
    return jpype.JClass(f"dev.oriel.{name}")


def uses_java(function: Callable[_P, _T]) -> Callable[_P, _T]:
    """Marks a way into Java: the JVM is running before the call, and Java's exceptions come out as Python's."""

    @functools.wraps(function)
    def call(*args: _P.args, **kwargs: _P.kwargs) -> _T:
        _runtime.enter()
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
    main = threading.main_thread()
    # In an exit handler the main thread counts as ended, and no worker takes tasks.
    if threading.current_thread() is not main or not main.is_alive():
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
    if is_a("dev.oriel.run.LimitException"):
        return RuntimeError(message)
    if is_a("java.lang.IllegalArgumentException"):
        return ValueError(message)
    for name, number in (("NoSuchFile", errno.ENOENT), ("AccessDenied", errno.EACCES)):
        if is_a(f"java.nio.file.{name}Exception"):
            return OSError(number, os.strerror(number), str(failure.getFile()))
    if is_a("java.io.IOException"):
        return OSError(message)
    if is_a("dev.oriel.run.HeapTooSmallError"):
        return MemoryError(message)
    if is_a("java.lang.OutOfMemoryError"):
        return MemoryError("Java's heap is full; start Python with a larger one, as in JAVA_TOOL_OPTIONS=-Xmx8g")
    return RuntimeError(f"Oriel failed in Java:\n{failure.stacktrace()}")
