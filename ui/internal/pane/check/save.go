package check

import (
	"cmp"
	"strings"

	"gridstep/lessons/text"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/store"
	"gridstep/ui/internal/terminal"
)

// saveReport tells how it went in the dialog, since the window's notices lie under that.
func (c *Dialog) saveReport() {
	report := c.tab.finding().asText(c.ui.Printer)
	c.ui.ChooseFile(kit.FileRequest{Title: c.ui.T("dialog.save-title"), Verb: c.ui.T("file.save"), Name: "report.txt"}, func(path string) {
		c.saveFault = store.WriteFile(path, []byte(report))
		c.page.Rewrite()
		if c.saveFault == nil {
			c.save.SetLabel(c.ui.T("dialog.saved"))
		}
	})
}

// asText is the report as a plain file, with whole inputs and outputs.
func (f *finding) asText(printer *text.Printer) string {
	parts := []string{printer.Say(f.source), printer.Say(f.Summary())}
	add := func(title, quote string) {
		for line := range strings.Lines(quote) {
			title += "\n    " + strings.TrimRight(line, "\r\n")
		}
		parts = append(parts, title)
	}
	for _, note := range f.Notes {
		add(printer.Say(note.Message), note.Quote)
	}
	if failure := f.Failure; failure != nil {
		add(printer.T("cli.check.input"), failure.Input)
		add(printer.Say(failure.Where), "")
		add(printer.T("cli.check.expected"), failure.Expected.Output)
		add(printer.T("dialog.printed"), cmp.Or(failure.Given.Output, printer.T("cli.check.nothing-here")))
	}
	return terminal.Text(strings.Join(parts, "\n\n") + "\n")
}
