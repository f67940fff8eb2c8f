package record

import (
	"strconv"

	"gridstep/engine"
	"gridstep/engine/internal/record/tape"
)

// steps is a recording as [engine.Steps].
type steps struct{ *Recording }

func (s steps) Len() int                  { return s.take.Tape.Len() }
func (s steps) Board(i int) engine.Board  { return s.track.Board(i) }
func (s steps) Outline() []engine.Section { return s.track.Sections }

func (s steps) Result() engine.Result {
	result := engine.Result{Output: s.Output()}
	switch s.take.Tape.Ending.Cause {
	case "":
	case tape.TooLong:
		result.Crash = engine.StepLimit
	case tape.TooDeep:
		result.Crash = engine.StackOverflow
	case tape.BadIndex:
		result.Crash = engine.OutOfRange
	default:
		result.Crash = engine.Crash(Crash)
	}
	return result
}

func (s steps) Position(i int) engine.Position {
	step := s.take.Tape.Step(i)
	position := engine.Position{Anchor: s.anchor(step.Line), Phase: PhaseRun, Level: s.track.Level(i), Depth: max(step.Depth, 1)}
	if s.take.Tape.Prints(i) || s.FirstWrong != nil && s.FirstWrong.Step == i {
		position.Level = max(position.Level, engine.LevelCell)
	}
	switch {
	case step.Kind == tape.Died:
		position.Phase = engine.PhaseCrash
	case i == s.Len()-1:
		position.Phase = engine.PhaseDone
	case i == 0:
		position.Phase, position.Level = engine.PhaseStart, engine.LevelPhase
	}
	return position
}

func (s steps) anchor(line int) string {
	if line >= 1 && line <= len(s.Listing) {
		return s.Listing[line-1].Anchor
	}
	return strconv.Itoa(line)
}

func (s steps) Step(i int) engine.Step {
	now := s.at(i)
	c, view := now.cursor, now.view
	step := engine.Step{
		Position: s.Position(i), Outcome: c.Kind == tape.TestHeld, Caption: s.caption(c), Board: view.Board,
		Marks: append(engine.MarkAll(engine.RoleRead, view.Read...), engine.MarkAll(engine.RoleWritten, view.Written...)...),
		Stack: s.stack(c), Output: s.take.Tape.OutputAt(i),
	}
	if i == s.Len()-1 {
		step.Output = s.Output()
	}
	if wrong := s.FirstWrong; wrong != nil && wrong.Step == i {
		step.Marks = append(step.Marks, engine.MarkAll(engine.RoleDiffers, wrong.Cells...)...)
	}
	return step
}

// stack puts the globals in the outermost frame, after its own variables.
func (s steps) stack(c *tape.Cursor) []engine.Frame {
	frames := c.Frames
	if len(frames) == 0 {
		frames = []tape.Frame{{Line: c.Line}}
	}
	d := describer{Cursor: c, python: s.Language == engine.Python}
	stack := make([]engine.Frame, len(frames))
	for i, frame := range frames {
		stack[i] = engine.Frame{Function: printable(frame.Function), Anchor: s.anchor(frame.Line)}
		for _, variable := range frame.Variables {
			stack[i].Vars = d.appendVariable(stack[i].Vars, variable)
		}
	}
	for _, variable := range c.Globals {
		stack[0].Vars = d.appendVariable(stack[0].Vars, variable)
	}
	return stack
}
