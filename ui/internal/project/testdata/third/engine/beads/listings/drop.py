import sys


def main() -> None:
    board: list[list[str]] = [list(row) for row in sys.stdin.read().split()[1:]]  # @start
    for c in range(len(board[0])):
        beads: list[str] = [row[c] for row in board if row[c] != "."]  # @gather
        pile: list[str] = ["."] * (len(board) - len(beads)) + beads  # @ -upside-down
#+upside-down|        pile: list[str] = ["."] * (len(board) - len(beads)) + beads[::-1]
        for r in range(len(board)):  # @stack
            board[r][c] = pile[r]  # @put
    print("\n".join("".join(row) for row in board))  # @done


main()
