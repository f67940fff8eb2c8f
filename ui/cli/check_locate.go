package cli

import (
	"context"
	"fmt"
	"strings"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/ui/internal/terminal"
)

// locate leaves the repair out if the settings ask for that.
func (a *app) locate(ctx context.Context, request judge.CheckRequest, report judge.Report) (*judge.Location, error) {
	location, err := judge.Locate(ctx, request, report)
	if a.preferences().HideRepair {
		location.Repair = nil
	}
	return &location, err
}

type locationJSON struct {
	Suspects []suspectJSON `json:"suspects"`
	Repair   *repairJSON   `json:"repair"`
}

type suspectJSON struct {
	Lines []int  `json:"lines"`
	Sure  bool   `json:"sure"`
	Why   string `json:"why"`
}

type repairJSON struct {
	Source string `json:"source"`
}

func (a *app) locationDocument(location *judge.Location) *locationJSON {
	document := &locationJSON{Suspects: []suspectJSON{}}
	for _, suspect := range location.Suspects {
		document.Suspects = append(document.Suspects, suspectJSON{suspect.Lines, suspect.Sure, a.text().Say(suspect.Why)})
	}
	if location.Repair != nil {
		document.Repair = &repairJSON{location.Repair.Source}
	}
	return document
}

// locationParts are the last rungs of the ladder: the suspects, and then the edit.
func (a *app) locationParts(location *judge.Location) (parts []string) {
	say := a.text()
	for _, suspect := range location.Suspects {
		heading, quote := describeSuspect(suspect, location.Source)
		parts = append(parts, say.Say(heading)+"\n"+quote+say.Say(suspect.Why)+"\n")
	}
	parts = append(parts, a.noteList(location.Notes))
	if location.Repair != nil {
		parts = append(parts, say.T("locate.repair")+"\n"+diffOf(location.Repair.Hunks))
	}
	return parts
}

func describeSuspect(suspect judge.Suspect, text string) (engine.Message, string) {
	source := strings.Split(text, "\n")
	var quote strings.Builder
	for _, line := range suspect.Lines {
		quote.WriteString(sourceLine(" ", line, strings.TrimSpace(source[min(line, len(source))-1])))
	}
	return suspect.Title(), quote.String()
}

// diffOf numbers the old lines as they are in the student's file, and the new ones as they will be.
func diffOf(hunks []judge.Hunk) string {
	var diff strings.Builder
	added := 0
	for _, hunk := range hunks {
		for i, line := range hunk.Old {
			diff.WriteString(sourceLine("-", hunk.Line+i, line))
		}
		for i, line := range hunk.New {
			diff.WriteString(sourceLine("+", hunk.Line+added+i, line))
		}
		added += len(hunk.New) - len(hunk.Old)
	}
	return diff.String()
}

func sourceLine(sign string, number int, text string) string {
	return fmt.Sprintf("  %s %3d | %s\n", sign, number, terminal.Line(strings.ReplaceAll(text, "\t", "    ")))
}
