package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/judge"
	"gridstep/ui/internal/cmdline"
	"gridstep/ui/internal/terminal"
)

// checkFlags holds the flags of both forms of the command.
type checkFlags struct {
	selection
	format, tests   string
	timeout         time.Duration
	compiler        []string
	inputs, outputs []string
	files, locate   bool
	asJSON          *bool
}

func (a *app) checkCommand() *cobra.Command {
	var f checkFlags
	cmd := newCommand("check [FLAGS] PROGRAM [ARG...]", "cli.check")
	cmd.Args = cobra.ArbitraryArgs
	flags := cmd.Flags()
	flags.SetInterspersed(false) // what follows PROGRAM is the program's
	f.addRunFlags(cmd)
	flags.StringArrayVar(&f.outputs, "output", nil, "cli.check.flag.output")
	flags.BoolVar(&f.locate, "locate", false, "cli.check.flag.locate")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(f.outputs) > 0 || len(f.inputs) > 0 && len(args) == 0 {
			return a.checkOutputs(cmd, f, args)
		}
		return a.checkProgram(cmd, f, args)
	}
	return cmd
}

// addRunFlags adds the flags that class takes too.
func (f *checkFlags) addRunFlags(cmd *cobra.Command) {
	f.addProgramFlags(cmd)
	cmd.Flags().StringVar(&f.tests, "tests", "", "cli.check.flag.tests")
	cmd.Flags().StringArrayVar(&f.inputs, "input", nil, "cli.check.flag.input")
}

// addProgramFlags adds those that record takes too.
func (f *checkFlags) addProgramFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	f.addGameFlag(cmd)
	f.addDirectionFlag(cmd)
	choiceFlag(flags, &f.format, "format", "cli.check.flag.format", inputFormats()...)
	flags.DurationVar(&f.timeout, "timeout", judge.DefaultTimeout, "cli.check.flag.timeout")
	flags.StringArrayVar(&f.compiler, "flags", nil, "cli.check.flag.flags")
	flags.BoolVar(&f.files, "files", false, "cli.check.flag.files")
	f.asJSON = jsonFlag(cmd)
}

func inputFormats() []string {
	var names []string
	for _, game := range games.All() {
		for _, format := range judge.InputFormats(game) {
			names = append(names, string(format))
		}
	}
	return names
}

func (a *app) checkProgram(cmd *cobra.Command, f checkFlags, args []string) error {
	if len(args) == 0 {
		return usageError(cmd, engine.Msg("cli.check.nothing"))
	}
	if err := refuseClass(args[0]); err != nil {
		return err
	}
	for _, arg := range args[1:] {
		name, isLong := strings.CutPrefix(arg, "--")
		name, _, _ = strings.Cut(name, "=")
		if isLong && cmd.Flags().Lookup(name) != nil {
			a.warn(engine.Msg("cli.check.late-flag", "flag", "--"+name, "program", args[0]))
		}
	}
	request, err := a.checkRequest(cmd, f, args)
	if err != nil {
		return err
	}
	var erase func()
	request.Progress, erase = a.checkProgress()
	ctx, stop := untilInterrupted()
	defer stop()
	result := checkResult{game: request.Game}
	result.Report, err = judge.Check(ctx, request)
	if err == nil && f.locate {
		result.location, err = a.locate(ctx, request, result.Report)
	}
	erase()
	if ctx.Err() != nil {
		return a.fail(engine.Msg("cli.check.cancelled"))
	} else if err != nil {
		return err
	}
	return a.printCheck(result, *f.asJSON)
}

func (a *app) checkRequest(cmd *cobra.Command, f checkFlags, args []string) (judge.CheckRequest, error) {
	request := judge.CheckRequest{
		Game: f.namedGame(), Command: args, Format: judge.InputFormat(f.format), Timeout: f.timeout,
		Files: f.files, KeepInput: len(f.inputs) > 0,
	}
	switch {
	case request.KeepInput && f.tests != "":
		return request, usageError(cmd, engine.Msg("cli.check.input-or-tests"))
	case request.Game == nil && !request.KeepInput:
		return request, engine.Msg("cli.no-game")
	case f.direction != "" && !request.KeepInput:
		return request, usageError(cmd, engine.Msg("cli.check.only-with-input", "flag", "--direction"))
	case f.timeout <= 0:
		return request, usageError(cmd, engine.Msg("cli.bad-value",
			"flag", "--timeout", "found", f.timeout.String(), "expected", engine.Msg("cli.expected.duration")))
	}
	for _, line := range f.compiler {
		words, closed := cmdline.Split(line)
		if !closed {
			return request, engine.Msg("cli.check.open-quote", "found", line)
		}
		request.Flags = append(request.Flags, words...)
	}
	var err error
	if f.tests != "" {
		request.Tests, err = a.loadTests(request.Game, f.tests)
	} else if request.KeepInput {
		request.Game, request.Tests, err = a.inputTests(f)
	}
	return request, err
}

// loadTests also says which files of the folder are no part of a test.
func (a *app) loadTests(game *engine.Game, dir string) ([]judge.Test, error) {
	if notice, found := judge.SkippedFiles(dir); found {
		a.warn(notice)
	}
	return judge.LoadTests(game, dir)
}

// inputTests makes tests of the --input files: one for each.
func (a *app) inputTests(f checkFlags) (*engine.Game, []judge.Test, error) {
	var tests []judge.Test
	options := f.options()
	for _, path := range f.inputs {
		var input *games.Input
		err := a.readFile(path, func(r io.Reader) error {
			text, err := games.Decode(r)
			if err == nil {
				input, err = games.Parse(text, options)
			}
			return err
		})
		if err != nil {
			return nil, nil, err
		}
		a.tellNotices(path, input)
		options.Game = input.Game()
		test := judge.Test{Name: path}
		for i := range input.Len() {
			test.Puzzles = append(test.Puzzles, input.Puzzle(i))
		}
		tests = append(tests, test)
	}
	return options.Game, tests, nil
}

// checkProgress keeps one line up to date if standard error is a terminal, and can erase it.
func (a *app) checkProgress() (show func(judge.CheckProgress), erase func()) {
	if !isTerminal(a.stderr) {
		return nil, func() {}
	}
	width := 0 // in bytes, which are never fewer than the columns
	erase = func() { _, _ = fmt.Fprint(a.stderr, "\r", strings.Repeat(" ", width), "\r") }
	return func(progress judge.CheckProgress) {
		line := terminal.Line(a.text().Say(progress.Stage))
		if progress.Total > 0 {
			line += fmt.Sprintf(" %d/%d", progress.Done, progress.Total)
		}
		erase()
		width, _ = fmt.Fprint(a.stderr, line)
	}, erase
}

func (a *app) checkOutputs(cmd *cobra.Command, f checkFlags, args []string) error {
	if len(args) > 0 {
		return usageError(cmd, engine.Msg("cli.check.both-forms"))
	}
	for _, name := range []string{"tests", "timeout", "flags", "files", "locate"} {
		if cmd.Flags().Changed(name) {
			return usageError(cmd, engine.Msg("cli.check.only-with-program", "flag", "--"+name))
		}
	}
	if len(f.inputs) != len(f.outputs) {
		return usageError(cmd, engine.Msg("cli.check.unpaired"))
	}
	var inquiry *judge.Inquiry
	options, stdinTaken := f.options(), false
	read := func(path string, use func(text string) error) error {
		isStdin := path == "-" || path == ""
		if isStdin && stdinTaken {
			return engine.Msg("cli.check.stdin-twice")
		}
		stdinTaken = stdinTaken || isStdin
		return a.readFile(path, func(r io.Reader) error {
			text, err := games.Decode(r)
			if err != nil {
				return err
			}
			return use(text)
		})
	}
	for i, path := range f.inputs {
		var input *games.Input
		err := read(path, func(text string) (err error) {
			input, err = games.Parse(text, options)
			if inquiry == nil {
				options.Game = input.Game()
				inquiry = judge.NewInquiry(options.Game, cmp.Or(judge.InputFormat(f.format), judge.FormatOf(options.Game, text)))
			}
			return err
		})
		if err != nil {
			return err
		}
		a.tellNotices(path, input)
		if err := read(f.outputs[i], func(text string) error { inquiry.Add(input, text); return nil }); err != nil {
			return err
		}
	}
	report := inquiry.Report()
	report.Program = strings.Join(f.outputs, " ")
	return a.printCheck(checkResult{Report: report, game: options.Game, candidates: inquiry.Candidates(), next: inquiry.Next()}, *f.asJSON)
}
