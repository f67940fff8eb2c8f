import sys


def cluster(columns, x, y):
    found, todo = {(x, y)}, [(x, y)]
    for cx, cy in todo:
        for nx, ny in ((cx + 1, cy), (cx - 1, cy), (cx, cy + 1), (cx, cy - 1)):
            if 0 <= nx < len(columns) and 0 <= ny < len(columns[nx]) and (nx, ny) not in found and columns[nx][ny] == columns[x][y]:
                found.add((nx, ny))
                todo.append((nx, ny))
    return todo


def play(columns):
    score = move = 0
    while True:
        seen, best = set(), []
        for x, column in enumerate(columns):
            for y in range(len(column)):
                if (x, y) not in seen:
                    stones = cluster(columns, x, y)
                    seen.update(stones)
                    if len(stones) > len(best):
                        best = stones
        if len(best) < 2:
            break
        move, (x, y), points = move + 1, best[0], (len(best) - 2) ** 2
        out.append(f"Move {move} at ({y + 1},{x + 1}): removed {len(best)} balls of color {columns[x][y]}, got {points} points.")
        score += points
        columns = [[stone for y, stone in enumerate(column) if (x, y) not in best] for x, column in enumerate(columns)]
        columns = [column for column in columns if column]
    left = sum(map(len, columns))
    out.append(f"Final score: {score + (0 if left else 1000)}, with {left} balls remaining.\n")


words, out = sys.stdin.read().split(), []
for game in range(int(words[0])):
    rows = words[1 + 10 * game : 11 + 10 * game]
    out.append(f"Game {game + 1}:\n")
    play([[row[x] for row in reversed(rows)] for x in range(15)])
print("\n".join(out), end="")
