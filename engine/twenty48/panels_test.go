package twenty48

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gridstep/engine"
)

// phasePanels returns the panels at the n-th run of a line.
func phasePanels(t *testing.T, method, bug string, p engine.Puzzle, anchor string, n int) []engine.Panel {
	t.Helper()
	program, err := Game.Program(method, strings.Fields(bug)...)
	if err != nil {
		t.Fatal(err)
	}
	run := engine.Align(program.Trace(p), nil)
	row, found := run.Find(engine.Place{Anchor: anchor, Occurrence: n})
	if !found {
		t.Fatalf("%s never gets to %s", bug, anchor)
	}
	return run.Trace(engine.Correct).Step(row).Panels
}

func TestThreadsLeadEachTileThroughThePipeline(t *testing.T) {
	for _, c := range []struct {
		method, bug  string
		puzzle       engine.Puzzle
		anchor, want string
		n            int
	}{
		{"lines", "", puzzle(engine.Right, 0, 2, 2, 2), "written", "3>0 2>1 1>2 | 0>0 1>1 2>2 | 0>0 1>0 2>1 | 0>3 1>2", 1},
		{"lines", "merge-twice", puzzle(engine.Left, 2, 2, 4, 0), "written", "0>0 1>1 2>2 | 0>0 1>1 2>2 | 0>0 1>0 2>0 | 0>0", 1},
		{"lines", "no-skip", puzzle(engine.Left, 2, 2, 0, 0), "written", "0>0 1>1 | 0>0 1>1 | 0>0 1>0 1>1 | 0>0 1>1", 1},
		{"lines", "zeros-last", puzzle(engine.Left, 2, 0, 2, 0), "written", "0>0 2>2 | 0>0 2>2 | 0>0 2>1 | 0>0 1>1", 1},
		{"lines", "far-pair", puzzle(engine.Right, 2, 2, 2, 0), "written", "0>0 1>1 2>2 | 0>0 1>1 2>2 | 2>0 0>1 1>1 | 0>3 1>2", 1},
		{"slide", "", puzzle(engine.Left, 2, 0, 0, 2), "tried", " | 0>0 3>1 | 0>0 1>0", 2},
	} {
		var panels []string
		for _, panel := range phasePanels(t, c.method, c.bug, c.puzzle, c.anchor, c.n) {
			var threads []string
			for _, move := range panel.Moves {
				threads = append(threads, fmt.Sprintf("%d>%d", move.From.Col, move.To.Col))
			}
			panels = append(panels, strings.Join(threads, " "))
		}
		if got := strings.Join(panels, " | "); got != c.want {
			t.Errorf("%s %s: got %q, want %q", c.method, c.bug, got, c.want)
		}
	}
}

func TestOnlyAZeroIsLeftOutAndOnlyASumIsMerged(t *testing.T) {
	var marks [][]engine.Mark
	for _, panel := range phasePanels(t, "lines", "", puzzle(engine.Left, 2, 2, 4, 0), "merged", 1)[1:3] {
		marks = append(marks, panel.Pictures[0].Marks, panel.Pictures[1].Marks)
	}
	want := [][]engine.Mark{{slot(3, engine.RoleRejected)}, nil, nil, {slot(0, engine.RoleMerged)}}
	if !slices.EqualFunc(marks, want, slices.Equal) {
		t.Errorf("b, c, c and r have the marks %v", marks)
	}
}

func TestKPointsAtThePairInHand(t *testing.T) {
	c := phasePanels(t, "lines", "", puzzle(engine.Left, 2, 4, 4, 0), "compare", 2)[2].Pictures[0]
	if !slices.Contains(c.Marks, engine.Mark{Cell: engine.Cell{Col: 1}, Role: engine.RoleIndex, Label: 1}) {
		t.Errorf("c has the marks %v", c.Marks)
	}
}
