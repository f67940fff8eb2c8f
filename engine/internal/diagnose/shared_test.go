package diagnose

import (
	"slices"
	"testing"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/exercise/stones"
)

// runOnCluster plays a board that is one cluster.
func runOnCluster(size int, exceeded answer.Limit) *answer.Run {
	puzzle := engine.Puzzle{Board: engine.Board{Rows: 2, Cols: size / 2, Cells: slices.Repeat([]int{'R'}, size)}}
	want := exercise.RightAnswer(stones.Exercise{}.Game(), puzzle)
	return answer.Judge([]engine.Puzzle{puzzle}, "", want, answer.Result{Stdout: want, Exceeded: exceeded})
}

func TestALaterFailureCorrectsANoteOrDropsIt(t *testing.T) {
	runs := append(slices.Repeat([]*answer.Run{runOnCluster(4, answer.NoLimit)}, 30), runOnCluster(40, answer.OverTime), runOnCluster(38, answer.OverTime))
	for later, want := range map[int]any{40: 38, 32: 32, 6: nil} {
		var least any
		for _, note := range sharedNotes(stones.Exercise{}, runs, runOnCluster(later, answer.OverTime)) {
			if note.Message.Key == "check.shared.large-cluster" {
				least = note.Message.Args["least"]
			}
		}
		if least != want {
			t.Errorf("after a failure with %d stones the note says %v, want %v", later, least, want)
		}
	}
}
