package ui

import (
	"context"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/engine/samegame"
	"gridstep/ui/internal/board"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/practice"
	"gridstep/ui/internal/stage"
)

// playing is Same Game by hand. The session holds greedy's run, for when the learner asks to see it.
type playing struct {
	on       *practiceScreen
	match    *practice.Match
	cursor   cellCursor
	motion   board.Motion
	watching bool
}

func dealMatch(_ context.Context, source *practice.Source, _ *engine.Game) (exercise, error) {
	return &playing{match: source.Play()}, nil
}

func (e *playing) start(on *practiceScreen) {
	e.on = on
	on.open(e.match.GreedyScene)
	e.cursor.cell.Row = e.match.Board().Rows - 1
}

func (e *playing) take(cell engine.Cell) {
	if turn, legal := e.match.Take(cell); legal {
		e.motion = board.Motion{Before: turn.Removed, Moves: wholeMoves(turn)}
		e.on.player.stopAnimation()
		e.on.player.animate()
	}
}

// wholeMoves joins each stone's fall and its shift.
func wholeMoves(turn samegame.Turn) []engine.Move {
	var moves []engine.Move
	for i, stone := range turn.Removed.Cells {
		from := engine.Cell{Row: i / turn.Removed.Cols, Col: i % turn.Removed.Cols}
		if to := follow(turn.Shifts, follow(turn.Falls, from)); stone != engine.Empty && to != from {
			moves = append(moves, engine.Move{From: from, To: to})
		}
	}
	return moves
}

func follow(moves []engine.Move, cell engine.Cell) engine.Cell {
	for _, move := range moves {
		if move.From == cell {
			return move.To
		}
	}
	return cell
}

func (e *playing) undo() {
	e.on.player.stopAnimation()
	e.match.Undo()
}

// hint points at the next move of a game that beats greedy, after undoing the moves that left it.
func (e *playing) hint() {
	for moves := e.match.Moves(); ; e.undo() {
		ours := practice.NewMatch(e.match.GreedyScene.Puzzle().Board)
		for _, cell := range e.match.Solution() {
			if ours.Board().Equal(e.match.Board()) && ours.Score() <= e.match.Score() {
				if e.cursor = (cellCursor{cell: cell, shown: true}); moves > e.match.Moves() {
					e.on.w.tell(engine.Msg("learn.play-undone", "count", moves-e.match.Moves()))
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

func (e *playing) passages() []passage {
	w, look := e.on.w, tonePrompt
	if e.match.Over() {
		look = toneOf(e.won())
	}
	passages := []passage{w.said(toneAside, "learn.play-summary"), w.said(tonePlain, "learn.play-rules"), w.joined(look, w.worded(e.match.Status())...)}
	if e.watching {
		return append(passages, w.said(toneNote, "learn.play-watching"))
	}
	return append(passages, w.said(toneAside, "learn.play-how"))
}

func (e *playing) offers() []offer {
	moved := func() bool { return !e.watching && e.match.Moves() > 0 }
	watch := func(title string, watching bool) offer {
		return offer{
			command: command{title: title, keys: typed("gG"), run: func() {
				e.on.player.pause()
				e.watching = watching
			}},
			when: func() bool { return e.watching != watching }, primary: !watching,
		}
	}
	return []offer{
		e.on.anotherOffer(func() bool { return !e.watching && e.won() }),
		{
			command: command{title: "command.undo", keys: typed("uU"), shortcuts: []fyne.Shortcut{&fyne.ShortcutUndo{}}, run: e.undo},
			when:    moved,
		},
		{command: command{title: "learn.play-restart", keys: named(fyne.KeyHome), run: e.match.Restart}, when: moved},
		{command: command{title: "learn.play-hint", keys: typed("hH"), run: e.hint}, when: func() bool { return !e.watching && !e.won() }},
		watch("learn.play-watch", true), watch("learn.play-mine", false),
	}
}

func (e *playing) steps() bool { return e.watching }

func (e *playing) press(key kit.Key) bool {
	switch {
	case e.watching || e.match.Over():
		return false
	case !picksCell(key):
		return e.cursor.move(key, e.match.Board())
	case e.cursor.shown:
		e.take(e.cursor.cell)
	}
	e.cursor.shown = true
	return true
}

func (e *playing) tapCell(cell engine.Cell) bool {
	if !e.watching {
		e.cursor = cellCursor{cell: cell, shown: true}
		e.take(cell)
	}
	return true
}

func (e *playing) hover(cell engine.Cell, onBoard bool) {
	next := cellCursor{cell: cell, shown: true}
	if !onBoard {
		next = cellCursor{cell: e.cursor.cell}
	}
	if next != e.cursor {
		e.cursor = next
		e.on.player.surface.Redraw()
	}
}

func (e *playing) adjust(moment *stage.Moment) {
	if e.watching {
		return
	}
	m := e.match
	step := engine.Step{Board: m.Board(), Caption: engine.Msg("learn.play-pick"), Stats: []engine.Stat{
		{ID: "score", Value: m.Score()}, {ID: "greedy", Value: m.Greedy}, {ID: "stones", Value: m.Board().Pieces()},
	}}
	switch turn, legal := m.Preview(e.cursor.cell); {
	case m.Over():
		step.Caption = m.Status()
	case !e.cursor.shown:
	case legal:
		step.Caption, step.Marks = practice.PreviewText(turn), engine.MarkAll(engine.RoleBest, turn.Cluster...)
	case m.Board().At(e.cursor.cell) != engine.Empty:
		step.Caption = engine.Msg("learn.play-alone")
	}
	if e.cursor.shown && !m.Over() {
		step.Marks = append(step.Marks, engine.Mark{Cell: e.cursor.cell, Role: engine.RoleFocus})
	}
	moment.Sides = []stage.Side{{Step: step, Motion: e.motion}}
}
