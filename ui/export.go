package ui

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
	"gridstep/ui/internal/export"
	"gridstep/ui/internal/kit"
)

func (w *window) exportCommands() []command {
	exporting := func(title string, key fyne.KeyName, start func()) command {
		return command{title: title, shortcuts: ctrl(key), divider: key == fyne.KeyE, run: func() {
			if w.hidesAhead() {
				w.tell(engine.Msg("export.hidden"))
				return
			}
			w.player.pause()
			w.complain(w.session.Editor.Finish())
			start()
		}}
	}
	return inMenu("file",
		exporting("export.png", fyne.KeyE, w.exportPicture),
		exporting("export.gif", fyne.KeyG, w.exportAnimation),
		exporting("export.pdf", fyne.KeyP, w.exportWorksheet),
	)
}

// exportedRun takes what is in view now. None of it changes, so another goroutine may draw it.
func (w *window) exportedRun() (export.Run, export.Look) {
	s := w.session
	return export.Run{Program: s.Program(), Puzzle: s.Puzzle(), Lockstep: s.Run(), Level: s.Level()},
		export.Look{Printer: w.Printer, Palette: w.Palette}
}

func (w *window) exportPicture() {
	run, look := w.exportedRun()
	row, name := w.session.Row(), fmt.Sprintf("%s-step-%d.png", run.Program.Game.ID, w.session.Stop()+1)
	w.exportTo("export.png", name, func(ctx context.Context, path string, _ export.Progress) error {
		return export.PNG(ctx, path, run, row, look)
	})
}

func (w *window) exportAnimation() {
	run, look := w.exportedRun()
	steps, here := run.Steps(), w.session.Stop()+1
	form := newExportForm(w)
	first, last := form.number("export.first", 1, 1, steps), form.number("export.last", steps, 1, steps)
	preset := func(label string, from, until int) fyne.CanvasObject {
		return w.Button(w.T(label), nil, func() {
			first.SetTextAtEnd(strconv.Itoa(from))
			last.SetTextAtEnd(strconv.Itoa(until))
		})
	}
	form.rows.Add(layout.NewSpacer())
	form.rows.Add(kit.Flow(preset("export.whole", 1, steps), preset("export.from-here", here, steps), preset("export.up-to-here", 1, here)))
	about := w.T("export.gif.about", "steps", steps, "level", engine.Msg("level."+run.Level.String()))
	form.show("export.gif", about, run.Program.Game.ID+".gif", func() (exportJob, error) {
		stretch := export.Stretch{First: first.value - 1, Last: last.value - 1, Delay: stepTimes[w.settings.Get().Speed-1]}
		return func(ctx context.Context, path string, progress export.Progress) error {
			return export.GIF(ctx, path, run, stretch, look, progress)
		}, stretch.Check()
	})
}

func (w *window) exportWorksheet() {
	sheet := export.Sheet{Program: w.session.Program(), Puzzle: w.session.Puzzle(), Printer: w.Printer}
	form := newExportForm(w)
	count := form.number("export.count", 0, 1, export.MaxExercises)
	count.SetPlaceHolder(w.T("export.this-board"))
	seed := form.number("export.seed", 1+rand.IntN(999), 0, export.MaxSeed)
	form.rows.Add(widget.NewLabel(w.T("export.paper")))
	form.rows.Add(w.Choice(export.Papers(), 0, func(index int) { sheet.Paper = export.Papers()[index] }).Container)
	form.show("export.pdf", w.T("export.pdf.about"), sheet.Program.Game.ID+"-worksheet.pdf", func() (exportJob, error) {
		if sheet.Count, sheet.Seed = count.value, uint64(seed.value); sheet.Count > 0 {
			sheet.Puzzle = engine.Puzzle{}
		}
		return func(ctx context.Context, path string, progress export.Progress) error {
			return export.Worksheet(ctx, path, sheet, progress)
		}, nil
	})
}

// exportJob writes a file, off the UI thread.
type exportJob func(ctx context.Context, path string, progress export.Progress) error

// exportTo asks for the file, and runs the job.
func (w *window) exportTo(title, name string, job exportJob) {
	w.ChooseFile(kit.FileRequest{Title: strings.TrimSuffix(w.T(title), "…"), Verb: w.T("export.verb"), Name: name}, func(path string) {
		w.notice.dismiss()
		if ending := filepath.Ext(name); !strings.EqualFold(filepath.Ext(path), ending) {
			w.complain(engine.Msg("export.ending", "name", filepath.Base(path), "ending", ending))
			return
		}
		w.runExport(path, job)
	})
}

func (w *window) runExport(path string, job exportJob) {
	bar := widget.NewProgressBar()
	bar.TextFormatter = func() string { return "" } // no one colour reads on both parts of the bar
	modal := w.Modal(w.T("export.working", "name", filepath.Base(path)), fyne.NewSize(460, 150), container.NewVBox(bar))
	modal.CloseButton.SetLabel(w.T("export.cancel"))
	// The job has a context of its own, so that we report how it really ended, even after Cancel.
	ctx, cancel := context.WithCancel(w.life)
	modal.OnClosed = cancel
	w.background(func(context.Context) func() {
		shown := 0.0
		err := job(ctx, path, func(share float64) {
			if share >= shown+0.02 { // each change repaints the whole window
				shown = share
				w.later(func() { bar.SetValue(share) })
			}
		})
		return func() {
			modal.Close()
			switch {
			case errors.Is(err, context.Canceled):
				w.tell(engine.Msg("export.cancelled"))
			case err != nil:
				w.complain(err)
			default:
				w.tell(engine.Msg("export.done", "path", path))
			}
		}
	})
}

// exportForm is a dialog of numbers, which stays until they are good.
type exportForm struct {
	w       *window
	rows    *fyne.Container
	numbers []*numberBox
}

// numberBox takes a whole number. It starts empty, with its default as the placeholder, so that
// typing never has to clear it first.
type numberBox struct {
	*kit.Entry
	label                        string
	value, fallback, least, most int
}

func newExportForm(w *window) *exportForm {
	return &exportForm{w: w, rows: container.New(layout.NewFormLayout())}
}

func (f *exportForm) number(label string, fallback, least, most int) *numberBox {
	box := &numberBox{Entry: f.w.Entry(), label: label, fallback: fallback, least: least, most: most}
	box.SetPlaceHolder(strconv.Itoa(fallback))
	f.numbers = append(f.numbers, box)
	f.rows.Add(widget.NewLabel(f.w.T(label)))
	f.rows.Add(box.Entry)
	return box
}

func (b *numberBox) read() (err error) {
	typed := strings.TrimSpace(b.Text)
	if b.value = b.fallback; typed == "" {
		return nil
	}
	if b.value, err = strconv.Atoi(typed); err != nil || b.value < b.least || b.value > b.most {
		return engine.Msg("export.bad-number", "field", engine.Msg(b.label), "least", b.least, "most", b.most)
	}
	return nil
}

// show opens the dialog. accept is called once every number is in its range.
func (f *exportForm) show(title, about, name string, accept func() (exportJob, error)) {
	var modal *kit.Modal
	w, problem := f.w, kit.Problem()
	enter := func(box *numberBox) {
		w.Focus(box.Entry)
		box.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
	submit := func() {
		for _, box := range f.numbers {
			if err := box.read(); err != nil {
				problem.SetText(w.Printer.Error(err))
				enter(box)
				return
			}
		}
		job, err := accept()
		if err != nil {
			problem.SetText(w.Printer.Error(err))
			return
		}
		modal.Close()
		w.exportTo(title, name, job)
	}
	for _, box := range f.numbers {
		box.OnSubmitted = func(string) { submit() }
	}
	content := container.NewVBox(kit.Text(about), f.rows, problem)
	modal = w.Modal(strings.TrimSuffix(w.T(title), "…"), fyne.NewSize(580, 350), content, w.Primary(w.T("export.choose-file"), submit))
	modal.OnEnter = submit
	enter(f.numbers[0])
}
