"""Values as the tape spells them, and what has changed in them. No code of the student's runs here."""

import sys
import types
from collections import OrderedDict, deque
from enum import Enum
from itertools import compress, count, islice
from operator import is_, is_not
from typing import Any, Callable, Dict, List, Optional, Set, Tuple

from gridstep_tape import emit, escape

LEVELS, FLAT_ITEMS, GRID_ITEMS, OTHER_ITEMS = 4, 1200, 40, 200
PARTS = 4000  # lists and objects in one value: objects that point at each other multiply with each level
WHOLE = 1 << 63

# The kinds of value. Those from TUPLE on have parts.
HIDDEN, PLAIN, TUPLE, LIST, SET, ARRAY, DICT, OBJECT = range(8)
CONTAINERS = (
    (list, LIST), (deque, LIST), (bytearray, LIST), (tuple, TUPLE),
    (set, SET), (frozenset, SET), (OrderedDict, DICT), (dict, DICT),
)


class Shown:
    """A list or an object as the tape has it at one place. The same one may be shown at several."""

    __slots__ = ("thing", "kind", "place", "level", "age", "length", "keys", "items", "parts", "names")

    def __init__(self, thing: Any, kind: int, place: str, level: int, age: int) -> None:
        self.thing, self.kind, self.place, self.level = thing, kind, place, level
        self.age = age  # of the variable that it is in
        self.length = 0
        self.keys: List[Any] = []
        self.items: List[Any] = []
        self.parts: Dict[int, "Shown"] = {}
        self.names: Dict[Any, None] = {}  # the variables that refer to this place


places: Dict[int, List[Shown]] = {}  # by the id of the thing
arrays: Set[int] = set()  # the ids of numpy's, which share memory with each other
orphans: List[Any] = []  # variables whose place now holds something else
_parts_left = PARTS


class Spellings(dict):
    """Remembers the texts of the first values that it meets, since a lookup is quicker than a call."""

    def __init__(self, spell_one: Callable[[Any], str]) -> None:
        self.spell_one = spell_one

    def __missing__(self, value: Any) -> str:
        text = self.spell_one(value)
        if len(self) < 5000 and len(text) < 20 and text[0] != "~":
            self[value] = text
        return text


def whole_text(number: int) -> str:
    if -WHOLE <= number < WHOLE:
        return "%d" % number
    return "~%d" % number if number.bit_length() < 300 else "~\u2026"


def string_text(text: str) -> str:
    return '"' + escape(text[:FLAT_ITEMS])


def printed_text(thing: Any) -> str:
    return "~" + escape(str(thing))


def kind_text(thing: Any) -> str:
    return "~<%s>" % escape(type(thing).__name__)


def numpy_text(number: Any) -> str:
    plain = number.item()
    return texts.get(type(plain), kind_text)(plain)


texts: Dict[type, Callable[[Any], str]] = {
    int: Spellings(whole_text).__getitem__,
    bool: {True: "T", False: "F"}.__getitem__,
    str: Spellings(string_text).__getitem__,
    bytes: lambda data: string_text(data[:FLAT_ITEMS].decode("latin-1")),
    float: printed_text,
    complex: printed_text,
    range: printed_text,
    type(None): printed_text,
}
kinds: Dict[type, int] = dict.fromkeys(texts, PLAIN)
bases: Dict[type, Any] = {}  # the built-in type whose methods read it


def is_students(cls: type) -> bool:
    module = sys.modules.get(cls.__module__)
    path = getattr(module, "__file__", None)
    return cls.__module__ == "__main__" or bool(path) and not path.startswith((sys.base_prefix, sys.prefix))


def classify(cls: type) -> int:
    home, name = cls.__module__.split(".")[0], cls.__name__
    for base, kind in CONTAINERS:
        if issubclass(cls, base):
            bases[cls] = base
            return kind
    if issubclass(cls, Enum):
        texts[cls] = lambda member: "~" + escape("%s.%s" % (name, member._name_))
    elif home == "numpy" and issubclass(cls, sys.modules["numpy"].ndarray):
        return ARRAY
    elif home == "numpy" and issubclass(cls, sys.modules["numpy"].generic):
        texts[cls] = numpy_text
    elif home == "array" and name == "array" or home == "queue" and name.endswith("Queue") and not is_students(cls):
        bases[cls] = cls
        return LIST
    elif home in ("decimal", "fractions") and not is_students(cls):
        texts[cls] = printed_text
    elif issubclass(cls, int):
        texts[cls] = lambda number: whole_text(int.__int__(number))
    elif issubclass(cls, str):
        texts[cls] = lambda text: string_text(str.__str__(text))
    elif not issubclass(cls, type) and (is_students(cls) or cls is types.SimpleNamespace):
        return OBJECT
    elif cls is types.ModuleType or home == "typing" or any("__call__" in vars(base) for base in cls.__mro__):
        return HIDDEN
    else:
        texts[cls] = kind_text
    return PLAIN


def kind_of(thing: Any) -> int:
    cls = type(thing)
    if cls is type:  # a class counts only as the home of variables
        return OBJECT if class_fields(thing) else HIDDEN
    kind = kinds.get(cls)
    if kind is None:
        kind = kinds[cls] = classify(cls)
    return kind


_class_fields: Dict[type, List[Tuple[type, str]]] = {}


def class_fields(cls: type) -> List[Tuple[type, str]]:
    """The slots of a class and the variables of its own body, each with the class that has it."""
    if cls not in _class_fields:
        _class_fields[cls] = [
            (base, name)
            for base in cls.__mro__
            if is_students(base)
            for name, value in vars(base).items()
            if not name.startswith(("__", "_abc_", "_field")) and is_data(value)
        ]
    return _class_fields[cls]


def is_data(value: Any) -> bool:
    if type(value) is types.MemberDescriptorType:
        return True
    return not issubclass(type(value), type) and not hasattr(type(value), "__get__") and kind_of(value) != HIDDEN


def fields(thing: Any) -> Dict[str, Any]:
    is_class = type(thing) is type
    try:
        own = {} if is_class else object.__getattribute__(thing, "__dict__")
    except AttributeError:
        own = {}
    shared = class_fields(thing if is_class else type(thing))
    if not shared:
        return own
    found: Dict[str, Any] = {}
    for base, name in shared:
        value = vars(base).get(name)
        if type(value) is types.MemberDescriptorType:
            try:
                value = value.__get__(thing)
            except (AttributeError, TypeError):
                continue
        found.setdefault(name, value)
    found.update(own)
    return found


def contents(shown: Shown) -> Tuple[int, List[Any], List[Any]]:
    """The true length, and the keys and items that are shown."""
    thing, kind = shown.thing, shown.kind
    if type(thing) is list and len(thing) <= GRID_ITEMS:
        return len(thing), [], thing[:]
    if kind == OBJECT:
        found = fields(thing)
        return len(found), list(found), list(found.values())
    if kind == ARRAY:
        return array_contents(shown)
    base = bases[type(thing)]
    if not hasattr(base, "__iter__"):  # a Queue
        thing = getattr(thing, "queue", [])
        base = type(thing)
    length = base.__len__(thing)
    if kind == DICT:
        return length, list(islice(base.keys(thing), OTHER_ITEMS)), list(islice(base.values(thing), OTHER_ITEMS))
    items = list(islice(base.__iter__(thing), FLAT_ITEMS))
    if length > GRID_ITEMS:
        inner = kind_of(items[0])
        if inner in (LIST, ARRAY) or shown.level > 1:
            del items[GRID_ITEMS if inner != LIST or len(items[0]) > 3 else OTHER_ITEMS :]
        elif inner > PLAIN:
            del items[OTHER_ITEMS:]
    if kind == SET and shown.items:  # in the order in which they came, so that each new one is one event
        now, before = set(map(id, items)), set(map(id, shown.items))
        items = [item for item in shown.items if id(item) in now] + [item for item in items if id(item) not in before]
    return length, [], items


def array_contents(shown: Shown) -> Tuple[int, List[Any], List[Any]]:
    array = sys.modules["numpy"].asarray(shown.thing)
    if array.ndim == 0:
        return 1, [], [array.item()]
    old = shown.items
    if array.ndim > 1:  # numpy makes a new view of a row each time, but the old one stays true
        return len(array), [], old if old and shown.length == len(array) else list(array[:GRID_ITEMS])
    items = array[:FLAT_ITEMS].tolist()
    if len(old) == len(items) and array.dtype.kind != "O":
        items = [was if was == now else now for was, now in zip(old, items)]
    return len(array), [], items


def key_text(key: Any) -> str:
    if type(key) is tuple:
        return "(%s)" % ",%20".join(map(key_text, key))
    if type(key) is bool:
        return str(key)
    text = texts[type(key)](key) if kind_of(key) == PLAIN else kind_text(key)
    return (text[1:] if text[0] in '"~' else text) or "''"


def show(thing: Any, place: str, age: int) -> Tuple[str, Optional[Shown]]:
    """The text of a variable's whole value, and what follows its changes if it can have any."""
    global _parts_left
    _parts_left = PARTS
    return show_part(thing, place, 0, age)


def show_part(thing: Any, place: str, level: int, age: int) -> Tuple[str, Optional[Shown]]:
    global _parts_left
    kind = kind_of(thing)
    if kind == PLAIN:
        return texts[type(thing)](thing), None
    if kind == HIDDEN:
        return kind_text(thing), None
    if level >= LEVELS or _parts_left <= 0:
        return "~\u2026", None
    if type(thing) is tuple and 0 < len(thing) < 9 and all(map(texts.__contains__, map(type, thing))):
        return "[%d %s ]" % (len(thing), " ".join([texts[type(item)](item) for item in thing])), None
    _parts_left -= 1
    shown = Shown(thing, kind, place, level, age)
    shown.length, shown.keys, shown.items = contents(shown)
    places.setdefault(id(thing), []).append(shown)
    if kind == ARRAY:
        arrays.add(id(thing))
    return spell(shown), shown


def spell(shown: Shown) -> str:
    try:
        words = [texts[type(item)](item) for item in shown.items]
    except KeyError:
        words = [item_text(shown, at, item) for at, item in enumerate(shown.items)]
    if shown.kind < DICT:
        return " ".join(["[%d" % shown.length] + words + ["]"])
    return " ".join(["{"] + [key_text(key) + " " + word for key, word in zip(shown.keys, words)] + ["}"])


def item_text(shown: Shown, at: int, item: Any) -> str:
    plain = texts.get(type(item))
    if plain:
        return plain(item)
    text, part = show_part(item, "%s.%d" % (shown.place, at), shown.level + 1, shown.age)
    if part:
        shown.parts[at] = part
    return text


def drop(shown: Shown) -> None:
    """Stops following a place, because it is gone or holds something else."""
    key = id(shown.thing)
    others = places[key]
    others.remove(shown)
    if not others:
        del places[key]
        arrays.discard(key)
    shown.place = ""
    orphans.extend(shown.names)
    for part in shown.parts.values():
        drop(part)


def drop_parts(shown: Shown, start: int) -> None:
    for at in [at for at in shown.parts if at >= start]:
        drop(shown.parts.pop(at))


def refresh(key: int) -> None:
    """Sends what has changed in the thing with this id, but not inside its parts."""
    global _parts_left
    _parts_left = PARTS
    for shown in places.get(key, [])[:]:
        if shown.place:
            refresh_place(shown)


def refresh_place(shown: Shown) -> None:
    thing, old = shown.thing, shown.items
    if type(thing) is list and len(thing) == len(old) == shown.length and all(map(is_, thing, old)):
        return
    length, keys, items = contents(shown)
    if length > len(items) and length != shown.length:
        length = -1  # or else each new item of a long list would send it all again
    changed = list(compress(count(), map(is_not, items, old)))
    same_keys = len(keys) == len(shown.keys) and all(map(is_, keys, shown.keys))
    if shown.kind >= DICT:
        in_parts = same_keys
    elif length == len(items) and shown.length == len(old):
        in_parts = length == shown.length or len(changed) < 2
    else:
        in_parts = length == shown.length and len(items) == len(old)
    shown.length, shown.keys, shown.items = length, keys, items
    if not in_parts:
        drop_parts(shown, 0)
        emit("= %s %s\n" % (shown.place, spell(shown)))
        return
    if len(items) < len(old):
        drop_parts(shown, len(items))
        emit("< %s %d\n" % (shown.place, len(items)))
    for at in changed + list(range(len(old), len(items))):
        if at in shown.parts:
            drop(shown.parts.pop(at))
        emit("= %s.%d %s\n" % (shown.place, at, item_text(shown, at, items[at])))
