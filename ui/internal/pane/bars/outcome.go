package bars

import (
	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pane"
)

// Outcome is the row over a comparison, which says what the bugs did to this board.
type Outcome struct {
	ui               pane.UI
	Row              *fyne.Container
	status           *kit.Surface
	compare, breakIt *kit.Button
	shown            *engine.Lockstep
	hidden           bool
}

// NewOutcome makes the widgets.
func NewOutcome(ui pane.UI, commands []kit.Command) *Outcome {
	o := &Outcome{ui: ui}
	o.status = ui.Surface(o.draw)
	o.status.Sparse = true
	o.status.Least = fyne.NewSize(220, 34)
	o.compare = button(ui, "command.first-decision", commands, "command.first-decision")
	o.breakIt = button(ui, "toolbar.break-it", commands, "command.break-it")
	o.Row = kit.Flow(o.status, o.compare, o.breakIt)
	return o
}

// Show brings the widgets up to date, and reports whether the row's height may have changed.
func (o *Outcome) Show() (changed bool) {
	run, hidden := o.ui.Session().Run(), o.ui.HidesAhead()
	if run == o.shown && hidden == o.hidden {
		return false
	}
	o.shown, o.hidden = run, hidden
	kit.SetVisible(o.Row, len(o.ui.Session().Program().Bugs) > 0)
	known := !hidden && !o.ui.Session().Tracing()
	kit.SetVisible(o.compare, known && run.Outcome() != engine.NeverActs)
	kit.SetVisible(o.breakIt, known && run.Outcome() != engine.WrongAnswer)
	relayOut(o.Row)
	o.status.Redraw()
	return true
}

func (o *Outcome) draw(c *paint.Canvas) {
	outcome, area := o.ui.Session().Run().Outcome(), c.Bounds()
	status, ink := o.ui.T("outcome."+string(outcome)), c.Palette.Text
	if o.ui.Session().Tracing() {
		status, ink = o.ui.T("board.tracing"), c.Palette.Muted
	} else if o.ui.HidesAhead() {
		status, ink = o.ui.T("board.outcome-waits"), c.Palette.Muted
	} else if outcome == engine.WrongAnswer {
		ink = c.Palette.Wrong
	}
	area.Min.X += c.Px(6)
	c.Paragraph(area, status, c.Font(paint.Bold, 15), ink, paint.Left)
}
