// Package pane has a package under it for each screen and dialog of the window. Each one says in
// its Host what it needs of the window, and none knows the window or another pane.
package pane

import (
	"slices"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/state"
)

// Screen takes the place of the whole workspace, as practice does.
type Screen interface {
	Build() fyne.CanvasObject
	Show()
	Commands() []kit.Command
	Press(key kit.Key)
	Leave()
}

// GameNames words the games in their order.
func GameNames(k *kit.Kit) []string {
	var names []string
	for _, game := range games.All() {
		names = append(names, k.T("game."+game.ID))
	}
	return names
}

// After returns the item that follows another, round the end of the list.
func After[T comparable](list []T, item T) T { return list[(slices.Index(list, item)+1)%len(list)] }

// BrushNames words a game's brushes.
func BrushNames(k *kit.Kit, game *engine.Game) []string {
	var names []string
	for _, piece := range state.Brushes(game) {
		name := string(rune(piece))
		if piece == engine.Empty {
			name = k.T("edit.eraser")
		}
		names = append(names, name)
	}
	return names
}
