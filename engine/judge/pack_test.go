package judge

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/packs"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
)

func lastBoardOf(game *engine.Game, puzzle engine.Puzzle) engine.Board {
	trace := exercise.Reference(game).Trace(puzzle)
	return trace.Board(trace.Len() - 1)
}

// hasPairAcrossGap reads the board afresh, so that the generator does not vouch for itself.
func hasPairAcrossGap(puzzle engine.Puzzle) bool {
	for t := range 4 {
		at := func(k int) int { return puzzle.Board.At(cellFromWall(puzzle.Direction, t, k, 4)) }
		for k := range 2 {
			if at(k) != 0 && at(k+1) == 0 && (at(k+2) == at(k) || at(k+2) == 0 && at(k+3) == at(k)) {
				return true
			}
		}
	}
	return false
}

func TestTilePackIsShapedLikeTheJudges(t *testing.T) {
	got, gaps := map[string]int{}, 0
	for _, test := range Pack(twenty48.Game) {
		puzzle := test.Puzzles[0]
		before, after := puzzle.Board, lastBoardOf(twenty48.Game, puzzle)
		for fact, holds := range map[string]bool{
			test.Group: true, "full": before.Pieces() == 16, "no merge": before.Pieces() == after.Pieces(),
			"no move": before.Equal(after), "makes 2048": slices.Contains(after.Cells, 2048),
			"illegal": len(before.Cells) != 16 || slices.Max(before.Cells) > 1024 || test.Group != string(puzzle.Direction),
		} {
			if holds {
				got[fact]++
			}
		}
		if hasPairAcrossGap(puzzle) {
			gaps++
		}
	}
	want := map[string]int{"L": 30, "R": 19, "U": 19, "D": 32, "full": 67, "no merge": 3, "no move": 2, "makes 2048": 1}
	if !maps.Equal(got, want) || gaps < 10 {
		t.Errorf("got %v and %d pairs across a gap, want %v and at least 10", got, gaps, want)
	}
}

// endOfFirst returns the step that ends a phase of the first move.
func endOfFirst(phase string, puzzle engine.Puzzle) engine.Step {
	trace := exercise.Reference(samegame.Game).Trace(puzzle)
	for i := 0; ; i++ {
		if at := trace.Position(i); at.Level == engine.LevelPhase && at.Phase == phase {
			return trace.Step(i)
		}
	}
}

func TestStonePackHasEachKind(t *testing.T) {
	hasColors := func(count int) func(Test) bool {
		return func(test Test) bool {
			return len(slices.Compact(slices.Sorted(slices.Values(test.Puzzles[0].Board.Cells)))) == count
		}
	}
	kinds := map[string]func(Test) bool{
		"noise": hasColors(3), "blobs": hasColors(3), "two-colors": hasColors(2), "one-color": hasColors(1),
		"big-cluster": func(test Test) bool { return 150-endOfFirst("remove", test.Puzzles[0]).Board.Pieces() >= 128 },
		"ties": func(test Test) bool {
			return strings.HasSuffix(endOfFirst("flood", test.Puzzles[0]).Caption.Key, ".tie")
		},
		"cleared": func(test Test) bool { return lastBoardOf(samegame.Game, test.Puzzles[0]).Pieces() == 0 },
		"no-move": func(test Test) bool { return lastBoardOf(samegame.Game, test.Puzzles[0]).Pieces() == 150 },
		"empty-columns": func(test Test) bool {
			floor := endOfFirst("gravity", test.Puzzles[0]).Board.Cells[135:]
			for c := range 13 {
				if floor[c] == 0 && floor[c+1] == 0 && floor[c+2] != 0 {
					return true
				}
			}
			return false
		},
	}
	seen := map[string]bool{}
	for _, test := range Pack(samegame.Game) {
		seen[test.Group] = true
		if board := test.Puzzles[0].Board; board.Rows != 10 || board.Cols != 15 || board.Pieces() != 150 || !kinds[test.Group](test) {
			t.Errorf("%s is not a full board of its kind:\n%s", test.Name, test.Input)
		}
	}
	if len(seen) != len(kinds) {
		t.Errorf("the pack has only %v", seen)
	}
}

func TestPacksAreRepeatableAndHaveNoDoubles(t *testing.T) {
	for _, game := range games.All() {
		pack, seen := Pack(game), map[string]bool{}
		if !reflect.DeepEqual(pack, Pack(game)) {
			t.Errorf("%s: two calls gave two packs", game.ID)
		}
		for _, test := range pack {
			if seen[test.Name] || seen[test.Input] {
				t.Errorf("%s: %s is there twice", game.ID, test.Name)
			}
			seen[test.Name], seen[test.Input] = true, true
		}
	}
}

func TestPacksCatchEachBugAndTellEveryTwoApart(t *testing.T) {
	for _, game := range games.All() {
		pack, behaviours := Pack(game), map[string]string{}
		for _, program := range packs.Programs(game) {
			var outputs strings.Builder
			for _, test := range pack {
				result := program.Solve(test.Puzzles[0])
				outputs.WriteString(result.Output + string(result.Crash))
			}
			bug := strings.Join(program.Bugs, "") // empty for a correct program
			if other, seen := behaviours[outputs.String()]; seen && other != bug {
				t.Errorf("%s: the pack cannot tell %q from %q", game.ID, bug, other)
			}
			behaviours[outputs.String()] = bug
		}
	}
}

func BenchmarkPack(b *testing.B) {
	for _, game := range games.All() {
		b.Run(game.ID, func(b *testing.B) {
			for b.Loop() {
				Pack(game)
			}
		})
	}
}

func cellFromWall(way engine.Direction, t, k, n int) engine.Cell {
	if way == engine.Right || way == engine.Down {
		k = n - 1 - k
	}
	if way == engine.Left || way == engine.Right {
		return engine.Cell{Row: t, Col: k}
	}
	return engine.Cell{Row: k, Col: t}
}
