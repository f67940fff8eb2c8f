package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gridstep/engine"
	"gridstep/lessons"
)

// File is a versioned TOML file that holds a T. Goroutines and processes may share it.
type File[T any] struct {
	path     string
	version  int
	validate func(*T) error
}

// NewFile touches no disk. The key "version" is the file's own, so T must not write one; a file
// without it counts as version 1. A value that validate (which may be nil) refuses is damage.
func NewFile[T any](path string, version int, validate func(*T) error) *File[T] {
	return &File[T]{path: path, version: version, validate: validate}
}

// damage is what is wrong with a file's contents, as opposed to the disk or the version.
type damage struct{ error }

// Load returns the zero T if the file is absent, and beside any error. It writes nothing,
// except to set a damaged file aside.
func (f *File[T]) Load() (T, error) {
	value, _, err := f.read()
	broken, damaged := errors.AsType[damage](err)
	if !damaged {
		return value, err
	}
	unlock, err := disk.Lock(f.path)
	if err != nil {
		return value, f.stuck(broken)
	}
	defer unlock()
	// Another window may have mended the file while we waited.
	value, _, report, err := f.readOrSetAside()
	return value, cmp.Or(err, report)
}

// Peek is [File.Load] for a caller that must leave even a damaged file where it is.
func (f *File[T]) Peek() (T, error) {
	value, _, err := f.read()
	if broken, damaged := errors.AsType[damage](err); damaged {
		return value, engine.Msg("store.damaged-ignored", "path", f.path, "cause", broken.error)
	}
	return value, err
}

// Update applies change to what the file holds now, so that two windows keep each other's work.
// If it finds the file damaged it sets it aside, saves the change to a zero T, and says so.
func (f *File[T]) Update(change func(*T)) error {
	if info, err := Stat(f.path); err == nil && !IsFile(info.Mode()) {
		return engine.Msg("store.not-a-file", "path", f.path)
	}
	unlock, err := disk.Lock(f.path)
	if err != nil {
		return err
	}
	defer unlock()

	value, before, report, err := f.readOrSetAside()
	if err != nil {
		return err
	}
	change(&value)
	after, err := f.encode(value)
	if err != nil {
		return engine.Msg("store.cannot-write", "path", f.path, "cause", err)
	}
	if bytes.Equal(before, after) {
		return report
	}
	if err := WriteFile(f.path, after); err != nil {
		if report != nil {
			return engine.Msg("store.both", "first", report, "second", err)
		}
		return err
	}
	return report
}

func (f *File[T]) read() (value T, data []byte, err error) {
	if info, err := Stat(f.path); err == nil && !IsFile(info.Mode()) {
		return value, nil, engine.Msg("store.not-a-file", "path", f.path)
	}
	data, err = ReadFile(f.path)
	if absent(err) {
		return value, nil, nil
	}
	if err != nil {
		return value, nil, engine.Msg("store.cannot-read", "path", f.path, "cause", cause(err))
	}
	decoded, err := f.decode(data)
	if err != nil {
		return value, nil, err
	}
	return decoded, data, nil
}

func (f *File[T]) decode(data []byte) (value T, err error) {
	// Notepad may add a byte order mark, or save as UTF-16.
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return value, damage{err}
	}
	if bytes.Contains(data, []byte("\r")) { // TOML knows no line that ends in CR alone
		data = []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data)))
	}
	// The version comes first: a newer file need not fit T.
	header := struct{ Version int }{Version: 1}
	if err := toml.Unmarshal(data, &header); err != nil {
		return value, tomlDamage(data, err)
	}
	if header.Version > f.version {
		return value, engine.Msg("store.newer", "path", f.path, "found", header.Version, "known", f.version)
	}
	if header.Version < 1 {
		return value, damage{engine.Msg("store.bad-version", "found", header.Version)}
	}
	return f.decodeValue(data)
}

func (f *File[T]) decodeValue(data []byte) (value T, err error) {
	if err := toml.Unmarshal(data, &value); err != nil {
		return value, tomlDamage(data, err)
	}
	if f.validate != nil {
		if err := f.validate(&value); err != nil {
			return value, damage{err}
		}
	}
	return value, nil
}

// tomlDamage tells a text that is not TOML from a value of the wrong kind.
func tomlDamage(data []byte, err error) damage {
	if syntax := toml.Unmarshal(data, new(map[string]any)); syntax != nil {
		return damage{lessons.SyntaxFault(string(data), syntax)}
	}
	if located, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, column := located.Position()
		return damage{engine.Msg("store.bad-line", "line", line, "column", column)}
	}
	return damage{err}
}

// encode refuses a value that the next start would take for damage.
func (f *File[T]) encode(value T) ([]byte, error) {
	body, err := toml.Marshal(value)
	if err != nil {
		return nil, err
	}
	data := append(fmt.Appendf(nil, "version = %d\n", f.version), body...)
	_, err = f.decodeValue(data)
	if broken, ok := errors.AsType[damage](err); ok {
		return nil, broken.error
	}
	return data, err
}

// readOrSetAside moves a damaged file to a name that is free, and reports that it did.
// The caller holds the lock.
func (f *File[T]) readOrSetAside() (value T, data []byte, report, err error) {
	value, data, err = f.read()
	broken, damaged := errors.AsType[damage](err)
	if !damaged {
		return value, data, nil, err
	}
	aside, err := disk.SetAside(f.path)
	if err != nil {
		return value, nil, nil, f.stuck(broken)
	}
	return value, nil, engine.Msg("store.damaged", "path", f.path, "cause", broken.error, "aside", aside), nil
}

func (f *File[T]) stuck(broken damage) error {
	return engine.Msg("store.damaged-stuck", "path", f.path, "cause", broken.error)
}

// AsideName is the first name for a damaged file that is not taken.
func AsideName(path string, taken func(name string) bool) string {
	aside := path + ".damaged"
	for n := 2; taken(aside); n++ {
		aside = fmt.Sprintf("%s.damaged-%d", path, n)
	}
	return aside
}
