package scan

import (
	"strings"
	"unicode/utf8"
)

// maxDepth is how deep brackets may nest. A list of games in an object needs four.
const maxDepth = 16

const (
	openers = "[{("
	closers = "]})"
	quotes  = "\"'`"
)

var mayEndRow = byteSet(openers + closers + quotes + `/\`)

type bracket struct {
	opener byte
	place  Place
	rows   int  // before it opened
	nests  bool // it holds another bracket
}

func closerOf(opener byte) byte { return closers[strings.IndexByte(openers, opener)] }

// walk cuts a part of the line into rows at slashes, brackets, labels and quoted rows.
func (s *scanner) walk(from, to int) error {
	start, whole := from, true
	labelled := strings.ContainsAny(s.line[from:to], labelEnds)
	for at := from; at < to; {
		if !labelled && !mayEndRow[s.line[at]] {
			at++
			continue
		}
		skip, then := s.boundary(from, at, to, labelled)
		if then == nil {
			at += skip
			continue
		}
		if err := s.endRow(start, at); err != nil {
			return err
		}
		if err := then(); err != nil {
			return err
		}
		slash := s.line[at] == '/' || strings.Contains(openers, s.line[at:at+1])
		at, whole = at+skip, false
		for !slash && at < to && strings.Contains(",; \t", s.line[at:at+1]) {
			at++
		}
		start = at
	}
	if whole && len(s.open) == 0 {
		return s.emitRows(start, to, true)
	}
	if to == len(s.line) && len(s.open) > 0 {
		return s.wrapRow(start, to)
	}
	return s.endRow(start, to)
}

// boundary looks at one place. It returns how many bytes stand there and, if they end a row,
// what to do next.
func (s *scanner) boundary(from, at, to int, labelled bool) (skip int, then func() error) {
	text := s.line[at:to]
	if labelled && (at == from || strings.Contains(",; \t[{(]})", s.line[at-1:at])) && !strings.Contains(spaces+Digits, text[:1]) {
		if length, name := label(text); length > 0 {
			return length, func() error { return s.useLabel(at, name, text[length-1] == ':') }
		}
	}
	switch b := text[0]; b {
	case '/':
		if strings.HasPrefix(text, "//") {
			return 2, func() error { return s.place(at).Fault("input.empty-row", "found", "//") }
		}
		return 1, nothing
	case '\\':
		if strings.HasPrefix(text, `\n`) {
			return 2, nothing
		}
	case '[', '{', '(':
		return 1, func() error { return s.openBracket(at) }
	case ']', '}', ')':
		return 1, func() error { return s.closeBracket(at) }
	case '"', '\'', '`':
		if strings.HasPrefix(text, strings.Repeat(text[:1], 3)) {
			return 3, nothing
		}
		length := strings.IndexByte(text[1:], b)
		if length < 0 { // the string goes on in the next line
			return 1, nothing
		}
		if inside := trim(text[1 : 1+length]); inside == "" || isOneCell(inside) {
			return length + 2, nil
		}
		return length + 2, func() error { return s.walkString(at+1, at+1+length) }
	}
	_, size := utf8.DecodeRuneInString(text)
	return size, nil
}

func nothing() error { return nil }

// useLabel keeps a label that is itself a direction, as in "Left: 2 2 4 0".
func (s *scanner) useLabel(at int, name string, colon bool) error {
	if !colon || strings.ContainsAny(name, quotes) || Direction(name) == 0 {
		return nil
	}
	return s.endRow(at, at+len(name))
}

func (s *scanner) walkString(from, to int) error {
	before := s.rows
	if err := s.walk(from, to); err != nil || s.rows-before < 2 {
		return err
	}
	return s.emit(Row{Kind: Break, Place: s.place(to)})
}

func (s *scanner) openBracket(at int) error {
	if len(s.open) == maxDepth {
		return s.place(at).Fault("input.bracket.deep", "limit", maxDepth)
	}
	if len(s.open) > 0 {
		s.open[len(s.open)-1].nests = true
	}
	s.open = append(s.open, bracket{opener: s.line[at], place: s.place(at), rows: s.rows})
	return nil
}

func (s *scanner) closeBracket(at int) error {
	found := s.line[at : at+1]
	if len(s.open) == 0 {
		return s.place(at).Fault("input.bracket.stray", "found", found)
	}
	last := s.open[len(s.open)-1]
	s.open = s.open[:len(s.open)-1]
	switch expected := string(closerOf(last.opener)); {
	case found != expected:
		return s.place(at).Fault("input.bracket.wrong", "found", found, "expected", expected)
	case s.rows == last.rows:
		return last.place.Fault("input.empty-row", "found", string(last.opener)+found)
	case last.nests || s.rows-last.rows > 1:
		return s.emit(Row{Kind: Break, Place: s.place(at)})
	}
	return nil
}

// wrapRow handles the end of a line in brackets. An inner list is one row however it is wrapped,
// and so is a list with one cell a line; in any other list, each line is a row.
func (s *scanner) wrapRow(from, to int) error {
	rows, err := s.split(from, to)
	if err != nil || len(rows) == 0 || rows[0].Kind == Separators {
		return err
	}
	if len(rows) > 1 || len(s.open) == 1 && len(rows[0].Cells) > 1 {
		return s.endRow(from, to)
	}
	s.held = append(s.held, rows[0].Cells...)
	if len(s.held) > maxRow {
		return s.held[0].Fault("input.too-long")
	}
	return nil
}

func (s *scanner) endRow(from, to int) error { return s.emitRows(from, to, false) }

// emitRows emits the cells between two boundaries. Separators alone count only as a whole line.
func (s *scanner) emitRows(from, to int, wholeLine bool) error {
	rows, err := s.split(from, to)
	if err != nil {
		return err
	}
	if len(rows) == 1 && rows[0].Kind == Separators && !wholeLine {
		rows = nil
	}
	if len(s.held) > 0 {
		if len(rows) == 0 {
			rows = []Row{{Separator: ','}}
		}
		rows[0].Cells, rows[0].Place = append(s.held, rows[0].Cells...), s.held[0].Place
		s.held = nil
	}
	for _, row := range rows {
		if err := s.emit(row); err != nil {
			return err
		}
	}
	return nil
}
