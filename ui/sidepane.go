package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridstep/ui/internal/kit"
)

const (
	tabCode = iota
	tabOutline
	tabOutput
	tabInput
)

// presentingSplit gives the code more of a projector's few pixels, so that most lines do not wrap.
const presentingSplit = 0.58

var tabTitles = []string{"side.code", "side.outline", "side.output", "side.input"}

// sidePane shows one of its tabs beside the stage. A tab is built when it is first wanted.
type sidePane struct {
	w     *window
	split *container.Split
	tabs  *kit.Segments
	body  *fyne.Container
	built map[int]tab
	input *inputTab

	presenting bool
}

type tab struct {
	content fyne.CanvasObject
	show    func()
}

func newSidePane(w *window, beside fyne.CanvasObject) *sidePane {
	p := &sidePane{w: w, body: container.NewStack(), built: map[int]tab{}}
	var titles []string
	for _, key := range tabTitles {
		titles = append(titles, w.T(key))
	}
	p.tabs = w.Segments(titles, func(i int) { w.act(func() { w.showTab(i) })() })
	header := kit.Flow(slices.Concat(p.tabs.Objects, []fyne.CanvasObject{layout.NewSpacer(), w.Button("", theme.ContentCopyIcon(), w.act(w.copyTab))})...)
	p.split = container.NewHSplit(beside, kit.Frame(header, p.body, nil))
	if p.split.Offset, p.presenting = w.view.split, w.view.presenting; p.presenting {
		p.split.Offset = min(p.split.Offset, presentingSplit)
	}
	return p
}

func (p *sidePane) show() {
	index := p.w.view.tab
	current, known := p.built[index]
	if !known {
		current = p.build(index)
		p.built[index] = current
	}
	if len(p.body.Objects) == 0 || p.body.Objects[0] != current.content {
		p.body.Objects = []fyne.CanvasObject{current.content}
		p.body.Refresh()
	}
	p.tabs.Select(index)
	current.show()
}

func (p *sidePane) build(index int) tab {
	switch index {
	case tabOutline:
		return newOutlineTab(p.w)
	case tabOutput:
		return newOutputTab(p.w)
	case tabInput:
		p.input = newInputTab(p.w)
		return tab{p.input.content, p.input.show}
	default:
		return newCodeTab(p.w)
	}
}

func (w *window) copyTab() {
	switch s := w.session; w.view.tab {
	case tabCode:
		w.copyCode()
	case tabInput:
		w.copyInput()
	default:
		side := s.CodeSide()
		w.copyText(s.Run().Trace(side).Step(s.Run().Index(side, s.Row())).Output, "file.copied-output")
	}
}

// roomForTwoPanes is the width, in units, below which zooming would shrink the stage.
const roomForTwoPanes = 880

// foldIfCramped acts only when the zoom crosses that line, so the user can still choose otherwise.
func (w *window) foldIfCramped() {
	if cramped := w.Zoom > 1 && w.Window.Canvas().Size().Width/w.Zoom < roomForTwoPanes; cramped != w.view.cramped {
		w.view.cramped, w.view.sideOpen[false] = cramped, !cramped
	}
}

func (w *window) toggleSidePane() {
	w.view.sideOpen[w.view.presenting] = w.side == nil
	w.build()
}

func (w *window) showTab(index int) {
	w.view.tab = index
	if w.side == nil {
		w.toggleSidePane()
	}
	if _, typing := w.Window.Canvas().Focused().(*kit.Entry); typing {
		w.Focus(nil)
	}
	w.side.show()
}

func (w *window) nextTab() {
	if w.side == nil {
		w.showTab(w.view.tab)
	} else {
		w.showTab((w.view.tab + 1) % len(tabTitles))
	}
}
