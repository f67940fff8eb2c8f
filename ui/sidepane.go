package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridstep/ui/internal/kit"
)

const (
	tabCode = iota
	tabOutline
	tabOutput
	tabInput
)

var tabTitles = []string{"side.code", "side.outline", "side.output", "side.input"}

// sidePane shows one of its tabs beside the stage. A tab is built when it is first wanted.
type sidePane struct {
	w     *window
	split *container.Split
	tabs  *kit.Segments
	body  *fyne.Container
	built map[int]tab
	input *inputTab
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
	p.split = container.NewHSplit(beside, kit.Frame(kit.Flow(p.tabs.Objects...), p.body, nil))
	p.split.Offset = w.view.split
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
