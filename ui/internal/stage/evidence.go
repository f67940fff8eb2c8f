package stage

import (
	"gridstep/engine"
	"gridstep/ui/internal/board"
)

// Evidence is how a report shows the first place at which a program's answer goes wrong.
type Evidence struct {
	Exhibits []Exhibit
	// Lines is set where the boards alone do not tell the two answers apart.
	Lines   bool
	Caption engine.Message
}

// Exhibit is one board of the evidence. One with no cells stands for an output that gave no board.
type Exhibit struct {
	Title engine.Message
	Tone  Tone
	View  board.View
}

// Tone says whether an exhibit shows what is right or what is wrong.
type Tone uint8

// The tones.
const (
	ToneNeutral Tone = iota
	ToneRight
	ToneWrong
)

// Swipe names a puzzle's given board by its direction, if it has one.
func Swipe(way engine.Direction) engine.Message {
	if way == 0 {
		return engine.Msg("side.input")
	}
	return engine.Msg("lab.swipe", "direction", engine.Msg("direction."+string(way)))
}
