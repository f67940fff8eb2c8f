package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridstep/engine"
	"gridstep/ui/internal/kit"
)

// Presenting: the whole screen, larger text, and the keys that a clicker sends.

type presentation struct {
	presenting bool
	// escaped is set from the Esc that ended presenting until any key but a step. One button of a
	// clicker sends Esc and F5 in turn, and its second press must bring the presentation back.
	escaped bool
}

var blankKeys = kit.Typed("bB.")

func (w *window) togglePresenting() {
	w.presenting = !w.presenting
	w.Afar = w.presenting
	w.Rebuild()
	w.Window.SetFullScreen(w.presenting)
	if w.presenting {
		w.Tell(engine.Msg("view.presenting"))
	}
}

// SetPresenting starts or ends presenting, if need be.
func (w *window) SetPresenting(presenting bool) {
	if presenting != w.presenting {
		w.togglePresenting()
	}
}

// forClicker takes from the commands the keys that a clicker sends, and adds the blank.
func (w *window) forClicker(commands []kit.Command) []kit.Command {
	for i, c := range commands {
		commands[i].Keys = slices.DeleteFunc(slices.Clone(c.Keys), func(key kit.Key) bool {
			return key.Name == fyne.KeyF5 || slices.Contains(blankKeys, key)
		})
	}
	return append(commands, kit.Command{Menu: "view", Title: "command.blank", Keys: blankKeys, Global: true, Run: w.blankScreen})
}

func (w *window) blankScreen() {
	w.Pause()
	w.Blank()
}

// pressClicker gets the first say on a key, and reports whether it used it. A board that is being
// edited keeps b and the full stop, which are a stone and an empty cell.
func (w *window) pressClicker(key kit.Key) bool {
	escaped := w.escaped
	w.escaped = escaped && (key.Name == fyne.KeyPageDown || key.Name == fyne.KeyPageUp)
	switch {
	case w.Blanked():
		w.Unblank()
	case key.Name == fyne.KeyF5 && escaped && !w.presenting && !w.ModalOpen():
		w.togglePresenting()
	case w.presenting && slices.Contains(blankKeys, key) && !w.editing():
		w.blankScreen()
	default:
		return w.presenting && key.Name == fyne.KeyF5
	}
	return true
}

func (w *window) editing() bool {
	if w.screen != nil {
		return w.screen.Editing()
	}
	return w.session.Editor.Active()
}

// presentersBar is all the controls there are. Back and Next do what the clicker does.
func (w *window) presentersBar() *fyne.Container {
	click := func(name fyne.KeyName) func() { return func() { w.Press(kit.Key{Name: name}) } }
	next := w.Button(w.T("transport.next"), theme.NavigateNextIcon(), click(fyne.KeyPageDown))
	next.SetLit(true)
	menus := w.Dropdown("", func() (items []*fyne.MenuItem) {
		for _, menu := range w.menus() {
			items = append(items, &fyne.MenuItem{Label: menu.Label, ChildMenu: menu})
		}
		return items
	})
	menus.Icon, menus.Tip = theme.MenuIcon(), w.T("present.menus")
	return kit.Flow(slices.Concat(
		[]fyne.CanvasObject{w.Button(w.T("transport.back"), theme.NavigateBackIcon(), click(fyne.KeyPageUp)), next, w.player.Timeline},
		w.viewButtons(),
		[]fyne.CanvasObject{menus, w.Button(w.T("present.exit"), nil, w.Act(w.togglePresenting))})...)
}
