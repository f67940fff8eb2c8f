package class

import (
	"path"
	"strings"

	"gridstep/engine/judge"
	"gridstep/ui/internal/gradebook"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/report"
	"gridstep/ui/internal/terminal"
)

// The page beside the table.

// subject changes whenever the page must be written anew, which loses the reader's place in it.
type subject struct {
	class   *download
	tab     int
	name    string
	members int
	started bool
}

func (s *Screen) subject() subject {
	now, group := subject{class: s.current, tab: s.tab}, s.groupInView()
	switch row := s.selected(); {
	case row < 0:
		now.started = s.current != nil && s.current.started
	case s.tab == studentsTab:
		now.name, now.started = s.current.Students[s.student].Name, group.ID != ""
	case s.tab == groupsTab:
		now.name, now.members = group.ID, len(group.Students)
	default:
		now.name = s.skipped[row].Path
	}
	return now
}

// groupInView is the selected group, or the selected student's. It is zero if there is none.
func (s *Screen) groupInView() judge.ClassGroup {
	switch row := s.selected(); {
	case row < 0 || s.tab == skippedTab:
		return judge.ClassGroup{}
	case s.tab == groupsTab:
		return s.current.Groups[row]
	default:
		return s.book().GroupOf(s.current.Students[s.student])
	}
}

func (s *Screen) write(p *report.Page) {
	switch row := s.selected(); {
	case row < 0:
		s.writeIntroduction(p)
	case s.tab == studentsTab:
		s.writeStudent(p, s.current.Students[s.student], s.current.ofStudents[s.student])
	case s.tab == groupsTab:
		s.writeGroup(p, s.current.Groups[row], s.current.ofGroups[row])
	default:
		title(p, path.Base(s.skipped[row].Path))
		aside(p, s.skipped[row].Path)
		p.Gap()
		p.Paragraph(s.ui.Printer.Say(s.skipped[row].Why))
	}
}

func title(p *report.Page, text string) {
	p.Text(terminal.Line(text), p.Canvas.Font(paint.Bold, 19), p.Canvas.Palette.Text)
}

func aside(p *report.Page, text string) {
	p.Text(terminal.Line(text), p.Canvas.Font(paint.Regular, 13), p.Canvas.Palette.Muted)
}

func (s *Screen) writeIntroduction(p *report.Page) {
	ui, d := s.ui, s.current
	say := func(key string, namesAndValues ...any) {
		p.Gap()
		p.Paragraph(ui.T(key, namesAndValues...))
	}
	title(p, ui.T("class.title"))
	switch {
	case d == nil:
		say("class.intro.choose")
		say("class.intro.result")
		return
	case d.started:
		say("class.intro.marking")
	default:
		say("class.intro.ready", "game", ui.T("game."+d.class.Game.ID))
	}
	if d.exposed == nil {
		say("class.intro.confined")
	} else {
		p.Gap()
		p.Warning(ui.Printer.Error(d.exposed))
	}
}

func (s *Screen) writeStudent(p *report.Page, student judge.Student, finding *report.Finding) {
	ui := s.ui
	title(p, student.Name)
	if student.Late {
		aside(p, ui.T("class.column.late"))
	}
	if len(student.Others) > 0 && finding != nil {
		aside(p, ui.T("class.skip.other", "file", path.Base(student.File)))
	} else if student.File != "" {
		aside(p, student.File)
	}
	p.Gap()
	switch verdict := student.Report.Verdict; {
	case finding == nil:
		p.Paragraph(ui.T("class.waits"))
	case verdict == judge.Missing || verdict == judge.Unchecked:
		p.Warning(ui.Printer.Say(gradebook.Headline(student)))
		for _, note := range finding.Notes {
			p.Gap()
			p.Paragraph(terminal.Line(ui.Printer.Say(note.Message)))
		}
	default:
		finding.Write(p)
	}
}

func (s *Screen) writeGroup(p *report.Page, group judge.ClassGroup, finding *report.Finding) {
	ui, book := s.ui, s.book()
	title(p, ui.Printer.Say(group.Title))
	p.Gap()
	p.Paragraph(book.About(group))
	p.Gap()
	for _, remark := range book.Remarks(group) {
		p.Paragraph(terminal.Text(remark))
		p.Gap()
	}
	if lesson := book.LessonTitle(group); lesson != "" {
		p.Heading(ui.T("class.teach", "lesson", lesson))
		p.Gap()
	}
	if group.Failure != nil {
		finding.WriteEvidence(p)
	}
	p.Heading(ui.T("class.students", "count", len(group.Students)))
	p.Paragraph(terminal.Line(strings.Join(book.Names(group), ui.T("score.comma"))))
}
