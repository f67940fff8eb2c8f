package watch

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/stage"
	"gridstep/ui/internal/state"
)

// bar is the row over the stage, which says whose run is in view.
type bar struct {
	row                                *fyne.Container
	status                             *kit.Surface
	trouble, arrays, back, swap, close *kit.Button
	closed                             bool
	shown                              *barState
}

// barState is all that the bar depends on.
type barState struct {
	asked                       *pane.Watch
	watched                     *state.Watched
	visible, on, busy, outdated bool
}

// Build makes the bar anew.
func (p *Pane) Build(commands []kit.Command) fyne.CanvasObject {
	ui := p.ui
	button := func(title string) *kit.Button {
		c := kit.Titled(commands, title)
		made := ui.Button("", nil, ui.Act(c.Run))
		made.Tip = ui.WithKey(c)
		return made
	}
	p.status = ui.Surface(p.drawStatus)
	p.status.Sparse, p.status.Least = true, fyne.NewSize(260, 36)
	p.trouble, p.swap = button("command.first-decision"), button("command.watch")
	p.trouble.Tip = ""
	p.arrays = ui.Dropdown(ui.T("watch.arrays"), p.arrayChoices)
	p.back = ui.Button("", nil, ui.Act(func() { p.asked.Return() }))
	p.close = ui.Icon(theme.CancelIcon(), "kit.close", ui.Act(p.Close))
	p.row, p.shown = kit.Flow(p.status, p.trouble, p.arrays, p.back, p.swap, p.close), nil
	p.row.Hide()
	return p.row
}

// Show brings the bar up to date, and reports whether its height may have changed.
func (p *Pane) Show() (changed bool) {
	ui, watched := p.ui, p.ui.Session().Watched()
	now := barState{p.asked, watched, p.knowsProgram(), p.on, p.job != nil, p.stale != nil}
	if p.shown != nil && *p.shown == now {
		return false
	}
	p.shown = &now
	if changed = kit.SetVisible(p.row, now.visible); !now.visible {
		return changed
	}
	troubled := false
	if watched != nil {
		_, troubled = watched.Trouble()
		p.trouble.SetLabel(ui.T(troubleName(watched)))
	}
	kit.SetVisible(p.trouble, troubled)
	kit.SetVisible(p.arrays, watched != nil && (watched.BoardVariable != "" || len(watched.BoardChoices) > 0))
	kit.SetVisible(p.back, p.asked.Return != nil)
	if p.asked.Return != nil {
		p.back.SetLabel(ui.T(p.asked.ReturnLabel))
	}
	p.swap.SetLabel(ui.T("watch.run-mine"))
	if p.on {
		p.swap.SetLabel(ui.T("watch.ours"))
	}
	kit.SetVisible(p.close, !p.on)
	p.row.Layout.Layout(p.row.Objects, p.row.Size())
	p.status.Redraw()
	return true
}

func troubleName(watched *state.Watched) string {
	switch {
	case watched.FirstWrong != nil:
		return "watch.go.wrong"
	case watched.Ending == judge.RecordingCrash:
		return "watch.go.crash"
	default:
		return "watch.go.end"
	}
}

func (p *Pane) drawStatus(c *paint.Canvas) {
	if p.asked == nil {
		return
	}
	key, ink := p.statusKey(), c.Palette.Wrong
	switch key {
	case "watch.status.right":
		ink = c.Palette.Right
	case "watch.status.ours", "watch.status.waits", "watch.status.long", "watch.status.odd":
		ink = c.Palette.Text
	case "watch.status.busy":
		ink = c.Palette.Accent
	}
	area := c.Bounds()
	area.Min.X += c.Px(6)
	c.Paragraph(area, p.ui.T(key, "name", paint.Shorten(paint.Printable(p.asked.Title), 40)), c.Font(paint.Bold, 15), ink, paint.Left)
}

func (p *Pane) statusKey() string {
	switch watched := p.ui.Session().Watched(); {
	case !p.on:
		return "watch.status.ours"
	case p.job != nil:
		return "watch.status.busy"
	case watched == nil:
		return "watch.status.waits"
	case p.stale != nil:
		return "watch.status.stale"
	case oddSize(watched) && !watched.Right:
		return "watch.status.odd"
	case watched.Ending == judge.RecordingCrash:
		return "watch.status.crash"
	case watched.Right:
		return "watch.status.right"
	case watched.Ending == judge.RecordingStepLimit && watched.FirstWrong == nil:
		return "watch.status.long"
	default:
		return "watch.status.wrong"
	}
}

// ChooseArrays opens the menu of the arrays that can be drawn.
func (p *Pane) ChooseArrays() {
	if p.ui.Session().Watched() == nil {
		p.ui.Tell(engine.Msg("watch.nothing-watched"))
		return
	}
	p.ui.PopUp(p.arrayChoices())
}

// arrayChoices offers the overlays that are in view at this step, and every variable that could be the board.
func (p *Pane) arrayChoices() []*fyne.MenuItem {
	ui, s := p.ui, p.ui.Session()
	watched := s.Watched()
	rewatch := func(change func(*state.Watched) *state.Watched) {
		if s.Watched() != nil { // a save may have replaced it while the menu was open
			p.latest.watched = change(s.Watched())
			s.Rewatch(p.latest.watched)
		}
	}
	overlays := []string{""}
	for _, overlay := range watched.View(s.Row()).Overlays {
		overlays = append(overlays, overlay.Variable)
	}
	shown := watched.Overlay
	if shown == stage.AnyFlags {
		shown = s.Moment().Recorded.Overlay.Variable
	}
	if !slices.Contains(overlays, shown) {
		overlays = append(overlays, shown)
	}
	labels := kit.Labels(overlays, func(name string) string { return ui.T("watch.overlay", "name", name) })
	labels[0] = ui.T("watch.overlay.none")
	items := ui.Choices(labels, slices.Index(overlays, shown), func(i int) {
		rewatch(func(w *state.Watched) *state.Watched { return w.WithOverlay(overlays[i]) })
	})
	boards := watched.BoardChoices
	if len(boards) == 0 {
		return items
	}
	labels = kit.Labels(boards, func(name string) string { return ui.T("watch.board", "name", name) })
	return slices.Concat(items, []*fyne.MenuItem{fyne.NewMenuItemSeparator()},
		ui.Choices(labels, slices.Index(boards, watched.BoardVariable), func(i int) {
			rewatch(func(w *state.Watched) *state.Watched { return w.WithBoard(boards[i]) })
		}))
}
