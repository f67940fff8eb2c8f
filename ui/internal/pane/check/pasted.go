package check

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/judge"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/pieces"
	"gridstep/ui/internal/report"
)

// pastedCheck is the tab that runs nothing: it hands out inputs, and reads what the program printed.
type pastedCheck struct {
	c       *Dialog
	task    assignment
	answers []pastedAnswer
	// sample asks about an example of the judge's size first, in place of the board in view.
	sample bool
	draft  string

	question *judge.Question // nil when there is nothing left to ask
	found    *report.Finding
	fault    error
	busy     bool
	stop     func()

	input            *report.Page
	entry            *kit.Entry
	start            *kit.Segments
	copy, undo, anew *kit.Button
}

type pastedAnswer struct {
	input  *games.Input
	output string
}

func (p *pastedCheck) assignment() *assignment { return &p.task }

func (p *pastedCheck) finding() *report.Finding {
	if p.busy {
		return nil
	}
	return p.found
}

// suitsJudge reports whether a program that was written for the judge can read a board.
func suitsJudge(game *engine.Game, puzzle engine.Puzzle) bool {
	return pane.HasJudgesSize(game, puzzle) && pieces.For(game).Judged(puzzle.Board)
}

func judgedExample(game *engine.Game) (engine.Puzzle, bool) {
	for _, example := range game.Examples {
		if suitsJudge(game, example.Puzzle) {
			return example.Puzzle, true
		}
	}
	return engine.Puzzle{}, false
}

func (p *pastedCheck) build(view fyne.CanvasObject) (fyne.CanvasObject, fyne.Focusable) {
	ui := p.c.ui
	if len(p.answers) == 0 {
		p.task.game = ui.Session().Game()
		p.begin()
	}
	p.start = ui.Segments([]string{ui.T("dialog.board-in-view"), ui.T("dialog.sample")}, func(i int) {
		p.sample = i == 1
		p.diagnose(nil)
	})
	p.input, p.entry = report.NewPage(ui.Kit, p.writeInput), ui.CodeEntry()
	p.input.Least = fyne.NewSize(290, 60)
	p.entry.SetPlaceHolder(ui.T("dialog.output-hint"))
	p.entry.SetText(p.draft)
	p.entry.OnChanged = func(text string) { p.draft = text }
	p.entry.OnLongPaste = p.add
	p.copy = ui.Button("", theme.ContentCopyIcon(), func() { p.c.copyText(p.copy, p.question.Text) })
	p.undo = ui.Button(ui.T("dialog.take-back"), nil, func() { p.diagnose(p.answers[:len(p.answers)-1]) })
	p.anew = ui.Button(ui.T("dialog.start-over"), nil, func() {
		p.begin()
		p.diagnose(nil)
	})
	column := kit.Frame(p.start.Container, kit.Frame(nil, p.input.Surface, container.NewVBox(p.copy, p.entry)),
		container.NewGridWithColumns(2, p.undo, p.anew))
	p.entry.SetMinRowsVisible(6)
	return container.NewBorder(nil, nil, column, nil, view), nil
}

// begin forgets the answers, and asks about the board in view if the program can read it.
func (p *pastedCheck) begin() {
	p.answers, p.found, p.fault = nil, nil, nil
	p.sample = !suitsJudge(p.task.game, p.c.ui.Session().PuzzleOf(p.task.game))
	p.question = p.firstQuestion()
}

func (p *pastedCheck) firstQuestion() *judge.Question {
	game := p.task.game
	puzzle := p.c.ui.Session().PuzzleOf(game)
	if example, found := judgedExample(game); p.sample && found {
		puzzle = example
	}
	return judge.NewQuestion(game, p.task.usedFormat(), puzzle)
}

func (p *pastedCheck) chosen() {
	if p.asksAboutAnotherGame() {
		p.begin()
	}
	p.diagnose(p.answers)
}

func (p *pastedCheck) asksAboutAnotherGame() bool {
	if len(p.answers) > 0 {
		return p.answers[0].input.Game() != p.task.game
	}
	return p.question.Input.Game() != p.task.game
}

var submitting = kit.Command{Title: "dialog.diagnose", Keys: kit.Named(fyne.KeyF5), Shortcuts: kit.Ctrl(fyne.KeyReturn)}

// shortcut lets a round go by keys alone.
func (p *pastedCheck) shortcut(shortcut fyne.Shortcut) {
	if shortcut.ShortcutName() == submitting.Shortcuts[0].ShortcutName() {
		p.submit()
	}
	switch shortcut.(type) {
	case *fyne.ShortcutCopy:
		p.copy.Tapped(&fyne.PointEvent{})
	case *fyne.ShortcutPaste:
		p.c.ui.Focus(p.entry)
		p.entry.TypedShortcut(&fyne.ShortcutPaste{Clipboard: fyne.CurrentApp().Clipboard()})
	}
}

func (p *pastedCheck) submit() { p.add(p.draft) }

func (p *pastedCheck) add(output string) {
	if p.busy || p.question == nil {
		return
	}
	text, err := games.Decode(strings.NewReader(output))
	if strings.TrimSpace(output) == "" {
		err = engine.Msg("dialog.paste-first")
	}
	if err != nil {
		p.fault = err
		p.c.changed()
		p.c.ui.Focus(p.entry)
		return
	}
	p.entry.SetText("")
	p.c.ui.Focus(nil) // so that the report's keys work
	// A selection with the mouse seldom takes the last newline along.
	p.diagnose(append(slices.Clone(p.answers), pastedAnswer{p.question.Input, strings.TrimSuffix(text, "\n") + "\n"}))
}

// diagnose starts a new inquiry each time, so that no two goroutines share one.
func (p *pastedCheck) diagnose(answers []pastedAnswer) {
	p.stop()
	p.answers, p.fault, p.busy = answers, nil, len(answers) > 0
	if !p.busy {
		p.question, p.found = p.firstQuestion(), nil
		p.c.changed()
		return
	}
	p.c.changed()
	task := p.task
	p.stop = p.c.ui.Background(func(context.Context) func() {
		inquiry := judge.NewInquiry(task.game, task.usedFormat())
		for _, answer := range answers {
			inquiry.Add(answer.input, answer.output)
		}
		found, next := report.New(inquiry.Report(), task.game, sourceLine(engine.Msg("dialog.pasted-output"), task.game)), inquiry.Next()
		return func() {
			p.found, p.question, p.busy = found, next, false
			p.c.changed()
		}
	})
}

func (p *pastedCheck) show() string {
	asking := !p.busy && p.question != nil
	p.start.Buttons[0].SetLit(!p.sample)
	p.start.Buttons[1].SetLit(p.sample)
	kit.SetVisible(p.start.Container, len(p.answers) == 0)
	p.copy.SetLabel(p.c.ui.T("command.copy-input"))
	p.copy.SetEnabled(asking)
	p.c.submit.SetEnabled(asking)
	p.undo.SetEnabled(len(p.answers) > 0)
	p.anew.SetEnabled(len(p.answers) > 0)
	p.input.Rewrite()
	return p.c.ui.WithKey(submitting)
}

func (p *pastedCheck) writeInput(page *report.Page) {
	switch ui := p.c.ui; {
	case p.busy:
	case p.question == nil:
		page.Paragraph(ui.T("dialog.no-more-questions"))
	case len(p.answers) == 0:
		page.Heading(ui.T("dialog.first-question"))
		page.Quote(p.question.Text)
	default:
		page.Heading(ui.T("dialog.next-question"))
		page.Quote(p.question.Text)
	}
}

func (p *pastedCheck) write(page *report.Page) {
	ui := p.c.ui
	if p.fault != nil {
		page.Warning(ui.Printer.Error(p.fault))
	}
	switch {
	case p.busy:
		page.Paragraph(ui.T("dialog.thinking"))
	case p.found != nil:
		p.found.Write(page)
	default:
		page.Paragraph(ui.T("dialog.pasted-intro"))
		if game := p.task.game; !suitsJudge(game, ui.Session().PuzzleOf(game)) {
			page.Gap()
			page.Paragraph(ui.T("dialog.not-judge-size", "rows", game.JudgeRows, "columns", game.JudgeCols))
		}
	}
}
