package twenty48

import "gridstep/engine"

// Start reading here. reference_lines.go and reference_slide.go are the two methods in plain Go,
// with no recorder and no bugs. Tests hold them equal to the methods that the window shows.

// matrix is a square board, a[i][j], with row 0 at the top and 0 for an empty cell.
type matrix [][]int

func newMatrix(board engine.Board) matrix {
	a := make(matrix, board.Rows)
	for i := range a {
		a[i] = make([]int, len(a))
		for j := range a[i] {
			a[i][j] = board.At(engine.Cell{Row: i, Col: j})
		}
	}
	return a
}
