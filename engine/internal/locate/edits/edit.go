// Package edits proposes small edits to a student's source, and runs the program with each of them.
//
// An outline cuts the source into sites: tests, statements, values, and the gaps between statements.
// The rules propose variants of a site. A [Lab] builds many variants into one program, in which a
// job chooses among them.
package edits

import (
	"cmp"
	"slices"
	"strings"
)

// Kind is the sort of slip that an edit would mend. It names a message of the catalogue.
type Kind string

// The kinds.
const (
	number     Kind = "number"
	comparison Kind = "comparison"
	operator   Kind = "operator"
	name       Kind = "name"
	order      Kind = "order"
	condition  Kind = "condition"
	missing    Kind = "missing"
	surplus    Kind = "surplus"
	flow       Kind = "flow"
	capacity   Kind = "capacity"
	unlike     Kind = "unlike"
)

// MostLines is how many lines one edit may touch: one for each direction.
const MostLines = 4

// change replaces the bytes from..to of the source.
type change struct {
	from, to int
	text     string
}

// variant is another text for one site.
type variant struct {
	site    *site
	changes []change
	added   string // the statement that fills a gap
	line    int
	kind    Kind
	weight  float64
	// motive is equal for variants that make the same edit in different places.
	motive string
	// broadMotive is so too where one place has rows for the other's columns, or other bounds.
	broadMotive string
}

// Edit is a variant of one site or of several. The zero Edit leaves the program as it is.
type Edit struct {
	parts []*variant
	// Weight is how likely a beginner is to have made the slip that it mends: about 1 for the commonest.
	Weight float64
}

// Kind is that of the edit's first part.
func (e Edit) Kind() Kind { return e.parts[0].kind }

// Lines lists the lines that the edit touches, in order.
func (e Edit) Lines() []int {
	var lines []int
	for _, part := range e.parts {
		lines = append(lines, part.line)
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}

// NeedsOwnBuild reports whether the edit cannot be chosen at run time.
func (e Edit) NeedsOwnBuild() bool {
	return slices.ContainsFunc(e.parts, func(v *variant) bool { return v.site.role == fixed })
}

// With makes one edit of two, unless they touch the same site.
func (e Edit) With(other Edit) (both Edit, ok bool) {
	if len(e.parts) == 0 {
		return other, true
	}
	for _, mine := range e.parts {
		if slices.ContainsFunc(other.parts, mine.clashes) {
			return Edit{}, false
		}
	}
	return Edit{parts: slices.Concat(e.parts, other.parts), Weight: e.Weight * other.Weight}, true
}

// Mirrors reports whether the edit does in one place what another does elsewhere, if perhaps with
// other signs.
func (e Edit) Mirrors(other Edit) bool {
	return len(e.parts) == 1 && e.parts[0].motive != "" && e.parts[0].broadMotive == other.parts[0].broadMotive && e.Kind() == other.Kind()
}

func (v *variant) clashes(other *variant) bool {
	return v.site == other.site || slices.ContainsFunc(v.changes, func(a change) bool {
		return slices.ContainsFunc(other.changes, func(b change) bool { return a.from < b.to && b.from < a.to })
	})
}

func (e Edit) changes() []change {
	var all []change
	for _, part := range e.parts {
		all = append(all, part.changes...)
	}
	return inOrder(all)
}

// inOrder puts an insertion before a replacement that starts at the same place.
func inOrder(changes []change) []change {
	return slices.SortedStableFunc(slices.Values(changes), func(a, b change) int { return cmp.Or(a.from-b.from, a.to-b.to) })
}

// splice returns text[from:to] with the changes made.
func splice(text string, from, to int, changes []change) string {
	var out strings.Builder
	for _, c := range inOrder(changes) {
		if c.from >= from && c.to <= to {
			out.WriteString(text[from:c.from] + c.text)
			from = c.to
		}
	}
	return out.String() + text[from:to]
}

// Mended is the whole source with the edit made.
func (s *Source) Mended(e Edit) string { return splice(s.text, 0, len(s.text), e.changes()) }

// Hunk is a run of lines that an edit replaces. Either side may be empty.
type Hunk struct {
	Line     int // of the first old line, or of the line that the new ones go before
	Old, New []string
}

// Hunks lists what an edit changes, line by line.
func (s *Source) Hunks(e Edit) (hunks []Hunk) {
	changes := e.changes()
	for i := 0; i < len(changes); {
		first, from, to := i, s.lineStart(changes[i].from), s.lineEnd(changes[i].to)
		for ; i == first || i < len(changes) && changes[i].from < to; i++ {
			to = s.lineEnd(changes[i].to)
		}
		h := Hunk{s.lineAt(from), linesOf(s.text[from:to]), linesOf(splice(s.text, from, to, changes[first:i]))}
		for len(h.Old) > 0 && len(h.New) > 0 && h.Old[0] == h.New[0] {
			h = Hunk{h.Line + 1, h.Old[1:], h.New[1:]}
		}
		for len(h.Old) > 0 && len(h.New) > 0 && h.Old[len(h.Old)-1] == h.New[len(h.New)-1] {
			h.Old, h.New = h.Old[:len(h.Old)-1], h.New[:len(h.New)-1]
		}
		hunks = append(hunks, h)
	}
	return hunks
}

func linesOf(text string) (lines []string) {
	for line := range strings.Lines(text) {
		lines = append(lines, strings.TrimRight(line, "\r\n"))
	}
	return lines
}
