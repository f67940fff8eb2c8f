package editor

import (
	"slices"

	"fyne.io/fyne/v2"

	"gridstep/ui/internal/draft"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/study"
)

func (e *Pane) offers() []study.Offer {
	offer := func(title string, keys []fyne.Shortcut, run func(), when func() bool) study.Offer {
		return study.Offer{Command: kit.Command{Title: title, Shortcuts: keys, Run: run}, When: when}
	}
	group := func(o study.Offer) study.Offer {
		o.Divider = true
		return o
	}
	has := func(by int) func() bool { return func() bool { return e.index+by >= 0 && e.index+by < e.count() } }
	asks := func() bool { return e.count() > 0 && e.page().Asks() }
	ui, nothing := e.ui, func() {}
	return []study.Offer{
		offer("editor.retake", kit.Ctrl(fyne.KeyU), ui.Traced(e.retake), has(0)),
		offer("editor.ask", kit.Ctrl(fyne.KeyK), ui.Traced(e.ask), has(0)),
		offer("editor.unask", nil, e.dropQuestion, asks),
		offer("editor.delete", kit.Ctrl(fyne.KeyD), e.remove, has(0)),
		group(offer("editor.previous", kit.Ctrl(fyne.KeyPageUp), func() { e.pick(e.index - 1) }, has(-1))),
		offer("editor.next", kit.Ctrl(fyne.KeyPageDown), func() { e.pick(e.index + 1) }, has(1)),
		offer("editor.up", kit.CtrlShift(fyne.KeyPageUp), func() { e.move(-1) }, has(-1)),
		offer("editor.down", kit.CtrlShift(fyne.KeyPageDown), func() { e.move(1) }, has(1)),
		group(offer("editor.undo", nil, func() { e.travel(&e.undo, &e.redo) }, func() bool { return len(e.undo) > 0 })),
		offer("editor.redo", nil, func() { e.travel(&e.redo, &e.undo) }, func() bool { return len(e.redo) > 0 }),
		group(offer("editor.preview", kit.Ctrl(fyne.KeyT), e.preview, has(0))),
		group(offer("editor.new", nil, func() { e.Guard(func() { e.start(draft.New(nil), file{}) }) }, nil)),
		offer("editor.open", nil, e.chooseAndEdit, nil),
		offer("editor.save", kit.Ctrl(fyne.KeyS), func() { e.saveThen(nothing) }, nil),
		offer("editor.save-as", kit.CtrlShift(fyne.KeyS), func() { e.saveAs(nothing) }, nil),
		offer("editor.close", kit.Ctrl(fyne.KeyW), func() { e.Guard(e.close) }, nil),
	}
}

// Among adds the editor's menu to the window's commands, and takes from them the shortcuts that it needs.
func (e *Pane) Among(commands []kit.Command) []kit.Command {
	own, taken := []kit.Command(nil), map[string]bool{}
	for _, o := range e.offers() {
		own = append(own, o.Guarded())
		for _, shortcut := range o.Shortcuts {
			taken[shortcut.ShortcutName()] = true
		}
	}
	for i, c := range commands {
		commands[i].Shortcuts = slices.DeleteFunc(slices.Clone(c.Shortcuts), func(s fyne.Shortcut) bool { return taken[s.ShortcutName()] })
		switch c.Title {
		case "command.undo":
			commands[i].Run = e.lessonOr(c.Run, e.ui.Try(func() bool { return e.travel(&e.undo, &e.redo) }, "edit.nothing-to-undo"))
		case "command.redo":
			commands[i].Run = e.lessonOr(c.Run, e.ui.Try(func() bool { return e.travel(&e.redo, &e.undo) }, "edit.nothing-to-redo"))
		}
	}
	return append(commands, kit.InMenu("editor", own...)...)
}

// lessonOr leaves undo to the stage while that holds a board or a bug which no scene has yet.
func (e *Pane) lessonOr(onStage, onLesson func()) func() {
	return func() {
		if e.session.Editor.Active() || !e.onCourse() && (e.count() > 0 || len(e.undo)+len(e.redo) == 0) {
			onStage()
		} else {
			onLesson()
		}
	}
}
