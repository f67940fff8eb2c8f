// Package fonts embeds the TrueType fonts that the window and the exports draw with, and finds
// the system's for any other character.
// The slices it returns are shared: do not change them.
package fonts

import (
	_ "embed"
	"strings"
	"sync"

	"golang.org/x/image/font/sfnt"
)

var (
	//go:embed latin-regular.ttf
	latinRegular []byte
	//go:embed latin-bold.ttf
	latinBold []byte
	//go:embed mono-regular.ttf
	monoRegular []byte
	//go:embed LICENSE.txt
	notices string
)

// Latin covers English, Vietnamese and the symbols that captions use.
func Latin(bold bool) []byte {
	if bold {
		return latinBold
	}
	return latinRegular
}

// Chinese covers common Traditional Chinese, the space, and the symbols that the toolkit's
// own font lacks. It has no Latin letter or digit, so those fall through to the next font.
func Chinese(bold bool) []byte {
	if bold {
		return large("chinese-bold.ttf", latinBold)
	}
	return large("chinese-regular.ttf", latinRegular)
}

// Mono covers ASCII, for listings and the judge's output.
func Mono() []byte { return monoRegular }

// FullMono adds Vietnamese and common Traditional Chinese to [Mono], for a text box, which takes only one font.
func FullMono() []byte { return large("mono-full.ttf", monoRegular) }

// Parse reads one of the embedded fonts.
func Parse(data []byte) *sfnt.Font {
	parsed, err := sfnt.Parse(data)
	if err != nil {
		panic(err) // a test reads them all
	}
	return parsed
}

var (
	parsedLatin   = sync.OnceValue(func() *sfnt.Font { return Parse(latinRegular) })
	parsedChinese = map[bool]func() *sfnt.Font{
		false: sync.OnceValue(func() *sfnt.Font { return Parse(Chinese(false)) }),
		true:  sync.OnceValue(func() *sfnt.Font { return Parse(Chinese(true)) }),
	}
)

// ParsedChinese is [Chinese], read once. Ask only for a character that [Latin] lacks, since a browser must download it.
func ParsedChinese(bold bool) *sfnt.Font { return parsedChinese[bold]() }

// NeedsChinese reports whether a text has a character that [Chinese] has and [Latin] lacks.
func NeedsChinese(text string) bool {
	return strings.ContainsFunc(text, func(char rune) bool {
		return char >= '⺀' && !draws(parsedLatin(), char) && draws(ParsedChinese(false), char)
	})
}

// Notices gives the fonts' copyrights and licence.
func Notices() string { return notices }
