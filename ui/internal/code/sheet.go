// Package code draws a listing: numbered, coloured, wrapped to a narrow pane, with a bug's diff.
package code

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"gridstep/engine"
	"gridstep/ui/internal/paint"
)

// Lengths, in units.
const (
	RowHeight   = 19
	GutterWidth = 46
	fontSize    = 13
	// FullWidth holds the 56 columns of the longest line, each 0.6 of the font's size.
	FullWidth = GutterWidth + 56*fontSize*0.6
)

// Sheet is a listing laid out in rows.
type Sheet struct {
	// Mends says that the added lines are the right ones, and not a bug's.
	Mends bool

	squeeze int // deep indentation is shown at half its width, which saves most lines from wrapping
	listing engine.Listing
	numbers []int // of each line in the program's text; 0 for a removed one
	colours Colours
	columns int
	rows    []row
}

// row is the bytes from start to end of a line, drawn after some spaces.
type row struct {
	line, start, end, indent int
	first                    bool
}

// Marks say how a row stands out.
type Marks struct{ Current, Covered, Breakpoint, Suspect bool }

// NewSheet returns a sheet with no colours yet.
func NewSheet(listing engine.Listing) *Sheet {
	s, number := &Sheet{listing: slices.Clone(listing), numbers: make([]int, len(listing)), squeeze: 1}, 0
	deeper, before := map[bool]int{}, 0 // how often a line is indented a long way past the one before, and a short way
	for i, line := range listing {
		if line.Change != engine.Removed {
			number++
			s.numbers[i] = number
		}
		text := strings.TrimRight(paint.Printable(line.Text), " ")
		if s.listing[i].Text = text; text != "" {
			if indentOf(text) > before {
				deeper[indentOf(text)-before > 3]++
			}
			before = indentOf(text)
		}
	}
	if deeper[true] >= deeper[false] {
		s.squeeze = 2
	}
	return s
}

func indentOf(text string) int { return len(text) - len(strings.TrimLeft(text, " ")) }

// SetColours takes the result of [Colour] for the same listing.
func (s *Sheet) SetColours(colours Colours) { s.colours = colours }

// Excerpt returns the lines whose index passes a test. They keep their numbers and colours.
func (s *Sheet) Excerpt(keep func(index int) bool) *Sheet {
	kept := &Sheet{squeeze: s.squeeze, Mends: s.Mends}
	for i, line := range s.listing {
		if keep(i) {
			kept.listing, kept.numbers = append(kept.listing, line), append(kept.numbers, s.numbers[i])
			if i < len(s.colours) {
				kept.colours = append(kept.colours, s.colours[i])
			}
		}
	}
	return kept
}

// KeepChanges leaves only the lines that a bug added or removed.
func (s *Sheet) KeepChanges() {
	*s = *s.Excerpt(func(i int) bool { return s.listing[i].Change != engine.Kept })
}

// LayOut wraps the lines to a width, and returns the number of rows.
func (s *Sheet) LayOut(c *paint.Canvas, width int) int {
	font := c.Font(paint.Mono, fontSize)
	columns := max(12, (width-c.Px(GutterWidth))*100/max(1, c.Width(strings.Repeat("0", 100), font)))
	if columns == s.columns {
		return len(s.rows)
	}
	s.columns, s.rows = columns, nil
	for i, line := range s.listing {
		start := indentOf(line.Text)
		for indent, first := min(start/s.squeeze, columns/3), true; first || start < len(line.Text); first = false {
			end := start + rowLength(line.Text[start:], columns-indent)
			s.rows = append(s.rows, row{line: i, start: start, end: end, indent: indent, first: first})
			start = end
			if first {
				indent += 4
			}
		}
	}
	return len(s.rows)
}

// rowLength is how many bytes of a text go in some columns. A row ends after a space if it can, or
// else after a sign that ends something.
func rowLength(text string, columns int) int {
	const firstWide = '⺀'
	for end, char := range text {
		if columns--; char >= firstWide {
			columns--
		}
		if columns < 0 {
			if space := strings.LastIndexByte(text[:end], ' '); space > 0 {
				return space + 1
			}
			return cmp.Or(strings.LastIndexAny(text[:end], ";,)")+1, end)
		}
	}
	return len(text)
}

// Line returns the line that a row is part of.
func (s *Sheet) Line(row int) engine.Line { return s.listing[s.rows[row].line] }

// RowOf returns the first row of the program's line with that anchor, or -1.
func (s *Sheet) RowOf(anchor string) int {
	for row := range s.rows {
		if line := s.Line(row); line.Anchor == anchor && line.Change != engine.Removed {
			return row
		}
	}
	return -1
}

// AnchorFrom returns the anchor of the first line, at or after a row, that a run can stop at.
func (s *Sheet) AnchorFrom(row int) string {
	for ; row < len(s.rows); row++ {
		if line := s.Line(row); line.Anchor != "" && line.Change != engine.Removed {
			return line.Anchor
		}
	}
	return ""
}

// Draw paints one row.
func (s *Sheet) Draw(c *paint.Canvas, area image.Rectangle, index int, marks Marks) {
	p, font, row, line := c.Palette, c.Font(paint.Mono, fontSize), s.rows[index], s.Line(index)
	sign, signInk := "", p.Text
	switch {
	case line.Change != engine.Kept:
		ground := p.WrongSoft
		if sign, signInk = "+", p.Wrong; line.Change == engine.Removed {
			sign = "-"
		}
		if (line.Change == engine.Added) == s.Mends {
			signInk, ground = p.Right, p.RightSoft
		}
		c.Fill(area, ground)
	case marks.Suspect:
		sign, signInk = "?", p.Wrong
		c.Fill(area, p.WrongSoft)
	case marks.Current:
		c.Fill(area, p.AccentSoft)
	}
	whole, y := area, paint.Centre(area).Y
	gutter := paint.CutLeft(&area, c.Px(GutterWidth))
	number, numberInk := paint.CutLeft(&gutter, c.Px(31)), p.Muted
	if marks.Current {
		c.Fill(number, p.Accent)
		if row.end == len(line.Text) {
			c.Fill(paint.CutBottom(&whole, c.Px(1)), p.Accent)
		}
		numberInk = p.OnAccent
	} else if marks.Covered {
		c.Fill(image.Rect(number.Max.X-c.Px(3), number.Min.Y, number.Max.X, number.Max.Y), p.Accent)
	}
	if row.first {
		if marks.Breakpoint {
			c.Box(number.Inset(c.Px(1)), number.Dy()/2, p.Wrong)
			numberInk = p.OnAccent
		}
		number.Max.X -= c.Px(5)
		if s.numbers[row.line] > 0 {
			c.Label(number, strconv.Itoa(s.numbers[row.line]), c.Font(paint.Mono, 12), numberInk, paint.Right)
		}
		c.Label(gutter, sign, font, signInk, paint.Middle)
	}
	left := area.Min.X + c.Width(strings.Repeat(" ", row.indent), font)
	for start := row.start; start < row.end; {
		end, class := start+1, s.colours.at(row.line, start)
		for end < row.end && s.colours.at(row.line, end) == class {
			end++
		}
		x := left + c.Width(line.Text[row.start:start], font)
		c.Text(x, y, line.Text[start:end], font, [...]color.RGBA{p.Text, p.Keyword, p.Literal, p.Quoted, p.Muted}[class])
		start = end
	}
}
