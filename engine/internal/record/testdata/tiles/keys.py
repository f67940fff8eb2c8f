def slide(line):
    tiles, out = [v for v in line if v], []
    while tiles:
        v = tiles.pop(0)
        out.append(v + tiles.pop(0) if tiles and tiles[0] == v else v)
    return out + [0] * (4 - len(out))


tiles = {}
for r in range(4):
    for c, word in enumerate(input().split()):
        tiles[r, c] = int(word)
way = int(input())
for t in range(4):
    cells = [(k, t) if way % 2 else (t, k) for k in range(4)][:: 1 if way < 2 else -1]
    for cell, v in zip(cells, slide([tiles[cell] for cell in cells])):
        tiles[cell] = v
for r in range(4):
    print(*(tiles[r, c] for c in range(4)))
