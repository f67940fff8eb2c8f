"""Lists under several names."""
from __future__ import print_function

import heapq
import sys
from collections import defaultdict, deque
from typing import List

Board = List[List[int]]


def rotate(old: Board) -> Board:  # => entered; old = [[1, 2], [3, 4]]; in <module> rotate
    "Turns it."
    return [list(row) for row in zip(*old[::-1])]


def clear(row: List[int], at: int = -1) -> None:
    row[at] = 0  # => writes row[-1]; board = [[3, 1], [4, 0]]


def grow() -> None:
    global board, late
    fresh = [[7]]
    board = late = fresh
    fresh.append([8])  # => late = [[7], [8]]


print(__name__, __doc__, rotate.__doc__, sys.getrecursionlimit())  # => no sys; no rotate; no Board
board = [list(map(int, line.split())) for line in open(0)]  # => board = [[1, 2], [3, 4]]; no line
before = board
first = board[0]  # => reads board[0]
board = rotate(board)  # => board = [[3, 1], [4, 2]]; before = [[1, 2], [3, 4]]; first = [1, 2]; in <module>
first[0] = 9  # => before = [[9, 2], [3, 4]]
clear(board[1])
row = board[0]
board[0], board[1] = board[1], board[0]  # => row = [3, 1]; board = [[4, 0], [3, 1]]
row += [5]  # => board = [[4, 0], [3, 1, 5]]
board[0] += [6]  # => board = [[4, 0, 6], [3, 1, 5]]
board[1][:2] = []  # => row = [5]
del board[0]  # => board = [[5]]
del board  # => no board; row = [5]
grow()  # => board = [[7], [8]]; no fresh
late[1][0] /= 2  # => board = [[7], [4.0]]; never board = [[7], [8]]
same = [[0] * 2] * 2
same[0][1] = 2  # => same = [[0, 2], [0, 2]]
same[1][0] = False  # => same = [[false, 2], [false, 2]]
a = 1; b = a + 1; a = "two words"  # => a = 1; b = 2; a = two words
heap = [3]
heapq.heappush(heap, 1)  # => heap = [1, 3]
push = heap.append
push(4)  # => heap = [1, 3, 4]; no push
[heap.pop() for _ in range(2)]  # => heap = [1]
queue = deque([(0, 1)])
queue.append((queue.popleft()[1], None))  # => queue = [[1, None]]
seen = {9}
seen.add(1)  # => seen = [9, 1]
groups = defaultdict(list)
groups[1, 2].append("R")  # => groups = {(1, 2): [R]}
groups["x"]  # => groups = {(1, 2): [R], x: []}
ring = []
ring.append(ring)  # => ring = [[[[…]]]]
long = list(range(5000))
long.append(0)
long[1] = 2**70
for i, (j, *k) in enumerate(["abc"]):  # => held; fell; k = [b, c]
    if i:  # => fell; never held
        pass
    elif j == "a":  # => held
        continue  # => ran
else:
    sys.stdout.write("50% done\n")  # => prints 50% done
sys.stdout.buffer.write("bảng\n".encode())  # => prints bảng
