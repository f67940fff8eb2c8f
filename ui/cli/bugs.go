package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gridstep/engine"
	"gridstep/engine/games"
)

type bugJSON struct {
	ID      string   `json:"id"`
	Game    string   `json:"game"`
	Methods []string `json:"methods"`
	Phase   string   `json:"phase"`
	Title   string   `json:"title"`
	Symptom string   `json:"symptom"`
	Why     string   `json:"why"`
	Fix     string   `json:"fix"`
	Example string   `json:"example"`
}

func (a *app) bugsCommand() *cobra.Command {
	var chosen selection
	cmd := newCommand("bugs", "cli.bugs")
	chosen.addGameFlag(cmd)
	chosen.addMethodFlag(cmd)
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		if err := chosen.check(); err != nil {
			return err
		}
		bugs := a.describeBugs(chosen)
		if *asJSON {
			return a.printJSON(map[string]any{"bugs": bugs})
		}
		return a.print(a.bugsText(bugs))
	}
	return cmd
}

func (a *app) describeBugs(chosen selection) []bugJSON {
	var bugs []bugJSON
	for _, game := range games.All() {
		for _, bug := range game.Bugs {
			if chosen.game != "" && chosen.game != game.ID || chosen.method != "" && !slices.Contains(bug.Methods, chosen.method) {
				continue
			}
			say := func(part string) string { return a.text().T("bug." + bug.ID + "." + part) }
			bugs = append(bugs, bugJSON{
				ID: bug.ID, Game: game.ID, Methods: bug.Methods, Phase: bug.Phase, Example: game.Format(bug.Example),
				Title: say("title"), Symptom: say("symptom"), Why: say("why"), Fix: say("fix"),
			})
		}
	}
	return bugs
}

func (a *app) bugsText(bugs []bugJSON) string {
	const idWidth = 15
	var page strings.Builder
	for i, bug := range bugs {
		if i == 0 || bug.Game != bugs[i-1].Game {
			page.WriteString("\n" + a.text().Say(engine.Msg("game."+bug.Game)) + "\n")
		}
		page.WriteString(indent(2, fmt.Sprintf("%-*s%s (%s)", idWidth, bug.ID+" ", bug.Title, strings.Join(bug.Methods, ", "))))
		page.WriteString(indent(2+idWidth, bug.Symptom))
	}
	return strings.TrimPrefix(page.String(), "\n")
}
