package cli

import (
	"io"

	"github.com/spf13/cobra"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/lessons"
)

// openScene reads FILE, which is a board or a scene, and lays the flags over what it says.
func (a *app) openScene(path string, chosen selection) (lessons.Scene, engine.Program, error) {
	if err := chosen.check(); err != nil {
		return lessons.Scene{}, engine.Program{}, err
	}
	scene := lessons.Scene{Level: engine.LevelPhase}
	var lesson *lessons.Lesson
	err := a.readFile(path, func(r io.Reader) error {
		document, err := lessons.Open(r, chosen.options())
		switch {
		case err != nil:
			return err
		case document.Lesson != nil:
			lesson = document.Lesson
			return engine.Msg("cli.is-lesson")
		case document.Scene != nil:
			scene = *document.Scene
		default:
			scene.Input = document.Input
		}
		return nil
	})
	if lesson != nil {
		err = lessonError{err, lesson}
	}
	if err != nil {
		return scene, engine.Program{}, err
	}
	a.tellNotices(path, scene.Input)
	if chosen.bugs == nil {
		chosen.bugs = scene.Bugs
	}
	game := scene.Input.Game()
	if _, err := game.Program(scene.Method, chosen.bugs...); err == nil && chosen.method == "" {
		chosen.method = scene.Method
	}
	program, err := chosen.program(game)
	if err == nil {
		scene.Method, scene.Bugs = program.Method.ID, program.Bugs
	}
	return scene, program, err
}

// tellNotices says how an input was read, where that was not plain.
func (a *app) tellNotices(path string, input *games.Input) {
	for _, notice := range input.Notices() {
		a.warn(namedFault(path, notice))
	}
}

// stepping holds --case and --level.
type stepping struct {
	number int
	level  string
}

func (s *stepping) addFlags(cmd *cobra.Command, levelUsageKey string) {
	cmd.Flags().IntVar(&s.number, "case", 0, "cli.flag.case")
	choiceFlag(cmd.Flags(), &s.level, "level", levelUsageKey,
		engine.LevelPhase.String(), engine.LevelCell.String(), engine.LevelLine.String())
}

// apply lays the flags that were given over a scene.
func (s stepping) apply(cmd *cobra.Command, scene *lessons.Scene) error {
	if level, given := engine.ParseLevel(s.level); given {
		scene.Level = level
	}
	if cmd.Flags().Changed("case") {
		if s.number < 1 || s.number > scene.Input.Len() {
			return engine.Msg("cli.no-case", "found", s.number, "count", scene.Input.Len())
		}
		scene.Case = s.number - 1
	}
	return nil
}
