// Package fonts embeds the TrueType fonts that the window and the exports draw with.
// The slices it returns are shared: do not change them.
package fonts

import _ "embed"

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

// Notices gives the fonts' copyrights and licence.
func Notices() string { return notices }
