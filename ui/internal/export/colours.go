package export

import (
	"image"
	"image/color"
	"maps"
	"math"
	"slices"
)

// rgb is an opaque colour as 0xRRGGBB.
type rgb uint32

func pack(pixel []byte) rgb { return rgb(pixel[0])<<16 | rgb(pixel[1])<<8 | rgb(pixel[2]) }

func (c rgb) rgba() color.RGBA {
	return color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 255}
}

func (c rgb) distance(other rgb) int {
	a, b := c.rgba(), other.rgba()
	red, green, blue := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return 2*red*red + 4*green*green + blue*blue
}

// histogram counts the pixels of each colour.
type histogram map[rgb]int

func (h histogram) add(picture *image.RGBA) {
	for pixels := picture.Pix; len(pixels) > 0; {
		colour, count := pack(pixels), 0
		for ; len(pixels) > 0 && pack(pixels) == colour; pixels = pixels[4:] {
			count++
		}
		h[colour] += count
	}
}

// choose takes the colour that is worst served so far, again and again. Unlike averaging, this
// keeps flat areas exact, and spends the rest on the edges of text.
func (h histogram) choose(most int) *colourTable {
	colours := slices.Sorted(maps.Keys(h))
	weights, gaps := make([]float64, len(colours)), make([]int, len(colours))
	for i, colour := range colours {
		weights[i], gaps[i] = math.Pow(float64(h[colour]), 0.75), math.MaxInt32
	}
	table := &colourTable{known: map[rgb]uint8{}}
	for len(table.colours) < min(most, len(colours)) {
		worst := 0
		for i := range colours {
			if weights[i]*float64(gaps[i]) > weights[worst]*float64(gaps[worst]) {
				worst = i
			}
		}
		table.colours = append(table.colours, colours[worst])
		for i, colour := range colours {
			gaps[i] = min(gaps[i], colour.distance(colours[worst]))
		}
	}
	return table
}

// colourTable is the colours of a GIF. The index after the last is transparent.
type colourTable struct {
	colours []rgb
	known   map[rgb]uint8
}

func (t *colourTable) transparent() uint8 { return uint8(len(t.colours)) }

func (t *colourTable) palette() color.Palette {
	var palette color.Palette
	for _, colour := range t.colours {
		palette = append(palette, colour.rgba())
	}
	return append(palette, color.RGBA{})
}

func (t *colourTable) nearest(colour rgb) uint8 {
	best, known := t.known[colour]
	if !known {
		for i, candidate := range t.colours {
			if colour.distance(candidate) < colour.distance(t.colours[best]) {
				best = uint8(i)
			}
		}
		t.known[colour] = best
	}
	return best
}

// index gives each pixel of a picture its nearest colour.
func (t *colourTable) index(picture *image.RGBA, indices []uint8) {
	last, index := rgb(0), t.nearest(0)
	for i := range indices {
		if colour := pack(picture.Pix[4*i:][:3]); colour != last {
			last, index = colour, t.nearest(colour)
		}
		indices[i] = index
	}
}
