# One move of 2048, line by line.
# Every row or column is a list read from the wall.
import sys

N: int = 4  # @ =rows
a: list[list[int]] = []


# The k-th cell of line t, counted from the wall.
def locate(way: str, t: int, k: int) -> tuple[int, int]:  # @locate
    if way == "L":  # @is-left
        return t, k  # @left
    if way == "R":  # @is-right
        return t, N - 1 - k  # @right
    if way == "U":  # @is-up
        return k, t  # @up
    return N - 1 - k, t  # @down


def extract(way: str, t: int) -> list[int]:  # @extract
#+far-pair|    way = "L" if way in "LR" else "U"  # @read-forward
    b: list[int] = []  # @new-b
    for k in range(N):  # @take-loop
        i, j = locate(way, t, k)  # @take-cell
        b.append(a[i][j])  # @take
    return b  # @return-b


def drop_zeros(b: list[int]) -> list[int]:  # @drop-zeros
    c: list[int] = []  # @new-c
    for k in range(len(b)):  # @drop-loop
        if b[k] != 0:  # @is-tile
            c.append(b[k])  # @keep
    return c  # @return-c


def merge_pairs(c: list[int]) -> list[int]:  # @merge-pairs
    r: list[int] = []  # @new-r
    n = len(c)  # @length
    k = 0  # @front
    while k < n:  # @merge-loop
        if k + 1 < n and c[k] == c[k + 1]:  # @compare
            r.append(2 * c[k])  # @merge -merge-twice
            k += 2  # @skip -merge-twice -no-skip
#+merge-twice|            c[k + 1] = 2 * c[k]  # @merge-back
#+merge-twice|            k += 1  # @to-sum
#+no-skip|            k += 1  # @to-partner
#+one-merge|            r += c[k:]  # @copy-rest
#+one-merge|            break  # @give-up
        else:
            r.append(c[k])  # @copy
            k += 1  # @next
    return r  # @return-r


def write_back(way: str, t: int, r: list[int]) -> None:  # @write-back
#+far-pair|    if way in "RD":  # @is-far
#+far-pair|        r = r[::-1]  # @reverse
#+write-forward|    way = "L" if way in "LR" else "U"  # @write-forward
    r = r + [0] * (N - len(r))  # @pad
    for k in range(N):  # @put-loop
        i, j = locate(way, t, k)  # @put-cell
        a[i][j] = r[k]  # @put


def read_board(words: list[str]) -> None:
    for i in range(N):
        row = words[i * N:(i + 1) * N]
        a.append([int(word) for word in row])


def print_board() -> None:
    for row in a:
        print(*row)


def main() -> None:
    way, *words = sys.stdin.read().split()
    read_board(words)  # @start
    for t in range(N):  # @line
        b = extract(way, t)  # @extracted
        c = drop_zeros(b)  # @dropped -zeros-last
#+zeros-last|        c = b[:]  # @not-dropped
        r = merge_pairs(c)  # @merged
#+zeros-last|        r = drop_zeros(r)  # @dropped-late
        write_back(way, t, r)  # @written
    print_board()  # @done


main()
