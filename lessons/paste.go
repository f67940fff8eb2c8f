package lessons

import (
	"regexp"
	"slices"
	"strings"
)

// markPattern finds a line that a scene or a lesson has and a board never does, whatever a chat
// put before it. `input = …` and `game = [[…]]` are boards from someone's source code.
var markPattern = regexp.MustCompile(
	`(?:^|[\r\n])[^\w#\r\n]*(?:version\W*[=＝]|\[\[ *scene *\]\]|method *= *["']|bugs *= *\[ *["'\]]|` +
		`game\W*=\W*["'“”‘’](?:` + strings.Join(gameIDs(), "|") + `)["'“”‘’])`)

// isMarked looks at the first bytes of a file, in UTF-8 or UTF-16.
func isMarked(head []byte) bool {
	text := strings.ReplaceAll(string(head), "\x00", "")
	// The plain searches spare a board the cost of the pattern.
	mayBe := slices.ContainsFunc([]string{"version", "scene", "game", "method", "bugs"}, func(key string) bool { return strings.Contains(text, key) })
	return mayBe && markPattern.MatchString(text)
}

const fence = "```"

var (
	plainSpaces  = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\ufeff", "")
	fenceLabel   = regexp.MustCompile("^`*(?:\\w* *\n)?")
	wideIndent   = regexp.MustCompile(`(?m)^[ \t\x{3000}]*\x{3000}`)
	quotedIndent = regexp.MustCompile(`(?m)^[ \t]*>`)
)

// tidy undoes what a chat or a mail does to a text. Every line keeps its number.
func tidy(text string) string {
	if strings.ContainsAny(text, "\r\u00a0\ufeff") {
		text = plainSpaces.Replace(text)
	}
	if strings.Contains(text, "\u3000") {
		text = wideIndent.ReplaceAllString(text, " ")
	}
	if strings.HasPrefix(strings.TrimSpace(text), ">") {
		text = quotedIndent.ReplaceAllString(text, " ")
	}
	return unfence(text)
}

// unfence keeps only what stands in a code fence, if one opens before the scene does.
func unfence(text string) string {
	before, inside, fenced := strings.Cut(text, fence)
	inComment := strings.HasPrefix(strings.TrimSpace(before[strings.LastIndexByte(before, '\n')+1:]), "#")
	if !fenced || inComment || markPattern.MatchString(before) {
		return text
	}
	label := fenceLabel.FindString(inside)
	inside = inside[len(label):]
	if end := strings.LastIndex(inside, fence); end >= 0 {
		inside = strings.TrimRight(inside[:end], "`")
	}
	return strings.Repeat("\n", strings.Count(before+label, "\n")) + inside
}
