//go:build linux && cgo && !wayland

// Package display tells whether a window can open, since the toolkit panics when it cannot.
package display

/*
#cgo LDFLAGS: -lX11
#include <X11/Xlib.h>

enum { usable, unreachable, no_opengl };

// The connection stays open: a server resets when its last client leaves, and would then turn
// the window away.
static int probe(void) {
	int opcode, event, error;
	XInitThreads(); // the toolkit needs it, and it must be the first call of all
	Display *display = XOpenDisplay(NULL);
	if (!display) return unreachable;
	return XQueryExtension(display, "GLX", &opcode, &event, &error) ? usable : no_opengl;
}
*/
import "C"

import (
	"os"
	"time"

	"gridstep/engine"
)

// patience allows for a display forwarded over a slow link.
const patience = 10 * time.Second

// Check returns nil, or one [engine.Message] that says what is wrong and what to do.
// It connects as the toolkit will, so that it also meets a refusal for want of authority.
func Check() error {
	name := os.Getenv("DISPLAY")
	if name == "" && os.Getenv("WAYLAND_DISPLAY") != "" {
		return engine.Msg("display.wayland")
	}
	if name == "" {
		return engine.Msg("display.none")
	}
	result := make(chan C.int, 1)
	go func() { result <- C.probe() }()
	select {
	case outcome := <-result:
		switch outcome {
		case C.usable:
			return nil
		case C.no_opengl:
			return engine.Msg("display.no-opengl", "display", name)
		}
	case <-time.After(patience):
	}
	return engine.Msg("display.unreachable", "display", name)
}
