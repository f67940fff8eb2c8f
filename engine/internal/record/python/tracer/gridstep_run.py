"""Runs the student's program with its probes, and ends the tape however the program ends."""

import atexit
import builtins
import os
import sys
import types
from typing import Any, Callable

import gridstep_probes as probes
import gridstep_rewrite as rewrite
import gridstep_tape as tape

KINDS = (
    (IndexError, "index"),
    (RecursionError, "stack"),
    (ZeroDivisionError, "divide"),
    (MemoryError, "memory"),
    (EOFError, "input"),
)
IDLE_SECONDS = 0.2

set_real_limit = sys.setrecursionlimit


def set_recursion_limit(limit: int) -> None:
    """The probes count the student's calls. Python's own limit leaves room for ours."""
    set_real_limit(limit)
    probes.recursion_limit = limit
    set_real_limit(min(3 * limit + 100, 2**31 - 1))


def settle() -> None:
    probes.settle({probes.EVERYTHING})
    probes.adopt_orphans()


def last_line(error: BaseException) -> int:
    """The student's line that raised the error, or that called what did."""
    lines, entry = [], error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == probes.student_file:
            lines.append(entry.tb_lineno)
        inner, entry = entry.tb_frame.f_code, entry.tb_next
    if inner is probes.enter.__code__:  # the call was refused, so the fault is the caller's
        lines.pop()
    return lines[-1] if lines and lines[-1] else int(probes.last_step[2:])


def kind_of(error: BaseException) -> str:
    if isinstance(error, (TypeError, AttributeError)) and "'NoneType' object" in str(error):
        return "null"
    return next((kind for cls, kind in KINDS if isinstance(error, cls)), "error")


def guarded(action: Callable[[], Any]) -> None:
    try:
        action()
    except SystemExit as error:
        settle()
        probes.top.step("s %d\n" % last_line(error))
        raise
    except BaseException as error:
        if not probes.ended:
            probes.many_cells.tell_last()
            settle()
            probes.output.close(True)
            words = type(error).__name__ + (": " + str(error)[:300] if error.args else "")
            tape.emit("! %s %d %s\n" % (kind_of(error), last_line(error), tape.escape(words)))
            tape.flush()
            probes.ended = True
        raise


def finish(flush_files: bool = True) -> None:
    if probes.ended:
        return
    if probes.output.close(flush_files):
        tape.emit("s " + probes.last_step[2:])
    tape.flush()
    probes.ended = True


def exit_at_once(status: int) -> None:
    probes.top.step("s %d\n" % probes.student_line(sys._getframe()))
    finish(False)
    probes.exit_now(status)


def run_threads_in_turn() -> None:
    """The tape has one stack, so whoever starts a thread waits for as long as that one makes steps."""
    import threading

    start = threading.Thread.start

    def start_and_wait(thread: Any) -> None:
        work = thread.run
        thread.run = lambda: guarded(work)
        start(thread)
        seen = None
        while thread.is_alive() and seen != (probes.steps_counted, probes.steps_to_flush):
            seen = (probes.steps_counted, probes.steps_to_flush)
            thread.join(IDLE_SECONDS if thread.daemon else 5 * IDLE_SECONDS)

    threading.Thread.start = start_and_wait


def main(path: str) -> None:
    with open(path, "rb") as file:
        source = file.read()
    set_real_limit(20000)  # a long chain of elif is a deep tree
    code = rewrite.compile_with_probes(source, path)
    probes.student_file = path

    launcher = sys.modules["__main__"]
    students_folder = os.environ.get("PYTHONPATH", "")  # as the build sets it
    program = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(program).update(
        {
            "__file__": os.path.join(students_folder, os.path.basename(launcher.__file__)),
            "__builtins__": builtins,
            "__annotations__": {},
            rewrite.FRAME: probes.module,
            rewrite.TRACER: probes,
            rewrite.CELLS: probes.cells,
            rewrite.MANY_CELLS: probes.many_cells,
        }
    )
    set_recursion_limit(probes.recursion_limit)
    sys.setrecursionlimit, sys.getrecursionlimit = set_recursion_limit, lambda: probes.recursion_limit
    os._exit = exit_at_once
    if b"threading" in source:
        run_threads_in_turn()
    atexit.register(finish)  # the first, so it runs after the student's own
    tape.emit("c 0 <module>\n")
    guarded(lambda: exec(code, vars(program)))
