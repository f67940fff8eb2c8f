import numpy as np

board = np.array([[1, 2], [3, 4]])
turned = np.rot90(board)
turned[0, 0] = 0  # => board = [[1, 0], [3, 4]]; turned = [[0, 4], [1, 3]]; writes turned[0][0]
board[:, 0] *= 2  # => board = [[2, 0], [6, 4]]
board[np.int64(1)][1] += 1  # => writes board[1][1]; turned = [[0, 5], [2, 6]]
board[0].fill(8)  # => board = [[8, 8], [6, 5]]
board += 1  # => turned = [[9, 6], [9, 7]]
tile = board[1, 0]  # => tile = 7
print(board)
