"""Runs a Python listing, unchanged, under sys.settrace.

Each step is one line, as event_test.go describes it. The argument is a JSON file with the
listing's lines, their anchors, and the variables to report at each.
"""
from __future__ import annotations

import io
import json
import os
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

with open(sys.argv[1], encoding="utf-8") as file:
    JOB: dict[str, Any] = json.load(file)
LINES: list[str] = ["", *JOB["lines"]]
ANCHORS: list[str] = ["", *JOB["anchors"]]
CRASHES: dict[type, str] = {IndexError: "out-of-range"}

Tracer = Callable[[FrameType, str, Any], Any]

screen = sys.stdout
output = sys.stdout = io.StringIO()
last: dict[str, list[list[Any]]] = {}
depth: int = 0


def board_text(rows: list[list[Any]]) -> str:
    return "".join("".join(x if isinstance(x, str) else f"{x} " for x in row) + "/" for row in rows)


def marks_text(rows: list[list[Any]]) -> str:
    marks = (mark for row in rows for mark in row)
    return ":" + "".join(f"{index} " for index, mark in enumerate(marks) if mark)


def field(frame: FrameType, name: str, text: Callable[[list[list[Any]]], str]) -> str:
    """Returns nothing if the grid is as it was at the step before."""
    rows = frame.f_globals[name] if name else []
    if rows == last.get(name):
        return ""
    last[name] = [row[:] for row in rows]
    return text(rows)


def report(frame: FrameType, number: int, prefix: str = "") -> None:
    anchor, values = ANCHORS[number], frame.f_locals
    if not anchor:
        return
    head = f"{prefix}{anchor} in {frame.f_code.co_name} #depth={depth} #printed={output.tell()}"
    for name in JOB["vars"].get(anchor) or ():
        head += f" {name}={values.get(name)!r}"
    board, marks = field(frame, JOB["board"], board_text), field(frame, JOB["marks"], marks_text)
    screen.write(f"{head}\t{board}\t{marks}\n")


def crash(frame: FrameType, cause: str) -> None:
    report(frame, frame.f_lineno, f"{cause} at ")
    screen.flush()
    os._exit(0)


def indent(number: int) -> int:
    return len(LINES[number]) - len(LINES[number].lstrip())


def on_call(frame: FrameType, _event: str, _arg: Any) -> Tracer | None:
    global depth
    code = frame.f_code
    header = code.co_firstlineno
    if code.co_filename != "listing.py" or code.co_name.startswith("<"):
        return None
    if not ANCHORS[header] and code.co_name != "main":
        return None
    if depth == JOB["max_depth"] and frame.f_back:
        crash(frame.f_back, "stack-overflow")
    depth += 1
    report(frame, header)
    running = 0

    # Python tells of a line before it runs, so a line has finished when the next is told of.
    def on_event(frame: FrameType, event: str, arg: Any) -> Tracer:
        global depth
        nonlocal running
        if event == "exception":
            crash(frame, CRASHES.get(arg[0], repr(arg[1])))
        following = frame.f_lineno if event == "line" else 0
        if following == running:  # a comprehension going round
            return on_event
        is_loop = LINES[running].lstrip().startswith("for ")
        if not is_loop or indent(following) > indent(running):
            report(frame, running)
        running = following
        if event == "return":
            depth -= 1
        return on_event

    return on_event


program = compile("\n".join(JOB["lines"]), "listing.py", "exec")
sys.settrace(on_call)
exec(program, {"__name__": "__main__"})
sys.settrace(None)
screen.flush()
