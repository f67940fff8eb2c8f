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

// Predict asks for each row or column that has two tiles or more, and changes.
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
		before := lineOf(puzzle.Board, puzzle.Direction, t)
		if slices.Equal(before, tiles) || (engine.Board{Cells: before}).Pieces() < 2 {
			continue
		}
		way := engine.Msg("direction." + string(puzzle.Direction))
		question := task.Prediction{
			Question: lessons.Question{Kind: lessons.KindTiles, Slots: len(tiles), Right: lessons.Answer{Tiles: tiles}},
			Ask:      engine.Msg("practice.ask.column", "t", t, "way", way),
			Rule:     engine.Msg("practice.ask.line.rule"),
			Before:   task.SceneOf(correct, puzzle, task.At("written", t)),
			After:    task.SceneOf(correct, puzzle, task.At("written", t+1)),
			Line:     cellsOf(want, puzzle.Direction, t),
			Truth:    engine.Msg("practice.truth.line", "before", spaced(before), "after", spaced(tiles)),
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
