// Package subjects ties the right programs to their games, and draws the independent boards. Those
// share no code with the packs or the fresh boards.
package subjects

import (
	"math/rand/v2"
	"slices"
	"strings"

	"gridstep/engine"
	_ "gridstep/engine/games" // lists the exercises
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/dev/strength/testdata/programs"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
)

// Program goes from the numbers of an input to those of its answer.
type Program struct {
	File  string
	Solve func(in []int) []int
}

// Subject is a game, with its input and output as numbers.
type Subject struct {
	Game        *engine.Game
	Programs    []Program
	Input       func([]engine.Puzzle) []int
	Output      func(string) []int
	Independent func(*rand.Rand) [][]engine.Puzzle
}

// All lists the games.
var All = []Subject{
	{
		twenty48.Game,
		[]Program{
			{"tiles_lists.go", programs.Lists}, {"tiles_turns.go", programs.Turns},
			{"tiles_blocks.go", programs.Blocks}, {"tiles_walks.go", programs.Walks}, {"tiles_cases.go", programs.Cases},
		},
		tileInput, answer.Numbers, tileBoards,
	},
	{
		samegame.Game,
		[]Program{{"stones_recursive.go", programs.Recursive}, {"stones_queue.go", programs.Queue}, {"stones_union.go", programs.Union}},
		stoneInput, stoneOutput, stoneBoards,
	},
}

// tileInput is in the order of Kattis: the board, then 0 to 3 for left, up, right and down.
func tileInput(puzzles []engine.Puzzle) []int {
	return append(slices.Clone(puzzles[0].Board.Cells), slices.Index(twenty48.Game.Directions, puzzles[0].Direction))
}

func tileBoards(rng *rand.Rand) (inputs [][]engine.Puzzle) {
	for range 200_000 {
		board, gaps := engine.NewBoard(4, 4), rng.Float64()*rng.Float64()
		values := rng.Perm(10)[:1+rng.IntN(1+rng.IntN(10))]
		for i := range board.Cells {
			if rng.Float64() >= gaps || i == len(board.Cells)-1 && board.Pieces() == 0 {
				board.Cells[i] = 2 << values[rng.IntN(len(values))]
			}
		}
		inputs = append(inputs, []engine.Puzzle{{Board: board, Direction: twenty48.Game.Directions[rng.IntN(4)]}})
	}
	return inputs
}

// stoneInput is the number of games, and then each stone as 1, 2 or 3, top row first.
func stoneInput(puzzles []engine.Puzzle) []int {
	in := []int{len(puzzles)}
	for _, puzzle := range puzzles {
		for _, stone := range puzzle.Board.Cells {
			in = append(in, 1+strings.IndexRune("RGB", rune(stone)))
		}
	}
	return in
}

func stoneOutput(text string) []int {
	return answer.Numbers(strings.NewReplacer("color R", "1", "color G", "2", "color B", "3").Replace(text))
}

// stoneBoards has each stone copy or shun its neighbours, by odds that differ from board to board.
func stoneBoards(rng *rand.Rand) (inputs [][]engine.Puzzle) {
	const rows, cols = 10, 15
	for range 5000 {
		puzzles := make([]engine.Puzzle, 2)
		for game := range puzzles {
			board, colors := engine.NewBoard(rows, cols), rng.Perm(3)[:2+min(rng.IntN(4), 1)]
			odds := []float64{0, 0, 0.5, 0.9, 0.99}
			copyAbove, copyLeft, shun := odds[rng.IntN(5)], odds[rng.IntN(5)], odds[rng.IntN(5)]
			for i := range board.Cells {
				above, left := board.At(engine.Cell{Row: i/cols - 1, Col: i % cols}), board.At(engine.Cell{Row: i / cols, Col: i%cols - 1})
				stone := int("RGB"[colors[rng.IntN(len(colors))]])
				switch {
				case above != engine.Empty && rng.Float64() < copyAbove:
					stone = above
				case left != engine.Empty && rng.Float64() < copyLeft:
					stone = left
				case rng.Float64() < shun:
					for stone == above || stone == left {
						stone = int("RGB"[rng.IntN(3)])
					}
				}
				board.Cells[i] = stone
			}
			puzzles[game].Board = board
		}
		inputs = append(inputs, puzzles)
	}
	return inputs
}
