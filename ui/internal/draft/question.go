package draft

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/lessons/text"
)

// Offer is a question that the engine has worked out, for a teacher to pick and then reword.
type Offer struct {
	lessons.Fact
	when   engine.Message
	reveal engine.Place
}

// Offers lists the questions that a later place of the page's run can answer. It may take a while.
func (p Page) Offers(ctx context.Context, reveal engine.Place) (offers []Offer) {
	facts := p.scene.FactsAt(ctx, reveal)
	if facts == nil {
		return nil
	}
	when := when(p.scene, reveal)
	for _, fact := range facts {
		if fact.Name == "outcome" {
			for _, outcome := range []engine.Outcome{engine.NeverActs, engine.StillRight, engine.WrongAnswer} {
				if string(outcome) != fact.Answer {
					fact.Others = append(fact.Others, lessons.OtherAnswer{Answer: string(outcome)})
				}
			}
		}
		if fact.Kind != lessons.KindChoice || len(fact.Others) > 0 {
			offers = append(offers, Offer{fact, when, reveal})
		}
	}
	return offers
}

func when(scene lessons.Scene, reveal engine.Place) engine.Message {
	program, _ := scene.Program() // it has just been run
	run := program.Lockstep(scene.Puzzle())
	from, _ := scene.Row(run)
	to, _ := run.Find(reveal)
	steps := run.StopAt(scene.Level, to) - run.StopAt(scene.Level, from)
	when := engine.Msg("ask.when.soon")
	if to == run.Len()-1 {
		when = engine.Msg("ask.when.end")
	} else if steps > 0 && run.Stop(scene.Level, run.StopAt(scene.Level, to)) == to {
		when = engine.Msg("ask.when.steps", "count", steps)
	}
	if len(program.Bugs) > 0 {
		return engine.Msg("ask.when.buggy", "when", when)
	}
	return when
}

// Title names the fact.
func (o Offer) Title() engine.Message {
	name, argument, _ := strings.Cut(o.Name, " ")
	return engine.Msg("ask.fact."+name, "which", argument)
}

// Label words an answer to the question.
func (o Offer) Label(printer *text.Printer, answer string) string {
	if row, column, _ := strings.Cut(answer, " "); o.Kind == lessons.KindCell {
		return printer.T("ask.cell", "row", row, "column", column)
	} else if o.Name == "outcome" {
		return printer.T("outcome." + answer)
	}
	return answer
}

// Source says whose answer another one is. It is zero for one that is only there to choose from.
func (o Offer) Source(other lessons.OtherAnswer) engine.Message {
	switch {
	case other.Bug != "":
		return engine.Msg("ask.of-bug", "bug", engine.Msg("bug."+other.Bug+".title"))
	case o.Name == "outcome":
		return engine.Message{}
	default:
		return engine.Msg("ask.of-correct")
	}
}

// WithQuestion asks an offer's question, with first words in one language. With no wrong choices,
// the answer is typed or clicked.
func (p Page) WithQuestion(o Offer, wrong []lessons.OtherAnswer, printer *text.Printer) Page {
	worded := func(words string) values { return values{printer.Language(): words} }
	name, argument, _ := strings.Cut(o.Name, " ")
	reveal := values{"anchor": o.reveal.Anchor, "occurrence": int64(o.reveal.Occurrence)}
	if o.reveal.Side == engine.Buggy {
		reveal["side"] = "buggy"
	}
	question := values{
		"prompt": worded(printer.T("ask.prompt."+name, "when", o.when, "which", argument)), "fact": o.Name, "reveal": reveal, "answer": o.value(o.Answer),
	}
	all := append([]lessons.OtherAnswer{{Answer: o.Answer}}, wrong...)
	slices.SortFunc(all, func(a, b lessons.OtherAnswer) int { // so that the right one may stand anywhere
		return cmp.Or(len(a.Answer)-len(b.Answer), strings.Compare(a.Answer, b.Answer))
	})
	var choices []any
	for _, other := range all {
		reply := o.Source(other)
		if other.Answer == o.Answer {
			reply = engine.Msg("ask.reply.right")
		} else if reply.Key == "" {
			reply = engine.Msg("ask.reply.wrong")
		}
		choice := values{"value": o.value(other.Answer), "feedback": worded(printer.Say(reply))}
		if label := o.Label(printer, other.Answer); label != other.Answer {
			choice["text"] = worded(label)
		}
		choices = append(choices, choice)
	}
	if len(wrong) > 0 {
		question["choice"] = choices
	}
	p.table = p.with("question", question)
	return p
}

// value is an answer as a person would write it in the file.
func (o Offer) value(answer string) any {
	var numbers []any
	for field := range strings.FieldsSeq(answer) {
		number, err := strconv.ParseInt(field, 10, 64)
		if err != nil || o.Kind == lessons.KindChoice {
			return answer
		}
		numbers = append(numbers, number)
	}
	if o.Kind == lessons.KindNumber {
		return numbers[0]
	}
	return numbers
}

// WithoutQuestion takes the question away.
func (p Page) WithoutQuestion() Page {
	p.table = p.with("question", nil)
	return p
}

// Answer is that of the question, as the file states it.
func (p Page) Answer() string { return stated(get(p.now, "question.answer")) }

// QuestionHolds runs the scene, and reports whether its question, if any, is still sound.
func (p Page) QuestionHolds() bool {
	filler := lessons.Text{"": "?"}
	for _, field := range p.Fields() {
		p = p.WithText(field.Path, filler)
	}
	_, err := New(filler).WithPages(p).Lesson()
	return err == nil
}
