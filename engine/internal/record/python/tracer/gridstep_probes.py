"""What the probes call: frames, variables, steps and indices.

Looking at every list after every step would be too slow. A statement notes the things that it may
change in its frame's `touched`, and its step looks only at those.
"""

import os
import sys
import types
from itertools import count
from typing import Any, Dict, List, Optional, Set, Tuple

import gridstep_tape as tape
from gridstep_tape import emit, events
from gridstep_values import HIDDEN, PLAIN, Shown, arrays, drop, kind_of, orphans, places, refresh, show, texts

EVERYTHING, OUTPUT = 0, 1  # in `touched`, beside the ids of things
EAGER_STEPS, STEPS_A_FLUSH = 1000, 100
INDICES_A_STEP = 400
HARMLESS_MODULES = frozenset(["math", "copy", "itertools", "collections", "re", "time"])
# A function's key, its name, the step that enters it, and its parameters.
About = Tuple[int, str, str, Tuple[str, ...]]

span = slice
student_file = ""
recursion_limit = sys.getrecursionlimit()
output = tape.Output()
ended = False
steps_allowed = int(os.environ.get("GRIDSTEP_STEPS") or 1 << 62)
steps_counted = 0
steps_to_flush = batch = 1
last_step = "s 1\n"
spare: List["Variable"] = []  # out of scope, to be used again with their ids
new_ids, ages = count(1), count()
exit_now = os._exit


class Variable:
    __slots__ = ("id", "age", "value", "shown", "target")

    def __init__(self) -> None:
        self.id = str(next(new_ids))
        self.age = 0
        self.value: Any = None
        self.shown: Optional[Shown] = None
        self.target: Optional[Shown] = None  # the place that it is a second name for

    def take(self, value: Any) -> str:
        """Gives it a value, and returns the value's text."""
        if self.shown or self.target:
            self.release()
        self.value = value
        plain = texts.get(type(value))
        if plain:
            return plain(value)
        for shown in places.get(id(value), ()):
            if shown.age < self.age or shown.level and shown.age >= top.first_age <= self.age:
                self.target = shown
                shown.names[self] = None
                return "&" + shown.place
        text, self.shown = show(value, self.id, self.age)
        return text

    def release(self) -> None:
        if self.shown:
            drop(self.shown)
        elif self.target:
            del self.target.names[self]
        self.shown = self.target = None


def adopt_orphans() -> None:
    """Gives a value of its own, or another place, to each second name whose place is gone."""
    waiting = sorted(orphans, key=lambda variable: variable.age)
    del orphans[:]
    for variable in waiting:
        if variable.target and not variable.target.place:
            emit("= %s %s\n" % (variable.id, variable.take(variable.value)))


class Frame:
    """One call. An exception leaves its frames open, for a crash to show; the next step closes them."""

    __slots__ = ("about", "variables", "touched", "depth", "first_age", "paused")

    def __init__(self, about: About) -> None:
        self.about = about
        self.variables: Dict[str, Variable] = {}
        self.touched: Set[int] = set()
        self.depth = -1  # while it is not on the stack
        self.first_age = 0
        self.paused: Any = ()  # the names and values of a generator that has yielded

    def open(self, line: int, values: Any) -> None:
        global top
        if top.touched:
            settle(top.touched)
        top = self
        self.depth, self.first_age = len(stack), next(ages)
        stack.append(self)
        emit("c %d %s\n" % (line, self.about[1]))
        self.declare(values)
        self.step(self.about[2])

    def declare(self, values: Any) -> None:
        event, variables = "v" if self.depth else "g", self.variables
        for name, value in values:
            plain = texts.get(type(value))
            if plain or id(value) in places or kind_of(value) != HIDDEN:
                variable = variables[name] = spare.pop() if spare else Variable()
                variable.age, variable.value = next(ages), value
                emit(f"{event} {variable.id} {name} {plain(value) if plain else variable.take(value)}\n")

    def resume(self, result: Any = None) -> Any:
        """Makes this the top frame: after an exception, or when a generator goes on."""
        if self.depth < 0:
            self.variables = {}
            self.open(student_line(sys._getframe(1), 1), self.paused)
        while top is not self:
            self.touched |= top.touched
            close_top()
        return result

    def step(self, text: str, result: Any = None) -> Any:
        global steps_to_flush, last_step
        if self is not top:
            self.resume()
        if self.touched:
            settle(self.touched)
            self.touched.clear()
        if orphans:
            adopt_orphans()
        emit(text)
        last_step = text
        steps_to_flush -= 1
        if steps_to_flush <= 0:
            checkpoint()
        return result

    def assign(self, name: str, value: Any) -> None:
        if self is not top:
            self.resume()
        self.set(name, value)

    def set(self, name: str, value: Any) -> None:
        variable = self.variables.get(name)
        if variable is None:
            self.declare([(name, value)])
        elif variable.value is value:
            if variable.shown or variable.target:
                top.touched.add(id(value))  # as after +=
        elif type(value) in texts and not (variable.shown or variable.target):
            variable.value = value
            emit(f"= {variable.id} {texts[type(value)](value)}\n")
        elif kind_of(value) == HIDDEN:
            self.remove(name)
        else:
            emit("= %s %s\n" % (variable.id, variable.take(value)))

    def assign_and_step(self, name: str, value: Any, text: str) -> None:
        if self is not top:
            self.resume()
        self.set(name, value)
        self.step(text)

    def assign_in(self, key: int, name: str, value: Any) -> Any:
        """Assigns to a variable of the function with this key, which may be an outer one."""
        owner = self.owner(key)
        if owner:
            owner.set(name, value)
        elif self is top:  # a closure that has outlived its owner
            self.set(name, value)
        return value

    def owner(self, key: int) -> Optional["Frame"]:
        if key == self.about[0]:
            return self if self.depth >= 0 else None
        return next((frame for frame in reversed(stack) if frame.about[0] == key), None) if key else module

    def forget(self, key: int, name: str) -> None:
        owner = self.owner(key)
        if owner and name in owner.variables:
            owner.remove(name)

    def remove(self, name: str) -> None:
        variable = self.variables.pop(name)
        variable.release()
        adopt_orphans()
        emit("x %s\n" % variable.id)
        variable.value = None
        spare.append(variable)

    def recover(self) -> None:
        """Looks at the variables anew, since an exception may have cut an assignment in half."""
        self.resume()
        running = sys._getframe(1)
        for frame, values in ((self, running.f_locals), (module, running.f_globals)):
            for name, variable in list(frame.variables.items()):
                if values.get(name, variable.value) is not variable.value:
                    frame.set(name, values[name])

    def imported(self) -> None:
        self.touched.add(OUTPUT)

    def step_and_leave(self, text: str, result: Any = None) -> Any:
        self.step(text)
        close_top()
        return result

    def pause(self, text: str, result: Any) -> Any:
        self.step(text)
        self.paused = [(name, variable.value) for name, variable in self.variables.items()]
        close_top()
        return result

    def leave(self) -> None:
        while 0 < self.depth:
            close_top()


top = module = Frame((0, "<module>", "", ()))
module.depth = 0
stack = [module]


def close_top() -> None:
    global top
    frame = stack.pop()
    frame.depth, top = -1, stack[-1]
    for variable in frame.variables.values():
        if variable.shown or variable.target:
            variable.release()
        variable.value = None
        spare.append(variable)
    emit("r\n")


def student_line(frame: Any, skip: int = 0) -> int:
    """The line that is running in the nearest of the student's functions, after skip of them."""
    while frame:
        if frame.f_code.co_filename == student_file:
            if not skip:
                return frame.f_lineno or 1
            skip -= 1
        frame = frame.f_back
    return int(last_step[2:])


def enter(about: About, *arguments: Any) -> Frame:
    if len(stack) >= recursion_limit:
        raise RecursionError("maximum recursion depth exceeded")
    frame = Frame(about)
    frame.open(student_line(sys._getframe(1).f_back), zip(about[3], arguments))
    return frame


def settle(touched: Set[int]) -> None:
    if OUTPUT in touched or EVERYTHING in touched:
        output.collect()
    if EVERYTHING in touched:
        touched = set(places)
    elif arrays and not arrays.isdisjoint(touched):
        touched = touched | arrays
    # The outer ones first, so that a part is not sent just before it is replaced.
    for key in touched if len(touched) < 2 else sorted(touched, key=order):
        refresh(key)


def order(key: int) -> Tuple[int, int, str]:
    first = places[key][0] if key in places else None
    return (first.level, first.age, first.place) if first else (0, 0, "")


def checkpoint() -> None:
    global steps_counted, steps_to_flush, batch
    steps_counted += batch
    if ended:
        del events[:]
    elif steps_counted >= steps_allowed:
        emit("! steps %s" % last_step[2:])
        tape.flush()
        exit_now(1)  # which no `except` can stop
    else:
        tape.flush()
    steps_to_flush = batch = min(1 if steps_counted < EAGER_STEPS else STEPS_A_FLUSH, steps_allowed - steps_counted)


def watch(function: Any) -> Any:
    """Notes what a call of the function may change. The student's own functions have probes."""
    cls = type(function)
    if cls is types.BuiltinMethodType:
        owner = function.__self__
        if function is print:
            top.touched.add(OUTPUT)
        elif type(owner) is types.ModuleType:
            if owner.__name__ not in HARMLESS_MODULES:
                top.touched.add(EVERYTHING)
        elif id(owner) in places:
            top.touched.add(id(owner))
        elif function.__name__ in ("write", "writelines", "flush", "close"):
            top.touched.add(OUTPUT)
        elif arrays:
            top.touched.update(arrays)
        return function
    inner = function.__func__ if cls is types.MethodType else function
    if type(inner) is types.FunctionType:
        harmless = inner.__code__.co_filename == student_file or inner.__module__ in HARMLESS_MODULES
    elif cls is type:
        harmless = function.__module__ in HARMLESS_MODULES or function.__module__ == "__main__"
    else:
        harmless = False
    if not harmless:
        top.touched.add(EVERYTHING)
    return function


def watch_fields(thing: Any) -> Any:
    """Notes that a field is assigned to. With +=, the list in the field changes instead."""
    if type(thing) is type:
        top.touched.add(EVERYTHING)
    elif id(thing) in places:
        top.touched.add(id(thing))
        for part in places[id(thing)][0].parts.values():
            top.touched.add(id(part.thing))
    return thing


def index_event(event: str, indices: Tuple[Any, ...]) -> str:
    words = [event]
    for index in indices:
        for number in index if type(index) is tuple else (index,):
            text = texts[type(number)](number) if kind_of(number) == PLAIN else ""
            if not text.lstrip("-").isdigit():
                return " ".join(words) + "\n" if len(words) > 1 else ""
            words.append(text)
    return " ".join(words) + "\n" if len(words) > 1 else ""


class Cells:
    """cells[event, a, i, j] stands for a[i][j]. The event is empty if `a` has no name to tell."""

    def tell(self, event: str, key: Tuple[Any, ...]) -> None:
        if len(key) == 4 and type(key[2]) is type(key[3]) is int and -999 < key[2] < 999 > key[3] > -999:
            emit("%s %d %d\n" % (event, key[2], key[3]))
        elif len(key) == 3 and type(key[2]) is int and -9999 < key[2] < 9999:
            emit("%s %d\n" % (event, key[2]))
        else:
            emit(index_event(event, key[2:]))

    def __getitem__(self, key: Tuple[Any, ...]) -> Any:
        if len(key) == 4 and self is cells:  # the usual a[i][j], with no more calls
            event, thing, i, j = key
            if event and type(thing) is list and type(i) is type(j) is int and -999 < i < 999 > j > -999:
                emit(f"{event} {i} {j}\n")
                row = thing[i]
                return row[j] if type(row) is list else self["", row, j]
        if key[0]:
            self.tell(key[0], key)
        thing = key[1]
        for index in key[2:]:
            if type(thing) is not list and hasattr(type(thing), "__missing__") and not dict.__contains__(thing, index):
                top.touched.add(id(thing))
            thing = thing[index]
        return thing

    def holder(self, key: Tuple[Any, ...]) -> Any:
        if key[0]:
            self.tell("w" + key[0][1:], key)
        thing, touched = key[1], top.touched
        for index in key[2:-1]:
            if type(thing) is not list:
                touched.add(id(thing))
            thing = thing[index]
        touched.add(id(thing))
        if arrays and type(thing) is not list:
            touched.update(arrays)
        return thing

    def __setitem__(self, key: Tuple[Any, ...], value: Any) -> None:
        self.holder(key)[key[-1]] = value
        if id(value) in places:
            top.touched.add(id(value))  # as after +=

    def __delitem__(self, key: Tuple[Any, ...]) -> None:
        del self.holder(key)[key[-1]]


class ManyCells(Cells):
    """For comprehensions and lambdas, which can index without end within one step."""

    def __init__(self) -> None:
        self.step, self.told = (0, 0), 0
        self.withheld = ""

    def tell(self, event: str, key: Tuple[Any, ...]) -> None:
        if self.step != (steps_counted, steps_to_flush):
            self.step, self.told, self.withheld = (steps_counted, steps_to_flush), 0, ""
        self.told += 1
        Cells.tell(self, event, key)
        if self.told > INDICES_A_STEP:
            self.withheld = events.pop()

    def tell_last(self) -> None:
        if self.step == (steps_counted, steps_to_flush):
            emit(self.withheld)


cells, many_cells = Cells(), ManyCells()
