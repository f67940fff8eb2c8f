package paint

import (
	"image/color"
	"math"
	"math/bits"
)

// Palette is the colours of one theme. A test holds every pairing of text and ground to WCAG AA.
type Palette struct {
	Dark bool

	Background, Card, Border color.RGBA
	Control                  color.RGBA // a button at rest
	Text, Muted              color.RGBA
	Accent, AccentSoft       color.RGBA // what is current
	OnAccent                 color.RGBA // text on Accent, Right or Wrong
	Right, RightSoft         color.RGBA
	Wrong, WrongSoft         color.RGBA
	Best                     color.RGBA

	Board, Hole color.RGBA
	// Stones holds R, G and B, which differ in lightness as well as in hue.
	Stones [3]color.RGBA

	Keyword, Literal, Quoted color.RGBA
}

func hex(rgb uint32) color.RGBA {
	return color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255}
}

// The themes.
var (
	Light = &Palette{
		Background: hex(0xF7F5F0), Card: hex(0xFFFFFF), Border: hex(0xD8D3C8), Control: hex(0xE9E5DC),
		Text: hex(0x1F2430), Muted: hex(0x595F6B),
		Accent: hex(0x1F5BC4), AccentSoft: hex(0xE0EBFD), OnAccent: hex(0xFFFFFF),
		Right: hex(0x166B3F), RightSoft: hex(0xE0F4E7), Wrong: hex(0xB0185C), WrongSoft: hex(0xFDE6EF),
		Best:  hex(0xF5A300),
		Board: hex(0xCFC4B6), Hole: hex(0xE4DCD1),
		Stones:  [3]color.RGBA{hex(0xF0604A), hex(0x96E3A4), hex(0x2A50B8)},
		Keyword: hex(0x7A2FB8), Literal: hex(0x9A4A00), Quoted: hex(0x166B3F),
	}
	Dark = &Palette{
		Dark:       true,
		Background: hex(0x171A21), Card: hex(0x20242E), Border: hex(0x3A4050), Control: hex(0x2E3442),
		Text: hex(0xECEEF3), Muted: hex(0xA9B0BF),
		Accent: hex(0x82B1FF), AccentSoft: hex(0x243552), OnAccent: hex(0x10131A),
		Right: hex(0x72D69B), RightSoft: hex(0x1B3829), Wrong: hex(0xFF8FBC), WrongSoft: hex(0x452232),
		Best:  hex(0xFFC533),
		Board: hex(0x2B303C), Hole: hex(0x383E4D),
		Stones:  [3]color.RGBA{hex(0xF4735E), hex(0xA5EBB1), hex(0x3560D0)},
		Keyword: hex(0xD0A5FF), Literal: hex(0xFFB86B), Quoted: hex(0x8FE0AE),
	}
	Contrast = &Palette{
		Dark:       true,
		Background: hex(0x000000), Card: hex(0x000000), Border: hex(0xFFFFFF), Control: hex(0x303030),
		Text: hex(0xFEFEFE), Muted: hex(0xDDDDDD),
		Accent: hex(0x4DE1FF), AccentSoft: hex(0x003A47), OnAccent: hex(0x000000),
		Right: hex(0x6BFF9E), RightSoft: hex(0x003314), Wrong: hex(0xFF9BE0), WrongSoft: hex(0x470030),
		Best:  hex(0xFFE600),
		Board: hex(0x4A4A4A), Hole: hex(0x000000),
		Stones:  [3]color.RGBA{hex(0xFF7059), hex(0xB4FFBE), hex(0x2455E6)},
		Keyword: hex(0xE6C2FF), Literal: hex(0xFFD27A), Quoted: hex(0x9DFFBE),
	}
)

// Themed returns the palette of a theme's name in the settings. Any other name gets Light.
func Themed(name string) *Palette {
	switch name {
	case "dark":
		return Dark
	case "contrast":
		return Contrast
	default:
		return Light
	}
}

var tileColors = []uint32{
	0xFBF4EA, 0xF3E0B8, 0xF5B277, 0xF5945C, 0xF57A5C, 0xD43D1C, 0xF2D66E, 0xE8C23F, 0xD9A916, 0xA9D46A,
	0x4FBF7A, 0x3CB8B0, 0x5AA9EE, 0x2F62CF, 0x7A55D6, 0xA83DB5, 0xC22F7A, 0x7D4A2E, 0x50606E, 0x2F4A3A, 0x14141C,
}

// Tile returns the colour of a power of two.
func Tile(value int) color.RGBA {
	return hex(tileColors[min(bits.Len(uint(max(value, 2)))-2, len(tileColors)-1)])
}

// InkOn returns black or white, whichever reads better on the ground.
func InkOn(ground color.RGBA) color.RGBA {
	black, white := hex(0x000000), hex(0xFFFFFF)
	if soft := hex(0x2A2520); ContrastRatio(soft, ground) >= 4.5 {
		return soft
	}
	if ContrastRatio(black, ground) > ContrastRatio(white, ground) {
		return black
	}
	return white
}

// ContrastRatio is WCAG's, from 1 to 21.
func ContrastRatio(a, b color.RGBA) float64 {
	first, second := luminance(a)+0.05, luminance(b)+0.05
	return max(first, second) / min(first, second)
}

func luminance(c color.RGBA) float64 {
	linear := func(channel uint8) float64 {
		if value := float64(channel) / 255; value > 0.04045 {
			return math.Pow((value+0.055)/1.055, 2.4)
		}
		return float64(channel) / 255 / 12.92
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}
