package bars

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/pieces"
	"gridstep/ui/internal/state"
)

// BoardBar is the row above the stage: the editing tools while editing, else what the bugs did to
// this board.
type BoardBar struct {
	ui    pane.UI
	Row   *fyne.Container
	shown boardBarState

	cases                                   fyne.CanvasObject
	chooser, reuse, compare, breakIt, sides *kit.Button
	status                                  *kit.Surface
	size, rows, cols, clear, done           *kit.Button
	// Each game has its own brushes, if any, and its own random boards.
	brushes map[*engine.Game]*kit.Segments
	fills   map[*engine.Game][]fyne.CanvasObject
}

type boardBarState struct {
	run            *engine.Lockstep
	editing, hides bool
	brush          int
}

// NewBoardBar makes the widgets.
func NewBoardBar(ui pane.UI, commands []kit.Command) *BoardBar {
	s := ui.Session()
	b := &BoardBar{ui: ui, brushes: map[*engine.Game]*kit.Segments{}, fills: map[*engine.Game][]fyne.CanvasObject{}}
	button := func(title string) *kit.Button { return ui.Button(ui.T(title), nil, ui.Act(action(commands, title))) }
	b.chooser = ui.Button("", nil, action(commands, "command.choose-case"))
	b.cases = container.NewHBox(
		ui.Button("", theme.NavigateBackIcon(), ui.Act(action(commands, "command.previous-case"))), b.chooser,
		ui.Button("", theme.NavigateNextIcon(), ui.Act(action(commands, "command.next-case"))))
	b.status = ui.Surface(b.drawStatus)
	b.status.Least = fyne.NewSize(120, 20)
	b.reuse, b.compare, b.breakIt = button("command.use-result"), button("command.first-decision"), button("command.break-it")
	b.size = b.sizeMenu(func(n int) { s.Editor.Resize(n, n) })
	b.rows = b.sizeMenu(func(n int) { s.Editor.Resize(n, s.Puzzle().Board.Cols) })
	b.cols = b.sizeMenu(func(n int) { s.Editor.Resize(s.Puzzle().Board.Rows, n) })
	b.clear = ui.Button(ui.T("edit.clear"), nil, ui.Act(action(commands, "command.clear")))
	b.done = ui.Primary(ui.T("edit.done"), ui.Act(action(commands, "command.edit")))
	b.sides = ui.Button("", theme.ListIcon(), action(commands, "command.side-pane"))

	var brushes, fills []fyne.CanvasObject
	for _, game := range games.All() {
		b.brushes[game] = b.brushesOf(game)
		for kind, title := range pieces.For(game).Fills() {
			b.fills[game] = append(b.fills[game], ui.Button(ui.T(title), nil, ui.Act(func() { s.Editor.Fill(kind) })))
		}
		brushes, fills = append(brushes, b.brushes[game].Container), append(fills, b.fills[game]...)
	}
	b.Row = kit.Flow(slices.Concat([]fyne.CanvasObject{b.cases, b.status, b.reuse, b.compare, b.breakIt}, brushes,
		[]fyne.CanvasObject{b.size, b.rows, b.cols}, fills, []fyne.CanvasObject{b.clear, b.done, b.sides})...)
	return b
}

func (b *BoardBar) brushesOf(game *engine.Game) *kit.Segments {
	brushes := state.Brushes(game)
	segments := b.ui.Segments(b.ui.BrushNames(game), func(i int) { b.ui.Do(func() { b.ui.Session().Editor.Brush = brushes[i] }) })
	for i, piece := range brushes {
		if piece == engine.Empty {
			continue
		}
		colour, _ := pieces.For(game).Style().Look(b.ui.Palette, piece)
		swatch := fmt.Sprintf(`<svg viewBox="0 0 20 20"><rect x="1" y="1" width="18" height="18" rx="5" fill="#%02x%02x%02x" stroke="#fff"/></svg>`,
			colour.R, colour.G, colour.B)
		segments.Buttons[i].SetIcon(fyne.NewStaticResource(fmt.Sprint("stone", colour, ".svg"), []byte(swatch)))
	}
	return segments
}

// Show brings the widgets up to date.
func (b *BoardBar) Show() {
	ui, s := b.ui, b.ui.Session()
	now := boardBarState{s.Run(), s.Editor.Active(), ui.HidesAhead(), s.Editor.Brush}
	if now == b.shown {
		return
	}
	b.shown = now
	showIf := func(visible bool, objects ...fyne.CanvasObject) {
		for _, object := range objects {
			kit.SetVisible(object, visible)
		}
	}
	open, compared := !now.editing && !now.hides && !s.Tracing(), s.Run().Sides() > 1
	showIf(s.Input().Len() > 1, b.cases)
	showIf(!now.editing, b.status, b.sides)
	showIf(open && !compared && pieces.For(s.Game()).PrintsBoard(), b.reuse)
	showIf(open && compared && s.Run().Outcome() != engine.NeverActs, b.compare)
	showIf(open && compared && s.Run().Outcome() != engine.WrongAnswer, b.breakIt)
	showIf(now.editing, b.clear, b.done)
	showIf(now.editing && s.Game().Square, b.size)
	showIf(now.editing && !s.Game().Square, b.rows, b.cols)
	for game, brushes := range b.brushes {
		showIf(now.editing && game == s.Game(), b.fills[game]...)
		showIf(now.editing && game == s.Game() && s.Editor.Paints(), brushes.Container)
	}

	shape := s.Puzzle().Board
	b.chooser.SetLabel(ui.T("board.case", "number", s.Case()+1, "total", s.Input().Len()))
	b.size.SetLabel(ui.T("edit.size", "n", shape.Rows))
	b.rows.SetLabel(ui.T("edit.rows", "n", shape.Rows))
	b.cols.SetLabel(ui.T("edit.columns", "n", shape.Cols))
	b.brushes[s.Game()].Select(slices.Index(state.Brushes(s.Game()), now.brush))
	b.Row.Layout.Layout(b.Row.Objects, b.Row.Size())
	b.status.Redraw()
}

func (b *BoardBar) sizeMenu(resize func(n int)) *kit.Button {
	return b.ui.Dropdown("", func() []*fyne.MenuItem {
		game := b.ui.Session().Game()
		var sizes []string
		for n := game.MinSide; n <= game.MaxSide; n++ {
			sizes = append(sizes, strconv.Itoa(n))
		}
		return b.ui.Choices(sizes, -1, func(i int) { resize(game.MinSide + i) })
	})
}

func (b *BoardBar) drawStatus(c *paint.Canvas) {
	run, area := b.ui.Session().Run(), c.Bounds()
	if b.ui.HidesAhead() {
		return // the hint does not hold while a question is open
	}
	if b.ui.Session().Tracing() {
		return // the outcome is not known yet
	}
	status, font, ink := b.ui.T("board.hint"), c.Font(paint.Regular, 14), c.Palette.Muted
	if run.Sides() > 1 {
		status, font, ink = b.ui.T("outcome."+string(run.Outcome())), c.Font(paint.Bold, 15), c.Palette.Text
		if run.Outcome() == engine.WrongAnswer {
			ink = c.Palette.Wrong
		}
	}
	area.Min.X += c.Px(6)
	c.Paragraph(area, status, font, ink, paint.Left)
}
