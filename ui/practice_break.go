package ui

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"

	"gridstep/engine"
	"gridstep/engine/samegame"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/practice"
	"gridstep/ui/internal/stage"
)

// breaking lets the learner build a board, and then shows what the bug does to it.
type breaking struct {
	on        *practiceScreen
	challenge *practice.Challenge
	verdict   practice.Verdict
	judged    *engine.Lockstep // the run that the verdict is about
	// theirs keeps the learner's board while ours is in view.
	theirs *engine.Puzzle
	tools  *kit.Segments
}

func dealChallenge(ctx context.Context, source *practice.Source, game *engine.Game) (exercise, error) {
	challenge, err := source.BreakIt(ctx, game)
	return &breaking{challenge: challenge}, err
}

func (e *breaking) start(on *practiceScreen) {
	e.on = on
	on.open(e.challenge.Start)
	if editor := &on.session.Editor; !editor.HasTiles() { // stones lie on the floor
		on.w.complain(editor.Select(engine.Cell{Row: editor.Board().Rows - 1}))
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
		e.on.w.complain(err)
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
	e.on.w.complain(e.on.session.Editor.Finish())
	e.on.open(e.challenge.Smallest)
	e.on.session.GoTo(0)
}

func (e *breaking) passages() []passage {
	w, s, bug := e.on.w, e.on.session, e.challenge.Bug
	passages := []passage{
		w.said(toneAside, "learn.break-method", "method", engine.Msg("method."+s.Program().Method.ID)),
		w.joined(tonePrompt, w.worded(e.challenge.Ask)...),
		// The bug's symptom is left out, because it names a board that breaks it.
		w.joined(tonePlain, w.worded(engine.Msg("bug."+bug+".why"))...),
		w.joined(tonePlain, w.worded(engine.Msg("learn.break-fix", "fix", engine.Msg("bug."+bug+".fix")))...),
	}
	switch {
	case e.theirs != nil:
		return append(passages, w.said(toneNote, "learn.break-ours", "count", s.Puzzle().Board.Pieces()))
	case e.judged == s.Run():
		passages = append(passages, w.verdictPassage(e.verdict))
	}
	if e.editing() {
		how := map[bool]string{true: "learn.break-how-tiles", false: "learn.break-how-stones"}[s.Editor.HasTiles()]
		passages = append(passages, w.said(toneAside, how))
	}
	return passages
}

func (e *breaking) offers() []offer {
	s, viewing := e.on.session, func() bool { return !e.editing() }
	return []offer{
		{command: command{title: "learn.break-try", keys: named(fyne.KeyReturn), run: e.try}, when: e.editing, primary: true},
		{command: command{title: "learn.break-edit", keys: append(typed("eE"), named(fyne.KeyReturn)...), run: e.edit}, when: viewing, primary: true},
		{command: command{title: "command.undo", shortcuts: []fyne.Shortcut{&fyne.ShortcutUndo{}}, run: e.undo}, when: e.editing},
		{
			command: command{title: "command.first-decision", keys: typed("dD"), run: func() { s.GoToFirstDecision() }},
			when:    func() bool { return viewing() && s.Run().Outcome() != engine.NeverActs },
		},
		{command: command{title: "learn.break-show", keys: typed("aA"), run: e.showOurs}, when: func() bool { return e.theirs == nil }},
	}
}

// undo stops short of the session's history from before the challenge.
func (e *breaking) undo() {
	s := e.on.session
	if s.Undo() && !slices.Equal(s.Program().Bugs, e.challenge.Start.Bugs) {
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
	case e.on.session.Editor.HasTiles() && strings.ContainsRune(directions, letter):
		e.on.session.SetDirection(engine.Direction(letter))
	default:
		return e.on.player.edit(key)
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
	w, s := e.on.w, e.on.session
	labels, use := append(strings.Split(samegame.Colors, ""), w.T("edit.eraser")), func(i int) { s.Editor.Brush = brushes[i] }
	if s.Editor.HasTiles() {
		labels, use = nil, func(i int) { s.SetDirection(engine.Direction(directions[i])) }
		for _, way := range directions {
			labels = append(labels, w.T("learn.with-key", "label", engine.Msg("direction."+string(way)), "key", string(way)))
		}
	}
	editAnd := func(change func()) { w.act(func() { e.edit(); change() })() }
	e.tools = w.Segments(labels, func(i int) { editAnd(func() { use(i) }) })
	return kit.Flow(layout.NewSpacer(), e.tools.Container, w.Button(w.T("edit.clear"), nil, func() {
		editAnd(func() { s.Editor.SetBoard(e.challenge.Start.Puzzle().Board) })
	}), layout.NewSpacer())
}

func (e *breaking) showTools() {
	if s := e.on.session; s.Editor.HasTiles() {
		e.tools.Select(strings.IndexByte(directions, byte(s.Puzzle().Direction)))
	} else {
		e.tools.Select(slices.Index(brushes, s.Editor.Brush))
	}
}
