//go:build js

package browser

import (
	"fmt"
	"strings"
	"syscall/js"

	"fyne.io/fyne/v2"

	"gridstep/ui/internal/kit"
)

// typing is an unseen text area of the page. It has the focus while one of our text boxes has, so
// that an input method works and a tablet shows its keyboard. Each change in it is typed into the box.
type typing struct {
	area js.Value
	held []rune // its text as we last saw it
}

// filler is what the area holds at rest, since a tablet's Backspace shows only as text that went.
var filler = strings.Repeat(" ", 40)

func (k *keyboard) listenToTyping() {
	k.area = document.Call("getElementById", "typing")
	k.refill()
	listen(global, "pointerdown", func(js.Value) { k.page.keyboardWanted = false })
	listen(k.area, "input", func(event js.Value) {
		k.typeChange()
		if !event.Get("isComposing").Truthy() {
			k.refill()
		}
	})
	listen(k.area, "compositionend", func(js.Value) {
		k.typeChange()
		k.refill()
	})
}

func (t *typing) refill() {
	t.held = []rune(filler)
	t.area.Set("value", filler)
}

func (k *keyboard) typeChange() {
	before, now := k.held, []rune(k.area.Get("value").String())
	k.held = now
	for len(before) > 0 && len(now) > 0 && before[0] == now[0] {
		before, now = before[1:], now[1:]
	}
	k.do(func() {
		for range before {
			k.typeKey(fyne.KeyBackspace)
		}
		for _, char := range now {
			switch char {
			case '\n':
				k.typeKey(fyne.KeyReturn)
			case ' ':
				k.press(stroke{name: fyne.KeySpace, char: char})
			default:
				k.typeRune(char)
			}
		}
	})
}

func (k *keyboard) inTextBox() bool {
	_, isBox := k.canvas.Focused().(*kit.Entry)
	return isBox
}

// ShowKeyboard is for [kit.Browser].
func (p *Page) ShowKeyboard() { p.keyboardWanted = true }

// followFocus also puts the area by the box, where an input method then shows its choices.
func (k *keyboard) followFocus() {
	var at fyne.Position
	if box, found := k.canvas.Focused().(*kit.Entry); found {
		at = fyne.CurrentApp().Driver().AbsolutePositionForObject(box).AddXY(0, box.Size().Height)
	} else if !k.page.keyboardWanted {
		k.area.Call("blur")
		return
	}
	style := k.area.Get("style")
	style.Set("left", percent(at.X, k.canvas.Size().Width))
	style.Set("top", percent(at.Y, k.canvas.Size().Height))
	k.area.Call("focus", map[string]any{"preventScroll": true})
}

func percent(part, whole float32) string { return fmt.Sprintf("%.1f%%", min(95, 100*part/whole)) }
