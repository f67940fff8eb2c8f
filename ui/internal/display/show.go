package display

import (
	"bytes"
	"log"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"

	"gridstep/engine"
)

// Show shows the first window, or returns an [engine.Message] if the graphics driver refuses it.
// The toolkit would log that and then wait for ever, or panic. Asking the driver beforehand would
// load it twice at every start.
func Show(window fyne.Window) (err error) {
	var logged bytes.Buffer
	output := log.Writer()
	log.SetOutput(&logged)
	defer func() {
		log.SetOutput(output)
		if exists(window) {
			_, _ = logged.WriteTo(output) // as the log itself would
			return
		}
		_ = recover()
		err = engine.Msg("display.old-opengl")
	}()
	window.Show()
	return nil
}

// exists reports whether the system has made the window.
func exists(window fyne.Window) bool {
	made := true
	if native, ok := window.(driver.NativeWindow); ok {
		native.RunNative(func(handles any) {
			switch handles {
			case driver.X11WindowContext{}, driver.WaylandWindowContext{}, driver.WindowsWindowContext{}, driver.MacWindowContext{}:
				made = false
			}
		})
	}
	return made
}
