def slide(line):
    tiles, out = [v for v in line if v], []
    while tiles:
        v = tiles.pop(0)
        out.append(v + tiles.pop(0) if tiles and tiles[0] == v else v)
    return out + [0] * (4 - len(out))


board = [list(map(int, input().split())) for _ in range(4)]
way = int(input())
step = 1 if way < 2 else -1
if way % 2:
    board = [slide(column[::step])[::step] for column in zip(*board)]
    board = list(zip(*board))
else:
    board = [slide(row[::step])[::step] for row in board]
for row in board:
    print(*row)
