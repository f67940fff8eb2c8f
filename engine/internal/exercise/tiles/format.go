package tiles

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
)

// CLUE OJ gives a letter and then the board. Kattis gives the board and then a number.
const clue, kattis exercise.InputFormat = "clue", "kattis"

var (
	kattisEnding = regexp.MustCompile(`^[\d\s]+\n\s*[0-3]\s*$`)
	spellsLetter = regexp.MustCompile(`['"][LRUD]+['"]`)
)

func (Exercise) Formats() []exercise.InputFormat { return []exercise.InputFormat{clue, kattis} }

func (Exercise) FormatOf(text string) exercise.InputFormat {
	if kattisEnding.MatchString(text) {
		return kattis
	}
	return clue
}

// FormatReadBy takes a source for Kattis's if it spells no direction's letter.
func (Exercise) FormatReadBy(source string) exercise.InputFormat {
	if !spellsLetter.MatchString(source) {
		return kattis
	}
	return clue
}

func (Exercise) Write(format exercise.InputFormat, puzzles []engine.Puzzle) string {
	if format != kattis {
		return game.Format(puzzles...)
	}
	var text strings.Builder
	for _, puzzle := range puzzles {
		_, board, _ := strings.Cut(game.Format(puzzle), "\n")
		text.WriteString(board + strconv.Itoa(slices.Index(game.Directions, puzzle.Direction)) + "\n")
	}
	return text.String()
}

// FormatProbes have two-digit tiles, so that a program which takes the first digit for its
// direction prints a number that no move could make. Each swipe gives another result.
func (Exercise) FormatProbes(rows, cols int) (probes []engine.Puzzle) {
	rng := rand.New(rand.NewPCG(4, 4))
	board := engine.NewBoard(rows, cols)
	for i := range board.Cells {
		board.Cells[i] = []int{0, 16, 16, 32, 64}[rng.IntN(5)]
	}
	board.Cells[0] = 512
	for _, way := range game.Directions {
		probes = append(probes, engine.Puzzle{Board: board, Direction: way})
	}
	return probes
}

// Understood counts an output as near if the tiles that come out are those that went in.
func (Exercise) Understood(r *answer.Run) (right, near bool) {
	numbers, before := answer.Numbers(r.Stdout), r.Puzzles[0].Board.Cells
	tiles := numbers[max(len(numbers)-len(before), 0):]
	return slices.Equal(tiles, answer.Numbers(r.Expected)), len(tiles) == len(before) && slices.Contains(tiles, before[0])
}
