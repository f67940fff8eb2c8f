package exercises

import (
	"context"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/practice"
	"gridstep/ui/internal/stage"
	"gridstep/ui/internal/study"
)

type huntStage uint8

const (
	pointing huntStage = iota
	accusing
	solved
)

// hunting shows a buggy run as if it were the plain one, until its bug is named.
type hunting struct {
	on    *Screen
	hunt  *practice.Hunt
	stage huntStage
	// byMend offers the suspects as changes to the code.
	byMend  bool
	verdict practice.Verdict
	tone    study.Tone // of the verdict, once the hunt is solved
	// pointedAt is the row that a verdict on pointing is about.
	pointedAt int
}

func dealHunt(_ context.Context, source *practice.Source, game *engine.Game) (exercise, error) {
	return &hunting{hunt: source.FindTheBug(game), pointedAt: -1}, nil
}

func (e *hunting) start(on *Screen) {
	e.on = on
	on.open(e.hunt.Plain)
	on.session.Watch(e.hunt)
}

func (e *hunting) point() {
	s := e.on.session
	e.on.player.Pause()
	e.verdict, e.pointedAt = e.hunt.Point(s.Level(), s.Row()), s.Row()
	if e.verdict.Right {
		e.stage = accusing
	}
}

func (e *hunting) pick(suspect int) {
	if e.stage == accusing && suspect >= 0 && suspect < len(e.hunt.Suspects) {
		verdict := e.hunt.Accuse(suspect)
		e.solve(verdict, study.ToneOf(verdict.Right))
		e.on.count(verdict)
	}
}

// giveUp counts no mistake, since it may be a teacher's way to show the answer.
func (e *hunting) giveUp() {
	e.solve(practice.Verdict{Feedback: e.hunt.Accuse(0).Feedback[1:]}, study.Note)
}

func (e *hunting) solve(verdict practice.Verdict, tone study.Tone) {
	e.stage, e.verdict, e.tone = solved, verdict, tone
	e.on.open(e.hunt.Solution)
}

func (e *hunting) write(page *study.Page) {
	switch e.stage {
	case pointing:
		e.writePointing(page)
	case accusing:
		e.writeSuspects(page)
	case solved:
		page.Say(study.Aside, "learn.find-solved")
		page.Tell(e.tone, e.verdict.Feedback...)
		page.Say(study.Plain, "learn.find-compare")
	}
}

func (e *hunting) writePointing(page *study.Page) {
	s := e.on.session
	page.Say(study.Aside, "learn.find-first")
	page.Say(study.Prompt, "practice.find.start")
	if len(s.Game().Directions) > 0 {
		page.Say(study.Plain, "learn.find-setting",
			"method", engine.Msg("method."+s.Program().Method.ID), "way", engine.Msg("direction."+string(s.Puzzle().Direction)))
	}
	page.Say(study.Plain, "learn.find-how")
	// Some bugs show only in what is printed.
	if printed := strings.TrimSpace(e.hunt.Run().Trace(engine.Correct).Step(s.Row()).Output); printed != "" {
		page.Say(study.Aside, "side.printed")
		page.Write(study.Option, strings.ReplaceAll(printed, "\n\n", "\n"))
	}
	if e.pointedAt == s.Row() {
		page.Tell(study.Note, e.verdict.Feedback...)
	}
}

func (e *hunting) writeSuspects(page *study.Page) {
	prompt := "learn.find-name"
	if e.byMend {
		prompt = "learn.find-mend"
	}
	page.Say(study.Aside, "learn.find-second")
	page.Tell(study.Right, e.verdict.Feedback...)
	page.Say(study.Prompt, prompt)
	for i := range e.hunt.Suspects {
		page.Add(study.Passage{Tone: study.Option, Spans: e.suspect(i), Option: i + 1})
	}
	page.Say(study.Aside, "learn.how-choice")
}

func (e *hunting) suspect(index int) []lessons.Span {
	if !e.byMend {
		return []lessons.Span{{Text: e.on.ui.Printer.Say(e.hunt.Suspects[index].Title)}}
	}
	out, in := e.hunt.Mend(index, e.on.ui.CodeLanguage())
	out = kit.Labels(out, func(line string) string { return "- " + line })
	in = kit.Labels(in, func(line string) string { return "+ " + line })
	return study.Code(strings.Join(append(out, in...), "\n"))
}

func (e *hunting) offers() []study.Offer {
	at := func(stage huntStage) func() bool { return func() bool { return e.stage == stage } }
	other := func(title string, byMend bool) study.Offer {
		return study.Offer{
			Command: kit.Command{Title: title, Keys: kit.Typed("mM"), Run: func() { e.byMend = byMend }},
			When:    func() bool { return e.stage == accusing && e.byMend != byMend },
		}
	}
	return []study.Offer{
		{Command: kit.Command{Title: "learn.find-point", Keys: kit.Named(fyne.KeyReturn), Run: e.point}, When: at(pointing), Primary: true},
		other("learn.find-by-mend", true), other("learn.find-by-name", false),
		{Command: kit.Command{Title: "learn.show-answer", Keys: kit.Typed("aA"), Run: e.giveUp}, When: func() bool { return e.stage != solved }},
		e.on.anotherOffer(at(solved)),
	}
}

func (*hunting) steps() bool { return true }

func (e *hunting) press(key kit.Key) bool {
	if e.stage != accusing || !unicode.IsDigit(key.Rune) {
		return false
	}
	e.pick(int(key.Rune - '1'))
	return true
}

func (*hunting) tapCell(engine.Cell) bool { return true }

func (*hunting) adjust(*stage.Moment) {}
