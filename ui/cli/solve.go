package cli

import (
	"runtime"

	"github.com/spf13/cobra"

	"gridstep/engine"
	"gridstep/engine/games"
)

// outputChunk is how much output is gathered for one write.
const outputChunk = 64 << 10

func (a *app) solveCommand() *cobra.Command {
	var chosen selection
	cmd := newCommand("solve [FILE]", "cli.solve")
	cmd.Args = maxArgs(1)
	chosen.addFlags(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		scene, program, err := a.openScene(fileArg(args), chosen)
		if err != nil {
			return err
		}
		return a.solve(program, scene.Input)
	}
	return cmd
}

func (a *app) solve(program engine.Program, input *games.Input) error {
	const manyGames = 20_000
	if input.Len() > manyGames {
		runtime.GC() // frees the file's text, which would let the heap grow by twice its size
	}
	var out []byte
	var crash engine.Crash
	for i := 0; i < input.Len() && crash == ""; i++ {
		if i > 0 {
			out = append(out, '\n')
		}
		out, crash = input.AppendOutput(out, program, i)
		if len(out) >= outputChunk || i == input.Len()-1 || crash != "" {
			if _, err := a.stdout.Write(out); err != nil {
				return outputError(err)
			}
			out = out[:0]
		}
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
