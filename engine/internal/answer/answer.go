// Package answer holds what a program did with an input, and compares its output with the judge's,
// overlooking white space.
package answer

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Line is a line that is not blank.
type Line struct {
	Number int    // from 1, with the blank lines counted
	Text   string // with single spaces between its words
}

// Lines is an output without its blank lines.
type Lines []Line

// Plain gives a text the line ends of Unix, since every program on Windows prints the others.
func Plain(text string) string { return strings.ReplaceAll(text, "\r\n", "\n") }

// Read splits an output.
func Read(text string) Lines {
	var lines Lines
	for i, line := range strings.Split(text, "\n") {
		if words := strings.FieldsFunc(line, isSpace); len(words) > 0 {
			lines = append(lines, Line{Number: i + 1, Text: strings.Join(words, " ")})
		}
	}
	return lines
}

func isSpace(r rune) bool { return r == ' ' || r == '\t' || r == '\r' }

// At returns a line, or the zero Line past the end.
func (l Lines) At(i int) Line {
	if i >= len(l) {
		return Line{}
	}
	return l[i]
}

// Shared counts the lines at the start that two outputs have in common.
func (l Lines) Shared(other Lines) int {
	same := 0
	for same < min(len(l), len(other)) && l[same].Text == other[same].Text {
		same++
	}
	return same
}

// Equal reports whether two outputs differ in white space at most.
func (l Lines) Equal(other Lines) bool { return len(l) == len(other) && l.Shared(other) == len(l) }

// Contains reports whether all the lines of part are in l, in their order.
func (l Lines) Contains(part Lines) bool {
	for _, line := range l {
		if len(part) > 0 && line.Text == part[0].Text {
			part = part[1:]
		}
	}
	return len(part) == 0
}

// Split cuts an output before each line that starts with the prefix.
func (l Lines) Split(prefix string) []Lines {
	var parts []Lines
	for i, line := range l {
		if i == 0 || strings.HasPrefix(line.Text, prefix) {
			parts = append(parts, nil)
		}
		parts[len(parts)-1] = append(parts[len(parts)-1], line)
	}
	return parts
}

var number = regexp.MustCompile(`-?\d+`)

// Numbers lists the whole numbers in a text. One that is too long becomes the largest int.
func Numbers(text string) []int {
	var numbers []int
	for _, digits := range number.FindAllString(text, -1) {
		value, _ := strconv.Atoi(digits)
		numbers = append(numbers, value)
	}
	return numbers
}

// Spacing is a way in which the white space of a right answer differs from the judge's.
type Spacing uint8

// The ways.
const (
	TrailingSpace Spacing = iota
	OtherSpace
	ExtraBlank
	MissingBlank
	NoFinalNewline
)

// Blemish is the first place where one kind of spacing differs.
type Blemish struct {
	Kind  Spacing
	Line  int
	Shown string // the place, with its white space made visible
}

// Blemishes compares two outputs whose [Lines] are equal.
func Blemishes(got, want string) []Blemish {
	var found []Blemish
	theirs := strings.SplitAfter(got, "\n")
	add := func(kind Spacing, from, line int) {
		if !slices.ContainsFunc(found, func(b Blemish) bool { return b.Kind == kind }) {
			found = append(found, Blemish{kind, line, Visible(strings.Join(theirs[max(from, 1)-1:line], ""))})
		}
	}
	wanted := Read(want)
	gotBefore, wantBefore := 0, 0
	for i, line := range Read(got) {
		switch extra := (line.Number - gotBefore) - (wanted[i].Number - wantBefore); {
		case extra > 0:
			add(ExtraBlank, max(gotBefore, line.Number-4), line.Number-1)
		case extra < 0:
			add(MissingBlank, gotBefore, line.Number)
		}
		raw := strings.TrimSuffix(theirs[line.Number-1], "\n")
		trimmed := strings.TrimRightFunc(raw, isSpace)
		if trimmed != raw {
			add(TrailingSpace, line.Number, line.Number)
		}
		if trimmed != line.Text {
			add(OtherSpace, line.Number, line.Number)
		}
		gotBefore, wantBefore = line.Number, wanted[i].Number
	}
	if strings.Join(theirs[gotBefore:], "") != "" {
		add(ExtraBlank, gotBefore, gotBefore+1)
	} else if !strings.HasSuffix(got, "\n") {
		add(NoFinalNewline, gotBefore, gotBefore)
	}
	return found
}

// Visible shows a space as ·, a tab as → and the end of a line as ¶.
func Visible(text string) string {
	return strings.NewReplacer(" ", "·", "\t", "→", "\r", `\r`, "\n", "¶\n").Replace(text)
}

// Excerpt makes the first lines of a program's text safe and short enough to show.
func Excerpt(text string, most int) string {
	const widest = 200
	var lines []string
	for line := range strings.SplitSeq(strings.TrimRight(Plain(text), "\n"), "\n") {
		if len(lines) == most {
			lines = append(lines, "…")
			break
		}
		var shown strings.Builder
		for i, r := range line {
			if i >= widest {
				shown.WriteString("…")
				break
			}
			if unicode.IsPrint(r) || r == '\t' {
				shown.WriteRune(r)
			} else {
				shown.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
			}
		}
		lines = append(lines, shown.String())
	}
	return strings.Join(lines, "\n")
}

// Quote makes lines safe and short enough to show.
func Quote(lines ...Line) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(line.Text + "\n")
	}
	return Excerpt(text.String(), len(lines))
}
