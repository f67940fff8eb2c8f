from typing import List


def slide(row: List[int]) -> List[int]:
    tiles = [x for x in row if x != 0]
    i = 0
    while i < len(tiles) - 1:
        if tiles[i] == tiles[i + 1]:
            tiles[i] = tiles[i] * 2
            tiles.pop(i + 1)
        i += 1
    return tiles + [0] * (4 - len(tiles))


grid = [list(map(int, input().split())) for _ in range(4)]
way = int(input())
if way % 2 == 1:
    grid = [list(column) for column in zip(*grid)]
for r in range(4):
    if way >= 2:
        grid[r] = slide(grid[r][::-1])[::-1]
    else:
        grid[r] = slide(grid[r])
if way % 2 == 1:
    grid = [list(column) for column in zip(*grid)]
for row in grid:
    print(*row)
