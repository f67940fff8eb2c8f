package exercises

import (
	"context"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/ui/internal/board"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/practice"
	"gridstep/ui/internal/stage"
	"gridstep/ui/internal/study"
)

// playing is a game by hand. The session holds greedy's run, for when the learner asks to see it.
type playing struct {
	on       *Screen
	match    *practice.Match
	cursor   study.Cursor
	motion   board.Motion
	watching bool
}

func dealMatch(_ context.Context, source *practice.Source, game *engine.Game) (exercise, error) {
	return &playing{match: source.Play(game)}, nil
}

func (e *playing) start(on *Screen) {
	e.on = on
	on.open(e.match.GreedyScene)
	e.cursor.Cell.Row = e.match.Board().Rows - 1
}

func (e *playing) take(cell engine.Cell) {
	turn, legal := e.match.Take(cell)
	if legal {
		e.motion = board.Motion{Before: turn.Removed, Moves: turn.Moves}
		e.on.player.StopAnimation()
		e.on.player.Animate()
	}
}

func (e *playing) undo() {
	e.on.player.StopAnimation()
	e.match.Undo()
}

// hint points at the next move of a game that beats greedy, after undoing the moves that left it.
func (e *playing) hint() {
	for moves := e.match.Moves(); ; e.undo() {
		ours := practice.NewMatch(e.on.game, e.match.GreedyScene.Puzzle().Board)
		for _, cell := range e.match.Solution() {
			if ours.Board().Equal(e.match.Board()) && ours.Score() <= e.match.Score() {
				e.cursor = study.Cursor{Cell: cell, Shown: true}
				if moves > e.match.Moves() {
					e.on.ui.Tell(engine.Msg("learn.play-undone", "count", moves-e.match.Moves()))
				}
				return
			}
			ours.Take(cell)
		}
		if e.match.Moves() == 0 {
			return
		}
	}
}

func (e *playing) won() bool { return e.match.Over() && e.match.Score() > e.match.Greedy }

func (e *playing) write(page *study.Page) {
	tone := study.Prompt
	if e.match.Over() {
		tone = study.ToneOf(e.won())
	}
	page.Say(study.Aside, "learn.play-summary")
	page.Say(study.Plain, "learn.play-rules")
	page.Tell(tone, e.match.Status())
	if e.watching {
		page.Say(study.Note, "learn.play-watching")
	} else {
		page.Say(study.Aside, "learn.play-how")
	}
}

func (e *playing) offers() []study.Offer {
	moved := func() bool { return !e.watching && e.match.Moves() > 0 }
	watch := func(title string, watching bool) study.Offer {
		return study.Offer{
			Command: kit.Command{Title: title, Keys: kit.Typed("gG"), Run: func() {
				e.on.player.Pause()
				e.watching = watching
			}},
			When: func() bool { return e.watching != watching }, Primary: !watching,
		}
	}
	return []study.Offer{
		e.on.anotherOffer(func() bool { return !e.watching && e.won() }),
		{
			Command: kit.Command{Title: "command.undo", Keys: kit.Typed("uU"), Shortcuts: []fyne.Shortcut{&fyne.ShortcutUndo{}}, Run: e.undo},
			When:    moved,
		},
		{Command: kit.Command{Title: "learn.play-restart", Keys: kit.Named(fyne.KeyHome), Run: e.match.Restart}, When: moved},
		{Command: kit.Command{Title: "learn.play-hint", Keys: kit.Typed("hH"), Run: e.hint}, When: func() bool { return !e.watching && !e.won() }},
		watch("learn.play-watch", true), watch("learn.play-mine", false),
	}
}

func (e *playing) steps() bool { return e.watching }

func (e *playing) press(key kit.Key) bool {
	switch {
	case e.watching || e.match.Over():
		return false
	case !study.PicksCell(key):
		return e.cursor.Move(key, e.match.Board())
	case e.cursor.Shown:
		e.take(e.cursor.Cell)
	}
	e.cursor.Shown = true
	return true
}

func (e *playing) tapCell(cell engine.Cell) bool {
	if !e.watching {
		e.cursor = study.Cursor{Cell: cell, Shown: true}
		e.take(cell)
	}
	return true
}

func (e *playing) hover(cell engine.Cell, onBoard bool) {
	next := study.Cursor{Cell: cell, Shown: true}
	if !onBoard {
		next = study.Cursor{Cell: e.cursor.Cell}
	}
	if next != e.cursor {
		e.cursor = next
		e.on.player.Surface.Redraw()
	}
}

func (e *playing) adjust(moment *stage.Moment) {
	if e.watching {
		return
	}
	m := e.match
	step := engine.Step{Board: m.Board(), Caption: engine.Msg("learn.play-pick"), Stats: []engine.Stat{
		{ID: "score", Value: m.Score()}, {ID: "par", Value: m.Greedy}, {ID: "stones", Value: m.Board().Pieces()},
	}}
	switch turn, legal := m.Preview(e.cursor.Cell); {
	case m.Over():
		step.Caption = m.Status()
	case !e.cursor.Shown:
	case legal:
		step.Caption, step.Marks = practice.PreviewText(turn), engine.MarkAll(engine.RoleGroup, turn.Cluster...)
	case m.Board().At(e.cursor.Cell) != engine.Empty:
		step.Caption = engine.Msg("learn.play-alone")
	}
	if e.cursor.Shown && !m.Over() {
		step.Marks = append(step.Marks, engine.Mark{Cell: e.cursor.Cell, Role: engine.RoleFrame})
	}
	moment.Sides = []stage.Side{{Step: step, Motion: e.motion}}
}
