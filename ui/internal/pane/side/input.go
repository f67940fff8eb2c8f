package side

import (
	"errors"
	"image"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/lessons"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pane"
)

// Fyne lays out all of a text box on every change, so of a long input it holds one game.
const maxBoxGames = 20

// inputTab is the raw input as text, kept in step with the board both ways.
type inputTab struct {
	ui           pane.UI
	openDocument func(lessons.Document)
	entry        *kit.Entry
	status       *kit.Surface
	fault        error
	notices      []engine.Message // how the typed text was read
	writing      bool             // the text is being set, not typed
	shown        shownInput
}

type shownInput struct {
	input *games.Input
	index int
}

func newInputTab(p *Pane) tab {
	ui := p.ui
	t := &inputTab{ui: ui, openDocument: p.openDocument, entry: ui.CodeEntry()}
	t.entry.OnChanged = t.typed
	t.entry.OnLongPaste = func(text string) { ui.Do(func() { p.openText(text) }) }
	t.status = ui.Surface(t.drawStatus)
	t.status.Least = fyne.NewSize(100, 124)
	if old := p.lastInput; old != nil && old.fault != nil { // a text that is not yet mended is nowhere else
		t.write(old.entry.Text, old.fault)
		t.shown = old.shown
	}
	p.input, p.lastInput = t, t
	return tab{kit.Frame(nil, t.entry, t.status), t.show}
}

func (t *inputTab) partial() bool { return t.ui.Session().Input().Len() > maxBoxGames }

func (t *inputTab) current() shownInput {
	if t.partial() {
		return shownInput{t.ui.Session().Input(), t.ui.Session().Case()}
	}
	return shownInput{input: t.ui.Session().Input()}
}

func (t *inputTab) show() {
	s := t.ui.Session()
	if t.shown == t.current() {
		return
	}
	t.shown = t.current()
	if t.partial() {
		t.write(s.Game().Format(s.Puzzle()), nil)
	} else {
		t.write(s.Input().String(), nil)
	}
}

func (t *inputTab) write(text string, fault error) {
	t.writing = true
	t.entry.SetText(text)
	t.writing, t.fault, t.notices = false, fault, nil
	t.status.Redraw()
}

// Offer holds a refused text of modest size, with the place of its fault selected, so that it can be mended.
func (p *Pane) Offer(text string, err error) {
	fault, _ := errors.AsType[games.Fault](err)
	if fault.Line == 0 || !kit.FitsCodeEntry(text) {
		return
	}
	p.showTab(tabInput)
	t := p.input
	t.write(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), err)
	t.entry.CursorRow, t.entry.CursorColumn = fault.Line-1, max(0, fault.Column-1)
	t.entry.Refresh()
	t.ui.Focus(t.entry)
	shift := &fyne.KeyEvent{Name: desktop.KeyShiftLeft}
	t.entry.KeyDown(shift)
	t.entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyRight})
	t.entry.KeyUp(shift)
	t.ui.Focus(nil) // the keys go on stepping until the user comes here
}

func (t *inputTab) typed(text string) {
	if t.writing {
		return
	}
	t.ui.Do(func() {
		s := t.ui.Session()
		result, err := lessons.Open(strings.NewReader(text), s.ReadOptions(games.Options{AllowEmpty: true}))
		t.fault, t.notices = err, result.Input.Notices()
		switch {
		case t.fault != nil:
		case result.Input == nil:
			t.openDocument(result)
			return
		case t.partial() && result.Input.Len() == 1 && result.Input.Game() == s.Game():
			s.SetPuzzle(result.Input.Puzzle(0), "text")
		case result.Input.String() != s.Input().String():
			index := s.Case()
			s.SetInput(result.Input, "text")
			s.SetCase(index)
		}
		t.shown = t.current()
	})
	t.status.Redraw()
}

func (t *inputTab) drawStatus(c *paint.Canvas) {
	area := c.Bounds()
	if t.fault == nil {
		note := engine.Msg("side.input-hint")
		if t.partial() {
			note = engine.Msg("side.input-partial", "total", t.ui.Session().Input().Len())
		}
		if len(t.notices) > 0 {
			note = t.notices[0]
		}
		c.Paragraph(area.Inset(c.Px(6)), t.ui.Printer.Say(note), c.Font(paint.Regular, 13), c.Palette.Muted, paint.Left)
		return
	}
	c.Box(area, c.Px(6), c.Palette.WrongSoft)
	area = area.Inset(c.Px(8))
	if fault, ok := errors.AsType[games.Fault](t.fault); ok && fault.Line > 0 {
		t.drawPlace(c, paint.CutTop(&area, c.Px(26)), fault)
	}
	c.Paragraph(area, t.ui.Printer.Error(t.fault), c.Font(paint.Regular, 14), c.Palette.Text, paint.Left)
}

// drawPlace quotes the faulty line around its faulty character, and frames that character.
func (t *inputTab) drawPlace(c *paint.Canvas, area image.Rectangle, fault games.Fault) {
	lines := strings.Split(strings.ReplaceAll(t.entry.Text, "\t", " "), "\n")
	chars := []rune(lines[min(fault.Line, len(lines))-1] + " ")
	font, y := c.Font(paint.Mono, 15), paint.Centre(area).Y
	column := min(max(fault.Column-1, 0), len(chars)-1)
	first := max(0, column-area.Dx()*2/3/max(1, c.Width("0", font)))
	c.Clipped(area.Inset(-c.Px(4)), func() {
		left := c.Text(area.Min.X, y, string(chars[first:column]), font, c.Palette.Text)
		right := c.Text(left, y, string(chars[column]), font, c.Palette.Wrong)
		c.Text(right, y, string(chars[column+1:min(len(chars), column+80)]), font, c.Palette.Text)
		c.Frame(image.Rect(left-c.Px(3), area.Min.Y, right+c.Px(3), area.Max.Y), c.Px(4), c.Px(2), c.Palette.Wrong)
	})
}

// CopyInput puts the input on the clipboard.
func (p *Pane) CopyInput() { p.ui.Copy(p.ui.Session().Input().String(), "file.copied-input") }
