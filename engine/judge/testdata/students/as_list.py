# Right, but each row is printed as a list.
def push(line: list[int]) -> list[int]:
    tiles = [tile for tile in line if tile]
    for k in range(len(tiles) - 1):
        if tiles[k] and tiles[k] == tiles[k + 1]:
            tiles[k : k + 2] = [2 * tiles[k], 0]
    return ([tile for tile in tiles if tile] + [0] * 4)[:4]


way: str = input().strip()
rows: list[list[int]] = [[int(word) for word in input().split()] for _ in range(4)]
if way in "UD":
    rows = [list(column) for column in zip(*rows)]
rows = [push(row) if way in "LU" else push(row[::-1])[::-1] for row in rows]
if way in "UD":
    rows = [list(column) for column in zip(*rows)]
for row in rows:
    print(row)
