package capture

import (
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/record/tape"
)

// settle reports whether the tape tells of the same run as the plain one. It gives the tape the
// plain run's ending, and cuts off what only repeats.
func (take *Take) settle(probed answer.Result) bool {
	t, plain := take.Tape, take.Plain
	if t.Len() == 0 {
		return false
	}
	cutShort := t.Ending.Cause == tape.TooLong || t.Ending.Cause == "" && probed.Stopped()
	died := !cutShort && (t.Ending.Cause != "" || probed.Signal != "")
	switch {
	case !sameOutput(t, probed, plain, cutShort):
		return false
	case !plain.Clean() && (t.Ending.Cause == tape.TooDeep || cutShort && t.Step(t.Len()-1).Depth > 2*engine.MaxDepth):
		take.endInRecursion()
	case cutShort:
		take.endInLoop()
	case plain.Stopped(), died && plain.Clean(), !died && plain.ExitCode != probed.ExitCode:
		return false
	case died && t.Ending.Cause == "":
		take.Tape = t.EndedAt(t.Len(), t.Step(t.Len()-1).Line, tape.Ending{Cause: tape.AnyError, Words: probed.Signal})
	}
	return true
}

// sameOutput allows for what a run that died had not yet written out. An output that goes to a file
// of the program's own is not on the tape, so there the runs are compared directly.
func sameOutput(t *tape.Tape, probed, plain answer.Result, cutShort bool) bool {
	recorded, want := lineEnds(t.Output), lineEnds(plain.Stdout)
	if recorded == "" {
		recorded = lineEnds(probed.Stdout)
	}
	return recorded == want || cutShort && strings.HasPrefix(want, recorded) || !plain.Clean() && strings.HasPrefix(recorded, want) ||
		plain.Stopped() && strings.HasPrefix(want, recorded)
}

func lineEnds(text string) string { return strings.ReplaceAll(text, "\r\n", "\n") }

// endInRecursion keeps as many calls as our own runs may make: the thousands after them show nothing new.
func (take *Take) endInRecursion() {
	t := take.Tape
	ending := tape.Ending{Cause: tape.TooDeep, Words: t.Ending.Words}
	if take.Plain.Exceeded == answer.OverTime {
		ending = tape.Ending{Cause: tape.TooLong}
	}
	// The last time that it was so shallow, since an earlier dive may have come back.
	n := t.Len() - 1
	for n > 0 && t.Step(n).Depth > engine.MaxDepth {
		n--
	}
	if n == t.Len()-1 {
		return
	}
	take.Tape = t.EndedAt(n+1, t.At(n + 1).Frames[t.Step(n).Depth-1].Line, ending)
}

func (take *Take) endInLoop() {
	t := take.Tape
	n := t.Len()
	if t.Ending.Cause != "" && n > 1 {
		n--
	}
	if take.Plain.Stopped() {
		if loop, end := findLoop(t, n); loop != nil {
			take.Loop = loop
			take.Tape = t.EndedAt(end, loop.Head, tape.Ending{Cause: tape.TooLong})
			return
		}
	}
	take.Tape = t.EndedAt(n, t.Step(n-1).Line, tape.Ending{Cause: tape.TooLong})
}
