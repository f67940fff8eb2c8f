// Package paint draws shapes and text into an image. The window and the exports both draw with
// it, so they look alike; and text drawn here leaves nothing behind in the toolkit's texture
// cache, which would otherwise grow with every new caption.
package paint

import (
	"encoding/binary"
	"image"
	"image/color"
	"math"

	"github.com/go-text/typesetting/segmenter"
)

// Canvas is an opaque image with the caches that make redrawing it cheap. Positions are in pixels.
// One goroutine may use it at a time.
type Canvas struct {
	Image   *image.RGBA
	Palette *Palette
	// Unit is the number of pixels in one unit of length, zoom included.
	Unit float64
	// Floor is the size in pixels under which a label that can be left out is left out.
	Floor int
	// Smallest is the smallest text that was drawn since the last Reset.
	Smallest Run

	clip      image.Rectangle
	faces     map[Font]*face
	sprites   map[any]*image.RGBA
	segmenter segmenter.Segmenter
}

// New returns a canvas filled with the palette's background.
func New(width, height int, unit float64, palette *Palette) *Canvas {
	c := &Canvas{}
	c.Reset(width, height, unit, palette)
	return c
}

// Reset makes the canvas blank, and keeps its memory and caches where it can.
func (c *Canvas) Reset(width, height int, unit float64, palette *Palette) {
	bounds := image.Rect(0, 0, max(width, 1), max(height, 1))
	if c.Image == nil || c.Image.Rect != bounds {
		c.Image, c.sprites, c.faces = image.NewRGBA(bounds), nil, nil
	}
	if palette != c.Palette {
		c.sprites = nil
	}
	c.Unit, c.Palette, c.clip = unit, palette, bounds
	c.Floor, c.Smallest = c.Px(12), Run{Font: Font{Size: math.MaxInt}}
	c.Fill(bounds, palette.Background)
}

// Bounds is the whole canvas.
func (c *Canvas) Bounds() image.Rectangle { return c.Image.Rect }

// Px converts a length in units to pixels, never to fewer than one.
func (c *Canvas) Px(units float64) int { return max(1, int(math.Round(units*c.Unit))) }

// Clipped runs draw so that it changes nothing outside the area.
func (c *Canvas) Clipped(area image.Rectangle, draw func()) {
	outer := c.clip
	c.clip = outer.Intersect(area)
	draw()
	c.clip = outer
}

// Fill paints a rectangle. Every colour in this package is opaque.
func (c *Canvas) Fill(area image.Rectangle, ink color.RGBA) {
	area = area.Intersect(c.clip)
	if area.Empty() {
		return
	}
	first := c.row(area, area.Min.Y)
	first[0], first[1], first[2], first[3] = ink.R, ink.G, ink.B, 255
	for filled := 4; filled < len(first); filled *= 2 {
		copy(first[filled:], first[:filled])
	}
	for y := area.Min.Y + 1; y < area.Max.Y; y++ {
		copy(c.row(area, y), first)
	}
}

func (c *Canvas) row(area image.Rectangle, y int) []byte {
	return c.Image.Pix[c.Image.PixOffset(area.Min.X, y):][:4*area.Dx()]
}

// blend mixes ink into the first pixel of a row. Red and blue are worked out in one number.
func blend(row []byte, ink color.RGBA, alpha uint32) {
	old := binary.LittleEndian.Uint32(row)
	alpha += alpha >> 7 // from 255ths to 256ths
	outer := (old&0xFF00FF*(256-alpha) + (uint32(ink.R)|uint32(ink.B)<<16)*alpha) >> 8
	green := (old&0xFF00*(256-alpha) + uint32(ink.G)<<8*alpha) >> 8
	binary.LittleEndian.PutUint32(row, outer&0xFF00FF|green&0xFF00|0xFF000000)
}

const maxSprites = 256

// Sprite fills an area by calling draw the first time that it sees a key, and by copying after
// that. draw must cover the area, and the key must say all that it depends on but the palette.
func (c *Canvas) Sprite(key any, area image.Rectangle, draw func()) {
	if area.Empty() || !area.In(c.clip) {
		draw()
		return
	}
	sprite, known := c.sprites[key]
	if !known {
		if c.sprites == nil || len(c.sprites) >= maxSprites {
			c.sprites = map[any]*image.RGBA{}
		}
		draw()
		sprite = image.NewRGBA(image.Rectangle{Max: area.Size()})
		c.sprites[key] = sprite
	}
	for y := range area.Dy() {
		kept, shown := sprite.Pix[y*sprite.Stride:][:sprite.Stride], c.row(area, area.Min.Y+y)
		if known {
			copy(shown, kept)
		} else {
			copy(kept, shown)
		}
	}
}

// Mix returns the colour a share of the way from one to another.
func Mix(from, to color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return color.RGBA{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: 255}
}
