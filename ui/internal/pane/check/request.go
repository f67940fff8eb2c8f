package check

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"time"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/ui/internal/cmdline"
)

// From what the user typed and chose to a request for a check.

// request holds all of the user's choices but the program.
func (p *programCheck) request() (judge.CheckRequest, error) {
	game := p.task.game
	request := judge.CheckRequest{Game: game, Format: p.task.usedFormat(), Timeout: p.timeout, Files: p.files}
	if p.onBoard {
		request.KeepInput = true
		request.Tests = []judge.Test{{Name: p.c.ui.T("dialog.board-in-view"), Puzzles: []engine.Puzzle{p.c.ui.Session().PuzzleOf(game)}}}
	}
	var err error
	request.Flags, err = splitWords(p.flags)
	return request, err
}

// subject is a program as it was when the user asked for something: a command, or pasted code.
type subject struct {
	name    string // short, for a report
	command []string
	code    string
	ending  string // of the file that pasted code is put in
}

func (p *programCheck) subject() (subject, error) {
	if p.code != nil {
		language, err := p.code.language()
		return subject{name: p.c.ui.T("dialog.pasted-code", "language", language.name), code: p.code.text, ending: language.ending}, err
	}
	command, err := splitCommand(p.command)
	if err != nil {
		return subject{}, err
	}
	return subject{name: filepath.Base(command[0]), command: command}, nil
}

func (s subject) pasted() bool { return s.command == nil }

func (s subject) fileName() string {
	if s.pasted() {
		return "pasted" + s.ending
	}
	return s.name
}

func (s subject) recordable() bool { return judge.Recordable(s.fileName()) }

// withCommand does some work on a subject. Pasted code is put in a file, which is gone afterwards.
func withCommand[T any](s subject, work func(command []string) (T, error)) (none T, _ error) {
	if !s.pasted() {
		return work(s.command)
	}
	dir, err := os.MkdirTemp("", "gridstep-code-")
	if err != nil {
		return none, engine.Msg("check.no-folder", "cause", err.Error())
	}
	defer func() { _ = os.RemoveAll(dir) }()
	path := filepath.Join(dir, s.fileName())
	// A web page or a chat gives its indents as no-break spaces, which no compiler takes.
	if err := os.WriteFile(path, []byte(strings.ReplaceAll(s.code, "\u00a0", " ")), 0o600); err != nil {
		return none, engine.Msg("check.no-folder", "cause", err.Error())
	}
	return work([]string{path})
}

// check gives a report that names the program shortly.
func (s subject) check(ctx context.Context, request judge.CheckRequest) (judge.Report, error) {
	return withCommand(s, func(command []string) (judge.Report, error) {
		request.Command = command
		report, err := judge.Check(ctx, request)
		arguments := strings.TrimPrefix(report.Program, command[0])
		if report.Program = s.name; !s.pasted() {
			report.Program += arguments
		}
		return report, err
	})
}

func (s subject) locate(ctx context.Context, request judge.CheckRequest, report judge.Report) (judge.Location, error) {
	return withCommand(s, func(command []string) (judge.Location, error) {
		request.Command = command
		return judge.Locate(ctx, request, report)
	})
}

func (s subject) record(ctx context.Context, request judge.RecordRequest) (*judge.Recording, error) {
	return withCommand(s, func(command []string) (*judge.Recording, error) {
		request.Command = command
		return judge.Record(ctx, request)
	})
}

// sourceLine says what a report is about, and when it was made.
func sourceLine(program any, game *engine.Game) engine.Message {
	return engine.Msg("dialog.source", "program", program, "game", engine.Msg("game."+game.ID), "time", time.Now().Format(time.TimeOnly))
}

func splitWords(line string) ([]string, error) {
	words, closed := cmdline.Split(line)
	if !closed {
		return nil, engine.Msg("dialog.open-quote", "found", line)
	}
	return words, nil
}

// splitCommand takes the name of a file whole, whatever spaces and quotes it holds.
func splitCommand(line string) ([]string, error) {
	line = strings.TrimSpace(line)
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(line, "~/") {
		line = home + line[1:]
	}
	if _, err := os.Stat(line); err == nil {
		return []string{line}, nil
	}
	words, err := splitWords(line)
	if err == nil && len(words) == 0 {
		err = engine.Msg("check.no-program")
	}
	return words, err
}
