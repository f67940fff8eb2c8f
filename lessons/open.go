package lessons

import (
	"bytes"
	"errors"
	"io"
	"slices"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/lessons/internal/form"
)

// headSize is how much of a file is searched for the mark of a scene or a lesson.
const headSize = 64 << 10

// Document is what a file holds. Exactly one field is set.
type Document struct {
	Input  *games.Input
	Scene  *Scene
	Lesson *Lesson
}

// Faults is the error of a scene or a lesson: all that is wrong with it, from the top of the file.
// It is worded as its first fault and the number of the others.
type Faults []games.Fault

func (f Faults) Error() string { return f.Unwrap()[0].Error() }

// Unwrap gives the message, and the first fault for whoever marks its place.
func (f Faults) Unwrap() []error {
	switch len(f) {
	case 0:
		return []error{engine.Message{}}
	case 1:
		return []error{f[0]}
	default:
		return []error{engine.Msg("scene.more-faults", "first", f[0], "count", len(f)-1), f[0]}
	}
}

// SyntaxFault gives the place and the cause of the error with which go-toml refused a text.
func SyntaxFault(source string, err error) games.Fault { return form.SyntaxFault(source, err) }

func faultOf(err error) games.Fault {
	if fault, ok := errors.AsType[games.Fault](err); ok {
		return fault
	}
	message, _ := errors.AsType[engine.Message](err)
	return games.Fault{Message: message}
}

// Open reads a board, a scene or a lesson, and tells which it is. A scene takes only the game and
// the overriding direction from the options, and a lesson takes nothing. A lesson is checked
// against the engine. A scene is not run, so its place may be out of reach: see [Scene.Row].
func Open(r io.Reader, o games.Options) (Document, error) {
	head, whole := peek(r)
	if !isMarked(head) {
		input, err := games.Read(whole, o)
		return Document{Input: input}, err
	}
	source, err := games.Decode(whole)
	if err != nil {
		return Document{}, err
	}
	return parse(tidy(source), o)
}

// Validate reads a lesson or a scene as [Open] does, and also refuses a scene whose run never
// reaches its place. The error is [Faults] unless the file could not be read as text.
func Validate(r io.Reader) (Document, error) {
	source, err := games.Decode(r)
	if err != nil {
		return Document{}, err
	}
	if !isMarked([]byte(source[:min(len(source), headSize)])) {
		return Document{}, Faults{{Line: 1, Column: 1, Message: engine.Msg("lesson.not-a-lesson-file", "known", version)}}
	}
	source = tidy(source)
	document, err := parse(source, games.Options{})
	if document.Scene != nil {
		if top := form.Parse(source); play(top, *document.Scene) == nil {
			return Document{}, Faults(top.Faults())
		}
	}
	return document, err
}

// peek hands back the reader itself where it can, so that the next to read can still ask its size.
func peek(r io.Reader) (head []byte, whole io.Reader) {
	if r == nil {
		return nil, nil
	}
	head, err := io.ReadAll(io.LimitReader(r, headSize))
	if err != nil {
		return head, io.MultiReader(bytes.NewReader(head), failedReader{err})
	}
	if len(head) < headSize {
		return head, bytes.NewReader(head)
	}
	if seeker, ok := r.(io.Seeker); ok {
		if _, err := seeker.Seek(-headSize, io.SeekCurrent); err == nil {
			return head, r
		}
	}
	return head, io.MultiReader(bytes.NewReader(head), r)
}

type failedReader struct{ err error }

func (f failedReader) Read([]byte) (int, error) { return 0, f.err }

func parse(source string, o games.Options) (Document, error) {
	top := form.Parse(source)
	var document Document
	switch {
	case top.FaultCount() > 0 || !readVersion(top):
	case top.Has("scene") || top.Has("title") && !top.Has("input"):
		document.Lesson = readLesson(top)
	default:
		top.Only(slices.Concat([]string{"version"}, sceneKeys)...)
		top.Need("input")
		scene := readScene(top, Scene{}, o.Direction)
		if scene.Input != nil && o.Game != nil && o.Game != scene.Input.Game() {
			top.Fault("game", engine.Msg("scene.other-game", "found", scene.Input.Game().ID, "game", o.Game.ID))
		}
		document.Scene = &scene
	}
	if top.FaultCount() > 0 {
		return Document{}, Faults(top.Faults())
	}
	return document, nil
}

// readVersion reports whether the rest of the file is ours to judge.
func readVersion(top form.Table) bool {
	found, _ := top.Value("version").(int64)
	switch {
	case found > newestVersion:
		top.Fault("version", engine.Msg("scene.newer", "found", int(found), "known", newestVersion))
		return false
	case found < 1:
		top.Fault("version", engine.Msg("scene.no-version", "known", version))
	}
	return true
}
