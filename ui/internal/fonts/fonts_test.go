package fonts_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"gridstep/ui/internal/fonts"
)

const (
	symbols    = "×−²·…–—“”‘’≤≥≠→←↑↓✓✗ "
	vietnamese = "ăâđêôơưĂÂĐÊÔƠƯàáảãạằắẳẵặầấẩẫậèéẻẽẹềếểễệìíỉĩịòóỏõọồốổỗộờớởỡợùúủũụừứửữựỳýỷỹỵ"
	chinese    = "一盤面方塊籲，。、「」（）：？！"
)

func parse(t *testing.T, data []byte) *sfnt.Font {
	t.Helper()
	parsed, err := sfnt.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func has(f *sfnt.Font, character rune) bool {
	glyph, err := f.GlyphIndex(nil, character)
	if err != nil || glyph == 0 {
		return false
	}
	outline, err := f.LoadGlyph(nil, glyph, fixed.I(20), nil)
	return err == nil && (len(outline) > 0 || unicode.IsSpace(character))
}

// charactersInUse maps each character of the catalogue and the lessons to a file that has it.
func charactersInUse(t *testing.T) map[rune]string {
	t.Helper()
	used := map[rune]string{}
	err := filepath.WalkDir("../../../lessons", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == "testdata":
			return filepath.SkipDir
		case entry.IsDir() || filepath.Ext(path) == ".go":
			return nil
		}
		data, err := os.ReadFile(path)
		for _, character := range string(data) {
			if !unicode.IsControl(character) {
				used[character] = path
			}
		}
		return err
	})
	if err != nil || len(used) == 0 {
		t.Fatalf("read %d characters: %v", len(used), err)
	}
	return used
}

func TestFontsCoverEveryCharacterInUse(t *testing.T) {
	used := charactersInUse(t)
	for _, character := range symbols + vietnamese + chinese {
		used[character] = "this test"
	}
	for _, bold := range []bool{false, true} {
		toolkit := theme.DefaultTheme().Font(fyne.TextStyle{Bold: bold}).Content()
		chains := map[string][]*sfnt.Font{
			"painter": {parse(t, fonts.Latin(bold)), parse(t, fonts.Chinese(bold))},
			"window":  {parse(t, fonts.Chinese(bold)), parse(t, toolkit)},
		}
		for name, chain := range chains {
			for character, path := range used {
				if !slices.ContainsFunc(chain, func(f *sfnt.Font) bool { return has(f, character) }) {
					t.Errorf("the %s (bold %v) cannot draw %#U of %s: run `make fonts`", name, bold, character, path)
				}
			}
		}
	}
}

func TestChineseLetsLatinFallThroughOnTheSameLine(t *testing.T) {
	for _, bold := range []bool{false, true} {
		parsed := parse(t, fonts.Chinese(bold))
		for _, character := range "Aa0.,“’…" + vietnamese {
			if has(parsed, character) {
				t.Errorf("bold %v: has %#U", bold, character)
			}
		}
		metrics, err := parsed.Metrics(nil, fixed.I(1000), font.HintingNone)
		if err != nil || metrics.Ascent != fixed.I(1069) || metrics.Descent != fixed.I(293) || !has(parsed, ' ') {
			t.Errorf("bold %v: metrics %+v, space %v, error %v", bold, metrics, has(parsed, ' '), err)
		}
	}
}

func TestMonoCoversASCII(t *testing.T) {
	mono := parse(t, fonts.Mono())
	for character := ' '; character <= '~'; character++ {
		if !has(mono, character) {
			t.Errorf("lacks %#U", character)
		}
	}
}

// The PDF library reads no other kind of outline.
func TestOutlinesAreTrueType(t *testing.T) {
	for i, data := range [][]byte{fonts.Latin(false), fonts.Latin(true), fonts.Chinese(false), fonts.Chinese(true), fonts.Mono()} {
		if header := string(data[:400]); !strings.HasPrefix(header, "\x00\x01\x00\x00") || !strings.Contains(header, "glyf") {
			t.Errorf("font %d has no glyf table", i)
		}
	}
}
