package gradebook

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"gridstep/engine/judge"
	"gridstep/ui/internal/terminal"
)

// writeGrades starts with the mark by which Excel knows UTF-8. A score is two columns, since Excel
// would take 9/12 for a date.
func (b Book) writeGrades(to io.Writer) error {
	if _, err := io.WriteString(to, "\uFEFF"); err != nil {
		return err
	}
	var heading []string
	for _, column := range []string{"name", "id", "verdict", "passed", "total", "answers", "group", "late", "file"} {
		heading = append(heading, b.Printer.T("class.column."+column))
	}
	rows := [][]string{heading}
	for _, s := range b.Marks.Students {
		passed, answers, late := strconv.Itoa(s.Report.Passed), strconv.Itoa(s.Report.Answers.Passed), ""
		if s.Report.Verdict == judge.Unchecked {
			passed, answers = "", "" // it is no zero
		}
		if s.Late {
			late = b.Printer.T("class.late")
		}
		rows = append(rows, []string{
			asText(s.Name), s.ID, b.Printer.Say(s.Report.Verdict.Title()), passed, strconv.Itoa(s.Report.Total), answers,
			b.Printer.Say(b.GroupOf(s).Title), late, asText(s.File),
		})
	}
	out := csv.NewWriter(to)
	out.UseCRLF = true
	return out.WriteAll(rows)
}

// asText keeps a spreadsheet from taking a user's text for a formula. Where lists are parted by
// semicolons, Excel starts a new cell after one, so that place is guarded too.
func asText(text string) string {
	pieces := strings.Split(strings.ReplaceAll(terminal.Line(text), "\t", " "), ";")
	for i, piece := range pieces {
		start := strings.TrimLeftFunc(width.Narrow.String(piece), func(r rune) bool { return unicode.IsSpace(r) || r == '"' })
		if strings.IndexAny(start, "=+-@") == 0 {
			pieces[i] = "'" + piece
		}
	}
	return strings.Join(pieces, ";")
}
