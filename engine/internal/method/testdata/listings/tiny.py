def find(list: list[int]) -> int:  # @find (list)
    list[0] = 8
    if not list:  # @any (list) line/cell
        return 0
    return 1


def main() -> None:
    way = input()  # @start (way) phase
    best_k = find([2, 4])  # @found -some-bug (way -> best_k) phase
