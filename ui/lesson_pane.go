package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridstep/ui/internal/kit"
)

// studyWidth is the usual width of the pane beside the stage, in units.
const studyWidth = 340

// offer is a command with a button, both of which are there only while they make sense.
type offer struct {
	command
	when    func() bool // nil: always
	primary bool
}

func (o offer) stands() bool { return o.when == nil || o.when() }

// guarded is the command for a menu, which cannot follow the offer's coming and going.
func (o offer) guarded() command {
	c := o.command
	c.run = func() {
		if o.stands() {
			o.run()
		}
	}
	return c
}

func takeOffer(offers []offer, key kit.Key) bool {
	index := slices.IndexFunc(offers, func(o offer) bool { return slices.Contains(o.keys, key) && o.stands() })
	if index >= 0 {
		offers[index].run()
	}
	return index >= 0
}

// studyPane is the text of a lesson or an exercise, with its buttons below.
type studyPane struct {
	content *fyne.Container
	sheet   *studySheet
	offers  []offer
	buttons []fyne.CanvasObject
}

// newStudyPane puts the foot lowest, where it never moves.
func newStudyPane(w *window, onPick func(index int), offers []offer, foot fyne.CanvasObject) *studyPane {
	p := &studyPane{sheet: newStudySheet(w, onPick), offers: offers}
	for _, o := range offers {
		p.buttons = append(p.buttons, w.offerButton(o))
	}
	p.content = kit.Frame(nil, kit.Frame(nil, p.sheet.Surface, kit.Flow(p.buttons...)), foot)
	return p
}

// offerButton names its key, so that nobody needs Help to do without the mouse.
func (w *window) offerButton(o offer) *kit.Button {
	label := w.T(o.title)
	if keys := w.keyNames(o.command); len(keys) > 0 {
		label = w.T("learn.with-key", "label", label, "key", keys[0])
	}
	button := w.Button(label, nil, w.act(func() {
		w.Focus(nil) // the button may go, and must not take the keys with it
		o.run()
	}))
	button.SetLit(o.primary)
	return button
}

func (p *studyPane) show(passages []passage) {
	p.sheet.set(passages)
	changed := false
	for i, o := range p.offers {
		changed = kit.SetVisible(p.buttons[i], o.stands()) || changed
	}
	if changed {
		p.content.Refresh()
	}
}

// beside puts a study pane to the left of the stage. It grows on a wide screen, and leaves most of
// a narrow one to the board.
func (w *window) beside(pane, stage fyne.CanvasObject) fyne.CanvasObject {
	return container.New(besideLayout{w.Zoom}, pane, stage)
}

type besideLayout struct{ zoom float32 }

func (b besideLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	pane, stage, pad := objects[0], objects[1], theme.Padding()
	width := max(min(max(studyWidth*b.zoom, size.Width/4), size.Width*0.42), pane.MinSize().Width)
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
