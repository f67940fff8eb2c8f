// Package intake reads what a user brings as a text, a file or a link: an input, a scene or a
// lesson. No Fyne.
package intake

import (
	"strings"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/lessons"
	"gridstep/ui/internal/link"
	"gridstep/ui/internal/store"
)

// Result is a text as it was read. A refused one keeps its Text, so that the user can mend it.
type Result struct {
	lessons.Document
	Path, Text string
	Err        error
}

// Text reads a pasted text.
func Text(text string, options games.Options) Result {
	document, err := lessons.Open(strings.NewReader(text), options)
	return Result{Document: document, Text: text, Err: err}
}

// File reads a file to its end, which a pipe may never reach.
func File(path string, options games.Options) Result {
	file, err := store.Open(path)
	if err != nil {
		return Result{Path: path, Err: store.ReadFault(err)}
	}
	defer func() { _ = file.Close() }() // it was only read
	text, err := games.Decode(file)
	if err != nil {
		return Result{Path: path, Err: err}
	}
	result := Text(text, options)
	result.Path = path
	return result
}

// Link reads what a link holds. A built-in lesson has no Text.
func Link(address string, options games.Options) Result {
	target, err := link.Read(address)
	if err != nil {
		return Result{Err: err}
	}
	if target.Builtin == "" {
		return Text(target.Text, options)
	}
	for _, entry := range lessons.Builtin() {
		if entry.ID == target.Builtin {
			return Result{Document: lessons.Document{Lesson: entry.Lesson()}}
		}
	}
	return Result{Err: engine.Msg("link.no-lesson", "name", target.Builtin)}
}
