package report

import (
	"cmp"
	"strings"

	"gridstep/lessons/text"
	"gridstep/ui/internal/terminal"
)

// AsText is the report as a plain file, with whole inputs and outputs.
func (f *Finding) AsText(printer *text.Printer) string {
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
