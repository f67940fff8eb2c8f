package state

import (
	"context"
	"math"
	"runtime"
	"slices"
	"sync"
	"time"

	"gridstep/engine"
	"gridstep/lessons"
)

const (
	// quickSteps is how many steps are traced at once, in both runs together: about a frame's time,
	// and enough for a usual board of the judge's size.
	quickSteps = 200_000
	// headStart lets the window draw an edit before a long trace competes with it.
	headStart = 40 * time.Millisecond
)

// Background does work on another goroutine. Unless it was cancelled first, it then calls arrive
// on the session's own, tells the user of its error, and shows the session.
type Background func(work func(ctx context.Context) (arrive func() error)) (cancel func())

// job is a long trace that is under way.
type job struct {
	cancel   func()
	place    engine.Place // where the cursor goes when the run arrives
	promised bool         // the user asked for that place, and is told if the run never gets there
	waiting  []func()
}

// Tracing reports whether the run in view is still being worked out. Until it is, [Session.Run] is
// a stand-in of one step, which tells nothing of the outcome.
func (s *Session) Tracing() bool { return s.job != nil }

// WhenTraced does something that needs the whole run: now, or else when the run arrives. It is
// forgotten if the run is replaced first.
func (s *Session) WhenTraced(action func()) {
	if s.Tracing() {
		s.job.waiting = append(s.job.waiting, action)
	} else {
		action()
	}
}

// ForgetWaiting drops the actions that wait for the run.
func (s *Session) ForgetWaiting() {
	if s.Tracing() {
		s.job.waiting = nil
	}
}

// Wait finishes a long trace on this goroutine. The error says that the run never gets to its place.
func (s *Session) Wait() error {
	if !s.Tracing() {
		return nil
	}
	s.job.cancel()
	return s.arrive(s.source.Run())
}

// trace starts on the run of the program and the puzzle in view, and goes to a place in it. It
// reports false if the run is known never to get there.
func (s *Session) trace(place engine.Place) bool {
	source, allowed := method{s.program, s.puzzle}, s.allowance()
	s.stopTracing()
	s.source, s.run = source, source.within(context.Background(), allowed)
	s.GoToRow(0)
	if s.run != nil {
		return s.goToPlace(place)
	}
	s.run, s.job = source.standIn(), &job{place: place}
	s.job.cancel = s.Background(func(ctx context.Context) func() error {
		var run *engine.Lockstep
		select {
		case <-time.After(headStart):
			runtime.GC() // or the heap would grow to hold both this run and the one that it replaces
			run = source.within(ctx, math.MaxInt)
		case <-ctx.Done():
		}
		return func() error { return s.arrive(run) }
	})
	return true
}

// allowance is how many steps of the next run are traced at once.
func (s *Session) allowance() int {
	switch {
	case s.Background == nil:
		return math.MaxInt
	case s.onlyPiecesChanged() && (s.Tracing() || s.run.Len() > quickSteps):
		return quickSteps / 10 // an edit seldom makes a long run short, and the try delays its picture
	default:
		return quickSteps
	}
}

// onlyPiecesChanged compares the run that is being replaced with the next one.
func (s *Session) onlyPiecesChanged() bool {
	before, ours := s.source.(method)
	return ours && before.program.Method == s.program.Method && slices.Equal(before.program.Bugs, s.program.Bugs) &&
		len(before.puzzle.Board.Cells) == len(s.puzzle.Board.Cells)
}

func (s *Session) stopTracing() {
	if s.Tracing() {
		s.job.cancel()
		s.job = nil
	}
}

func (s *Session) arrive(run *engine.Lockstep) error {
	done := s.job
	s.run, s.job = run, nil
	placed := s.goToPlace(done.place)
	for _, action := range done.waiting {
		s.WhenTraced(action) // the one before may have started another trace
	}
	if done.promised && !placed {
		return errPlaceLost
	}
	return nil
}

func (s *Session) goToPlace(place engine.Place) (found bool) {
	row, found := lessons.Scene{Place: place}.Row(s.run)
	s.moveTo(row)
	return found
}

// rewind pauses at the start, even of a run that has yet to arrive.
func (s *Session) rewind() {
	if s.Tracing() {
		s.job.place, s.job.waiting = engine.Place{}, nil
	}
	s.GoToRow(0)
}

// within returns the run, or nil if a side takes more than its share of the steps that are allowed,
// or the context ends. The sides run at the same time, but a long run leaves a core to the window.
func (m method) within(ctx context.Context, allowed int) *engine.Lockstep {
	var traces [2]*engine.Trace
	var running sync.WaitGroup
	sides := m.sides()
	for side, program := range sides {
		running.Go(func() {
			if trace, finished := program.TraceWithin(ctx, m.puzzle, allowed/len(sides)); finished {
				traces[side] = trace
			}
		})
		if allowed == math.MaxInt {
			running.Wait()
		}
	}
	running.Wait()
	if slices.Contains(traces[:len(sides)], nil) {
		return nil
	}
	return engine.Align(traces[engine.Correct], traces[engine.Buggy])
}

func (m method) sides() []engine.Program {
	if len(m.program.Bugs) == 0 {
		return []engine.Program{m.program}
	}
	return []engine.Program{m.program.Correct(), m.program}
}

func (m method) standIn() *engine.Lockstep {
	var traces [2]*engine.Trace
	for side, program := range m.sides() {
		first, _ := program.TraceWithin(context.Background(), m.puzzle, 1)
		traces[side] = engine.TraceOf(opening{first})
	}
	return engine.Align(traces[engine.Correct], traces[engine.Buggy])
}

// opening is the first step of a run, whose caption says that the rest is on its way.
type opening struct{ *engine.Trace }

func (o opening) Step(i int) engine.Step {
	step := o.Trace.Step(i)
	step.Caption = engine.Msg("state.tracing")
	return step
}
