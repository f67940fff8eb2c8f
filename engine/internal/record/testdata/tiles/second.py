def slide(line):
    tiles, out = [v for v in line if v], []
    while tiles:
        v = tiles.pop(0)
        out.append(v + tiles.pop(0) if tiles and tiles[0] == v else v)
    return out + [0] * (4 - len(out))


given = [[int(word) for word in input().split()] for _ in range(4)]
way = int(input())
result = [[0] * 4 for _ in range(4)]
for t in range(4):
    order = range(4) if way < 2 else range(3, -1, -1)
    cells = [(k, t) if way % 2 else (t, k) for k in order]
    for (r, c), v in zip(cells, slide([given[r][c] for r, c in cells])):
        result[r][c] = v
print("\n".join(" ".join(map(str, row)) for row in result))
