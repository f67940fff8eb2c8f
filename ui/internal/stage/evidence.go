package stage

import (
	"gridstep/engine"
	"gridstep/ui/internal/board"
)

// Evidence is how a report shows the first place at which a program's answer goes wrong.
type Evidence struct {
	// Input is the given board, where the other two do not show it.
	Input            *board.View
	Expected, Theirs board.View
	// Lines is set where the boards alone do not tell the two answers apart.
	Lines   bool
	Caption engine.Message
}

// Swipe names a puzzle's given board by its direction, if it has one.
func Swipe(way engine.Direction) engine.Message {
	if way == 0 {
		return engine.Msg("side.input")
	}
	return engine.Msg("lab.swipe", "direction", engine.Msg("direction."+string(way)))
}
