package samegame

import "fmt"

// Start reading here. This is the method in plain Go, with no recorder and no bugs. Tests hold it
// equal to the method that the window shows.

// grid is board[r][c], whose row 0 is at the bottom. A stone is its letter.
type grid [][]byte

const hole = '.'

type offset struct{ dr, dc int }

var fourSteps = []offset{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

// play removes the largest cluster until none is left, and returns the judge's lines.
func (board grid) play() (output string) {
	score := 0
	for turn := 1; ; turn++ {
		size, r, c := board.findLargest()
		if size < 2 {
			break
		}
		color := board[r][c]
		board.erase(r, c, color)
		score += points(size)
		output += fmt.Sprintf(moveLine, turn, r+1, c+1, size, color, points(size))
		board.applyGravity()
		board.shiftColumns()
	}
	stones := board.countStones()
	if stones == 0 {
		score += ClearBonus
	}
	return output + fmt.Sprintf(finalLine, score, stones)
}

func points(size int) int { return (size - 2) * (size - 2) }

// findLargest gives a tie to the cluster that it meets first: leftmost, and then lowest.
func (board grid) findLargest() (best, bestR, bestC int) {
	visited := map[[2]int]bool{}
	for c := range board[0] {
		for r := range board {
			if board[r][c] == hole {
				continue
			}
			size := board.flood(r, c, board[r][c], visited)
			if size > best {
				best, bestR, bestC = size, r, c
			}
		}
	}
	return best, bestR, bestC
}

func (board grid) inside(r, c int) bool {
	return r >= 0 && r < len(board) && c >= 0 && c < len(board[r])
}

// flood counts the stones of this color that (r, c) reaches, and that were not counted before.
func (board grid) flood(r, c int, color byte, visited map[[2]int]bool) int {
	if !board.inside(r, c) || board[r][c] != color || visited[[2]int{r, c}] {
		return 0
	}
	visited[[2]int{r, c}] = true
	size := 1
	for _, step := range fourSteps {
		size += board.flood(r+step.dr, c+step.dc, color, visited)
	}
	return size
}

func (board grid) erase(r, c int, color byte) {
	if !board.inside(r, c) || board[r][c] != color {
		return
	}
	board[r][c] = hole
	for _, step := range fourSteps {
		board.erase(r+step.dr, c+step.dc, color)
	}
}

func (board grid) applyGravity() {
	for c := range board[0] {
		low := 0 // where the next stone lands
		for r := range board {
			if board[r][c] != hole {
				board.swap(r, c, low, c)
				low++
			}
		}
	}
}

func (board grid) swap(r, c, y, x int) { board[r][c], board[y][x] = board[y][x], board[r][c] }

func (board grid) shiftColumns() {
	c, width := 0, len(board[0])
	for c < width {
		if board.isGap(c) {
			board.closeGap(c)
			width-- // c stays, since the column that moved in may be empty too
		} else {
			c++
		}
	}
}

func (board grid) isGap(c int) bool {
	for _, row := range board {
		if row[c] != hole {
			return false
		}
	}
	return true
}

// closeGap moves every column right of c one place left.
func (board grid) closeGap(c int) {
	for _, row := range board {
		copy(row[c:], row[c+1:])
		row[len(row)-1] = hole
	}
}

func (board grid) countStones() (stones int) {
	for _, row := range board {
		for _, stone := range row {
			if stone != hole {
				stones++
			}
		}
	}
	return stones
}
