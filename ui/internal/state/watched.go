package state

import (
	"slices"
	"strconv"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/ui/internal/pieces"
	"gridstep/ui/internal/stage"
)

// Watched is a student's program as a [Source]. It never changes, so an export may draw it.
type Watched struct {
	*judge.Recording
	Title string
	// Overlay names the array that is laid over the board, if any.
	Overlay string
	// Suspects are the lines that a hint points at.
	Suspects []int

	run *engine.Lockstep
}

// NewWatched goes through all the steps, so it belongs off the UI thread.
func NewWatched(recording *judge.Recording, title string) *Watched {
	return &Watched{Recording: recording, Title: title, Overlay: stage.AnyFlags, run: engine.Align(recording.Trace(), nil)}
}

// Name keeps the breakpoints from one recording of a program to the next.
func (w *Watched) Name() string { return "watched:" + w.Title }

// Run is the recorded run, alone.
func (w *Watched) Run() *engine.Lockstep { return w.run }

// Listing is the student's source, whichever language ours are shown in.
func (w *Watched) Listing(engine.Language) engine.Listing { return w.Recording.Listing }

// WithBoard draws another variable as the board.
func (w Watched) WithBoard(variable string) *Watched {
	w.Recording = w.Recording.WithBoard(variable)
	w.run = engine.Align(w.Trace(), nil)
	return &w
}

// WithOverlay lays an array over the board, or none if the name is empty.
func (w Watched) WithOverlay(variable string) *Watched {
	w.Overlay = variable
	return &w
}

// WithSuspects marks some lines.
func (w Watched) WithSuspects(lines []int) *Watched {
	w.Suspects = lines
	return &w
}

// Moment is what the stage shows of a step.
func (w *Watched) Moment(step int) stage.Moment {
	return stage.RecordedAt(pieces.For(w.Game), w.Recording, step, w.Overlay)
}

// Trouble returns the first wrong moment, or else the step at which the run crashes or is cut off.
func (w *Watched) Trouble() (step int, found bool) {
	if w.FirstWrong != nil {
		return w.FirstWrong.Step, true
	}
	return w.run.Len() - 1, !w.Right || w.Ending != judge.RecordingDone
}

// SuspectStep returns the last run of a suspect line before the trouble, or else the first after it.
func (w *Watched) SuspectStep() (step int, found bool) {
	if len(w.Suspects) == 0 {
		return 0, false
	}
	isOn := func(at engine.Position) bool { return w.Suspected(at.Anchor) }
	trace := w.run.Trace(engine.Correct)
	trouble, _ := w.Trouble()
	for step := range trace.Where(trouble, -1, -1, isOn) {
		return step, true
	}
	for step := range trace.Where(trouble, trace.Len(), 1, isOn) {
		return step, true
	}
	return 0, false
}

// Suspected reports whether a hint points at a line.
func (w *Watched) Suspected(anchor string) bool {
	return slices.ContainsFunc(w.Suspects, func(line int) bool { return strconv.Itoa(line) == anchor })
}

// Watched is nil unless the run in view is a student's.
func (s *Session) Watched() *Watched {
	watched, _ := s.source.(*Watched)
	return watched
}

// Rewatch shows the recording in view in another way, at the same step.
func (s *Session) Rewatch(watched *Watched) {
	row := s.Row()
	s.Watch(watched)
	s.ShowRow(row)
}

// Unwatch goes back to our own method, on the same board.
func (s *Session) Unwatch() {
	if s.Watched() != nil {
		s.load(s.current())
	}
}

// GoToLastWrite goes to the line that last wrote a cell of a watched board. From that line it goes
// on to the write before. It reports whether there is one.
func (s *Session) GoToLastWrite(cell engine.Cell) bool {
	step, found := s.Watched().LastWrite(s.Row(), cell)
	if found && step == s.Row() {
		step, found = s.Watched().LastWrite(step-1, cell)
	}
	if found {
		s.ShowRow(step)
	}
	return found
}
