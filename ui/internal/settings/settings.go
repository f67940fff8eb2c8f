// Package settings gathers the user's preferences from flags, GRIDSTEP_* variables and
// config.toml, in that order of strength.
package settings

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/spf13/viper"

	"gridstep/engine"
	"gridstep/ui/internal/store"
)

const fileVersion = 1

type file = store.File[map[string]any]

// Settings always holds valid values when it comes from a [Store].
type Settings struct {
	Theme         string // system, light, dark or contrast
	Zoom          int    // percent, MinZoom to MaxZoom
	Language      string // system, en, vi or zh-Hant
	Speed         int    // 1 to 4
	Animation     bool
	Code          string // cpp or python
	HideRepair    bool   // the search for the faulty line keeps its edit to itself
	Site          string // where Gridstep is on the web, for links; it may be empty
	Width, Height int    // of the window
}

// Defaults are the settings of a first start.
func Defaults() Settings {
	return Settings{Theme: System, Zoom: 100, Language: System, Speed: 2, Animation: true, Code: "cpp", Width: 1280, Height: 800}
}

// Store holds the settings in force. Any goroutine may use it.
type Store struct {
	path           string
	file           *file
	systemLanguage func() string
	current        atomic.Pointer[Settings]

	saving  sync.Mutex     // held through Update, so that Get never waits for the disk
	unsaved map[string]any // the user's changes that have not reached the file
}

// Load reads the file at path, or the default one if path is empty. Flags holds the flags that
// were given, by setting ("lang" stands for "language"). Every fault becomes a warning.
func Load(path string, flags map[string]string) (*Store, []engine.Message) {
	return load(path, flags, (*file).Load)
}

// Peek is [Load] for the subcommands, which only read the settings, and must leave
// even a damaged file where it is.
func Peek(path string, flags map[string]string) (*Store, []engine.Message) {
	return load(path, flags, func(f *file) (map[string]any, error) {
		if configPath(path) == os.DevNull { // a script's way to ask for no settings
			return nil, nil
		}
		return f.Peek()
	})
}

func load(path string, flags map[string]string, read func(*file) (map[string]any, error)) (*Store, []engine.Message) {
	path = configPath(path)
	s := &Store{
		path:           path,
		file:           store.NewFile[map[string]any](path, fileVersion, nil),
		systemLanguage: sync.OnceValue(systemLanguage),
		unsaved:        map[string]any{},
	}
	var warnings []engine.Message
	saved, err := read(s.file)
	if message, ok := errors.AsType[engine.Message](err); ok {
		warnings = append(warnings, message)
	}
	for _, key := range slices.Sorted(maps.Keys(saved)) {
		known := slices.ContainsFunc(fields, func(f field) bool { return strings.EqualFold(f.key, key) })
		if !known && !strings.EqualFold(key, "version") {
			warnings = append(warnings, engine.Msg("settings.unknown", "path", path, "name", key))
			delete(saved, key)
		}
	}

	layers, chosen := viper.New(), Defaults()
	_ = layers.MergeConfigMap(saved) // it has no way to fail
	for _, f := range fields {
		source := cmp.Or(f.bind(layers, flags), path)
		if !layers.IsSet(f.key) {
			continue
		}
		value := fmt.Sprint(layers.Get(f.key))
		if ok := f.set(&chosen, strings.TrimSpace(value)); !ok {
			warnings = append(warnings, engine.Msg("settings.bad-value", "source", source, "name", f.key,
				"value", value, "allowed", f.allowed, "default", fmt.Sprint(f.get(&chosen))))
		}
	}
	s.current.Store(&chosen)
	return s, warnings
}

// bind lays the field's flag and variable over the file, and names the one that wins, if any.
func (f field) bind(layers *viper.Viper, flags map[string]string) (source string) {
	names := append([]string{f.key}, f.aliases...)
	for _, name := range names {
		if value := flags[name]; value != "" {
			layers.Set(f.key, value)
			return "--" + name
		}
	}
	for _, name := range names {
		if variable := "GRIDSTEP_" + strings.ToUpper(name); os.Getenv(variable) != "" {
			layers.MustBindEnv(f.key, variable)
			return variable
		}
	}
	return ""
}

func configPath(given string) string {
	folder, err := os.UserConfigDir()
	if err != nil {
		// With no home, as on a grading server, nothing is found and every save is refused.
		folder = os.DevNull
	}
	return cmp.Or(given, os.Getenv("GRIDSTEP_CONFIG"), filepath.Join(folder, "gridstep", "config.toml"))
}

// Get returns the settings in force.
func (s *Store) Get() Settings { return *s.current.Load() }

// Language is the language in force, with "system" resolved.
func (s *Store) Language() string {
	if language := s.Get().Language; language != System {
		return language
	}
	return s.systemLanguage()
}

// Dir is the folder of the settings file, where the other saved state belongs too.
func (s *Store) Dir() string { return filepath.Dir(s.path) }

// Update puts a change in force, even if saving it fails; the next Update then tries again.
// It saves only what changed, so never a flag or a variable, and keeps another window's choices.
// A number out of range stops at its limit.
func (s *Store) Update(change func(*Settings)) error {
	s.saving.Lock()
	defer s.saving.Unlock()

	before := s.Get()
	wanted, after := before, before
	change(&wanted)
	wanted.clamp()
	for _, f := range fields {
		value := fmt.Sprint(f.get(&wanted))
		if ok := f.set(&after, value); !ok {
			return engine.Msg("settings.refused", "name", f.key, "value", value, "allowed", f.allowed)
		}
	}
	for _, f := range fields {
		if value := f.get(&after); value != f.get(&before) {
			s.unsaved[f.key] = value
		}
	}
	s.current.Store(&after)
	return s.save()
}

func (s *Store) save() error {
	if len(s.unsaved) == 0 {
		return nil
	}
	err := s.file.Update(func(saved *map[string]any) {
		merged := maps.Clone(s.unsaved)
		for key, value := range *saved {
			lower := strings.ToLower(key)
			if _, changed := s.unsaved[lower]; !changed && lower != "version" {
				merged[key] = value
			}
		}
		*saved = merged
	})
	if err == nil {
		clear(s.unsaved)
	}
	return err
}
