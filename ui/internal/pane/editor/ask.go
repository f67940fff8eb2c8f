package editor

import (
	"context"
	"image"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/lessons/text"
	"gridstep/ui/internal/draft"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
)

// usualWrong is how many wrong choices are ticked at first, and mostWrong keeps every choice on a digit key.
const usualWrong, mostWrong = 3, 8

// asking is the dialog that picks a fact, and the wrong choices to go with it.
type asking struct {
	e      *Pane
	offers []draft.Offer
	chosen int
	ticked []bool // for each other answer of the chosen fact

	modal          *kit.Modal
	facts, choices *kit.List
	how            *kit.Label
}

// ask needs the stage at the step that shows the answer.
func (e *Pane) ask() {
	ui := e.ui
	ui.Pause()
	ui.Complain(e.session.Editor.Finish())
	if !e.onCourse() || e.stepsAhead() <= 0 {
		ui.Complain(engine.Msg(map[bool]string{true: "ask.step-first", false: "ask.other-run"}[e.onCourse()], "number", e.index+1))
		return
	}
	a, page, reveal := &asking{e: e}, e.page(), e.session.Scene().Place
	a.open()
	a.modal.OnClosed = ui.Background(func(ctx context.Context) func() {
		offers := page.Offers(ctx, reveal)
		return func() {
			if a.offers = offers; len(offers) == 0 {
				a.how.SetText(ui.T("ask.nothing"))
			} else {
				a.pick(max(0, slices.IndexFunc(offers, func(o draft.Offer) bool { return len(o.Others) > 0 })))
			}
		}
	})
}

func (a *asking) open() {
	ui := a.e.ui
	a.facts = ui.List(30, func(*paint.Canvas, int) int { return len(a.offers) }, a.drawFact)
	a.facts.Least, a.facts.OnTap = fyne.NewSize(200, 90), func(row int, _ float64) { a.pick(row) }
	a.choices = ui.List(48, func(*paint.Canvas, int) int { return len(a.ticked) }, a.drawChoice)
	a.choices.Least, a.choices.OnTap = fyne.NewSize(200, 90), func(row int, _ float64) { a.tick(row) }
	a.how = kit.Text(ui.T("ask.working"))
	columns := container.NewGridWithColumns(2,
		kit.Frame(kit.Heading(ui.T("ask.facts")), a.facts.Surface, nil), kit.Frame(kit.Heading(ui.T("ask.choices")), a.choices.Surface, nil))
	a.modal = ui.Modal(ui.T("ask.title", "number", a.e.index+1), fyne.NewSize(880, 560), kit.Frame(nil, columns, a.how), ui.Primary(ui.T("ask.add"), a.accept))
	a.modal.CloseButton.SetLabel(ui.T("export.cancel"))
	a.modal.OnKey, a.modal.OnEnter = a.press, a.accept
}

func (a *asking) press(key kit.Key) bool {
	switch by := kit.Arrows[key.Name].Row; {
	case len(a.offers) == 0:
		return false
	case by != 0:
		a.e.ui.Focus(nil)
		a.pick(min(max(a.chosen+by, 0), len(a.offers)-1))
	case key.Rune >= '1' && int(key.Rune-'1') < len(a.ticked):
		a.tick(int(key.Rune - '1'))
	default:
		return false
	}
	return true
}

func (a *asking) pick(index int) {
	offer := a.offers[index]
	a.chosen, a.ticked = index, make([]bool, min(len(offer.Others), mostWrong))
	// A cell is better clicked, and one of two choices is too easily guessed.
	chosen := offer.Kind == lessons.KindChoice || offer.Kind != lessons.KindCell && len(offer.Others) > 1
	for i := range a.ticked {
		a.ticked[i] = chosen && i < usualWrong
	}
	a.facts.Reveal(index)
	a.show()
}

// tick leaves one wrong choice to an answer that cannot be typed.
func (a *asking) tick(index int) {
	if !a.ticked[index] || len(a.wrong()) > 1 || a.offers[a.chosen].Kind != lessons.KindChoice {
		a.ticked[index] = !a.ticked[index]
		a.show()
	}
}

func (a *asking) wrong() (wrong []lessons.OtherAnswer) {
	for i, ticked := range a.ticked {
		if ticked {
			wrong = append(wrong, a.offers[a.chosen].Others[i])
		}
	}
	return wrong
}

func (a *asking) show() {
	how := "ask.how.typed"
	if len(a.wrong()) > 0 {
		how = "ask.how.chosen"
	} else if a.offers[a.chosen].Kind == lessons.KindCell {
		how = "ask.how.clicked"
	}
	a.how.SetText(a.e.ui.T(how, "count", len(a.wrong())+1))
	a.facts.Redraw()
	a.choices.Redraw()
}

func (a *asking) accept() {
	if e := a.e; len(a.offers) > 0 {
		a.modal.Close()
		e.ui.Do(func() {
			e.changePage(e.page().WithQuestion(a.offers[a.chosen], a.wrong(), text.For(e.language)), "")
			e.pick(e.index)
			e.field = draft.Prompt
		})
		e.words.FocusAll()
	}
}

func (a *asking) drawFact(c *paint.Canvas, area image.Rectangle, row int) {
	offer, printer := a.offers[row], a.e.ui.Printer
	if row == a.chosen {
		c.Box(area, c.Px(5), c.Palette.AccentSoft)
		c.Frame(area, c.Px(5), c.Px(1), c.Palette.Accent)
	}
	paint.CutLeft(&area, c.Px(8))
	c.Clip(paint.CutLeft(&area, area.Dx()*45/100), printer.Say(offer.Title()), c.Font(paint.Regular, 15), c.Palette.Text)
	c.Clip(area, offer.Label(printer, offer.Answer), answerFont(c, offer), c.Palette.Right)
}

func (a *asking) drawChoice(c *paint.Canvas, area image.Rectangle, row int) {
	offer, printer, p := a.offers[a.chosen], a.e.ui.Printer, c.Palette
	c.Label(paint.CutLeft(&area, c.Px(20)), strconv.Itoa(row+1), c.Font(paint.Regular, 14), p.Muted, paint.Right)
	box := paint.Around(paint.Centre(paint.CutLeft(&area, c.Px(32))), c.Px(10))
	if c.Frame(box, c.Px(3), c.Px(1.5), p.Muted); a.ticked[row] {
		c.Box(box, c.Px(3), p.Accent)
		c.Label(box, "✓", c.Font(paint.Bold, 14), p.OnAccent, paint.Middle)
	}
	area = area.Inset(c.Px(4))
	source := printer.Say(offer.Source(offer.Others[row]))
	if bug := offer.Others[row].Bug; bug != "" {
		source = printer.T("bug." + bug + ".title")
	}
	if source != "" {
		c.Clip(paint.CutBottom(&area, c.Px(18)), source, c.Font(paint.Regular, 13), p.Muted)
	}
	c.Clip(area, offer.Label(printer, offer.Others[row].Answer), answerFont(c, offer), p.Text)
}

func answerFont(c *paint.Canvas, offer draft.Offer) paint.Font {
	if offer.Kind == lessons.KindTiles || offer.Kind == lessons.KindChoice && offer.Name != "outcome" {
		return c.Font(paint.Mono, 15)
	}
	return c.Font(paint.Bold, 15)
}
