//go:build js

package browser

import (
	"fyne.io/fyne/v2"
	"github.com/fyne-io/gl-js"
	"github.com/fyne-io/glfw-js"

	"gridstep/ui/internal/browser/download"
)

// window adds what Fyne's lacks in a browser.
type window struct {
	fyne.Window
	full      bool
	onDropped func(fyne.Position, []fyne.URI)
}

// Resize only lays out a window that is not shown yet, since the page decides the size.
func (w *window) Resize(fyne.Size) {
	w.Window.Resize(fyne.NewSize(float32(global.Get("innerWidth").Float()), float32(global.Get("innerHeight").Float())))
}

func (w *window) SetOnDropped(dropped func(fyne.Position, []fyne.URI)) { w.onDropped = dropped }

func isFullScreen() bool { return document.Get("fullscreenElement").Truthy() }

// SetFullScreen does nothing where the browser allows none. Presenting then fills the page.
func (w *window) SetFullScreen(full bool) {
	w.full = full
	switch {
	case !document.Get("fullscreenEnabled").Truthy() || full == isFullScreen():
	case full:
		go download.Await(document.Get("documentElement").Call("requestFullscreen"))
	default:
		go download.Await(document.Call("exitFullscreen"))
	}
}

// Show also keeps the graphics context current for good. Fyne frees textures without making it so
// when the theme changes, which in a browser is a panic.
func (w *window) Show() {
	w.Window.Show()
	_ = glfw.Init(keptContext{}) // which only notes it
}

type keptContext struct{}

func (keptContext) OnMakeCurrent(context any) { gl.ContextWatcher.OnMakeCurrent(context) }
func (keptContext) OnDetach()                 {}
