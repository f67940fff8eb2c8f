package samegame

// Gravity and the column shift.

func (g *greedy) applyGravity() {
	g.Step(atGravity)
	for c := range g.cols {
		g.Count(c+1, 0)
		g.Step(atFallColumn, c)
		g.rules.fall(g, c)
	}
}

func (g *greedy) fall(c int) {
	low := 0
	g.Step(atFloor, c, low)
	for r := range g.rows {
		g.Count(c+1, r)
		g.Step(atFallRow, c, low, r)
		if g.Test(atIsStone, g.at(r, c) != hole, c, low, r) {
			g.Test(atFall, g.moveStone(r, c, low, c), c, low, r)
			low++
			g.Step(atPile, c, low, r)
		}
	}
}

// moveStone swaps a cell with a hole or with itself, and reports whether a stone moved.
func (g *greedy) moveStone(r, c, toR, toC int) bool {
	if g.board[r][c] == g.board[toR][toC] {
		return false
	}
	g.board[r][c], g.board[toR][toC] = g.board[toR][toC], g.board[r][c]
	g.showMoved(r, c, toR, toC)
	return true
}

func (g *greedy) isEmpty(c int) bool {
	for r := range g.rows {
		if g.at(r, c) != hole {
			return false
		}
	}
	return true
}

// closeGap reports whether there was any stone to move.
func (g *greedy) closeGap(c int) bool {
	moved := g.stonesFrom(c)
	for _, row := range g.board {
		copy(row[c:], row[c+1:])
		row[g.cols-1] = hole
	}
	if moved {
		g.showClosed(c)
	}
	return moved
}

// stonesFrom reports whether column c or any to its right holds a stone.
func (g *greedy) stonesFrom(c int) bool {
	for _, row := range g.board {
		for _, stone := range row[c:] {
			if stone != hole {
				return true
			}
		}
	}
	return false
}

func (g *greedy) shiftColumns() {
	width := g.cols
	g.Step(atWidth, width)
	c := 0
	g.Step(atLeftmost, width, c)
	for looks := 1; g.Test(atShiftLoop, c < width, width, c); looks++ {
		g.Count(looks, 0)
		if g.Test(atIsEmpty, g.isEmpty(c), width, c) {
			g.Test(atClose, g.closeGap(c), width, c)
			width, c = g.rules.afterGap(g, width, c)
		} else {
			c++
			g.Step(atNextColumn, width, c)
		}
	}
}

func (g *greedy) narrow(width, c int) (_, _ int) {
	g.Step(atNarrow, width-1, c)
	return width - 1, c
}
