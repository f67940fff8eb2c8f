package store

import (
	"errors"
	"io/fs"

	"gridstep/engine"
)

// maxLessonFile keeps a wrongly chosen film or archive from being read whole.
const maxLessonFile = 16 << 20

// ReadLesson reads a file that should be a lesson. The error is an [engine.Message].
func ReadLesson(path string) ([]byte, error) {
	if info, err := Stat(path); err == nil && (!IsFile(info.Mode()) || info.Size() > maxLessonFile) {
		return nil, engine.Msg("lesson.not-a-lesson")
	}
	data, err := ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, engine.Msg("file.missing")
	} else if err != nil {
		return nil, engine.Msg("file.unreadable", "cause", errors.Unwrap(err))
	}
	return data, nil
}
