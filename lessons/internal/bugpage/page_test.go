package bugpage

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"text/tabwriter"
	"text/template"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/judge"
	"gridstep/lessons/text"
)

var update = flag.Bool("update", false, "rewrite docs/bugs.md")

const pagePath = "../../../docs/bugs.md"

func TestPageIsUpToDate(t *testing.T) {
	var sections []gameSection
	for _, game := range games.All() {
		sections = append(sections, writer{t, game}.section())
	}
	layout := template.Must(template.New("bugs.md.tmpl").Funcs(template.FuncMap{"code": code}).ParseFiles("testdata/bugs.md.tmpl"))
	var page strings.Builder
	if err := layout.Execute(&page, sections); err != nil {
		t.Fatal(err)
	}
	want := strings.ReplaceAll(page.String(), "\r\n", "\n")
	if *update {
		if err := os.WriteFile(pagePath, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(pagePath); err != nil || strings.ReplaceAll(string(got), "\r\n", "\n") != want {
		t.Errorf("docs/bugs.md is stale (%v). Run: go test ./lessons/internal/bugpage -update", err)
	}
}

type gameSection struct {
	Title, Scoreboard string
	Bugs              []bugEntry
}

type bugEntry struct {
	ID, Title, Phase, Symptom, Why, Fix, SeenIn, Example string
	Methods, Excludes                                    []string
	Diffs                                                []titledDiff
}

type titledDiff struct{ Title, Text string }

// writer gathers what the page says of one game.
type writer struct {
	*testing.T
	game *engine.Game
}

func (w writer) say(key string) string {
	said := text.For(text.English).T(key)
	if said == key {
		w.Errorf("the catalogue has no %s", key)
	}
	return said
}

func (w writer) section() gameSection {
	section := gameSection{Title: w.say("game." + w.game.ID), Scoreboard: w.scoreboard()}
	for _, bug := range w.game.Bugs {
		section.Bugs = append(section.Bugs, w.entry(bug))
	}
	return section
}

func (w writer) entry(bug *engine.Bug) bugEntry {
	key := "bug." + bug.ID + "."
	entry := bugEntry{
		ID: bug.ID, Methods: bug.Methods, SeenIn: bug.SeenIn, Phase: w.say("phase." + bug.Phase),
		Title: w.say(key + "title"), Symptom: w.say(key + "symptom"), Why: w.say(key + "why"), Fix: w.say(key + "fix"),
	}
	if bug.Letter != "" {
		entry.Title += " (bug " + bug.Letter + ")"
	}
	for _, method := range bug.Methods {
		program, err := w.game.Program(method, bug.ID)
		if err != nil {
			w.Fatal(err)
		}
		entry.Example = example(program, bug.Example)
		where := ""
		if len(bug.Methods) > 1 {
			where = " in `" + method + "`"
		}
		if excluded := w.excludedBy(bug, method); len(excluded) > 0 {
			entry.Excludes = append(entry.Excludes, code(excluded)+where)
		}
		entry.Diffs = append(entry.Diffs,
			titledDiff{"C++" + where, diff(program.Listing(engine.CPP, w.game.JudgeRows, w.game.JudgeCols))},
			titledDiff{"Python" + where, diff(program.Listing(engine.Python, w.game.JudgeRows, w.game.JudgeCols))})
	}
	return entry
}

func (w writer) excludedBy(bug *engine.Bug, method string) []string {
	var ids []string
	for _, other := range w.game.Bugs {
		if _, err := w.game.Program(method, bug.ID, other.ID); err != nil && slices.Contains(other.Methods, method) {
			ids = append(ids, other.ID)
		}
	}
	return ids
}

func (w writer) scoreboard() string {
	board, err := judge.Score(w.Context(), w.game, judge.Pack(w.game))
	if err != nil {
		w.Fatal(err)
	}
	table := "| Method | Bug | All | " + strings.Join(board.Groups, " | ") + " |\n" +
		"| --- | --- |" + strings.Repeat(" --: |", 1+len(board.Groups)) + "\n"
	for _, row := range board.Rows {
		bug := "none"
		if len(row.Program.Bugs) > 0 {
			bug = code(row.Program.Bugs)
		}
		table += fmt.Sprintf("| `%s` | %s |", row.Program.Method.ID, bug)
		for _, tally := range append([]judge.Tally{row.Tally}, row.Groups...) {
			table += fmt.Sprintf(" %d/%d |", tally.Passed, tally.Total)
		}
		table += "\n"
	}
	return table
}

func code(names []string) string { return "`" + strings.Join(names, "`, `") + "`" }

// example sets three boards of 2048 side by side, and the long lines of Same Game in turn.
func example(program engine.Program, puzzle engine.Puzzle) string {
	wrong := program.Solve(puzzle)
	if wrong.Crash != "" {
		wrong.Output += "(crashes: " + string(wrong.Crash) + ")\n"
	}
	titles := []string{"Input", "Correct", "With the bug"}
	texts := []string{program.Game.Format(puzzle), program.Correct().Solve(puzzle).Output, wrong.Output}
	var columns [][]string
	for _, block := range texts {
		columns = append(columns, strings.FieldsFunc(block, func(r rune) bool { return r == '\n' }))
	}
	var out strings.Builder
	table := tabwriter.NewWriter(&out, 0, 0, 4, ' ', 0)
	if puzzle.Direction != 0 {
		// The direction goes in the heading, so that the rows of the three boards line up.
		_, _ = fmt.Fprintf(table, "Swipe %c\t%s\n", puzzle.Direction, strings.Join(titles[1:], "\t"))
		for row := range puzzle.Board.Rows {
			_, _ = fmt.Fprintf(table, "%s\t%s\t%s\n", columns[0][row+1], columns[1][row], columns[2][row])
		}
	} else {
		// The first line of each, the count of games or the game's number, says nothing here.
		for i, lines := range columns {
			_, _ = fmt.Fprintf(table, "%s\t%s\n", titles[i], strings.Join(lines[1:], "\n\t"))
		}
	}
	_ = table.Flush()
	return out.String()
}

// diff shows the changed lines with a line of context on each side.
func diff(listing engine.Listing) string {
	signs := map[engine.Change]string{engine.Kept: " ", engine.Added: "+", engine.Removed: "-"}
	changed := func(line engine.Line) bool { return line.Change != engine.Kept }
	var out strings.Builder
	last := -1
	for i, line := range listing {
		if !slices.ContainsFunc(listing[max(i-1, 0):min(i+2, len(listing))], changed) {
			continue
		}
		if last >= 0 && i > last+1 {
			out.WriteString(" ...\n")
		}
		out.WriteString(strings.TrimRight(signs[line.Change]+line.Text, " ") + "\n")
		last = i
	}
	return out.String()
}
