package state

import (
	"context"
	"runtime"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
	"gridstep/lessons"
)

// worker is a [Background] that works only when a test tells it to.
type worker struct {
	started int
	ctx     context.Context
	work    func(context.Context) func() error
}

func (w *worker) start(work func(context.Context) func() error) func() {
	ctx, cancel := context.WithCancel(context.Background())
	w.started, w.ctx, w.work = w.started+1, ctx, work
	return cancel
}

func (w *worker) finish() error { return w.work(w.ctx)() }

var deepPlace = engine.Place{Anchor: "count", Occurrence: 20_000, Side: engine.Buggy}

// longScene has about 350,000 steps.
func longScene(t *testing.T, place engine.Place) lessons.Scene {
	t.Helper()
	input, err := games.Parse(strings.Repeat("RRRRRRR\n", 8), games.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return lessons.Scene{Input: input, Method: "greedy", Bugs: []string{"up-right-only", "no-visited"}, Level: engine.LevelLine, Place: place}
}

func tracingSession(t *testing.T, place engine.Place) (*Session, *worker) {
	t.Helper()
	s, w := New(), &worker{}
	s.Background = w.start
	want(t, s.Show(longScene(t, place)), nil)
	if !s.Tracing() {
		t.Fatal("a long run was traced at once")
	}
	return s, w
}

func TestNoExampleGoesToTheBackground(t *testing.T) {
	s, w := New(), &worker{}
	s.Background = w.start
	for _, game := range games.All() {
		for _, example := range game.Examples {
			program, _ := game.Program("", game.Bugs[len(game.Bugs)-1].ID)
			want(t, s.ShowProgram(program, games.NewInput(game, example.Puzzle), 0), nil)
		}
	}
	want(t, w.started, 0)
}

func TestTheBoardShowsAtOnceAndThePlaceWhenTheRunArrives(t *testing.T) {
	s, w := tracingSession(t, deepPlace)
	moment := s.Moment()
	want(t, moment.Outcome, "")
	want(t, moment.Sides[engine.Buggy].Caption.Key, "state.tracing")
	want(t, moment.Sides[engine.Buggy].Board.Equal(s.Puzzle().Board), true)
	want(t, s.Scene().Place, deepPlace)

	want(t, w.finish(), nil)
	want(t, s.Tracing(), false)
	want(t, s.Scene().Place, deepPlace)
	whole := s.Program().Lockstep(s.Puzzle())
	want(t, s.Run().Len(), whole.Len())
	want(t, s.Run().Trace(engine.Buggy).Result(), whole.Trace(engine.Buggy).Result())
}

func TestAPlaceThatIsNeverReachedIsToldOnArrival(t *testing.T) {
	s, w := tracingSession(t, engine.Place{Anchor: "done", Occurrence: 2})
	want(t, key(w.finish()), "state.place-lost")
	want(t, s.Row(), 0)
}

func TestMovesWaitForTheRunInTheirOrder(t *testing.T) {
	s, w := tracingSession(t, engine.Place{})
	s.SetLevel(engine.LevelPhase)
	s.WhenTraced(func() { s.Step(2) })
	s.SetLevel(engine.LevelLine)
	s.WhenTraced(func() { s.Step(1) })
	s.ToggleBreakpoint("")
	want(t, w.finish(), nil)
	want(t, s.Row(), s.Run().Stop(engine.LevelPhase, 2)+1)
	want(t, s.HasBreakpoint(s.line().Anchor), true)
}

func TestAnEditCancelsTheTraceAndWhatWaitedForIt(t *testing.T) {
	s, w := tracingSession(t, deepPlace)
	replaced := w.ctx
	s.WhenTraced(func() { t.Error("a step was taken in another run") })
	s.Editor.Start()
	want(t, s.Scene().Place, engine.Place{})
	s.Editor.Erase()
	want(t, replaced.Err(), context.Canceled)
	want(t, w.finish(), nil)
	want(t, s.Row(), 0)
	want(t, s.Run().Trace(engine.Buggy).Board(0).Pieces(), 55)
}

func TestAnAwaitedPlaceOutlivesUndoAndAnotherGame(t *testing.T) {
	s, w := tracingSession(t, deepPlace)
	s.SetGame(twenty48.Game)
	want(t, s.Tracing(), false)
	want(t, w.ctx.Err(), context.Canceled)
	s.SetGame(samegame.Game)
	s.Editor.Erase()
	s.Undo()
	want(t, s.Wait(), nil)
	want(t, s.Scene().Place, deepPlace)
}

func TestSwitchingBugsMeanwhileKeepsOnlyAPlaceOfTheCorrectRun(t *testing.T) {
	correctPlace := engine.Place{Anchor: "count", Occurrence: 9}
	for place, kept := range map[engine.Place]engine.Place{
		correctPlace: correctPlace, deepPlace: {}, {Anchor: "wrap-row", Occurrence: 1}: {},
	} {
		s, _ := tracingSession(t, place)
		_, err := s.ToggleBug(samegame.Game.Bug("no-bonus"))
		want(t, err, nil)
		want(t, s.Tracing(), true)
		want(t, s.Scene().Place, kept)
	}
}

func TestAnAwaitedPlaceIsSavedAndRestored(t *testing.T) {
	dir, fail := t.TempDir(), func(err error) { t.Error(err) }
	s, _ := tracingSession(t, deepPlace)
	for _, level := range []engine.Level{engine.LevelCell, engine.LevelLine} { // two quits, each before the run arrives
		keeper, w := NewKeeper(dir, fail), &worker{}
		s.SetLevel(level)
		keeper.Keep(s)
		keeper.Flush()
		keeper.Background = w.start
		var err error
		s, err = keeper.Restore()
		want(t, err, nil)
		want(t, w.started, 1)
	}
	want(t, s.Wait(), nil)
	want(t, s.Scene().Place, deepPlace)
}

func TestAReplacedRunIsFreedWhileTheNextIsTraced(t *testing.T) {
	s, w := tracingSession(t, deepPlace)
	want(t, w.finish(), nil)
	shown := s.InView()
	s.Editor.Erase()
	runtime.GC()
	want(t, shown.Run.Value(), nil)
	runtime.KeepAlive(s)
}
