package fonts

import (
	"cmp"
	"io"
	"log"
	"math"
	"os"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// installed lists the system's fonts, from an index that the toolkit shares and keeps on disk.
var installed = sync.OnceValue(func() []fontscan.Footprint {
	found, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), "") // with none, a character draws as a box
	return found
})

// opened holds each font that was tried, or nil if it cannot be read.
var opened = struct {
	sync.Mutex
	fonts map[fontscan.Location]*sfnt.Font
}{fonts: map[fontscan.Location]*sfnt.Font{}}

// System returns the system's plainest font that has a character, or nil. The first call looks for fonts.
func System(char rune, bold bool) *sfnt.Font {
	if unicode.IsControl(char) {
		return nil
	}
	var candidates []*fontscan.Footprint
	for i, all := 0, installed(); i < len(all); i++ {
		if all[i].Runes.Contains(char) {
			candidates = append(candidates, &all[i])
		}
	}
	slices.SortStableFunc(candidates, func(a, b *fontscan.Footprint) int { return cmp.Compare(oddness(a, bold), oddness(b, bold)) })
	for _, candidate := range candidates {
		if typeface := open(candidate.Location); typeface != nil && draws(typeface, char) {
			return typeface
		}
	}
	return nil
}

// plainFamilies are parts of the names of the fonts that each system writes its own menus in.
var plainFamilies = []string{"sans", "segoeui", "yahei", "jhenghei", "gothic", "leelawadee", "pingfang", "helvetica", "thonburi"}

// oddness is least for the font that looks most like ours.
func oddness(f *fontscan.Footprint, bold bool) float64 {
	weight := font.WeightNormal
	if bold {
		weight = font.WeightBold
	}
	odd := math.Abs(float64(f.Aspect.Weight-weight)) + 1000*math.Abs(float64(f.Aspect.Stretch-font.StretchNormal))
	if f.Aspect.Style == font.StyleItalic {
		odd += 1000
	}
	if !slices.ContainsFunc(plainFamilies, func(part string) bool { return strings.Contains(f.Family, part) }) {
		odd += 500
	}
	if strings.Contains(f.Family, "lastresort") { // it has every character, as a box
		odd += 10_000
	}
	return odd
}

// open keeps the file open and reads a glyph at a time, since a font of Chinese can be 20 MB.
func open(at fontscan.Location) *sfnt.Font {
	opened.Lock()
	defer opened.Unlock()
	if typeface, tried := opened.fonts[at]; tried {
		return typeface
	}
	opened.fonts[at] = nil
	file, err := os.Open(at.File)
	if err != nil {
		return nil
	}
	collection, err := sfnt.ParseCollectionReaderAt(file)
	if err == nil {
		opened.fonts[at], err = collection.Font(int(at.Index))
	}
	if err != nil {
		_ = file.Close() // it was only read
	}
	return opened.fonts[at]
}

// draws is false also for a glyph that is a picture in colour, and not an outline.
func draws(typeface *sfnt.Font, char rune) bool {
	index, err := typeface.GlyphIndex(nil, char)
	if err != nil || index == 0 {
		return false
	}
	_, err = typeface.LoadGlyph(nil, index, fixed.I(16), nil)
	return err == nil
}
