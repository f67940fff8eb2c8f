package tiles

import (
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
)

// A tile is followed through a run by its value, so it does not matter how a program holds its board.

// leastTraced is larger than any index or count of cells, so such a number can only be a tile.
const leastTraced = 32

// lawBoards come first with only one right merge, and then with each traced tile on the board once.
var lawBoards = [][]line{
	{{32, 32, 64, 0}, {64, 32, 32, 0}, {32, 32, 32, 32}, {32, 0, 0, 32}},
	{{0, 0, 32, 64}, {128, 0, 0, 256}, {0, 512, 0, 0}, {0, 0, 2, 2}},
	{{2, 2, 32, 64}, {4, 0, 4, 128}, {256, 8, 8, 512}, {0, 2, 2, 1024}},
}

// onlyPairs has no tile but those that merge, so the first line to make their double is a merge.
var onlyPairs = []line{{32, 32, 0, 0}, {0, 0, 32, 32}, {32, 0, 0, 32}, {0, 32, 32, 0}}

var _ exercise.Lawgiver = Exercise{}

func (Exercise) LawProbes(failing engine.Puzzle) (probes []engine.Puzzle) {
	for _, way := range game.Directions {
		for _, lines := range append(slices.Clip(lawBoards), onlyPairs) {
			probes = append(probes, puzzleOfLines(way, lines))
		}
		n := failing.Board.Rows
		turned, from := engine.NewBoard(n, n), slices.Concat(linesOf(failing.Direction, n)...)
		for i, cell := range slices.Concat(linesOf(way, n)...) {
			turned.Cells[cell] = failing.Board.Cells[from[i]]
		}
		probes = append(probes, engine.Puzzle{Board: turned, Direction: way})
	}
	return probes
}

func (Exercise) Breaches(runs []exercise.Watched) (breaches []exercise.Breach) {
	i := slices.IndexFunc(runs, func(w exercise.Watched) bool {
		puzzle := w.Run().Puzzles[0]
		return puzzle.Board.Equal(puzzleOfLines(puzzle.Direction, onlyPairs).Board)
	})
	var pairs exercise.Watched
	if i >= 0 {
		pairs = runs[i]
	}
	runs = slices.DeleteFunc(slices.Clone(runs), func(w exercise.Watched) bool {
		return len(answer.Numbers(w.Run().Stdout)) != len(w.Run().Puzzles[0].Board.Cells) || !w.Run().Legible
	})
	for _, law := range []func(exercise.Watched) []exercise.Breach{strayValue, lostTile} {
		for _, w := range runs {
			if found := law(w); found != nil {
				breaches = append(breaches, found...)
				break
			}
		}
	}
	if pairs == nil {
		return breaches
	}
	read, _ := pairs.Makes(leastTraced)
	merge, _ := pairs.Makes(2 * leastTraced)
	if r := pairs.Run(); breaches == nil && read > 0 && merge == 0 && r.Clean() && !slices.Contains(answer.Numbers(r.Stdout), 2*leastTraced) {
		return []exercise.Breach{{Why: engine.Msg("locate.law.no-merge")}}
	}
	if condition := pairs.RunsInVain(merge); condition > 0 && failsBesideGaps(runs) {
		breaches = append(breaches, exercise.Breach{Line: condition, AtFault: true, Why: engine.Msg("locate.law.empty-merge")})
	}
	return breaches
}

func wrongLines(w exercise.Watched) []seenLine {
	_, wrong := seenLines([]*answer.Run{w.Run()})
	return wrong
}

// strayValue finds the line that makes a value which is neither given nor made by a right merge.
func strayValue(w exercise.Watched) []exercise.Breach {
	lawful := slices.Concat(w.Run().Puzzles[0].Board.Cells, answer.Numbers(w.Run().Expected))
	for _, l := range wrongLines(w) {
		for _, value := range l.got {
			if value < leastTraced || slices.Contains(lawful, value) {
				continue
			}
			at, condition := w.Makes(value)
			if at == 0 {
				continue
			}
			example := []any{"tiles", spell(packed(l.before)), "want", spell(packed(l.want)), "value", value}
			made := exercise.Breach{Line: at, AtFault: true, Why: engine.Msg("locate.law.stray", example...)}
			// If nothing is lost or gained, the merge itself is sound, and should not have been allowed.
			if condition > 0 && l.fault() == "check.way.overmerged" {
				made.AtFault = false
				return []exercise.Breach{{Line: condition, AtFault: true, Why: engine.Msg("locate.law.merged-again", example...)}, made}
			}
			return []exercise.Breach{made}
		}
	}
	return nil
}

// lostTile finds the line that overwrites a tile which should only have moved.
func lostTile(w exercise.Watched) []exercise.Breach {
	got := answer.Numbers(w.Run().Stdout)
	for _, l := range wrongLines(w) {
		for _, tile := range l.before {
			if tile < leastTraced || !slices.Contains(l.want, tile) || slices.Contains(got, tile) || tileSum(l.got) >= tileSum(l.want) {
				continue
			}
			if at := w.Loses(tile); at > 0 {
				return []exercise.Breach{{Line: at, Why: engine.Msg("locate.law.lost", "tiles", spell(packed(l.before)), "value", tile)}}
			}
		}
	}
	return nil
}

// failsBesideGaps reports whether all that goes wrong is that pairs stay apart beside two empty cells.
// Without that it does no harm to merge empty cells, as many right programs do.
func failsBesideGaps(runs []exercise.Watched) bool {
	var wrong []seenLine
	for _, w := range runs {
		wrong = append(wrong, wrongLines(w)...)
	}
	return len(wrong) > 0 && !slices.ContainsFunc(wrong, func(l seenLine) bool { return l.fault() != "check.way.unmerged" || !l.hasEmptyPair() })
}
