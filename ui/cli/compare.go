package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"gridstep/engine"
	"gridstep/lessons"
)

type comparisonJSON struct {
	runJSON
	Outcome       engine.Outcome  `json:"outcome"`
	AnswersDiffer bool            `json:"answers_differ"`
	FirstDecision *differenceJSON `json:"first_decision"`
	FirstBoard    *differenceJSON `json:"first_board"`
	Correct       resultJSON      `json:"correct"`
	Buggy         resultJSON      `json:"buggy"`
}

// differenceJSON holds two captions for a decision, and two boards for a board.
type differenceJSON struct {
	Step    int      `json:"step"`
	Phase   string   `json:"phase"`
	Bug     string   `json:"bug,omitempty"`
	Correct any      `json:"correct"`
	Buggy   any      `json:"buggy"`
	Cells   [][2]int `json:"cells"`
}

// comparison is two runs, counted in steps of one size.
type comparison struct {
	*engine.Lockstep
	scene lessons.Scene
}

func (a *app) compareCommand() *cobra.Command {
	var chosen selection
	steps := stepping{level: engine.LevelCell.String()}
	cmd := newCommand("compare [FILE] --bug ID", "cli.compare")
	cmd.Args = maxArgs(1)
	chosen.addFlags(cmd)
	steps.addFlags(cmd, "cli.flag.level")
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		// A scene may bring the bugs, but a person at the keyboard should not wait to hear this.
		noBug := usageError(cmd, engine.Msg("cli.missing-flag", "flag", "--bug"))
		if len(args) == 0 && len(chosen.bugs) == 0 && isTerminal(a.stdin) {
			return noBug
		}
		scene, program, err := a.openScene(fileArg(args), chosen)
		if err != nil {
			return err
		}
		if len(program.Bugs) == 0 {
			return noBug
		}
		if err := steps.apply(cmd, &scene); err != nil {
			return err
		}
		runs := comparison{program.Lockstep(scene.Puzzle()), scene}
		if *asJSON {
			return a.printJSON(a.comparisonJSON(runs))
		}
		return a.print(a.comparisonText(runs))
	}
	return cmd
}

func (c comparison) board(side engine.Side, row int) engine.Board {
	return c.Trace(side).Board(c.Index(side, row))
}

// difference places a row: by its step, and by the phase of a side that moves in it.
func (c comparison) difference(row int, cells []engine.Cell) *differenceJSON {
	side := engine.Buggy
	if c.Held(side, row) {
		side = engine.Correct
	}
	found := &differenceJSON{
		Step:  c.StopAt(c.scene.Level, row) + 1,
		Phase: c.Trace(side).Position(c.Index(side, row)).Phase,
		Cells: [][2]int{},
	}
	for _, cell := range cells {
		found.Cells = append(found.Cells, [2]int{cell.Row, cell.Col})
	}
	return found
}

func (a *app) comparisonJSON(c comparison) comparisonJSON {
	document := comparisonJSON{
		runJSON: newRunJSON(c.scene), Outcome: c.Outcome(), AnswersDiffer: c.Outcome() == engine.WrongAnswer,
		Correct: newResultJSON(c.Trace(engine.Correct).Result()), Buggy: newResultJSON(c.Trace(engine.Buggy).Result()),
	}
	if row, mistake := c.FirstDecision(); mistake != nil {
		found := c.difference(row, mistake.Cells)
		found.Bug, found.Correct, found.Buggy = mistake.Bug, a.text().Say(mistake.Right), a.text().Say(mistake.Wrong)
		document.FirstDecision = found
	}
	if row, differ := c.FirstBoard(c.scene.Level); differ {
		game, correct, buggy := c.scene.Input.Game(), c.board(engine.Correct, row), c.board(engine.Buggy, row)
		found := c.difference(row, correct.Diff(buggy))
		found.Correct, found.Buggy = boardJSON(game, correct), boardJSON(game, buggy)
		document.FirstBoard = found
	}
	return document
}

func (a *app) comparisonText(c comparison) string {
	say := a.text()
	page := say.T("outcome."+string(c.Outcome())) + "\n"
	section := func(heading string, lines func(engine.Side) []string) {
		page += "\n" + heading + "\n"
		for side, name := range []string{say.T("side.correct"), say.T("side.buggy")} {
			page += indent(2, name) + indent(4, lines(engine.Side(side))...)
		}
	}
	heading := func(key string, row int) string {
		at := c.difference(row, nil)
		return say.T(key, "step", at.Step, "phase", engine.Msg("phase."+at.Phase))
	}
	if row, mistake := c.FirstDecision(); mistake != nil {
		captions := [...]engine.Message{engine.Correct: mistake.Right, engine.Buggy: mistake.Wrong}
		section(heading("cli.compare.decision", row), func(side engine.Side) []string { return []string{say.Say(captions[side])} })
	}
	if row, differ := c.FirstBoard(c.scene.Level); differ {
		section(heading("cli.compare.board", row), func(side engine.Side) []string {
			return boardLines(c.scene.Input.Game(), c.board(side, row))
		})
	}
	if c.Outcome() != engine.WrongAnswer {
		return page + "\n" + say.T("cli.compare.find", "bugs", "--bug "+strings.Join(c.scene.Bugs, " --bug ")) + "\n"
	}
	section(say.T("cli.trace.output"), func(side engine.Side) []string {
		result := c.Trace(side).Result()
		lines := strings.Split(strings.TrimSuffix(result.Output, "\n"), "\n")
		if result.Crash != "" {
			lines = append(lines, say.T("cli.crashed", "crash", string(result.Crash)))
		}
		return lines
	})
	return page
}
