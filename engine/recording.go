package engine

import (
	"slices"
	"sort"
)

// recording is the [Steps] that a [Recorder] kept.
type recording struct {
	method    string
	result    Result
	anchors   []*Anchor // by their ids
	steps     pages[record]
	callers   pages[site]
	states    []State
	lists     [][]int
	phases    []string
	prints    []printed
	outline   []Section
	mistake   *Mistake
	mistakeAt int
}

func (t *recording) Len() int           { return t.steps.len }
func (t *recording) Result() Result     { return t.result }
func (t *recording) Outline() []Section { return t.outline }

func (t *recording) Position(i int) Position {
	step := t.steps.at(i)
	return Position{Anchor: t.anchors[step.anchor].name, Phase: t.phases[step.phase], Level: step.level, Depth: int(step.depth) + 1}
}

func (t *recording) Board(i int) Board {
	return t.states[t.steps.at(i).state].Board()
}

func (t *recording) Step(i int) Step {
	stored := t.steps.at(i)
	step := Step{
		Position: t.Position(i),
		Outcome:  stored.outcome,
		Board:    t.Board(i),
		Stack:    t.stack(stored),
		Output:   t.output(i),
		Cost:     Cost{Reads: int(stored.reads), Calls: int(stored.calls), Deepest: int(stored.deepest)},
		Caption:  Message{Key: t.anchors[stored.anchor].captionKey(t.method, stored.outcome), Args: Args{}},
	}
	for _, variable := range step.Stack[len(step.Stack)-1].Vars {
		if variable.Kind == Number {
			step.Caption.Args[variable.Name] = variable.Value
		} else {
			step.Caption.Args[variable.Name] = variable.String()
		}
	}
	t.states[stored.state].Describe(&step)
	if step.Phase == PhaseCrash && t.result.Crash != Refused {
		step.Caption.Key = "step.crash." + string(t.result.Crash)
		step.Caption.Args["depth"], step.Caption.Args["steps"] = MaxDepth, MaxSteps
	}
	return step
}

func (t *recording) stack(step *record) []Frame {
	frames := make([]Frame, step.depth+1)
	at := &step.site
	for i := len(frames) - 1; ; i-- {
		anchor := t.anchors[at.anchor]
		vars := slices.Clone(anchor.vars)
		for v := range vars {
			if vars[v].Kind == List {
				vars[v].Items = t.lists[at.values[v]]
			} else {
				vars[v].Value = int(at.values[v])
			}
		}
		frames[i] = Frame{Function: anchor.function, Anchor: anchor.name, Vars: vars}
		if i == 0 {
			return frames
		}
		at = t.callers.at(int(at.caller) - 1)
	}
}

func (t *recording) output(i int) string {
	done := sort.Search(len(t.prints), func(p int) bool { return t.prints[p].from > i })
	if done == 0 {
		return ""
	}
	return t.result.Output[:t.prints[done-1].length]
}

func (t *recording) phaseIndex(phase string) uint8 {
	if !slices.Contains(t.phases, phase) {
		t.phases = append(t.phases, phase)
	}
	return uint8(slices.Index(t.phases, phase))
}
