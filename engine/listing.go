package engine

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Language is a programming language that the listings come in.
type Language string

// The languages.
const (
	CPP    Language = "cpp"
	Python Language = "python"
)

// Change is how a line of a buggy listing stands to the correct one.
type Change uint8

// A Removed line is no part of the program: it is there for the diff.
const (
	Kept Change = iota
	Added
	Removed
)

// Line is one line of a listing.
type Line struct {
	Text   string
	Anchor string
	Change Change
	Bug    string // the bug that added or removed it
}

// Listing is a complete program, with the lines that its bugs removed still in their places.
type Listing []Line

// String returns the program's text.
func (l Listing) String() string {
	var text strings.Builder
	for _, line := range l {
		if line.Change != Removed {
			text.WriteString(line.Text + "\n")
		}
	}
	return text.String()
}

// Listing returns the program in a language, for boards of one size.
func (p Program) Listing(language Language, rows, cols int) Listing {
	if p.Method == nil {
		return nil
	}
	sizes := map[string]int{"rows": rows, "cols": cols}
	var listing Listing
	for _, source := range parseSource(p.Method.Sources[language]) {
		line := Line{Text: source.text, Anchor: source.anchor}
		if source.addedBy != "" {
			if !slices.Contains(p.Bugs, source.addedBy) {
				continue
			}
			line.Change, line.Bug = Added, source.addedBy
		}
		if removers := source.removers(p.Bugs); len(removers) > 0 {
			line.Change, line.Bug = Removed, removers[0]
		}
		if source.size != "" {
			line.Text = numberPattern.ReplaceAllString(line.Text, strconv.Itoa(sizes[source.size]))
		}
		listing = append(listing, line)
	}
	return listing
}

// clash returns two of the bugs that change the same line, if there are any.
func (m *Method) clash(bugs []string) (first, second string) {
	if len(bugs) < 2 {
		return "", ""
	}
	for _, language := range []Language{CPP, Python} {
		for _, source := range parseSource(m.Sources[language]) {
			if removers := source.removers(bugs); len(removers) > 1 {
				return removers[0], removers[1]
			}
		}
	}
	return "", ""
}

// sourceLine is a line of a tagged source, which is itself the correct program:
//
//	k += 2;  // @skip -no-skip        the anchor "skip"; the bug no-skip removes the line
//	//+no-skip|k += 1;  // @skip      a line that no-skip adds
//	const int N = 4;  // @ =rows      no anchor; the number is the board's size
//
// A bracket ends the tags: what follows it is for the method.
type sourceLine struct {
	text, anchor, size string
	addedBy            string
	removedBy          []string
}

func (s sourceLine) removers(bugs []string) []string {
	var found []string
	for _, bug := range bugs {
		if slices.Contains(s.removedBy, bug) {
			found = append(found, bug)
		}
	}
	return found
}

var (
	linePattern   = regexp.MustCompile(`^(?:(?://|#)\+([a-z-]+)\|)?(.*?)(?:\s*(?://|#) @(\S*)([^(]*).*)?$`)
	numberPattern = regexp.MustCompile(`\d+`)
	parsedSources sync.Map
)

func parseSource(source string) []sourceLine {
	if lines, ok := parsedSources.Load(source); ok {
		return lines.([]sourceLine)
	}
	var lines []sourceLine
	for text := range strings.Lines(source) {
		parts := linePattern.FindStringSubmatch(strings.TrimRight(text, "\r\n"))
		line := sourceLine{addedBy: parts[1], text: parts[2], anchor: parts[3]}
		for tag := range strings.FieldsSeq(parts[4]) {
			if tag[0] == '=' {
				line.size = tag[1:]
			} else {
				line.removedBy = append(line.removedBy, tag[1:])
			}
		}
		lines = append(lines, line)
	}
	parsedSources.Store(source, lines)
	return lines
}
