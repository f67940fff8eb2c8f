package samegame

import (
	"strings"

	"gridstep/engine"
)

var examples = []engine.Example{
	{ID: "small", Puzzle: puzzle("GBBRG/RRBGG/RGBBR/RGGBR")},
	{ID: "tie", Puzzle: puzzle("RGBB/RGBR/RBGG")},
	{ID: "empty-columns", Puzzle: puzzle("GRRBG/BRRBB/BRRGG")},
	{ID: "cleared", Puzzle: puzzle("GGRBB/RRRBG/GRBBG/GRRBG")},
	{ID: "no-move", Puzzle: puzzle("RGBRG/GBRGB/BRGBR/RGBRG")},
	{ID: "full", Puzzle: puzzle("" +
		"GGBBBRRGGBRRRBB/GRRBBRGGGBBRGGB/RRRGBBBGRRBGGGR/BRGGGRBRRRBBGRR/BBGGRRBBRGGBRRG/" +
		"GBBRRRGBGGGRRBG/GGBBRGGGBBGRBBG/RGGBBGRRBRRRBGG/RRGRBBRRBBRGGGB/BRRRGBBRRBGGRBB")},
}

// puzzle reads rows from the top, with a slash between them.
func puzzle(text string) engine.Puzzle {
	rows := strings.Split(text, "/")
	board := engine.NewBoard(len(rows), len(rows[0]))
	for i, stone := range strings.Join(rows, "") {
		board.Cells[i] = int(stone)
	}
	return engine.Puzzle{Board: board}
}
