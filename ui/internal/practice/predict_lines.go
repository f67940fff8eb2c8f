package practice

import (
	"fmt"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/twenty48"
	"gridstep/lessons"
)

// predictLines asks for each row or column that has a tile.
func predictLines(puzzle engine.Puzzle, bugs []engine.Program) []Prediction {
	correct := mustProgram(twenty48.Game, "lines")
	want := finalBoard(correct, puzzle)
	got := make([]engine.Board, len(bugs))
	for i, bug := range bugs {
		got[i] = finalBoard(bug, puzzle)
	}
	var questions []Prediction
	for t := range want.Rows {
		tiles := lineOf(want, puzzle.Direction, t)
		if slices.Max(tiles) == engine.Empty {
			continue
		}
		way := engine.Msg("direction." + string(puzzle.Direction))
		question := Prediction{
			Question: lessons.Question{Kind: lessons.KindTiles, Slots: len(tiles), Right: lessons.Answer{Tiles: tiles}},
			Ask:      engine.Msg("practice.ask.column", "t", t, "way", way),
			Before:   sceneOf(correct, puzzle, at("written", t)),
			After:    sceneOf(correct, puzzle, at("written", t+1)),
			truth:    engine.Msg("practice.truth.line", "before", spaced(lineOf(puzzle.Board, puzzle.Direction, t)), "after", spaced(tiles)),
		}
		if alongRows(puzzle.Direction) {
			question.Ask = engine.Msg("practice.ask.row", "t", t, "way", way)
		}
		for i, bug := range bugs {
			question.addSlip(bug.Bugs[0], lessons.Question{Right: lessons.Answer{Tiles: lineOf(got[i], puzzle.Direction, t)}})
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

// lineOf reads line t as it looks on the board: from the left, or from the top.
func lineOf(board engine.Board, way engine.Direction, t int) []int {
	tiles := make([]int, board.Rows)
	for k := range tiles {
		if tiles[k] = board.At(engine.Cell{Row: k, Col: t}); alongRows(way) {
			tiles[k] = board.At(engine.Cell{Row: t, Col: k})
		}
	}
	return tiles
}

func spaced(tiles []int) string { return strings.Trim(fmt.Sprint(tiles), "[]") }
