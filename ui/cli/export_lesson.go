package cli

import (
	"github.com/spf13/cobra"

	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/ui/internal/export"
)

// builtinLesson finds a lesson by its ID. A file of that name comes first.
func builtinLesson(name string) *lessons.Lesson {
	for _, entry := range lessons.Builtin() {
		if entry.ID == name && checkFile(name) != nil {
			return entry.Lesson()
		}
	}
	return nil
}

// lessonError refuses a lesson where a board was wanted, and holds it for a command that can use one.
type lessonError struct {
	error
	lesson *lessons.Lesson
}

func (e lessonError) Unwrap() error { return e.error }

func (a *app) handout(cmd *cobra.Command, f exportFlags, lesson *lessons.Lesson) export.Handout {
	for _, name := range []string{"count", "seed", "game", "method", "direction", "case"} {
		if cmd.Flags().Changed(name) {
			a.warn(engine.Msg("cli.export.not-for-lesson", "flag", "--"+name))
		}
	}
	return export.Handout{Lesson: lesson, Paper: f.paper, Printer: a.text()}
}
