package draft

import (
	"slices"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/lessons"
	"gridstep/lessons/text"
)

func TestTheEngineGivesTheAnswerAndTheBugsTheWrongChoices(t *testing.T) {
	page := read(t, byHand).Pages()[0]
	offers := page.Offers(t.Context(), engine.Place{Anchor: "written", Occurrence: 1})
	if row := offers[0]; row.Name != "row 0" || row.Answer != "4 4 0 0" || !slices.Contains(row.Others, lessons.OtherAnswer{Answer: "8 0 0 0", Bug: "merge-twice"}) {
		t.Errorf("%+v", row)
	}
	if slices.ContainsFunc(offers, func(o Offer) bool { return o.Name == "row 1" }) || page.Offers(t.Context(), engine.Place{Anchor: "start", Occurrence: 1}) != nil {
		t.Error("something is offered that the scene shows already")
	}
	moved := page.Scene()
	moved.Place = engine.Place{Anchor: "written", Occurrence: 1}
	if !page.QuestionHolds() || page.WithScene(moved).QuestionHolds() {
		t.Error("a question holds just while its answer lies ahead")
	}
}

func TestEveryOfferMakesASoundQuestion(t *testing.T) {
	asked, words := map[string]bool{}, lessons.Text{"": "x"}
	for _, game := range games.All() {
		for n, bugs := range [][]string{nil, {game.Bugs[0].ID}, {game.Bugs[3].ID}} {
			program, _ := game.Program("", bugs...)
			puzzle := game.Bugs[[]int{9, 0, 3}[n]].Example
			run := program.Lockstep(puzzle)
			page := NewPage(lessons.Scene{Input: games.NewInput(game, puzzle), Method: program.Method.ID, Bugs: bugs, Level: engine.LevelPhase}, words)
			for _, row := range []int{run.Len() / 5, run.Stop(engine.LevelPhase, 1), run.Len() - 1} {
				for i, offer := range page.Offers(t.Context(), run.Place(row)) {
					name, _, _ := strings.Cut(offer.Name, " ")
					asked[name] = true
					wrong, printer := offer.Others, text.For(text.Languages()[i%3])
					if i%2 == 0 && offer.Kind != lessons.KindChoice {
						wrong = nil
					}
					d := New(words).WithPages(page.WithQuestion(offer, wrong, printer))
					lesson, err := d.Lesson()
					if file := string(d.File()) + printer.Say(offer.Title()); err != nil || strings.Contains(file, "ask.") {
						t.Fatalf("%v in\n%s", err, file)
					}
					if q := lesson.Pages[0].Question; len(wrong) > 0 && len(q.Choices) != len(wrong)+1 || len(wrong) == 0 && q.Kind != offer.Kind {
						t.Errorf("%s gives %+v", offer.Name, q)
					}
				}
			}
		}
	}
	if len(asked) < 13 {
		t.Errorf("only these were offered: %v", asked)
	}
}

func TestAHintOrAPaneRaisesTheVersion(t *testing.T) {
	d := read(t, byHand)
	first := d.Pages()[0]
	for want, pages := range map[string][]Page{
		"version = 1": {first.WithShow(nil)},
		"version = 2": {first.WithShow([]lessons.Pane{lessons.PaneOutput}), first.WithText(Hint, lessons.Text{"": "Look."})},
	} {
		for _, page := range pages {
			if file := string(d.WithPages(page).File()); !strings.Contains(file, want) || len(read(t, file).Pages()) != 1 {
				t.Errorf("want %s in\n%s", want, file)
			}
		}
	}
}
