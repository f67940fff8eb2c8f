package engine

import (
	"slices"
	"sort"
)

// recording is the [Steps] that a [Recorder] kept, in about ten bytes a step. Marks, captions and
// panels are worked out only for the step in view.
type recording struct {
	method string
	result Result
	kinds  []kind

	// These four have an entry for each step.
	steps   pages[record]
	numbers deltas
	keys    stretches[uint64]
	states  stretches[State]
	// These two have an entry for each call.
	calls       pages[*Anchor]
	callNumbers deltas

	lists     [][]int
	prints    []printed
	outline   []Section
	mistake   *Mistake
	mistakeAt int
}

// record is the part of a step that a whole trace is searched by.
type record struct{ kind, depth uint16 }

// kind is what the steps of one line have in common, if they are in one phase and have one outcome.
type kind struct {
	anchor  *Anchor
	phase   string
	level   Level
	outcome bool
}

// printed says how long the output is from one step on.
type printed struct{ from, length int }

func (t *recording) kind(i int) *kind { return &t.kinds[t.steps.at(i).kind] }

func (t *recording) Len() int           { return t.steps.len }
func (t *recording) Result() Result     { return t.result }
func (t *recording) Outline() []Section { return t.outline }

func (t *recording) Position(i int) Position {
	kind := t.kind(i)
	return Position{Anchor: kind.anchor.name, Phase: kind.phase, Level: kind.level, Depth: int(t.steps.at(i).depth) + 1}
}

func (t *recording) Board(i int) Board { return t.states.at(i).Board() }

func (t *recording) Step(i int) Step {
	kind, stored := t.kind(i), t.numbers.at(i)
	step := Step{
		Position: t.Position(i),
		Outcome:  kind.outcome,
		Board:    t.Board(i),
		Output:   t.output(i),
		Cost:     Cost{Reads: int(stored[numberReads]), Calls: int(stored[numberCalls]), Deepest: int(stored[numberDeepest])},
		Caption:  Message{Key: kind.anchor.captionKey(t.method, kind.outcome), Args: Args{}},
	}
	step.Stack = t.stack(step.Depth, kind.anchor, stored)
	for _, variable := range step.Stack[len(step.Stack)-1].Vars {
		if variable.Kind == Number {
			step.Caption.Args[variable.Name] = variable.Value
		} else {
			step.Caption.Args[variable.Name] = variable.String()
		}
	}
	t.states.at(i).Describe(&step)
	if step.Phase == PhaseCrash && t.result.Crash != Refused {
		step.Caption.Key = "step.crash." + string(t.result.Crash)
		step.Caption.Args["depth"], step.Caption.Args["steps"] = MaxDepth, MaxSteps
	}
	return step
}

func (t *recording) stack(depth int, anchor *Anchor, values numbers) []Frame {
	frames := make([]Frame, depth)
	for i := len(frames) - 1; ; i-- {
		vars := slices.Clone(anchor.vars)
		for v := range vars {
			if vars[v].Kind == List {
				vars[v].Items = t.lists[values[v]]
			} else {
				vars[v].Value = int(values[v])
			}
		}
		frames[i] = Frame{Function: anchor.function, Anchor: anchor.name, Vars: vars}
		if i == 0 {
			return frames
		}
		call := int(values[numberCaller]) - 1
		anchor, values = *t.calls.at(call), t.callNumbers.at(call)
	}
}

func (t *recording) output(i int) string {
	done := sort.Search(len(t.prints), func(p int) bool { return t.prints[p].from > i })
	if done == 0 {
		return ""
	}
	return t.result.Output[:t.prints[done-1].length]
}
