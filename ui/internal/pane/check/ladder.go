package check

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/report"
)

// rung is one step of help. Each tells more than the one before, and shows only when it is asked for.
type rung int

const (
	rungBoard rung = iota
	rungMoment
	rungSuspects
	rungEdit
)

// ladder is the help that goes with one report.
type ladder struct {
	program subject
	request judge.CheckRequest // with the format that the check found

	inView      rung
	sawSuspects bool

	searching *checkRun
	hints     *report.Hints // nil until a search has ended
	fault     error         // why it gave none
}

// linesInView are those of the first suspect, while the student is looking at it or at its edit.
func (l *ladder) linesInView() []int {
	if l.inView < rungSuspects || l.hints == nil || len(l.hints.Suspects) == 0 {
		return nil
	}
	return l.hints.Suspects[0].Lines
}

// outOfTime reports whether another search may find more, as on a computer that was busy.
func (l *ladder) outOfTime() bool {
	if l.hints == nil || l.hints.Repair != nil {
		return false
	}
	for _, note := range l.hints.Notes {
		if note.Message.Key == "locate.out-of-time" {
			return true
		}
	}
	return false
}

// rungs is the row of buttons over the report.
type rungs struct {
	row     *fyne.Container
	buttons []*kit.Button
	// bar and cancel show during the search.
	bar    *kit.Surface
	cancel *kit.Button
}

func (p *programCheck) newRungs() *rungs {
	ui := p.c.ui
	r := &rungs{row: kit.Flow(kit.Heading(ui.T("ladder.title")))}
	for i, label := range ui.Words("ladder.", "board", "moment", "suspects", "edit") {
		r.buttons = append(r.buttons, ui.Button(label, nil, func() { p.climb(rung(i)) }))
		r.row.Add(r.buttons[i])
	}
	r.buttons[rungMoment].Icon = theme.MediaPlayIcon()
	r.bar = ui.Surface(func(c *paint.Canvas) { p.drawProgress(c, p.underWay()) })
	r.bar.Least, r.cancel = fyne.NewSize(190, 20), ui.Button(ui.T("dialog.cancel"), nil, p.cancel)
	r.row.Objects = append(r.row.Objects, r.bar, r.cancel)
	return r
}

// climbable reports whether the report in view has a failing input, of a program that can be recorded.
func (p *programCheck) climbable() bool {
	found := p.finding()
	return found != nil && found.Failure != nil && len(found.Failure.Puzzles) > 0 && p.ladder.program.recordable()
}

func (p *programCheck) hasEdit() bool {
	return p.ladder.hints != nil && p.ladder.hints.Repair != nil && !p.c.ui.Settings().HideRepair
}

func (p *programCheck) showRungs() {
	if kit.SetVisible(p.rungs.row, p.climbable()); !p.climbable() {
		return
	}
	l, edit := p.ladder, p.rungs.buttons[rungEdit]
	if l.inView == rungEdit && !p.hasEdit() { // the setting has changed
		l.inView = rungSuspects
	}
	for i, button := range p.rungs.buttons {
		button.SetLit(rung(i) == l.inView)
	}
	kit.SetVisible(p.rungs.bar, l.searching != nil)
	kit.SetVisible(p.rungs.cancel, l.searching != nil)
	kit.SetVisible(edit, !p.c.ui.Settings().HideRepair)
	edit.SetEnabled(l.sawSuspects && p.hasEdit())
}

func (p *programCheck) climb(to rung) {
	l := p.ladder
	switch {
	case !p.climbable(), to == rungEdit && (!l.sawSuspects || !p.hasEdit()):
		return
	case to == rungMoment:
		p.watchFailure(nil)
		return
	case to == rungSuspects:
		if l.sawSuspects = true; l.inView == rungSuspects && l.outOfTime() {
			l.hints = nil
		}
		p.search()
	}
	l.inView = to
	p.c.changed()
}

// search looks for the faulty line in the background, unless that is done or under way.
func (p *programCheck) search() {
	l := p.ladder
	if !p.climbable() || l.searching != nil || l.hints != nil {
		return
	}
	run, request, result := &checkRun{CheckProgress: judge.CheckProgress{Stage: engine.Msg("locate.stage.build")}}, l.request, p.found.Report
	l.searching, l.fault, request.Progress = run, nil, p.follow(run)
	run.stop = p.c.ui.Background(func(ctx context.Context) func() {
		var hints *report.Hints
		location, err := l.program.locate(ctx, request, result)
		if err == nil {
			hints = report.NewHints(location, l.program.fileName())
		}
		return func() {
			l.searching, l.hints, l.fault = nil, hints, err
			p.c.update()
		}
	})
}

func (p *programCheck) writeRung(page *report.Page) {
	ui, l := p.c.ui, p.ladder
	switch {
	case !p.climbable() || l.inView == rungBoard:
		p.found.Write(page)
	case l.inView == rungEdit:
		l.hints.WriteRepair(page)
	case l.hints != nil:
		l.hints.WriteSuspects(page, func(suspect judge.Suspect) { p.watchFailure(suspect.Lines) })
		if p.hasEdit() {
			page.Link(func() { p.climb(rungEdit) }, func() { page.Paragraph(ui.T("ladder.more")) })
		} else if l.outOfTime() {
			page.Paragraph(ui.T("ladder.again"))
		}
	case l.searching != nil:
		page.Paragraph(ui.T("ladder.wait"))
	case l.fault != nil:
		page.Warning(ui.Printer.Error(l.fault))
	default:
		page.Paragraph(ui.T("ladder.cancelled"))
	}
}

// watchFailure opens the student's run on the failing input, at some suspect lines if any are given.
func (p *programCheck) watchFailure(lines []int) {
	asked := p.c.toWatch(p.ladder.program, p.ladder.request, p.found.Failure.Puzzles)
	asked.Same, asked.Return, asked.ReturnLabel = p.ladder, p.c.Open, "watch.back.hints"
	if lines != nil {
		asked.Lines, asked.LinesOf = lines, p.ladder.hints.Source
	}
	p.c.ui.WatchProgram(asked)
}

// watchesFailure is false if the user has asked for the board in view.
func (p *programCheck) watchesFailure() bool { return p.climbable() && !p.c.wantsWatch }

// offersWatch is false for a report on a program that cannot be recorded.
func (p *programCheck) offersWatch() bool {
	found := p.finding()
	if found == nil || p.c.wantsWatch {
		return p.running == nil
	}
	return p.ladder.program.recordable() && (found.Verdict != judge.CompileError || p.climbable())
}

// watchProgram opens the student's run: on the failing input if there is one, or else on the board in view.
func (c *Dialog) watchProgram() {
	p, runs := c.tab.(*programCheck)
	if !runs || !p.offersWatch() {
		return
	}
	if p.watchesFailure() {
		p.watchFailure(p.ladder.linesInView())
	} else if err := p.watchOnBoard(); err != nil {
		p.finish(nil, nil, err)
	}
}

func (p *programCheck) watchOnBoard() error {
	program, err := p.subject()
	if err != nil {
		return err
	}
	request, err := p.request()
	if err != nil {
		return err
	}
	game, note := request.Game, engine.Message{}
	puzzle := p.c.ui.Session().PuzzleOf(game)
	if example, found := judgedExample(game); found && !pane.HasJudgesSize(game, puzzle) { // a right program could not read it
		puzzle, note = example, engine.Msg("watch.example", "rows", game.JudgeRows, "columns", game.JudgeCols)
	}
	puzzle.Number = 1
	asked := p.c.toWatch(program, request, []engine.Puzzle{puzzle})
	asked.FromStart, asked.Note = true, note
	p.c.ui.WatchProgram(asked)
	return nil
}

func (c *Dialog) toWatch(program subject, request judge.CheckRequest, puzzles []engine.Puzzle) pane.Watch {
	c.watched, request.Command = program, program.command
	asked := pane.Watch{RecordRequest: judge.RecordRequest{CheckRequest: request, Puzzles: puzzles}, Title: program.name}
	if program.pasted() {
		asked.Record = program.record
	}
	return asked
}

// WatchOnBoard runs the program that was checked last on the board in view. With none for this
// game, it opens the dialog to ask for one.
func (c *Dialog) WatchOnBoard() {
	game := c.ui.Session().Game()
	if p := c.latest; p != nil && p.task.game == game && p.ladder != nil && p.ladder.program.recordable() && p.watchOnBoard() == nil {
		return
	}
	if c.tab == c.pasted {
		c.tab = c.program
	}
	c.tab.assignment().game = game
	c.open(true)
}
