import sys

words = sys.stdin.read().split()
letter = words[0]
a = []
for i in range(4):
    a.append([int(w) for w in words[1 + 4*i:5 + 4*i]])

dr = 0
dc = 0
if letter == "L":
    dc = -1
elif letter == "R":
    dc = 1
elif letter == "U":
    dr = -1
else:
    dr = 1
order = [0, 1, 2, 3]
if dr + dc > 0:
    order.reverse()
done = set()
for i in order:
    for j in order:
        r = i
        c = j
        while a[r][c] > 0 and 0 <= r+dr < 4 and 0 <= c+dc < 4:
            if a[r+dr][c+dc] == 0:
                a[r+dr][c+dc] = a[r][c]
                a[r][c] = 0
                r += dr
                c += dc
            else:
                if a[r+dr][c+dc] == a[r][c] and (r+dr, c+dc) not in done:
                    a[r+dr][c+dc] *= 2
                    a[r][c] = 0
                    done.add((r+dr, c+dc))
                break
for i in range(4):
    print(" ".join(str(a[i][j]) for j in range(4)))
