package cli

import (
	"cmp"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/judge"
)

// checkResult is a report, and for pasted outputs also what is left to find out.
type checkResult struct {
	judge.Report
	game       *engine.Game
	candidates []engine.Program
	next       *judge.Question
	location   *judge.Location // nil without --locate
}

func (a *app) printCheck(result checkResult, asJSON bool) error {
	var err error
	if asJSON {
		err = a.printJSON(a.checkDocument(result))
	} else {
		err = a.print(a.checkPage(result))
	}
	if err == nil && result.Verdict != judge.Accepted {
		return errFailed
	}
	return err
}

type checkJSON struct {
	File           string            `json:"file"`
	Verdict        judge.Verdict     `json:"verdict"`
	Passed         int               `json:"passed"`
	Total          int               `json:"total"`
	Answers        answersJSON       `json:"answers"`
	Bugs           []string          `json:"bugs"`
	Notes          []string          `json:"notes"`
	Counterexample *failureJSON      `json:"counterexample"`
	Format         judge.InputFormat `json:"format,omitempty"`
	Candidates     [][]string        `json:"candidates,omitempty"`
	NextInput      string            `json:"next_input,omitempty"`
	*locationJSON
}

type answersJSON struct {
	Passed int `json:"passed"`
	Total  int `json:"total"`
}

type failureJSON struct {
	Input    string `json:"input"`
	Expected string `json:"expected"`
	Got      string `json:"got"`
}

func (a *app) checkDocument(result checkResult) checkJSON {
	document := checkJSON{
		Verdict: result.Verdict, Passed: result.Passed, Total: result.Total, Format: result.Format,
		File: result.Program, Answers: answersJSON(result.Answers), Bugs: []string{}, Notes: []string{},
	}
	if result.Match != nil {
		document.Bugs = result.Match.Bugs
	}
	notes := result.Notes
	if result.location != nil {
		document.locationJSON, notes = a.locationDocument(result.location), slices.Concat(notes, result.location.Notes)
	}
	for _, note := range notes {
		document.Notes = append(document.Notes, strings.TrimSuffix(a.text().Say(note.Message)+"\n"+note.Quote, "\n"))
	}
	if f := result.Failure; f != nil {
		document.Counterexample = &failureJSON{f.Input, f.Expected.Output, f.Given.Output}
	}
	for _, candidate := range result.candidates {
		document.Candidates = append(document.Candidates, candidate.Bugs)
	}
	if result.next != nil {
		document.NextInput = result.next.Text
	}
	return document
}

func (a *app) checkPage(result checkResult) string {
	say := a.text()
	parts := []string{say.Say(result.Summary()) + "\n" + say.T("cli.check.checked", "program", result.Program) + "\n"}
	parts = append(parts, a.noteList(result.Notes))
	if f := result.Failure; f != nil {
		parts = append(parts, say.T("cli.check.input")+"\n"+quoteBlock(wrongGameInput(f)), say.Say(f.Where)+"\n"+a.failureSides(result.game, f))
	}
	if result.FlagsMayHelp {
		parts = append(parts, say.T("cli.check.set-flags")+"\n")
	}
	if result.Match != nil {
		parts = append(parts, say.T("cli.check.replay")+"\n"+quoteBlock(replayCommand(*result.Match)))
	}
	if result.next != nil {
		parts = append(parts, say.T("cli.check.next")+"\n"+quoteBlock(result.next.Text))
	}
	if result.location != nil {
		parts = append(parts, a.locationParts(result.location)...)
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n")
}

func (a *app) noteList(notes []judge.Note) string {
	var list strings.Builder
	for _, note := range notes {
		list.WriteString("- " + a.text().Say(note.Message) + "\n" + quoteBlock(note.Quote))
	}
	return list.String()
}

// wrongGameInput is the failing input, or only its wrong game if it would fill the screen.
func wrongGameInput(f *judge.Failure) string {
	const mostGames = 3
	if boards := strings.Split(f.Input, "\n\n"); len(f.Puzzles) > mostGames && len(boards) > len(f.Puzzles) {
		return "…\n" + strings.TrimSpace(boards[f.Case+1]) + "\n…"
	}
	return f.Input
}

func replayCommand(p engine.Program) string {
	command := "gridstep input.txt"
	if len(p.Game.Methods) > 1 {
		command += " --method " + p.Method.ID
	}
	return command + " --bug " + strings.Join(p.Bugs, " --bug ")
}

func quoteBlock(text string) string {
	var block strings.Builder
	for line := range strings.Lines(text) {
		block.WriteString(strings.TrimRight("    "+line, " \n") + "\n")
	}
	return block.String()
}

// failureSides shows the expected and the given: as lines, and on the board if cells are at issue.
func (a *app) failureSides(game *engine.Game, f *judge.Failure) string {
	say := a.text()
	onBoard := len(f.Given.Cells) > 0 && f.AnswerIsBoard
	var page string
	if !onBoard {
		if f.Expected.Line+f.Given.Line == 0 {
			return ""
		}
		nothing := say.T("cli.check.nothing-here")
		expected := cmp.Or(f.Expected.Text, nothing)
		if f.AnswerIsBoard && f.Expected.Line == 1 {
			expected = f.Expected.Output // one row of a board says little
		}
		page = say.T("cli.check.expected") + "\n" + quoteBlock(expected) +
			say.T("cli.check.given") + "\n" + quoteBlock(cmp.Or(f.Given.Text, nothing))
	}
	if onBoard {
		return a.bothBoards(game, f)
	}
	return page + a.moveBoards(game, f)
}
