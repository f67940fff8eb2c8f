package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"gridstep/engine"
	"gridstep/lessons"
)

func (a *app) traceCommand() *cobra.Command {
	var chosen selection
	var steps stepping
	code := string(engine.CPP)
	cmd := newCommand("trace [FILE]", "cli.trace")
	cmd.Args = maxArgs(1)
	chosen.addFlags(cmd)
	steps.addFlags(cmd, "cli.flag.level.trace")
	codeFlag(cmd.Flags(), &code)
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		scene, program, err := a.openScene(fileArg(args), chosen)
		if err != nil {
			return err
		}
		if err := steps.apply(cmd, &scene); err != nil {
			return err
		}
		trace := program.Trace(scene.Puzzle())
		// A run can have millions of steps, so each is written as soon as it is worded.
		out := bufio.NewWriterSize(a.stdout, outputChunk)
		if *asJSON {
			err = a.writeTraceJSON(out, scene, trace)
		} else {
			board := scene.Puzzle().Board
			err = a.writeTrace(out, scene, trace, program.Listing(engine.Language(code), board.Rows, board.Cols))
		}
		if err == nil {
			err = out.Flush()
		}
		if err != nil {
			return outputError(err)
		}
		return a.reportCrash(trace.Result().Crash)
	}
	return cmd
}

// stepsAt gives the steps of one size, numbered from 1.
func stepsAt(trace *engine.Trace, level engine.Level) iter.Seq2[int, engine.Step] {
	return func(yield func(int, engine.Step) bool) {
		number := 0
		for i := range trace.Len() {
			if trace.Position(i).Level < level {
				continue
			}
			number++
			if !yield(number, trace.Step(i)) {
				return
			}
		}
	}
}

// writeTrace shows the board wherever it has changed, and at the line level the code that ran.
func (a *app) writeTrace(out io.Writer, scene lessons.Scene, trace *engine.Trace, listing engine.Listing) error {
	const margin = 7
	say, code := a.text(), map[string]string{}
	for _, line := range listing {
		if line.Change != engine.Removed {
			code[line.Anchor] = strings.TrimSpace(line.Text)
		}
	}
	var shown engine.Board
	for number, step := range stepsAt(trace, scene.Level) {
		entry := fmt.Sprintf("%*d  [%s] %s\n", margin-2, number, say.T("phase."+step.Phase), say.Say(step.Caption))
		if scene.Level == engine.LevelLine {
			entry += indent(margin, "| "+code[step.Anchor])
		}
		if !step.Board.Equal(shown) {
			shown = step.Board
			entry += indent(margin+2, boardLines(scene.Input.Game(), shown)...)
		}
		if _, err := io.WriteString(out, entry); err != nil {
			return err
		}
	}
	_, err := fmt.Fprintf(out, "\n%s\n%s", say.T("cli.trace.output"), trace.Result().Output)
	return err
}

// runJSON says which run a document is about.
type runJSON struct {
	Game   string   `json:"game"`
	Method string   `json:"method"`
	Bugs   []string `json:"bugs"`
	Case   int      `json:"case"`
	Level  string   `json:"level"`
}

func newRunJSON(scene lessons.Scene) runJSON {
	return runJSON{scene.Input.Game().ID, scene.Method, append([]string{}, scene.Bugs...), scene.Case + 1, scene.Level.String()}
}

type resultJSON struct {
	Output string        `json:"output"`
	Crash  *engine.Crash `json:"crash"`
}

func newResultJSON(result engine.Result) resultJSON {
	if result.Crash == "" {
		return resultJSON{Output: result.Output}
	}
	return resultJSON{result.Output, &result.Crash}
}

type stepJSON struct {
	Phase   string      `json:"phase"`
	Anchor  string      `json:"anchor"`
	Caption string      `json:"caption"`
	Board   any         `json:"board"`
	Stack   []frameJSON `json:"stack"`
}

type frameJSON struct {
	Function  string         `json:"function"`
	Anchor    string         `json:"anchor"`
	Variables []variableJSON `json:"variables"`
}

type variableJSON struct {
	Name  string `json:"name"`
	Value any    `json:"value"`
}

func stackJSON(stack []engine.Frame) []frameJSON {
	frames := make([]frameJSON, len(stack))
	for i, frame := range stack {
		frames[i] = frameJSON{frame.Function, frame.Anchor, make([]variableJSON, len(frame.Vars))}
		for j, variable := range frame.Vars {
			var value any
			switch variable.Kind {
			case engine.Number:
				value = variable.Value
			case engine.Letter:
				value = string(rune(variable.Value))
			case engine.List:
				value = append([]int{}, variable.Items...)
			case engine.Text:
				value = variable.Text
			case engine.Grid:
				value = gridJSON(variable.Rows)
			}
			frames[i].Variables[j] = variableJSON{variable.Name, value}
		}
	}
	return frames
}

// gridJSON writes the cells that are whole numbers as numbers.
func gridJSON(rows [][]string) [][]any {
	grid := make([][]any, len(rows))
	for i, row := range rows {
		grid[i] = make([]any, len(row))
		for j, cell := range row {
			grid[i][j] = cell
			if number, err := strconv.Atoi(cell); err == nil {
				grid[i][j] = number
			}
		}
	}
	return grid
}

func (a *app) writeTraceJSON(out io.Writer, scene lessons.Scene, trace *engine.Trace) error {
	head := struct {
		runJSON
		resultJSON
	}{newRunJSON(scene), newResultJSON(trace.Result())}
	return writeStepsJSON(out, head, stepsAt(trace, scene.Level), func(step engine.Step) any {
		return stepJSON{step.Phase, step.Anchor, a.text().Say(step.Caption), boardJSON(scene.Input.Game(), step.Board), stackJSON(step.Stack)}
	})
}

// writeStepsJSON adds the steps to the fields of head, each on a line of its own.
func writeStepsJSON(out io.Writer, head any, steps iter.Seq2[int, engine.Step], describe func(engine.Step) any) error {
	before, err := openJSON(head)
	if err != nil {
		return err
	}
	before += `,"steps":[`
	for _, step := range steps {
		line, err := json.Marshal(describe(step))
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(out, "%s\n%s", before, line); err != nil {
			return err
		}
		before = ","
	}
	_, err = io.WriteString(out, "\n]}\n")
	return err
}
