package method

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"gridstep/engine"
)

type vars struct {
	way   engine.Direction
	bestK int
	list  []int
}

type blank struct{}

func (blank) Board() engine.Board   { return engine.Board{} }
func (blank) Describe(*engine.Step) {}

func program(body func(r *Runner[vars])) engine.Program {
	listings := Read[vars](os.DirFS("testdata"), "tiny")
	return engine.Program{Method: &engine.Method{Run: func(rec *engine.Recorder, _ engine.Puzzle, _ []string) {
		r := listings.Runner(rec, func(string, bool, *vars) { rec.Show(blank{}) })
		body(&r)
	}}}
}

func TestStepsShowTheVariablesThatTheTagsName(t *testing.T) {
	trace := program(func(r *Runner[vars]) {
		v := r.Enter("start", vars{way: engine.Up})
		r.Call("found", func() {
			inner := r.Enter("find", vars{list: []int{2, 4}})
			inner.list[0] = 8
			r.Test("any", false)
			v.bestK = 1
		})
	}).Trace(engine.Puzzle{})
	var got []string
	for i := range trace.Len() {
		step := trace.Step(i)
		text := step.Level.String()
		for _, frame := range step.Stack {
			text += fmt.Sprint(" ", frame.Function, "@", frame.Anchor, frame.Vars)
		}
		got = append(got, text)
	}
	want := `phase main@start['U']
line main@found['U'] find@find[[2, 4]]
cell main@found['U'] find@any[[8, 4]]
phase main@found['U' 1]`
	if strings.Join(got, "\n") != want {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestTheStepLimitHoldsWithTheRecorderOff(t *testing.T) {
	for steps, want := range map[int]engine.Crash{engine.MaxSteps: "", engine.MaxSteps + 1: engine.StepLimit} {
		got := program(func(r *Runner[vars]) {
			for range steps {
				r.Step("start")
			}
		}).Solve(engine.Puzzle{})
		if got.Crash != want {
			t.Errorf("%d steps ended in %q", steps, got.Crash)
		}
	}
}
