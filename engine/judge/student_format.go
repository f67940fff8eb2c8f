package judge

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/proc"
	"gridstep/engine/internal/sample"
)

// InputFormat is the way a judge writes a 2048 puzzle.
type InputFormat string

// CLUE OJ gives a letter and then the board. Kattis gives the board and then a number.
const (
	Clue   InputFormat = "clue"
	Kattis InputFormat = "kattis"
)

// InputFormats lists the formats to choose from. It is empty for a game that has only one.
func InputFormats(game *engine.Game) []InputFormat {
	if playsTiles(game) {
		return []InputFormat{Clue, Kattis}
	}
	return nil
}

// Title names the format for people.
func (f InputFormat) Title() engine.Message { return engine.Msg("check.format." + string(f)) }

func (f InputFormat) write(game *engine.Game, puzzles []engine.Puzzle) string {
	if f != Kattis {
		return game.Format(puzzles...)
	}
	var text strings.Builder
	for _, puzzle := range puzzles {
		_, board, _ := strings.Cut(game.Format(puzzle), "\n")
		text.WriteString(board + strconv.Itoa(slices.Index(sample.Ways, puzzle.Direction)) + "\n")
	}
	return text.String()
}

// How well a run suggests that the program understood its input.
const (
	misread = iota
	unclear
	hung
	plausible = 10
	solved    = 100
)

var parseFailure = regexp.MustCompile(`ValueError|InputMismatch|NumberFormat|KeyError|invalid_argument|invalid syntax`)

// chooseFormat tries both formats on an example. A wrong program is right in neither, so it also
// counts for a format if the tiles that come out are those that went in.
func (s *student) chooseFormat(size int) []Note {
	formats := InputFormats(s.Game)
	if s.Format != "" || len(formats) == 0 {
		return nil
	}
	s.announce("check.stage.format", 0, 0)
	scores := map[InputFormat]int{}
	for _, way := range sample.Ways {
		puzzles := []engine.Puzzle{{Board: formatExample(size), Direction: way}}
		formats = slices.DeleteFunc(formats, func(format InputFormat) bool {
			if max(scores[Clue], scores[Kattis]) >= solved {
				return false
			}
			r := s.runAs(format, s.Timeout, puzzles)
			scores[format] += understanding(r)
			return r.Exceeded != proc.None
		})
	}
	s.Format = Clue
	if scores[Kattis] > scores[Clue] {
		s.Format = Kattis
	}
	if scores[s.Format] < plausible || scores[Clue] == scores[Kattis] {
		return []Note{newNote("check.format.guessed", "format", s.Format.Title())}
	}
	return []Note{newNote("check.format.found", "format", s.Format.Title())}
}

// formatExample has two-digit tiles, so that a program which takes the first digit for its
// direction prints a number that no move could make. Each swipe gives another result.
func formatExample(size int) engine.Board {
	rng := rand.New(rand.NewPCG(4, 4))
	board := engine.NewBoard(size, size)
	for i := range board.Cells {
		board.Cells[i] = []int{0, 16, 16, 32, 64}[rng.IntN(5)]
	}
	board.Cells[0] = 512
	return board
}

func understanding(r *studentRun) int {
	numbers := answer.Numbers(r.Stdout)
	cells := len(r.puzzles[0].Board.Cells)
	tiles := numbers[max(len(numbers)-cells, 0):]
	switch {
	case r.got.Contains(r.want) || slices.Equal(tiles, answer.Numbers(r.expected)):
		return solved
	case len(tiles) == cells && slices.Contains(tiles, r.puzzles[0].Board.Cells[0]):
		return plausible
	case r.Exceeded != proc.None:
		return hung * len(sample.Ways) // it is not tried again
	case parseFailure.MatchString(r.Stderr):
		return misread
	default:
		return unclear
	}
}
