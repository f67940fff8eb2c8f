package exporting

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gridstep/engine"
	"gridstep/ui/internal/export"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/pane"
)

// exportForm is a dialog of numbers, which stays until they are good.
type exportForm struct {
	ui      pane.UI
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

func newExportForm(ui pane.UI) *exportForm {
	return &exportForm{ui: ui, rows: container.New(layout.NewFormLayout())}
}

func (f *exportForm) number(label string, fallback, least, most int) *numberBox {
	box := &numberBox{Entry: f.ui.Entry(), label: label, fallback: fallback, least: least, most: most}
	box.SetPlaceHolder(strconv.Itoa(fallback))
	f.numbers = append(f.numbers, box)
	f.rows.Add(widget.NewLabel(f.ui.T(label)))
	f.rows.Add(box.Entry)
	return box
}

func (f *exportForm) paper(chosen *string) {
	f.rows.Add(widget.NewLabel(f.ui.T("export.paper")))
	f.rows.Add(f.ui.Choice(export.Papers(), 0, func(index int) { *chosen = export.Papers()[index] }).Container)
}

func (b *numberBox) read() (err error) {
	typed := strings.TrimSpace(b.Text)
	b.value = b.fallback
	if typed == "" {
		return nil
	}
	b.value, err = strconv.Atoi(typed)
	if err != nil || b.value < b.least || b.value > b.most {
		return engine.Msg("export.bad-number", "field", engine.Msg(b.label), "least", b.least, "most", b.most)
	}
	return nil
}

// show opens the dialog. accept is called once every number is in its range.
func (f *exportForm) show(title, about, name string, accept func() (exportJob, error)) {
	var modal *kit.Modal
	ui, problem := f.ui, kit.Problem()
	submit := func() {
		for _, box := range f.numbers {
			if err := box.read(); err != nil {
				problem.SetText(ui.Printer.Error(err))
				box.FocusAll()
				return
			}
		}
		job, err := accept()
		if err != nil {
			problem.SetText(ui.Printer.Error(err))
			return
		}
		modal.Close()
		exportTo(ui, title, name, job)
	}
	for _, box := range f.numbers {
		box.OnSubmitted = func(string) { submit() }
	}
	content := container.NewVBox(kit.Text(about), f.rows, problem)
	modal = ui.Modal(strings.TrimSuffix(ui.T(title), "…"), fyne.NewSize(580, 350), content, ui.Primary(ui.T("export.choose-file"), submit))
	modal.OnEnter = submit
	if len(f.numbers) > 0 {
		f.numbers[0].FocusAll()
	}
}
