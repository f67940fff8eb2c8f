package scan

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// This file knows what stands around a board: titles, labels, comments, fences and borders.

// labelEnds holds a character of each way to end a label.
const labelEnds = ":=({!"

// maxProse is the length of the longest title or comment, in bytes.
const maxProse = 1000

var (
	fencePattern   = regexp.MustCompile("^(?:```+|~~~+) *([\\w+#-]*)$")
	borderPattern  = regexp.MustCompile(`^[-=+|\x{2500}-\x{257f} ]*(?:\+-|-\+|==|[\x{2500}-\x{257f}])[-=+|\x{2500}-\x{257f} ]*$`)
	commentPattern = regexp.MustCompile(`(?:^|[\s,;\]})])(//|#+ )`)
	// A label is a name or a declaration, up to "=", ":" or the bracket of a call or a literal.
	labelPattern = regexp.MustCompile(
		`^(?:\[\d*\])*["']?[\pL_](?:[\pL\pM\pN_ #*&.-]|::|<[\w<>:, ]*>|\[[\w\[\]]*\])*["']? *(:=|[:=({]|!\[)`)

	// A lone number under any other name, such as a score, is no size, count or direction.
	numberNames = set("n t size count games tests cases dir direction d hướng 方向")
)

func isFence(line string) bool {
	if line[0] != '`' && line[0] != '~' {
		return false
	}
	// Chat programs let the first row stand on the fence's own line.
	match := fencePattern.FindStringSubmatch(line)
	return match != nil && !IsLettered(match[1]) && !IsNumber(match[1]) && Direction(match[1]) == 0
}

func isBorder(line string) bool {
	return (line[0] >= 0x80 || strings.Contains("-=+|", line[:1])) && borderPattern.MatchString(line)
}

// cutComment drops a comment of words. One that may be cells stays, and is refused later.
func cutComment(line string) string {
	if len(line) > maxProse || !strings.Contains(line, "//") && !strings.Contains(line, "#") {
		return line
	}
	if at := commentPattern.FindStringSubmatchIndex(line); at != nil && isProse(line[at[3]:]) {
		return line[:at[2]]
	}
	return line
}

// isTitle reports whether a line is prose that holds no part of a puzzle.
func isTitle(line string) bool {
	if len(line) > maxProse || !hasLongWord(line) || Direction(line) != 0 ||
		strings.Count(line, "[")+strings.Count(line, "{")+strings.Count(line, "(") !=
			strings.Count(line, "]")+strings.Count(line, "}")+strings.Count(line, ")") {
		return false
	}
	cut := strings.LastIndexAny(line, ":=")
	if cut < 0 {
		return isProse(line)
	}
	name, value := splitWords(line[:cut]), splitWords(line[cut+1:])
	switch {
	case Direction(line[cut+1:]) != 0 || Direction(line[:cut]) != 0 || holdsRow(value) || !isProse(line[:cut]):
		return false
	case len(value) == 1 && IsNumber(value[0]):
		return !numberNames[fold(name[len(name)-1])]
	default: // a date or a time is a title too, but a mistyped row is not
		return slices.ContainsFunc(value, isNatural) || !strings.ContainsFunc(line[cut:], unicode.IsLetter) &&
			!slices.ContainsFunc(value, IsEmptyMark) && !strings.ContainsAny(line[cut:], "[{")
	}
}

// hasLongWord is a quick way to rule out most rows before the slower tests for prose.
func hasLongWord(line string) bool {
	return strings.ContainsFunc(line, func(r rune) bool {
		return r == '×' || unicode.IsLetter(r) && !strings.ContainsRune(Letters, r)
	})
}

// label returns the length of the label that a text starts with, or 0, and the label's name.
func label(text string) (length int, name string) {
	const longest = 160
	text = text[:min(len(text), longest)]
	if !strings.ContainsAny(text, labelEnds) {
		return 0, ""
	}
	match := labelPattern.FindStringSubmatchIndex(text)
	if match == nil {
		return 0, ""
	}
	name, mark, value := text[:match[2]], text[match[2]:match[3]], trim(text[match[3]:])
	words := splitWords(name)
	natural := slices.ContainsFunc(words, isNatural)
	// In "R grid = …" and "RRG next: …" the label starts at the second word.
	if len(words) > 1 && !strings.ContainsAny(name, "[<") && (IsLettered(words[0]) || len(words[0]) == 1 && Direction(words[0]) != 0) {
		return 0, ""
	}
	switch mark {
	case "(", "{", "![":
		if natural && Direction(name) == 0 {
			return match[3] - 1, name
		}
	case ":":
		if natural || Direction(name) != 0 || !holdsRow(words) && !IsLettered(words[0]) {
			return match[3], name
		}
	default: // a variable may be called b or g, but "RG=B" is a mistyped row
		if natural || !IsLettered(words[0]) || strings.HasSuffix(name, " ") && value == "" ||
			value != "" && strings.Contains(openers+quotes, value[:1]) {
			return match[3], name
		}
	}
	return 0, ""
}
