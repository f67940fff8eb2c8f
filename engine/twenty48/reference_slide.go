package twenty48

import "gridstep/engine"

// swipeBySliding makes one move, a tile at a time. The tiles nearest the wall go first.
func swipeBySliding(a matrix, way engine.Direction) {
	dx, dy := vector(way)
	merged := map[[2]int]bool{} // a sum may not merge again
	for p := range len(a) {
		for q := range len(a) {
			x, y := fromWall(len(a), p, dx), fromWall(len(a), q, dy)
			if a[x][y] == 0 {
				continue
			}
			for a.holds(x+dx, y+dy, 0) {
				a[x+dx][y+dy], a[x][y] = a[x][y], 0
				x, y = x+dx, y+dy
			}
			nx, ny := x+dx, y+dy
			if a.holds(nx, ny, a[x][y]) && !merged[[2]int{nx, ny}] {
				a[nx][ny] *= 2
				a[x][y] = 0
				merged[[2]int{nx, ny}] = true
			}
		}
	}
}

// vector is how one step toward the wall changes the row and the column.
func vector(way engine.Direction) (dx, dy int) {
	switch way {
	case engine.Left:
		return 0, -1
	case engine.Right:
		return 0, 1
	case engine.Up:
		return -1, 0
	default:
		return 1, 0
	}
}

// fromWall is the k-th index of n to visit. It counts down when the tiles travel toward the end.
func fromWall(n, k, step int) int {
	if step == 1 {
		return n - 1 - k
	}
	return k
}

// holds reports whether (x, y) is on the board and holds the value.
func (a matrix) holds(x, y, value int) bool {
	return x >= 0 && x < len(a) && y >= 0 && y < len(a) && a[x][y] == value
}
