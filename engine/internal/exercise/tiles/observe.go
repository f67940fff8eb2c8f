package tiles

import (
	"cmp"
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
)

// What one direction of a program does, said from its answers alone.

// probeLines are read from the wall. A pair of 2s would hide a tile that is squared.
var probeLines = [][]int{
	{8, 8, 0, 0},
	{0, 0, 0, 8},
	{0, 0, 8, 8},
	{8, 16, 32, 64},
	{0, 0, 8, 16},
	{8, 0, 8, 0},
	{0, 8, 0, 8},
	{8, 0, 0, 8},
	{8, 8, 16, 0},
	{16, 8, 8, 0},
	{8, 8, 8, 0},
	{8, 8, 8, 8},
	{0, 8, 16, 0},
	{8, 0, 16, 0},
	{8, 8, 16, 16},
	{0, 8, 8, 0},
	{0, 0, 0, 0},
	{0, 0, 4, 4},
	{0, 0, 4, 0},
	{8, 8, 8, 8},
	{1024, 1024, 0, 0},
	{512, 0, 512, 0},
	{2, 2, 0, 0},
	{0, 128, 128, 256},
}

// Probes also gives the same boards in every direction, which shows whether the direction is read.
func (e Exercise) Probes(n, _ int) (probes []engine.Puzzle) {
	for _, way := range game.Directions {
		for lines := range slices.Chunk(probeLines, n) {
			board := engine.NewBoard(n, n)
			for t, cells := range linesOf(way, n)[:len(lines)] {
				for k, tile := range lines[t][:min(n, len(lines[t]))] {
					board.Cells[cells[k]] = tile
				}
			}
			probes = append(probes, engine.Puzzle{Board: board, Direction: way})
		}
	}
	return append(probes, e.FormatProbes(n, n)...)
}

func wayName(way engine.Direction) engine.Message { return engine.Msg("direction." + string(way)) }

func (Exercise) Habit(runs []*answer.Run) (engine.Message, bool) {
	always := func(result func(engine.Puzzle) []int) bool {
		return answer.Every(runs, func(r *answer.Run) bool { return slices.Equal(answer.Numbers(r.Stdout), result(r.Puzzles[0])) })
	}
	if always(func(p engine.Puzzle) []int { return p.Board.Cells }) {
		return engine.Msg("check.way.unchanged"), true
	}
	if len(answer.Failed(runs)) < enoughForAHabit {
		return engine.Message{}, false
	}
	for _, way := range game.Directions {
		if always(func(p engine.Puzzle) []int { p.Direction = way; return swiped(p) }) {
			return engine.Msg("check.way.other", "way", wayName(way)), true
		}
	}
	switch {
	case always(func(p engine.Puzzle) []int { return transposed(swiped(p), p.Board.Rows) }):
		return engine.Msg("check.way.transposed"), true
	case spawns(runs):
		return engine.Msg("check.way.spawn"), true
	default:
		return engine.Message{}, false
	}
}

// enoughForAHabit is how many wrong answers must agree before luck is ruled out.
const enoughForAHabit = 3

func swiped(puzzle engine.Puzzle) []int { return answer.Numbers(exercise.RightAnswer(game, puzzle)) }

func transposed(cells []int, n int) []int {
	turned := make([]int, len(cells))
	for i, tile := range cells {
		turned[i%n*n+i/n] = tile
	}
	return turned
}

// spawns reports whether each board that moved has one new 2 or 4, and nothing else is wrong.
func spawns(runs []*answer.Run) bool {
	return answer.Every(runs, func(r *answer.Run) bool {
		got, want, added := answer.Numbers(r.Stdout), answer.Numbers(r.Expected), 0
		for i := range want {
			if want[i] == engine.Empty && (got[i] == 2 || got[i] == 4) {
				got[i], added = engine.Empty, added+1
			}
		}
		return slices.Equal(got, want) && (added == 1 || added == 0 && slices.Equal(want, r.Puzzles[0].Board.Cells))
	})
}

// seenLine is what became of one row or column. Its cells are listed from the wall.
type seenLine struct {
	way               engine.Direction
	index             int
	before, want, got []int
}

func seenLines(runs []*answer.Run) (right, wrong []seenLine) {
	for _, r := range runs {
		puzzle, got, want := r.Puzzles[0], answer.Numbers(r.Stdout), answer.Numbers(r.Expected)
		for t, cells := range linesOf(puzzle.Direction, puzzle.Board.Rows) {
			line := seenLine{way: puzzle.Direction, index: t}
			for _, i := range cells {
				line.before, line.want, line.got = append(line.before, puzzle.Board.Cells[i]), append(line.want, want[i]), append(line.got, got[i])
			}
			if slices.Equal(line.got, line.want) {
				right = append(right, line)
			} else {
				wrong = append(wrong, line)
			}
		}
	}
	return right, wrong
}

func packed(cells []int) []int {
	return slices.DeleteFunc(slices.Clone(cells), func(tile int) bool { return tile == engine.Empty })
}

// onlySumsWrong reports whether the line is right but for the values of its merged tiles.
func (l seenLine) onlySumsWrong() bool {
	tiles := packed(l.before)
	for k, want := range l.want {
		merged := len(tiles) > 0 && tiles[0] != want
		if l.got[k] != want && (!merged || l.got[k] == engine.Empty) {
			return false
		}
		tiles = tiles[min(len(tiles), 1):]
		if merged {
			tiles = tiles[1:]
		}
	}
	return true
}

// fault is the key of the sentence for a wrong line.
func (l seenLine) fault() string {
	got, want := packed(l.got), packed(l.want)
	switch change := tileSum(got) - tileSum(want); {
	case l.onlySumsWrong():
		return "check.way.not-doubled"
	case change < 0:
		return "check.way.less"
	case change > 0:
		return "check.way.more"
	case !slices.Equal(got, l.got[:len(got)]):
		return "check.way.short"
	case len(got) > len(want):
		return "check.way.unmerged"
	case len(got) < len(want):
		return "check.way.overmerged"
	default:
		return "check.way.order"
	}
}

func (l seenLine) example() engine.Message {
	shown := func(cells []int) string {
		cells = slices.Clone(cells)
		if l.way == engine.Right || l.way == engine.Down {
			slices.Reverse(cells)
		}
		return spell(cells)
	}
	return engine.Msg("check.way.example."+l.kind(), "way", wayName(l.way), "before", shown(l.before), "got", shown(l.got), "want", shown(l.want))
}

func (l seenLine) kind() string {
	if l.way == engine.Up || l.way == engine.Down {
		return "column"
	}
	return "row"
}

func (l seenLine) hasEmptyPair() bool {
	for k := 1; k < len(l.before); k++ {
		if l.before[k-1] == engine.Empty && l.before[k] == engine.Empty {
			return true
		}
	}
	return false
}

func (Exercise) Faults(runs []*answer.Run) (faults []exercise.Fault) {
	const mostTold = 2
	right, wrong := seenLines(runs)
	if len(wrong) == 0 {
		return nil
	}
	slices.SortStableFunc(wrong, func(a, b seenLine) int {
		return cmp.Or(len(packed(a.before))-len(packed(b.before)), tileSum(a.before)-tileSum(b.before))
	})
	if what, line, ok := commonCause(right, wrong); ok {
		return []exercise.Fault{{What: what, Example: line.example()}}
	}
	counts := map[string]int{}
	for _, line := range wrong {
		key := line.fault()
		if counts[key]++; counts[key] == 1 {
			faults = append(faults, exercise.Fault{What: engine.Msg(key), Example: line.example()})
		}
	}
	slices.SortStableFunc(faults, func(a, b exercise.Fault) int { return counts[b.What.Key] - counts[a.What.Key] })
	return faults[:min(len(faults), mostTold)]
}

// commonCause looks for something that sets the wrong lines apart from the right ones.
func commonCause(right, wrong []seenLine) (what engine.Message, example seenLine, ok bool) {
	first := wrong[0]
	all := func(holds func(seenLine) bool) bool {
		return !slices.ContainsFunc(wrong, func(l seenLine) bool { return !holds(l) })
	}
	mergesElsewhere := slices.ContainsFunc(right, func(l seenLine) bool { return len(packed(l.want)) < len(packed(l.before)) })
	switch {
	case len(wrong) > enoughForAHabit && all(func(l seenLine) bool { return l.index == first.index }):
		return engine.Msg("check.way.one-"+first.kind(), "number", first.index), first, true
	case len(wrong) > 1 && mergesElsewhere && all(func(l seenLine) bool { return l.fault() == "check.way.unmerged" && l.hasEmptyPair() }):
		return engine.Msg("check.way.empty-pair"), first, true
	}
	for _, line := range wrong {
		if slices.ContainsFunc(right, func(l seenLine) bool { return slices.Equal(l.before, line.before) }) {
			return engine.Msg("check.way.unsteady"), line, true
		}
	}
	return what, example, false
}
