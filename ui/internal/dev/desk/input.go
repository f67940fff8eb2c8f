//go:build linux

package desk

import (
	"slices"
	"strings"
	"time"

	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

var keysyms = map[string]xproto.Keysym{
	"ctrl": 0xffe3, "shift": 0xffe1, "alt": 0xffe9, "space": ' ', "Tab": 0xff09, "Return": 0xff0d, "Escape": 0xff1b, "Delete": 0xffff,
	"Home": 0xff50, "Left": 0xff51, "Up": 0xff52, "Right": 0xff53, "Down": 0xff54, "PageUp": 0xff55, "PageDown": 0xff56,
	"End": 0xff57, "Insert": 0xff63, "F1": 0xffbe, "F4": 0xffc1, "F6": 0xffc3, "F9": 0xffc6, "F11": 0xffc8,
}

func (d *Desk) fake(event, detail byte, x, y int) {
	xtest.FakeInput(d.conn, event, detail, 0, d.root, int16(x), int16(y), 0)
}

// Press taps each key in turn. A key is a name, an unshifted character, or a chord such as "ctrl+v".
func (d *Desk) Press(keys ...string) {
	for i, key := range keys {
		if i > 0 {
			// GLFW drops a second press of a key that bears the same millisecond.
			d.conn.Sync()
			time.Sleep(2 * time.Millisecond)
		}
		var codes []byte
		for name := range strings.SplitSeq(key, "+") {
			keysym, named := keysyms[name]
			if !named {
				keysym = xproto.Keysym(name[0])
			}
			codes = append(codes, d.keycodes[keysym])
			d.fake(xproto.KeyPress, d.keycodes[keysym], 0, 0)
		}
		for _, code := range slices.Backward(codes) {
			d.fake(xproto.KeyRelease, code, 0, 0)
		}
	}
	d.conn.Sync()
}

// SetLayout changes what the keys type. [Desk.Press] goes on naming them as on a US keyboard.
func (d *Desk) SetLayout(name string) error { return d.Command("setxkbmap", name).Run() }

// Point moves the mouse.
func (d *Desk) Point(x, y int) {
	d.fake(xproto.MotionNotify, 0, x, y)
	d.conn.Sync()
}

// Button presses or releases the left button.
func (d *Desk) Button(down bool) {
	d.fake(map[bool]byte{true: xproto.ButtonPress, false: xproto.ButtonRelease}[down], 1, 0, 0)
	d.conn.Sync()
}

// Click clicks at a point.
func (d *Desk) Click(x, y int) {
	d.Point(x, y)
	d.Button(true)
	d.Button(false)
}

// SetClipboard fills the clipboard. Its holder ends when the next one takes over, or with the display.
func (d *Desk) SetClipboard(text string) error {
	cmd := d.Command("xclip", "-selection", "clipboard")
	cmd.Stdin = strings.NewReader(text)
	return cmd.Run()
}

// Clipboard returns the clipboard's text.
func (d *Desk) Clipboard() string {
	text, _ := d.Command("xclip", "-selection", "clipboard", "-out").Output() // an empty clipboard is an error to xclip
	return string(text)
}
