package stones

import (
	"regexp"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
)

var (
	gameLine  = regexp.MustCompile(`^Game -?\d+:$`)
	moveLine  = regexp.MustCompile(`^Move (-?\d+) at \((-?\d+,-?\d+)\): removed (-?\d+) balls of color (.?), got (-?\d+) points\.$`)
	finalLine = regexp.MustCompile(`^Final score: (-?\d+), with (-?\d+) balls remaining\.$`)
)

func (Exercise) Locate(f *answer.Failure, r *answer.Run) {
	line := min(r.FirstWrong(), len(r.Want)-1)
	for _, part := range r.Want.Split("Game ") {
		if line < len(part) {
			break
		}
		f.Case, line = f.Case+1, line-len(part)
	}
	f.Move = max(line, 1)
	board := boardBeforeMove(f.Puzzle(), f.Move)
	for _, side := range []*answer.Outcome{&f.Expected, &f.Given} {
		side.Board = board
		if move := moveLine.FindStringSubmatch(side.Text); move != nil {
			place := answer.Numbers(move[2])
			cell := engine.Cell{Row: board.Rows - place[0], Col: place[1] - 1}
			side.Cells = cluster(board, cell)
			if move[4] != string(rune(board.At(cell))) {
				side.Cells = side.Cells[:min(len(side.Cells), 1)]
			}
		}
	}
	f.Involved = involved(f.Puzzle().Board, f.Move, f.Given.Cells)
	if moveLine.MatchString(f.Expected.Text) {
		f.Where = engine.Msg("check.where.move", "line", f.Given.Line, "move", f.Move, "game", f.Case+1)
	} else if finalLine.MatchString(f.Expected.Text) {
		f.Where = engine.Msg("check.where.final", "line", f.Given.Line, "game", f.Case+1)
	}
}

// boardBeforeMove is the board of the correct game when a move, counted from 1, is due.
func boardBeforeMove(puzzle engine.Puzzle, move int) engine.Board {
	if move <= 1 {
		return puzzle.Board
	}
	trace := exercise.Reference(game).Trace(puzzle)
	moves := trace.Outline()
	return trace.Board(moves[min(move, len(moves))-1].First)
}

func (Exercise) Stray(r *answer.Run) (answer.Line, string) {
	for _, line := range r.Got {
		if !gameLine.MatchString(line.Text) && !moveLine.MatchString(line.Text) && !finalLine.MatchString(line.Text) {
			return line, "check.shape.stray"
		}
	}
	return answer.Line{}, ""
}

func (Exercise) CarryOver(r *answer.Run) answer.Note {
	if r.Verdict == answer.WrongAnswer && gameLine.MatchString(r.Want.At(r.FirstWrong()).Text) {
		return answer.NewNote("check.game-loop")
	}
	return answer.NewNote("check.not-reset")
}

func (Exercise) Traits(failed []*answer.Run) []exercise.Trait {
	largest := func(r *answer.Run) int {
		size := 0
		for _, line := range r.Want {
			if move := moveLine.FindStringSubmatch(line.Text); move != nil {
				size = max(size, answer.Numbers(move[3])[0])
			}
		}
		return size
	}
	says := func(words string) func(*answer.Run) bool {
		return func(r *answer.Run) bool { return strings.Contains(r.Expected, words) }
	}
	return []exercise.Trait{
		{Key: "check.shared.several", Holds: func(r *answer.Run) bool { return len(r.Puzzles) > 1 }},
		{Key: "check.shared.cleared", Holds: says("with 0 balls")},
		{Key: "check.shared.not-cleared", Holds: func(r *answer.Run) bool { return !says("with 0 balls")(r) }},
		// Of a wrong answer that goes without saying.
		{Key: "check.shared.has-move", Holds: func(r *answer.Run) bool { return failed[0].Verdict != answer.WrongAnswer && says("Move ")(r) }},
		{Key: "check.shared.no-move", Holds: func(r *answer.Run) bool { return !says("Move ")(r) }},
		{Key: "check.shared.cluster-of-two", Holds: says("removed 2 balls")},
		exercise.AtLeast("check.shared.large-cluster", 30, failed, largest),
	}
}

// wrongPart is the key of the note for the part of an answer that goes wrong first.
func wrongPart(r *answer.Run) string {
	got, want := r.Got.At(r.FirstWrong()).Text, r.Want.At(r.FirstWrong()).Text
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

func (Exercise) Answers(failed []*answer.Run) []answer.Note {
	const enoughToTell = 5
	part := wrongPart(failed[0])
	if part != "" && answer.Every(failed, func(r *answer.Run) bool { return wrongPart(r) == part }) {
		return []answer.Note{answer.NewNote(part)}
	}
	atOnce := len(answer.Where(failed, func(r *answer.Run) bool { return r.FirstWrong() == 1 }))
	switch {
	case len(failed) < enoughToTell:
		return nil
	case answer.Every(failed, func(r *answer.Run) bool { return len(r.Puzzles) == 1 && r.FirstWrong() > 1 }):
		return []answer.Note{answer.NewNote("check.shared.first-move-right")}
	case atOnce > 0:
		return []answer.Note{answer.NewNote("check.shared.first-move-wrong", "some", atOnce, "all", len(failed))}
	default:
		return nil
	}
}
