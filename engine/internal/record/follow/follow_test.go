package follow

import (
	"fmt"
	"strings"
	"testing"

	"gridstep/engine"
	_ "gridstep/engine/games"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/record/tape"
)

// spelled writes a board as a tape does.
func spelled(b engine.Board) string {
	var text strings.Builder
	fmt.Fprintf(&text, "[%d ", b.Rows)
	for r := range b.Rows {
		fmt.Fprintf(&text, "[%d %s ] ", b.Cols, strings.Trim(fmt.Sprint(b.Cells[r*b.Cols:(r+1)*b.Cols]), "[]"))
	}
	return text.String() + "]"
}

// A student's program can write anything to its tape.
func FuzzFollow(f *testing.F) {
	telltale := func(e exercise.Exercise) engine.Puzzle {
		game := e.Game()
		like := engine.Puzzle{Board: engine.NewBoard(game.JudgeRows, game.JudgeCols)}
		if len(game.Directions) > 0 {
			like.Direction = game.Directions[0]
		}
		return Telltale(e, like)
	}
	var puzzles []engine.Puzzle
	for k, e := range exercise.All() {
		puzzles = append(puzzles, telltale(e))
		before, after := spelled(puzzles[k].Board), spelled(courseOf(e, puzzles[k]).Moves[0].After)
		f.Add(uint8(k), "c 1 main\nv 0 a "+before+"\ns 2\nc 3 f\nv 1 b &0\ne 4\nw b 1 1\n= 0.1.1 0\ns 5\n= 1 "+after+"\ns 6\nr\n< 0 2\no 2%0A\ns 3\n= 0 "+before+"\ns 2\n")
	}
	f.Fuzz(func(t *testing.T, game uint8, text string) {
		k := int(game) % len(puzzles)
		e, steps, input := exercise.All()[k], tape.Read(text, false), []engine.Puzzle{puzzles[k], puzzles[k]}
		if steps.Len() == 0 {
			return
		}
		run := answer.Judge(input, "", exercise.RightAnswer(e.Game(), input...), answer.Result{Stdout: steps.Output})
		found := Survey(e, run, steps).Follow(run, steps)
		for _, choice := range append(found.Choices, "") {
			track := found.Pick(choice)
			for c := range steps.Walk() {
				view := track.View(c)
				if !view.Board.Valid() || !view.Board.Equal(track.Board(c.Index)) {
					t.Fatalf("step %d shows %v, but its board is %v", c.Index, view.Board, track.Board(c.Index))
				}
				if step, written := track.LastWrite(c.Index, engine.Cell{Row: 1, Col: 1}); written && step > c.Index {
					t.Fatalf("at step %d the last write is step %d", c.Index, step)
				}
			}
		}
	})
}
