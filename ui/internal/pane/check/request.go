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

// checker checks a program off the UI thread. Its report names the program shortly.
type checker func(context.Context, judge.CheckRequest) (judge.Report, error)

// subject takes the program as it is now.
func (p *programCheck) subject() (checker, error) {
	if p.code == nil {
		command, err := splitCommand(p.command)
		return func(ctx context.Context, request judge.CheckRequest) (judge.Report, error) {
			request.Command = command
			report, err := judge.Check(ctx, request)
			report.Program = filepath.Base(command[0]) + strings.TrimPrefix(report.Program, command[0])
			return report, err
		}, err
	}
	code := *p.code
	language, err := code.language()
	name := p.c.ui.T("dialog.pasted-code", "language", language.name)
	return func(ctx context.Context, request judge.CheckRequest) (judge.Report, error) {
		report, err := code.check(ctx, request, language.ending)
		report.Program = name
		return report, err
	}, err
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
