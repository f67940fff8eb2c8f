package state

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/lessons"
)

const (
	savedVersion = 1
	// maxSavedGames keeps a write short. Of a larger file only the game in view is kept.
	maxSavedGames = 20_000
)

// saved is session.toml. Each scene is the text of a scene file, so that one format serves both.
type saved struct {
	Game   string   `toml:"game"`
	Recent []string `toml:"recent"`
	Scenes []string `toml:"scenes,multiline"`
}

// sceneCache holds the scene of each text in the file, so that a save reads no board again.
type sceneCache map[string]lessons.Scene

// validate reads the scenes that are new, and forgets those that are gone.
func (c sceneCache) validate(file *saved) error {
	maps.DeleteFunc(c, func(text string, _ lessons.Scene) bool { return !slices.Contains(file.Scenes, text) })
	for _, text := range file.Scenes {
		if _, known := c[text]; known {
			continue
		}
		document, err := lessons.Open(strings.NewReader(text), games.Options{AllowEmpty: true})
		if err != nil {
			return err
		}
		if document.Scene == nil {
			return engine.Msg("state.not-a-scene")
		}
		c[text] = *document.Scene
	}
	return nil
}

// merge writes what a window has changed in one game's scene. The file has room for one board a
// game, which is the last that was entered: a step on an older one must not put that back.
func (c sceneCache) merge(file *saved, before, now lessons.Scene) {
	index := slices.IndexFunc(file.Scenes, func(text string) bool {
		return c[text].Input.Game() == now.Input.Game()
	})
	if index < 0 {
		file.Scenes = append(file.Scenes, string(abridged(now).Marshal()))
		return
	}
	switch {
	case now.Input != before.Input:
		file.Scenes[index] = string(abridged(now).Marshal())
	case !sameView(before, now) && sameInput(c[file.Scenes[index]].Input, abridged(before).Input):
		file.Scenes[index] = string(abridged(now).Marshal())
		if now.Input.Len() <= maxSavedGames { // these boards have been read back before
			c[file.Scenes[index]] = now
		}
	}
}

func abridged(scene lessons.Scene) lessons.Scene {
	if scene.Input.Len() > maxSavedGames {
		scene.Input, scene.Case = games.NewInput(scene.Input.Game(), scene.Puzzle()), 0
	}
	return scene
}

func sameInput(a, b *games.Input) bool { return a == b || a.String() == b.String() }

// sameView compares all but the inputs.
func sameView(a, b lessons.Scene) bool {
	a.Input, b.Input = nil, nil
	return reflect.DeepEqual(a, b)
}
