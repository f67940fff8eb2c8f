package cli

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"gridstep/engine"
)

func (a *app) listingCommand() *cobra.Command {
	var chosen selection
	code := string(engine.CPP)
	cmd := newCommand("listing --game GAME", "cli.listing")
	chosen.addProgramFlags(cmd)
	codeFlag(cmd.Flags(), &code)
	size := cmd.Flags().String("size", "", "cli.flag.size")
	cmd.RunE = func(*cobra.Command, []string) error {
		program, err := chosen.program(nil)
		if err != nil {
			return err
		}
		rows, cols, err := parseSize(*size, program.Game)
		if err != nil {
			return err
		}
		return a.print(program.Listing(engine.Language(code), rows, cols).String())
	}
	return cmd
}

// parseSize reads "4x5", or "4" for a square. No size means the judge's.
func parseSize(size string, game *engine.Game) (rows, cols int, err error) {
	if size == "" {
		return game.JudgeRows, game.JudgeCols, nil
	}
	first, second, both := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(size), "x")
	if !both {
		second = first
	}
	rows, rowsErr := strconv.Atoi(first)
	cols, colsErr := strconv.Atoi(second)
	expected := "cli.expected.size"
	if game.Square {
		expected = "cli.expected.range"
	}
	if rowsErr != nil || colsErr != nil || min(rows, cols) < game.MinSide || max(rows, cols) > game.MaxSide || game.Square && rows != cols {
		return 0, 0, engine.Msg("cli.bad-value", "flag", "--size", "found", size,
			"expected", engine.Msg(expected, "least", game.MinSide, "most", game.MaxSide))
	}
	return rows, cols, nil
}
