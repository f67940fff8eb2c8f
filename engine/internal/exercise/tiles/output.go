package tiles

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
)

// Finding the board in an output that has other things in it.

const slipList, slipMarks = "check.shape.list", "check.form.marks"

var (
	// typeNames are what NumPy puts around a number or a list.
	typeNames = regexp.MustCompile(`np\.[a-z]+\d*|array|matrix`)
	tileWord  = regexp.MustCompile(`^(-?\d+)(\.0*)?$`)
	floatTile = regexp.MustCompile(`\d\.`)
)

const marks = `[](){},;|'"`

// printedRow is the numbers that a line ends with.
type printedRow struct {
	line         answer.Line
	tiles        []int
	prompt, text string // what stands before the numbers, and the rest
}

func readRow(line answer.Line) printedRow {
	row, text := printedRow{line: line}, typeNames.ReplaceAllString(line.Text, "")
	start := len(text)
	for start > 0 {
		head := strings.TrimRight(text[:start], marks+" ")
		from := strings.LastIndexAny(head, marks+" :=>?") + 1
		word := tileWord.FindStringSubmatch(head[from:])
		if word == nil {
			start = len(head)
			break
		}
		tile, _ := strconv.Atoi(word[1])
		row.tiles, start = append(row.tiles, tile), from
	}
	slices.Reverse(row.tiles)
	row.prompt, row.text = text[:start], text[start:]
	return row
}

func tilesOf(rows []printedRow) (tiles []int) {
	for _, row := range rows {
		tiles = append(tiles, row.tiles...)
	}
	return tiles
}

// printedBoards lists the boards of an output: rows that follow one another, or one long line.
func printedBoards(rows []printedRow, height, width int) (boards [][]printedRow) {
	var block, loose []printedRow
	endBlock := func() {
		if len(block)%height == 0 {
			boards = slices.AppendSeq(boards, slices.Chunk(block, height))
		}
		block = nil
	}
	for _, row := range rows {
		switch len(row.tiles) {
		case width:
			block, loose = append(block, row), append(loose, row)
		case width * height:
			endBlock()
			boards = append(boards, []printedRow{row})
		default:
			endBlock()
		}
	}
	endBlock()
	bare := slices.DeleteFunc(slices.Clone(rows), func(row printedRow) bool { return len(row.tiles) == 0 })
	switch {
	case len(boards) > 0:
		return boards
	case len(loose) == height: // with other lines between them
		return [][]printedRow{loose}
	case len(tilesOf(bare)) == width*height && !slices.ContainsFunc(rows, func(row printedRow) bool { return row.prompt != "" }):
		return [][]printedRow{bare}
	default:
		return nil
	}
}

// ReadOutput takes the last board that is not a copy of the input, or else the last.
func (Exercise) ReadOutput(r *answer.Run) (reading answer.Reading, ok bool) {
	input := r.Puzzles[0].Board
	rows := make([]printedRow, len(r.Got))
	for i, line := range r.Got {
		rows[i] = readRow(line)
	}
	boards := printedBoards(rows, input.Rows, input.Cols)
	if sideways := r.Puzzles[0].Direction == engine.Left || r.Puzzles[0].Direction == engine.Right; len(boards) == 0 && r.OneRow && sideways {
		boards = printedBoards(rows, 1, input.Cols)
	}
	if len(boards) == 0 {
		return reading, false
	}
	board := boards[len(boards)-1]
	for _, other := range boards {
		if tiles := tilesOf(other); !slices.Equal(tiles, input.Cells[:len(tiles)]) {
			board = other
		}
	}
	var places []int // the line of each tile
	rest := board
	for _, line := range r.Got {
		if len(rest) == 0 || line != rest[0].line {
			reading.Slip(answer.SlipExtra, line)
			continue
		}
		rest[0].noteSlips(&reading, input.Cols)
		places, rest = append(places, slices.Repeat([]int{line.Number}, len(rest[0].tiles))...), rest[1:]
	}
	if len(boards) > 1 {
		reading.Slip("check.form.last-board", board[0].line)
	}
	tiles := make([]int, len(input.Cells))
	copy(tiles, tilesOf(board))
	for first := 0; first < len(tiles); first += input.Cols {
		reading.Lines = append(reading.Lines, answer.Line{Number: places[min(first, len(places)-1)], Text: spell(tiles[first : first+input.Cols])})
	}
	// If the work goes on after the last of several boards, they are all debug prints.
	const mostClosingLines = 2
	last := boards[len(boards)-1]
	unfinished := len(boards) > 1 && len(r.Got)-1-slices.Index(r.Got, last[len(last)-1].line) > mostClosingLines
	return reading, !unfinished || reading.Lines.Equal(r.Want)
}

func (row printedRow) noteSlips(reading *answer.Reading, width int) {
	if row.prompt != "" {
		reading.Slip(answer.SlipPrompt, row.line)
	}
	isFloat := floatTile.MatchString(row.text)
	if isFloat {
		reading.Slip(answer.SlipFloat, row.line)
	}
	switch {
	case strings.ContainsAny(row.text, "[]"):
		reading.Slip(slipList, row.line)
	case strings.ContainsAny(row.text, marks), !isFloat && strings.TrimSpace(row.text) != spell(row.tiles):
		reading.Slip(slipMarks, row.line)
	case len(row.tiles) != width:
		reading.Slip(answer.SlipLayout, row.line)
	}
}

func (Exercise) ComparesTokens(format exercise.InputFormat) bool { return format == kattis }

func spell(tiles []int) string {
	words := make([]string, len(tiles))
	for i, tile := range tiles {
		words[i] = strconv.Itoa(tile)
	}
	return strings.Join(words, " ")
}
