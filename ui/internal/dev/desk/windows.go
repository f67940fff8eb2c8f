//go:build linux

package desk

import (
	"errors"
	"os/exec"
	"time"

	"github.com/jezek/xgb/xproto"
)

// Window is a program's window.
type Window = xproto.Window

// Active is the window that has the keys.
func (d *Desk) Active() Window { return Window(d.rootWindow("_NET_ACTIVE_WINDOW")) }

// OpenBeside starts a program while another is open, and returns once its window has the focus.
func (d *Desk) OpenBeside(cmd *exec.Cmd) error {
	other := d.Active()
	if err := d.start(cmd); err != nil {
		return err
	}
	if !Await(2*time.Minute, func() bool { return d.Active() != other && d.Active() != 0 }) {
		return errors.New("no second window came up")
	}
	return nil
}

func (d *Desk) atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(d.conn, false, uint16(len(name)), name).Reply()
	if err != nil {
		return xproto.AtomNone
	}
	return reply.Atom
}

// request asks the window manager for something, in the words of the EWMH standard.
func (d *Desk) request(window Window, kind string, data [5]uint32) {
	event := xproto.ClientMessageEvent{Format: 32, Window: window, Type: d.atom(kind), Data: xproto.ClientMessageDataUnionData32New(data[:])}
	xproto.SendEvent(d.conn, false, d.root, xproto.EventMaskSubstructureRedirect|xproto.EventMaskSubstructureNotify, string(event.Bytes()))
	d.conn.Sync()
}

// Activate brings a window to the front, and reports whether it got the keys.
func (d *Desk) Activate(window Window) bool {
	const byTheUser = 2
	d.request(window, "_NET_ACTIVE_WINDOW", [5]uint32{byTheUser})
	return Await(time.Minute, func() bool { return d.Active() == window })
}

// Resize gives the active window a size, at the top left of the screen.
func (d *Desk) Resize(width, height int) {
	const remove, placeAndSize = 0, 0xF << 8
	down, across := d.atom("_NET_WM_STATE_MAXIMIZED_VERT"), d.atom("_NET_WM_STATE_MAXIMIZED_HORZ")
	d.request(d.Active(), "_NET_WM_STATE", [5]uint32{remove, uint32(down), uint32(across)})
	d.request(d.Active(), "_NET_MOVERESIZE_WINDOW", [5]uint32{placeAndSize, 0, 0, uint32(width), uint32(height)})
}

// Width is that of the active window, or zero if there is none.
func (d *Desk) Width() int {
	reply, err := xproto.GetGeometry(d.conn, xproto.Drawable(d.Active())).Reply()
	if err != nil {
		return 0
	}
	return int(reply.Width)
}
