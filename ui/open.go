// Package ui is Gridstep's window.
package ui

import (
	"fyne.io/fyne/v2"

	"gridstep/engine/games"
	"gridstep/ui/internal/display"
	"gridstep/ui/internal/filedialog"
	"gridstep/ui/internal/launch"
)

// Opener returns what the command line calls to run the window until it closes. newApp is called
// only once there is a display.
func Opener(newApp func() fyne.App) func(launch.Request) error {
	return func(request launch.Request) error {
		if err := display.Check(); err != nil {
			return err
		}
		w := newWindow(newApp(), request, fyne.Do)
		w.SystemDialog = filedialog.System()
		defer w.shutDown()
		if err := display.Show(w.Window); err != nil {
			display.Alert(w.Window.Title(), w.Printer.Error(err))
			return err
		}
		w.quitOnHangUp()
		w.app.Run()
		return nil
	}
}

// follow does what the command line asked for, on top of the restored session.
func (w *window) follow(request launch.Request) {
	for _, warning := range request.Warnings {
		w.Complain(warning)
	}
	game := games.ByID(request.Game)
	if request.File != "" {
		w.openPath(request.File, games.Options{Game: game, Direction: request.Direction})
	} else if game != nil {
		w.session.SetGame(game)
	}
	if request.Direction != w.session.Puzzle().Direction {
		w.session.SetDirection(request.Direction)
	}
	if (request.Method != "" || len(request.Bugs) > 0) && game == w.session.Game() {
		program, err := game.Program(request.Method, request.Bugs...)
		if err != nil {
			w.Complain(err)
			return
		}
		w.Complain(w.session.ShowProgram(program, w.session.Input(), w.session.Case()))
	}
}
