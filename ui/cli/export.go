package cli

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/lessons"
	"gridstep/ui/internal/export"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pieces"
)

func (a *app) exportCommand() *cobra.Command {
	var f exportFlags
	cmd := newCommand("export [FILE|LESSON] --to OUT.png|OUT.gif|OUT.pdf", "cli.export")
	cmd.Args = maxArgs(1)
	f.add(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		format := strings.ToLower(filepath.Ext(f.to))
		if err := f.validate(cmd, format); err != nil {
			return err
		}
		for _, name := range unusedFlags(cmd, format) {
			a.warn(engine.Msg("cli.export.unused", "flag", "--"+name, "format", format))
		}
		scene, program, err := a.exportScene(cmd, f, fileArg(args), format)
		job := func(ctx context.Context) error { return a.export(ctx, f, format, scene, program) }
		if found, isLesson := errors.AsType[lessonError](err); isLesson && format == ".pdf" {
			handout := a.handout(cmd, f, found.lesson)
			job = func(ctx context.Context) error { return handout.Write(ctx, f.to, nil) }
		} else if isLesson {
			return engine.Msg("cli.export.lesson-format")
		} else if err != nil {
			return err
		}
		// Only now, so that Ctrl+C still ends a wait for standard input.
		ctx, stop := untilInterrupted()
		defer stop()
		if err = job(ctx); errors.Is(err, context.Canceled) {
			return a.fail(engine.Msg("export.cancelled"))
		}
		return err
	}
	return cmd
}

// exportScene reads FILE. Exercises that are made up need none, if the flags name the game.
func (a *app) exportScene(cmd *cobra.Command, f exportFlags, file, format string) (lessons.Scene, engine.Program, error) {
	if game := f.namedGame(); format == ".pdf" && f.count > 0 && file == "" && game != nil {
		program, err := f.program(game)
		return lessons.Scene{}, program, err
	}
	if lesson := builtinLesson(file); lesson != nil {
		return lessons.Scene{}, engine.Program{}, lessonError{engine.Msg("cli.is-lesson"), lesson}
	}
	scene, program, err := a.openScene(file, f.selection)
	if err != nil {
		return scene, program, err
	}
	saved := scene.Case
	if err = f.steps.apply(cmd, &scene); scene.Case != saved {
		scene.Place = engine.Place{}
	}
	return scene, program, err
}

func (a *app) export(ctx context.Context, f exportFlags, format string, scene lessons.Scene, program engine.Program) error {
	if format == ".pdf" {
		sheet := export.Sheet{Program: program, Count: f.count, Seed: uint64(f.seed), Paper: f.paper, Printer: a.text()}
		if f.count > 0 {
			sheet.Puzzle.Direction = f.way()
		} else {
			sheet.Puzzle = scene.Puzzle()
		}
		return export.Worksheet(ctx, f.to, sheet, nil)
	}
	run := export.Run{Program: program, Puzzle: scene.Puzzle(), Lockstep: program.Lockstep(scene.Puzzle()), Level: scene.Level}
	if step := max(f.step, f.from, f.until); step > run.Steps() {
		return engine.Msg("cli.export.no-step", "step", step, "steps", run.Steps(), "level", run.Level.String())
	}
	row, found := scene.Row(run.Lockstep)
	if step := max(f.step, f.from); step > 0 {
		row = run.Lockstep.Stop(run.Level, step-1)
	} else if !found {
		a.warn(engine.Msg("cli.export.no-place"))
	}
	step := run.Lockstep.StopAt(run.Level, row)
	look := export.Look{Printer: a.text(), Palette: paint.Themed(f.theme), Size: f.size.Point, Phases: f.phases}
	if f.phases && !pieces.For(program.Game).HasPhasesView() {
		a.warn(engine.Msg("view.no-phases", "game", engine.Msg("game."+program.Game.ID)))
	}
	if format == ".png" {
		if f.steps.level != "" {
			row = run.Lockstep.Stop(run.Level, step)
		}
		return export.PNG(ctx, f.to, run, row, look)
	}
	stretch, err := f.stretch(step, run.Steps())
	if err != nil {
		return err
	}
	show, erase := a.checkProgress()
	defer erase()
	return export.GIF(ctx, f.to, run, stretch, look, func(share float64) {
		if show != nil {
			show(judge.CheckProgress{Stage: engine.Msg("cli.export.progress", "percent", int(100*share))})
		}
	})
}
