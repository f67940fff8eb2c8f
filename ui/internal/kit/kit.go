// Package kit is the window's small set of widgets. Fyne gives every key to the focused widget, so
// each of these passes on the keys that it has no use for, and stepping works wherever the focus is.
package kit

import (
	"fyne.io/fyne/v2"

	"gridstep/lessons/text"
	"gridstep/ui/internal/paint"
)

// Key is a named key or a typed character. Exactly one field is set.
type Key struct {
	Name fyne.KeyName
	Rune rune
}

// Kit makes the widgets of one window. All of it belongs to the UI thread.
type Kit struct {
	Window  fyne.Window
	Printer *text.Printer
	Palette *paint.Palette
	// Zoom scales the controls, and stops growing where they would crowd out the rest. FullZoom
	// is the user's, for the text of surfaces that can make room by scrolling or shrinking.
	Zoom, FullZoom float32

	// OnKey and OnShortcut get what no widget and no modal wanted.
	OnKey      func(Key)
	OnShortcut func(fyne.Shortcut)

	modals  []*Modal
	lastDir string
}

// Attach starts listening to the window's keys.
func (k *Kit) Attach() {
	k.Window.Canvas().SetOnTypedKey(k.typedKey)
	k.Window.Canvas().SetOnTypedRune(k.typedRune)
}

// The least room, in units, in which the controls and a board fit.
const leastWidth, leastHeight = 720, 520

// FitZoom returns the Zoom for a window of a size.
func (k *Kit) FitZoom(size fyne.Size) float32 {
	fits := float32(int(min(size.Width/leastWidth, size.Height/leastHeight)*10)) / 10
	return min(k.FullZoom, max(1, fits))
}

// T words a key of the catalogue in the window's language.
func (k *Kit) T(key string, namesAndValues ...any) string { return k.Printer.T(key, namesAndValues...) }

// Focus gives the keys to a widget, or back to the window if it is nil.
func (k *Kit) Focus(widget fyne.Focusable) {
	if widget == nil {
		k.Window.Canvas().Unfocus()
	} else {
		k.Window.Canvas().Focus(widget)
	}
}

func (k *Kit) typedKey(event *fyne.KeyEvent) {
	name := event.Name
	if name == fyne.KeyEnter {
		name = fyne.KeyReturn
	}
	k.Press(Key{Name: name})
}

// A space comes as a named key as well, and that is the one that counts.
func (k *Kit) typedRune(char rune) {
	if char != ' ' {
		k.Press(Key{Rune: char})
	}
}

// Press hands a key to the top modal, or else to the window.
func (k *Kit) Press(key Key) {
	if top := len(k.modals) - 1; top < 0 || !k.modals[top].press(key) {
		k.OnKey(key)
	}
}

// isClicker reports whether a key must reach the window from anywhere.
func isClicker(name fyne.KeyName) bool {
	return name == fyne.KeyPageDown || name == fyne.KeyPageUp || name == fyne.KeyF11 || name == fyne.KeyF5
}

// SetVisible shows or hides an object, and reports whether that changed anything.
func SetVisible(object fyne.CanvasObject, visible bool) bool {
	switch {
	case object.Visible() == visible:
		return false
	case visible:
		object.Show()
	default:
		object.Hide()
	}
	return true
}
