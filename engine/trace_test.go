package engine_test

import (
	"reflect"
	"testing"

	"gridstep/engine"
	"gridstep/engine/twenty48"
)

// script is a run whose steps are all of the finest level.
type script []string

func (s script) Len() int                       { return len(s) }
func (s script) Position(i int) engine.Position { return engine.Position{Anchor: s[i], Depth: 1} }
func (s script) Board(i int) engine.Board       { return engine.Board{Rows: 1, Cols: 1, Cells: []int{i}} }

func (s script) Step(i int) engine.Step {
	return engine.Step{Position: s.Position(i), Board: s.Board(i)}
}
func (s script) Outline() []engine.Section { return []engine.Section{{First: 1}} }
func (s script) Result() engine.Result     { return engine.Result{Output: s[len(s)-1]} }

func TestGivenStepsAreATrace(t *testing.T) {
	steps := script{"a", "b", "a", "c"}
	trace := engine.TraceOf(steps)
	if !reflect.DeepEqual(trace.Step(1), steps.Step(1)) || !trace.Board(2).Equal(steps.Board(2)) ||
		trace.Result() != steps.Result() || len(trace.Outline()) != 1 {
		t.Error("the trace does not show its steps")
	}
	run := engine.Align(trace, nil)
	for _, level := range []engine.Level{engine.LevelCell, engine.LevelPhase} {
		if run.Stops(level) != 1 || run.Stop(level, run.StopAt(level, 0)) != 3 || trace.Step(3).Level < level {
			t.Errorf("the last step is not the one stop by %s", level)
		}
	}
	if got := run.Place(2); got != (engine.Place{Anchor: "a", Occurrence: 2}) {
		t.Errorf("row 2 is %+v", got)
	}
	if _, found := run.FirstBoard(engine.LevelLine); found || run.Outcome() != engine.NeverActs {
		t.Error("a run alone differs from itself")
	}
}

func TestGivenStepsPairWithAnyTrace(t *testing.T) {
	short, long := engine.TraceOf(script{"a", "b"}), engine.TraceOf(script{"a", "b", "a", "c"})
	recorded := mustProgram(t, twenty48.Game, "", "no-skip").Trace(twenty48.Game.Bug("no-skip").Example)
	for _, pair := range [][2]*engine.Trace{{short, long}, {long, short}, {long, recorded}, {recorded, long}} {
		run := engine.Align(pair[0], pair[1])
		last := max(pair[0].Len(), pair[1].Len()) - 1
		if run.Len() != last+1 || run.Stop(engine.LevelPhase, run.Stops(engine.LevelPhase)-1) != last || run.Outcome() != engine.WrongAnswer {
			t.Errorf("%d rows, %s", run.Len(), run.Outcome())
		}
		for row := range run.Len() {
			if got, found := run.Find(run.Place(row)); !found || got != row {
				t.Fatalf("row %d is found at %d", row, got)
			}
		}
	}
}
