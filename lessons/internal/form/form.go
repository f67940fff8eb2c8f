// Package form reads a TOML file that a person wrote, and collects every fault with its place.
package form

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"gridstep/engine"
	"gridstep/engine/games"
)

// MaxFaults is where collecting stops: nobody reads more, and each costs a pass over the file.
const MaxFaults = 100

type file struct {
	source string
	spots  map[string]spot
	faults []games.Fault
}

// Table is one table of the file. A getter that meets a wrong type records a fault and returns false.
type Table struct {
	file   *file
	path   string
	values map[string]any
}

// Parse returns the top table. If the text is not TOML, the table is empty and has a fault.
func Parse(source string) Table {
	top := Table{file: &file{source: source}}
	if isTooLarge(source) {
		top.Fault("", engine.Msg("scene.too-large"))
		return top
	}
	data := []byte(source)
	if err := toml.Unmarshal(data, &top.values); err != nil {
		top.values, top.file.faults = nil, []games.Fault{SyntaxFault(source, err)}
		return top
	}
	top.file.spots = locate(data)
	return top
}

// Clip shortens what a message quotes.
func Clip(text string, most int) string {
	for i := range text {
		most--
		if most < 0 {
			return text[:i] + "…"
		}
	}
	return text
}

// Faults lists the faults of the whole file from the top.
func (t Table) Faults() []games.Fault {
	return slices.SortedStableFunc(slices.Values(t.file.faults), func(a, b games.Fault) int { return cmp.Compare(a.Line, b.Line) })
}

// FaultCount lets a caller see whether what it has just read was sound.
func (t Table) FaultCount() int { return len(t.file.faults) }

// Fault records a fault at a key, or at the table itself if it has no such key.
func (t Table) Fault(key string, message engine.Message) {
	at, ok := t.file.spots[child(t.path, key)]
	if !ok {
		at = t.file.spots[t.path]
	}
	if len(t.file.faults) < MaxFaults {
		line, column := position(t.file.source, at.key)
		t.file.faults = append(t.file.faults, games.Fault{Line: line, Column: column, Message: message})
	}
}

// FaultWithin records a fault whose line and column count from the start of a key's string.
func (t Table) FaultWithin(key string, fault games.Fault) {
	at := t.file.spots[child(t.path, key)]
	rest := t.file.source[at.value:]
	onItsOwnLines := strings.HasPrefix(rest, "'''\n") || strings.HasPrefix(rest, `"""`+"\n")
	if !onItsOwnLines || fault.Line < 1 {
		t.Fault(key, fault.Message)
	} else if len(t.file.faults) < MaxFaults {
		line, _ := position(t.file.source, at.value)
		fault.Line += line
		t.file.faults = append(t.file.faults, fault)
	}
}

// Only records a fault for each key that is not one of these.
func (t Table) Only(known ...string) {
	for _, key := range slices.Sorted(maps.Keys(t.values)) {
		if !slices.Contains(known, key) {
			t.Fault(key, engine.Msg("scene.unknown-key", "key", Clip(key, 40), "known", strings.Join(known, ", ")))
		}
	}
}

// Need records a fault for each of these keys that is missing.
func (t Table) Need(keys ...string) {
	for _, key := range keys {
		if !t.Has(key) {
			t.Fault(key, engine.Msg("scene.missing-key", "key", key))
		}
	}
}

// Has reports whether the key is there.
func (t Table) Has(key string) bool { return t.values[key] != nil }

// Value returns a key's value as go-toml decoded it, or nil.
func (t Table) Value(key string) any { return t.values[key] }

func get[T any](t Table, key, complaint string) (T, bool) {
	value, ok := t.values[key].(T)
	if !ok && t.Has(key) {
		t.Fault(key, engine.Msg(complaint, "key", key))
	}
	return value, ok
}

func list[T any](t Table, key, complaint string) ([]T, bool) {
	items, ok := get[[]any](t, key, complaint)
	var values []T
	for _, item := range items {
		value, fits := item.(T)
		if !fits {
			t.Fault(key, engine.Msg(complaint, "key", key))
			return nil, false
		}
		values = append(values, value)
	}
	return values, ok
}

// String reads a string.
func (t Table) String(key string) (string, bool) { return get[string](t, key, "scene.want-string") }

// Bool reads true or false.
func (t Table) Bool(key string) (value, ok bool) { return get[bool](t, key, "scene.want-bool") }

// Strings reads a list of strings.
func (t Table) Strings(key string) ([]string, bool) {
	return list[string](t, key, "scene.want-strings")
}

// OneOf reads a string that must be one of these, and returns its index.
func (t Table) OneOf(key string, known ...string) (int, bool) {
	value, ok := t.String(key)
	index := slices.Index(known, value)
	if ok && index < 0 {
		t.Fault(key, engine.Msg("scene.want-one-of", "key", key, "found", Clip(value, 40), "known", strings.Join(known, ", ")))
	}
	return max(index, 0), ok && index >= 0
}

// Count reads a whole number from 1 to most.
func (t Table) Count(key string, most int) (int, bool) {
	value, ok := t.values[key].(int64)
	if ok && value >= 1 && value <= int64(most) {
		return int(value), true
	}
	if t.Has(key) {
		t.Fault(key, engine.Msg("scene.want-count", "key", key, "most", most))
	}
	return 0, false
}

// Table reads a table.
func (t Table) Table(key string) (Table, bool) {
	values, ok := get[map[string]any](t, key, "scene.want-table")
	return Table{file: t.file, path: child(t.path, key), values: values}, ok
}

// Tables reads a list of tables.
func (t Table) Tables(key string) ([]Table, bool) {
	items, ok := list[map[string]any](t, key, "scene.want-tables")
	tables := make([]Table, len(items))
	for i, values := range items {
		tables[i] = Table{file: t.file, path: child(child(t.path, key), strconv.Itoa(i)), values: values}
	}
	return tables, ok
}
