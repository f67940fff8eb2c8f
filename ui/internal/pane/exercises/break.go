package exercises

import (
	"context"
	"slices"
	"unicode"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/player"
	"gridstep/ui/internal/practice"
	"gridstep/ui/internal/stage"
	"gridstep/ui/internal/study"
)

// breaking lets the learner build a board, and then shows what the bug does to it.
type breaking struct {
	on        *Screen
	challenge *practice.Challenge
	verdict   practice.Verdict
	judged    *engine.Lockstep // the run that the verdict is about
	// theirs keeps the learner's board while ours is in view.
	theirs *engine.Puzzle
	tray   *player.Tray
	swipe  *kit.Button
}

func dealChallenge(ctx context.Context, source *practice.Source, game *engine.Game) (exercise, error) {
	challenge, err := source.BreakIt(ctx, game)
	return &breaking{challenge: challenge}, err
}

func (e *breaking) start(on *Screen) {
	e.on = on
	on.open(e.challenge.Start)
	if editor := &on.session.Editor; on.game.FromBottom { // the pieces lie on the floor
		on.ui.Complain(editor.Select(engine.Cell{Row: editor.Board().Rows - 1}))
	}
	e.edit()
}

func (e *breaking) editing() bool { return e.on.session.Editor.Active() }

func (e *breaking) edit() {
	s := e.on.session
	if e.theirs != nil {
		s.SetPuzzle(*e.theirs, "")
	}
	e.theirs = nil
	s.Editor.Start()
}

func (e *breaking) try() {
	s := e.on.session
	if err := s.Editor.Finish(); err != nil {
		e.on.ui.Complain(err)
		e.edit()
		return
	}
	e.verdict, e.judged = e.challenge.Judge(s.Puzzle()), s.Run()
	if s.Puzzle().Board.Pieces() == 0 {
		e.edit()
	} else {
		s.GoTo(s.Stops())
	}
}

func (e *breaking) showOurs() {
	puzzle := e.on.session.Puzzle()
	e.theirs = &puzzle
	e.on.ui.Complain(e.on.session.Editor.Finish())
	e.on.open(e.challenge.Smallest)
	e.on.session.GoTo(0)
}

func (e *breaking) write(page *study.Page) {
	s, bug := e.on.session, e.challenge.Bug
	page.Say(study.Aside, "learn.break-method", "method", engine.Msg("method."+s.Program().Method.ID))
	page.Tell(study.Prompt, e.challenge.Ask)
	// The bug's symptom is left out, because it names a board that breaks it.
	page.Tell(study.Plain, engine.Msg("bug."+bug+".why"))
	page.Tell(study.Plain, engine.Msg("learn.break-fix", "fix", engine.Msg("bug."+bug+".fix")))
	switch {
	case e.theirs != nil:
		page.Say(study.Note, "learn.break-ours", "count", s.Puzzle().Board.Pieces())
		return
	case e.judged == s.Run():
		page.Tell(study.ToneOf(e.verdict.Right), e.verdict.Feedback...)
	}
	if e.editing() {
		page.Say(study.Aside, "learn.break-how."+e.on.game.ID)
	}
}

func (e *breaking) offers() []study.Offer {
	s := e.on.session
	return []study.Offer{
		{Command: kit.Command{Title: "learn.break-try", Keys: kit.Named(fyne.KeyReturn), Run: e.try}, When: e.editing, Primary: true},
		{Command: kit.Command{Title: "learn.break-edit", Keys: append(kit.Typed("eE"), kit.Named(fyne.KeyReturn)...), Run: e.edit}, When: e.steps, Primary: true},
		{Command: kit.Command{Title: "command.undo", Shortcuts: []fyne.Shortcut{&fyne.ShortcutUndo{}}, Run: e.undo}, When: e.editing},
		{
			Command: kit.Command{Title: "command.first-decision", Keys: kit.Typed("dD"), Run: func() { s.GoToFirstDecision() }},
			When:    func() bool { return e.steps() && s.Run().Outcome() != engine.NeverActs },
		},
		{Command: kit.Command{Title: "learn.break-show", Keys: kit.Typed("aA"), Run: e.showOurs}, When: func() bool { return e.theirs == nil }},
	}
}

// undo stops short of the session's history from before the challenge.
func (e *breaking) undo() {
	s := e.on.session
	undone := s.Undo()
	if undone && !slices.Equal(s.Program().Bugs, e.challenge.Start.Bugs) {
		s.Redo()
	}
}

func (e *breaking) steps() bool { return !e.editing() }

func (e *breaking) press(key kit.Key) bool {
	letter := unicode.ToUpper(key.Rune)
	switch {
	case !e.editing() || key.Name == fyne.KeyReturn:
		return false
	case key.Name == fyne.KeyEscape && e.on.session.Puzzle().Board.Pieces() == 0:
		return false // nothing is lost by leaving
	case key.Name == fyne.KeyEscape || key.Name == fyne.KeyPageDown:
		e.try()
	case letter < unicode.MaxASCII && slices.Contains(e.on.game.Directions, engine.Direction(letter)):
		e.on.session.SetDirection(engine.Direction(letter))
	default:
		return e.on.player.Edit(key)
	}
	return true
}

func (e *breaking) tapCell(engine.Cell) bool {
	if e.editing() {
		return false
	}
	e.edit()
	return true
}

// adjust gives the whole stage to the board that is being built.
func (e *breaking) adjust(moment *stage.Moment) {
	if e.editing() {
		moment.Sides, moment.Outcome, moment.Parting = moment.Sides[:1], "", false
		side := &moment.Sides[0]
		side.Title, side.Panels, side.Stats = nil, nil, nil
	}
}

func (e *breaking) buildTools() fyne.CanvasObject {
	ui, s := e.on.ui, e.on.session
	e.tray = e.on.player.NewTray()
	e.swipe = ui.Dropdown("", func() []*fyne.MenuItem {
		return ui.Swipes(s, s.SetDirection)
	})
	kit.SetVisible(e.swipe, len(s.Game().Directions) > 0)
	e.showTools()
	return kit.Flow(e.tray.Surface, e.swipe, ui.Button(ui.T("edit.clear"), nil, ui.Act(func() {
		s.Editor.SetBoard(e.challenge.Start.Puzzle().Board)
	})))
}

func (e *breaking) showTools() {
	e.tray.Show()
	e.swipe.SetLabel(e.on.ui.SwipeName(e.on.session.Puzzle().Direction))
}
