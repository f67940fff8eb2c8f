from dataclasses import dataclass, field
from enum import Enum


class Way(Enum):
    LEFT = 0


@dataclass
class Move:
    way: Way
    tiles: list[int] = field(default_factory=list)


move = Move(Way.LEFT)
move.tiles.append(2)  # => move = {way: Way.LEFT, tiles: [2]}
while (size := len(move.tiles)) < 2:  # => size = 1; size = 2
    move.tiles *= 2  # => move.tiles = [2, 2]
match move.tiles:
    case []:  # => never held
        pass
    case [first, *rest] if first:  # => held; rest = [2]
        print(f"{first=} {rest[0]=:>{size}}")  # => reads rest[0]
