package check

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/ui/internal/cmdline"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
)

// progressPace spaces out the repaints, which would otherwise take time from the program.
const progressPace = 100 * time.Millisecond

var timeLimits = []time.Duration{time.Second, judge.DefaultTimeout, 5 * time.Second, 10 * time.Second}

// programCheck is the tab that runs a program. A check goes on if the dialog is closed.
type programCheck struct {
	c              *Dialog
	task           assignment
	command, flags string
	timeout        time.Duration
	asked          bool // the user has started a check, so F5 may start it again

	running *checkRun
	found   *finding
	fault   error // why the latest check gave no report, so that found is an earlier one

	entry  *kit.Entry
	bar    *kit.Surface
	status *fyne.Container
}

// checkRun is a check under way.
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

func (p *programCheck) finding() *finding {
	if p.running != nil {
		return nil
	}
	return p.found
}

func (p *programCheck) build(report fyne.CanvasObject) (fyne.CanvasObject, fyne.Focusable) {
	ui := p.c.ui
	if p.command == "" {
		p.task.game = ui.Session().Game()
	}
	p.entry = p.field(&p.command, ui.T("dialog.command-hint"))
	browse := ui.Button(ui.T("dialog.browse"), theme.FolderOpenIcon(), func() {
		ui.ChooseFile(kit.FileRequest{Title: ui.T("dialog.which-file"), Verb: ui.T("dialog.choose")}, func(path string) {
			p.entry.SetTextAtEnd(path)
			ui.Focus(p.entry)
		})
	})
	form := container.NewVBox(
		container.NewBorder(nil, nil, nil, browse, p.entry),
		container.NewBorder(nil, nil, nil, p.timeLimit(), p.field(&p.flags, ui.T("dialog.flags-hint"))))
	p.bar = ui.Surface(p.drawProgress)
	p.status = container.NewBorder(nil, nil, nil, ui.Button(ui.T("dialog.cancel"), theme.CancelIcon(), p.cancel), p.bar)
	return kit.Frame(form, report, p.status), p.entry
}

func (p *programCheck) field(text *string, hint string) *kit.Entry {
	entry := p.c.ui.Entry()
	entry.SetPlaceHolder(hint)
	entry.SetTextAtEnd(*text)
	entry.OnChanged = func(now string) { *text = now }
	entry.OnSubmitted = func(string) { p.submit() }
	entry.OnKey = p.c.page.scroll
	return entry
}

func (p *programCheck) shortcut(shortcut fyne.Shortcut) {
	if _, isCopy := shortcut.(*fyne.ShortcutCopy); isCopy && p.c.copy.Visible() {
		p.c.copyFailing()
	}
}

func (p *programCheck) timeLimit() *kit.Button {
	ui := p.c.ui
	names := kit.Labels(timeLimits, func(limit time.Duration) string { return ui.T("dialog.time-limit", "seconds", limit.Seconds()) })
	var button *kit.Button
	button = ui.Dropdown(names[slices.Index(timeLimits, p.timeout)], func() []*fyne.MenuItem {
		return ui.Choices(names, slices.Index(timeLimits, p.timeout), func(i int) {
			p.timeout = timeLimits[i]
			button.SetLabel(names[i])
		})
	})
	return button
}

func (p *programCheck) show() string {
	kit.SetVisible(p.status, p.running != nil)
	if p.asked {
		return p.c.ui.T("dialog.check-again")
	}
	return p.c.ui.T("dialog.check")
}

func splitWords(line string) ([]string, error) {
	words, closed := cmdline.Split(line)
	if !closed {
		return nil, engine.Msg("dialog.open-quote", "found", line)
	}
	return words, nil
}

// splitCommand takes the name of a file whole, whatever spaces and quotes it holds.
func splitCommand(line string) ([]string, error) {
	line = strings.TrimSpace(line)
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(line, "~/") {
		line = home + line[1:]
	}
	if _, err := os.Stat(line); err == nil {
		return []string{line}, nil
	}
	words, err := splitWords(line)
	if err == nil && len(words) == 0 {
		err = engine.Msg("check.no-program")
	}
	return words, err
}

func (p *programCheck) submit() {
	if p.running != nil {
		p.running.stop()
	}
	request := judge.CheckRequest{Game: p.task.game, Format: p.task.usedFormat(), Timeout: p.timeout}
	var commandErr, flagsErr error
	request.Command, commandErr = splitCommand(p.command)
	request.Flags, flagsErr = splitWords(p.flags)
	if err := cmp.Or(commandErr, flagsErr); err != nil {
		p.finish(nil, err)
		return
	}
	ui, run := p.c.ui, &checkRun{CheckProgress: judge.CheckProgress{Stage: engine.Msg("check.stage.build")}}
	p.running, p.asked, request.Progress = run, true, p.follow(run)
	ui.Focus(nil) // so that the report's keys work
	p.c.changed()
	run.stop = ui.Background(func(ctx context.Context) func() {
		report, err := judge.Check(ctx, request)
		source := engine.Msg("dialog.source", "program", shortCommand(request.Command),
			"game", engine.Msg("game."+request.Game.ID), "time", time.Now().Format(time.TimeOnly))
		found := newFinding(report, request.Game, source)
		return func() { p.finish(found, err) }
	})
}

func shortCommand(command []string) string {
	return strings.Join(append([]string{filepath.Base(command[0])}, command[1:]...), " ")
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
		})
	}
}

func (p *programCheck) finish(found *finding, err error) {
	ui := p.c.ui
	p.running, p.fault = nil, err
	if err == nil {
		p.found = found
	}
	p.c.changed()
	switch inView := p.c.isOpen() && p.c.tab == p.c.program; {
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
	if p.running != nil {
		p.running.stop()
		p.running, p.fault = nil, engine.Msg("cli.check.cancelled")
		p.c.changed()
	}
}

func (p *programCheck) drawProgress(c *paint.Canvas) {
	run, area := p.running, c.Bounds()
	if run == nil {
		return
	}
	text := p.c.ui.Printer.Say(run.Stage)
	c.Box(area, c.Px(6), c.Palette.Control)
	if run.Total > 0 {
		text += fmt.Sprintf("  %d/%d", run.Done, run.Total)
		done := area
		done.Max.X = area.Dx() * min(run.Done, run.Total) / run.Total
		c.Clipped(done, func() { c.Box(area, c.Px(6), paint.Mix(c.Palette.Control, c.Palette.Accent, 0.35)) })
	}
	c.Label(area.Inset(c.Px(4)), text, c.Font(paint.Bold, 14), c.Palette.Text, paint.Middle)
}

func (p *programCheck) write(page *page) {
	ui := p.c.ui
	if p.running != nil {
		page.paragraph(ui.T("dialog.running"))
		return
	}
	if p.fault != nil {
		page.warning(ui.Printer.Error(p.fault))
		page.gap()
	}
	if p.found != nil && p.fault != nil {
		page.paragraph(ui.T("dialog.earlier-report"))
	}
	if p.found != nil {
		p.found.write(page)
	}
	if !p.asked {
		page.paragraph(ui.T("dialog.program-intro"))
		page.gap()
		page.warning(ui.T("dialog.not-a-sandbox"))
	}
}
