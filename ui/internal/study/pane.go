// Package study is the text beside the board in a lesson or an exercise: passages, questions and buttons.
package study

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/lessons/text"
	"gridstep/ui/internal/kit"
)

// studyWidth is the usual width of the pane beside the stage, in units.
const studyWidth = 340

// Offer is a command with a button, both of which are there only while they make sense.
type Offer struct {
	kit.Command
	When    func() bool // nil: always
	Primary bool
}

func (o Offer) stands() bool { return o.When == nil || o.When() }

// Guarded is the command for a menu, which cannot follow the offer's coming and going.
func (o Offer) Guarded() kit.Command {
	c := o.Command
	c.Run = func() {
		if o.stands() {
			o.Run()
		}
	}
	return c
}

// Pane is the text of a lesson or an exercise, with its buttons below.
type Pane struct {
	Content *fyne.Container
	Sheet   *Sheet
	offers  []Offer
	buttons []fyne.CanvasObject
}

// NewPane puts the foot lowest, where it never moves.
func NewPane(ui *kit.Kit, onPick func(index int), offers []Offer, foot fyne.CanvasObject) *Pane {
	p := &Pane{Sheet: newSheet(ui, onPick), offers: offers}
	for _, o := range offers {
		p.buttons = append(p.buttons, Button(ui, o))
	}
	p.Content = kit.Frame(nil, kit.Frame(nil, p.Sheet.Surface, kit.Flow(p.buttons...)), foot)
	return p
}

// NewBarePane has no buttons, for a projector. Its offers still have their keys.
func NewBarePane(ui *kit.Kit, onPick func(index int), offers []Offer) *Pane {
	sheet := newSheet(ui, onPick)
	return &Pane{Content: container.NewStack(sheet.Surface), Sheet: sheet, offers: offers}
}

// Button names its key, so that nobody needs Help to do without the mouse.
func Button(ui *kit.Kit, o Offer) *kit.Button {
	button := ui.Button(ui.WithKey(o.Command), nil, ui.Act(func() {
		ui.Focus(nil) // the button may go, and must not take the keys with it
		o.Run()
	}))
	button.SetLit(o.Primary)
	return button
}

// Show has the text written anew, and shows the buttons that make sense now.
func (p *Pane) Show(write func(*Page)) {
	page := Page{printer: p.Sheet.ui.Printer}
	write(&page)
	p.Sheet.set(page.passages)
	changed := false
	for i, button := range p.buttons {
		changed = kit.SetVisible(button, p.offers[i].stands()) || changed
	}
	if changed {
		p.Content.Refresh()
	}
}

// Press runs the offer that a key stands for, one of the pane's or of some more, or else scrolls.
// It reports whether it used the key.
func (p *Pane) Press(key kit.Key, more ...Offer) bool {
	for _, o := range slices.Concat(p.offers, more) {
		if slices.Contains(o.Keys, key) && o.stands() {
			o.Run()
			return true
		}
	}
	return p.Sheet.press(key)
}

// Beside puts a study pane to the left of the stage. It grows on a wide screen, and leaves most of
// a narrow one to the board.
func Beside(ui *kit.Kit, pane, stage fyne.CanvasObject) fyne.CanvasObject {
	return container.New(besideLayout{Width(ui)}, pane, stage)
}

// Width is the least width that a study pane is given. A projector's larger text gets no more.
func Width(ui *kit.Kit) float32 { return studyWidth * min(ui.Zoom, ui.FullZoom) }

type besideLayout struct{ least float32 }

func (b besideLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	pane, stage, pad := objects[0], objects[1], theme.Padding()
	width := max(min(max(b.least, size.Width/4), size.Width*0.42), pane.MinSize().Width)
	width = min(width, size.Width-stage.MinSize().Width-2*pad)
	pane.Move(fyne.NewPos(pad, pad))
	pane.Resize(fyne.NewSize(width, size.Height-2*pad))
	stage.Move(fyne.NewPos(width+2*pad, 0))
	stage.Resize(fyne.NewSize(size.Width-width-2*pad, size.Height))
}

func (besideLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	pane, stage := objects[0].MinSize().AddWidthHeight(2*theme.Padding(), 2*theme.Padding()), objects[1].MinSize()
	return fyne.NewSize(pane.Width+stage.Width, max(pane.Height, stage.Height))
}

// Tone is the look of a passage.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	Title
	Aside
	Prompt
	// The rest stand in a box.
	Option
	Field
	Note
	Right
	Wrong
)

// Passage is one paragraph or box of a lesson or an exercise.
type Passage struct {
	Tone  Tone
	Spans []lessons.Span
	// Option numbers a passage that can be picked, from 1.
	Option int
}

// Page gathers the passages of a [Pane], in the window's language.
type Page struct {
	printer  *text.Printer
	passages []Passage
}

// Add adds a passage as it is.
func (p *Page) Add(passage Passage) { p.passages = append(p.passages, passage) }

// Write adds plain text.
func (p *Page) Write(tone Tone, words string) {
	p.Add(Passage{Tone: tone, Spans: []lessons.Span{{Text: words}}})
}

// Say adds a text of the catalogue.
func (p *Page) Say(tone Tone, key string, namesAndValues ...any) {
	p.Write(tone, p.printer.T(key, namesAndValues...))
}

// Tell adds one passage of messages, each on a new line.
func (p *Page) Tell(tone Tone, messages ...engine.Message) { p.Add(p.Joined(tone, messages)) }

// Worded turns messages into texts.
func (p *Page) Worded(messages ...engine.Message) (texts []lessons.Text) {
	for _, message := range messages {
		texts = append(texts, lessons.Text{"": p.printer.Say(message)})
	}
	return texts
}

// Joined makes one passage of messages and then texts, with each paragraph on a new line.
func (p *Page) Joined(tone Tone, messages []engine.Message, texts ...lessons.Text) Passage {
	whole := Passage{Tone: tone}
	for _, part := range append(p.Worded(messages...), texts...) {
		for _, paragraph := range part.Paragraphs(p.printer.Language()) {
			if whole.Spans != nil {
				whole.Spans = append(whole.Spans, lessons.Span{Text: "\n"})
			}
			whole.Spans = append(whole.Spans, paragraph...)
		}
	}
	return whole
}

// Code is text in a fixed-width font.
func Code(words string) []lessons.Span { return []lessons.Span{{Text: words, Code: true}} }

// ToneOf is the tone of a verdict.
func ToneOf(right bool) Tone {
	if right {
		return Right
	}
	return Wrong
}
