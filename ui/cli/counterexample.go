package cli

import (
	"github.com/spf13/cobra"

	"gridstep/engine"
	"gridstep/engine/judge"
)

func (a *app) counterexampleCommand() *cobra.Command {
	var chosen selection
	cmd := newCommand("counterexample --bug ID", "cli.counterexample")
	chosen.addProgramFlags(cmd)
	chosen.addDirectionFlag(cmd)
	cmd.Flags().Lookup("direction").Usage = "cli.counterexample.direction"
	forJudge := cmd.Flags().Bool("judge", false, "cli.counterexample.judge")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := requireFlags(cmd, "bug"); err != nil {
			return err
		}
		program, err := chosen.program(nil)
		if err != nil {
			return err
		}
		game := program.Game
		puzzle, err := judge.Counterexample(cmd.Context(), program, engine.Puzzle{Direction: chosen.way()})
		if err == nil && *forJudge && (puzzle.Board.Rows != game.JudgeRows || puzzle.Board.Cols != game.JudgeCols) {
			puzzle, err = judge.JudgeCounterexample(cmd.Context(), program)
		}
		switch {
		case err != nil:
			return err
		case chosen.way() == 0 || chosen.way() == puzzle.Direction:
			return a.print(game.Format(puzzle))
		case len(game.Directions) == 0:
			return engine.Msg("cli.counterexample.no-direction", "game", engine.Msg("game."+game.ID))
		default:
			return engine.Msg("cli.counterexample.other-direction", "asked", chosen.direction, "found", string(puzzle.Direction))
		}
	}
	return cmd
}
