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
a: list[list[int]] = []
merged: list[list[bool]] = [[False] * N for _ in range(N)]


# Whether (x, y) is on the board and holds the value.
def holds(x: int, y: int, value: int) -> bool:
    return 0 <= x < N and 0 <= y < N and a[x][y] == value


def slide(x: int, y: int, dx: int, dy: int) -> tuple[int, int]:  # @slide
    while holds(x + dx, y + dy, 0):  # @look -one-step
#+one-step|    if holds(x + dx, y + dy, 0):  # @look
        a[x + dx][y + dy], a[x][y] = a[x][y], 0  # @move
        x += dx  # @step-x
        y += dy  # @step-y
    return x, y  # @rest


def try_merge(x: int, y: int, dx: int, dy: int) -> None:  # @try-merge
    nx = x + dx  # @next-x
    ny = y + dy  # @next-y
    if holds(nx, ny, a[x][y]) and not merged[nx][ny]:  # @compare -merge-twice -cascade
#+merge-twice|    if holds(nx, ny, a[x][y]):  # @compare
#+cascade|    while holds(nx, ny, a[x][y]):  # @compare
        a[nx][ny] *= 2  # @double
        a[x][y] = 0  # @vanish
        merged[nx][ny] = True  # @flag
#+cascade|        x = nx  # @follow-x
#+cascade|        y = ny  # @follow-y
#+cascade|        nx += dx  # @beyond-x
#+cascade|        ny += dy  # @beyond-y


def read_board(words: list[str]) -> None:
    for i in range(N):
        row = words[i * N:(i + 1) * N]
        a.append([int(word) for word in row])


def print_board() -> None:
    for row in a:
        print(*row)


def main() -> None:
    way, *words = sys.stdin.read().split()
    read_board(words)  # @start
    dx, dy = STEP[way]  # @vector
    for p in range(N):  # @outer
        for q in range(N):  # @inner
            i = N - 1 - p if dx == 1 else p  # @row -scan-order
            j = N - 1 - q if dy == 1 else q  # @column -scan-order
#+scan-order|            i = p  # @row
#+scan-order|            j = q  # @column
            if a[i][j] != 0:  # @pick
                x, y = slide(i, j, dx, dy)  # @slid
                try_merge(x, y, dx, dy)  # @tried
    print_board()  # @done


main()
