# Same Game (UVa 758): always remove the largest cluster.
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
def flood(r: int, c: int, color: str) -> int:  # @flood
    if r < 0 or r >= ROWS or c < 0 or c >= COLS:  # @bounds -edge-wrap -past-edge
#+past-edge|    if r < 0 or r > ROWS or c < 0 or c > COLS:  # @bounds
        return 0  # @outside -edge-wrap
#+edge-wrap|    r = r % ROWS  # @wrap-row
#+edge-wrap|    c = c % COLS  # @wrap-column
    if board[r][c] != color:  # @color
        return 0  # @other
    if visited[r][c]:  # @visited
        return 0  # @seen
    visited[r][c] = True  # @mark -no-visited
    size = 1  # @count
    for dr, dc in STEPS:  # @neighbor
        size += flood(r + dr, c + dc, color)  # @recurse
    return size  # @return-size


def find_largest() -> tuple[int, int, int]:  # @find-largest
    visited[:] = [[False] * COLS for _ in range(ROWS)]  # @clear -stale-visited
    best = 0  # @no-best
    best_r = 0  # @no-best-row
    best_c = 0  # @no-best-column
    for c in range(COLS):  # @scan-column -row-scan
        for r in range(ROWS):  # @scan-row -row-scan
#+row-scan|    for r in range(ROWS):  # @row-first
#+row-scan|        for c in range(COLS):  # @column-second
            if board[r][c] != "." and not visited[r][c]:  # @is-new
                size = flood(r, c, board[r][c])  # @cluster
                if size > best:  # @compare -last-tie
#+last-tie|                if size >= best:  # @compare
                    best = size  # @best
                    best_r = r  # @best-row
                    best_c = c  # @best-column
    return best, best_r, best_c  # @return-best


def erase(r: int, c: int, color: str) -> None:  # @erase
    if r < 0 or r >= ROWS or c < 0 or c >= COLS:  # @erase-bounds -edge-wrap
        return  # @erase-outside -edge-wrap
#+edge-wrap|    r = r % ROWS  # @erase-wrap-row
#+edge-wrap|    c = c % COLS  # @erase-wrap-column
    if board[r][c] != color:  # @erase-color
        return  # @erase-other
    board[r][c] = "."  # @remove
    for dr, dc in STEPS:  # @erase-neighbor
        erase(r + dr, c + dc, color)  # @erase-recurse


def swap(r: int, c: int, y: int, x: int) -> None:
    board[r][c], board[y][x] = board[y][x], board[r][c]


def apply_gravity() -> None:  # @gravity
    for c in range(COLS):  # @fall-column
        low = 0  # @floor -short-fall
        for r in range(ROWS):  # @fall-row -short-fall
            if board[r][c] != ".":  # @is-stone -short-fall
                swap(r, c, low, c)  # @fall -short-fall
                low += 1  # @pile -short-fall
#+short-fall|        for r in range(1, ROWS):  # @hop-row
#+short-fall|            if board[r - 1][c] == ".":  # @is-hole
#+short-fall|                swap(r, c, r - 1, c)  # @hop


def is_gap(c: int) -> bool:
    return all(row[c] == "." for row in board)


# Moves every column right of c one place left.
def close_gap(c: int) -> None:
    for row in board:
        del row[c]
        row.append(".")


def shift_columns() -> None:  # @shift
    width = COLS  # @width -no-shift -row-pack
    c = 0  # @leftmost -no-shift -row-pack
    while c < width:  # @shift-loop -no-shift -row-pack
        if is_gap(c):  # @is-empty -no-shift -row-pack
            close_gap(c)  # @close -no-shift -row-pack
            width -= 1  # @narrow -no-shift -row-pack -skip-column
#+skip-column|            c += 1  # @move-on
        else:  # @ -no-shift -row-pack
            c += 1  # @next-column -no-shift -row-pack
#+no-shift|    return  # @nothing
#+row-pack|    for r in range(ROWS):  # @pack-row
#+row-pack|        low = 0  # @pack-wall
#+row-pack|        for c in range(COLS):  # @pack-column
#+row-pack|            if board[r][c] != ".":  # @pack-stone
#+row-pack|                swap(r, c, r, low)  # @pack
#+row-pack|                low += 1  # @pack-next


def count_stones() -> int:
    return sum(COLS - row.count(".") for row in board)


def print_move(turn: int, r: int, c: int, size: int,
               color: str, points: int) -> None:
    print(f"Move {turn} at ({r + 1},{c + 1}): ", end="")
    print(f"removed {size} balls of color {color}, ", end="")
    print(f"got {points} points.")


def print_final(score: int, stones: int) -> None:
    print(f"Final score: {score}, ", end="")
    print(f"with {stones} balls remaining.")


def play() -> None:  # @play
#+stale-visited|    visited[:] = [[False] * COLS for _ in range(ROWS)]  # @clear-once
    score = 0  # @no-score
    for turn in count(1):  # @turn
        size, r, c = find_largest()  # @flooded
        if size < 2:  # @choose -min-three
#+min-three|        if size < 3:  # @choose
            break  # @stop
        color = board[r][c]  # @chosen-color
        erase(r, c, color)  # @erased
        points = (size - 2) * (size - 2)  # @points
        score += points  # @score
        print_move(turn, r, c, size, color, points)  # @report
        apply_gravity()  # @fallen
        shift_columns()  # @shifted
    stones = count_stones()  # @stones
    if stones == 0:  # @is-cleared -no-bonus
        score += 1000  # @bonus -no-bonus
    print_final(score, stones)  # @final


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
        read_board(words)  # @start
        play()  # @done


main()
