package export

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"math/rand/v2"

	"gridstep/engine"
	"gridstep/lessons/text"
	"gridstep/ui/internal/pieces"
	"gridstep/ui/internal/task"
)

// Papers lists the sizes of paper, the default first.
func Papers() []string { return []string{"A4", "Letter"} }

// Sheet says what a worksheet holds.
type Sheet struct {
	// Program gives the method. Its bugs play no part: the answer key is always right.
	Program engine.Program
	// Puzzle is the exercise if Count is 0. Otherwise only its direction is used, if it has one.
	Puzzle engine.Puzzle
	// Count exercises are made up from the Seed. It is at most MaxExercises.
	Count   int
	Seed    uint64
	Paper   string // one of Papers
	Printer *text.Printer
}

// Worksheet writes a PDF: every exercise on pages of its own, and then the answers. Those of one
// exercise are in its own layout, and those of several are in a compact key.
func Worksheet(ctx context.Context, path string, sheet Sheet, progress Progress) error {
	if makerOf(sheet.Program) == nil {
		return engine.Msg("export.no-worksheet", "method", engine.Msg("method."+sheet.Program.Method.ID))
	}
	return write(ctx, path, func(w io.Writer) error {
		puzzles := []engine.Puzzle{sheet.Puzzle}
		if sheet.Count > 0 {
			var err error
			puzzles, err = exercises(ctx, sheet.Program.Game, sheet.Count, sheet.Seed, sheet.Puzzle.Direction)
			if err != nil {
				return err
			}
		}
		pdf := newPaper(cmp.Or(sheet.Paper, Papers()[0]))
		pdf.describe(sheet.title(), sheet.Printer)
		var tasks []task.Sheet
		for i, puzzle := range puzzles {
			if err := ctx.Err(); err != nil {
				return err
			}
			tasks = append(tasks, newTask(sheet.Program, puzzle))
			layOut(pdf, sheet, tasks[i], i+1, false)
			progress.report(i+1, len(puzzles))
		}
		if len(tasks) > 1 {
			layOutKey(pdf, sheet, tasks)
		} else {
			layOut(pdf, sheet, tasks[0], 1, true)
		}
		return pdf.Output(w)
	})
}

func (s Sheet) title() string {
	return s.Printer.T("sheet.title", "game", engine.Msg("game."+s.Program.Game.ID), "method", engine.Msg("method."+s.Program.Method.ID))
}

// The limits of a worksheet.
const (
	MaxExercises = 100
	MaxSeed      = math.MaxInt32
)

// exercises returns different puzzles. A seed always gives the same ones, in the same order.
// With no direction, the game's own take turns.
func exercises(ctx context.Context, game *engine.Game, count int, seed uint64, way engine.Direction) ([]engine.Puzzle, error) {
	ways := game.Directions
	if way != 0 || len(ways) == 0 {
		ways = []engine.Direction{way}
	}
	rng, taken := rand.New(rand.NewPCG(seed, 0)), map[string]bool{}
	var puzzles []engine.Puzzle
	for len(puzzles) < count && ctx.Err() == nil {
		puzzle, good := pieces.For(game).(pieces.Printable).Draft(rng, ways[len(puzzles)%len(ways)])
		if key := fmt.Sprint(puzzle.Board); good && !taken[key] {
			taken[key], puzzles = true, append(puzzles, puzzle)
		}
	}
	return puzzles, ctx.Err()
}

// makerOf returns nil for a method that has no worksheet.
func makerOf(program engine.Program) task.Maker {
	if printable, ok := pieces.For(program.Game).(pieces.Printable); ok {
		return printable.Sheets()[program.Method.ID]
	}
	return nil
}

func newTask(program engine.Program, puzzle engine.Puzzle) task.Sheet {
	return makerOf(program)(puzzle, task.PhaseSteps(program.Correct(), puzzle))
}
