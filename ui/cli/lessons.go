package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"gridstep/engine"
	"gridstep/lessons"
)

func (a *app) lessonsCommand() *cobra.Command {
	cmd := newCommand("lessons", "cli.lessons")
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if len(args) > 0 {
			return unknownCommand(cmd, args[0])
		}
		return nil
	}
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(*cobra.Command, []string) error { return a.listLessons(*asJSON) }

	validate := newCommand("validate [FILE]", "cli.lessons.validate")
	validate.Args = maxArgs(1)
	validate.RunE = func(_ *cobra.Command, args []string) error { return a.validateLesson(fileArg(args)) }
	cmd.AddCommand(validate)
	return cmd
}

func (a *app) listLessons(asJSON bool) error {
	type row struct {
		ID     string `json:"id"`
		Game   string `json:"game"`
		Title  string `json:"title"`
		Scenes int    `json:"scenes"`
	}
	var rows []row
	var lines []string
	for i, entry := range lessons.Builtin() {
		title := entry.Title.In(a.text().Language())
		rows = append(rows, row{ID: entry.ID, Game: entry.Game.ID, Title: title, Scenes: entry.Scenes})
		line := a.text().T("cli.lessons.line", "title", title, "count", entry.Scenes)
		lines = append(lines, fmt.Sprintf("%2d\t%s\t%s\t%s", i+1, entry.ID, entry.Game.ID, line))
	}
	if asJSON {
		return a.printJSON(map[string]any{"lessons": rows})
	}
	return a.print(columns(2, lines...))
}

func (a *app) validateLesson(path string) error {
	var summary engine.Message
	var faults lessons.Faults
	err := a.readFile(path, func(r io.Reader) error {
		document, err := lessons.Validate(r)
		faults, _ = errors.AsType[lessons.Faults](err)
		if faults != nil {
			return engine.Msg("cli.lessons.faults", "count", len(faults))
		}
		summary = validSummary(document)
		return err
	})
	for _, fault := range faults {
		a.warn(namedFault(path, fault))
	}
	if err != nil {
		return err
	}
	return a.print(a.text().Say(summary) + "\n")
}

func namedFault(path string, fault error) error {
	if path == "" || path == "-" {
		return fault
	}
	return fileError(path, fault)
}

func validSummary(document lessons.Document) engine.Message {
	if document.Lesson == nil {
		return engine.Msg("cli.lessons.valid-scene")
	}
	questions := 0
	for _, page := range document.Lesson.Pages {
		if page.Question != nil {
			questions++
		}
	}
	return engine.Msg("cli.lessons.valid", "scenes", len(document.Lesson.Pages), "questions", questions)
}
