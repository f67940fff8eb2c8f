// Package exporting is the dialogs that export a picture, an animation or a worksheet.
package exporting

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/lessons/text"
	"gridstep/ui/internal/export"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/player"
)

// Commands start the exports. phases reports whether the Phases view is on.
func Commands(ui pane.UI, phases func() bool) []kit.Command {
	exporting := func(title string, key fyne.KeyName, start func()) kit.Command {
		return kit.Command{Title: title, Shortcuts: kit.Ctrl(key), Divider: key == fyne.KeyE, Run: ui.Traced(func() {
			if ui.HidesAhead() {
				ui.Tell(engine.Msg("export.hidden"))
				return
			}
			ui.Pause()
			ui.Complain(ui.Session().Editor.Finish())
			start()
		})}
	}
	return kit.InMenu("file",
		exporting("export.png", fyne.KeyE, func() { exportPicture(ui, phases()) }),
		exporting("export.gif", fyne.KeyG, func() { exportAnimation(ui, phases()) }),
		exporting("export.pdf", fyne.KeyP, func() { exportWorksheet(ui) }),
	)
}

// exportedRun takes what is in view now. None of it changes, so another goroutine may draw it.
func exportedRun(ui pane.UI, phases bool) (export.Run, export.Look) {
	s := ui.Session()
	run := export.Run{Program: s.Program(), Puzzle: s.Puzzle(), Lockstep: s.Run(), Level: s.Level()}
	if watched := s.Watched(); watched != nil {
		run.Moment = watched.Moment
	}
	return run, export.Look{Printer: ui.Printer, Palette: ui.Palette, Phases: phases}
}

func exportPicture(ui pane.UI, phases bool) {
	run, look := exportedRun(ui, phases)
	row, name := ui.Session().Row(), fmt.Sprintf("%s-step-%d.png", run.Program.Game.ID, ui.Session().Stop()+1)
	exportTo(ui, "export.png", name, func(ctx context.Context, path string, _ export.Progress) error {
		return export.PNG(ctx, path, run, row, look)
	})
}

func exportAnimation(ui pane.UI, phases bool) {
	run, look := exportedRun(ui, phases)
	steps, here := run.Steps(), ui.Session().Stop()+1
	form := newExportForm(ui)
	first, last := form.number("export.first", 1, 1, steps), form.number("export.last", steps, 1, steps)
	preset := func(label string, from, until int) fyne.CanvasObject {
		return ui.Button(ui.T(label), nil, func() {
			first.SetTextAtEnd(strconv.Itoa(from))
			last.SetTextAtEnd(strconv.Itoa(until))
		})
	}
	form.rows.Add(layout.NewSpacer())
	form.rows.Add(kit.Flow(preset("export.whole", 1, steps), preset("export.from-here", here, steps), preset("export.up-to-here", 1, here)))
	about := ui.T("export.gif.about", "steps", steps, "level", engine.Msg("level."+run.Level.String()))
	form.show("export.gif", about, run.Program.Game.ID+".gif", func() (exportJob, error) {
		stretch := export.Stretch{First: first.value - 1, Last: last.value - 1, Delay: player.StepTimes[ui.Settings().Speed-1]}
		return func(ctx context.Context, path string, progress export.Progress) error {
			return export.GIF(ctx, path, run, stretch, look, progress)
		}, stretch.Check()
	})
}

func exportWorksheet(ui pane.UI) {
	sheet := export.Sheet{Program: ui.Session().Program(), Puzzle: ui.Session().Puzzle(), Printer: ui.Printer}
	form := newExportForm(ui)
	count := form.number("export.count", 0, 1, export.MaxExercises)
	count.SetPlaceHolder(ui.T("export.this-board"))
	seed := form.number("export.seed", 1+rand.IntN(999), 0, export.MaxSeed)
	form.paper(&sheet.Paper)
	form.show("export.pdf", ui.T("export.pdf.about"), sheet.Program.Game.ID+"-worksheet.pdf", func() (exportJob, error) {
		sheet.Count, sheet.Seed = count.value, uint64(seed.value)
		if sheet.Count > 0 {
			sheet.Puzzle = engine.Puzzle{}
		}
		return func(ctx context.Context, path string, progress export.Progress) error {
			return export.Worksheet(ctx, path, sheet, progress)
		}, nil
	})
}

// Handout asks for the paper and the file, and prints a lesson in a language.
func Handout(ui pane.UI, lesson *lessons.Lesson, name string, printer *text.Printer) {
	handout, form := export.Handout{Lesson: lesson, Code: ui.CodeLanguage(), Printer: printer}, newExportForm(ui)
	form.paper(&handout.Paper)
	form.show("handout.export", ui.T("handout.about"), name+".pdf", func() (exportJob, error) { return handout.Write, nil })
}

// exportJob writes a file, off the UI thread.
type exportJob func(ctx context.Context, path string, progress export.Progress) error

// exportTo asks for the file, and runs the job.
func exportTo(ui pane.UI, title, name string, job exportJob) {
	ui.ChooseFile(kit.FileRequest{Title: strings.TrimSuffix(ui.T(title), "…"), Verb: ui.T("export.verb"), Name: name}, func(path string) {
		ui.Dismiss()
		if ending := filepath.Ext(name); !strings.EqualFold(filepath.Ext(path), ending) {
			ui.Complain(engine.Msg("export.ending", "name", filepath.Base(path), "ending", ending))
			return
		}
		runExport(ui, path, job)
	})
}

func runExport(ui pane.UI, path string, job exportJob) {
	bar := widget.NewProgressBar()
	bar.TextFormatter = func() string { return "" } // no one colour reads on both parts of the bar
	modal := ui.Modal(ui.T("export.working", "name", filepath.Base(path)), fyne.NewSize(460, 150), container.NewVBox(bar))
	modal.CloseButton.SetLabel(ui.T("export.cancel"))
	// The job has a context of its own, so that we report how it really ended, even after Cancel.
	ctx, cancel := context.WithCancel(ui.Life)
	modal.OnClosed = cancel
	ui.Background(func(context.Context) func() {
		shown := 0.0
		err := job(ctx, path, func(share float64) {
			ui.Breathe()
			if share >= shown+0.02 { // each change repaints the whole window
				shown = share
				ui.Later(func() { bar.SetValue(share) })
			}
		})
		return func() {
			modal.Close()
			switch {
			case errors.Is(err, context.Canceled):
				ui.Tell(engine.Msg("export.cancelled"))
			case err != nil:
				ui.Complain(err)
			default:
				ui.Tell(engine.Msg("export.done", "path", path))
			}
		}
	})
}
