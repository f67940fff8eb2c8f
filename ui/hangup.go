//go:build !js

package ui

import (
	"os/signal"
	"syscall"
)

// Fyne quits on an interrupt by itself, but not when the terminal goes away.
func (w *window) quitOnHangUp() {
	ended, stop := signal.NotifyContext(w.Life, syscall.SIGHUP)
	w.Tasks.Go(func() {
		defer stop()
		<-ended.Done()
		w.Later(w.app.Quit)
	})
}
