def slide(line):
    tiles, out = [v for v in line if v], []
    while tiles:
        v = tiles.pop(0)
        out.append(v + tiles.pop(0) if tiles and tiles[0] == v else v)
    return out + [0] * (4 - len(out))


rows = [input().split() for _ in range(4)]
way = int(input())
step = 1 if way < 2 else -1
for r in range(4):
    if way % 2:
        print(*(slide([int(row[c]) for row in rows][::step])[::step][r] for c in range(4)))
    else:
        print(*slide([int(word) for word in rows[r]][::step])[::step])
