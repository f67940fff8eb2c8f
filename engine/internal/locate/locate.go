// Package locate looks for the faulty line of a program that has failed its check.
package locate

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/diagnose"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/locate/edits"
	"gridstep/engine/internal/locate/evidence"
	"gridstep/engine/internal/toolchain"
)

const (
	// TimeLimit is when a search stops with what it has.
	TimeLimit    = 30 * time.Second
	mostSuspects = 3
)

var lineEnd = regexp.MustCompile(`\r\n?`)

// Location is what a search found.
type Location struct {
	Source   string    // the text that the lines are counted in, from 1
	Suspects []Suspect // at most three, the likeliest first
	Notes    []answer.Note
	Repair   *Repair // nil unless an edit passes the whole check. Its lines are the first suspect's, or those of several
}

// Suspect is a line, or up to four lines that one edit changes together.
type Suspect struct {
	Lines []int
	// Sure says that an edit here passes the whole check, and that no edit elsewhere is nearly as likely.
	Sure bool
	Why  engine.Message // it never gives the edit away
}

// Title names the lines, and says how sure they are.
func (s Suspect) Title() engine.Message {
	numbers := make([]string, len(s.Lines))
	for i, line := range s.Lines {
		numbers[i] = strconv.Itoa(line)
	}
	title := engine.Msg("locate.suspect.maybe", "numbers", strings.Join(numbers, ", "), "count", len(numbers))
	if s.Sure {
		title.Key = "locate.suspect.sure"
	}
	return title
}

// Repair is the source with an edit made. The student's file is never changed.
type Repair struct {
	Source string // whole, in the student's layout and line ends
	Hunks  []Hunk
}

// Hunk is a run of lines that a repair replaces.
type Hunk = edits.Hunk

// Search is judge.Locate, which says what it promises.
func Search(ctx context.Context, request diagnose.CheckRequest, report diagnose.Report) (Location, error) {
	return SearchWithin(ctx, request, report, TimeLimit)
}

// SearchWithin is [Search] with another time limit. All the times within a search are parts of it.
func SearchWithin(ctx context.Context, request diagnose.CheckRequest, report diagnose.Report, limit time.Duration) (Location, error) {
	e, err := exercise.Of(request.Game)
	switch {
	case err != nil:
		return Location{}, err
	case report.Verdict == answer.Accepted:
		return Location{}, nil
	case len(request.Command) == 0 || !edits.Supports(request.Command[0]):
		return noted("locate.other-language"), nil
	case report.Verdict == answer.CompileError && report.Failure == nil:
		return noted("locate.unbuilt"), nil
	case report.Answers.Total > 0 && report.Answers.Passed == report.Answers.Total:
		return noted("locate.only-form"), nil
	}
	text, err := toolchain.ReadSource(request.Command[0])
	if err != nil {
		return Location{}, err
	}
	dir, err := toolchain.MakeFolder()
	if err != nil {
		return Location{}, err
	}
	defer toolchain.RemoveFolder(dir)
	timed, stop := context.WithTimeout(ctx, limit)
	defer stop()

	request.Format = cmp.Or(request.Format, report.Format)
	// A compiler ends a line at a lone CR too.
	text = lineEnd.ReplaceAllStringFunc(text, func(end string) string { return cmp.Or(strings.TrimSuffix(end, "\r"), "\n") })
	c := evidence.Case{Request: request, Report: report, Exercise: e, Source: text}
	hear, end := witnesses(timed, c, dir, limit)
	defer end()
	found, mendsAll := tryEdits(timed, c, hear, dir, limit)
	if !mendsAll {
		heard := hear()
		found.Suspects, found.Notes = joined(heard, found.Suspects), slices.Concat(heard.Notes, found.Notes)
	}
	if ctx.Err() != nil {
		return Location{}, context.Cause(ctx)
	}
	found.Source = text
	found.Suspects = found.Suspects[:min(len(found.Suspects), mostSuspects)]
	if len(found.Suspects) == 0 {
		found.Notes = slices.Insert(found.Notes, 0, answer.NewNote("locate.no-line"))
	}
	return found, nil
}

func noted(key string) Location { return Location{Notes: []answer.Note{answer.NewNote(key)}} }
