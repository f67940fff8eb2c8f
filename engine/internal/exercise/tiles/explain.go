package tiles

import (
	"regexp"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
)

var (
	tileLine = regexp.MustCompile(`^-?\d+( -?\d+)*$`)
	listLine = regexp.MustCompile(`^\[+ ?-?\d+(,? ?-?\d+)*,? ?\]`)
)

func (e Exercise) Locate(f *answer.Failure, r *answer.Run) {
	board := f.Puzzle().Board
	board.Cells = answer.Numbers(r.Expected)
	f.Expected.Board, f.AnswerIsBoard = board, true
	board, whole := e.PrintedBoard(r)
	if !whole {
		return
	}
	f.Given.Board = board
	cells := board.Diff(f.Expected.Board)
	f.Expected.Cells, f.Given.Cells = cells, cells
	if r.OneRow && !slices.ContainsFunc(cells, func(cell engine.Cell) bool { return cell.Row > 0 }) {
		for _, side := range []*engine.Board{&f.Expected.Board, &f.Given.Board} {
			side.Rows, side.Cells = 1, side.Cells[:side.Cols] // the empty rows may be ours, and not theirs
		}
	}
	if len(cells) > 0 {
		first := cells[0]
		f.Where = engine.Msg("check.where.cell", "row", first.Row, "column", first.Col,
			"want", f.Expected.Board.At(first), "got", board.At(first))
	}
}

func (Exercise) Stray(r *answer.Run) (answer.Line, string) {
	for _, line := range r.Got {
		if listLine.MatchString(line.Text) {
			return line, "check.shape.list"
		}
		if !tileLine.MatchString(line.Text) || strings.Count(line.Text, " ")+1 != r.Puzzles[0].Board.Cols {
			return line, "check.shape.stray"
		}
	}
	return answer.Line{}, ""
}

func (Exercise) Traits(failed []*answer.Run) []exercise.Trait {
	inSomeLine := func(holds func(cells, tiles []int) bool) func(*answer.Run) bool {
		return func(r *answer.Run) bool {
			puzzle := r.Puzzles[0]
			return slices.ContainsFunc(linesOf(puzzle.Direction, puzzle.Board.Rows), func(cells []int) bool {
				var tiles []int
				for k, index := range cells {
					cells[k] = puzzle.Board.Cells[index]
					if cells[k] != engine.Empty {
						tiles = append(tiles, cells[k])
					}
				}
				return holds(cells, tiles)
			})
		}
	}
	pairs := func(tiles []int) int { return len(tiles) - len(slices.Compact(slices.Clone(tiles))) }
	return []exercise.Trait{
		{Key: "check.shared.merge", Holds: inSomeLine(func(_, tiles []int) bool { return pairs(tiles) > 0 })},
		{Key: "check.shared.two-pairs", Holds: inSomeLine(func(_, tiles []int) bool { return pairs(tiles) > 1 })},
		{Key: "check.shared.holes", Holds: inSomeLine(func(cells, tiles []int) bool { return len(tiles) < len(cells) })},
		{Key: "check.shared.gap", Holds: inSomeLine(func(cells, tiles []int) bool {
			touching := slices.DeleteFunc(slices.Compact(cells), func(tile int) bool { return tile == engine.Empty })
			return pairs(touching) > 0
		})},
		{Key: "check.shared.stuck", Holds: func(r *answer.Run) bool { return slices.Equal(answer.Numbers(r.Expected), r.Puzzles[0].Board.Cells) }},
		exercise.AtLeast("check.shared.large-tile", 256, failed, func(r *answer.Run) int { return slices.Max(answer.Numbers(r.Expected)) }),
	}
}

func (Exercise) Answers(failed []*answer.Run) []answer.Note {
	always := func(holds func(got, want, before []int) bool) bool {
		return answer.Every(failed, func(r *answer.Run) bool {
			got, want := answer.Numbers(r.Stdout), answer.Numbers(r.Expected)
			return len(got) == len(want) && holds(got, want, r.Puzzles[0].Board.Cells)
		})
	}
	switch {
	case always(func(got, _, before []int) bool { return slices.Equal(got, before) }):
		return nil // the note on the direction says so
	case always(func(got, want, _ []int) bool {
		return slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)))
	}):
		return []answer.Note{answer.NewNote("check.shared.misplaced")}
	case always(func(got, want, _ []int) bool { return tileSum(got) != tileSum(want) }):
		return []answer.Note{answer.NewNote("check.shared.sum-changes")}
	case always(func(got, want, _ []int) bool { return tileSum(got) == tileSum(want) }):
		return []answer.Note{answer.NewNote("check.shared.sum-kept")}
	default:
		return nil
	}
}
