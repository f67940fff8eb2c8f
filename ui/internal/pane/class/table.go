package class

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"path"
	"slices"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/terminal"
)

// The lists that the table can show.
const (
	studentsTab = iota
	groupsTab
	skippedTab
	tabCount
)

const rowHeight = 30

// view is what the teacher looks at. It names no row, since rows move as results come.
type view struct {
	tab     int
	order   order
	student int    // index in the class, or -1
	group   string // the ID; the first group stands in for one that is not there
	file    int

	rows    []int // the students, in order
	skipped []judge.PassedOver
}

type order struct {
	column   int
	reversed bool
}

// columns holds where each ends, as a share of the width, and how it sorts. A class is in the order of its names.
var columns = []struct {
	title string
	end   float64
	rank  func(d *download, student int) int
}{
	{"class.column.name", 0.40, func(_ *download, student int) int { return student }},
	{"class.column.score", 0.58, func(d *download, student int) int { return d.Students[student].Report.Passed }},
	{"class.column.group", 1, func(d *download, student int) int { return d.groupIndex(d.Students[student].Group) }},
}

func (d *download) groupIndex(id string) int {
	return slices.IndexFunc(d.Groups, func(group judge.ClassGroup) bool { return group.ID == id })
}

// sorted puts last those who still wait for their mark, unless it is by name.
func (d *download) sorted(by order) []int {
	rows, ranks := make([]int, len(d.Students)), make([]int, len(d.Students))
	for i := range rows {
		if rows[i], ranks[i] = i, columns[by.column].rank(d, i); by.reversed {
			ranks[i] = -ranks[i]
		}
	}
	waits := func(student int) int { return by.column * (1 - min(len(d.Students[student].Group), 1)) }
	slices.SortStableFunc(rows, func(a, b int) int { return cmp.Or(waits(a)-waits(b), ranks[a]-ranks[b]) })
	return rows
}

func (s *Screen) buildTable() fyne.CanvasObject {
	ui := s.ui
	s.tabs = ui.Segments(make([]string, tabCount), func(tab int) { ui.Do(func() { s.move(engine.Cell{Col: tab - s.tab}) }) })
	s.list = ui.List(rowHeight, func(*paint.Canvas, int) int { return s.count(s.tab) }, s.drawRow)
	s.list.Least = fyne.NewSize(260, 90)
	s.list.OnTap = func(row int, _ float64) { ui.Do(func() { s.pick(row) }) }
	s.header = ui.Surface(s.drawHeader)
	s.header.Least.Height = 24
	return kit.Frame(kit.Flow(s.tabs.Objects...), kit.Frame(s.header, s.list.Surface, nil), nil)
}

// showTable reports whether the layout must be done again.
func (s *Screen) showTable() (changed bool) {
	if s.current != nil {
		s.rows, s.skipped = s.current.sorted(s.order), s.book().PassedOver()
	}
	for tab, key := range []string{"class.tab.students", "class.tab.groups", "class.tab.skipped"} {
		label := s.ui.T(key, "count", s.count(tab))
		changed = changed || len(label) != len(s.tabs.Buttons[tab].Text)
		s.tabs.Buttons[tab].SetLabel(label)
	}
	s.tabs.Select(s.tab)
	s.list.Redraw()
	s.header.Redraw()
	return kit.SetVisible(s.header, s.tab == studentsTab) || changed
}

func (s *Screen) count(tab int) int {
	if s.current == nil {
		return 0
	}
	return []int{len(s.rows), len(s.current.Groups), len(s.skipped)}[tab]
}

// selected is the row that is lit, or -1.
func (s *Screen) selected() int {
	switch {
	case s.count(s.tab) == 0:
		return -1
	case s.tab == studentsTab:
		return slices.Index(s.rows, s.student)
	case s.tab == groupsTab:
		return max(0, s.current.groupIndex(s.group))
	default:
		return min(s.file, len(s.skipped)-1)
	}
}

func (s *Screen) pick(row int) {
	switch s.tab {
	case studentsTab:
		s.student = s.rows[row]
	case groupsTab:
		s.group = s.current.Groups[row].ID
	default:
		s.file = row
	}
}

func (s *Screen) move(step engine.Cell) {
	s.tab = min(max(s.tab+step.Col, 0), tabCount-1)
	if count := s.count(s.tab); count > 0 && step.Row != 0 {
		s.pick(min(max(s.selected()+step.Row, 0), count-1))
	}
	s.list.Reveal(max(0, s.selected()))
}

func cell(c *paint.Canvas, row image.Rectangle, column int) image.Rectangle {
	left, width := row.Min.X, float64(row.Dx())
	if column > 0 {
		row.Min.X += int(columns[column-1].end * width)
	}
	row.Min.X, row.Max.X = row.Min.X+c.Px(6), left+int(columns[column].end*width)
	return row
}

func (s *Screen) drawHeader(c *paint.Canvas) {
	row, font := c.Bounds(), c.Font(paint.Bold, 13)
	row.Min.X, row.Max.X = c.Px(3), row.Max.X-c.Px(11) // what a list keeps beside its rows
	for i, column := range columns {
		area, ink, title := cell(c, row, i), c.Palette.Muted, s.ui.T(column.title)
		if i == len(columns)-1 && s.current != nil && !s.current.started {
			title = s.ui.T("class.column.file")
		}
		if i == s.order.column {
			way := map[bool]int{false: -1, true: 1}[s.order.reversed]
			ink = c.Palette.Accent
			c.Chevron(image.Pt(area.Min.X+c.Width(title, font)+c.Px(10), paint.Centre(area).Y), 0, way, c.Px(4), float64(c.Px(2)), ink)
		}
		c.Label(area, title, font, ink, paint.Left)
	}
	s.header.OnPress = func(at image.Point) {
		column := 0
		for column < len(columns)-1 && at.X > cell(c, row, column).Max.X {
			column++
		}
		s.ui.Do(func() { s.order = order{column, column == s.order.column && !s.order.reversed} })
	}
}

func (s *Screen) drawRow(c *paint.Canvas, area image.Rectangle, row int) {
	if row == s.selected() {
		c.Box(area, c.Px(5), c.Palette.AccentSoft)
		c.Frame(area, c.Px(5), c.Px(1), c.Palette.Accent)
	}
	switch s.tab {
	case studentsTab:
		s.drawStudent(c, area, s.current.Students[s.rows[row]])
	case groupsTab:
		s.drawGroup(c, area.Inset(c.Px(4)), s.current.Groups[row])
	default:
		file := s.skipped[row]
		clipped(c, cell(c, area, 0), file.Student, c.Palette.Text)
		clipped(c, cell(c, area, 1).Union(cell(c, area, 2)), path.Base(file.Path), c.Palette.Muted)
	}
}

func (s *Screen) drawStudent(c *paint.Canvas, area image.Rectangle, student judge.Student) {
	clipped(c, cell(c, area, 0), student.Name, c.Palette.Text)
	if student.Group == "" {
		file := s.ui.T("class.no-source")
		if student.File != "" {
			file = path.Base(student.File)
		}
		clipped(c, cell(c, area, 2), file, c.Palette.Muted)
		return
	}
	group, score := s.book().GroupOf(student), fmt.Sprintf("%d/%d", student.Report.Passed, student.Report.Total)
	if group.Kind == judge.GroupUnchecked || group.Kind == judge.GroupMissing {
		score = "–"
	}
	c.Label(cell(c, area, 1), score, c.Font(paint.Bold, 14), inkOf(c.Palette, group), paint.Left)
	clipped(c, cell(c, area, 2), s.ui.Printer.Say(group.Title), c.Palette.Text)
}

// drawGroup draws a row of the chart.
func (s *Screen) drawGroup(c *paint.Canvas, area image.Rectangle, group judge.ClassGroup) {
	largest := slices.MaxFunc(s.current.Groups, func(a, b judge.ClassGroup) int { return len(a.Students) - len(b.Students) })
	paint.CutLeft(&area, c.Px(2))
	clipped(c, paint.CutLeft(&area, area.Dx()*66/100), s.ui.Printer.Say(group.Title), c.Palette.Text)
	c.Label(paint.CutLeft(&area, c.Px(34)), fmt.Sprint(len(group.Students)), c.Font(paint.Bold, 15), c.Palette.Text, paint.Right)
	area = area.Inset(c.Px(4))
	paint.CutLeft(&area, c.Px(4))
	c.Box(paint.CutLeft(&area, max(c.Px(4), area.Dx()*len(group.Students)/len(largest.Students))), c.Px(2), inkOf(c.Palette, group))
}

func inkOf(palette *paint.Palette, group judge.ClassGroup) color.RGBA {
	switch group.Kind {
	case judge.GroupAccepted:
		return palette.Right
	case judge.GroupMissing, judge.GroupUnchecked:
		return palette.Muted
	default:
		return palette.Wrong
	}
}

func clipped(c *paint.Canvas, area image.Rectangle, text string, ink color.RGBA) {
	c.Clip(area, terminal.Line(text), c.Font(paint.Regular, 14), ink)
}
