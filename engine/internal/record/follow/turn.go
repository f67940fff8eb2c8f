package follow

import (
	"encoding/binary"
	"slices"

	"gridstep/engine"
)

// size is the shape of the board as the judge draws it.
type size struct{ rows, cols int }

func sizeOf(b engine.Board) size { return size{b.Rows, b.Cols} }

func (s size) cells() int   { return s.rows * s.cols }
func (s size) least() int   { return min(s.rows, s.cols) }
func (s size) square() bool { return s.rows == s.cols }

func (s size) cell(at int) engine.Cell { return engine.Cell{Row: at / s.cols, Col: at % s.cols} }

func (s size) board(cells []int) engine.Board {
	return engine.Board{Rows: s.rows, Cols: s.cols, Cells: cells}
}

// turn is one of the eight ways to hold a board: the flips come first, and then the swap.
type turn uint8

const (
	flipRows turn = 1 << iota
	flipCols
	swapped

	allTurns = 8
)

// index returns the program's two indices of a drawn cell, counted from the board's corner.
func (t turn) index(s size, at int) (i, j int) {
	i, j = at/s.cols, at%s.cols
	if t&flipRows != 0 {
		i = s.rows - 1 - i
	}
	if t&flipCols != 0 {
		j = s.cols - 1 - j
	}
	if t&swapped != 0 {
		return j, i
	}
	return i, j
}

func (t turn) message() engine.Message {
	if t == 0 {
		return engine.Message{}
	}
	ids := [allTurns]string{"", "upside-down", "left-right", "half", "swapped", "clockwise", "anticlockwise", "swapped-half"}
	return engine.Msg("follow.held." + ids[t])
}

// turns counts the turns that keep the board's shape.
func (s size) turns() turn {
	if s.square() {
		return allTurns
	}
	return swapped
}

// turned draws cells that are held with one of [size.turns].
func (s size) turned(cells []int, t turn) []int {
	drawn := make([]int, len(cells))
	for at := range drawn {
		i, j := t.index(s, at)
		drawn[at] = cells[i*s.cols+j]
	}
	return drawn
}

// picture is a board's cells as a key for maps.
type picture string

func pictureOf(cells []int) picture {
	key := make([]byte, 0, 2*len(cells))
	for _, piece := range cells {
		key = binary.AppendVarint(key, int64(piece))
	}
	return picture(key)
}

// pictures has the cells under each turn. It is nil unless they are telling: so full, so varied
// and so lopsided that a like board elsewhere must be a copy, and shows how it was turned.
func (s size) pictures(cells []int) []picture {
	const leastKinds = 3
	pieces := slices.DeleteFunc(slices.Clone(cells), isBlank)
	if slices.Sort(pieces); 3*len(pieces) < len(cells) || len(slices.Compact(pieces)) < leastKinds {
		return nil
	}
	var all []picture
	for t := range s.turns() {
		p := pictureOf(s.turned(cells, t))
		if slices.Contains(all, p) {
			return nil
		}
		all = append(all, p)
	}
	return all
}

func isBlank(piece int) bool { return piece == engine.Empty || piece == engine.Unset }

func allBlank(cells []int) bool {
	return !slices.ContainsFunc(cells, func(piece int) bool { return !isBlank(piece) })
}

// covers reports whether a board has every piece of another, and perhaps more.
func covers(cells, other []int) bool {
	return !slices.ContainsFunc(differing(cells, other), func(at int) bool { return other[at] != engine.Empty })
}

// differing lists the cells in which two boards differ.
func differing(a, b []int) (cells []int) {
	for at := range a {
		if a[at] != b[at] {
			cells = append(cells, at)
		}
	}
	return cells
}
