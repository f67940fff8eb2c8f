package record

import (
	"slices"
	"strconv"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/record/tape"
)

// mostNamed is how many variables a caption lists.
const mostNamed = 3

// caption says what a step did, and nothing of why.
func (r *Recording) caption(c *tape.Cursor) engine.Message {
	d := &describer{Cursor: c, python: r.Language == engine.Python}
	did, didAny := d.effect()
	switch c.Kind {
	case tape.Died:
		return r.death(c)
	case tape.Entered:
		return d.entry()
	case tape.TestHeld, tape.TestFell:
		key := "record.step." + r.testKind(c.Line) + "." + strconv.FormatBool(c.Kind == tape.TestHeld)
		if didAny {
			return engine.Msg(key+".after", "line", c.Line, "did", did)
		}
		if values := r.testedValues(d); values != "" {
			return engine.Msg(key+".with", "line", c.Line, "values", values)
		}
		return engine.Msg(key, "line", c.Line)
	case tape.Statement:
	}
	switch word := r.firstWord(c.Line); {
	case didAny:
		return engine.Msg("record.step.does", "line", c.Line, "did", did)
	case word == "return" && len(c.Frames) > 0:
		return engine.Msg("record.step.return", "line", c.Line, "function", printable(c.Frames[len(c.Frames)-1].Function))
	case r.backFromCall(c):
		return engine.Msg("record.step.back", "line", c.Line)
	case word == "break" || word == "continue":
		return engine.Msg("record.step."+word, "line", c.Line)
	default:
		return engine.Msg("record.step.runs", "line", c.Line)
	}
}

func (r *Recording) backFromCall(c *tape.Cursor) bool {
	return c.Index > 0 && r.take.Tape.Step(c.Index-1).Depth > c.Depth
}

// testedValues is empty after a call, which may have changed them.
func (r *Recording) testedValues(d *describer) string {
	if d.Line > len(r.Listing) || r.testKind(d.Line) == "loop" || r.backFromCall(d.Cursor) {
		return ""
	}
	return d.tested(r.Listing[d.Line-1].Text)
}

// firstWord is empty for a line of several statements, since we cannot tell which of them ran.
func (r *Recording) firstWord(line int) string {
	if line < 1 || line > len(r.Listing) {
		return ""
	}
	text := strings.TrimLeft(r.Listing[line-1].Text, " \t{}")
	end := strings.IndexFunc(text+" ", func(r rune) bool { return r < 'a' || r > 'z' })
	if word := text[:end]; word == "for" || word == "while" {
		if strings.Contains(text, "if") {
			return ""
		}
	} else if strings.Count(text, ";") > 1 {
		return ""
	}
	if rest := text[end:]; rest != "" && !strings.ContainsAny(rest[:1], " \t(;") {
		return ""
	}
	return text[:end]
}

func (r *Recording) testKind(line int) string {
	if r.firstWord(line) == "for" {
		return "loop"
	}
	return "test"
}

func (d *describer) entry() engine.Message {
	if len(d.Frames) == 0 {
		return engine.Msg("record.step.runs", "line", d.Line)
	}
	frame := d.Frames[len(d.Frames)-1]
	if len(d.Frames) == 1 && d.Index == 0 {
		return engine.Msg("record.step.start", "line", d.Line)
	}
	var given []string
	for _, variable := range frame.Variables {
		value := d.Follow(tape.Place{Variable: variable}).Value()
		if value == nil || value.Kind == tape.Object || slices.ContainsFunc(value.Items, hasParts) || len(given) > mostNamed {
			continue
		}
		if text := d.text(value, inCaption); !hasParts(*value) || !strings.Contains(text, ellipsis) {
			given = append(given, printable(variable.Name)+" = "+text)
		}
	}
	if len(given) == 0 {
		return engine.Msg("record.step.enter", "line", d.Line, "function", printable(frame.Function))
	}
	return engine.Msg("record.step.enter.with", "line", d.Line, "function", printable(frame.Function), "values", strings.Join(given, ", "))
}

// effect is the part of a sentence that follows "Line 12".
func (d *describer) effect() (engine.Message, bool) {
	var clauses []engine.Message
	changes := d.ownChanges()
	if len(changes) > 2 {
		clauses = append(clauses, d.manyChanges(changes))
	} else {
		for _, change := range changes {
			clauses = append(clauses, d.change(change))
		}
	}
	if d.Printed != "" {
		clauses = append(clauses, printed(d.Printed))
	}
	if len(clauses) == 0 {
		return d.rewrite()
	}
	all := clauses[0]
	for _, clause := range clauses[1:] {
		all = engine.Msg("record.did.both", "first", all, "second", clause)
	}
	return all, true
}

// ownChanges leaves out what only keeps the tape in order: globals coming into view, and a value
// that is the same under a new guise.
func (d *describer) ownChanges() []tape.Change {
	return slices.DeleteFunc(slices.Clone(d.Changes), func(change tape.Change) bool {
		now := change.Place.Value()
		switch {
		case now == nil || !d.Alive(change.Place.Variable):
			return true
		case change.How == tape.Declared:
			return !d.python && slices.Contains(d.Globals, change.Place.Variable)
		default:
			return change.How == tape.Set && (now.Equal(&change.Old) || change.Old.Kind == tape.Alias && now.Kind != tape.Alias && hasParts(*now) && len(d.Changes) > 1)
		}
	})
}

func (d *describer) change(change tape.Change) engine.Message {
	name, now := d.nameOf(change.Place), change.Place.Value()
	target := d.Follow(change.Place)
	switch last := len(change.Place.Path) - 1; {
	case change.How == tape.Appended:
		list := tape.Place{Variable: change.Place.Variable, Path: change.Place.Path[:last]}
		return engine.Msg("record.did.append", "name", d.nameOf(list), "new", d.text(now, inCaption))
	case change.How == tape.Cut:
		return engine.Msg("record.did.cut", "name", name, "count", int(now.Number))
	case change.How == tape.Declared && neverSet(now):
		return engine.Msg("record.did.declare", "name", name)
	case now.Kind == tape.Alias && target.Variable != nil:
		return engine.Msg("record.did.alias", "name", name, "other", printable(target.String()))
	case strings.Contains(d.text(now, inCaption), ellipsis) && change.How == tape.Declared:
		return engine.Msg("record.did.create", "name", name)
	case strings.Contains(d.text(now, inCaption), ellipsis):
		return engine.Msg("record.did.several", "names", name)
	case change.How == tape.Declared || neverSet(&change.Old) || hasParts(change.Old):
		return engine.Msg("record.did.set", "name", name, "new", d.text(now, inCaption))
	default:
		return engine.Msg("record.did.change", "name", name, "old", d.text(&change.Old, inCaption), "new", d.text(now, inCaption))
	}
}

func neverSet(value *tape.Value) bool {
	return value.Kind == tape.Unset || len(value.Items) > 0 && neverSet(&value.Items[0]) && neverSet(&value.Items[len(value.Items)-1])
}

func (d *describer) manyChanges(changes []tape.Change) engine.Message {
	var names []string
	key := "record.did.create"
	for _, change := range changes {
		if name := printable(change.Place.Variable.Name); !slices.Contains(names, name) {
			names = append(names, name)
		}
		if change.How != tape.Declared {
			key = "record.did.several"
		}
	}
	if len(names) > 2*mostNamed {
		names = append(names[:2*mostNamed], ellipsis)
	}
	if key == "record.did.create" {
		return engine.Msg(key, "name", strings.Join(names, ", "))
	}
	return engine.Msg(key, "names", strings.Join(names, ", "))
}

// nameOf prefers the name that the line itself uses, which may be that of a parameter.
func (d *describer) nameOf(place tape.Place) string {
	for _, access := range d.Accesses {
		if access.Write && access.Place.Equal(place) {
			return printable(access.String())
		}
	}
	return printable(place.String())
}

// rewrite tells of an assignment that changed nothing.
func (d *describer) rewrite() (engine.Message, bool) {
	for _, access := range d.Accesses {
		if outside := access.Outside; outside != nil && access.Write {
			return engine.Msg("record.did.outside", "name", printable(access.String())), true
		}
		if value := access.Place.Value(); access.Write && value != nil && value.Whole() && d.Kind == tape.Statement {
			return engine.Msg("record.did.same", "name", printable(access.String()), "new", d.text(value, inCaption)), true
		}
	}
	return engine.Message{}, false
}

func printed(text string) engine.Message {
	switch lines := strings.Count(strings.TrimSpace(text), "\n") + 1; {
	case strings.Trim(text, "\r\n") == "":
		return engine.Msg("record.did.print.line-end")
	case strings.TrimSpace(text) == "":
		return engine.Msg("record.did.print.space")
	case lines > 1:
		return engine.Msg("record.did.print.lines", "count", lines)
	default:
		return engine.Msg("record.did.print", "text", printable(shorten(strings.TrimSpace(answer.Plain(text)), 2*inCaption)))
	}
}
