package state

import (
	"weak"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/lessons"
	"gridstep/ui/internal/pieces"
	"gridstep/ui/internal/stage"
)

// cursor is the place in the run.
type cursor struct {
	level engine.Level
	// exact may lie between two stops, so that trying a coarser step size and coming back loses nothing.
	exact       int
	frame       int // the selected frame, counted out from the innermost
	playing     bool
	breakpoints map[breakpoint]bool
}

type breakpoint struct{ source, anchor string }

// Level is the step size.
func (s *Session) Level() engine.Level { return s.level }

// SetLevel changes the step size and keeps the place.
func (s *Session) SetLevel(level engine.Level) {
	set := func() { s.level, s.frame = level, 0 }
	if s.Tracing() && len(s.job.waiting) > 0 {
		s.WhenTraced(set) // the steps that wait are of the size before
	} else {
		set()
	}
}

// Stop is the number of the step in view, from 0, among [Session.Stops].
func (s *Session) Stop() int { return s.run.StopAt(s.level, s.exact) }

// Stops is the number of steps at this step size.
func (s *Session) Stops() int { return s.run.Stops(s.level) }

// Row is the row of the run that is in view.
func (s *Session) Row() int { return s.run.Stop(s.level, s.Stop()) }

// AtEnd reports whether the last step is in view.
func (s *Session) AtEnd() bool { return s.Stop() == s.Stops()-1 }

func (s *Session) moveTo(row int) { s.exact, s.frame = row, 0 }

// GoToRow pauses at the first step at or after a row.
func (s *Session) GoToRow(row int) {
	s.playing = false
	s.moveTo(row)
}

// ShowRow pauses exactly at a row, with a finer step size if it takes one.
func (s *Session) ShowRow(row int) {
	s.WhenTraced(func() {
		s.GoToRow(row)
		for s.Row() != row {
			s.level--
		}
	})
}

// GoTo pauses at a step, or at the nearer end.
func (s *Session) GoTo(stop int) { s.GoToRow(s.run.Stop(s.level, min(max(stop, 0), s.Stops()-1))) }

// Step pauses some steps on, or back.
func (s *Session) Step(by int) { s.GoTo(s.Stop() + by) }

// StepPhase pauses at the end of the next phase, or of the one before.
func (s *Session) StepPhase(forward bool) {
	phase := s.run.StopAt(engine.LevelPhase, s.Row()) - 1
	if forward {
		phase = s.run.StopAt(engine.LevelPhase, s.Row()+1)
	}
	s.GoToRow(s.run.Stop(engine.LevelPhase, max(phase, 0)))
}

// CodeSide is the run whose listing and variables are shown: the buggy one if there is one.
func (s *Session) CodeSide() engine.Side { return engine.Side(s.run.Sides() - 1) }

// seek goes to the nearest line of the shown listing, in one direction, that passes a test.
func (s *Session) seek(by int, passes func(engine.Position) bool) bool {
	side := s.CodeSide()
	trace, end := s.run.Trace(side), -1
	if by > 0 {
		end = trace.Len()
	}
	for i := range trace.Where(s.run.Index(side, s.Row())+by, end, by, passes) {
		s.level = engine.LevelLine
		s.GoToRow(s.run.Row(side, i))
		return true
	}
	return false
}

func (s *Session) line() engine.Position {
	return s.run.Trace(s.CodeSide()).Position(s.run.Index(s.CodeSide(), s.Row()))
}

// StepOver goes to the next line without stopping inside a call.
func (s *Session) StepOver() { s.leave(s.line().Depth) }

// StepOut goes to the line that made the innermost call, once the call has returned.
func (s *Session) StepOut() { s.leave(s.line().Depth - 1) }

// leave ends at a crash or at the last step if the calls never return.
func (s *Session) leave(depth int) {
	returned := s.seek(1, func(at engine.Position) bool { return at.Depth <= depth || at.Phase == engine.PhaseCrash })
	if !returned {
		s.GoTo(s.Stops())
	}
}

// Covered returns the anchors of the lines that the shown listing ran since the step before.
func (s *Session) Covered() map[string]bool {
	side, stop := s.CodeSide(), s.Stop()
	if stop == 0 {
		return nil
	}
	return s.run.Trace(side).Anchors(s.run.Index(side, s.run.Stop(s.level, stop-1))+1, s.run.Index(side, s.Row()))
}

// Frame is the selected frame of the stack, counted out from the innermost.
func (s *Session) Frame() int { return s.frame }

// SelectFrame selects a frame, or the nearest one there is.
func (s *Session) SelectFrame(frame int) { s.frame = min(max(frame, 0), s.line().Depth-1) }

// HasBreakpoint reports whether Play stops at a line of the code in view.
func (s *Session) HasBreakpoint(anchor string) bool {
	return s.breakpoints[breakpoint{s.source.Name(), anchor}]
}

// ToggleBreakpoint sets or clears a breakpoint. An empty anchor means the current line.
func (s *Session) ToggleBreakpoint(anchor string) {
	if anchor == "" {
		s.WhenTraced(func() { s.toggleBreakpoint(s.line().Anchor) })
	} else {
		s.toggleBreakpoint(anchor)
	}
}

func (s *Session) toggleBreakpoint(anchor string) {
	s.breakpoints[breakpoint{s.source.Name(), anchor}] = !s.HasBreakpoint(anchor)
}

func (s *Session) isHit(at engine.Position) bool { return s.HasBreakpoint(at.Anchor) }

// GoToBreakpoint goes to the next hit of any breakpoint (by 1) or the previous one (by -1), and
// reports whether there is one.
func (s *Session) GoToBreakpoint(by int) bool {
	return s.seek(by, s.isHit)
}

// Playing reports whether the run steps by itself.
func (s *Session) Playing() bool { return s.playing }

// TogglePlay plays or pauses. Playing from the last step starts again.
func (s *Session) TogglePlay() {
	if !s.playing && s.AtEnd() {
		s.moveTo(0)
	}
	s.playing = !s.playing
}

// Tick is one step of playing. It pauses at the end, and at a breakpoint on the way.
func (s *Session) Tick() {
	if !s.playing {
		return
	}
	side, target := s.CodeSide(), s.run.Stop(s.level, min(s.Stop()+1, s.Stops()-1))
	for i := range s.run.Trace(side).Where(s.run.Index(side, s.Row())+1, s.run.Index(side, target)+1, 1, s.isHit) {
		s.ShowRow(s.run.Row(side, i))
		return
	}
	s.moveTo(target)
	s.playing = !s.AtEnd()
}

// position is a place in a run.
type position struct {
	run     *engine.Lockstep // nil for one that no scene can name, or that has yet to arrive
	level   engine.Level
	row     int
	awaited engine.Place // in a run that has yet to arrive
	input   *games.Input // tells two runs apart that no scene can name
}

func (s *Session) positionAt(row int) position {
	if _, ours := s.source.(method); !ours {
		return position{level: s.level, input: s.Input()}
	}
	if s.Tracing() {
		return position{level: s.level, awaited: s.job.place}
	}
	return position{run: s.run, level: s.level, row: row}
}

// in puts the position into a scene.
func (p position) in(scene lessons.Scene) lessons.Scene {
	scene.Level, scene.Place = p.level, p.awaited
	if p.run != nil {
		scene.Place = p.run.Place(p.row)
	}
	return scene
}

// Moment is what the stage shows of the step in view.
func (s *Session) Moment() stage.Moment {
	if watched := s.Watched(); watched != nil {
		return watched.Moment(s.Row())
	}
	moment := stage.At(pieces.For(s.game), s.program, s.puzzle, s.run, s.level, s.Row())
	if s.Tracing() {
		moment.Outcome = ""
	}
	return moment
}

// Step tells one step in view from any other.
type Step struct {
	Run   weak.Pointer[engine.Lockstep] // so that a pane out of view does not keep a replaced run in memory
	Level engine.Level
	Stop  int
}

// InView is the step in view.
func (s *Session) InView() Step { return Step{weak.Make(s.run), s.level, s.Stop()} }
