// Package side is the pane beside the stage: the code, the outline, the output and the input.
package side

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridstep/lessons"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/pane"
)

const (
	tabCode = iota
	tabOutline
	tabOutput
	tabInput
)

// presentingSplit gives the code more of a projector's few pixels, so that most lines do not wrap.
const presentingSplit = 0.58

var (
	tabNames = []string{"code", "outline", "output", "input"}
	newTab   = []func(*Pane) tab{newCodeTab, newOutlineTab, newOutputTab, newInputTab}
)

type tab struct {
	content fyne.CanvasObject
	show    func()
}

// roomForTwoPanes is the width, in units, below which zooming would shrink the stage.
const roomForTwoPanes = 880

// Pane shows one of its tabs beside the stage. It outlives its widgets.
type Pane struct {
	ui pane.UI
	// openText and openDocument take what is too much for the input tab.
	openText     func(string)
	openDocument func(lessons.Document)

	open, openPresenting bool
	cramped              bool
	tab                  int
	offset               float64
	lastInput            *inputTab
	*widgets             // nil while it is out of view
}

// widgets builds a tab when it is first wanted.
type widgets struct {
	split      *container.Split
	tabs       *kit.Segments
	body       *fyne.Container
	built      map[int]tab
	input      *inputTab
	presenting bool
}

// New returns a pane that is open on the code.
func New(ui pane.UI, openText func(string), openDocument func(lessons.Document)) *Pane {
	return &Pane{ui: ui, openText: openText, openDocument: openDocument, open: true, offset: 0.69}
}

// Drop forgets the widgets, before the window is built anew. The pane folds or unfolds only when
// the zoom crosses the line of room for it, so the user can still choose otherwise.
func (p *Pane) Drop() {
	zoom := p.ui.Zoom
	if cramped := zoom > 1 && p.ui.Window.Canvas().Size().Width/zoom < roomForTwoPanes; cramped != p.cramped {
		p.cramped, p.open = cramped, !cramped
	}
	if p.InView() && !p.presenting {
		p.offset = p.split.Offset
	}
	p.widgets = nil
}

// Beside puts the pane next to the stage, if it is open.
func (p *Pane) Beside(stage fyne.CanvasObject) fyne.CanvasObject {
	ui := p.ui
	if ui.Presenting() && !p.openPresenting || !ui.Presenting() && !p.open {
		return stage
	}
	p.widgets = &widgets{body: container.NewStack(), built: map[int]tab{}, presenting: ui.Presenting()}
	p.tabs = ui.Segments(ui.Words("side.", tabNames...), func(i int) { ui.Do(func() { p.showTab(i) }) })
	copyTab := ui.Button("", theme.ContentCopyIcon(), ui.Act(p.copyTab))
	header := kit.Flow(slices.Concat(p.tabs.Objects, []fyne.CanvasObject{layout.NewSpacer(), copyTab})...)
	p.split = container.NewHSplit(stage, kit.Frame(header, p.body, nil))
	p.split.Offset = p.offset
	if p.presenting {
		p.split.Offset = min(p.offset, presentingSplit)
	}
	return p.split
}

// InView reports whether the pane has its widgets.
func (p *Pane) InView() bool { return p.widgets != nil }

// Show brings the tab in view up to date.
func (p *Pane) Show() {
	if !p.InView() {
		return
	}
	current, known := p.built[p.tab]
	if !known {
		current = newTab[p.tab](p)
		p.built[p.tab] = current
	}
	if len(p.body.Objects) == 0 || p.body.Objects[0] != current.content {
		p.body.Objects = []fyne.CanvasObject{current.content}
		p.body.Refresh()
	}
	p.tabs.Select(p.tab)
	current.show()
}

func (p *Pane) copyTab() {
	switch s := p.ui.Session(); p.tab {
	case tabCode:
		p.CopyCode()
	case tabInput:
		p.CopyInput()
	default:
		side := s.CodeSide()
		p.ui.Copy(s.Run().Trace(side).Step(s.Run().Index(side, s.Row())).Output, "file.copied-output")
	}
}

// Toggle opens or closes the pane.
func (p *Pane) Toggle() {
	if p.ui.Presenting() {
		p.openPresenting = !p.InView()
	} else {
		p.open = !p.InView()
	}
	p.ui.Rebuild()
}

// SwapOpen opens or closes the pane for working, from the next build on, and returns how it was.
func (p *Pane) SwapOpen(open bool) bool {
	open, p.open = p.open, open
	return open
}

// SwapSplit moves the pane's edge for the next build, and returns where it was.
func (p *Pane) SwapSplit(offset float64) float64 {
	if p.InView() {
		p.offset, p.split.Offset = p.split.Offset, offset
	}
	offset, p.offset = p.offset, offset
	return offset
}

// TurnToCode chooses the code's tab.
func (p *Pane) TurnToCode() { p.tab = tabCode }

func (p *Pane) showTab(index int) {
	p.tab = index
	if !p.InView() {
		p.Toggle()
	}
	if _, typing := p.ui.Window.Canvas().Focused().(*kit.Entry); typing {
		p.ui.Focus(nil)
	}
	p.Show()
}

// NextTab opens the pane, or turns to its next tab.
func (p *Pane) NextTab() {
	if p.InView() {
		p.tab = (p.tab + 1) % len(tabNames)
	}
	p.showTab(p.tab)
}
