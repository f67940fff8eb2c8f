package ui

import (
	"fmt"
	"image"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/lessons"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/practice"
	"gridstep/ui/internal/stage"
)

// learner is what the window knows of the person who learns from it.
type learner struct {
	progress *practice.Progress // read when first wanted
	stopDeal func()
	// The text of a scene that is not added yet, and the lesson that the last one was added to.
	draft, draftPath string
}

func (l *learner) cancelDeal() {
	if l.stopDeal != nil {
		l.stopDeal()
	}
}

func (w *window) progress() *practice.Progress {
	if w.learner.progress == nil {
		var err error
		w.learner.progress, err = practice.LoadProgress(w.settings.Dir())
		w.saveFailed(err)
	}
	return w.learner.progress
}

func (w *window) learnCommands() []command {
	commands := []command{
		{title: "learn.lessons", keys: typed("lL"), toolbar: "learn.toolbar", global: true, run: func() { w.showCourse(lessonsColumn) }},
		{title: "learn.practice", keys: typed("rR"), global: true, run: func() { w.showCourse(practiceColumn) }},
		{title: "learn.add-scene", shortcuts: ctrl(fyne.KeyL), run: w.askSceneText},
	}
	if screen, practising := w.screen.(*practiceScreen); practising {
		commands[0].keys, commands[1].keys = nil, nil // there they are a swipe and a stone
		commands = append(commands, screen.commands()...)
	} else if lesson, open := w.companion.(*lessonPane); open {
		commands = append(commands, lesson.commands()...)
	}
	return inMenu("learn", commands...)
}

const (
	lessonsColumn = iota
	practiceColumn
)

// course is the dialog that lists the lessons beside the kinds of practice.
type course struct {
	w        *window
	modal    *kit.Modal
	rows     [2][]courseRow
	lists    [2]*kit.List
	selected [2]int
	column   int
	mistakes *kit.Surface
}

type courseRow struct {
	title, detail string
	sign          string
	done          bool
	start         func()
}

func (w *window) showCourse(column int) {
	c := &course{w: w, column: column}
	c.fill()
	var columns []fyne.CanvasObject
	for i, heading := range []string{"learn.toolbar", "learn.practice-heading"} {
		c.lists[i] = w.List(46, func(*paint.Canvas, int) int { return len(c.rows[i]) },
			func(canvas *paint.Canvas, area image.Rectangle, row int) { c.drawRow(canvas, area, i, row) })
		c.lists[i].Least = fyne.NewSize(160, 90)
		c.lists[i].OnTap = func(row int, _ float64) {
			c.column, c.selected[i] = i, row
			c.start()
		}
		c.lists[i].Reveal(c.selected[i])
		columns = append(columns, kit.Frame(kit.Heading(w.T(heading)), c.lists[i].Surface, nil))
	}
	c.mistakes = w.Surface(c.drawMistakes)
	c.mistakes.Least = fyne.NewSize(160, 130)
	columns[practiceColumn] = kit.Frame(nil, columns[practiceColumn], c.mistakes)
	c.modal = w.Modal(w.T("learn.course"), fyne.NewSize(900, 616), container.NewGridWithColumns(2, columns...),
		w.Button(w.T("learn.reset"), nil, c.askReset),
		w.Button(w.T("learn.open-file"), nil, func() {
			c.modal.Close()
			w.chooseAndOpen()
		}),
		w.Primary(w.T("learn.start"), c.start))
	c.modal.OnKey, c.modal.OnEnter = c.press, c.start
}

// fill selects the first lesson that is begun, or else not done, and practice for the game in view.
func (c *course) fill() {
	w := c.w
	c.rows, c.selected = [2][]courseRow{}, [2]int{}
	begun, waiting := -1, -1
	for i, entry := range lessons.Builtin() {
		state, game := w.progress().Lesson(entry.ID), engine.Msg("game."+entry.Game.ID)
		detail := w.T("learn.row-new", "game", game, "count", entry.Scenes)
		switch {
		case state.Scene > 0:
			detail = w.T("learn.row-begun", "game", game, "number", min(state.Scene+1, entry.Scenes), "total", entry.Scenes)
		case state.Done:
			detail = w.T("learn.row-done", "game", game)
		}
		if begun < 0 && state.Scene > 0 {
			begun = i
		}
		if waiting < 0 && !state.Done {
			waiting = i
		}
		c.rows[lessonsColumn] = append(c.rows[lessonsColumn], courseRow{
			title: entry.Title.In(w.Printer.Language()), detail: detail, sign: fmt.Sprint(i + 1), done: state.Done,
			start: func() { w.openLesson(entry.Lesson(), "") },
		})
	}
	if c.selected[lessonsColumn] = max(waiting, 0); begun >= 0 {
		c.selected[lessonsColumn] = begun
	}
	for _, game := range games.All() {
		if game == w.session.Game() {
			c.selected[practiceColumn] = len(c.rows[practiceColumn])
		}
		for _, kind := range practiceKinds {
			if kind.only == nil || kind.only == game {
				c.rows[practiceColumn] = append(c.rows[practiceColumn], courseRow{
					title: kind.heading(w, game), detail: w.T(kind.summary), start: func() { w.startPractice(kind, game) },
				})
			}
		}
	}
}

func (c *course) start() {
	c.modal.Close()
	c.w.act(c.rows[c.column][c.selected[c.column]].start)()
}

func (c *course) press(key kit.Key) bool {
	step, isArrow := arrowSteps[key.Name]
	if !isArrow {
		return false
	}
	c.w.Focus(nil) // Enter is for the row again
	c.column = min(max(c.column+step.Col, lessonsColumn), practiceColumn)
	count := len(c.rows[c.column])
	c.selected[c.column] = (c.selected[c.column] + step.Row + count) % count
	c.redraw()
	return true
}

func (c *course) redraw() {
	for i, list := range c.lists {
		list.Reveal(c.selected[i])
		list.Redraw()
	}
	c.mistakes.Redraw()
}

func (c *course) askReset() {
	w := c.w
	w.Confirm(w.T("learn.reset-title"), w.T("learn.reset-question"), w.T("learn.reset-verb"), func() {
		w.saveFailed(w.progress().Reset())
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
	paint.CutLeft(&area, canvas.Px(6))
	if row.sign != "" {
		ground, ink, sign := p.Control, p.Text, row.sign
		if row.done {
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

func (c *course) mistakesText() string {
	w := c.w
	usual, counts := w.progress().Usual(), w.progress().Mistakes()
	if len(usual) == 0 {
		return w.T("learn.no-mistakes")
	}
	var lines []string
	for _, id := range usual[:min(len(usual), mistakesShown)] {
		lines = append(lines, w.T("learn.mistake", "bug", stage.BugTitle(games.OfBug(id).Bug(id)), "count", counts[id]))
	}
	return strings.Join(lines, "\n")
}

func (c *course) drawMistakes(canvas *paint.Canvas) {
	area, font := canvas.Bounds().Inset(canvas.Px(6)), canvas.Font(paint.Regular, 14)
	canvas.Label(paint.CutTop(&area, canvas.Px(28)), c.w.T("learn.mistakes"), canvas.Font(paint.Bold, 14), canvas.Palette.Text, paint.Left)
	words := c.mistakesText()
	height := min(area.Dy(), len(canvas.Wrap(words, font, area.Dx()))*font.Height())
	canvas.Paragraph(paint.CutTop(&area, height), words, font, canvas.Palette.Text, paint.Left)
}
