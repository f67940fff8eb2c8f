//go:build js

package browser

import (
	"slices"
	"strings"
	"syscall/js"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Fyne's driver swallows every key, types only ASCII, and calls the widgets off the UI thread. So
// it gets none, and we pass on those that are ours.

// keyNames holds Fyne's name for each of the browser's that we use.
var keyNames = map[string]fyne.KeyName{
	"ArrowLeft": fyne.KeyLeft, "ArrowRight": fyne.KeyRight, "ArrowUp": fyne.KeyUp, "ArrowDown": fyne.KeyDown,
	"PageUp": fyne.KeyPageUp, "PageDown": fyne.KeyPageDown, "Home": fyne.KeyHome, "End": fyne.KeyEnd,
	"Enter": fyne.KeyReturn, "Escape": fyne.KeyEscape, "Tab": fyne.KeyTab, " ": fyne.KeySpace,
	"Backspace": fyne.KeyBackspace, "Delete": fyne.KeyDelete,
	"F1": fyne.KeyF1, "F2": fyne.KeyF2, "F4": fyne.KeyF4, "F8": fyne.KeyF8, "F9": fyne.KeyF9,
}

var (
	browsersKeys = []fyne.KeyName{fyne.KeyF3, fyne.KeyF5, fyne.KeyF6, fyne.KeyF7, fyne.KeyF10, fyne.KeyF11, fyne.KeyF12}
	// oursWithCtrl edit, open and save, as in any editor on the web.
	oursWithCtrl = []fyne.KeyName{
		fyne.KeyA, fyne.KeyC, fyne.KeyV, fyne.KeyX, fyne.KeyY, fyne.KeyZ, fyne.KeyO, fyne.KeyS, fyne.KeyComma, fyne.KeyReturn,
		fyne.KeyLeft, fyne.KeyRight, fyne.KeyUp, fyne.KeyDown, fyne.KeyHome, fyne.KeyEnd, fyne.KeyBackspace, fyne.KeyDelete,
	}
	oursWithCtrlShift = []fyne.KeyName{fyne.KeyZ, fyne.KeyLeft, fyne.KeyRight}
)

// Keeps is for [kit.Browser].
func (*Page) Keeps(name fyne.KeyName, modifiers fyne.KeyModifier) bool {
	switch modifiers {
	case 0, fyne.KeyModifierShift:
		return slices.Contains(browsersKeys, name)
	case fyne.KeyModifierControl:
		return !slices.Contains(oursWithCtrl, name)
	case fyne.KeyModifierControl | fyne.KeyModifierShift:
		return !slices.Contains(oursWithCtrlShift, name)
	default:
		return true
	}
}

// canvas is what the driver's canvas offers beyond Fyne's interface.
type canvas interface {
	desktop.Canvas
	fyne.Canvas
	fyne.Shortcutable
	DismissMenu() bool
	ToggleMenu()
}

type keyboard struct {
	page   *Page
	canvas canvas
	typing
	// altAlone is set from the press of Alt until any other key.
	altAlone bool
}

func listenToKeys(p *Page) *keyboard {
	k := &keyboard{page: p, canvas: p.window.Canvas().(canvas)}
	listen(global, "keydown", k.down)
	listen(global, "keyup", k.up)
	listen(global, "blur", func(js.Value) { k.altAlone = false })
	listen(global, "paste", k.paste)
	k.listenToTyping()
	return k
}

// do delivers something on the UI thread.
func (k *keyboard) do(deliver func()) {
	fyne.Do(func() {
		deliver()
		k.followFocus()
	})
}

// stroke is a key that went down. It has a character only if it types one.
type stroke struct {
	name      fyne.KeyName
	char      rune
	modifiers fyne.KeyModifier
	// place is the letter or digit in the same place on a US keyboard, or zero.
	place rune
}

func strokeOf(event js.Value) stroke {
	key, held := event.Get("key").String(), func(name string) bool { return event.Get(name).Truthy() }
	s := stroke{name: keyNames[key]}
	if chars := []rune(key); len(chars) == 1 {
		s.char = chars[0]
	}
	if place := strings.TrimPrefix(strings.TrimPrefix(event.Get("code").String(), "Key"), "Digit"); len(place) == 1 {
		s.place = unicode.ToLower(rune(place[0]))
	}
	if held("shiftKey") {
		s.modifiers = fyne.KeyModifierShift
	}
	// AltGr types a character, and so does Option on a Mac.
	if s.char != 0 && held("altKey") && (held("ctrlKey") || s.char != s.place && strings.HasPrefix(global.Get("navigator").Get("platform").String(), "Mac")) {
		return s
	}
	if held("altKey") {
		s.modifiers |= fyne.KeyModifierAlt
	}
	if held("ctrlKey") || held("metaKey") {
		s.modifiers |= fyne.KeyModifierControl
		if s.char > unicode.MaxASCII {
			s.char = s.place
		}
		if s.name == "" && s.char != 0 {
			s.name = fyne.KeyName(unicode.ToUpper(s.char))
		}
	}
	return s
}

func (k *keyboard) down(event js.Value) {
	event.Call("stopPropagation")
	const ofInputMethod = 229
	key, s := event.Get("key").String(), strokeOf(event)
	k.altAlone = key == "Alt" && s.modifiers == fyne.KeyModifierAlt
	switch {
	case event.Get("isComposing").Truthy() || event.Get("keyCode").Equal(js.ValueOf(ofInputMethod)):
	case key == "Shift":
		k.do(func() { k.shift(desktop.Keyable.KeyDown) })
	case s.name == "" && s.char == 0 || k.page.Keeps(s.name, s.modifiers):
	case s.modifiers&fyne.KeyModifierControl == 0:
		event.Call("preventDefault")
		k.do(func() { k.press(s) })
	case s.name != fyne.KeyV: // which the browser turns into a paste
		event.Call("preventDefault")
		k.do(func() { k.shortcut(k.shortcutOf(s)) })
	}
}

func (k *keyboard) up(event js.Value) {
	event.Call("stopPropagation")
	switch key := event.Get("key").String(); {
	case key == "Shift":
		k.do(func() { k.shift(desktop.Keyable.KeyUp) })
	case key == "Alt" && k.altAlone:
		event.Call("preventDefault")
		k.do(k.canvas.ToggleMenu)
	}
}

// shift tells a text box, which selects while that key is down.
func (k *keyboard) shift(tell func(desktop.Keyable, *fyne.KeyEvent)) {
	if focused, ok := k.canvas.Focused().(desktop.Keyable); ok {
		tell(focused, &fyne.KeyEvent{Name: desktop.KeyShiftLeft})
	}
}

func (k *keyboard) press(s stroke) {
	switch {
	case s.name == fyne.KeyTab && s.modifiers == 0:
		k.canvas.FocusNext()
	case s.name == fyne.KeyTab:
		k.canvas.FocusPrevious()
	case s.name == fyne.KeyEscape:
		if dismissed := k.canvas.DismissMenu(); !dismissed {
			k.typeKey(s.name)
		}
	case s.name != "":
		k.typeKey(s.name)
	}
	if s.char > unicode.MaxASCII && s.place != 0 && !k.inTextBox() { // a layout that lacks the letters of the commands
		s.char = s.place
	}
	if s.char != 0 {
		k.typeRune(s.char)
	}
}

func (k *keyboard) typeKey(name fyne.KeyName) {
	if name == fyne.KeyReturn {
		k.page.keyboardWanted = false
	}
	if event, focused := (&fyne.KeyEvent{Name: name}), k.canvas.Focused(); focused != nil {
		focused.TypedKey(event)
	} else {
		k.canvas.OnTypedKey()(event)
	}
}

func (k *keyboard) typeRune(char rune) {
	if focused := k.canvas.Focused(); focused != nil {
		focused.TypedRune(char)
	} else {
		k.canvas.OnTypedRune()(char)
	}
}

func (k *keyboard) shortcutOf(s stroke) fyne.Shortcut {
	clipboard := k.page.Clipboard()
	for _, standard := range []fyne.KeyboardShortcut{
		&fyne.ShortcutUndo{}, &fyne.ShortcutRedo{}, &fyne.ShortcutSelectAll{}, &fyne.ShortcutCopy{Clipboard: clipboard}, &fyne.ShortcutCut{Clipboard: clipboard},
	} {
		if standard.Key() == s.name && standard.Mod() == s.modifiers {
			return standard
		}
	}
	return &desktop.CustomShortcut{KeyName: s.name, Modifier: s.modifiers}
}

func (k *keyboard) shortcut(shortcut fyne.Shortcut) {
	if focused, ok := k.canvas.Focused().(fyne.Shortcutable); ok {
		focused.TypedShortcut(shortcut)
	} else {
		k.canvas.TypedShortcut(shortcut)
	}
}

func (k *keyboard) paste(event js.Value) {
	event.Call("preventDefault")
	text, clipboard := event.Get("clipboardData").Call("getData", "text/plain").String(), &k.page.clipboard
	k.do(func() {
		clipboard.pasted = &text
		k.shortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
		clipboard.pasted = nil
	})
}
