"""The slow way of a beginner: a new flood fill from every stone, for every move."""
import sys
from typing import List, Tuple


def fill(board: List[List[str]], seen: List[List[bool]], r: int, c: int, colour: str, cells: List[Tuple[int, int]]) -> None:
    if r < 0 or r >= 10 or c < 0 or c >= 15:
        return
    if seen[r][c] or board[r][c] != colour:
        return
    seen[r][c] = True
    cells.append((r, c))
    for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        fill(board, seen, r + dr, c + dc, colour, cells)


def play(board: List[List[str]]) -> None:
    score = moves = 0
    while True:
        best: List[Tuple[int, int]] = []
        for c in range(15):
            for r in range(10):
                if board[r][c] != ".":
                    cells: List[Tuple[int, int]] = []
                    fill(board, [[False] * 15 for _ in range(10)], r, c, board[r][c], cells)
                    if len(cells) > len(best):
                        best = cells
        if len(best) < 2:
            break
        moves += 1
        score += (len(best) - 2) ** 2
        r, c = best[0]
        print("Move %d at (%d,%d): removed %d balls of color %s, got %d points." % (moves, r + 1, c + 1, len(best), board[r][c], (len(best) - 2) ** 2))
        for r, c in best:
            board[r][c] = "."
        columns = ["".join(row[c] for row in board).replace(".", "") for c in range(15)]
        columns = [column.ljust(10, ".") for column in columns if column] + ["." * 10] * 15
        for r in range(10):
            for c in range(15):
                board[r][c] = columns[c][r]
    left = sum(stone != "." for row in board for stone in row)
    print("Final score: %d, with %d balls remaining." % (score + (0 if left else 1000), left))


words = sys.stdin.read().split()
for game in range(int(words[0])):
    print("\n" * (game > 0) + "Game %d:\n" % (game + 1))
    play([list(word) for word in words[10 * game + 10 : 10 * game : -1]])
