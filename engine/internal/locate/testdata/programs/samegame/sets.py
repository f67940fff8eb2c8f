import sys
from typing import List, Set, Tuple


def cluster(columns: List[List[str]], x: int, y: int) -> Set[Tuple[int, int]]:
    found = {(x, y)}
    stack = [(x, y)]
    while stack:
        cx, cy = stack.pop()
        for nx, ny in ((cx + 1, cy), (cx - 1, cy), (cx, cy + 1), (cx, cy - 1)):
            if 0 <= nx < len(columns) and 0 <= ny < len(columns[nx]):
                if (nx, ny) not in found and columns[nx][ny] == columns[x][y]:
                    found.add((nx, ny))
                    stack.append((nx, ny))
    return found


def play(rows: List[str]) -> None:
    columns = [[rows[9 - y][x] for y in range(10)] for x in range(15)]
    score = 0
    move = 0
    while True:
        seen: Set[Tuple[int, int]] = set()
        best: Set[Tuple[int, int]] = set()
        for x in range(len(columns)):
            for y in range(len(columns[x])):
                if (x, y) not in seen:
                    found = cluster(columns, x, y)
                    seen |= found
                    if len(found) > len(best):
                        best = found
        if len(best) < 2:
            break
        x, y = min(best)
        move += 1
        points = (len(best) - 2) ** 2
        score += points
        print(f"Move {move} at ({y + 1},{x + 1}): removed {len(best)} balls of color {columns[x][y]}, got {points} points.")
        columns = [[ball for y, ball in enumerate(column) if (x, y) not in best] for x, column in enumerate(columns)]
        columns = [column for column in columns if column]
    left = sum(len(column) for column in columns)
    if left == 0:
        score += 1000
    print(f"Final score: {score}, with {left} balls remaining.")


words = sys.stdin.read().split()
for game in range(int(words[0])):
    if game > 0:
        print()
    print(f"Game {game + 1}:")
    print()
    play(words[1 + 10 * game:11 + 10 * game])
