package cli

import (
	"fmt"
	"path"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"gridstep/engine/judge"
	"gridstep/ui/internal/gradebook"
	"gridstep/ui/internal/terminal"
)

type classJSON struct {
	Students   []studentJSON    `json:"students"`
	Groups     []groupJSON      `json:"groups"`
	PassedOver []passedOverJSON `json:"passed_over"`
}

type studentJSON struct {
	Name    string        `json:"name"`
	ID      string        `json:"id,omitempty"`
	Late    bool          `json:"late"`
	File    string        `json:"file"`
	Verdict judge.Verdict `json:"verdict"`
	Passed  int           `json:"passed"`
	Total   int           `json:"total"`
	Answers answersJSON   `json:"answers"`
	Bugs    []string      `json:"bugs"`
	Group   string        `json:"group"`
	Notes   []string      `json:"notes"`
}

type groupJSON struct {
	ID             string          `json:"id"`
	Kind           judge.GroupKind `json:"kind"`
	Title          string          `json:"title"`
	Students       []string        `json:"students"`
	Lesson         string          `json:"lesson,omitempty"`
	Counterexample *failureJSON    `json:"counterexample"`
}

type passedOverJSON struct {
	Path    string `json:"path"`
	Student string `json:"student,omitempty"`
	Why     string `json:"why"`
}

func (a *app) classDocument(book gradebook.Book) classJSON {
	document := classJSON{PassedOver: []passedOverJSON{}}
	for _, s := range book.Marks.Students {
		check := a.checkDocument(checkResult{Report: s.Report, game: book.Class.Game})
		document.Students = append(document.Students, studentJSON{
			s.Name, s.ID, s.Late, s.File, check.Verdict, check.Passed, check.Total, check.Answers, check.Bugs, s.Group, check.Notes,
		})
	}
	for _, g := range book.Marks.Groups {
		lesson, _ := gradebook.Lesson(book.Class.Game, g)
		check := a.checkDocument(checkResult{Report: judge.Report{Failure: g.Failure}, game: book.Class.Game})
		document.Groups = append(document.Groups, groupJSON{g.ID, g.Kind, a.text().Say(g.Title), book.Names(g), lesson.ID, check.Counterexample})
	}
	for _, file := range book.PassedOver() {
		document.PassedOver = append(document.PassedOver, passedOverJSON{file.Path, file.Student, a.text().Say(file.Why)})
	}
	return document
}

// cell keeps a user's text within its column.
func cell(text string) string { return strings.ReplaceAll(terminal.Line(text), "\t", " ") }

// wideColumns lines up rows of equal length, in which a Chinese character takes two columns.
func wideColumns(rows [][]string) string {
	measure := func(text string) (columns int) {
		for _, r := range text {
			if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
				columns += 2
			} else if !unicode.Is(unicode.Mn, r) {
				columns++
			}
		}
		return columns
	}
	widest := map[int]int{}
	for _, row := range rows {
		for i, text := range row {
			widest[i] = max(widest[i], measure(text))
		}
	}
	var page strings.Builder
	for _, row := range rows {
		line := ""
		for i, text := range row {
			line += text + strings.Repeat(" ", widest[i]-measure(text)+2)
		}
		page.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return page.String()
}

func classPage(book gradebook.Book) string {
	say := book.Printer
	var rows [][]string
	cached := 0
	for _, s := range book.Marks.Students {
		score, file := "", ""
		if s.File != "" {
			score, file = fmt.Sprintf("%d/%d", s.Report.Passed, s.Report.Total), path.Base(s.File)
		}
		if s.Late {
			file += " (" + say.T("class.late") + ")"
		}
		if s.Cached {
			cached++
		}
		rows = append(rows, []string{cell(s.Name), say.Say(s.Report.Verdict.Title()), score, cell(file)})
	}
	page := wideColumns(rows)
	for _, group := range book.Marks.Groups {
		if group.Kind != judge.GroupAccepted {
			page += "\n" + groupPage(book, group)
		}
	}
	page += passedOverPage(book) + "\n" + book.Summary() + "\n"
	if cached > 0 {
		page += say.T("class.cached", "count", cached) + "\n"
	}
	return page
}

func groupPage(book gradebook.Book, group judge.ClassGroup) string {
	say := book.Printer
	lines := []string{cell(strings.Join(book.Names(group), ", ")), book.About(group)}
	if group.Failure != nil {
		lines = append(lines, say.T("class.shown-by"), strings.TrimRight(quoteBlock(wrongGameInput(group.Failure)), "\n"))
	}
	if lesson := book.LessonTitle(group); lesson != "" {
		lines = append(lines, say.T("class.teach", "lesson", lesson))
	}
	return say.Say(group.Title) + " · " + say.T("class.students", "count", len(group.Students)) + "\n" + quoteBlock(strings.Join(lines, "\n"))
}

func passedOverPage(book gradebook.Book) string {
	const mostShown = 40
	files := book.PassedOver()
	if len(files) == 0 {
		return ""
	}
	page := "\n" + book.Printer.T("class.heading.passed-over") + "\n"
	for _, file := range files[:min(len(files), mostShown)] {
		page += quoteBlock(cell(book.Printer.T("class.missing.file", "file", file.Path, "why", file.Why)))
	}
	if len(files) > mostShown {
		page += quoteBlock(book.Printer.T("cli.class.more", "count", len(files)-mostShown))
	}
	return page
}
