package ui

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/judge"
	"gridstep/engine/samegame"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
)

// boardBar is the row above the stage: the editing tools while editing, else what the bugs did to
// this board.
type boardBar struct {
	w     *window
	row   *fyne.Container
	shown boardBarState

	brushes                    *kit.Segments
	chooser, size, rows, cols  *kit.Button
	status                     *kit.Surface
	always, stepping           []fyne.CanvasObject
	comparing, hidden, reusing []fyne.CanvasObject
	cases                      fyne.CanvasObject
	tiles, stones, editing     []fyne.CanvasObject
}

type boardBarState struct {
	run            *engine.Lockstep
	editing, hides bool
	brush          int
}

var brushes = []int{'R', 'G', 'B', engine.Empty}

func newBoardBar(w *window) *boardBar {
	b, s := &boardBar{w: w}, w.session
	button := func(key string, run func()) fyne.CanvasObject { return w.Button(w.T(key), nil, w.act(run)) }
	b.chooser = w.Button("", nil, w.askCase)
	b.cases = container.NewHBox(
		w.Button("", theme.NavigateBackIcon(), w.act(func() { s.SetCase(s.Case() - 1) })), b.chooser,
		w.Button("", theme.NavigateNextIcon(), w.act(func() { s.SetCase(s.Case() + 1) })))
	b.status = w.Surface(b.drawStatus)
	b.status.Least = fyne.NewSize(120, 20)

	b.brushes = w.Segments(append(strings.Split(samegame.Colors, ""), w.T("edit.eraser")), func(i int) {
		w.act(func() { s.Editor.Brush = brushes[i] })()
	})
	for i, colour := range w.Palette.Stones {
		swatch := fmt.Sprintf(`<svg viewBox="0 0 20 20"><rect x="1" y="1" width="18" height="18" rx="5" fill="#%02x%02x%02x" stroke="#fff"/></svg>`,
			colour.R, colour.G, colour.B)
		b.brushes.Buttons[i].SetIcon(fyne.NewStaticResource(fmt.Sprint("stone", colour, ".svg"), []byte(swatch)))
	}
	b.size = b.sizeMenu(func(n int) { s.Editor.Resize(n, n) })
	b.rows = b.sizeMenu(func(n int) { s.Editor.Resize(n, s.Puzzle().Board.Cols) })
	b.cols = b.sizeMenu(func(n int) { s.Editor.Resize(s.Puzzle().Board.Rows, n) })

	b.stepping = []fyne.CanvasObject{b.status}
	b.reusing = []fyne.CanvasObject{button("command.use-result", w.useResult)}
	b.comparing = []fyne.CanvasObject{button("command.first-decision", w.player.stepping(w.firstDecision))}
	b.hidden = []fyne.CanvasObject{button("command.break-it", w.findBreakingBoard)}
	b.tiles = []fyne.CanvasObject{b.size, button("edit.random", func() { w.randomBoard(false) })}
	b.stones = []fyne.CanvasObject{
		b.brushes.Container, b.rows, b.cols,
		button("edit.noise", func() { w.randomBoard(false) }), button("edit.blobs", func() { w.randomBoard(true) }),
	}
	b.editing = []fyne.CanvasObject{button("edit.clear", w.clearBoard), w.Primary(w.T("edit.done"), w.act(w.toggleEditing))}
	b.always = []fyne.CanvasObject{w.Button("", theme.ListIcon(), w.toggleSidePane)}
	b.row = kit.Flow(slices.Concat([]fyne.CanvasObject{b.cases}, b.stepping, b.reusing, b.comparing, b.hidden,
		b.tiles, b.stones, b.editing, b.always)...)
	return b
}

func (b *boardBar) sizeMenu(resize func(n int)) *kit.Button {
	return b.w.Dropdown("", func() []*fyne.MenuItem {
		game := b.w.session.Game()
		var sizes []string
		for n := game.MinSide; n <= game.MaxSide; n++ {
			sizes = append(sizes, strconv.Itoa(n))
		}
		return b.w.choices(sizes, -1, func(i int) { resize(game.MinSide + i) })
	})
}

func (b *boardBar) show() {
	w, s := b.w, b.w.session
	now := boardBarState{s.Run(), s.Editor.Active(), w.hidesAhead(), s.Editor.Brush}
	if now == b.shown {
		return
	}
	b.shown = now
	compared := s.Run().Sides() > 1 && !now.editing && !now.hides
	setVisible := func(objects []fyne.CanvasObject, visible bool) {
		for _, object := range objects {
			kit.SetVisible(object, visible)
		}
	}
	kit.SetVisible(b.cases, s.Input().Len() > 1)
	setVisible(b.stepping, !now.editing)
	setVisible(b.always, !now.editing)
	setVisible(b.reusing, !now.editing && !now.hides && s.Editor.HasTiles() && s.Run().Sides() == 1)
	setVisible(b.comparing, compared && s.Run().Outcome() != engine.NeverActs)
	setVisible(b.hidden, compared && s.Run().Outcome() != engine.WrongAnswer)
	setVisible(b.editing, now.editing)
	setVisible(b.tiles, now.editing && s.Editor.HasTiles())
	setVisible(b.stones, now.editing && !s.Editor.HasTiles())

	shape := s.Puzzle().Board
	b.chooser.SetLabel(w.T("board.case", "number", s.Case()+1, "total", s.Input().Len()))
	b.size.SetLabel(w.T("edit.size", "n", shape.Rows))
	b.rows.SetLabel(w.T("edit.rows", "n", shape.Rows))
	b.cols.SetLabel(w.T("edit.columns", "n", shape.Cols))
	b.brushes.Select(slices.Index(brushes, now.brush))
	b.row.Layout.Layout(b.row.Objects, b.row.Size())
	b.status.Redraw()
}

func (b *boardBar) drawStatus(c *paint.Canvas) {
	run, area := b.w.session.Run(), c.Bounds()
	if b.w.hidesAhead() {
		return // the hint does not hold while a question is open
	}
	status, font, ink := b.w.T("board.hint"), c.Font(paint.Regular, 14), c.Palette.Muted
	if run.Sides() > 1 {
		status, font, ink = b.w.T("outcome."+string(run.Outcome())), c.Font(paint.Bold, 15), c.Palette.Text
		if run.Outcome() == engine.WrongAnswer {
			ink = c.Palette.Wrong
		}
	}
	area.Min.X += c.Px(6)
	c.Paragraph(area, status, font, ink, paint.Left)
}

func (w *window) askCase() {
	total := w.session.Input().Len()
	w.Ask(w.T("command.choose-case"), w.T("board.which-case", "total", total), strconv.Itoa(w.session.Case()+1), func(answer string) error {
		number, err := strconv.Atoi(strings.TrimSpace(answer))
		if err != nil || number < 1 || number > total {
			return engine.Msg("board.bad-case", "typed", answer, "total", total)
		}
		w.act(func() { w.session.SetCase(number - 1) })()
		return nil
	})
}

func (w *window) askSize() {
	game, shape := w.session.Game(), w.session.Puzzle().Board
	limits := []any{"min", game.MinSide, "max", game.MaxSide}
	prompt, initial := "edit.which-size", strconv.Itoa(shape.Rows)+" "+strconv.Itoa(shape.Cols)
	if w.session.Editor.HasTiles() {
		prompt, initial = "edit.which-side", strconv.Itoa(shape.Rows)
	}
	w.Ask(w.T("command.resize"), w.T(prompt, limits...), initial, func(answer string) error {
		var sides []int
		for _, word := range strings.FieldsFunc(answer, func(char rune) bool { return strings.ContainsRune(" ,xX×*", char) }) {
			side, _ := strconv.Atoi(word)
			sides = append(sides, side)
		}
		if len(sides) < 1 || len(sides) > 2 || slices.Min(sides) < game.MinSide || slices.Max(sides) > game.MaxSide ||
			w.session.Editor.HasTiles() && slices.Min(sides) != slices.Max(sides) {
			return engine.Msg("edit.bad-size", append(limits, "typed", answer)...)
		}
		w.act(func() { w.session.Editor.Resize(sides[0], sides[len(sides)-1]) })()
		return nil
	})
}

// whyNoDifference explains a jump that has nowhere to go.
func (w *window) whyNoDifference(otherwise string) {
	if w.session.Run().Sides() == 1 {
		otherwise = "board.no-bug"
	}
	w.tell(engine.Msg(otherwise))
}

func (w *window) firstDecision() {
	if !w.session.GoToFirstDecision() {
		w.whyNoDifference("outcome.never-acts")
	}
}

func (w *window) firstBoard() {
	if !w.session.GoToFirstBoard() {
		w.whyNoDifference("board.boards-agree")
	}
}

// findBreakingBoard drops its result if the user has changed the board or the bugs meanwhile.
func (w *window) findBreakingBoard() {
	program, puzzle, run := w.session.Program(), w.session.Puzzle(), w.session.Run()
	if run.Sides() == 1 {
		w.whyNoDifference("")
		return
	}
	w.stopSearch()
	w.tell(engine.Msg("board.searching"))
	w.stopSearch = w.background(func(ctx context.Context) func() {
		found, err := judge.Counterexample(ctx, program, puzzle)
		return func() {
			w.notice.clear()
			switch {
			case run != w.session.Run():
			case err != nil:
				w.complain(err)
			default:
				w.showProgram(program, games.NewInput(program.Game, found), 0)
				w.session.GoToFirstDecision()
				w.tell(engine.Msg("board.found"))
			}
			w.show()
		}
	})
}
