// Package kit is the window's small set of widgets. Fyne gives every key to the focused widget, so
// each of these passes on the keys that it has no use for, and stepping works wherever the focus is.
package kit

import (
	"context"
	"sync"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/lessons/text"
	"gridstep/ui/internal/filedialog"
	"gridstep/ui/internal/paint"
)

// Key is a named key or a typed character. Exactly one field is set.
type Key struct {
	Name fyne.KeyName
	Rune rune
}

// Kit makes the widgets of one window, and carries its notices and its background work. All of it
// belongs to the UI thread.
type Kit struct {
	Window  fyne.Window
	Printer *text.Printer
	Palette *paint.Palette
	// Zoom scales the controls, and stops growing where they would crowd out the rest. FullZoom
	// is the user's, for the text of surfaces that can make room by scrolling or shrinking.
	Zoom, FullZoom float32
	// Afar raises the Zoom, for a projector.
	Afar bool

	// OnKey and OnShortcut get what no widget and no modal wanted.
	OnKey      func(Key)
	OnShortcut func(fyne.Shortcut)

	// SystemDialog chooses files, unless it is nil, as it is in tests.
	SystemDialog filedialog.Ask

	// Browser is nil on a desktop.
	Browser Browser

	// Refresh brings all that is in view up to date.
	Refresh func()

	Life  context.Context // ends when the window closes
	Tasks sync.WaitGroup
	end   context.CancelFunc
	do    func(func())

	notice
	keyboard
	tips    tips
	blank   *blank
	modals  []*Modal
	lastDir string
	pointed *Surface // the one under the mouse, or nil
}

// New starts listening to a window's keys. do runs a function on the UI thread.
func New(window fyne.Window, do func(func())) *Kit {
	k := &Kit{Window: window, do: do, notice: notice{diskFaults: map[string]bool{}}}
	k.Life, k.end = context.WithCancel(context.Background())
	k.listen()
	fyne.CurrentApp().Lifecycle().SetOnStarted(func() {
		reloadFonts()
		k.RefitNotice()
	})
	return k
}

// The least room, in units, in which the controls and a board fit.
const leastWidth, leastHeight = 720, 520

// The room, in units, that a projector's picture is divided into: at 1024×768, 12 units are 14 pixels.
const afarWidth, afarHeight = 850, 630

// FitZoom returns the Zoom for a window of a size.
func (k *Kit) FitZoom(size fyne.Size) float32 {
	fits := float32(int(min(size.Width/leastWidth, size.Height/leastHeight)*10)) / 10
	zoom := min(k.FullZoom, max(1, fits))
	if k.Afar {
		return max(zoom, float32(int(min(size.Width/afarWidth, size.Height/afarHeight)*10))/10)
	}
	return zoom
}

// T words a key of the catalogue in the window's language.
func (k *Kit) T(key string, namesAndValues ...any) string { return k.Printer.T(key, namesAndValues...) }

// Words words the keys that share a prefix.
func (k *Kit) Words(prefix string, names ...string) []string {
	return Labels(names, func(name string) string { return k.T(prefix + name) })
}

// Labels words each of some items.
func Labels[T any](items []T, label func(T) string) []string {
	labels := make([]string, len(items))
	for i, item := range items {
		labels[i] = label(item)
	}
	return labels
}

// Focus gives the keys to a widget, or back to the window if it is nil.
func (k *Kit) Focus(widget fyne.Focusable) {
	if widget == nil {
		k.Window.Canvas().Unfocus()
	} else {
		k.Window.Canvas().Focus(widget)
	}
}

// Focused reports whether a widget has the keys.
func (k *Kit) Focused() bool { return k.Window.Canvas().Focused() != nil }

// Press hands a key to the top modal, or else to the window.
func (k *Kit) Press(key Key) {
	taken := k.ModalOpen() && k.topModal().press(key)
	if !taken {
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

// Act makes a handler of an action: the last notice goes, the action runs, and the result shows.
func (k *Kit) Act(action func()) func() {
	return func() {
		k.Dismiss()
		k.hideTips()
		action()
		k.Refresh()
	}
}

// Do runs an action as [Kit.Act] would.
func (k *Kit) Do(action func()) { k.Act(action)() }

// Copy fills the clipboard, and tells of it.
func (k *Kit) Copy(text, note string) {
	fyne.CurrentApp().Clipboard().SetContent(text)
	k.Tell(engine.Msg(note))
}

// Arrows holds the way that each arrow key points.
var Arrows = map[fyne.KeyName]engine.Cell{
	fyne.KeyLeft: {Col: -1}, fyne.KeyRight: {Col: 1}, fyne.KeyUp: {Row: -1}, fyne.KeyDown: {Row: 1},
}

// Later runs a function on the UI thread, unless the window has closed by then.
func (k *Kit) Later(apply func()) {
	if k.Life.Err() == nil {
		k.do(func() {
			if k.Life.Err() == nil {
				apply()
			}
		})
	}
}

// Background does long work off the UI thread. What the work returns runs on that thread, unless
// it was cancelled first. Closing the window cancels it and waits for it.
func (k *Kit) Background(work func(ctx context.Context) (apply func())) (cancel func()) {
	ctx, cancel := context.WithCancel(k.Life)
	k.Tasks.Go(func() {
		apply := work(breathing{ctx, k})
		k.Later(func() {
			defer cancel()
			if ctx.Err() == nil {
				apply()
			}
		})
	})
	return cancel
}

// End cancels all work, and waits for it.
func (k *Kit) End() {
	k.end()
	k.Tasks.Wait()
}
