package games_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/width"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
)

// style is one way to write a grid: what stands round the board, round a row and between them.
type style struct {
	open, rowOpen, between, rowClose, nextRow, end string
	blanks                                         bool // it can leave an empty cell blank
}

var styles = []style{
	{between: " ", nextRow: "\n"},
	{rowOpen: "   ", between: "  ", rowClose: " ", nextRow: "\n"},
	{rowOpen: "\t", between: " ", nextRow: "\n"},
	{between: "\u00a0", nextRow: " / "},
	{between: ",", nextRow: "/"},
	{between: ", ", rowClose: ",", nextRow: "\n"},
	{between: "\t", nextRow: "\n", blanks: true},
	{between: ";", nextRow: "\n", blanks: true},
	{between: ",", nextRow: "\n", blanks: true},
	{between: " | ", nextRow: "\n"},
	{rowOpen: "| ", between: " | ", rowClose: " |", nextRow: "\n", blanks: true},
	{rowOpen: `"`, between: `","`, rowClose: `"`, nextRow: "\n", blanks: true},
	{rowOpen: "[", between: ", ", rowClose: "]", nextRow: "\n"},
	{open: "b = [", rowOpen: "['", between: "', '", rowClose: "']", nextRow: ", ", end: "]", blanks: true},
	{open: "int a[8][8] = {\n", rowOpen: "  {", between: ",", rowClose: "},", nextRow: "\n", end: "\n};"},
	{open: "[\n", rowOpen: `"`, between: " ", rowClose: `"`, nextRow: ",\n", end: "\n]"},
}

func pick[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

func (s style) write(rng *rand.Rand, board engine.Board, piece func(int) string) string {
	empty := pick(rng, "0", ".", "-", "_", "*")
	if s.blanks && rng.IntN(2) == 0 {
		empty = ""
	}
	var rows []string
	for row := range slices.Chunk(board.Cells, board.Cols) {
		cells := slices.Repeat([]string{empty}, len(row))
		for i, cell := range row {
			if cell != engine.Empty {
				cells[i] = piece(cell)
			}
		}
		rows = append(rows, s.rowOpen+strings.Join(cells, s.between)+s.rowClose)
	}
	return s.open + strings.Join(rows, s.nextRow) + s.end
}

func dress(rng *rand.Rand, text string) string {
	text = fmt.Sprintf(pick(rng, "%s", "%s\n", "\n\n%s\n\n", "```\n%s\n```", "Input:\n%s", "Ví dụ 2\n\n%s", "範例輸入 1\n```txt\n%s\n```\n"), text)
	if rng.IntN(4) == 0 {
		text = width.Widen.String(text)
	}
	return strings.ReplaceAll(text, "\n", pick(rng, "\n", "\r\n", "\r"))
}

func mustReadAs(t *testing.T, text string, want *games.Input) {
	t.Helper()
	if got, err := games.Parse(text, games.Options{}); err != nil || sketch(got) != sketch(want) {
		t.Errorf("%q\nwas read as %q, %v\nwant %s", text, got, err, sketch(want))
	}
}

func TestFormsCombineIn2048(t *testing.T) {
	rng := rand.New(rand.NewPCG(20, 48))
	names := [][]string{{"L", "left", "trái", "←"}, {"u", "UP", "lên", "上"}, {"R", "r", "Phải", "→"}, {"D", "down", "xuống", "向下"}}
	for range 4000 {
		way := rng.IntN(len(names))
		puzzle := engine.Puzzle{Board: twenty48.Random(rng, 2+rng.IntN(7)), Direction: engine.Direction("LURD"[way])}
		if puzzle.Board.Pieces() == 0 {
			continue
		}
		text := pick(rng, styles...).write(rng, puzzle.Board, strconv.Itoa)
		text = pick(rng, "", "", strconv.Itoa(puzzle.Board.Rows)+"\n") + text
		text = pick(rng, pick(rng, names[way]...)+"\n"+text, text+"\n"+pick(rng, names[way]...), text+"\n"+strconv.Itoa(way))
		mustReadAs(t, dress(rng, text), games.NewInput(twenty48.Game, puzzle))
	}
}

func TestFormsCombineInSameGame(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 58))
	compact := []style{{nextRow: "\n"}, {nextRow: "/"}, {open: "[", rowOpen: "'", rowClose: "'", nextRow: ", ", end: "]"}}
	for range 2000 {
		chosen, letters := pick(rng, slices.Concat(styles, compact)...), pick(rng, strings.ToUpper, strings.ToLower)
		var puzzles []engine.Puzzle
		var texts []string
		for range 1 + rng.IntN(3) {
			board := samegame.Noise(rng, 2+rng.IntN(8), 2+rng.IntN(13))
			for c := range board.Cols { // each column but the first is lower than the board
				for r := range min(c, 1) * rng.IntN(board.Rows) {
					board.Cells[r*board.Cols+c] = engine.Empty
				}
			}
			puzzles = append(puzzles, engine.Puzzle{Board: board})
			texts = append(texts, chosen.write(rng, board, func(stone int) string { return letters(string(rune(stone))) }))
		}
		count := pick(rng, "", strconv.Itoa(len(texts))+"\n", strconv.Itoa(len(texts))+"\n\n")
		mustReadAs(t, dress(rng, count+strings.Join(texts, "\n\n")), games.NewInput(samegame.Game, puzzles...))
	}
}

func TestEveryBoardReadsBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 4000 {
		board := samegame.Noise(rng, pick(rng, 1, 2, 3, 10, 20), pick(rng, 1, 2, 3, 15, 20))
		for i, keep := 0, rng.IntN(100); i < len(board.Cells); i++ {
			if rng.IntN(100) > keep {
				board.Cells[i] = engine.Empty
			}
		}
		if input := games.NewInput(samegame.Game, engine.Puzzle{Board: board}); board.Pieces() > 0 {
			mustReadAs(t, input.String(), input)
		}
	}
}

// A first row is the one that could be lost as a title, a label, a comment or a count.
func TestASlipInTheFirstRowIsNeverSkipped(t *testing.T) {
	for _, board := range []string{"RG\nGB", "RGB\nGBB", "rgbr\ngbbr", "R G B\nG B B", "R,G,B\nG,B,B", "2 4\n4 4\nL", "16 2 0\n4 4 0\n2 2 2\nL"} {
		want, err := games.Parse(board, games.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for at := range strings.Index(board, "\n") {
			for slip := byte('!'); slip <= '~'; slip++ {
				text := board[:at] + string(slip) + board[at+1:]
				got, err := games.Parse(text, games.Options{})
				if err == nil && (got.Len() != 1 || got.Puzzle(0).Board.Rows != want.Puzzle(0).Board.Rows ||
					len(got.Puzzle(0).Board.Diff(want.Puzzle(0).Board)) > 1) {
					t.Errorf("%q was read as %s", text, sketch(got))
				}
			}
		}
	}
}
