// Package pane is what the panes share. Each screen and dialog has a package under it, and none
// knows the window or another pane.
package pane

import (
	"slices"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/lessons"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/practice"
	"gridstep/ui/internal/settings"
	"gridstep/ui/internal/stage"
	"gridstep/ui/internal/state"
)

// Host is what any pane may ask of the window. One that needs more is given it when it is made.
type Host interface {
	Session() *state.Session
	Settings() settings.Settings
	Prefer(change func(*settings.Settings))
	Progress() *practice.Progress
	Presenting() bool
	// HidesAhead reports whether an open question hides all that tells the future of the run.
	HidesAhead() bool
	Pause()
	Rebuild()
	SetScreen(screen Screen)
	OpenLesson(lesson *lessons.Lesson)
	ShowMistake(program engine.Program, puzzle engine.Puzzle)
	// WatchProgram records under a small dialog of its own. The dialogs and the screen that are open
	// give way only to a recording: if there is none, they stay, and that dialog says why.
	WatchProgram(watch Watch)
}

// UI is the window as a pane sees it.
type UI struct {
	*kit.Kit
	Host
}

// Screen takes the place of the whole workspace, as practice does.
type Screen interface {
	Build() fyne.CanvasObject
	Show()
	Commands() []kit.Command
	Press(key kit.Key)
	// Editing reports whether a board is being typed into.
	Editing() bool
	Leave()
}

// Stepping makes an action that moves through the session's run, which ends any editing first.
func (ui UI) Stepping(move func()) func() {
	return func() {
		ui.Complain(ui.Session().Editor.Finish())
		ui.Session().WhenTraced(move)
	}
}

// Traced makes an action that needs the session's whole run, and so waits for a long one to arrive.
func (ui UI) Traced(action func()) func() { return func() { ui.Session().WhenTraced(action) } }

// CodeLanguage is the language that listings are shown in.
func (ui UI) CodeLanguage() engine.Language { return engine.Language(ui.Settings().Code) }

// GameNames words the games in their order.
func (ui UI) GameNames() []string {
	return kit.Labels(games.All(), func(game *engine.Game) string { return ui.T("game." + game.ID) })
}

// SwipeName words a swipe. It has no arrow, since arrows step.
func (ui UI) SwipeName(way engine.Direction) string { return ui.Printer.Say(stage.Swipe(way)) }

// Swipes is the menu of the swipes of a session's game.
func (ui UI) Swipes(s *state.Session, pick func(engine.Direction)) []*fyne.MenuItem {
	ways := s.Game().Directions
	return ui.Choices(kit.Labels(ways, ui.SwipeName), slices.Index(ways, s.Puzzle().Direction), func(i int) { pick(ways[i]) })
}

// After returns the item that follows another, round the end of the list.
func After[T comparable](list []T, item T) T { return list[(slices.Index(list, item)+1)%len(list)] }
