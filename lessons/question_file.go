package lessons

import (
	"fmt"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/lessons/internal/form"
)

// readQuestion checks the stated answer against the run. shown is nil if the scene cannot be
// run, and then only the form of the question is checked.
func readQuestion(table form.Table, shown *moment) *Question {
	table.Only("prompt", "fact", "reveal", "side", "answer", "hint", "explanation", "fresh", "choice")
	question := &Question{Prompt: readText(table, "prompt"), Explanation: readText(table, "explanation")}
	question.Hint = readText(table, "hint")
	question.Fresh, _ = table.Bool("fresh")
	table.Need("prompt", "fact", "answer")
	stated, hasAnswer := readStated(table, "answer")
	values := readChoices(table, question)
	question.Right.Choice = max(0, slices.Index(values, stated))
	if hasAnswer && values != nil && !slices.Contains(values, stated) {
		table.Fault("answer", engine.Msg("lesson.not-a-choice", "answer", form.Clip(stated, 80)))
	}

	var program engine.Program
	if shown != nil {
		program = shown.program
	}
	faults := table.FaultCount()
	asked, hasFact := readFact(table)
	side := readSide(table, program, engine.Side(min(len(program.Bugs), 1)))
	question.Reveal = readPlace(table, "reveal", program)
	question.fact, _ = table.Value("fact").(string)
	question.side, question.values = side, values
	if shown == nil || !hasFact || table.FaultCount() > faults {
		return question
	}
	later, found := reveal(table, question, *shown)
	if !found {
		return question
	}
	truth, known := asked(later, side)
	if !known {
		table.Fault("fact", engine.Msg("lesson.no-such-fact", "fact", table.Value("fact")))
		return question
	}
	if now, known := asked(*shown, side); later.row <= shown.row || known && now.words == truth.words {
		table.Fault("fact", engine.Msg("lesson.answer-in-view"))
	}
	if hasAnswer && stated != truth.words && !slices.Contains(truth.alike, stated) {
		table.Fault("answer", engine.Msg("lesson.wrong-answer", "answer", form.Clip(stated, 80), "truth", truth.words))
	}
	if !table.Has("choice") {
		if truth.kind == KindChoice {
			table.Fault("fact", engine.Msg("lesson.needs-choices"))
		}
		question.Kind, question.Right, question.Slots, question.Cells = truth.kind, truth.answer, truth.slots, truth.cells
	}
	return question
}

// reveal goes to the question's step, which is the last unless it names one.
func reveal(table form.Table, question *Question, at moment) (moment, bool) {
	if !table.Has("reveal") {
		at.row = at.run.Len() - 1
		question.Reveal = at.run.Place(at.row)
		return at, true
	}
	row, found := at.run.Find(question.Reveal)
	if !found {
		table.Fault("reveal", unreached(at.run, question.Reveal))
	}
	at.row = row
	return at, found
}

// readChoices returns the value of each choice.
func readChoices(table form.Table, question *Question) []string {
	choices, ok := table.Tables("choice")
	if ok && len(choices) < 2 {
		table.Fault("choice", engine.Msg("lesson.few-choices"))
	}
	var values []string
	for _, choice := range choices {
		choice.Only("value", "text", "feedback")
		choice.Need("value", "feedback")
		value, ok := readStated(choice, "value")
		if ok && slices.Contains(values, value) {
			choice.Fault("value", engine.Msg("lesson.same-choice", "value", form.Clip(value, 80)))
		}
		label := readText(choice, "text")
		if label == nil {
			label = Text{"": "`" + value + "`"}
		}
		values = append(values, value)
		question.Choices = append(question.Choices, Choice{Text: label, Feedback: readText(choice, "feedback")})
	}
	return values
}

// readStated reads a number, a list of numbers or a string, in the spelling of [value.words].
func readStated(table form.Table, key string) (string, bool) {
	switch stated := table.Value(key).(type) {
	case nil:
		return "", false
	case int64:
		return fmt.Sprint(stated), true
	case string:
		return strings.Join(strings.Fields(stated), " "), true
	case []any:
		if !slices.ContainsFunc(stated, func(item any) bool { _, whole := item.(int64); return !whole }) {
			return spaced(stated), true
		}
	}
	table.Fault(key, engine.Msg("lesson.want-answer", "key", key))
	return "", false
}

func spaced[T any](items []T) string { return strings.Trim(fmt.Sprint(items), "[]") }
