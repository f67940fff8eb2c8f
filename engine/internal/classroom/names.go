package classroom

import (
	"archive/zip"
	"encoding/binary"
	"hash/crc32"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/unicode/norm"
)

// Reading the names of files, in whatever encoding they were stored.

func zipNames(files []*zip.File) []string {
	names := make([]string, len(files))
	for i, file := range files {
		names[i] = unicodePath(file)
	}
	return decodeNames(names)
}

// unicodePath prefers the copy in UTF-8 that WinRAR and Info-ZIP store beside a name in a code page.
func unicodePath(file *zip.File) string {
	const tag, head, start = 0x7075, 4, 9
	for extra := file.Extra; len(extra) >= head; {
		end := head + int(binary.LittleEndian.Uint16(extra[2:]))
		if end > len(extra) {
			break
		}
		if binary.LittleEndian.Uint16(extra) == tag && end > start && binary.LittleEndian.Uint32(extra[head+1:]) == crc32.ChecksumIEEE([]byte(file.Name)) {
			return string(extra[start:end])
		}
		extra = extra[end:]
	}
	return file.Name
}

// codePage is an encoding that Windows uses for names, and a test of how much a word looks like it.
type codePage struct {
	encoding.Encoding
	fits func(word []rune, i int) bool
}

// Of equally likely pages, the first is taken.
var codePages = []codePage{
	{traditionalchinese.Big5, commonHan(traditionalchinese.Big5, 0xa440, 0xc67e)},
	{simplifiedchinese.GBK, commonHan(simplifiedchinese.GBK, 0xb0a1, 0xd7f9)},
	{charmap.CodePage437, accented},
	{charmap.Windows1258, accented},
	{charmap.CodePage850, accented},
	{charmap.Windows1252, accented},
	{charmap.CodePage866, func(word []rune, i int) bool { return amongItsOwn(unicode.Cyrillic, word, i) }},
}

// commonHan accepts the characters of everyday use, which each page keeps in one range.
func commonHan(page encoding.Encoding, first, last uint16) func([]rune, int) bool {
	return func(word []rune, i int) bool {
		code, err := page.NewEncoder().Bytes([]byte(string(word[i])))
		if err != nil || len(code) != 2 {
			return false
		}
		return binary.BigEndian.Uint16(code) >= first && binary.BigEndian.Uint16(code) <= last && amongItsOwn(unicode.Han, word, i)
	}
}

func amongItsOwn(script *unicode.RangeTable, word []rune, i int) bool {
	return unicode.Is(script, word[i]) && (unicode.Is(script, word[i-1]) || unicode.Is(script, word[i+1]))
}

// accented accepts a Latin letter near a plain one, unless it is a capital within a word.
func accented(word []rune, i int) bool {
	for _, near := range word[max(i-2, 0):min(i+3, len(word))] {
		if near < utf8.RuneSelf && unicode.IsLetter(near) {
			return unicode.Is(unicode.Latin, word[i]) && (!unicode.IsUpper(word[i]) || !unicode.IsLower(word[i-1]))
		}
	}
	return false
}

// decodeNames gives composed UTF-8. A ZIP does not say which code page it uses, so the names that
// need one are read in the page that makes most sense of them all.
func decodeNames(names []string) []string {
	const enough = 4 << 10
	var sample strings.Builder
	for _, name := range names {
		if !utf8.ValidString(name) && sample.Len() < enough {
			sample.WriteString(" " + name + " ")
		}
	}
	page := likeliestPage(sample.String())
	decoded := make([]string, len(names))
	for i, name := range names {
		if !utf8.ValidString(name) {
			name, _ = page.NewDecoder().String(name) // what it cannot read becomes U+FFFD
		}
		decoded[i] = norm.NFC.String(name)
	}
	return decoded
}

func likeliestPage(sample string) (best encoding.Encoding) {
	best, bestShare := charmap.CodePage437, 0.0
	for _, page := range codePages {
		text, _ := page.NewDecoder().String(sample)
		letters, fitting, all := []rune(norm.NFC.String(text)), 0.0, 0.0
		for i := 1; i+1 < len(letters); i++ {
			if letters[i] >= utf8.RuneSelf {
				if all++; page.fits(letters, i) {
					fitting++
				}
			}
		}
		if all > 0 && fitting/all > bestShare {
			best, bestShare = page.Encoding, fitting/all
		}
	}
	return best
}
