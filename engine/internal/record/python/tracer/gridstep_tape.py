"""The tape's file, and the program's output on its way there."""

import gc
import io
import os
import sys
from typing import Any, Dict, List

BINARY = getattr(os, "O_BINARY", 0)
ESCAPES = {code: "%%%02X" % code for code in list(range(0x21)) + [0x7F, ord("%")]}

events: List[str] = []
emit = events.append
_path = os.environ["GRIDSTEP_TAPE"]
_file = os.open(_path, os.O_WRONLY | os.O_CREAT | os.O_APPEND | BINARY, 0o600)


def escape(text: str) -> str:
    return text.translate(ESCAPES)


def write_all(file: int, data: bytes) -> None:
    while data:
        data = data[os.write(file, data) :]


def flush() -> None:
    text = "".join(events)
    del events[:]
    try:
        write_all(_file, text.encode("utf-8", "surrogateescape"))
    except UnicodeError:
        write_all(_file, text.encode("utf-8", "replace"))


class Output:
    """Standard output goes to a file first, so it is seen by whichever way it was written."""

    def __init__(self) -> None:
        self.real = os.dup(1)
        self.spool = os.open(_path + ".out", os.O_RDWR | os.O_CREAT | os.O_TRUNC | BINARY, 0o600)
        self.redirected: Dict[str, int] = {}  # how much is read of each file that sys.stdout has been
        os.dup2(self.spool, 1)

    def collect(self) -> bool:
        """Sends what was printed since the last time, and says whether there was any."""
        for stream in (sys.__stdout__, sys.stdout):
            flush_stream(stream)
        data = b""
        size = os.lseek(self.spool, 0, os.SEEK_CUR)
        if size:
            os.lseek(self.spool, 0, os.SEEK_SET)
            data = os.read(self.spool, size)
            os.lseek(self.spool, 0, os.SEEK_SET)
            write_all(self.real, data)
        data += self.read_redirected()
        if data:
            emit("o %s\n" % escape(data.decode("utf-8", "surrogateescape")))
        return bool(data)

    def read_redirected(self) -> bytes:
        if sys.stdout is not sys.__stdout__ and type(sys.stdout) is io.TextIOWrapper:
            name = getattr(sys.stdout, "name", None)
            if isinstance(name, str) and os.path.isfile(name):
                self.redirected.setdefault(os.path.abspath(name), 0)
        data = b""
        for path, done in self.redirected.items():
            try:
                with open(path, "rb") as file:
                    file.seek(done)
                    data += file.read()
                    self.redirected[path] = file.tell()
            except OSError:
                pass  # the program has removed it
        return data

    def close(self, flush_files: bool) -> bool:
        """Collects the rest, with what open files would write when Python ends."""
        if flush_files:
            for thing in gc.get_objects():
                flush_stream(thing)
            if not isinstance(sys.stdout, io.TextIOWrapper) and hasattr(sys.stdout, "flush"):
                sys.stdout.flush()
        printed = self.collect()
        os.dup2(self.real, 1)
        return printed


def flush_stream(stream: Any) -> None:
    if type(stream) is io.TextIOWrapper or type(stream) is io.BufferedWriter:
        try:
            stream.flush()
        except (OSError, ValueError):
            pass  # closed or detached
