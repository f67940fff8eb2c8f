# One move of 2048, tile by tile.
# The tiles nearest the wall go first.
import sys

N: int = 4  # @ =rows
STEP: dict[str, tuple[int, int]] = {
    "L": (0, -1),  # @ -mirrored
    "R": (0, 1),  # @ -mirrored
#+mirrored|    "L": (0, 1),
#+mirrored|    "R": (0, -1),
    "U": (-1, 0),
    "D": (1, 0),
}
Cell = tuple[int, int]
a: list[list[int]] = []
merged = [[False] * N for _ in range(N)]


# Whether (x, y) is on the board and holds the value.
def holds(x: int, y: int, value: int) -> bool:
    return 0 <= x < N and 0 <= y < N and a[x][y] == value


def slide(x: int, y: int, dx: int, dy: int) -> Cell:  # @slide (x y dx dy)
    while holds(x + dx, y + dy, 0):  # @look -one-step (x y dx dy) line/line
#+one-step|    if holds(x + dx, y + dy, 0):  # @look
        a[x + dx][y + dy], a[x][y] = a[x][y], 0  # @move (x y dx dy) cell
        x += dx  # @step-x (x y dx dy)
        y += dy  # @step-y (x y dx dy)
    return x, y  # @rest (x y dx dy)


def try_merge(x: int, y: int, dx: int, dy: int) -> None:  # @try-merge (x y dx dy)
    nx = x + dx  # @next-x (x y dx dy nx)
    ny = y + dy  # @next-y (x y dx dy nx ny)
    if holds(nx, ny, a[x][y]) and not merged[nx][ny]:  # @compare -merge-twice -cascade (x y dx dy nx ny) cell/line
#+merge-twice|    if holds(nx, ny, a[x][y]):  # @compare
#+cascade|    while holds(nx, ny, a[x][y]):  # @compare
        a[nx][ny] *= 2  # @double (x y dx dy nx ny)
        a[x][y] = 0  # @vanish (x y dx dy nx ny) cell
        merged[nx][ny] = True  # @flag (x y dx dy nx ny)
#+cascade|        x = nx  # @follow-x (x y dx dy nx ny)
#+cascade|        y = ny  # @follow-y (x y dx dy nx ny)
#+cascade|        nx += dx  # @beyond-x (x y dx dy nx ny)
#+cascade|        ny += dy  # @beyond-y (x y dx dy nx ny)


def read_board(words: list[str]) -> None:
    for i in range(N):
        row = words[i * N:(i + 1) * N]
        a.append([int(word) for word in row])


def print_board() -> None:
    for row in a:
        print(*row)


def main() -> None:
    way, *words = sys.stdin.read().split()
    read_board(words)  # @start (way) phase
    dx, dy = STEP[way]  # @vector (way dx dy) cell
    for p in range(N):  # @outer (dx dy p)
        for q in range(N):  # @inner (dx dy p q)
            i = N - 1 - p if dx == 1 else p  # @row -scan-order (dx dy p q i)
            j = N - 1 - q if dy == 1 else q  # @column -scan-order (dx dy p q i j)
#+scan-order|            i = p  # @row
#+scan-order|            j = q  # @column
            if a[i][j] != 0:  # @pick (dx dy p q i j) phase/cell
                x, y = slide(i, j, dx, dy)  # @slid (dx dy p q i j -> x y) phase
                try_merge(x, y, dx, dy)  # @tried (dx dy p q i j x y) phase
    print_board()  # @done (way dx dy) phase


main()
