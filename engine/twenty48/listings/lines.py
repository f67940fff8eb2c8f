# One move of 2048, with lists.
# Every row or column is a list read from the wall.
import sys

N: int = 4  # @ =rows
a: list[list[int]] = []


# The k-th cell of line t, counted from the wall.
def locate(way: str, t: int, k: int) -> tuple[int, int]:  # @locate (way t k)
    if way == "L":  # @is-left (way t k) line/line
        return t, k  # @left (way t k)
    if way == "R":  # @is-right (way t k) line/line
        return t, N - 1 - k  # @right (way t k)
    if way == "U":  # @is-up (way t k) line/line
        return k, t  # @up (way t k)
    return N - 1 - k, t  # @down (way t k)


def extract(way: str, t: int) -> list[int]:  # @extract (way t)
#+far-pair|    way = "L" if way in "LR" else "U"  # @read-forward (way t)
    b: list[int] = []  # @new-b (way t b)
    for k in range(N):  # @take-loop (way t b k)
        i, j = locate(way, t, k)  # @take-cell (way t b k -> i j)
        b.append(a[i][j])  # @take (way t b k i j) cell
    return b  # @return-b (way t b)


def drop_zeros(b: list[int]) -> list[int]:  # @drop-zeros (b)
    c: list[int] = []  # @new-c (b c)
    for k in range(len(b)):  # @drop-loop (b c k)
        if b[k] != 0:  # @is-tile (b c k) line/cell
            c.append(b[k])  # @keep (b c k) cell
    return c  # @return-c (b c)


def merge_pairs(c: list[int]) -> list[int]:  # @merge-pairs (c)
    r: list[int] = []  # @new-r (c r)
    n = len(c)  # @length (c r n)
    k = 0  # @front (c r n k)
    while k < n:  # @merge-loop (c r n k) line/line
        if k + 1 < n and c[k] == c[k + 1]:  # @compare (c r n k) line/line
            r.append(2 * c[k])  # @merge -merge-twice (c r n k) cell
            k += 2  # @skip -merge-twice -no-skip (c r n k) cell
#+merge-twice|            c[k + 1] = 2 * c[k]  # @merge-back (c r n k) cell
#+merge-twice|            k += 1  # @to-sum (c r n k) cell
#+no-skip|            k += 1  # @to-partner (c r n k) cell
#+one-merge|            r += c[k:]  # @copy-rest (c r n k) cell
#+one-merge|            break  # @give-up (c r n k)
        else:
            r.append(c[k])  # @copy (c r n k) cell
            k += 1  # @next (c r n k)
    return r  # @return-r (c r n k)


def write_back(way: str, t: int, r: list[int]) -> None:  # @write-back (way t r)
#+far-pair|    if way in "RD":  # @is-far (way t r) line/line
#+far-pair|        r = r[::-1]  # @reverse (way t r)
#+write-forward|    way = "L" if way in "LR" else "U"  # @write-forward (way t r)
    r = r + [0] * (N - len(r))  # @pad (way t r) cell
    for k in range(N):  # @put-loop (way t r k)
        i, j = locate(way, t, k)  # @put-cell (way t r k -> i j)
        a[i][j] = r[k]  # @put (way t r k i j) cell


def read_board(words: list[str]) -> None:
    for i in range(N):
        row = words[i * N:(i + 1) * N]
        a.append([int(word) for word in row])


def print_board() -> None:
    for row in a:
        print(*row)


def main() -> None:
    way, *words = sys.stdin.read().split()
    read_board(words)  # @start (way) phase
    for t in range(N):  # @line (way t)
        b = extract(way, t)  # @extracted (way t -> b) phase
        c = drop_zeros(b)  # @dropped -zeros-last (way t b -> c) phase
#+zeros-last|        c = b[:]  # @not-dropped (way t b c) phase
        r = merge_pairs(c)  # @merged (way t b c -> r) phase
#+zeros-last|        r = drop_zeros(r)  # @dropped-late (way t b c r) cell
        write_back(way, t, r)  # @written (way t b c r) phase
    print_board()  # @done (way) phase


main()
