package ui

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
)

type huntStage uint8

const (
	pointing huntStage = iota
	accusing
	solved
)

// hunting shows a buggy run as if it were the plain one, until its bug is named.
type hunting struct {
	on    *practiceScreen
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

func (e *hunting) start(on *practiceScreen) {
	e.on = on
	on.open(e.hunt.Plain)
	on.session.Substitute(e.hunt.Run)
}

func (e *hunting) point() {
	s := e.on.session
	e.on.player.pause()
	if e.verdict, e.pointedAt = e.hunt.Point(s.Level(), s.Row()), s.Row(); e.verdict.Right {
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

func (e *hunting) passages() []passage {
	w, s := e.on.w, e.on.session
	switch e.stage {
	case solved:
		feedback := w.verdictPassage(e.verdict)
		if e.gaveUp {
			feedback.tone = toneNote
		}
		return []passage{w.said(toneAside, "learn.find-solved"), feedback, w.said(tonePlain, "learn.find-compare")}
	case accusing:
		prompt := map[bool]string{false: "learn.find-name", true: "learn.find-mend"}[e.byMend]
		passages := []passage{w.said(toneAside, "learn.find-second"), w.verdictPassage(e.verdict), w.said(tonePrompt, prompt)}
		for i := range e.hunt.Suspects {
			passages = append(passages, e.suspect(i))
		}
		return append(passages, w.said(toneAside, "learn.how-choice"))
	}
	passages := []passage{w.said(toneAside, "learn.find-first"), w.said(tonePrompt, "practice.find.start")}
	if way := s.Puzzle().Direction; way != 0 {
		passages = append(passages, w.said(tonePlain, "learn.find-setting",
			"method", engine.Msg("method."+s.Program().Method.ID), "way", engine.Msg("direction."+string(way))))
	}
	passages = append(passages, w.said(tonePlain, "learn.find-how"))
	// Some bugs show only in what is printed.
	if printed := strings.TrimSpace(e.hunt.Step(s.Row()).Output); printed != "" {
		passages = append(passages, w.said(toneAside, "side.printed"),
			passage{tone: toneOption, spans: []lessons.Span{{Text: strings.ReplaceAll(printed, "\n\n", "\n")}}})
	}
	if e.pointedAt == s.Row() {
		passages = append(passages, w.joined(toneNote, w.worded(e.verdict.Feedback...)...))
	}
	return passages
}

func (e *hunting) suspect(index int) passage {
	w := e.on.w
	option := plainPassage(toneOption, w.Printer.Say(e.hunt.Suspects[index].Title))
	if e.byMend {
		var lines []string
		out, in := e.hunt.Mend(index, w.codeLanguage())
		for _, line := range out {
			lines = append(lines, "- "+line)
		}
		for _, line := range in {
			lines = append(lines, "+ "+line)
		}
		option.spans = []lessons.Span{{Text: strings.Join(lines, "\n"), Code: true}}
	}
	option.option = index + 1
	return option
}

func (e *hunting) offers() []offer {
	at := func(stage huntStage) func() bool { return func() bool { return e.stage == stage } }
	other := func(title string, byMend bool) offer {
		return offer{
			command: command{title: title, keys: typed("mM"), run: func() { e.byMend = byMend }},
			when:    func() bool { return e.stage == accusing && e.byMend != byMend },
		}
	}
	return []offer{
		{command: command{title: "learn.find-point", keys: named(fyne.KeyReturn), run: e.point}, when: at(pointing), primary: true},
		other("learn.find-by-mend", true), other("learn.find-by-name", false),
		{command: command{title: "learn.show-answer", keys: typed("aA"), run: e.giveUp}, when: func() bool { return e.stage != solved }},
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

func (e *hunting) adjust(moment *stage.Moment) {
	if e.stage != solved {
		moment.Sides[0].Step = e.hunt.Step(e.on.session.Row())
	}
}
