package editor

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridstep/lessons"
	"gridstep/lessons/text"
	"gridstep/ui/internal/draft"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/study"
)

// longestName keeps the menu of texts from widening the pane.
const longestName = 32

type widgets struct {
	inView       bool
	content      *fyne.Container
	title, words *kit.Entry
	languages    *kit.Segments
	list         *kit.List
	fields       *kit.Button
	hint         *kit.Surface
	buttons      map[*kit.Button]study.Offer
	filled       map[*kit.Entry]string // the text of the draft that each box shows
	filling      bool                  // the boxes are being set, and not typed into
	revealed     int
}

// Hide tells the editor that something else has its place.
func (e *Pane) Hide() { e.inView = false }

// Build makes the widgets anew.
func (e *Pane) Build() fyne.CanvasObject {
	ui, offers := e.ui, e.offers()
	e.widgets = widgets{inView: true, title: e.box(e.retitle), words: e.box(e.reword), buttons: map[*kit.Button]study.Offer{}, revealed: -1}
	e.filled = map[*kit.Entry]string{}
	offered := func(o study.Offer, label string, icon fyne.Resource) *kit.Button {
		made := ui.Button(ui.T(label), icon, ui.Act(func() {
			ui.Focus(nil)
			o.Run()
		}))
		made.Tip, e.buttons[made] = ui.WithKey(o.Command), o
		return made
	}
	button := func(title, label string, icon fyne.Resource) *kit.Button {
		return offered(offers[slices.IndexFunc(offers, func(o study.Offer) bool { return o.Title == title })], label, icon)
	}
	add := offered(study.Offer{Command: e.AddCommand()}, "editor.button.add", nil)
	add.SetLit(true)
	e.words.MultiLine, e.words.Wrapping = true, fyne.TextWrapWord
	e.title.OnSubmitted = func(string) { ui.Focus(nil) }
	e.languages = ui.Segments(ui.Words("language.", text.Languages()...), func(i int) { ui.Do(func() { e.language = text.Languages()[i] }) })
	e.list = ui.List(28, func(*paint.Canvas, int) int { return e.count() }, e.drawRow)
	e.list.Least, e.list.OnTap = fyne.NewSize(200, 64), func(row int, _ float64) { ui.Do(func() { e.pick(row) }) }
	e.fields = ui.Dropdown("", e.fieldChoices)
	e.hint = ui.Surface(e.drawHint)
	e.hint.Least.Height = 52
	order := kit.Quiet(kit.Flow(button("editor.up", "", theme.MoveUpIcon()), button("editor.down", "", theme.MoveDownIcon()),
		button("editor.delete", "", theme.DeleteIcon()), layout.NewSpacer(),
		button("editor.undo", "", theme.ContentUndoIcon()), button("editor.redo", "", theme.ContentRedoIcon())))
	scenes := kit.Frame(nil, kit.Frame(nil, e.list.Surface, order),
		kit.Flow(add, button("editor.retake", "editor.button.retake", nil), button("editor.ask", "editor.button.ask", nil)))
	texts := kit.Frame(e.hint, kit.Frame(e.fields, e.words, nil), nil)
	foot := kit.Flow(button("editor.preview", "editor.button.preview", nil), button("editor.save", "file.save", nil),
		layout.NewSpacer(), button("editor.close", "", theme.CancelIcon()))
	body := kit.Frame(e.title, container.New(halves{}, scenes, texts), nil)
	e.content = kit.Frame(kit.Flow(e.languages.Objects...), container.NewVScroll(body), foot)
	return e.content
}

// AddCommand is there whether or not the editor is open.
func (e *Pane) AddCommand() kit.Command {
	return kit.Command{Title: "editor.add", Shortcuts: kit.Ctrl(fyne.KeyL), Run: e.ui.Traced(e.Add)}
}

func (e *Pane) box(typed func(words string)) *kit.Entry {
	entry := e.ui.Entry()
	entry.OnChanged = func(words string) {
		if !e.filling && e.session != nil {
			if strings.TrimSpace(words) == "" {
				words = ""
			}
			e.filled[entry] = words
			typed(words)
			e.Show()
		}
	}
	return entry
}

func (e *Pane) fieldNames() (names []string, chosen int) {
	fields := e.page().Fields()
	return kit.Labels(fields, func(f draft.Field) string { return e.ui.Printer.Say(f.Name) }),
		max(0, slices.IndexFunc(fields, func(f draft.Field) bool { return f.Path == e.field }))
}

func (e *Pane) fieldChoices() []*fyne.MenuItem {
	names, chosen := e.fieldNames()
	return e.ui.Choices(names, chosen, func(i int) {
		e.field = e.page().Fields()[i].Path
		e.ui.Focus(e.words)
	})
}

// Show brings the widgets up to date.
func (e *Pane) Show() {
	written := e.count() > 0
	for button, o := range e.buttons {
		button.SetEnabled(o.When == nil || o.When())
	}
	e.languages.Select(slices.Index(text.Languages(), e.language))
	e.fill(e.title, e.own(e.draft.Title()), e.draft.Title().In(e.language), "editor.title-hint")
	if written {
		names, chosen := e.fieldNames()
		words := e.page().Text(e.field)
		e.fields.SetLabel(paint.Shorten(names[chosen], longestName))
		e.fill(e.words, e.own(words), words.In(e.language), "editor.words-hint")
	}
	if changed := kit.SetVisible(e.fields, written); kit.SetVisible(e.words, written) || changed {
		e.content.Refresh()
	}
	if e.revealed != e.index {
		e.revealed = e.index
		e.list.Reveal(e.index)
	}
	e.list.Redraw()
	e.hint.Redraw()
}

// fill shows a text. An empty box shows the language that stands in for it, which is there to translate from.
func (e *Pane) fill(box *kit.Entry, words, standIn, hint string) {
	e.filling = true
	defer func() { e.filling = false }()
	if e.filled[box] != words {
		e.filled[box] = words
		box.SetText(unwrapped(words))
	}
	if standIn = strings.Join(strings.Fields(standIn), " "); standIn == "" {
		standIn = e.ui.T(hint)
	}
	if standIn = paint.Shorten(standIn, 600); words == "" && box.PlaceHolder != standIn {
		box.SetPlaceHolder(standIn)
	}
}

// unwrapped joins the lines of each paragraph, which a file breaks at a width that is not the box's.
func unwrapped(words string) string {
	var paragraphs []string
	for _, spans := range (lessons.Text{"": strings.ReplaceAll(words, "`", "\x00")}).Paragraphs("") {
		paragraphs = append(paragraphs, strings.ReplaceAll(spans[0].Text, "\x00", "`"))
	}
	return strings.Join(paragraphs, "\n\n")
}

func (e *Pane) drawRow(c *paint.Canvas, area image.Rectangle, row int) {
	page, p := e.draft.Pages()[row], c.Palette
	if row == e.index {
		c.Box(area, c.Px(5), p.AccentSoft)
		c.Frame(area, c.Px(5), c.Px(1), p.Accent)
	}
	c.Label(paint.CutLeft(&area, c.Px(30)), fmt.Sprint(row+1), c.Font(paint.Bold, 14), p.Text, paint.Middle)
	if page.Asks() {
		badge := area
		badge.Min.X, area.Max.X = area.Max.X-c.Px(28), area.Max.X-c.Px(28)
		c.Disc(paint.Centre(badge), c.Px(9), p.Accent)
		c.Label(badge, "?", c.Font(paint.Bold, 13), p.OnAccent, paint.Middle)
	}
	words, ink := page.Text(draft.SceneText).In(e.language), p.Text
	if words == "" {
		words, ink = e.ui.T("editor.no-text"), p.Wrong
	} else if e.own(page.Text(draft.SceneText)) == "" {
		ink = p.Muted
	}
	c.Clip(area, strings.ReplaceAll(strings.Join(strings.Fields(words), " "), "`", ""), c.Font(paint.Regular, 14), ink)
}

// drawHint says what can be done next.
func (e *Pane) drawHint(c *paint.Canvas) {
	var hint string
	switch ui := e.ui; {
	case e.count() == 0:
		hint = ui.T("editor.hint.first")
	case e.session.Tracing():
	case !e.onCourse() || e.stepsAhead() < 0:
		hint = ui.T("editor.hint.other", "number", e.index+1)
	case e.stepsAhead() > 0:
		hint = ui.T("editor.hint.ahead", "number", e.index+1)
	case e.page().Asks():
		hint = ui.T("editor.hint.asks", "answer", e.page().Answer())
	default:
		hint = ui.T("editor.hint.step")
	}
	c.Paragraph(c.Bounds().Inset(c.Px(2)), hint, c.Font(paint.Regular, 13), c.Palette.Accent, paint.Left)
}
