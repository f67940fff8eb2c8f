package cli

import (
	"bufio"
	"io"

	"github.com/spf13/cobra"

	"gridstep/engine"
	"gridstep/engine/games"
)

func (a *app) solveCommand() *cobra.Command {
	var chosen selection
	cmd := newCommand("solve [FILE]", "cli.solve")
	cmd.Args = maxArgs(1)
	chosen.addFlags(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if err := chosen.check(); err != nil {
			return err
		}
		var input *games.Input
		err := a.readFile(fileArg(args), func(r io.Reader) (err error) {
			input, err = games.Read(r, chosen.options())
			return err
		})
		if err != nil {
			return err
		}
		program, err := chosen.program(input.Game())
		if err != nil {
			return err
		}
		return a.solve(program, input)
	}
	return cmd
}

func (a *app) solve(program engine.Program, input *games.Input) error {
	out := bufio.NewWriterSize(a.stdout, 64<<10)
	var crash engine.Crash
	for i := 0; i < input.Len() && crash == ""; i++ {
		if i > 0 {
			_ = out.WriteByte('\n') // the next write reports a failure
		}
		result := program.Solve(input.Puzzle(i))
		if _, err := out.WriteString(result.Output); err != nil {
			return outputError(err)
		}
		crash = result.Crash
	}
	if err := out.Flush(); err != nil {
		return outputError(err)
	}
	return a.reportCrash(crash)
}

// reportCrash ends a command whose run died as its bug intends.
func (a *app) reportCrash(crash engine.Crash) error {
	if crash == "" {
		return nil
	}
	return a.fail(engine.Msg("cli.crashed", "crash", string(crash)))
}
