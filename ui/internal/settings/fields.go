package settings

import (
	"slices"
	"strconv"
	"strings"

	"gridstep/engine"
	"gridstep/lessons/text"
	"gridstep/ui/internal/link"
)

// System is the theme and the language that follow the operating system.
const System = "system"

// The limits of [Settings.Zoom].
const (
	MinZoom = 70
	MaxZoom = 250
)

const (
	minSpeed, maxSpeed = 1, 4
	minSide, maxSide   = 320, 16384
)

// field is one setting: its key in the file, and how its text is read.
type field struct {
	key     string
	aliases []string // for flags and variables
	allowed engine.Message
	get     func(*Settings) any
	set     func(s *Settings, value string) (ok bool) // changes nothing unless ok
}

var fields = []field{
	choice("theme", func(s *Settings) *string { return &s.Theme }, System, "light", "dark", "contrast"),
	number("zoom", func(s *Settings) *int { return &s.Zoom }, MinZoom, MaxZoom),
	languageField(),
	number("speed", func(s *Settings) *int { return &s.Speed }, minSpeed, maxSpeed),
	toggle("animation", func(s *Settings) *bool { return &s.Animation }),
	choice("code", func(s *Settings) *string { return &s.Code }, "cpp", "python"),
	toggle("hide_repair", func(s *Settings) *bool { return &s.HideRepair }),
	newField("site", func(s *Settings) *string { return &s.Site }, engine.Msg("settings.address"), link.Site),
	number("width", func(s *Settings) *int { return &s.Width }, minSide, maxSide),
	number("height", func(s *Settings) *int { return &s.Height }, minSide, maxSide),
}

func (s *Settings) clamp() {
	s.Zoom = min(max(s.Zoom, MinZoom), MaxZoom)
	s.Speed = min(max(s.Speed, minSpeed), maxSpeed)
	s.Width = min(max(s.Width, minSide), maxSide)
	s.Height = min(max(s.Height, minSide), maxSide)
}

func newField[T any](key string, at func(*Settings) *T, allowed engine.Message, parse func(string) (T, bool)) field {
	return field{
		key:     key,
		allowed: allowed,
		get:     func(s *Settings) any { return *at(s) },
		set: func(s *Settings, value string) bool {
			parsed, ok := parse(value)
			if ok {
				*at(s) = parsed
			}
			return ok
		},
	}
}

func oneOf(choices ...string) engine.Message {
	return engine.Msg("settings.one-of", "choices", strings.Join(choices, ", "))
}

func choice(key string, at func(*Settings) *string, choices ...string) field {
	return newField(key, at, oneOf(choices...), func(value string) (string, bool) {
		value = strings.ToLower(value)
		return value, slices.Contains(choices, value)
	})
}

func number(key string, at func(*Settings) *int, least, most int) field {
	return newField(key, at, engine.Msg("settings.range", "least", least, "most", most), func(value string) (int, bool) {
		n, err := strconv.Atoi(strings.TrimSuffix(value, "%"))
		return n, err == nil && least <= n && n <= most
	})
}

func toggle(key string, at func(*Settings) *bool) field {
	words := map[string]bool{"true": true, "on": true, "yes": true, "1": true, "false": false, "off": false, "no": false, "0": false}
	return newField(key, at, oneOf("true", "false"), func(value string) (bool, bool) {
		on, ok := words[strings.ToLower(value)]
		return on, ok
	})
}

func languageField() field {
	allowed := oneOf(append([]string{System}, text.Languages()...)...)
	f := newField("language", func(s *Settings) *string { return &s.Language }, allowed, func(value string) (string, bool) {
		if strings.EqualFold(value, System) {
			return System, true
		}
		return matchLanguage(value)
	})
	f.aliases = []string{"lang"}
	return f
}
