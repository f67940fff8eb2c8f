import atexit
import sys
import threading
from typing import Iterator, List


class Cell:
    __slots__ = ("colour", "gone")

    def __init__(self, colour: str) -> None:
        self.colour = colour  # => self = {colour: R}

    def __repr__(self) -> str:
        print("only the program may call this")
        return self.colour


class Game:
    moves = []

    def __init__(self) -> None:
        super().__init__()
        self.__grid = [[Cell("R")]]
        self.grid = self.__grid

    @property
    def corner(self) -> Cell:  # => entered
        return self.grid[0][0]  # => reads self.grid[0][0]

    def play(self) -> None:
        self.grid[0][0].gone = True  # => writes self.grid[0][0]; self.grid = [[{colour: R, gone: true}]]
        self.moves += [1]  # => Game.moves = [1]


def around(at: int) -> Iterator[int]:
    for step in (-1, 1):
        yield at + step  # => step = 1; at = 5; in <module> main around


def fail(depth: int) -> int:
    return fail(depth - 1) if depth else [][0]


def down(depth: int) -> int:
    return depth and 1 + down(depth - 1)


def careful() -> int:
    try:
        return 1
    finally:
        done = True  # => in <module> main careful


def main() -> None:
    game = Game()
    game.play()
    print(game.corner.colour)  # => prints R; in <module> main
    total = 0
    cells = [1, 2]

    def add(at: int) -> None:
        nonlocal total
        total += cells[at]  # => reads cells[1]

    add(1)  # => total = 2
    for near in around(5):  # => near = 4; near = 6; in <module> main; never in <module> main around
        total += near
    try:
        fail(3)
    except IndexError:  # => in <module> main
        total = -total
    cells.sort(key=lambda cell: -cell)  # => cells = [2, 1]
    (lambda: cells.append(careful()))()  # => cells = [2, 1, 1]
    print(total, down(980))


def in_thread(counts: List[int]) -> None:
    counts[0] = down(3000)  # => counts = [3000]; in <module> in_thread


if __name__ == "__main__":
    main()
    sys.setrecursionlimit(5000)
    threading.stack_size(1 << 26)
    threading.Thread(target=in_thread, args=([0],)).start()  # => in <module>
    atexit.register(print, "last")
    exit(0)  # => ran; prints last
