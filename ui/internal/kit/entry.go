package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Entry is Fyne's text box, except that Esc, Tab, the clicker's keys and the window's shortcuts
// get out of it, and it takes no more text than it can show.
type Entry struct {
	widget.Entry
	// OnLongPaste gets a paste that is too long even for the empty box, which is otherwise refused.
	OnLongPaste func(text string)
	// OnKey may take a key before the box does.
	OnKey func(name fyne.KeyName) bool

	kit *Kit
}

// Entry makes a text box of one line.
func (k *Kit) Entry() *Entry {
	e := &Entry{kit: k}
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	e.ExtendBaseWidget(e)
	return e
}

// CodeEntry makes a text box of many lines, in a fixed-width font.
func (k *Kit) CodeEntry() *Entry {
	e := k.Entry()
	e.MultiLine, e.TextStyle.Monospace = true, true
	return e
}

// AcceptsTab leaves Tab to move the focus.
func (*Entry) AcceptsTab() bool { return false }

// TypedKey passes on the keys that are not for typing.
func (e *Entry) TypedKey(event *fyne.KeyEvent) {
	taken := e.OnKey != nil && e.OnKey(event.Name)
	switch name := event.Name; {
	case taken:
	case isClicker(name) || name == fyne.KeyEscape || len(name) > 1 && name[0] == 'F':
		e.kit.typedKey(event)
	default:
		e.Entry.TypedKey(event)
	}
}

// TypedShortcut keeps the shortcuts for editing text.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	switch _, isPaste := shortcut.(*fyne.ShortcutPaste); {
	case isPaste:
		e.paste()
	case editsText(shortcut):
		e.Entry.TypedShortcut(shortcut)
	default:
		e.kit.OnShortcut(shortcut)
	}
}

// KeyDown lets the window's chords out.
func (e *Entry) KeyDown(event *fyne.KeyEvent) {
	e.Entry.KeyDown(event)
	e.kit.KeyDown(event)
}

// SetText replaces the text.
func (e *Entry) SetText(text string) {
	loadFontsFor(text, e.TextStyle.Monospace)
	e.Entry.SetText(text)
}

// SetPlaceHolder sets what the box shows while it is empty.
func (e *Entry) SetPlaceHolder(text string) {
	loadFontsFor(text, e.TextStyle.Monospace)
	e.Entry.SetPlaceHolder(text)
}

func editsText(shortcut fyne.Shortcut) bool {
	custom, ok := shortcut.(*desktop.CustomShortcut)
	if !ok {
		return true
	}
	switch custom.KeyName {
	case fyne.KeyLeft, fyne.KeyRight, fyne.KeyUp, fyne.KeyDown, fyne.KeyBackspace, fyne.KeyDelete, fyne.KeyHome, fyne.KeyEnd:
		return true
	}
	return false
}

// TappedSecondary opens a menu in our language, which Fyne's own cannot follow.
func (e *Entry) TappedSecondary(event *fyne.PointEvent) {
	clipboard := fyne.CurrentApp().Clipboard()
	item := func(key string, shortcut fyne.Shortcut) *fyne.MenuItem {
		return fyne.NewMenuItem(e.kit.T(key), func() { e.TypedShortcut(shortcut) })
	}
	e.kit.Focus(e)
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("",
		item("kit.cut", &fyne.ShortcutCut{Clipboard: clipboard}),
		item("kit.copy", &fyne.ShortcutCopy{Clipboard: clipboard}),
		item("kit.paste", &fyne.ShortcutPaste{Clipboard: clipboard}),
		item("kit.select-all", &fyne.ShortcutSelectAll{}),
	), e.kit.Window.Canvas(), event.AbsolutePosition)
}

// FocusAll takes the keys with all of the text selected, so that typing replaces it.
func (e *Entry) FocusAll() {
	e.kit.Focus(e)
	e.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// SetTextAtEnd replaces the text, and puts the cursor after it.
func (e *Entry) SetTextAtEnd(text string) {
	if e.SelectedText() != "" { // SetText would keep it; and a box not yet shown can take no key
		e.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	}
	e.SetText(text)
	e.CursorColumn = len([]rune(text))
	e.Refresh()
}
