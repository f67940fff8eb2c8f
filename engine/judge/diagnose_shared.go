package judge

import (
	"math"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/sample"
)

// byChance is how unlikely it must be that the failures share a trait by luck.
const byChance = 0.02

// sharedNotes says what the failures have in common. It always says something.
func sharedNotes(game *engine.Game, runs []*studentRun) []Note {
	// Inputs of several games repeat the others, and would blur what one game needs to fail.
	if single := runsWhere(runs, func(r *studentRun) bool { return len(r.puzzles) == 1 }); len(failedRuns(single)) > 0 {
		runs = single
	}
	failed := failedRuns(runs)
	var notes []Note
	traits := stoneTraits(failed)
	if playsTiles(game) {
		notes, traits = directionNotes(runs, failed), tileTraits(failed)
	}
	if trait, ok := rarestTrait(traits, runs, failed); ok {
		notes = append(notes, trait)
	}
	if len(failed) == len(runs) {
		notes = append(notes, newNote("check.shared.all"))
	}
	notes = append(notes, answerNotes(game, failed)...)
	if len(notes) == 0 {
		return []Note{newNote("check.shared.nothing")}
	}
	return notes
}

// answerNotes says what the wrong answers share, if they all have the form of an answer.
func answerNotes(game *engine.Game, failed []*studentRun) []Note {
	legible := everyRun(failed, func(r *studentRun) bool {
		_, stray := strayLine(game, r)
		return r.verdict == WrongAnswer && len(r.got) > 0 && !stray
	})
	switch {
	case !legible:
		return nil
	case playsTiles(game):
		return wrongTileNotes(failed)
	default:
		return wrongLineNotes(failed)
	}
}

// inputTrait is something that an input may have, and the note for when every failure has it.
type inputTrait struct {
	note  Note
	holds func(*studentRun) bool
}

func rarestTrait(traits []inputTrait, runs, failed []*studentRun) (note Note, ok bool) {
	fewest := len(runs)
	for _, trait := range traits {
		having := len(runsWhere(runs, trait.holds))
		if having < fewest && everyRun(failed, trait.holds) && unlikely(having, len(runs), len(failed)) {
			note, ok, fewest = trait.note, true, having
		}
	}
	return note, ok
}

// unlikely reports whether so many failures would seldom all fall among those having a trait.
func unlikely(having, all, failures int) bool {
	chance := 1.0
	for i := range failures {
		chance *= float64(having-i) / float64(all-i)
	}
	return chance < byChance
}

func directionNotes(runs, failed []*studentRun) []Note {
	var ways []string
	having := 0
	for _, way := range []engine.Direction{engine.Left, engine.Right, engine.Up, engine.Down} {
		goes := func(r *studentRun) bool { return r.puzzles[0].Direction == way }
		if slices.ContainsFunc(failed, goes) {
			ways, having = append(ways, string(way)), having+len(runsWhere(runs, goes))
		}
	}
	switch {
	case !unlikely(having, len(runs), len(failed)):
		return nil
	case len(ways) == 1:
		return []Note{newNote("check.shared.direction", "way", ways[0])}
	default:
		last := len(ways) - 1
		return []Note{newNote("check.shared.directions", "ways", strings.Join(ways[:last], ", "), "last", ways[last])}
	}
}

// atLeast is the trait of measuring as much as the least of the failures, if that is worth telling.
func atLeast(key string, floor int, failed []*studentRun, measure func(*studentRun) int) inputTrait {
	least := math.MaxInt
	for _, r := range failed {
		least = min(least, measure(r))
	}
	return inputTrait{newNote(key, "least", least), func(r *studentRun) bool { return least >= floor && measure(r) >= least }}
}

func tileTraits(failed []*studentRun) []inputTrait {
	inSomeLine := func(holds func(cells, tiles []int) bool) func(*studentRun) bool {
		return func(r *studentRun) bool {
			puzzle := r.puzzles[0]
			return slices.ContainsFunc(sample.Lines(puzzle.Direction, puzzle.Board.Rows), func(cells []int) bool {
				var tiles []int
				for k, index := range cells {
					if cells[k] = puzzle.Board.Cells[index]; cells[k] != engine.Empty {
						tiles = append(tiles, cells[k])
					}
				}
				return holds(cells, tiles)
			})
		}
	}
	pairs := func(tiles []int) int { return len(tiles) - len(slices.Compact(slices.Clone(tiles))) }
	return []inputTrait{
		{newNote("check.shared.merge"), inSomeLine(func(_, tiles []int) bool { return pairs(tiles) > 0 })},
		{newNote("check.shared.two-pairs"), inSomeLine(func(_, tiles []int) bool { return pairs(tiles) > 1 })},
		{newNote("check.shared.holes"), inSomeLine(func(cells, tiles []int) bool { return len(tiles) < len(cells) })},
		{newNote("check.shared.gap"), inSomeLine(func(cells, tiles []int) bool {
			touching := slices.DeleteFunc(slices.Compact(cells), func(tile int) bool { return tile == engine.Empty })
			return pairs(touching) > 0
		})},
		{newNote("check.shared.stuck"), func(r *studentRun) bool { return slices.Equal(answer.Numbers(r.expected), r.puzzles[0].Board.Cells) }},
		atLeast("check.shared.large-tile", 256, failed, func(r *studentRun) int { return slices.Max(answer.Numbers(r.expected)) }),
	}
}

func stoneTraits(failed []*studentRun) []inputTrait {
	largest := func(r *studentRun) int {
		size := 0
		for _, line := range r.want {
			if move := moveLine.FindStringSubmatch(line.Text); move != nil {
				size = max(size, answer.Numbers(move[3])[0])
			}
		}
		return size
	}
	says := func(words string) func(*studentRun) bool {
		return func(r *studentRun) bool { return strings.Contains(r.expected, words) }
	}
	return []inputTrait{
		{newNote("check.shared.several"), func(r *studentRun) bool { return len(r.puzzles) > 1 }},
		{newNote("check.shared.cleared"), says("with 0 balls")},
		{newNote("check.shared.not-cleared"), func(r *studentRun) bool { return !says("with 0 balls")(r) }},
		// Of a wrong answer that goes without saying.
		{newNote("check.shared.has-move"), func(r *studentRun) bool { return failed[0].verdict != WrongAnswer && says("Move ")(r) }},
		{newNote("check.shared.no-move"), func(r *studentRun) bool { return !says("Move ")(r) }},
		{newNote("check.shared.cluster-of-two"), says("removed 2 balls")},
		atLeast("check.shared.large-cluster", 30, failed, largest),
	}
}

func tileSum(tiles []int) int {
	sum := 0
	for _, tile := range tiles {
		sum += tile
	}
	return sum
}

func wrongTileNotes(failed []*studentRun) []Note {
	always := func(holds func(got, want, before []int) bool) bool {
		return everyRun(failed, func(r *studentRun) bool {
			got, want := answer.Numbers(r.Stdout), answer.Numbers(r.expected)
			return len(got) == len(want) && holds(got, want, r.puzzles[0].Board.Cells)
		})
	}
	switch {
	case always(func(got, _, before []int) bool { return slices.Equal(got, before) }):
		return []Note{newNote("check.shared.unchanged")}
	case always(func(got, want, _ []int) bool {
		return slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)))
	}):
		return []Note{newNote("check.shared.misplaced")}
	case always(func(got, want, _ []int) bool { return tileSum(got) != tileSum(want) }):
		return []Note{newNote("check.shared.sum-changes")}
	case always(func(got, want, _ []int) bool { return tileSum(got) == tileSum(want) }):
		return []Note{newNote("check.shared.sum-kept")}
	default:
		return nil
	}
}

// wrongPart is the key of the note for the part of a Same Game answer that goes wrong first.
func wrongPart(r *studentRun) string {
	got, want := r.got.At(r.firstWrong()).Text, r.want.At(r.firstWrong()).Text
	gotMove, wantMove := moveLine.FindStringSubmatch(got), moveLine.FindStringSubmatch(want)
	gotEnd, wantEnd := finalLine.FindStringSubmatch(got), finalLine.FindStringSubmatch(want)
	switch {
	case gotEnd != nil && wantEnd != nil && gotEnd[2] == wantEnd[2]:
		return "check.shared.score"
	case gotEnd != nil && wantEnd != nil:
		return "check.shared.remaining"
	case gotEnd != nil && wantMove != nil:
		return "check.shared.ends-early"
	case gotMove != nil && wantEnd != nil:
		return "check.shared.goes-on"
	case gotMove == nil || wantMove == nil:
		return ""
	case gotMove[1] != wantMove[1]:
		return "check.shared.move-number"
	case gotMove[3] != wantMove[3]:
		return "check.shared.size"
	case gotMove[2] != wantMove[2]:
		return "check.shared.place"
	case gotMove[4] != wantMove[4]:
		return "check.shared.color"
	default:
		return "check.shared.points"
	}
}

func wrongLineNotes(failed []*studentRun) []Note {
	const enoughToTell = 5
	part := wrongPart(failed[0])
	if part != "" && everyRun(failed, func(r *studentRun) bool { return wrongPart(r) == part }) {
		return []Note{newNote(part)}
	}
	atOnce := len(runsWhere(failed, func(r *studentRun) bool { return r.firstWrong() == 1 }))
	switch {
	case len(failed) < enoughToTell:
		return nil
	case everyRun(failed, func(r *studentRun) bool { return len(r.puzzles) == 1 && r.firstWrong() > 1 }):
		return []Note{newNote("check.shared.first-move-right")}
	case atOnce > 0:
		return []Note{newNote("check.shared.first-move-wrong", "some", atOnce, "all", len(failed))}
	default:
		return nil
	}
}
