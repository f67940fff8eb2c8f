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
	changed := p.Arrange(name)
	if changed {
		p.ui.Rebuild()
	}
}

// Arrange is [Pane.Bring] for a caller that builds the window anew itself, if this reports a change.
func (p *Pane) Arrange(name lessons.Pane) (changed bool) {
	open, tallStack, tab := name != "", name == lessons.PaneStack, max(tabCode, slices.Index(tabNames, string(name)))
	changed = open != p.open || tallStack != p.tallStack || open && tab != p.tab
	p.open, p.tallStack, p.tab = open, tallStack, tab
	return changed
}
