package engine_test

import (
	"context"
	"maps"
	"math"
	"slices"
	"testing"

	"gridstep/engine"
	"gridstep/engine/samegame"
)

func allRed(rows, cols int) engine.Puzzle {
	return engine.Puzzle{Board: engine.Board{Rows: rows, Cols: cols, Cells: slices.Repeat([]int{'R'}, rows*cols)}}
}

func TestATraceStopsAtItsAllowance(t *testing.T) {
	program, puzzle := mustProgram(t, samegame.Game, ""), allRed(3, 3)
	whole := program.Trace(puzzle)
	for _, allowed := range []int{0, 1, 50, whole.Len() - 1, whole.Len()} {
		part, finished := program.TraceWithin(t.Context(), puzzle, allowed)
		last := max(allowed, 1) - 1
		if finished != (allowed == whole.Len()) || part.Len() != last+1 || part.Step(last).Position != whole.Position(last) {
			t.Errorf("%d steps allowed: took %d, finished is %v", allowed, part.Len(), finished)
		}
	}
}

func TestACancelledTraceStopsSoon(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	part, finished := mustProgram(t, samegame.Game, "", "no-visited", "up-right-only").TraceWithin(ctx, allRed(20, 20), math.MaxInt)
	if finished || part.Len() > 10_000 || part.Result().Crash != "" {
		t.Errorf("took %d steps, finished is %v, crash %q", part.Len(), finished, part.Result().Crash)
	}
}

func TestAStoneThatIsCountedOftenIsMarkedBestOnce(t *testing.T) {
	run := mustProgram(t, samegame.Game, "", "no-visited", "up-right-only").Lockstep(allRed(6, 6))
	row, _ := run.Find(engine.Place{Anchor: "chosen-color", Occurrence: 1, Side: engine.Buggy})
	step := run.Trace(engine.Buggy).Step(run.Index(engine.Buggy, row))
	best := slices.DeleteFunc(step.Marks, func(mark engine.Mark) bool { return mark.Role != engine.RoleBest })
	if len(best) != 36 {
		t.Errorf("%d marks on 36 stones", len(best))
	}
}

func TestAnchorsAreThoseOfTheSteps(t *testing.T) {
	recorded := mustProgram(t, samegame.Game, "").Trace(allRed(2, 2))
	for first := range recorded.Len() - 9 {
		want := map[string]bool{}
		for i := range 10 {
			want[recorded.Position(first+i).Anchor] = true
		}
		for _, trace := range []*engine.Trace{recorded, engine.TraceOf(recorded)} {
			if got := trace.Anchors(first, first+9); !maps.Equal(got, want) {
				t.Fatalf("from step %d: %v, want %v", first, got, want)
			}
		}
	}
}

func TestWhereFindsWhatAPlainSearchDoes(t *testing.T) {
	recorded := mustProgram(t, samegame.Game, "", "no-visited").Trace(allRed(1, 2)) // as deep as a run gets
	passes := func(at engine.Position) bool {
		return at.Anchor == "count" && at.Depth%3 == 0 || at.Phase == engine.PhaseCrash
	}
	var want []int
	for i := range recorded.Len() {
		if passes(recorded.Position(i)) {
			want = append(want, i)
		}
	}
	for _, trace := range []*engine.Trace{recorded, engine.TraceOf(recorded)} {
		on, back := slices.Collect(trace.Where(0, trace.Len(), 1, passes)), slices.Collect(trace.Where(trace.Len()-1, -1, -1, passes))
		slices.Reverse(back)
		if len(want) < 100 || !slices.Equal(on, want) || !slices.Equal(back, want) {
			t.Errorf("found %d on and %d back, want %d", len(on), len(back), len(want))
		}
	}
}
