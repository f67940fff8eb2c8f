package ui

import (
	"image"

	"fyne.io/fyne/v2"

	"gridstep/ui/internal/browser"
	"gridstep/ui/internal/launch"
	"gridstep/ui/internal/settings"
)

// Browse runs the window in a web page, for as long as that is open.
func Browse(app fyne.App, version string) {
	hurryStart()
	page := browser.Open(app)
	request := launch.Request{Version: version}
	request.Settings, request.Warnings = settings.Load(browser.SettingsFile, nil)
	w := newWindow(page, request, page, fyne.Do, func() image.Point { return image.Point{} })
	openLink := func(address string) {
		w.Do(func() {
			// A lesson stays in the address, so that a reload returns to it. A moment would undo the work done since.
			if isLesson := w.openLink(address); !isLesson {
				page.ForgetLink()
			}
		})
	}
	if address := page.Link(); address != "" {
		openLink(address)
	} else {
		w.greet(request)
	}
	page.Listen(w.Kit, browser.Handlers{Link: openLink, Hidden: w.keeper.Flush, Unsaved: w.editor.Unsaved})
	w.Window.Show()
	app.Run()
}
