package proof

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"gridstep/engine"
	"gridstep/engine/internal/diagnose"
	"gridstep/engine/internal/record"
	"gridstep/engine/internal/search"
)

// A listing, recorded as any student's program is, must show what the engine shows.
func TestRecordedListingsTakeTheEnginesSteps(t *testing.T) {
	eachMethod(t, func(t *testing.T, programs []engine.Program) {
		for _, p := range programs[:2] {
			for language, name := range map[engine.Language]string{engine.CPP: "listing.cpp", engine.Python: "listing.py"} {
				t.Run(nameOf(p)+"/"+name, func(t *testing.T) {
					t.Parallel()
					listing := slices.DeleteFunc(judgeListing(p, language), func(line engine.Line) bool { return line.Change == engine.Removed })
					request := diagnose.CheckRequest{Game: p.Game, Command: []string{writeFile(t, name, listing.String())}, Timeout: time.Minute}
					recorder, err := record.NewRecorder(t.Context(), request, t.TempDir())
					if err != nil {
						t.Fatal(err)
					}
					for _, puzzle := range recordedPuzzles(t, p) {
						recording, err := recorder.Record(t.Context(), []engine.Puzzle{puzzle})
						if err == nil {
							err = sameSteps(p.Trace(puzzle), recording.Trace(), listing, language)
						}
						if err != nil {
							t.Fatalf("on\n%s%v", p.Game.Format(puzzle), err)
						}
					}
				})
			}
		}
	})
}

// A bug in the last phases of a move spoils the board before anything wrong is printed.
func TestRecordedBugsGoWrongOnTheBoard(t *testing.T) {
	eachMethod(t, func(t *testing.T, programs []engine.Program) {
		for _, p := range programs {
			last := p.Method.Phases[len(p.Method.Phases)-2:]
			if len(p.Bugs) != 1 || !slices.ContainsFunc(p.Game.Bugs, func(b *engine.Bug) bool { return b.ID == p.Bugs[0] && slices.Contains(last, b.Phase) }) {
				continue
			}
			t.Run(nameOf(p), func(t *testing.T) {
				t.Parallel()
				listing := slices.DeleteFunc(judgeListing(p, engine.Python), func(line engine.Line) bool { return line.Change == engine.Removed })
				puzzle, err := search.JudgeCounterexample(t.Context(), p)
				if err != nil {
					t.Fatal(err)
				}
				request := diagnose.CheckRequest{Game: p.Game, Command: []string{writeFile(t, "listing.py", listing.String())}, Timeout: time.Minute}
				recording, err := record.Record(t.Context(), record.Request{CheckRequest: request, Puzzles: []engine.Puzzle{puzzle}})
				if err != nil {
					t.Fatal(err)
				}
				if wrong := recording.FirstWrong; wrong == nil || len(wrong.Cells) == 0 {
					t.Errorf("the wrong moment is %+v", wrong)
				}
			})
		}
	})
}

// recordedPuzzles keeps to a corner of a large board, which spares us 100,000 steps.
func recordedPuzzles(t *testing.T, p engine.Program) []engine.Puzzle {
	within := [2]int{p.Game.JudgeRows, p.Game.JudgeCols}
	return planOf(t, p.Game, p.Method.ID).random(draws{Count: max(len(p.Game.Directions), 1), Rows: 4, Cols: 4, Within: within})
}

// sameSteps compares the steps on lines that have an anchor. The engine takes no step when a for loop ends.
func sameSteps(ours, recorded *engine.Trace, listing engine.Listing, language engine.Language) error {
	next := 0
	for i := range recorded.Len() {
		number, _ := strconv.Atoi(recorded.Position(i).Anchor)
		line := listing[number-1]
		if line.Anchor == "" {
			continue
		}
		got := recorded.Step(i)
		if strings.HasPrefix(strings.TrimSpace(line.Text), "for ") && !got.Outcome {
			continue
		}
		if next == ours.Len() {
			return fmt.Errorf("the recording goes on to line %d after the engine's end", number)
		}
		if language == engine.Python { // it has a frame for the file itself
			got.Stack = got.Stack[1:]
		}
		if err := sameStep(ours.Step(next), got, line.Anchor); err != nil {
			return fmt.Errorf("step %d, on line %d: %w", next, number, err)
		}
		next++
	}
	if next < ours.Len() {
		return fmt.Errorf("the recording ends before step %d of %d", next, ours.Len())
	}
	return nil
}

func sameStep(want, got engine.Step, anchor string) error {
	wantTop, gotTop := want.Stack[len(want.Stack)-1], got.Stack[len(got.Stack)-1]
	switch {
	case anchor != want.Anchor || gotTop.Function != wantTop.Function || len(got.Stack) != len(want.Stack):
		return fmt.Errorf("recorded %s in %s at depth %d, want %s in %s at %d", anchor, gotTop.Function, len(got.Stack), want.Anchor, wantTop.Function, len(want.Stack))
	case got.Output != want.Output:
		return fmt.Errorf("recorded the output %q, want %q", got.Output, want.Output)
	case !got.Board.Equal(want.Board):
		return fmt.Errorf("recorded the board %v, want %v", got.Board, want.Board)
	}
	for _, variable := range wantTop.Vars {
		// To Python a letter is a string.
		if recorded, found := gotTop.Var(variable.Name); !found || strings.ReplaceAll(recorded.String(), `"`, "'") != variable.String() {
			return fmt.Errorf("recorded %s = %v (in view: %v), want %v", variable.Name, recorded, found, variable)
		}
	}
	return nil
}
