package paint

import (
	"image"
	"image/draw"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"gridstep/ui/internal/fonts"
)

// Style is a typeface.
type Style uint8

// The typefaces.
const (
	Regular Style = iota
	Bold
	Mono
)

// Font is a typeface at a size in pixels.
type Font struct {
	Style Style
	Size  int
}

// Font returns a typeface at a size in units.
func (c *Canvas) Font(style Style, units float64) Font { return Font{Style: style, Size: c.Px(units)} }

// Height is the distance from one line of text to the next.
func (f Font) Height() int { return f.Size * 135 / 100 }

// typefaces lists the small fonts of each style, in the order in which they are asked for a character.
var typefaces = sync.OnceValue(func() [3][]*opentype.Font {
	regular := fonts.Parse(fonts.Latin(false))
	return [3][]*opentype.Font{Regular: {regular}, Bold: {fonts.Parse(fonts.Latin(true))}, Mono: {fonts.Parse(fonts.Mono()), regular}}
})

type face struct {
	Font
	sources    []font.Face
	glyphs     map[glyphKey]*glyph
	hasChinese bool
}

// subpixels is how many horizontal positions a glyph is drawn in, which keeps letters evenly spaced.
const subpixels = 4

type glyphKey struct {
	char   rune
	offset int32
}

type glyph struct {
	mask    *image.Alpha // placed for a pen at the origin
	advance fixed.Int26_6
}

func (c *Canvas) face(f Font) *face {
	if known, ok := c.faces[f]; ok {
		return known
	}
	made := &face{Font: f, glyphs: map[glyphKey]*glyph{}}
	for _, typeface := range typefaces()[f.Style] {
		made.add(typeface)
	}
	if c.faces == nil {
		c.faces = map[Font]*face{}
	}
	c.faces[f] = made
	return made
}

func (f *face) add(typeface *opentype.Font) {
	if source, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: float64(max(f.Size, 1)), DPI: 72}); err == nil {
		f.sources = append(f.sources, source)
	}
}

// source turns to the Chinese font, and then to the system, only for a character that no font so far has.
func (f *face) source(char rune) font.Face {
	for _, candidate := range f.sources {
		if _, ok := candidate.GlyphAdvance(char); ok {
			return candidate
		}
	}
	if !f.hasChinese && char > unicode.MaxLatin1 {
		f.hasChinese = true
		f.add(fonts.ParsedChinese(f.Style == Bold))
		return f.source(char)
	}
	typeface := fonts.System(char, f.Style == Bold)
	if typeface == nil {
		return f.sources[0] // whose box stands for the character
	}
	f.add(typeface)
	return f.sources[len(f.sources)-1]
}

func (f *face) glyph(char rune, offset int32) *glyph {
	key := glyphKey{char, offset}
	if known, ok := f.glyphs[key]; ok {
		return known
	}
	area, mask, from, advance, _ := f.source(char).Glyph(fixed.Point26_6{X: fixed.Int26_6(offset * 64 / subpixels)}, char)
	made := &glyph{mask: image.NewAlpha(area), advance: advance}
	if mask != nil {
		draw.Draw(made.mask, area, mask, from, draw.Src)
	}
	f.glyphs[key] = made
	return made
}
