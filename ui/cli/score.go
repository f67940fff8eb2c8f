package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gridstep/engine/judge"
)

func (a *app) scoreCommand() *cobra.Command {
	var chosen selection
	cmd := newCommand("score --game GAME", "cli.score")
	chosen.addGameFlag(cmd)
	dir := cmd.Flags().String("tests", "", "cli.score.tests")
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		if err := requireFlags(cmd, "game"); err != nil {
			return err
		}
		game := chosen.namedGame()
		var tests []judge.Test
		if !cmd.Flags().Changed("tests") {
			tests = judge.Pack(game)
		} else if *dir == "" {
			return emptyFlag(cmd, "tests")
		} else if tests, err = a.loadTests(game, *dir); err != nil {
			return err
		}
		board, err := judge.Score(cmd.Context(), game, tests)
		if err != nil {
			return err
		}
		if *asJSON {
			return a.printJSON(newScoreJSON(board))
		}
		return a.print(a.scoreTable(board) + "\n" + a.uncaughtBugs(board))
	}
	return cmd
}

// scoreTable heads its columns with the groups' IDs, which are also in the tests' file names.
func (a *app) scoreTable(board judge.Scoreboard) string {
	lines := []string{strings.Join(slices.Concat([]string{""}, board.Groups, []string{a.text().T("cli.score.all")}), "\t")}
	for _, row := range board.Rows {
		cells := []string{row.Program.Method.ID}
		if len(row.Program.Bugs) > 0 {
			cells[0] = "  " + row.Program.Bugs[0]
		}
		for _, tally := range append(slices.Clone(row.Groups), row.Tally) {
			cells = append(cells, fmt.Sprintf("%d/%d", tally.Passed, tally.Total))
		}
		lines = append(lines, strings.Join(cells, "\t"))
	}
	return columns(2, lines...)
}

func (a *app) uncaughtBugs(board judge.Scoreboard) string {
	say := a.text()
	if len(board.Uncaught) == 0 {
		return say.T("cli.score.all-caught") + "\n"
	}
	lines := []string{say.T("cli.score.uncaught", "count", len(board.Uncaught))}
	for _, bug := range board.Uncaught {
		lines = append(lines, "  "+bug+": "+say.T("bug."+bug+".title"))
	}
	return strings.Join(append(lines, say.T("cli.score.advice", "bug", board.Uncaught[0])), "\n") + "\n"
}

type scoreJSON struct {
	Rows     []scoreRowJSON `json:"rows"`
	Uncaught []string       `json:"uncaught"`
}

type scoreRowJSON struct {
	Method string   `json:"method"`
	Bugs   []string `json:"bugs"`
	tallyJSON
	Groups map[string]tallyJSON `json:"groups"`
	Failed []string             `json:"failed"`
}

type tallyJSON struct {
	Passed int `json:"passed"`
	Total  int `json:"total"`
}

// newScoreJSON writes an empty list as [], never as null.
func newScoreJSON(board judge.Scoreboard) scoreJSON {
	document := scoreJSON{Uncaught: append([]string{}, board.Uncaught...)}
	for _, row := range board.Rows {
		entry := scoreRowJSON{
			Method: row.Program.Method.ID, Bugs: append([]string{}, row.Program.Bugs...),
			tallyJSON: tallyJSON{row.Passed, row.Total}, Groups: map[string]tallyJSON{}, Failed: []string{},
		}
		for i, tally := range row.Groups {
			entry.Groups[board.Groups[i]] = tallyJSON{tally.Passed, tally.Total}
		}
		for _, miss := range row.Failing {
			entry.Failed = append(entry.Failed, board.Tests[miss.Test].Name)
		}
		document.Rows = append(document.Rows, entry)
	}
	return document
}
