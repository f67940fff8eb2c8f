// Gridstep steps through one move of 2048 and through Same Game, correct beside buggy.
package main

import (
	_ "embed"
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"gridstep/ui"
	"gridstep/ui/cli"
	"gridstep/ui/desktop"
)

// Fyne would look for this file beside the binary, which may have moved.
//
//go:embed FyneApp.toml
var description []byte

func main() {
	metadata := desktop.Metadata(description)
	// Given an ID, Fyne keeps a preferences file of its own, which two windows trip over.
	metadata.ID = ""
	app.SetMetadata(metadata)
	window := ui.Opener(func() fyne.App {
		desktop.LeaveConsole()
		return app.NewWithID(metadata.ID)
	})
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr, cli.WithVersion(metadata.Version), cli.WithWindow(window)))
}
