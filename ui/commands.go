package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/settings"
)

// command is one thing that the user can ask for. The menus, the keys and Help all come from the
// one table of them, so they cannot disagree.
type command struct {
	menu  string // under "menu." in the catalogue
	title string // a key of the catalogue
	run   func()
	// keys work when no text box has the focus; shortcuts work everywhere.
	keys      []kit.Key
	shortcuts []fyne.Shortcut
	toolbar   string // the key of a short title, for a command with a button there
	divider   bool   // a line stands before it in the menu
	global    bool   // it also works while a screen has replaced the workspace
	// overDialogs lets the shortcuts work while a dialog is open, as zoom must if it cannot be read.
	overDialogs bool
}

func named(names ...fyne.KeyName) []kit.Key {
	var keys []kit.Key
	for _, name := range names {
		keys = append(keys, kit.Key{Name: name})
	}
	return keys
}

func typed(chars string) []kit.Key {
	var keys []kit.Key
	for _, char := range chars {
		keys = append(keys, kit.Key{Rune: char})
	}
	return keys
}

func ctrl(names ...fyne.KeyName) []fyne.Shortcut { return chord(0, names...) }

func ctrlShift(names ...fyne.KeyName) []fyne.Shortcut { return chord(fyne.KeyModifierShift, names...) }

func chord(extra fyne.KeyModifier, names ...fyne.KeyName) []fyne.Shortcut {
	var shortcuts []fyne.Shortcut
	for _, name := range names {
		shortcuts = append(shortcuts, &desktop.CustomShortcut{KeyName: name, Modifier: fyne.KeyModifierShortcutDefault | extra})
	}
	return shortcuts
}

func inMenu(menu string, commands ...command) []command {
	for i := range commands {
		commands[i].menu = menu
	}
	return commands
}

func (w *window) allCommands() []command {
	return slices.Concat(
		w.fileCommands(),
		w.exportCommands(),
		w.editCommands(),
		w.boardCommands(),
		w.player.commands(),
		w.codeCommands(),
		w.bugCommands(),
		w.judgeCommands(),
		w.learnCommands(),
		w.viewCommands(),
		w.helpCommands(),
	)
}

func (w *window) editCommands() []command {
	s := w.session
	history := func(travel func() bool, otherwise string) func() {
		return func() {
			if !travel() {
				w.tell(engine.Msg(otherwise))
			}
		}
	}
	return inMenu("edit",
		command{title: "command.undo", shortcuts: []fyne.Shortcut{&fyne.ShortcutUndo{}}, run: history(s.Undo, "edit.nothing-to-undo")},
		command{title: "command.redo", shortcuts: append(ctrlShift(fyne.KeyZ), &fyne.ShortcutRedo{}), run: history(s.Redo, "edit.nothing-to-redo")},
		command{title: "command.copy-input", shortcuts: []fyne.Shortcut{&fyne.ShortcutCopy{}}, run: w.copyInput, divider: true},
		command{title: "command.copy-scene", shortcuts: ctrlShift(fyne.KeyC), run: w.copyScene},
		command{title: "command.copy-code", run: w.copyCode},
		command{title: "command.paste", shortcuts: []fyne.Shortcut{&fyne.ShortcutPaste{}}, run: w.paste},
		command{title: "command.edit", keys: typed("eE"), run: w.toggleEditing, divider: true},
		command{title: "command.resize", run: w.askSize},
		command{title: "command.random", shortcuts: ctrl(fyne.KeyR), run: func() { w.randomBoard(false) }},
		command{title: "command.blobs", run: func() { w.randomBoard(true) }},
		command{title: "command.clear", run: w.clearBoard},
		command{title: "command.use-result", run: w.useResult},
	)
}

func (w *window) boardCommands() []command {
	s := w.session
	swipe := func(title string, key fyne.KeyName, way engine.Direction) command {
		return command{title: title, shortcuts: ctrl(key), run: func() { s.SetDirection(way) }, divider: way == engine.Left}
	}
	return inMenu("board",
		command{title: "command.next-game", keys: typed("gG"), run: func() { s.SetGame(after(games.All(), s.Game())) }},
		command{title: "command.next-method", keys: typed("mM"), run: func() {
			w.tell(s.SetMethod(after(s.Game().Methods, s.Program().Method).ID))
		}},
		command{title: "command.examples", keys: typed("xX"), run: func() { w.popUp(w.exampleItems()) }},
		swipe("command.left", fyne.KeyLeft, engine.Left),
		swipe("command.up", fyne.KeyUp, engine.Up),
		swipe("command.right", fyne.KeyRight, engine.Right),
		swipe("command.down", fyne.KeyDown, engine.Down),
		command{title: "command.next-case", keys: typed(">"), run: func() { s.SetCase(s.Case() + 1) }, divider: true},
		command{title: "command.previous-case", keys: typed("<"), run: func() { s.SetCase(s.Case() - 1) }},
		command{title: "command.choose-case", run: w.askCase},
	)
}

// after returns the item that follows another, round the end of the list.
func after[T comparable](list []T, item T) T { return list[(slices.Index(list, item)+1)%len(list)] }

// commands are the player's own, so that a screen with a player can take the same keys.
func (p *player) commands() []command {
	s := p.session
	move := func(title string, keys []kit.Key, run func()) command {
		return command{title: title, keys: keys, run: p.stepping(run)}
	}
	size := func(title, key string, level engine.Level) command {
		return command{title: title, keys: typed(key), run: func() { s.SetLevel(level) }, divider: level == engine.LevelPhase}
	}
	speed := func(by int) func() { return func() { p.w.setSpeed(p.w.settings.Get().Speed + by) } }
	return inMenu("step",
		move("command.next", named(fyne.KeyRight, fyne.KeyPageDown), func() { s.Step(1) }),
		move("command.previous", named(fyne.KeyLeft, fyne.KeyPageUp), func() { s.Step(-1) }),
		move("command.next-phase", typed("]"), func() { s.StepPhase(true) }),
		move("command.previous-phase", typed("["), func() { s.StepPhase(false) }),
		move("command.first", named(fyne.KeyHome), func() { s.GoTo(0) }),
		move("command.last", named(fyne.KeyEnd), func() { s.GoTo(s.Stops()) }),
		move("command.play", named(fyne.KeySpace), p.togglePlay),
		command{title: "command.faster", keys: typed("+="), run: speed(1)},
		command{title: "command.slower", keys: typed("-"), run: speed(-1)},
		size("command.by-phase", "1", engine.LevelPhase),
		size("command.by-cell", "2", engine.LevelCell),
		size("command.by-line", "3", engine.LevelLine),
	)
}

func (w *window) codeCommands() []command {
	s, stepping := w.session, w.player.stepping
	return inMenu("step",
		command{title: "command.over", keys: typed("oO"), run: stepping(s.StepOver), divider: true},
		command{title: "command.out", keys: typed("uU"), run: stepping(s.StepOut)},
		command{title: "command.breakpoint", keys: named(fyne.KeyF9), run: func() { s.ToggleBreakpoint("") }},
		command{title: "command.next-hit", keys: typed("nN"), run: stepping(func() { w.goToHit(1) })},
		command{title: "command.previous-hit", keys: typed("pP"), run: stepping(func() { w.goToHit(-1) })},
		command{title: "command.outer-frame", keys: named(fyne.KeyDown), run: func() { s.SelectFrame(s.Frame() + 1) }},
		command{title: "command.inner-frame", keys: named(fyne.KeyUp), run: func() { s.SelectFrame(s.Frame() - 1) }},
	)
}

func (w *window) bugCommands() []command {
	return inMenu("bugs",
		command{title: "command.bugs", keys: typed("bB"), run: w.showBugLab},
		command{title: "command.clear-bugs", run: w.session.ClearBugs},
		command{title: "command.first-decision", keys: typed("dD"), run: w.player.stepping(w.firstDecision), divider: true},
		command{title: "command.first-board", keys: typed("fF"), run: w.player.stepping(w.firstBoard)},
		command{title: "command.break-it", keys: typed("kK"), run: w.findBreakingBoard},
	)
}

const zoomStep = 10

func (w *window) viewCommands() []command {
	zoom := func(title string, keys []fyne.Shortcut, change func(percent int) int) command {
		return command{title: title, shortcuts: keys, global: true, overDialogs: true, run: func() {
			w.prefer(func(s *settings.Settings) { s.Zoom = change(s.Zoom) })
			w.tell(engine.Msg("view.zoom", "percent", w.settings.Get().Zoom))
		}}
	}
	return inMenu("view",
		command{title: "command.present", keys: named(fyne.KeyF11), run: w.togglePresenting, global: true},
		command{title: "command.side-pane", keys: typed("cC"), run: w.toggleSidePane},
		command{title: "command.next-tab", keys: typed("tT"), run: w.nextTab},
		command{title: "command.code-language", keys: typed("yY"), run: func() { w.setCodeLanguage(after(codeLanguages, w.codeLanguage())) }},
		zoom("command.zoom-in", slices.Concat(ctrl(fyne.KeyPlus, fyne.KeyEqual), ctrlShift(fyne.KeyEqual, fyne.KeyPlus)), func(z int) int { return z + zoomStep }),
		zoom("command.zoom-out", ctrl(fyne.KeyMinus), func(z int) int { return z - zoomStep }),
		zoom("command.zoom-reset", ctrl(fyne.Key0), func(int) int { return 100 }),
		command{title: "command.preferences", shortcuts: ctrl(fyne.KeyComma), run: w.showPreferences, divider: true, global: true},
	)
}

func (w *window) togglePresenting() {
	w.view.presenting = !w.view.presenting
	w.build()
	w.Window.SetFullScreen(w.view.presenting)
	if w.view.presenting {
		w.tell(engine.Msg("view.presenting"))
	}
}
