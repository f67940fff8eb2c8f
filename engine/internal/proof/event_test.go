package proof

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gridstep/engine"
)

// event is one step in the form that the probes print, with tabs between the fields:
//
//	mark in flood #depth=4 #printed=9 r=0 c=1 color='R'	RRG/GB./	:0 1
//
// The second field is the board and the third lists the marked cells, both in the listing's own
// order of rows. A probe leaves a field empty if it has not changed. A line that did not finish
// begins with its cause, as in "out-of-range at ".
type event struct{ head, board, marks string }

// row turns a row of the engine's into the listing's, and back.
func (g plan) row(board engine.Board, row int) int {
	if g.game.FromBottom {
		return board.Rows - 1 - row
	}
	return row
}

func (g plan) boardText(board engine.Board) string {
	var text []byte
	for row := range board.Rows {
		for _, piece := range board.Cells[g.row(board, row)*board.Cols:][:board.Cols] {
			if g.game.Letters {
				text = append(text, byte(cmp.Or(piece, '.')))
			} else {
				text = append(strconv.AppendInt(text, int64(piece), 10), ' ')
			}
		}
		text = append(text, '/')
	}
	return string(text)
}

// marksText is empty for a step that does not show the marks.
func (g plan) marksText(step engine.Step) string {
	if g.Marks == "" || g.MarksShownIn != nil && !slices.Contains(g.MarksShownIn, step.Phase) {
		return ""
	}
	var cells []int
	for _, mark := range step.Marks {
		if mark.Role == roles[g.Role] {
			cells = append(cells, g.row(step.Board, mark.Cell.Row)*step.Board.Cols+mark.Cell.Col)
		}
	}
	slices.Sort(cells)
	text := []byte{':'}
	for _, cell := range cells {
		text = append(strconv.AppendInt(text, int64(cell), 10), ' ')
	}
	return string(text)
}

// subject is a listing with the engine's traces that it is held to.
type subject struct {
	program engine.Program
	listing func(language engine.Language, rows, cols int) engine.Listing
	plan    plan
	runs    []expectedRun
	vars    map[string][]string // for each anchor that the engine emitted
	deadly  map[string]bool     // the anchors at which it crashed
}

type expectedRun struct {
	puzzle engine.Puzzle
	events []event
}

func newSubject(t *testing.T, p engine.Program, puzzles []engine.Puzzle) *subject {
	s := &subject{
		program: p, listing: p.Listing, plan: planOf(t, p.Game, p.Method.ID),
		vars: map[string][]string{}, deadly: map[string]bool{},
	}
	for _, puzzle := range puzzles {
		trace := p.Trace(puzzle)
		events := make([]event, trace.Len())
		for i := range events {
			events[i] = s.event(trace.Step(i), trace.Result().Crash)
		}
		s.runs = append(s.runs, expectedRun{puzzle, events})
	}
	return s
}

func (s *subject) event(step engine.Step, crash engine.Crash) event {
	top := step.Stack[len(step.Stack)-1]
	head := fmt.Sprintf("%s in %s #depth=%d #printed=%d", step.Anchor, top.Function, len(step.Stack), len(step.Output))
	var names []string
	for _, variable := range top.Vars {
		head += " " + variable.Name + "=" + variable.String()
		names = append(names, variable.Name)
	}
	s.vars[step.Anchor] = names
	if step.Phase == engine.PhaseCrash {
		head, s.deadly[step.Anchor] = string(crash)+" at "+head, true
	}
	return event{head, s.plan.boardText(step.Board), s.plan.marksText(step)}
}

// compare returns the first step at which the probes' lines leave the trace.
func (r expectedRun) compare(printed string) error {
	var got event
	count := 0
	for line := range strings.Lines(printed) {
		fields := append(strings.Split(strings.TrimRight(line, "\r\n"), "\t"), "", "")
		got = event{fields[0], cmp.Or(fields[1], got.board), cmp.Or(fields[2], got.marks)}
		if count == len(r.events) {
			return fmt.Errorf("the listing goes on after the trace's end: %q", got)
		}
		want := r.events[count]
		if want.marks = cmp.Or(want.marks, got.marks); got != want {
			return fmt.Errorf("step %d:\nlisting %q\nengine  %q", count, got, want)
		}
		count++
	}
	if count < len(r.events) {
		return fmt.Errorf("the listing ends before step %d: %q", count, r.events[count])
	}
	return nil
}
