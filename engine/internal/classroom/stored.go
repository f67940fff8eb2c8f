package classroom

import (
	"encoding/json"
	"fmt"
	"io"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/diagnose"
	"gridstep/engine/internal/exercise"
)

// The form in which a mark is kept. Its messages stay keys, so that it serves every language.

const storedVersion = 1

type storedMark struct {
	Version       int
	Source        string
	Linked        bool
	Behaviour     diagnose.Behaviour
	Verdict       answer.Verdict
	Passed, Total int
	Answers       diagnose.AnswerCount
	Format        exercise.InputFormat
	Method        string
	Bugs          []string
	Notes         []storedNote
	Failure       *storedFailure
	FlagsMayHelp  bool
}

type storedNote struct {
	Message storedMessage
	Quote   string
}

type storedFailure struct {
	answer.Failure
	Where storedMessage
}

// storedMessage keeps the arguments apart by their types, which JSON would lose.
type storedMessage struct {
	Key      string
	Numbers  map[string]int           `json:",omitempty"`
	Texts    map[string]string        `json:",omitempty"`
	Messages map[string]storedMessage `json:",omitempty"`
}

func storeMessage(m engine.Message) storedMessage {
	s := storedMessage{m.Key, map[string]int{}, map[string]string{}, map[string]storedMessage{}}
	for name, value := range m.Args {
		switch value := value.(type) {
		case int:
			s.Numbers[name] = value
		case engine.Message:
			s.Messages[name] = storeMessage(value)
		default:
			s.Texts[name] = fmt.Sprint(value)
		}
	}
	return s
}

func (s storedMessage) message() engine.Message {
	m := engine.Msg(s.Key)
	for name, value := range s.Numbers {
		m.Args[name] = value
	}
	for name, value := range s.Texts {
		m.Args[name] = value
	}
	for name, value := range s.Messages {
		m.Args[name] = value.message()
	}
	return m
}

func encodeOutcome(to io.Writer, o outcome) error {
	r := o.report
	s := storedMark{
		Version: storedVersion, Source: o.source, Linked: o.linked, Behaviour: o.behaviour,
		Verdict: r.Verdict, Passed: r.Passed, Total: r.Total, Answers: r.Answers, Format: r.Format, FlagsMayHelp: r.FlagsMayHelp,
	}
	if r.Match != nil {
		s.Method, s.Bugs = r.Match.Method.ID, r.Match.Bugs
	}
	for _, note := range r.Notes {
		s.Notes = append(s.Notes, storedNote{storeMessage(note.Message), note.Quote})
	}
	if r.Failure != nil {
		s.Failure = &storedFailure{*r.Failure, storeMessage(r.Failure.Where)}
	}
	return json.NewEncoder(to).Encode(s)
}

func decodeOutcome(data []byte, game *engine.Game) (outcome, bool) {
	var s storedMark
	if json.Unmarshal(data, &s) != nil || s.Version != storedVersion || s.Verdict == "" {
		return outcome{}, false
	}
	r := diagnose.Report{Verdict: s.Verdict, Passed: s.Passed, Total: s.Total, Answers: s.Answers, Format: s.Format, FlagsMayHelp: s.FlagsMayHelp}
	if len(s.Bugs) > 0 {
		match, err := game.Program(s.Method, s.Bugs...)
		if err != nil {
			return outcome{}, false
		}
		r.Match = &match
	}
	for _, note := range s.Notes {
		r.Notes = append(r.Notes, answer.Note{Message: note.Message.message(), Quote: note.Quote})
	}
	if s.Failure != nil {
		r.Failure = &s.Failure.Failure
		r.Failure.Where = s.Failure.Where.message()
	}
	return outcome{source: s.Source, linked: s.Linked, report: r, behaviour: s.Behaviour}, true
}
