package gradebook

import (
	"cmp"
	"embed"
	"html/template"
	"io"
	"net/url"
	"path"
	"strings"
	"sync"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/ui/internal/pieces"
	"gridstep/ui/internal/stage"
	"gridstep/ui/internal/terminal"
)

//go:embed pages
var pageFiles embed.FS

var templates = sync.OnceValue(func() *template.Template {
	helpers := template.FuncMap{"line": terminal.Line, "quote": firstLines, "base": path.Base, "headline": Headline}
	return template.Must(template.New("").Funcs(helpers).ParseFS(pageFiles, "pages/*"))
})

// page is what every template is given.
type page struct {
	Book
	Title, Game string
}

func (b Book) newPage(title string) page {
	return page{Book: b, Title: terminal.Line(title), Game: b.Printer.T("game." + b.Class.Game.ID)}
}

// Say words a message, which may hold a user's text.
func (p page) Say(message engine.Message) string { return terminal.Text(p.Printer.Say(message)) }

// T says a key with alternating names and values.
func (p page) T(key string, namesAndValues ...any) string {
	return p.Say(engine.Msg(key, namesAndValues...))
}

// evidence is a failure, drawn.
type evidence struct {
	Figures []figure
	Lines   []figure // the two lines of output, where the boards do not tell them apart
	Caption string
}

type figure struct {
	Title, Tone, Text string
	Board             template.HTML
}

var tones = map[stage.Tone]string{stage.ToneRight: "right", stage.ToneWrong: "wrong"}

// ForTeacher rewords what a report says to a student.
var ForTeacher = map[string]string{
	"dialog.yours": "class.theirs", "evidence.place": "class.their-place", "dialog.no-board": "class.no-board", "evidence.caption": "",
}

func (p page) draw(report judge.Report, reworded map[string]string) *evidence {
	failure := report.Failure
	if failure == nil {
		return nil
	}
	say := func(message engine.Message) string {
		if key, ok := reworded[message.Key]; ok {
			message.Key = key
		}
		return p.Say(message)
	}
	shown := pieces.For(p.Class.Game).Evidence(report)
	e := &evidence{Caption: say(shown.Caption)}
	for _, exhibit := range shown.Exhibits {
		f := figure{Title: say(exhibit.Title), Tone: tones[exhibit.Tone], Text: say(engine.Msg("dialog.no-board"))}
		if len(exhibit.View.Board.Cells) > 0 {
			f.Board = drawBoard(exhibit.View, f.Title)
		}
		e.Figures = append(e.Figures, f)
	}
	noBoard := failure.AnswerIsBoard && failure.Given.Output == "" // which its figure says already
	if nothing := p.T("cli.check.nothing-here"); shown.Lines && !noBoard && failure.Expected.Line+failure.Given.Line > 0 {
		e.Lines = []figure{
			{Title: p.T("dialog.expected"), Tone: "right", Text: cmp.Or(failure.Expected.Text, nothing)},
			{Title: say(engine.Msg("dialog.yours")), Tone: "wrong", Text: cmp.Or(failure.Given.Text, nothing)},
		}
	}
	return e
}

func firstLines(text string) string {
	const mostLines, mostBytes = 40, 4 << 10
	whole := strings.TrimRight(strings.ReplaceAll(text, "\r\n", "\n"), "\n")
	lines := strings.Split(whole[:min(len(whole), mostBytes)], "\n")
	if text = strings.Join(lines[:min(len(lines), mostLines)], "\n"); text != whole {
		text += "\n…"
	}
	return terminal.Text(strings.ToValidUTF8(text, "\uFFFD"))
}

// writeFeedback tells only of the student: the group gives nothing but its lesson.
func (b Book) writeFeedback(to io.Writer, student judge.Student) error {
	p := b.newPage(student.Name)
	return templates().ExecuteTemplate(to, "feedback.html", map[string]any{
		"P": p, "Student": student, "Evidence": p.draw(student.Report, nil), "Lesson": b.LessonTitle(b.GroupOf(student)),
	})
}

type groupCard struct {
	judge.ClassGroup
	Width    int // of its bar, in hundredths of the longest
	Members  []studentRow
	Evidence *evidence
}

type studentRow struct {
	judge.Student
	Link  string
	Group int // index of its card
}

func (b Book) writeIndex(to io.Writer, pages []string) error {
	p, largest := b.newPage(b.Class.Name), 1
	for _, group := range b.Marks.Groups {
		largest = max(largest, len(group.Students))
	}
	rows, cards := make([]studentRow, len(pages)), []groupCard{}
	for at, group := range b.Marks.Groups {
		card := groupCard{ClassGroup: group, Width: max(100*len(group.Students)/largest, 1)}
		card.Evidence = p.draw(judge.Report{Match: group.Match, Failure: group.Failure}, ForTeacher)
		for _, i := range group.Students {
			rows[i] = studentRow{b.Marks.Students[i], Feedback + "/" + url.PathEscape(pages[i]), at}
			card.Members = append(card.Members, rows[i])
		}
		cards = append(cards, card)
	}
	return templates().ExecuteTemplate(to, "index.html", map[string]any{"P": p, "Groups": cards, "Students": rows})
}
