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
	//go:embed chinese-regular.ttf
	chineseRegular []byte
	//go:embed chinese-bold.ttf
	chineseBold []byte
	//go:embed mono-regular.ttf
	monoRegular []byte
	//go:embed mono-full.ttf
	monoFull []byte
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
		return chineseBold
	}
	return chineseRegular
}

// Mono covers ASCII, for listings and the judge's output.
func Mono() []byte { return monoRegular }

// FullMono adds Vietnamese and common Traditional Chinese to [Mono], for a text box, which takes only one font.
func FullMono() []byte { return monoFull }

// Parse reads one of the embedded fonts.
func Parse(data []byte) *sfnt.Font {
	parsed, err := sfnt.Parse(data)
	if err != nil {
		panic(err) // a test reads them all
	}
	return parsed
}

var regulars = sync.OnceValues(func() (latin, chinese *sfnt.Font) { return Parse(latinRegular), Parse(chineseRegular) })

// NeedsChinese reports whether a text has a character that [Chinese] has and [Latin] lacks.
func NeedsChinese(text string) bool {
	return strings.ContainsFunc(text, func(char rune) bool {
		if char < '⺀' {
			return false
		}
		latin, chinese := regulars()
		return !draws(latin, char) && draws(chinese, char)
	})
}

// Notices gives the fonts' copyrights and licence.
func Notices() string { return notices }
