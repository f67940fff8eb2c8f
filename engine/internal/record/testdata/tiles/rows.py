def slide(line):
    tiles, out = [v for v in line if v], []
    while tiles:
        v = tiles.pop(0)
        out.append(v + tiles.pop(0) if tiles and tiles[0] == v else v)
    return out + [0] * (4 - len(out))


a = list(map(int, input().split()))
b = list(map(int, input().split()))
c = list(map(int, input().split()))
d = list(map(int, input().split()))
way = int(input())
step = 1 if way < 2 else -1
if way % 2:
    for k in range(4):
        a[k], b[k], c[k], d[k] = slide([a[k], b[k], c[k], d[k]][::step])[::step]
else:
    a = slide(a[::step])[::step]
    b = slide(b[::step])[::step]
    c = slide(c[::step])[::step]
    d = slide(d[::step])[::step]
print(*a)
print(*b)
print(*c)
print(*d)
