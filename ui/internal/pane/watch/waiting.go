package watch

import (
	"errors"
	"regexp"
	"strings"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/report"
)

// waiting is the dialog that says how far a recording has come, or why there is none.
type waiting struct {
	ui    pane.UI
	modal *kit.Modal
	page  *report.Page
	stage engine.Message
	fault error
}

func newWaiting(ui pane.UI, title string) *waiting {
	w := &waiting{ui: ui, stage: engine.Msg("check.stage.build")}
	w.page = report.NewPage(ui.Kit, w.write)
	w.modal = ui.Modal(title, fyne.NewSize(680, 300), w.page.Surface)
	w.modal.CloseButton.SetLabel(ui.T("dialog.cancel"))
	w.modal.OnKey = func(key kit.Key) bool { return w.page.Scroll(key.Name) }
	return w
}

// progress may be called from any goroutine.
func (w *waiting) progress(progress judge.CheckProgress) {
	w.ui.Later(func() {
		w.stage = progress.Stage
		w.page.Rewrite()
	})
}

func (w *waiting) fail(err error) {
	w.fault, w.modal.OnEnter = err, w.modal.Close
	w.modal.CloseButton.SetLabel(w.ui.T("kit.close"))
	w.modal.Refresh()
	w.page.Rewrite()
}

func (w *waiting) write(page *report.Page) {
	if w.fault == nil {
		page.Heading(w.ui.Printer.Say(w.stage))
		page.Paragraph(w.ui.T("watch.unchanged"))
		return
	}
	refusal, unbuilt := errors.AsType[*judge.RecordRefusal](w.fault)
	if !unbuilt || refusal.Quote == "" {
		page.Warning(w.ui.Printer.Error(w.fault))
		return
	}
	page.Warning(w.ui.T("watch.unbuilt"))
	page.Paragraph(w.ui.Printer.Say(refusal.Why))
	page.Quote(refusal.Quote)
}

// telling finds the lines of a compiler's words that say what is wrong, or where.
var telling = regexp.MustCompile(`(?im)^.*(error|, line \d).*$`)

// forNotice shortens the refusal of a file that does not build.
func forNotice(err error) error {
	refusal, ok := errors.AsType[*judge.RecordRefusal](err)
	if !ok || refusal.Quote == "" {
		return err
	}
	lines := kit.Labels(telling.FindAllString(refusal.Quote, 2), func(line string) string { return paint.Printable(strings.TrimSpace(line)) })
	return engine.Msg("watch.refused", "quote", strings.Join(lines, "\n"))
}
