package ui

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/ui/internal/kit"
)

// What the commands do to the board in view.

func (w *window) askCase() {
	total := w.session.Input().Len()
	w.Ask(w.T("command.choose-case"), w.T("board.which-case", "total", total), strconv.Itoa(w.session.Case()+1), func(answer string) error {
		number, err := strconv.Atoi(strings.TrimSpace(answer))
		if err != nil || number < 1 || number > total {
			return engine.Msg("board.bad-case", "typed", answer, "total", total)
		}
		w.Do(func() { w.session.SetCase(number - 1) })
		return nil
	})
}

func (w *window) askSize() {
	game, shape := w.session.Game(), w.session.Puzzle().Board
	limits := []any{"min", game.MinSide, "max", game.MaxSide}
	prompt, initial := "edit.which-size", strconv.Itoa(shape.Rows)+" "+strconv.Itoa(shape.Cols)
	if game.Square {
		prompt, initial = "edit.which-side", strconv.Itoa(shape.Rows)
	}
	w.Ask(w.T("command.resize"), w.T(prompt, limits...), initial, func(answer string) error {
		var sides []int
		for _, word := range strings.FieldsFunc(answer, func(char rune) bool { return strings.ContainsRune(" ,xX×*", char) }) {
			side, _ := strconv.Atoi(word)
			sides = append(sides, side)
		}
		if len(sides) < 1 || len(sides) > 2 || slices.Min(sides) < game.MinSide || slices.Max(sides) > game.MaxSide ||
			game.Square && slices.Min(sides) != slices.Max(sides) {
			return engine.Msg("edit.bad-size", append(limits, "typed", answer)...)
		}
		w.Do(func() { w.session.Editor.Resize(sides[0], sides[len(sides)-1]) })
		return nil
	})
}

// jump goes to a difference between the runs, or says why there is none.
func (w *window) jump(to func() (found bool), otherwise string) func() {
	return w.ui.Stepping(func() {
		switch {
		case w.session.Watched() != nil:
			w.watch.GoToTrouble()
		case w.session.Run().Sides() == 1:
			w.askForABug()
		default:
			w.Try(to, otherwise)()
		}
	})
}

// toggleWatching runs the student's program on the board in view, or goes back to our solution.
func (w *window) toggleWatching() {
	if known := w.watch.Toggle(); !known {
		w.check.WatchOnBoard()
	}
}

func (w *window) askForABug() {
	w.Tell(engine.Msg("board.no-bug", "key", w.KeyNames(kit.Titled(w.commands, "command.bugs"))[0]))
}

// findBreakingBoard drops its result if the user has changed the board or the bugs meanwhile.
func (w *window) findBreakingBoard() {
	program, puzzle, run := w.session.Program(), w.session.Puzzle(), w.session.Run()
	if run.Sides() == 1 {
		w.askForABug()
		return
	}
	w.stopSearch()
	w.Tell(engine.Msg("board.searching"))
	w.stopSearch = w.Background(func(ctx context.Context) func() {
		found, err := judge.Counterexample(ctx, program, puzzle)
		return func() {
			w.ClearNote()
			switch {
			case run != w.session.Run():
			case err != nil:
				w.Complain(err)
			default:
				w.Complain(w.session.ShowMistake(program, found))
				w.Tell(engine.Msg("board.found"))
			}
			w.show()
		}
	})
}

func (w *window) toggleEditing() {
	if editor := &w.session.Editor; editor.Active() {
		w.Complain(editor.Finish())
	} else {
		w.Focus(nil)
		editor.Start()
	}
}

func (w *window) clearBoard() {
	shape := w.session.Puzzle().Board
	w.session.Editor.SetBoard(engine.NewBoard(shape.Rows, shape.Cols))
}
