// Package ui is Gridstep's window.
package ui

import (
	"image"
	"runtime/debug"
	"time"

	"fyne.io/fyne/v2"

	"gridstep/engine/games"
	"gridstep/lessons/text"
	"gridstep/ui/internal/display"
	"gridstep/ui/internal/filedialog"
	"gridstep/ui/internal/launch"
	"gridstep/ui/internal/pane/help"
)

// Opener returns what the command line calls to run the window until it closes. newApp is called
// only once there is a display.
func Opener(newApp func() fyne.App) func(launch.Request) error {
	return func(request launch.Request) error {
		if err := display.Check(); err != nil {
			return err
		}
		hurryStart()
		go text.For(request.Settings.Language()).T("kit.ok") // reads the catalogue while the toolkit starts
		w := newWindow(newApp(), request, nil, fyne.Do, display.Room)
		w.greet(request)
		w.SystemDialog = filedialog.System()
		defer w.shutDown()
		if err := display.Show(w.Window); err != nil {
			display.Alert(w.Window.Title(), w.Printer.Error(err))
			return err
		}
		w.quitOnHangUp()
		w.refitScreen(display.Room())
		w.app.Run()
		return nil
	}
}

// greet welcomes a new user once, unless the command line already says what to show.
func (w *window) greet(request launch.Request) {
	if request.File != "" || request.Game != "" {
		return
	}
	first := w.keeper.ClaimFirstStart(w.own)
	if first {
		help.Welcome(w.ui, w.check.Open)
	}
}

// hurryStart keeps the garbage collector out of the way until the first frame, and then gives back
// the memory that starting took.
func hurryStart() {
	usual := debug.SetGCPercent(800)
	time.AfterFunc(time.Second, func() {
		debug.SetGCPercent(usual)
		debug.FreeOSMemory()
	})
}

// windowFrame is the room left for the title bar and the borders, which are not ours to measure.
var windowFrame = fyne.NewSize(16, 48)

// fitted shrinks a size, in units, to a screen's room, in pixels.
func fitted(size fyne.Size, room image.Point, scale float32) fyne.Size {
	if room.X <= 0 || room.Y <= 0 {
		return size
	}
	return size.Min(fyne.NewSize(float32(room.X)/scale, float32(room.Y)/scale).Subtract(windowFrame))
}

// refitScreen is for a screen that enlarges everything, which the toolkit knows only once the window shows.
func (w *window) refitScreen(room image.Point) {
	size, scale := w.Window.Canvas().Size(), w.Window.Canvas().Scale()
	if fit := fitted(size, room, scale); scale > 1 && fit != size {
		w.Window.Resize(fit)
		w.Window.CenterOnScreen()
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
