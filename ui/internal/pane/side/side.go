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

var tabNames = []string{"code", "outline", "output", "input"}

func (p *Pane) newTab() tab {
	return []func(*Pane) tab{newCodeTab, newOutlineTab, newOutputTab, newInputTab}[p.tab](p)
}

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

	// FromZero is set while the stage numbers the cells as the code does.
	FromZero bool

	open, cramped bool
	tab           int
	tallStack     bool    // the variables and the call stack get more room than the listing
	width         float32 // in units, once the user has moved the edge
	lastInput     *inputTab
	*widgets      // nil while it is out of view
}

// widgets builds a tab when it is first wanted.
type widgets struct {
	tabs                *kit.Segments
	frame, header, body *fyne.Container
	built               map[int]tab
	input               *inputTab
	edge                *edge
	// short is set under a text, and spare leaves out what a reader of the code can do without.
	short, spare bool
}

// New returns a pane that is closed.
func New(ui pane.UI, openText func(string), openDocument func(lessons.Document)) *Pane {
	return &Pane{ui: ui, openText: openText, openDocument: openDocument}
}

// Drop forgets the widgets, before the window is built anew. The pane closes only at the moment
// when the zoom leaves no room for it, so the user can still open it.
func (p *Pane) Drop() {
	zoom := min(p.ui.Zoom, p.ui.FullZoom)
	cramped := zoom > 1 && p.ui.Window.Canvas().Size().Width/zoom < roomForTwoPanes
	if cramped && !p.cramped {
		p.open = false
	}
	if p.InView() {
		p.edge.remember()
	}
	p.cramped, p.widgets = cramped, nil
}

// Open reports whether the pane is wanted.
func (p *Pane) Open() bool { return p.open }

// Beside puts the pane to the right of the stage.
func (p *Pane) Beside(stage fyne.CanvasObject) fyne.CanvasObject {
	return p.split(stage, p.build(false), false)
}

// Under puts the pane under a text, and both to the left of the stage.
func (p *Pane) Under(text, stage fyne.CanvasObject) fyne.CanvasObject {
	column := container.NewVSplit(text, p.build(true))
	column.Offset = 0.5
	if p.ui.Presenting() { // the text has no buttons there
		column.Offset = 0.42
	}
	return p.split(stage, column, true)
}

func (p *Pane) build(short bool) fyne.CanvasObject {
	ui := p.ui
	p.widgets = &widgets{body: container.NewStack(), built: map[int]tab{}, short: short, spare: short || ui.Presenting()}
	p.tabs = ui.Segments(ui.Words("side.", tabNames...), func(i int) { ui.Do(func() { p.showTab(i) }) })
	copyTab := ui.Icon(theme.ContentCopyIcon(), "side.copy", ui.Act(p.copyTab))
	p.header = kit.Quiet(kit.Flow(slices.Concat(p.tabs.Objects, []fyne.CanvasObject{layout.NewSpacer(), copyTab})...))
	p.frame = kit.Frame(p.header, p.body, nil)
	return p.frame
}

// InView reports whether the pane has its widgets.
func (p *Pane) InView() bool { return p.widgets != nil }

// ShowsCode reports whether the code is in view.
func (p *Pane) ShowsCode() bool { return p.InView() && p.tab == tabCode }

// Show brings the tab in view up to date.
func (p *Pane) Show() {
	if !p.InView() {
		return
	}
	current, known := p.built[p.tab]
	if !known {
		current = p.newTab()
		p.built[p.tab] = current
	}
	if len(p.body.Objects) == 0 || p.body.Objects[0] != current.content {
		p.body.Objects = []fyne.CanvasObject{current.content}
		kit.SetVisible(p.header, !p.spare || p.tab != tabCode)
		p.frame.Refresh()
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

// Toggle closes the pane, or opens it on the code.
func (p *Pane) Toggle() {
	p.open, p.tab = !p.open, tabCode
	p.ui.Rebuild()
}

// ShowCode brings the code into view.
func (p *Pane) ShowCode() { p.showTab(tabCode) }

// SwapOpen opens or closes the pane from the next build on, and returns how it was.
func (p *Pane) SwapOpen(open bool) bool {
	open, p.open, p.tallStack = p.open, open, false
	return open
}

func (p *Pane) showTab(index int) {
	p.tab = index
	if !p.InView() {
		p.open = true
		p.ui.Rebuild()
	}
	if _, typing := p.ui.Window.Canvas().Focused().(*kit.Entry); typing {
		p.ui.Focus(nil)
	}
	p.Show()
}

// NextTab opens the pane, or turns to its next tab.
func (p *Pane) NextTab() {
	if p.InView() {
		p.showTab((p.tab + 1) % len(tabNames))
	} else {
		p.ShowCode()
	}
}
