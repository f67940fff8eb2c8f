//go:build js

// Gridstep-web is the window for a browser, with no command line. `make web` builds the site round it.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"gridstep/ui"
)

var version = "dev" // the build sets it

func main() {
	app.SetMetadata(fyne.AppMetadata{Name: "Gridstep", Version: version, Migrations: map[string]bool{"fyneDo": true}})
	ui.Browse(app.NewWithID(""), version)
}
