package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/ui/internal/terminal"
)

const levelChange = "change"

func (a *app) recordCommand() *cobra.Command {
	var f checkFlags
	level := levelChange
	cmd := newCommand("record --input FILE SOURCE", "cli.record")
	cmd.Args = maxArgs(1)
	f.addProgramFlags(cmd)
	cmd.Flags().StringArrayVar(&f.inputs, "input", nil, "cli.record.flag.input")
	choiceFlag(cmd.Flags(), &level, "level", "cli.record.flag.level", levelChange, engine.LevelLine.String())
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 || len(f.inputs) != 1 {
			return usageError(cmd, engine.Msg("cli.record.nothing"))
		}
		recording, err := a.record(cmd, f, args)
		if err != nil {
			return err
		}
		shown := shownRecording{recording, recording.Trace(), engine.LevelLine}
		if level == levelChange {
			shown.level = engine.LevelCell
		}
		out := bufio.NewWriterSize(a.stdout, outputChunk)
		if *f.asJSON {
			err = a.writeRecordingJSON(out, shown)
		} else {
			err = a.writeRecording(out, shown)
		}
		if err = errors.Join(err, out.Flush()); err != nil {
			return outputError(err)
		}
		return nil
	}
	return cmd
}

func (a *app) record(cmd *cobra.Command, f checkFlags, args []string) (*judge.Recording, error) {
	request, err := a.checkRequest(cmd, f, args)
	if err != nil {
		return nil, err
	}
	var erase func()
	request.Progress, erase = a.checkProgress()
	ctx, stop := untilInterrupted()
	defer stop()
	recording, err := judge.Record(ctx, judge.RecordRequest{CheckRequest: request, Puzzles: request.Tests[0].Puzzles})
	erase()
	if ctx.Err() != nil {
		return nil, a.fail(engine.Msg("cli.record.cancelled"))
	}
	if refusal, refused := errors.AsType[*judge.RecordRefusal](err); refused {
		err = a.fail(refusal.Why)
		_, _ = io.WriteString(a.stderr, terminal.Text(quoteBlock(refusal.Quote)))
	}
	return recording, err
}

// shownRecording is a recording at one step size.
type shownRecording struct {
	*judge.Recording
	trace *engine.Trace
	level engine.Level
}

// wrongStep is the number of the first wrong moment among the steps shown.
func (s shownRecording) wrongStep() (number int) {
	for i := range s.FirstWrong.Step + 1 {
		if s.trace.Position(i).Level >= s.level {
			number++
		}
	}
	return number
}

func (a *app) writeRecording(out io.Writer, s shownRecording) error {
	const margin = 8
	say, code := a.text(), map[string]string{}
	for _, line := range s.Listing {
		code[line.Anchor] = strings.TrimSpace(line.Text)
	}
	var shown engine.Board
	for number, step := range stepsAt(s.trace, s.level) {
		entry := fmt.Sprintf("%*d  %s\n", margin-2, number, say.Say(step.Caption)) + indent(margin, "| "+code[step.Anchor])
		if len(step.Board.Cells) > 0 && !step.Board.Equal(shown) {
			shown = step.Board
			entry += indent(margin+2, boardLines(s.Game, shown)...)
		}
		if _, err := io.WriteString(out, entry); err != nil {
			return err
		}
	}
	page := "\n"
	if output := s.Output(); output != "" {
		page += say.T("cli.trace.output") + "\n" + strings.TrimRight(output, "\n") + "\n\n"
	}
	page += say.Say(s.Summary) + "\n"
	if s.BoardVariable == "" {
		page += say.T("cli.record.no-board") + "\n"
	} else {
		page += say.T("cli.record.board", "name", s.BoardVariable) + "\n"
	}
	if wrong := s.FirstWrong; wrong != nil {
		page += say.T("cli.record.wrong", "step", s.wrongStep(), "line", wrong.Line, "why", wrong.Why) + "\n"
	}
	_, err := io.WriteString(out, page)
	return err
}

type recordingJSON struct {
	Game          string     `json:"game"`
	Language      string     `json:"language"`
	BoardVariable *string    `json:"board_variable"`
	Output        string     `json:"output"`
	Ending        string     `json:"ending"`
	Summary       string     `json:"summary"`
	FirstWrong    *wrongJSON `json:"first_wrong"`
}

type wrongJSON struct {
	Step  int      `json:"step"`
	Line  int      `json:"line"`
	Cells [][2]int `json:"cells"`
	Why   string   `json:"why"`
}

type recordedStepJSON struct {
	Line    json.Number `json:"line"`
	Caption string      `json:"caption"`
	Board   any         `json:"board"`
	Stack   []frameJSON `json:"stack"`
}

func (a *app) writeRecordingJSON(out io.Writer, s shownRecording) error {
	say := a.text()
	head := recordingJSON{Game: s.Game.ID, Language: string(s.Language), Output: s.Output(), Ending: string(s.Ending), Summary: say.Say(s.Summary)}
	if s.BoardVariable != "" {
		head.BoardVariable = &s.BoardVariable
	}
	if wrong := s.FirstWrong; wrong != nil {
		head.FirstWrong = &wrongJSON{s.wrongStep(), wrong.Line, [][2]int{}, say.Say(wrong.Why)}
		for _, cell := range wrong.Cells {
			head.FirstWrong.Cells = append(head.FirstWrong.Cells, [2]int{cell.Row, cell.Col})
		}
	}
	return writeStepsJSON(out, head, stepsAt(s.trace, s.level), func(step engine.Step) any {
		described := recordedStepJSON{Line: json.Number(step.Anchor), Caption: say.Say(step.Caption), Stack: stackJSON(step.Stack)}
		if len(step.Board.Cells) > 0 && !slices.Contains(step.Board.Cells, engine.Unset) {
			described.Board = boardJSON(s.Game, step.Board)
		}
		return described
	})
}
