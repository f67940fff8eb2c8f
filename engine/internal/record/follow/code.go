package follow

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/record/tape"
)

// token is what a cell of a program's grid holds. A string of one letter counts as that letter.
type token struct {
	kind   tape.Kind // Unset, Number, Char, Truth, Text, or absent
	number int64
	text   string
}

// absent is the kind of a cell that lies beyond the end of its list.
const absent = tape.List

func tokenOf(v *tape.Value) token {
	switch {
	case v == nil || !isPlain(v):
		return token{kind: absent}
	case v.Kind == tape.Text && len(v.Text) == 1:
		return token{kind: tape.Char, number: int64(v.Text[0])}
	case v.Kind == tape.Text || v.Kind == tape.Other:
		return token{kind: tape.Text, text: v.Text}
	default:
		return token{kind: v.Kind, number: v.Number}
	}
}

// value is the number that a token spells, also as in "16" or 16.0.
func (t token) value() (int, bool) {
	switch t.kind {
	case tape.Number:
		return int(max(min(t.number, math.MaxInt32), math.MinInt32)), true
	case tape.Char:
		return int(t.number - '0'), t.number >= '0' && t.number <= '9'
	case tape.Text:
		n, err := strconv.ParseInt(strings.TrimSuffix(strings.TrimSpace(t.text), ".0"), 10, 32)
		return int(n), err == nil
	default:
		return 0, false
	}
}

// mark is how an overlay shows a token. It is empty for zero, false and what is not set.
func (t token) mark() string {
	switch {
	case t.kind == tape.Text && t.text != "None" && t.text != "null":
		return t.text
	case t.number == 0:
		return ""
	case t.kind == tape.Char && t.number > ' ' && t.number <= '~':
		return string(rune(t.number))
	default:
		return strconv.FormatInt(t.number, 10)
	}
}

// code says which piece a token stands for.
type code struct {
	numbers bool // a number stands for itself
	table   []meaning
}

type meaning struct {
	token token
	piece int
}

func plainCode(game *engine.Game) code {
	c := code{numbers: !game.Letters}
	for i := 0; game.Letters && i < len(game.Pieces); i++ {
		c.table = append(c.table, meaning{token{kind: tape.Char, number: int64(game.Pieces[i])}, game.Pieces[i]})
	}
	return c
}

// piece takes whatever is no piece for an empty cell, since programs have many marks for one.
func (c code) piece(t token) int {
	for _, m := range c.table {
		if m.token == t {
			return m.piece
		}
	}
	if n, isNumber := t.value(); c.numbers && isNumber {
		return n
	}
	if t.kind == tape.Unset {
		return engine.Unset
	}
	return engine.Empty
}

// learn reports whether a token can stand for a piece, given what the code has learned so far.
func (c *code) learn(t token, piece int) bool {
	if t.kind == absent || t.kind == tape.Unset {
		return t.kind == absent && piece == engine.Empty
	}
	for _, m := range c.table {
		if m.token == t || m.piece == piece {
			return m.token == t && m.piece == piece
		}
	}
	if c.numbers {
		n, isNumber := t.value()
		if piece != engine.Empty || n > 0 && isNumber {
			return isNumber && n == piece
		}
	}
	c.table = append(c.table, meaning{t, piece})
	return true
}

// with adds the tokens of another code, as when a program turns its letters into numbers.
func (c code) with(other code) code {
	for _, m := range other.table {
		if !slices.ContainsFunc(c.table, func(known meaning) bool { return known.token == m.token }) {
			c.table = append(slices.Clip(c.table), m)
		}
	}
	return c
}
