package check

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/report"
)

// progressPace spaces out the repaints, which would otherwise take time from the program.
const progressPace = 100 * time.Millisecond

var timeLimits = []time.Duration{time.Second, judge.DefaultTimeout, 5 * time.Second, 10 * time.Second}

// programCheck is the tab that runs a program. A check goes on if the dialog is closed.
type programCheck struct {
	c              *Dialog
	task           assignment
	command, flags string
	code           *pastedCode // takes the place of command, unless it is nil
	held           bool        // the code is too long for its box
	timeout        time.Duration
	onBoard, files bool // to run on the board in view alone; to judge with files
	asked          bool // the user has started a check, so F5 may start it again

	running *checkRun
	found   *report.Finding
	ladder  *ladder // goes with found
	fault   error   // why the latest check gave no report, so that found is an earlier one

	entry  *kit.Entry
	bar    *kit.Surface
	status *fyne.Container
	rungs  *rungs
}

func newProgramCheck(c *Dialog, code *pastedCode) *programCheck {
	return &programCheck{c: c, code: code, timeout: judge.DefaultTimeout}
}

// checkRun is a check, or a search for the faulty line, under way.
type checkRun struct {
	judge.CheckProgress
	stop func()
}

func (p *programCheck) assignment() *assignment {
	if p.task.game == nil {
		p.task.game = p.c.ui.Session().Game()
	}
	return &p.task
}

func (*programCheck) chosen() {}

func (p *programCheck) finding() *report.Finding {
	if p.running != nil {
		return nil
	}
	return p.found
}

func (p *programCheck) build(view fyne.CanvasObject) (fyne.CanvasObject, fyne.Focusable) {
	ui := p.c.ui
	if p.command == "" && (p.code == nil || p.code.text == "") {
		p.task.game = ui.Session().Game()
	}
	limits := kit.Labels(timeLimits, func(limit time.Duration) string { return ui.T("dialog.time-limit", "seconds", limit.Seconds()) })
	lists := container.NewHBox(
		dropdown(p.c, []string{ui.T("dialog.all-tests"), ui.T("dialog.board-in-view")}, []bool{false, true}, &p.onBoard),
		dropdown(p.c, []string{ui.T("dialog.no-files"), ui.T("dialog.with-files")}, []bool{false, true}, &p.files),
		dropdown(p.c, limits, timeLimits, &p.timeout))
	options := container.NewBorder(nil, nil, nil, lists, p.field(&p.flags, ui.T("dialog.flags-hint")))
	p.bar = ui.Surface(func(c *paint.Canvas) { p.drawProgress(c, p.running) })
	p.status = container.NewBorder(nil, nil, nil, ui.Button(ui.T("dialog.cancel"), theme.CancelIcon(), p.cancel), p.bar)
	p.rungs = p.newRungs()
	view = kit.Frame(p.rungs.row, view, nil)
	if p.code != nil {
		body := container.NewBorder(nil, nil, p.codeColumn(), nil, view)
		return kit.Frame(options, body, p.status), p.entry
	}
	form := container.NewVBox(p.commandRow(), options)
	return kit.Frame(form, view, p.status), p.entry
}

func (p *programCheck) commandRow() fyne.CanvasObject {
	ui := p.c.ui
	p.entry = p.field(&p.command, ui.T("dialog.command-hint"))
	browse := ui.Button(ui.T("dialog.browse"), theme.FolderOpenIcon(), func() {
		ui.ChooseFile(kit.FileRequest{Title: ui.T("dialog.which-file"), Verb: ui.T("dialog.choose")}, func(path string) {
			p.entry.SetTextAtEnd(path)
			ui.Focus(p.entry)
		})
	})
	return container.NewBorder(nil, nil, nil, browse, p.entry)
}

func (p *programCheck) field(text *string, hint string) *kit.Entry {
	entry := p.c.ui.Entry()
	entry.SetPlaceHolder(hint)
	entry.SetTextAtEnd(*text)
	entry.OnChanged = func(now string) { *text = now }
	entry.OnSubmitted = func(string) {
		if p.c.wantsWatch {
			p.c.watchProgram()
		} else {
			p.submit()
		}
	}
	entry.OnKey = p.c.page.Scroll
	return entry
}

func (p *programCheck) shortcut(shortcut fyne.Shortcut) {
	if _, isPaste := shortcut.(*fyne.ShortcutPaste); isPaste && p.code != nil {
		p.entry.FocusAll() // a new version takes the place of the old
		p.entry.TypedShortcut(&fyne.ShortcutPaste{Clipboard: fyne.CurrentApp().Clipboard()})
	}
	if _, isCopy := shortcut.(*fyne.ShortcutCopy); isCopy && p.c.copy.Visible() {
		p.c.copyFailing()
	}
}

// dropdown keeps chosen at the value whose name the user picked.
func dropdown[T comparable](c *Dialog, names []string, values []T, chosen *T) *kit.Button {
	var button *kit.Button
	button = c.ui.Dropdown(names[slices.Index(values, *chosen)], func() []*fyne.MenuItem {
		return c.ui.Choices(names, slices.Index(values, *chosen), func(i int) {
			*chosen = values[i]
			button.SetLabel(names[i])
			c.modal.Refresh()
		})
	})
	return button
}

func (p *programCheck) show() string {
	kit.SetVisible(p.status, p.running != nil)
	p.showRungs()
	if p.asked {
		return p.c.ui.T("dialog.check-again")
	}
	return p.c.ui.T("dialog.check")
}

// underWay is the work that Cancel stops, if any.
func (p *programCheck) underWay() *checkRun {
	if p.running == nil && p.ladder != nil {
		return p.ladder.searching
	}
	return p.running
}

func (p *programCheck) stop() {
	if run := p.underWay(); run != nil {
		run.stop()
	}
	if p.running = nil; p.ladder != nil {
		p.ladder.searching = nil
	}
}

func (p *programCheck) submit() {
	p.stop()
	request, requestErr := p.request()
	program, programErr := p.subject()
	if err := cmp.Or(programErr, requestErr); err != nil {
		p.finish(nil, nil, err)
		return
	}
	if watched := p.c.watched; program.code != watched.code || !slices.Equal(program.command, watched.command) {
		p.c.OnOtherProgram()
	}
	ui, run := p.c.ui, &checkRun{CheckProgress: judge.CheckProgress{Stage: engine.Msg("check.stage.build")}}
	p.running, p.asked, p.c.latest, request.Progress = run, true, p, p.follow(run)
	ui.Focus(nil) // so that the report's keys work
	p.c.changed()
	run.stop = ui.Background(func(ctx context.Context) func() {
		result, err := program.check(ctx, request)
		found := report.New(result, request.Game, sourceLine(result.Program, request.Game))
		if request.Progress = nil; !result.FormatGuessed {
			request.Format = result.Format
		}
		return func() { p.finish(found, &ladder{program: program, request: request}, err) }
	})
}

func (p *programCheck) follow(run *checkRun) func(judge.CheckProgress) {
	var stage string
	var shown time.Time
	return func(progress judge.CheckProgress) {
		if progress.Stage.Key == stage && time.Since(shown) < progressPace {
			return
		}
		stage, shown = progress.Stage.Key, time.Now()
		p.c.ui.Later(func() {
			run.CheckProgress = progress
			p.bar.Redraw()
			p.rungs.bar.Redraw()
		})
	}
}

func (p *programCheck) finish(found *report.Finding, help *ladder, err error) {
	ui := p.c.ui
	p.running, p.fault = nil, err
	if err == nil {
		p.found, p.ladder = found, help
		p.search()
	}
	p.c.changed()
	switch inView := p.c.isOpen() && p.c.tab == p; {
	case inView && err != nil:
		ui.Focus(p.entry)
	case inView:
	case err != nil:
		ui.Complain(err)
	default:
		ui.Tell(engine.Msg("dialog.finished", "summary", found.Summary()))
	}
}

func (p *programCheck) cancel() {
	if p.running == nil {
		p.stop()
		p.c.update()
		return
	}
	p.stop()
	p.fault = engine.Msg("cli.check.cancelled")
	p.c.changed()
}

func (p *programCheck) drawProgress(c *paint.Canvas, run *checkRun) {
	area := c.Bounds()
	if run == nil {
		return
	}
	text := p.c.ui.Printer.Say(run.Stage)
	if run != p.running { // the search has less room, and its stages mean little to a student
		text = p.c.ui.T("ladder.searching")
	}
	c.Box(area, c.Px(6), c.Palette.Control)
	if run.Total > 0 {
		text += fmt.Sprintf("  %d/%d", run.Done, run.Total)
		done := area
		done.Max.X = area.Dx() * min(run.Done, run.Total) / run.Total
		c.Clipped(done, func() { c.Box(area, c.Px(6), paint.Mix(c.Palette.Control, c.Palette.Accent, 0.35)) })
	}
	c.Label(area.Inset(c.Px(4)), text, c.Font(paint.Bold, 14), c.Palette.Text, paint.Middle)
}

func (p *programCheck) write(page *report.Page) {
	ui := p.c.ui
	if p.running != nil {
		page.Paragraph(ui.T("dialog.running"))
		return
	}
	if p.fault != nil {
		page.Warning(ui.Printer.Error(p.fault))
		page.Gap()
	}
	if p.found != nil && p.fault != nil {
		page.Paragraph(ui.T("dialog.earlier-report"))
	}
	if p.found != nil {
		p.writeRung(page)
	}
	if !p.asked {
		if p.c.wantsWatch {
			page.Heading(ui.T("dialog.watch-intro"))
			page.Gap()
		}
		intro := "dialog.program-intro"
		if p.code != nil {
			intro = "dialog.code-intro"
		}
		page.Paragraph(ui.T(intro))
		page.Gap()
		page.Warning(ui.T("dialog.not-a-sandbox"))
	}
}
