// Package launch is what the command line hands to the window, so that neither imports the other.
package launch

import (
	"gridstep/engine"
	"gridstep/ui/internal/settings"
)

// Request is a checked command line. A field that was not given is zero.
type Request struct {
	// File is the path to open. It exists, but has not been read.
	File string
	// Game is set if a game, a method or a bug was named. Method and Bugs belong to it.
	Game, Method string
	Bugs         []string
	Direction    engine.Direction
	Settings     *settings.Store
	Warnings     []engine.Message // from loading the settings
	Version      string
}
