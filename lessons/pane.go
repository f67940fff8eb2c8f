package lessons

import (
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/lessons/internal/form"
)

// Pane is a part of the window that a scene's text can speak of.
type Pane string

// The panes. All but PanePhases stand in one place beside the board, so a scene shows one of them.
const (
	PaneCode    Pane = "code"  // the listing, with the variables and the call stack under it
	PaneStack   Pane = "stack" // the same, with more room for the variables and the call stack
	PaneOutline Pane = "outline"
	PaneOutput  Pane = "output"
	PaneInput   Pane = "input"
	PanePhases  Pane = "phases" // the Phases view, in a game that has one
)

// Panes lists all that a scene can name.
func Panes() []Pane {
	return []Pane{PaneCode, PaneStack, PaneOutline, PaneOutput, PaneInput, PanePhases}
}

// Beside is the pane that the scene wants beside the board, or "" for none. A scene that names no
// panes has the code if it steps through it.
func (p Page) Beside() Pane {
	if p.Show == nil && p.Scene.Level == engine.LevelLine {
		return PaneCode
	}
	for _, pane := range p.Show {
		if pane != PanePhases {
			return pane
		}
	}
	return ""
}

func readPanes(table form.Table) []Pane {
	names, ok := table.Strings("show")
	if !ok {
		return nil
	}
	panes := []Pane{}
	for _, name := range names {
		switch pane, other := Pane(name), (Page{Show: panes}).Beside(); {
		case !slices.Contains(Panes(), pane):
			known := strings.ReplaceAll(spaced(Panes()), " ", ", ")
			table.Fault("show", engine.Msg("scene.want-one-of", "key", "show", "found", form.Clip(name, 40), "known", known))
		case slices.Contains(panes, pane):
		case pane != PanePhases && other != "":
			table.Fault("show", engine.Msg("lesson.two-panes", "first", string(other), "second", name))
		default:
			panes = append(panes, pane)
		}
	}
	return panes
}
