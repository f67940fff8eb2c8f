"""Runs a student's program once for each job, with that job's changes. lab.go has the protocol.

A step is a microsecond of processor time here: counting lines would make every run ten times slower.
"""

import _thread
import builtins
import faulthandler
import io
import json
import os
import signal
import site
import sys
import threading
import time
import warnings
from types import CodeType, FrameType
from typing import Any, Optional, Set, Tuple

NAME = "<student>"
GRACE = 0.008
deadline: Optional[float] = None


class Spent(BaseException):
    """The job has used up its time or its output."""


class Output(io.BytesIO):
    room = 0

    def write(self, data: Any) -> int:
        if self.tell() > self.room:
            raise Spent
        return super().write(data)

    def close(self) -> None:
        pass


def interrupt(_signal: int, frame: Optional[FrameType]) -> None:
    if deadline is not None and frame is not None and frame.f_globals is not globals():
        raise Spent


def watch() -> None:
    while True:
        time.sleep(0.004)
        limit = deadline
        if limit is not None and time.process_time() > limit:
            _thread.interrupt_main()


def run(code: CodeType, given: bytes, budget: int, room: int, reached: Optional[Set[int]]) -> Tuple[str, int, bytes]:
    global deadline
    printed = Output()
    printed.room = room
    stdin = io.TextIOWrapper(io.BytesIO(given), "utf-8")
    stdout = io.TextIOWrapper(printed, "utf-8", newline="\n", write_through=True)
    sys.stdin, sys.stdout, sys.stderr = stdin, stdout, io.StringIO()

    def open_stream(_file: Any, mode: str = "r", *_more: Any, **_named: Any) -> Any:
        stream = stdin if "r" in mode else stdout
        return stream.buffer if "b" in mode else stream

    def trace(frame: FrameType, _event: str, _argument: Any) -> Any:
        if reached is None or frame.f_code.co_filename != NAME:
            return None
        reached.add(frame.f_lineno)
        return trace

    ending, began = "done", time.process_time()
    deadline = began + budget / 1e6 + GRACE
    try:
        sys.settrace(None if reached is None else trace)
        exec(code, {"__name__": "__main__", "__builtins__": builtins, "__file__": NAME, "open": open_stream})
        for thread in threading.enumerate():
            if not thread.daemon and thread is not threading.current_thread():
                thread.join()
    except Spent:
        ending = "spent"
    except SystemExit as stop:
        ending = "exit" if stop.code else "done"
    except BaseException as error:
        ending = type(error).__name__
    deadline = None
    sys.settrace(None)
    return ending, int((time.process_time() - began) * 1e6), printed.getvalue()


def read(name: str) -> bytes:
    with open(name, "rb") as file:
        return file.read()


def main() -> None:
    results = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    warnings.simplefilter("ignore")
    signal.signal(signal.SIGINT, interrupt)
    threading.Thread(target=watch, daemon=True).start()
    # Installed packages can make each start several times as long, so they wait until one is missed.
    site.setquit()
    has_packages = False
    source = read(os.path.join(os.path.dirname(__file__), "student.txt"))
    compiled: Tuple[Any, Optional[CodeType]] = (None, None)
    for line in read("jobs").splitlines():
        given, budget, room, covers, changes = json.loads(line)
        if changes != compiled[0]:
            text = source
            for start, end, new in reversed(changes):
                text = text[:start] + new.encode() + text[end:]
            try:
                compiled = changes, compile(text.decode("utf-8", "replace"), NAME, "exec")
            except (SyntaxError, ValueError):
                compiled = changes, None
        reached: Set[int] = set()
        ending, steps, printed = "SyntaxError", 0, b""
        if compiled[1] is not None:
            # A bare except, or one long sum, never lets Spent through. This ends the process then.
            faulthandler.dump_traceback_later(2 + 4 * budget / 1e6, exit=True, file=2)
            ending, steps, printed = run(compiled[1], read("in%d" % given), budget, room, reached if covers else None)
            if ending == "ModuleNotFoundError" and not has_packages:
                has_packages = True
                site.main()
                ending, steps, printed = run(compiled[1], read("in%d" % given), budget, room, reached if covers else None)
        if ending == "spent":
            printed = b""
        results.write(" ".join(map(str, [ending, steps, len(printed), *reached])).encode() + b"\n" + printed)
        results.flush()
    os._exit(0)


main()
