package side

import (
	"slices"

	"gridstep/lessons"
)

// Shown is the tab in view as a lesson names it, or "" if the pane is closed.
func (p *Pane) Shown() lessons.Pane {
	if !p.open {
		return ""
	}
	return lessons.Pane(tabNames[p.tab])
}

// Bring shows what a lesson names, or closes the pane if that is "".
func (p *Pane) Bring(name lessons.Pane) {
	p.tab = max(tabCode, slices.Index(tabNames, string(name)))
	if open := name != ""; p.SwapOpen(open) != open {
		p.ui.Rebuild()
	}
}
