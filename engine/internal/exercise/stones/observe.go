package stones

import (
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
)

// ExplainLine holds the first wrong line against the board that the right moves before it leave.
func (Exercise) ExplainLine(f *answer.Failure, r *answer.Run) (engine.Message, bool) {
	gotText, wantText := r.Got.At(r.FirstWrong()).Text, r.Want.At(r.FirstWrong()).Text
	got, want := answer.Numbers(gotText), answer.Numbers(wantText)
	move, dueMove, dueEnd := moveLine.FindStringSubmatch(gotText), moveLine.MatchString(wantText), finalLine.MatchString(wantText)
	switch ends := finalLine.MatchString(gotText); {
	case ends && dueMove:
		return engine.Msg("check.line.ends-early", "size", want[3], "row", want[1], "column", want[2]), true
	case ends && dueEnd && got[1] != want[1]:
		return engine.Msg("check.line.remaining", "got", got[1], "want", want[1]), true
	case ends && dueEnd:
		return engine.Msg("check.line.score", "got", got[0], "want", want[0]), true
	case move != nil && dueEnd:
		return engine.Msg("check.line.goes-on"), true
	case move == nil || !dueMove:
		return engine.Message{}, false
	}
	board, row, column, size := f.Expected.Board, got[1], got[2], got[3]
	named := engine.Cell{Row: board.Rows - row, Col: column - 1}
	say := func(key string, more ...any) (engine.Message, bool) {
		return engine.Msg(key, append(more, "move", want[0], "row", row, "column", column)...), true
	}
	switch {
	case got[0] != want[0]:
		return say("check.line.number", "got", got[0])
	case !board.Contains(named) || board.At(named) == engine.Empty:
		return say("check.line.no-stone")
	case move[4] != string(rune(board.At(named))):
		return say("check.line.color", "got", answer.Excerpt(move[4], 1), "want", string(rune(board.At(named))))
	case size != len(cluster(board, named)):
		return say("check.line.size", "got", size, "want", len(cluster(board, named)))
	case size < want[3]:
		return say("check.line.not-largest", "got", size, "want", want[3])
	case !slices.Contains(cluster(board, engine.Cell{Row: board.Rows - want[1], Col: want[2] - 1}), named):
		return say("check.line.tie")
	case row != want[1] || column != want[2]:
		return say("check.line.stone")
	case got[len(got)-1] != want[4]:
		return say("check.line.points", "got", got[len(got)-1], "want", want[4])
	default:
		return engine.Message{}, false
	}
}
