# Takes the blank line before a board for its first row. Like the bug past-edge, it dies of an
# IndexError on every board.
for game in range(int(input())):
    rows: list[str] = [input() for _ in range(10)]
    columns: list[list[str]] = [[row[c] for row in rows] for c in range(15)]
    print(f"Game {game + 1}:", columns)
