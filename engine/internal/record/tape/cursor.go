package tape

import (
	"slices"
	"strings"
)

// mostVariables bounds the IDs, so that a damaged tape cannot make us take much memory.
const mostVariables = 1 << 22

// Cursor is the state of the program after one step. Next changes it in place, with all that it
// points to, so copy what must last.
type Cursor struct {
	Step
	Index   int
	Frames  []Frame // outermost first
	Globals []*Variable

	Changes  []Change // what this step did, in order
	Accesses []Access
	Printed  string

	tape      *Tape
	offset    int // where the next step's events begin
	byID      []*Variable
	ending    Ending
	accessing bool
}

// Frame is one open call.
type Frame struct {
	Function  string
	Line      int // the line that it is at
	Variables []*Variable
}

// Change is a new value in a place.
type Change struct {
	Place Place
	How   How
	Old   Value // for Set; for Cut, a List of the items that went
}

// How is a kind of change.
type How uint8

// The kinds of change.
const (
	Set How = iota
	Declared
	Appended
	Cut
)

// SkipAccesses leaves Accesses empty from now on, which makes a long walk much quicker.
func (c *Cursor) SkipAccesses() *Cursor {
	c.accessing = false
	return c
}

// Next moves on by one step, if there is one.
func (c *Cursor) Next() bool {
	if c.Index+1 >= c.tape.Len() {
		return false
	}
	if !c.advance() { // the tape was given an ending that it did not have
		c.Index++
	}
	c.Step = c.tape.Step(c.Index)
	if len(c.Frames) > 0 {
		c.Frames[len(c.Frames)-1].Line = c.Line
	}
	return true
}

// advance applies the events of one step. It fails at the end of the text, and at any damage.
func (c *Cursor) advance() bool {
	c.Changes, c.Accesses, c.Printed = c.Changes[:0], c.Accesses[:0], ""
	for {
		text := c.tape.text[c.offset:]
		end := strings.IndexByte(text, '\n')
		if end < 1 {
			return false
		}
		w := words{rest: strings.TrimSuffix(text[min(2, end):end], "\r")}
		isStep := c.apply(text[0], &w)
		if w.bad {
			return false
		}
		c.offset += end + 1
		if isStep {
			c.Index++
			c.Depth = len(c.Frames)
			return true
		}
	}
}

func (c *Cursor) apply(event byte, w *words) (isStep bool) {
	switch event {
	case 's', 't', 'f', 'e':
		c.Kind, c.Line = StepKind(event), w.number()
		return true
	case '!':
		cause := Cause(w.next())
		c.Kind, c.Line = Died, w.number()
		c.ending = Ending{Cause: cause, Words: unescape(w.rest)}
		return true
	case 'c':
		if line := w.number(); len(c.Frames) > 0 && line > 0 {
			c.Frames[len(c.Frames)-1].Line = line
		}
		c.Frames = append(c.Frames, Frame{Function: unescape(w.next())})
	case 'r':
		c.closeFrame()
	case 'v', 'g':
		c.declare(w, event == 'g' || len(c.Frames) == 0)
	case 'x':
		c.forget(c.variable(w.number()))
	case '=':
		c.set(w)
	case '<':
		c.cut(w)
	case 'i', 'w':
		if c.accessing {
			c.Accesses = append(c.Accesses, c.access(w, event == 'w'))
		}
	case 'o':
		c.Printed += unescape(w.rest)
	default:
		w.bad = true
	}
	return false
}

func (c *Cursor) variable(id int) *Variable {
	if id < 0 || id >= len(c.byID) {
		return nil
	}
	return c.byID[id]
}

func (c *Cursor) closeFrame() {
	if len(c.Frames) == 0 {
		return
	}
	last := len(c.Frames) - 1
	for _, variable := range c.Frames[last].Variables {
		c.byID[variable.id] = nil
	}
	c.Frames = c.Frames[:last]
}

func (c *Cursor) declare(w *words, global bool) {
	variable := &Variable{id: w.number(), Name: unescape(w.next()), Value: w.value(0), Serial: c.offset}
	if w.bad = w.bad || variable.id < 0 || variable.id >= mostVariables; w.bad {
		return
	}
	if !global {
		variable.depth, variable.Function = len(c.Frames), c.Frames[len(c.Frames)-1].Function
	}
	c.forget(c.variable(variable.id))
	c.keep(variable)
	c.Changes = append(c.Changes, Change{Place: Place{Variable: variable}, How: Declared})
}

func (c *Cursor) scope(variable *Variable) *[]*Variable {
	if variable.depth == 0 {
		return &c.Globals
	}
	return &c.Frames[variable.depth-1].Variables
}

func (c *Cursor) keep(variable *Variable) {
	if missing := variable.id + 1 - len(c.byID); missing > 0 {
		c.byID = append(c.byID, make([]*Variable, missing)...)
	}
	c.byID[variable.id] = variable
	scope := c.scope(variable)
	*scope = append(*scope, variable)
}

func (c *Cursor) forget(variable *Variable) {
	if variable == nil {
		return
	}
	c.byID[variable.id] = nil
	scope := c.scope(variable)
	*scope = slices.DeleteFunc(*scope, func(other *Variable) bool { return other == variable })
}

// Alive reports whether a variable of this cursor is still in scope.
func (c *Cursor) Alive(variable *Variable) bool {
	return variable != nil && c.variable(variable.id) == variable
}

// set passes over a place that is not there, such as one beyond the items that a list shows.
func (c *Cursor) set(w *words) {
	place, value := c.place(w, w.next()), w.value(0)
	if w.bad || place.Variable == nil || len(place.Path) > mostNesting {
		return
	}
	place.Variable.saved = ""
	target := &place.Variable.Value
	if last := len(place.Path) - 1; last >= 0 {
		owner, at := Place{place.Variable, place.Path[:last]}.Value(), place.Path[last]
		switch {
		case owner == nil || at < 0:
			return
		case at < len(owner.Items):
			target = &owner.Items[at]
		case owner.Kind == List && int64(at) == owner.Number:
			if owner.Number++; at == len(owner.Items) {
				owner.Items = append(owner.Items, value)
				c.Changes = append(c.Changes, Change{Place: place, How: Appended})
			}
			return
		default:
			return
		}
	}
	c.Changes = append(c.Changes, Change{Place: place, Old: *target})
	value.Name = target.Name
	*target = value
}

func (c *Cursor) cut(w *words) {
	place, length := c.place(w, w.next()), w.number()
	list := place.Value()
	if w.bad || list == nil || list.Kind != List || length < 0 {
		return
	}
	kept := min(length, len(list.Items))
	gone := Value{Kind: List, Number: list.Number - int64(length), Items: slices.Clone(list.Items[kept:])}
	place.Variable.saved, list.Number, list.Items = "", int64(length), list.Items[:kept]
	c.Changes = append(c.Changes, Change{Place: place, How: Cut, Old: gone})
}
