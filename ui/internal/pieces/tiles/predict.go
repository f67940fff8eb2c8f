package tiles

import (
	"fmt"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/twenty48"
	"gridstep/lessons"
	"gridstep/ui/internal/task"
)

// Predict asks for each row or column that has a tile.
func (Pieces) Predict(puzzle engine.Puzzle, bugs []engine.Program) []task.Prediction {
	correct := task.MustProgram(twenty48.Game, "lines")
	want := finalBoard(correct, puzzle)
	got := make([]engine.Board, len(bugs))
	for i, bug := range bugs {
		got[i] = finalBoard(bug, puzzle)
	}
	var questions []task.Prediction
	for t := range want.Rows {
		tiles := lineOf(want, puzzle.Direction, t)
		if slices.Max(tiles) == engine.Empty {
			continue
		}
		way := engine.Msg("direction." + string(puzzle.Direction))
		question := task.Prediction{
			Question: lessons.Question{Kind: lessons.KindTiles, Slots: len(tiles), Right: lessons.Answer{Tiles: tiles}},
			Ask:      engine.Msg("practice.ask.column", "t", t, "way", way),
			Before:   task.SceneOf(correct, puzzle, task.At("written", t)),
			After:    task.SceneOf(correct, puzzle, task.At("written", t+1)),
			Line:     cellsOf(want, puzzle.Direction, t),
			Truth:    engine.Msg("practice.truth.line", "before", spaced(lineOf(puzzle.Board, puzzle.Direction, t)), "after", spaced(tiles)),
		}
		if alongRows(puzzle.Direction) {
			question.Ask = engine.Msg("practice.ask.row", "t", t, "way", way)
		}
		for i, bug := range bugs {
			question.AddSlip(bug.Bugs[0], lessons.Question{Right: lessons.Answer{Tiles: lineOf(got[i], puzzle.Direction, t)}})
		}
		questions = append(questions, question)
	}
	return questions
}

func finalBoard(program engine.Program, puzzle engine.Puzzle) engine.Board {
	trace := program.Trace(puzzle)
	return trace.Board(trace.Len() - 1)
}

func alongRows(way engine.Direction) bool { return way == engine.Left || way == engine.Right }

// cellsOf lists line t as it looks on the board: from the left, or from the top.
func cellsOf(board engine.Board, way engine.Direction, t int) []engine.Cell {
	cells := make([]engine.Cell, board.Rows)
	for k := range cells {
		cells[k] = engine.Cell{Row: k, Col: t}
		if alongRows(way) {
			cells[k] = engine.Cell{Row: t, Col: k}
		}
	}
	return cells
}

func lineOf(board engine.Board, way engine.Direction, t int) (tiles []int) {
	for _, cell := range cellsOf(board, way, t) {
		tiles = append(tiles, board.At(cell))
	}
	return tiles
}

func spaced(tiles []int) string { return strings.Trim(fmt.Sprint(tiles), "[]") }
