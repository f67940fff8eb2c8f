package scan

import (
	"regexp"
	"strings"

	"gridstep/engine"
)

// This file knows the sample output that is copied from a judge's page along with the input.

const (
	outputNames = `outputs?|stdout|results?|answer|expected|kết quả(?: ra)?|đầu ra|dữ liệu ra|輸出|输出|結果|答案`
	inputNames  = `input|stdin|đầu vào|dữ liệu vào|輸入|输入`
)

func headingPattern(names string) *regexp.Regexp {
	const sample = `(?:sample|example|expected|correct|mẫu|ví dụ|範例|范例|樣例|样例)`
	return regexp.MustCompile(`(?i)^[#*_ ]*(?:` + sample + `[ _]*)?(?:` + names + `)(?: *` + sample +
		`| for (?:the )?sample input)?[ #]*\d*[*_ ]*(?:copy)?(?:[:=][*_ ]*(?:[\[({"\d].*)?)?[,;\t ]*$`)
}

var (
	outputHeading, inputHeading = headingPattern(outputNames), headingPattern(inputNames)
	outputName                  = regexp.MustCompile(`(?i)` + outputNames)
	// The lines that UVa 758 asks for. "Game 1:" alone may as well be the title of a board.
	gameLine, moveLine = regexp.MustCompile(`^Game \d+:$`), regexp.MustCompile(`^(?:Move \d+ at \(|Final score: )`)
)

// NamesOutput reports whether a title speaks of an output, as the head of a judge's table does.
func NamesOutput(title string) bool { return outputName.MatchString(title) }

// OutputNotice says that an [Output] row, and the rest of the text, were left out.
func (r Row) OutputNotice() engine.Message {
	return engine.Msg("input.notice.output", "found", Quote(r.Text))
}

func (s *scanner) startsOutput(text string) bool {
	if len(s.open) > 0 || !hasLongWord(text) {
		return false
	}
	if gameLine.MatchString(text) {
		text = strings.TrimLeft(s.rest, " \t\r\n")
	}
	return moveLine.MatchString(text) || s.rows > 0 && outputHeading.MatchString(text)
}

// skipOutput ends the text. A second sample below the output is refused, not dropped with it.
func (s *scanner) skipOutput(from int, text string) error {
	row := Row{Kind: Output, Place: s.place(from), Text: text}
	if s.rows == 0 {
		return row.Place.Fault("input.only-output", "found", Quote(text))
	}
	for s.rest != "" {
		s.nextLine()
		if line := trim(tidy(s.line[:min(len(s.line), maxProse)])); inputHeading.MatchString(line) {
			return s.place(0).Fault("input.second-sample", "found", Quote(line))
		}
	}
	return s.emit(row)
}
