package store

import "gridstep/engine"

// maxLessonFile keeps a wrongly chosen film or archive from being read whole.
const maxLessonFile = 16 << 20

// ReadLesson reads a file that should be a lesson. The error is an [engine.Message].
func ReadLesson(path string) ([]byte, error) {
	if info, err := Stat(path); err == nil && (!IsFile(info.Mode()) || info.Size() > maxLessonFile) {
		return nil, engine.Msg("lesson.not-a-lesson")
	}
	data, err := ReadFile(path)
	if err != nil {
		return nil, ReadFault(err)
	}
	return data, nil
}
