// Package code draws a listing: numbered, coloured, wrapped to a narrow pane, with a bug's diff.
package code

import (
	"image"
	"image/color"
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
type Marks struct{ Current, Covered, Breakpoint bool }

// NewSheet returns a sheet with no colours yet.
func NewSheet(listing engine.Listing) *Sheet {
	s, number := &Sheet{listing: listing, numbers: make([]int, len(listing))}, 0
	for i, line := range listing {
		if line.Change != engine.Removed {
			number++
			s.numbers[i] = number
		}
	}
	return s
}

// SetColours takes the result of [Colour] for the same listing.
func (s *Sheet) SetColours(colours Colours) { s.colours = colours }

// KeepChanges leaves only the lines that a bug added or removed.
func (s *Sheet) KeepChanges() {
	var kept Sheet
	for i, line := range s.listing {
		if line.Change != engine.Kept {
			kept.listing, kept.numbers = append(kept.listing, line), append(kept.numbers, s.numbers[i])
		}
	}
	*s = kept
}

// LayOut wraps the lines to a width, and returns the number of rows. Indentation is shown at half
// its width, which saves most lines from wrapping.
func (s *Sheet) LayOut(c *paint.Canvas, width int) int {
	font := c.Font(paint.Mono, fontSize)
	columns := max(12, (width-c.Px(GutterWidth))*100/max(1, c.Width(strings.Repeat("0", 100), font)))
	if columns == s.columns {
		return len(s.rows)
	}
	s.columns, s.rows = columns, nil
	for i, line := range s.listing {
		start := len(line.Text) - len(strings.TrimLeft(line.Text, " "))
		for indent, first := min(start/2, columns/3), true; first || start < len(line.Text); first = false {
			end := min(len(line.Text), start+columns-indent)
			if space := strings.LastIndexByte(line.Text[start:end], ' '); end < len(line.Text) && space > 0 {
				end = start + space + 1
			}
			s.rows = append(s.rows, row{line: i, start: start, end: end, indent: indent, first: first})
			start = end
			if first {
				indent += 4
			}
		}
	}
	return len(s.rows)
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
	case line.Change == engine.Added:
		sign, signInk = "+", p.Wrong
		c.Fill(area, p.WrongSoft)
	case line.Change == engine.Removed:
		sign, signInk = "-", p.Right
		c.Fill(area, p.RightSoft)
	case marks.Current:
		c.Fill(area, p.AccentSoft)
	}
	whole, y := area, paint.Centre(area).Y
	gutter := paint.CutLeft(&area, c.Px(GutterWidth))
	number, numberInk := paint.CutLeft(&gutter, c.Px(31)), p.Muted
	if marks.Current {
		c.Fill(number, p.Accent)
		c.Fill(paint.CutBottom(&whole, c.Px(1)), p.Accent)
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
