package ui

import (
	"math/rand/v2"
	"slices"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/pane/bars"
	"gridstep/ui/internal/pane/buglab"
	"gridstep/ui/internal/pane/course"
	"gridstep/ui/internal/pane/exporting"
	"gridstep/ui/internal/pane/help"
	"gridstep/ui/internal/pane/preferences"
	"gridstep/ui/internal/pieces"
	"gridstep/ui/internal/settings"
)

func (w *window) allCommands() []kit.Command {
	return slices.Concat(
		w.fileCommands(),
		exporting.Commands(w.ui, func() bool { return w.phases }),
		w.handoutCommands(),
		w.editCommands(),
		w.boardCommands(),
		w.player.Commands(),
		w.side.Commands(),
		w.bugCommands(),
		w.learnCommands(),
		w.viewCommands(),
		help.Commands(w.ui, w.version, func() []kit.Command { return w.commands }, w.check.Open),
	)
}

func (w *window) editCommands() []kit.Command {
	s := w.session
	return kit.InMenu("edit",
		kit.Command{Title: "command.undo", Shortcuts: []fyne.Shortcut{&fyne.ShortcutUndo{}}, Run: w.Try(s.Undo, "edit.nothing-to-undo")},
		kit.Command{Title: "command.redo", Shortcuts: append(kit.CtrlShift(fyne.KeyZ), &fyne.ShortcutRedo{}), Run: w.Try(s.Redo, "edit.nothing-to-redo")},
		kit.Command{Title: "command.copy-input", Shortcuts: []fyne.Shortcut{&fyne.ShortcutCopy{}}, Run: w.side.CopyInput, Divider: true},
		kit.Command{Title: "command.copy-scene", Shortcuts: kit.CtrlShift(fyne.KeyC), Run: w.copyScene},
		w.linkCommand(),
		kit.Command{Title: "command.copy-code", Run: w.side.CopyCode},
		kit.Command{Title: "command.paste", Shortcuts: []fyne.Shortcut{&fyne.ShortcutPaste{}}, Run: w.paste},
		kit.Command{Title: "command.edit", Keys: kit.Typed("eE"), Run: w.toggleEditing, Divider: true},
		kit.Command{Title: "command.resize", Run: w.askSize},
		kit.Command{Title: "command.random", Shortcuts: kit.Ctrl(fyne.KeyR), Run: func() { s.Editor.Fill(0) }},
		kit.Command{Title: "command.blobs", Run: func() { s.Editor.Fill(len(pieces.For(s.Game()).Fills()) - 1) }},
		kit.Command{Title: "command.clear", Run: w.clearBoard},
		kit.Command{Title: "command.use-result", Run: w.ui.Traced(func() { w.Complain(s.UseResult()) })},
	)
}

func (w *window) boardCommands() []kit.Command {
	s := w.session
	swipe := func(title string, key fyne.KeyName, way engine.Direction) kit.Command {
		return kit.Command{Title: title, Shortcuts: kit.Ctrl(key), Run: func() { s.SetDirection(way) }, Divider: way == engine.Left}
	}
	return kit.InMenu("board",
		kit.Command{Title: "command.next-game", Keys: kit.Typed("gG"), Run: func() { s.SetGame(pane.After(games.All(), s.Game())) }},
		kit.Command{Title: "command.next-method", Keys: kit.Typed("mM"), Run: func() {
			w.Tell(s.SetMethod(pane.After(s.Game().Methods, s.Program().Method).ID))
		}},
		kit.Command{Title: "command.examples", Keys: kit.Typed("xX"), Run: func() { w.PopUp(bars.Examples(w.ui)) }},
		swipe("command.left", fyne.KeyLeft, engine.Left),
		swipe("command.up", fyne.KeyUp, engine.Up),
		swipe("command.right", fyne.KeyRight, engine.Right),
		swipe("command.down", fyne.KeyDown, engine.Down),
		kit.Command{Title: "command.next-case", Keys: kit.Typed(">"), Run: func() { s.SetCase(s.Case() + 1) }, Divider: true},
		kit.Command{Title: "command.previous-case", Keys: kit.Typed("<"), Run: func() { s.SetCase(s.Case() - 1) }},
		kit.Command{Title: "command.choose-case", Run: w.askCase},
	)
}

func (w *window) bugCommands() []kit.Command {
	return kit.InMenu("bugs",
		kit.Command{Title: "command.bugs", Keys: kit.Typed("bB"), Shortcuts: kit.Ctrl(fyne.KeyB), Run: func() { buglab.Show(w.ui) }},
		kit.Command{Title: "command.clear-bugs", Run: w.session.ClearBugs},
		kit.Command{Title: "command.first-decision", Keys: kit.Typed("dD"), Run: w.jump(w.session.GoToFirstDecision, "outcome.never-acts"), Divider: true},
		kit.Command{Title: "command.first-board", Keys: kit.Typed("fF"), Run: w.jump(w.session.GoToFirstBoard, "board.boards-agree")},
		kit.Command{Title: "command.break-it", Keys: kit.Typed("kK"), Run: w.ui.Traced(w.findBreakingBoard)},
		kit.Command{Title: "command.scoreboard", Keys: kit.Typed("sS"), Run: w.scores.Open, Divider: true},
		kit.Command{Title: "command.check", Toolbar: "toolbar.check", Keys: kit.Named(fyne.KeyF6), Run: w.check.Open, Global: true},
		kit.Command{Title: "command.check-again", Keys: kit.Named(fyne.KeyF5), Shortcuts: kit.Ctrl(fyne.KeyF6), Run: w.check.Again, Global: true},
		kit.Command{Title: "command.watch", Keys: kit.Named(fyne.KeyF7), Run: w.toggleWatching},
		kit.Command{Title: "command.arrays", Keys: kit.Typed("aA"), Run: w.watch.ChooseArrays},
	)
}

func (w *window) learnCommands() []kit.Command {
	exercises := func(game *engine.Game) []kit.Command { return w.dealer.Commands(game, rand.Uint64()) }
	showCourse := func(column int) func() {
		return func() { course.Show(w.ui, column, exercises, w.chooseAndOpen, w.ownLessons()) }
	}
	commands := []kit.Command{
		{Title: "learn.lessons", Keys: kit.Typed("lL"), Toolbar: "learn.toolbar", Global: true, Run: showCourse(course.Lessons)},
		{Title: "learn.practice", Keys: kit.Typed("rR"), Global: true, Run: showCourse(course.Practice)},
		{Title: "command.class", Keys: kit.Named(fyne.KeyF8), Global: true, Run: w.class.Open},
	}
	commands = append(commands, w.writingCommands()...)
	if w.screen != nil {
		commands[0].Keys, commands[1].Keys = nil, nil // there they are a swipe and a stone
		commands = append(commands, w.screen.Commands()...)
	} else if w.lesson != nil {
		commands = append(commands, w.lesson.Commands()...)
	}
	return kit.InMenu("learn", commands...)
}

const zoomStep = 10

func (w *window) viewCommands() []kit.Command {
	zoom := func(title string, keys []fyne.Shortcut, change func(percent int) int) kit.Command {
		return kit.Command{Title: title, Shortcuts: keys, Global: true, OverDialogs: true, Run: func() {
			w.Prefer(func(s *settings.Settings) { s.Zoom = change(s.Zoom) })
			w.Tell(engine.Msg("view.zoom", "percent", w.Settings().Zoom))
		}}
	}
	return kit.InMenu("view",
		kit.Command{Title: "command.present", Keys: kit.Named(fyne.KeyF11), Shortcuts: kit.CtrlShift(fyne.KeyP), Run: w.togglePresenting, Global: true, OverDialogs: true},
		kit.Command{Title: "command.phases", Keys: kit.Typed("vV"), Run: w.togglePhases},
		kit.Command{Title: "command.side-pane", Keys: kit.Typed("cC"), Run: w.side.Toggle},
		kit.Command{Title: "command.next-tab", Keys: kit.Typed("tT"), Run: w.side.NextTab},
		kit.Command{Title: "command.code-language", Keys: kit.Typed("yY"), Run: w.side.NextLanguage},
		zoom("command.zoom-in", slices.Concat(kit.Ctrl(fyne.KeyPlus, fyne.KeyEqual), kit.CtrlShift(fyne.KeyEqual, fyne.KeyPlus)), func(z int) int { return z + zoomStep }),
		zoom("command.zoom-out", kit.Ctrl(fyne.KeyMinus), func(z int) int { return z - zoomStep }),
		zoom("command.zoom-reset", kit.Ctrl(fyne.Key0), func(int) int { return 100 }),
		kit.Command{Title: "command.preferences", Shortcuts: kit.Ctrl(fyne.KeyComma), Run: func() { preferences.Show(w.ui) }, Divider: true, Global: true},
	)
}
