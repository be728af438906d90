"""How the JVM behaves inside a Python process. Each test starts one of its own."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

JDKS = sorted({release.resolve().parent for release in Path("/usr/lib/jvm").glob("*/release")}) or [None]


@pytest.mark.parametrize("jdk", JDKS)
def test_the_vector_kernel_is_on_and_nothing_is_printed(python, monkeypatch, jdk):
    if jdk:
        monkeypatch.setenv("JAVA_HOME", str(jdk))
    run = python("""
import jpype, oriel
assert not jpype.isJVMStarted()
oriel.World(oriel.ising(0.3))[0:99, 0:99]
print(jpype.JClass("java.lang.ModuleLayer").boot().findModule("jdk.incubator.vector").isPresent())
""")
    assert (run.stdout, run.stderr) == ("True\n", "")


def test_a_runtime_without_the_vector_module_gives_the_same_spins(python, command, monkeypatch):
    line = "sample ising --beta 0.3 --seed 1 --size 40"
    expected = command(line)
    subprocess.run(
        [shutil.which("jlink"), "--add-modules=java.se,jdk.unsupported,jdk.zipfs", "--output=jre"], check=True
    )
    monkeypatch.setenv("JAVA_HOME", os.path.abspath("jre"))
    assert command(line) == expected
    run = python("""
import sys, numpy, oriel
numpy.savetxt(sys.stdout, oriel.World(oriel.ising(0.3), seed=1)[0:40, 0:40], "%d", ",")
""")
    assert (run.stdout, run.stderr) == (expected, "")


def test_threads_leave_nothing_in_java_and_the_first_may_start_it(python):
    run = python("""
import threading, jpype, oriel

def run_threads(count):
    for _ in range(count):
        thread = threading.Thread(target=lambda: oriel.World(oriel.ising(0.1), threads=1)[0:4, 0:4])
        thread.start()
        thread.join()
    return jpype.JClass("java.lang.Thread").getAllStackTraces().size()

before = run_threads(2)
print(run_threads(40) - before < 10)
""")
    assert (run.stdout, run.stderr, run.returncode) == ("True\n", "", 0)


def test_no_java_thread_outlasts_the_interpreter(python):
    """This object goes when the interpreter is being taken apart, by when a call from Java would be fatal."""
    run = python("""
import os, jpype, oriel

class Last:
    def __del__(self, write=os.write, started=jpype.isJVMStarted):
        write(1, str(started()).encode())

last = Last()
oriel.World(oriel.ising(0.3))[0:4, 0:4]
""")
    assert (run.stdout, run.stderr, run.returncode) == ("False", "", 0)


def test_a_thread_that_started_the_jvm_and_never_ends_does_not_hold_up_the_exit(python):
    run = python("""
import threading, oriel

done = threading.Event()

def work():
    oriel.World(oriel.ising(0.1))[0:4, 0:4]
    done.set()
    threading.Event().wait()

threading.Thread(target=work, daemon=True).start()
done.wait()
""")
    assert (run.stderr, run.returncode) == ("", 0)


@pytest.mark.parametrize("earlier", ["", "import oriel; oriel.World(oriel.ising(0.1))"])
def test_an_exit_handler_can_take_a_slice(python, earlier):
    run = python(f"""
import atexit

@atexit.register
def last():
    print(oriel.World(oriel.ising(0.3))[0:4, 0:5].shape)

import oriel
{earlier}
""")
    assert (run.stdout, run.stderr, run.returncode) == ("(4, 5)\n", "", 0)


@pytest.mark.parametrize(("before", "after"), [("enable", "disable"), ("disable", "enable")])
def test_faulthandler_does_not_take_the_jvms_signals(python, before, after):
    """Compiled Java code meets a null, or a collection, by a segmentation fault."""
    run = python(f"""
import faulthandler, jpype, oriel
faulthandler.{before}()
world = oriel.World(oriel.colouring(7), threads=2)
faulthandler.{after}()
world[0:300, 0:300]
try:
    jpype.JClass("java.lang.String")("").concat(None)
except jpype.JException:
    print("caught")
""")
    assert (run.stdout, run.stderr, run.returncode) == ("caught\n", "", 0)


def test_a_missing_or_old_jvm_is_named(python):
    Path("jdk/lib/server").mkdir(parents=True)
    Path("jdk/release").write_text('JAVA_VERSION="11.0.2"\n')
    run = python("""
import jpype, oriel
from unittest import mock

for found in ({"side_effect": jpype.JVMNotFoundException}, {"return_value": "jdk/lib/server/libjvm.so"}):
    with mock.patch("jpype.getDefaultJVMPath", **found):
        try:
            oriel.ising(0.3)
        except RuntimeError as error:
            print(error)
""")
    missing, old = run.stdout.splitlines()
    assert "found none; install Java 17" in missing
    assert "Java 11.0.2" in old


def test_a_jvm_that_another_library_started_is_used(python):
    run = python("""
import jpype, oriel
jpype.startJVM()
print(oriel.World(oriel.ising(0.3))[0:4, 0:5].shape)
""")
    assert run.stdout == "(4, 5)\n"


def test_ctrl_c_is_an_exception_under_another_librarys_jvm(python):
    run = python("""
import os, signal, threading, jpype, oriel
signal.signal(signal.SIGINT, signal.default_int_handler)
jpype.startJVM()
world = oriel.World(oriel.colouring(6), seed=1)
threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()
try:
    world[0:16000, 0:16000]
except KeyboardInterrupt:
    print("stopped")
""")
    assert (run.stdout, run.returncode) == ("stopped\n", 0)


@pytest.mark.parametrize("jdk", JDKS)
@pytest.mark.parametrize("early", ["import oriel", ""])
def test_a_fork_of_another_librarys_jvm_fails_clearly(python, monkeypatch, early, jdk):
    if jdk:
        monkeypatch.setenv("JAVA_HOME", str(jdk))
    run = python(f"""
import os, jpype
{early}
jpype.startJVM()
if os.fork() == 0:
    import oriel
    try:
        oriel.World(oriel.ising(0.3))[0:500, 0:500]
    except RuntimeError as error:
        print('"spawn"' in str(error))
else:
    os.wait()
""")
    assert run.stdout == "True\n"


def test_ctrl_c_stops_a_long_call_and_leaves_the_world_whole(python):
    """Left alone, either call would take many minutes."""
    run = python("""
import os, signal, threading, time, oriel
signal.signal(signal.SIGINT, signal.default_int_handler)

world = oriel.World(oriel.colouring(6), seed=1)
for call in (
    lambda: world[0:16000, 0:16000],
    lambda: oriel.sample_box(oriel.ising(0.44), (128, 128), boundary="periodic", count=50000),
    lambda: time.sleep(600),
):
    threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()
    try:
        call()
    except KeyboardInterrupt:
        print("stopped")
print((world[0:40, 0:40] == oriel.World(oriel.colouring(6), seed=1)[0:40, 0:40]).all())
""")
    assert (run.stdout, run.returncode) == ("stopped\n" * 3 + "True\n", 0)


def test_a_spawned_pool_works_and_a_forked_one_fails_clearly(python):
    run = python("""
import multiprocessing, oriel

def corner(world):
    return world[0:4, 0:4].tolist()

if __name__ == "__main__":
    with multiprocessing.get_context("fork").Pool(1) as early:
        world = oriel.World(oriel.ising(0.3), seed=1)
        print(early.map(corner, [world]) == [corner(world)])
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        print(pool.map(corner, [world]) == [corner(world)])
    with multiprocessing.get_context("fork").Pool(1) as pool:
        for function, argument in ((corner, world), (oriel.World, world.model)):
            try:
                pool.map(function, [argument])
            except RuntimeError as error:
                print('"spawn"' in str(error))
""")
    assert run.stdout == "True\n" * 4


def test_a_forked_child_that_leaves_oriel_alone_collects_and_exits(python):
    run = python("""
import gc, os, sys, oriel

world = oriel.World(oriel.ising(0.3))
world[0:4, 0:4]
if os.fork() == 0:
    del world
    junk = [bytearray(b"x") * 2**24 for _ in range(16)]
    for _ in range(10):
        gc.collect()
    sys.exit(7)
print(os.waitstatus_to_exitcode(os.wait()[1]))
""")
    assert run.stdout == "7\n"
