package paint

import (
	"bytes"
	"image"
	"slices"
)

// block is the side, in pixels, of the squares in which [Canvas.Inked] looks for ink.
const block = 8

// Inked returns at most a number of areas that do not overlap and hold every pixel which is not
// the background. It leaves out the largest blank areas first, and none of fewer pixels than least.
func (c *Canvas) Inked(most, least int) []image.Rectangle {
	grid := c.inkedBlocks()
	type part struct{ area, blank image.Rectangle }
	var parts []part
	add := func(areas ...image.Rectangle) {
		for _, area := range areas {
			if trimmed := grid.trim(area); !trimmed.Empty() {
				parts = append(parts, part{trimmed, grid.largestBlank(trimmed)})
			}
		}
	}
	add(image.Rectangle{Max: grid.size})
	for len(parts) > 0 && len(parts)+3 <= most {
		slices.SortFunc(parts, func(a, b part) int { return pixels(a.blank) - pixels(b.blank) })
		area, blank := parts[len(parts)-1].area, parts[len(parts)-1].blank
		if pixels(blank)*block*block < least {
			break
		}
		parts = parts[:len(parts)-1]
		add(CutTop(&area, blank.Min.Y-area.Min.Y), CutBottom(&area, area.Max.Y-blank.Max.Y))
		left := CutLeft(&area, blank.Min.X-area.Min.X)
		area.Min.X = blank.Max.X
		add(left, area)
	}
	areas := make([]image.Rectangle, len(parts))
	for i, part := range parts {
		areas[i] = image.Rectangle{Min: part.area.Min.Mul(block), Max: part.area.Max.Mul(block)}.Intersect(c.Bounds())
	}
	return areas
}

func pixels(area image.Rectangle) int { return area.Dx() * area.Dy() }

// blocks says of each square of a canvas whether it holds ink.
type blocks struct {
	size  image.Point
	inked []bool
}

func (c *Canvas) inkedBlocks() blocks {
	size := c.Bounds().Size().Add(image.Pt(block-1, block-1)).Div(block)
	grid, ground := blocks{size, make([]bool, size.X*size.Y)}, c.Palette.Background
	blank := bytes.Repeat([]byte{ground.R, ground.G, ground.B, 255}, c.Bounds().Dx())
	for y := range c.Bounds().Dy() {
		row, inked := c.row(c.Bounds(), y), grid.inked[y/block*size.X:][:size.X]
		isBlank := func(from, to int) bool {
			from, to = 4*block*from, min(4*block*to, len(row))
			return bytes.Equal(row[from:to], blank[from:to])
		}
		// Most stretches that were blank so far are blank in this row too, which one comparison shows.
		for x := 0; x < size.X; x++ {
			start := x
			for x < size.X && !inked[x] {
				x++
			}
			if start < x && !isBlank(start, x) {
				for i := start; i < x; i++ {
					inked[i] = !isBlank(i, i+1)
				}
			}
		}
	}
	return grid
}

func (b blocks) trim(area image.Rectangle) (ink image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := b.inked[y*b.size.X:][area.Min.X:area.Max.X]
		if first, last := slices.Index(row, true), len(row)-1; first >= 0 {
			for !row[last] {
				last--
			}
			ink = ink.Union(image.Rect(area.Min.X+first, y, area.Min.X+last+1, y+1))
		}
	}
	return ink
}

// largestBlank goes down the rows, and finds the largest box under the heights of the blank
// columns that end in each.
func (b blocks) largestBlank(area image.Rectangle) (largest image.Rectangle) {
	heights := make([]int, area.Dx()+1) // the last stays 0, and so ends every box
	var open []image.Point              // where each box that is still growing began, and its height
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for i := range heights {
			if x := area.Min.X + i; x < area.Max.X && !b.inked[y*b.size.X+x] {
				heights[i]++
			} else {
				heights[i] = 0
			}
			start := i
			for ; len(open) > 0 && open[len(open)-1].Y >= heights[i]; open = open[:len(open)-1] {
				box := open[len(open)-1]
				start = box.X
				if (i-start)*box.Y > pixels(largest) {
					largest = image.Rect(area.Min.X+start, y+1-box.Y, area.Min.X+i, y+1)
				}
			}
			if heights[i] > 0 {
				open = append(open, image.Pt(start, heights[i]))
			}
		}
	}
	return largest
}
