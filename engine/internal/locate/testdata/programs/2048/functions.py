board = []
for i in range(4):
    board.append(list(map(int, input().split())))
way = input().strip()


def join(line):
    line = [tile for tile in line if tile]
    out = []
    while line:
        tile = line.pop(0)
        if line and line[0] == tile:
            line.pop(0)
            tile = tile * 2
        out.append(tile)
    while len(out) < 4:
        out.append(0)
    return out


def left():
    for r in range(4):
        board[r] = join(board[r])


def right():
    for r in range(4):
        board[r] = join(board[r][::-1])
        board[r].reverse()


def up():
    for c in range(4):
        line = join([board[r][c] for r in range(4)])
        for r in range(4):
            board[r][c] = line[r]


def down():
    for c in range(4):
        line = join([board[3 - r][c] for r in range(4)])
        for r in range(4):
            board[3 - r][c] = line[r]


if way == "0":
    left()
elif way == "1":
    up()
elif way == "2":
    right()
elif way == "3":
    down()
for row in board:
    print(" ".join(map(str, row)))
