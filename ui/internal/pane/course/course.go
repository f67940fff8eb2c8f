// Package course is the dialog that lists the lessons beside the kinds of practice.
package course

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/lessons"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/practice"
	"gridstep/ui/internal/stage"
)

// The columns.
const (
	Lessons = iota
	Practice
)

type course struct {
	ui        pane.UI
	exercises func(*engine.Game) []kit.Command
	modal     *kit.Modal
	rows      [2][]courseRow
	lists     [2]*kit.List
	selected  [2]int
	column    int
	mistakes  *kit.Surface
	own       Own
	rowWidth  float64 // in units, of an own lesson
}

type courseRow struct {
	practice.LessonState // zero for practice
	title, detail        string
	sign                 string
	path                 string // of an own lesson
	start                func()
}

// Show opens the dialog, with the keys in one of its columns. exercises has a command for each kind
// of practice that a game offers, and openFile asks for a teacher's lesson.
func Show(ui pane.UI, column int, exercises func(*engine.Game) []kit.Command, openFile func(), own Own) {
	c := &course{ui: ui, exercises: exercises, column: column, own: own}
	c.fill()
	var columns []fyne.CanvasObject
	for i, heading := range []string{"learn.toolbar", "learn.practice-heading"} {
		c.lists[i] = ui.List(46, func(*paint.Canvas, int) int { return len(c.rows[i]) },
			func(canvas *paint.Canvas, area image.Rectangle, row int) { c.drawRow(canvas, area, i, row) })
		c.lists[i].Least = fyne.NewSize(160, 90)
		c.lists[i].OnTap = func(row int, x float64) {
			c.column, c.selected[i] = i, row
			c.tap(x)
		}
		c.lists[i].Reveal(c.selected[i])
		columns = append(columns, kit.Frame(kit.Heading(ui.T(heading)), c.lists[i].Surface, nil))
	}
	c.mistakes = ui.Surface(c.drawMistakes)
	c.mistakes.Least = fyne.NewSize(160, 130)
	columns[Practice] = kit.Frame(nil, columns[Practice], c.mistakes)
	c.modal = ui.Modal(ui.T("learn.course"), fyne.NewSize(900, 616), container.NewGridWithColumns(2, columns...),
		ui.Button(ui.T("learn.reset"), nil, c.askReset),
		ui.Button(ui.T("learn.open-file"), nil, func() {
			c.modal.Close()
			openFile()
		}),
		ui.Button(ui.T("editor.write"), nil, func() {
			c.modal.Close()
			ui.Do(own.Write)
		}),
		ui.Primary(ui.T("learn.start"), c.start))
	c.modal.OnKey, c.modal.OnEnter = c.press, c.start
}

// fill selects the first lesson that is begun, or else not done, and practice for the game in view.
func (c *course) fill() {
	ui := c.ui
	c.rows = [2][]courseRow{}
	for i, entry := range lessons.Builtin() {
		row := c.lessonRow(entry, engine.Msg("game."+entry.Game.ID))
		row.sign, row.start = fmt.Sprint(i+1), func() { ui.OpenLesson(entry.Lesson()) }
		c.rows[Lessons] = append(c.rows[Lessons], row)
	}
	c.selected[Lessons] = slices.IndexFunc(c.rows[Lessons], func(row courseRow) bool { return row.Scene > 0 })
	if c.selected[Lessons] < 0 {
		c.selected[Lessons] = max(0, slices.IndexFunc(c.rows[Lessons], func(row courseRow) bool { return !row.Done }))
	}
	c.addOwn()
	for _, game := range games.All() {
		if game == ui.Session().Game() {
			c.selected[Practice] = len(c.rows[Practice])
		}
		for _, kind := range c.exercises(game) {
			title := ui.T("learn.heading", "kind", engine.Msg(kind.Title), "game", engine.Msg("game."+game.ID))
			c.rows[Practice] = append(c.rows[Practice], courseRow{title: title, detail: ui.T(kind.Title + "-summary"), start: kind.Run})
		}
	}
}

func (c *course) lessonRow(entry lessons.Entry, game engine.Message) courseRow {
	ui := c.ui
	state := ui.Progress().Lesson(entry.ID)
	detail := ui.T("learn.row-new", "game", game, "count", entry.Scenes)
	switch {
	case state.Scene > 0:
		detail = ui.T("learn.row-begun", "game", game, "number", min(state.Scene+1, entry.Scenes), "total", entry.Scenes)
	case state.Asked > 0:
		detail = ui.T("learn.row-result", "game", game, "right", state.Right, "total", state.Asked)
	case state.Done:
		detail = ui.T("learn.row-done", "game", game)
	}
	return courseRow{title: entry.Title.In(ui.Printer.Language()), detail: detail, LessonState: state}
}

func (c *course) start() {
	c.modal.Close()
	c.ui.Do(c.rows[c.column][c.selected[c.column]].start)
}

func (c *course) press(key kit.Key) bool {
	step, isArrow := kit.Arrows[key.Name]
	if key.Name == fyne.KeyDelete {
		c.askRemove()
	} else if key.Rune == 'e' || key.Rune == 'E' {
		c.edit()
	}
	if !isArrow {
		return false
	}
	c.ui.Focus(nil) // Enter is for the row again
	c.column = min(max(c.column+step.Col, Lessons), Practice)
	count := len(c.rows[c.column])
	c.selected[c.column] = (c.selected[c.column] + step.Row + count) % count
	c.redraw()
	return true
}

func (c *course) redraw() {
	for i, list := range c.lists {
		list.ScrollTo(c.selected[i])
	}
	c.mistakes.Redraw()
}

func (c *course) askReset() {
	ui := c.ui
	ui.Confirm(ui.T("learn.reset-title"), ui.T("learn.reset-question"), ui.T("learn.reset-verb"), func() {
		ui.SaveFailed(ui.Progress().Reset())
		c.fill()
		c.redraw()
	})
}

func (c *course) drawRow(canvas *paint.Canvas, area image.Rectangle, column, index int) {
	row, p := c.rows[column][index], canvas.Palette
	if column == c.column && index == c.selected[column] {
		canvas.Box(area, canvas.Px(6), p.AccentSoft)
		canvas.Frame(area, canvas.Px(6), canvas.Px(1.5), p.Accent)
	}
	if row.path != "" {
		c.drawOwn(canvas, &area)
	}
	paint.CutLeft(&area, canvas.Px(6))
	if row.sign != "" {
		ground, ink, sign := p.Control, p.Text, row.sign
		if row.Mastered() {
			ground, ink, sign = p.Right, p.OnAccent, "✓"
		}
		badge := paint.CutLeft(&area, canvas.Px(34))
		canvas.Disc(paint.Centre(badge), canvas.Px(14), ground)
		canvas.Label(badge, sign, canvas.Font(paint.Bold, 15), ink, paint.Middle)
	}
	area = area.Inset(canvas.Px(4))
	canvas.Label(paint.CutTop(&area, canvas.Px(21)), row.title, canvas.Font(paint.Bold, 15), p.Text, paint.Left)
	canvas.Label(area, row.detail, canvas.Font(paint.Regular, 13), p.Muted, paint.Left)
}

const mistakesShown = 4

// Mistakes words the learner's usual mistakes.
func Mistakes(ui *kit.Kit, progress *practice.Progress) string {
	usual, counts := progress.Usual(), progress.Mistakes()
	if len(usual) == 0 {
		return ui.T("learn.no-mistakes")
	}
	var lines []string
	for _, id := range usual[:min(len(usual), mistakesShown)] {
		lines = append(lines, ui.T("learn.mistake", "bug", stage.BugTitle(games.OfBug(id).Bug(id)), "count", counts[id]))
	}
	return strings.Join(lines, "\n")
}

func (c *course) drawMistakes(canvas *paint.Canvas) {
	area, font := canvas.Bounds().Inset(canvas.Px(6)), canvas.Font(paint.Regular, 14)
	canvas.Label(paint.CutTop(&area, canvas.Px(28)), c.ui.T("learn.mistakes"), canvas.Font(paint.Bold, 14), canvas.Palette.Text, paint.Left)
	words := Mistakes(c.ui.Kit, c.ui.Progress())
	height := min(area.Dy(), len(canvas.Wrap(words, font, area.Dx()))*font.Height())
	canvas.Paragraph(paint.CutTop(&area, height), words, font, canvas.Palette.Text, paint.Left)
}
