// Package watch keeps a student's own program on the stage: it records it, and does so again when
// the file is saved or the board changes.
package watch

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/judge"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/state"
)

// Pane outlives its widgets. It alone knows the program's file, so no scene can hold that.
type Pane struct {
	ui         pane.UI
	clearStage func()

	asked *pane.Watch // nil until a program has been watched
	// on is set while the stage is the program's, even if another board has yet to be recorded.
	on     bool
	method *engine.Method // the session's when that began
	latest take
	job    *job  // nil unless a recording is being made
	stale  error // why the file, as it is now, gave no recording

	saves
	bar
}

// take is a recording, and what it was made of.
type take struct {
	watched *state.Watched
	board   subject
	stamp   stamp
	same    any // see [pane.Watch]
}

// subject is the puzzle that a session has in view.
type subject struct {
	input *games.Input
	index int
}

type job struct {
	board subject
	stop  func()
}

// New returns a pane with no program. clearStage makes way for a recording.
func New(ui pane.UI, clearStage func()) *Pane { return &Pane{ui: ui, clearStage: clearStage} }

func (p *Pane) inView() subject { return subject{p.ui.Session().Input(), p.ui.Session().Case()} }

// Open records a program under a dialog that can cancel it, and then shows its run.
func (p *Pane) Open(asked pane.Watch) {
	p.ui.Pause()
	if len(asked.Command) > 0 {
		asked.Title = cmp.Or(asked.Title, filepath.Base(asked.Command[0]))
	}
	if asked.Same != nil && asked.Same == p.latest.same && stampOf(asked) == p.latest.stamp {
		p.show(asked, p.latest)
		p.ui.Refresh()
		return
	}
	dialog := newWaiting(p.ui, asked.Title)
	request := asked
	request.Progress = dialog.progress
	dialog.modal.OnClosed = p.record(request, func(made take, err error) {
		if err != nil {
			dialog.fail(err)
		} else {
			p.show(asked, made)
		}
	})
}

// show puts a recording that was asked for on the stage, with its board.
func (p *Pane) show(asked pane.Watch, made take) {
	p.clearStage()
	s := p.ui.Session()
	s.SetGame(asked.Game)
	if first := asked.Puzzles[0]; len(asked.Puzzles) == 1 && first.Direction == s.Puzzle().Direction && first.Board.Equal(s.Puzzle().Board) {
		made.board = p.inView() // so that the rest of the session's input stays
	} else {
		trouble, _ := made.watched.Trouble()
		made.board = subject{games.NewInput(asked.Game, asked.Puzzles...), made.watched.View(trouble).Puzzle}
	}
	suspects := asked.Lines
	if !sameLines(made.watched.Recording.Listing.String(), asked.LinesOf) {
		suspects = nil
	}
	made.watched, p.asked = made.watched.WithSuspects(suspects), &asked
	p.begin(made)
	p.arrive(asked.FromStart)
	if len(suspects) < len(asked.Lines) {
		asked.Note = engine.Msg("watch.file-changed")
	}
	if asked.Note.Key != "" {
		p.ui.ClearNote()
		p.ui.Tell(asked.Note)
	}
}

// record calls done on the UI thread, unless it is cancelled first.
func (p *Pane) record(asked pane.Watch, done func(take, error)) (cancel func()) {
	return p.ui.Background(func(ctx context.Context) func() {
		made, record := take{stamp: stampOf(asked), same: asked.Same}, asked.Record
		if record == nil {
			record = judge.Record
		}
		recording, err := record(ctx, asked.RecordRequest)
		if err == nil {
			made.watched = state.NewWatched(recording, asked.Title)
		}
		return p.ui.Act(func() { done(made, err) })
	})
}

func sameLines(a, b string) bool {
	lines := func(text string) []string { return strings.Split(strings.TrimRight(text, "\r\n"), "\n") }
	return slices.EqualFunc(lines(a), lines(b), func(a, b string) bool {
		return strings.ToValidUTF8(strings.TrimSpace(a), "\uFFFD") == strings.ToValidUTF8(strings.TrimSpace(b), "\uFFFD")
	})
}

// begin gives the stage to a recording, and its board to our own solution with no bug.
func (p *Pane) begin(made take) {
	p.cancel()
	s := p.ui.Session()
	s.SetGame(made.watched.Game)
	if made.board != p.inView() || len(s.Program().Bugs) > 0 {
		p.ui.Complain(s.ShowProgram(s.Program().Correct(), made.board.input, made.board.index))
	}
	p.on, p.method, p.latest, p.stale, p.closed = true, s.Program().Method, made, nil, false
	s.Watch(made.watched)
	p.lookForSaves(made.stamp)
}

// arrive goes to the place that a new recording opens at.
func (p *Pane) arrive(fromStart bool) {
	s, watched, lines := p.ui.Session(), p.latest.watched, p.latest.watched.Suspects
	s.SetLevel(engine.LevelCell)
	if watched.BoardVariable == "" || len(lines) > 0 {
		s.SetLevel(engine.LevelLine)
	}
	if trouble, found := watched.Trouble(); found && !fromStart {
		s.ShowRow(trouble)
	} else if watched.BoardVariable != "" {
		s.StepPhase(true) // past the reading of the board
	}
	switch step, runs := watched.SuspectStep(); {
	case runs:
		s.ShowRow(step)
	case len(lines) > 0:
		p.ui.Tell(engine.Msg("watch.line-never-runs", "line", lines[0]))
	case oddSize(watched):
		p.ui.Tell(engine.Msg("watch.odd-size", "rows", watched.Game.JudgeRows, "columns", watched.Game.JudgeCols))
	case watched.BoardVariable != "":
		p.ui.Tell(engine.Msg("watch.click-a-cell"))
	}
}

func oddSize(watched *state.Watched) bool {
	return !pane.HasJudgesSize(watched.Game, watched.Puzzles[0])
}

// Follow runs the program on the board in view once that has changed. The choice of another game,
// method or bug is one for our solution.
func (p *Pane) Follow() {
	s := p.ui.Session()
	switch {
	case !p.on || s.Watched() != nil:
	case s.Program().Method != p.method || len(s.Program().Bugs) > 0:
		p.Stop()
	case s.Editor.Active():
		p.cancel()
	case p.job != nil && p.job.board == p.inView():
	case p.latest.board == p.inView() && p.latest.stamp == p.seen:
		p.begin(p.latest)
	default:
		p.again()
	}
}

// onBoardInView is the request for the board in view. The board of the latest recording keeps the
// games that came before it, since the fault may need them.
func (p *Pane) onBoardInView() pane.Watch {
	asked := *p.asked
	asked.Same, asked.Note = p.latest.same, engine.Message{}
	asked.Game, asked.Puzzles, asked.Lines, asked.Progress = p.latest.watched.Game, p.latest.watched.Puzzles, nil, nil
	if p.latest.board != p.inView() {
		puzzle := p.ui.Session().Puzzle()
		puzzle.Number = 1
		asked.Puzzles, asked.Same = []engine.Puzzle{puzzle}, nil
	}
	return asked
}

// again records with no dialog. If it fails, the recording that is in view stays.
func (p *Pane) again() {
	p.cancel()
	board := p.inView()
	p.job = &job{board: board}
	p.job.stop = p.record(p.onBoardInView(), func(made take, err error) {
		p.job, made.board = nil, board
		before, level, saved := p.latest.watched, p.ui.Session().Level(), board == p.latest.board
		if err != nil {
			p.stale = err
			p.ui.Complain(forNotice(err))
			if p.ui.Session().Watched() == nil {
				p.Stop()
			}
			return
		}
		made.watched.Overlay = before.Overlay
		p.begin(made)
		p.ui.Session().SetLevel(level)
		if saved { // to what the edit was meant to mend
			trouble, _ := made.watched.Trouble()
			p.ui.Session().ShowRow(trouble)
			p.ui.Tell(engine.Msg("watch.recorded-again"))
		} else if oddSize(made.watched) {
			p.arrive(true)
		}
	})
}

func (p *Pane) cancel() {
	if p.job != nil {
		p.job.stop()
		p.job = nil
	}
}

// Stop goes back to our own solution, on the same board.
func (p *Pane) Stop() {
	p.cancel()
	p.stopLooking()
	p.on = false
	p.ui.Session().Unwatch()
}

// Close also takes the bar away.
func (p *Pane) Close() {
	p.Stop()
	p.closed = true
}

// Toggle goes from the program to our solution, or back. It reports false if it knows of no program
// for the game in view.
func (p *Pane) Toggle() (known bool) {
	switch {
	case p.on:
		p.Stop()
	case !p.knowsProgram():
		return false
	default:
		p.ui.Complain(p.ui.Session().Editor.Finish())
		asked := p.onBoardInView()
		asked.FromStart = true
		if p.latest.board == p.inView() && p.latest.stamp == stampOf(asked) {
			p.clearStage()
			p.begin(p.latest)
			p.arrive(false)
		} else {
			p.Open(asked)
		}
	}
	return true
}

func (p *Pane) knowsProgram() bool {
	return p.asked != nil && !p.closed && p.asked.Game == p.ui.Session().Game()
}

// GoToTrouble goes to where the run in view first goes wrong, or says that it never does.
func (p *Pane) GoToTrouble() {
	s := p.ui.Session()
	step, found := s.Watched().Trouble()
	if !found {
		p.ui.Tell(engine.Msg("watch.never-wrong"))
		return
	}
	s.ShowRow(step)
}

// TapCell goes to the line that last wrote a cell. It reports false unless a recording is in view.
func (p *Pane) TapCell(cell engine.Cell) bool {
	s := p.ui.Session()
	if s.Watched() == nil {
		return false
	}
	p.ui.Try(func() bool { return s.GoToLastWrite(cell) }, "watch.never-written")()
	return true
}
