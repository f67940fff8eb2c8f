package lessons

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"gridstep/engine"
)

func dealer(scene Scene) func() engine.Board {
	rng, old := rand.New(rand.NewPCG(1, 2)), scene.Puzzle().Board
	pieces := scene.Input.Game().Pieces[:3]
	if !scene.Input.Game().Letters {
		pieces = append([]int{engine.Empty}, pieces...)
	}
	return func() engine.Board {
		board := engine.NewBoard(old.Rows, old.Cols)
		for i := range board.Cells {
			board.Cells[i] = pieces[rng.IntN(len(pieces))]
		}
		return board
	}
}

func TestEveryFreshQuestionIsAskedOfAnotherBoard(t *testing.T) {
	for _, entry := range Builtin() {
		for i, old := range entry.Lesson().Pages {
			if old.Question == nil {
				continue
			}
			name := fmt.Sprintf("%s, scene %d", entry.ID, i+1)
			fresh, ok := old.Afresh(t.Context(), dealer(old.Scene))
			if ok != old.Question.Fresh || fresh.Scene.Puzzle().Board.Equal(old.Scene.Puzzle().Board) == ok {
				t.Fatalf("%s: %v, on\n%s", name, ok, fresh.Scene.Input)
			}
			if !ok {
				continue
			}
			q, at := fresh.Question, playScene(t, fresh.Scene)
			at.row, _ = at.run.Find(q.Reveal)
			truth := factAt(t, at, old.Question.side, old.Question.fact)
			typed, _ := q.Parse(truth)
			switch {
			case fresh.Text != nil || q.Explanation != nil || slices.ContainsFunc(q.Choices, func(c Choice) bool { return c.Feedback != nil }):
				t.Errorf("%s keeps words about the old board", name)
			case (q.Kind == KindNumber || q.Kind == KindTiles) && !q.IsRight(typed), q.Kind == KindCell && !q.IsRight(q.Right):
				t.Errorf("%s refuses %s", name, truth)
			case q.Kind == KindChoice && q.Choices[q.Right.Choice].Text[""] != "`"+truth+"`" && old.Question.values[q.Right.Choice] != truth:
				t.Errorf("%s has %v for %s", name, q.Choices[q.Right.Choice], truth)
			}
		}
	}
}
