// Package beads is Falling Beads as an exercise. It has none of the optional abilities.
package beads

import (
	"math/rand/v2"
	"strings"

	"gridstep/engine"
	"gridstep/engine/beads"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/scan"
)

// Exercise is Falling Beads.
type Exercise struct{}

func (Exercise) Game() *engine.Game { return beads.Game }

func (Exercise) Recogniser() func(scan.Row) exercise.Likeness {
	return func(row scan.Row) exercise.Likeness {
		if row.Text == beads.Heading {
			return exercise.Sure
		}
		return exercise.Unlike
	}
}

func (Exercise) Read(text string, _ exercise.Options) (exercise.Boards, error) {
	var board engine.Board
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		if line == "" || line == beads.Heading {
			continue
		}
		if strings.Trim(line, "OX.") != "" || board.Rows > 0 && len(line) != board.Cols {
			return exercise.Boards{}, scan.Place{Line: i + 1}.Fault("input.beads.row", "found", scan.Quote(line))
		}
		board.Rows, board.Cols = board.Rows+1, len(line)
		for _, bead := range strings.ReplaceAll(line, ".", string(rune(engine.Empty))) {
			board.Cells = append(board.Cells, int(bead))
		}
	}
	puzzle := engine.Puzzle{Board: board}
	if why, refused := beads.Game.Check(puzzle).(engine.Message); refused {
		return exercise.Boards{}, scan.Fault{Message: why}
	}
	return exercise.Store(puzzle), nil
}

func (e Exercise) Pack() []exercise.Group {
	rng, group := exercise.Stream(exercise.StreamPack), exercise.Group{ID: "scattered"}
	for range 8 {
		group.Puzzles = append(group.Puzzles, e.Sample(rng, beads.Game.JudgeRows, beads.Game.JudgeCols))
	}
	return []exercise.Group{group}
}

func (Exercise) Sample(rng *rand.Rand, rows, cols int) engine.Puzzle {
	board := engine.NewBoard(rows, cols)
	for i := range board.Cells {
		board.Cells[i] = []int{engine.Empty, 'O', 'X'}[rng.IntN(3)]
	}
	return engine.Puzzle{Board: board}
}
