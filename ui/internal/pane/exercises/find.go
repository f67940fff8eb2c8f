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
	gaveUp  bool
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
		e.solve(e.hunt.Accuse(suspect))
		e.on.count(e.verdict)
	}
}

// giveUp counts no mistake, since it may be a teacher's way to show the answer.
func (e *hunting) giveUp() {
	e.gaveUp = true
	e.solve(practice.Verdict{Feedback: e.hunt.Accuse(0).Feedback[1:]})
}

func (e *hunting) solve(verdict practice.Verdict) {
	e.stage, e.verdict = solved, verdict
	e.on.open(e.hunt.Solution)
}

func (e *hunting) passages() []study.Passage {
	ui, s := e.on.ui, e.on.session
	switch e.stage {
	case solved:
		feedback := study.Verdict(ui.Kit, e.verdict)
		if e.gaveUp {
			feedback.Tone = study.Note
		}
		return []study.Passage{study.Said(ui.Kit, study.Aside, "learn.find-solved"), feedback, study.Said(ui.Kit, study.Plain, "learn.find-compare")}
	case accusing:
		prompt := map[bool]string{false: "learn.find-name", true: "learn.find-mend"}[e.byMend]
		passages := []study.Passage{study.Said(ui.Kit, study.Aside, "learn.find-second"), study.Verdict(ui.Kit, e.verdict), study.Said(ui.Kit, study.Prompt, prompt)}
		for i := range e.hunt.Suspects {
			passages = append(passages, e.suspect(i))
		}
		return append(passages, study.Said(ui.Kit, study.Aside, "learn.how-choice"))
	}
	passages := []study.Passage{study.Said(ui.Kit, study.Aside, "learn.find-first"), study.Said(ui.Kit, study.Prompt, "practice.find.start")}
	if len(s.Game().Directions) > 0 {
		passages = append(passages, study.Said(ui.Kit, study.Plain, "learn.find-setting",
			"method", engine.Msg("method."+s.Program().Method.ID), "way", engine.Msg("direction."+string(s.Puzzle().Direction))))
	}
	passages = append(passages, study.Said(ui.Kit, study.Plain, "learn.find-how"))
	// Some bugs show only in what is printed.
	if printed := strings.TrimSpace(e.hunt.Run().Trace(engine.Correct).Step(s.Row()).Output); printed != "" {
		passages = append(passages, study.Said(ui.Kit, study.Aside, "side.printed"),
			study.Passage{Tone: study.Option, Spans: []lessons.Span{{Text: strings.ReplaceAll(printed, "\n\n", "\n")}}})
	}
	if e.pointedAt == s.Row() {
		passages = append(passages, study.Told(ui.Kit, study.Note, e.verdict.Feedback...))
	}
	return passages
}

func (e *hunting) suspect(index int) study.Passage {
	ui := e.on.ui
	option := study.Words(study.Option, ui.Printer.Say(e.hunt.Suspects[index].Title))
	if e.byMend {
		var lines []string
		out, in := e.hunt.Mend(index, engine.Language(ui.Settings().Code))
		for _, line := range out {
			lines = append(lines, "- "+line)
		}
		for _, line := range in {
			lines = append(lines, "+ "+line)
		}
		option.Spans = []lessons.Span{{Text: strings.Join(lines, "\n"), Code: true}}
	}
	option.Option = index + 1
	return option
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
