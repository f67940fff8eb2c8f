package twenty48

import "gridstep/engine"

var examples = []engine.Example{
	{ID: "right", Puzzle: puzzle(engine.Right, editorialRows...)},
	{ID: "left", Puzzle: puzzle(engine.Left, editorialRows...)},
	{ID: "down", Puzzle: puzzle(engine.Down, editorialColumns...)},
	{ID: "up", Puzzle: puzzle(engine.Up, editorialColumns...)},
	{ID: "merge-once", Puzzle: puzzle(engine.Left, 2, 2, 4, 0)},
	{ID: "three-equal", Puzzle: puzzle(engine.Right, 2, 2, 2, 0)},
	{ID: "gap", Puzzle: puzzle(engine.Left, 2, 0, 2, 0)},
	{ID: "four-equal", Puzzle: puzzle(engine.Left, 2, 2, 2, 2)},
	{ID: "stuck", Puzzle: puzzle(engine.Left,
		2, 4, 8, 16,
		4, 2, 0, 0,
		8, 16, 8, 0,
		32, 0, 0, 0)},
}

var editorialRows = []int{
	0, 2, 2, 2,
	4, 8, 16, 16,
	2, 2, 2, 2,
	0, 2, 4, 4,
}

var editorialColumns = []int{
	0, 2, 4, 8,
	2, 2, 4, 8,
	2, 4, 8, 8,
	8, 4, 8, 8,
}

// puzzle fills a 4×4 board from the top left.
func puzzle(way engine.Direction, tiles ...int) engine.Puzzle {
	board := engine.NewBoard(4, 4)
	copy(board.Cells, tiles)
	return engine.Puzzle{Board: board, Direction: way}
}
