package capture

import (
	"fmt"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/record/tape"
)

const (
	started   = "c 0 main\nv 0 k 0\ne 1\no 4%0A\ns 2\n"
	outOfTime = "! steps 4\n"
)

var timedOut = answer.Result{Exceeded: answer.OverTime}

func TestATapeIsKeptOnlyIfBothRunsAgree(t *testing.T) {
	right, crashed := answer.Result{Stdout: "4\n"}, answer.Result{ExitCode: -1, Signal: "segmentation fault"}
	for name, c := range map[string]struct {
		text          string
		plain, probed answer.Result
		kept          bool
		cause         tape.Cause
	}{
		"the same":                       {started, right, right, true, ""},
		"Windows line ends":              {started, answer.Result{Stdout: "4\r\n"}, right, true, ""},
		"another output":                 {started, answer.Result{Stdout: "8\n"}, right, false, ""},
		"more output":                    {started, answer.Result{Stdout: "4\n4\n"}, right, false, ""},
		"less output":                    {started, answer.Result{}, right, false, ""},
		"another exit code":              {started, answer.Result{Stdout: "4\n", ExitCode: 3}, right, false, ""},
		"no step":                        {"", right, right, false, ""},
		"only the probed run dies":       {started + "! memory 3\n", right, crashed, false, ""},
		"only the plain run dies":        {started, crashed, right, false, ""},
		"only the plain run hangs":       {started, timedOut, right, false, ""},
		"both die, with output unsent":   {started + "! memory 3\n", crashed, crashed, true, tape.BadMemory},
		"both die, with no last word":    {started, crashed, crashed, true, tape.AnyError},
		"too many steps for a recording": {started + outOfTime, answer.Result{Stdout: "4\n8\n"}, right, true, tape.TooLong},
	} {
		take := Take{Tape: tape.Read(c.text, false), Plain: c.plain}
		if kept := take.settle(c.probed); kept != c.kept || kept && take.Tape.Ending.Cause != c.cause {
			t.Errorf("%s: kept %v, ending %+v", name, kept, take.Tape.Ending)
		}
	}
}

func TestAHangEndsAtTheHeadOfItsLoop(t *testing.T) {
	for _, stuck := range []bool{true, false} {
		var text strings.Builder
		for round := range 500 {
			if !stuck {
				fmt.Fprintf(&text, "= 0 %d\n", round)
			}
			text.WriteString("t 4\nc 5 f\ne 1\nr\ns 5\nf 6\n")
		}
		take := Take{Tape: tape.Read(started+text.String()+outOfTime, false), Plain: timedOut}
		if !take.settle(answer.Result{}) || take.Loop == nil || *take.Loop != (Loop{Head: 4, Last: 6, Stuck: stuck}) {
			t.Fatalf("%+v", take.Loop)
		}
		if n := take.Tape.Len(); n > 50 || take.Tape.Step(n-1) != (tape.Step{Kind: tape.Died, Line: 4, Depth: 1}) {
			t.Errorf("%d steps, the last %+v", n, take.Tape.Step(n-1))
		}
	}
}

func TestASlowRunThatEndsIsNoHang(t *testing.T) {
	take := Take{Tape: tape.Read(started+strings.Repeat("t 4\ns 5\n", 500)+outOfTime, false), Plain: answer.Result{Stdout: "4\n"}}
	if !take.settle(answer.Result{}) || take.Loop != nil || take.Tape.Len() != 1003 {
		t.Errorf("%+v, %d steps", take.Loop, take.Tape.Len())
	}
}

func TestARunawayRecursionEndsOnItsCall(t *testing.T) {
	crashed := answer.Result{ExitCode: -1, Signal: "segmentation fault"}
	take := Take{Tape: tape.Read(started+strings.Repeat("c 9 f\ne 7\nf 8\n", 5000)+"! stack 7\n", false), Plain: crashed}
	if !take.settle(crashed) {
		t.Fatal("the tape was refused")
	}
	if last := take.Tape.Step(take.Tape.Len() - 1); last != (tape.Step{Kind: tape.Died, Line: 9, Depth: engine.MaxDepth}) || take.Tape.Ending.Cause != tape.TooDeep {
		t.Errorf("%+v, %+v", last, take.Tape.Ending)
	}
}
