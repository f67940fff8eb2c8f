# Same Game (UVa 758): remove the largest cluster.
# Row 0 is the bottom row. The judge counts from 1.
import sys
from collections.abc import Iterator
from itertools import count

ROWS: int = 10  # @ =rows
COLS: int = 15  # @ =cols
STEPS: list[tuple[int, int]] = [
    (-1, 0), (1, 0),  # @ -up-right-only
    (0, -1), (0, 1),  # @ -diagonal -up-right-only
#+diagonal|    (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1),
#+up-right-only|    (1, 0), (0, 1),
]
board: list[list[str]] = [[] for _ in range(ROWS)]
visited: list[list[bool]] = []


# Counts the stones of this color that (r, c) reaches.
def flood(r: int, c: int, color: str) -> int:  # @flood (r c color)
    if r < 0 or r >= ROWS or c < 0 or c >= COLS:  # @bounds -edge-wrap -past-edge (r c color) line/line
#+past-edge|    if r < 0 or r > ROWS or c < 0 or c > COLS:  # @bounds
        return 0  # @outside -edge-wrap (r c color) cell
#+edge-wrap|    r = r % ROWS  # @wrap-row (r c color)
#+edge-wrap|    c = c % COLS  # @wrap-column (r c color)
    if board[r][c] != color:  # @color (r c color) line/line
        return 0  # @other (r c color) cell
    if visited[r][c]:  # @visited (r c color) line/line
        return 0  # @seen (r c color) cell
    visited[r][c] = True  # @mark -no-visited (r c color)
    size = 1  # @count (r c color size) cell
    for dr, dc in STEPS:  # @neighbor (r c color size dr dc)
        size += flood(r + dr, c + dc, color)  # @recurse (r c color size dr dc)
    return size  # @return-size (r c color size)


def find_largest() -> tuple[int, int, int]:  # @find-largest ()
    visited[:] = [[False] * COLS for _ in range(ROWS)]  # @clear -stale-visited ()
    best = 0  # @no-best (best)
    best_r = 0  # @no-best-row (best best_r)
    best_c = 0  # @no-best-column (best best_r best_c)
    for c in range(COLS):  # @scan-column -row-scan (best best_r best_c c)
        for r in range(ROWS):  # @scan-row -row-scan (best best_r best_c c r)
#+row-scan|    for r in range(ROWS):  # @row-first (best best_r best_c r)
#+row-scan|        for c in range(COLS):  # @column-second (best best_r best_c c r)
            if board[r][c] != "." and not visited[r][c]:  # @is-new (best best_r best_c c r) line/line
                size = flood(r, c, board[r][c])  # @cluster (best best_r best_c c r -> size)
                if size > best:  # @compare -last-tie (best best_r best_c c r size) line/cell
#+last-tie|                if size >= best:  # @compare
                    best = size  # @best (best best_r best_c c r size)
                    best_r = r  # @best-row (best best_r best_c c r size)
                    best_c = c  # @best-column (best best_r best_c c r size) cell
    return best, best_r, best_c  # @return-best (best best_r best_c)


def erase(r: int, c: int, color: str) -> None:  # @erase (r c color)
    if r < 0 or r >= ROWS or c < 0 or c >= COLS:  # @erase-bounds -edge-wrap (r c color) line/line
        return  # @erase-outside -edge-wrap (r c color)
#+edge-wrap|    r = r % ROWS  # @erase-wrap-row (r c color)
#+edge-wrap|    c = c % COLS  # @erase-wrap-column (r c color)
    if board[r][c] != color:  # @erase-color (r c color) line/line
        return  # @erase-other (r c color)
    board[r][c] = "."  # @remove (r c color) cell
    for dr, dc in STEPS:  # @erase-neighbor (r c color dr dc)
        erase(r + dr, c + dc, color)  # @erase-recurse (r c color dr dc)


def swap(r: int, c: int, y: int, x: int) -> None:
    board[r][c], board[y][x] = board[y][x], board[r][c]


def apply_gravity() -> None:  # @gravity ()
    for c in range(COLS):  # @fall-column (c)
        low = 0  # @floor -short-fall (c low)
        for r in range(ROWS):  # @fall-row -short-fall (c low r)
            if board[r][c] != ".":  # @is-stone -short-fall (c low r) line/line
                swap(r, c, low, c)  # @fall -short-fall (c low r) cell/line
                low += 1  # @pile -short-fall (c low r)
#+short-fall|        for r in range(1, ROWS):  # @hop-row (c r)
#+short-fall|            if board[r - 1][c] == ".":  # @is-hole (c r) line/line
#+short-fall|                swap(r, c, r - 1, c)  # @hop (c r) cell/line


def is_gap(c: int) -> bool:
    return all(row[c] == "." for row in board)


# Moves every column right of c one place left.
def close_gap(c: int) -> None:
    for row in board:
        del row[c]
        row.append(".")


def shift_columns() -> None:  # @shift ()
    width = COLS  # @width -no-shift -row-pack (width)
    c = 0  # @leftmost -no-shift -row-pack (width c)
    while c < width:  # @shift-loop -no-shift -row-pack (width c) line/line
        if is_gap(c):  # @is-empty -no-shift -row-pack (width c) line/line
            close_gap(c)  # @close -no-shift -row-pack (width c) cell/line
            width -= 1  # @narrow -no-shift -row-pack -skip-column (width c)
#+skip-column|            c += 1  # @move-on (width c)
        else:  # @ -no-shift -row-pack
            c += 1  # @next-column -no-shift -row-pack (width c)
#+no-shift|    return  # @nothing ()
#+row-pack|    for r in range(ROWS):  # @pack-row (r)
#+row-pack|        low = 0  # @pack-wall (r low)
#+row-pack|        for c in range(COLS):  # @pack-column (r low c)
#+row-pack|            if board[r][c] != ".":  # @pack-stone (r low c) line/line
#+row-pack|                swap(r, c, r, low)  # @pack (r low c) cell/line
#+row-pack|                low += 1  # @pack-next (r low c)


def count_stones() -> int:
    return sum(COLS - row.count(".") for row in board)


def print_move(turn: int, r: int, c: int, size: int,
               color: str, points: int) -> None:
    print(f"Move {turn} at ({r + 1},{c + 1}): ", end="")
    print(f"removed {size} balls ", end="")
    print(f"of color {color}, got {points} points.")


def print_final(score: int, stones: int) -> None:
    print(f"Final score: {score}, ", end="")
    print(f"with {stones} balls remaining.")


def play() -> None:  # @play ()
#+stale-visited|    visited[:] = [[False] * COLS for _ in range(ROWS)]  # @clear-once ()
    score = 0  # @no-score (score)
    for turn in count(1):  # @turn (score turn)
        size, r, c = find_largest()  # @flooded (score turn -> size r c) phase
        if size < 2:  # @choose -min-three (score turn size r c) phase/phase
#+min-three|        if size < 3:  # @choose
            break  # @stop (score turn size r c)
        color = board[r][c]  # @chosen-color (score turn size r c color)
        erase(r, c, color)  # @erased (score turn size r c color)
        points = (size - 2) * (size - 2)  # @points (score turn size r c color points)
        score += points  # @score (score turn size r c color points)
        print_move(turn, r, c, size, color, points)  # @report (score turn size r c color points) phase
        apply_gravity()  # @fallen (score turn size r c color points) phase
        shift_columns()  # @shifted (score turn size r c color points) phase
    stones = count_stones()  # @stones (score stones)
    if stones == 0:  # @is-cleared -no-bonus (score stones) line/line
        score += 1000  # @bonus -no-bonus (score stones) cell
    print_final(score, stones)  # @final (score stones) cell


def read_board(words: Iterator[str]) -> None:
    for r in reversed(range(ROWS)):
        board[r] = list(next(words))


def main() -> None:
    words = iter(sys.stdin.read().split())
    games = int(next(words))
    for game in range(1, games + 1):
        if game > 1:
            print()
        print(f"Game {game}:\n")
        read_board(words)  # @start (game) phase
        play()  # @done (game) phase


main()
