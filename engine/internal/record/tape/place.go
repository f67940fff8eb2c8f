package tape

import (
	"slices"
	"strconv"
	"strings"
)

// mostHops bounds a chain of aliases, which a damaged tape could close into a ring.
const mostHops = 8

// Variable is one life of a variable: a local is a new one in each call.
type Variable struct {
	Name     string
	Function string // where it is declared; empty for a global
	Serial   int    // tells it from every other variable of the run, in any cursor; later ones are greater
	Value    Value

	id    int
	depth int    // the number of its frame from 1, or 0 for a global
	saved string // Value as a tape spells it, or empty if it has changed since
}

// Place is a variable or a part of it. Path has the positions in lists and among fields, and no
// alias lies on the way. Only its last position may be that of a letter in a string.
type Place struct {
	Variable *Variable
	Path     []int
}

// Value returns what the place holds now, or nil if there is no such part.
func (p Place) Value() *Value {
	if p.Variable == nil {
		return nil
	}
	value := &p.Variable.Value
	for _, at := range p.Path {
		switch {
		case at >= 0 && at < len(value.Items):
			value = &value.Items[at]
		case value.Kind == Text && at >= 0 && at < len(value.Text):
			value = &Value{Kind: Char, Number: int64(value.Text[at])}
		default:
			return nil
		}
	}
	return value
}

// Part is the place of an item or a field.
func (p Place) Part(at int) Place { return Place{p.Variable, append(slices.Clip(p.Path), at)} }

// Equal reports whether two places are the same, also if they come from different cursors.
func (p Place) Equal(other Place) bool { return len(p.Path) == len(other.Path) && p.Holds(other) }

// Holds reports whether another place is this one or a part of it.
func (p Place) Holds(other Place) bool {
	return p.Variable != nil && other.Variable != nil && p.Variable.Serial == other.Variable.Serial &&
		len(p.Path) <= len(other.Path) && slices.Equal(p.Path, other.Path[:len(p.Path)])
}

// String names the place as a program would: a[1][2], or game.cells[3].
func (p Place) String() string {
	if p.Variable == nil {
		return ""
	}
	var name strings.Builder
	name.WriteString(p.Variable.Name)
	for i, at := range p.Path {
		if owner := (Place{p.Variable, p.Path[:i]}).Value(); owner != nil && owner.Kind == Object && at < len(owner.Items) {
			name.WriteString(fieldName(owner.Items[at].Name))
		} else {
			name.WriteString("[" + strconv.Itoa(at) + "]")
		}
	}
	return name.String()
}

// fieldName writes the key of a map in brackets.
func fieldName(name string) string {
	if name == "" || strings.ContainsAny(name[:1], `0123456789-('"[`) {
		return "[" + name + "]"
	}
	return "." + name
}

// Follow returns the place that an alias stands for, and any other place as it is.
func (c *Cursor) Follow(place Place) Place {
	for range mostHops {
		value := place.Value()
		if value == nil || value.Kind != Alias {
			return place
		}
		place = c.place(&words{}, value.Text)
	}
	return Place{}
}

// Target returns the value that an alias stands for, with its variable. Any other value stands for itself.
func (c *Cursor) Target(value *Value) (*Value, *Variable) {
	if value == nil || value.Kind != Alias {
		return value, nil
	}
	place := c.Follow(c.place(&words{}, value.Text))
	return place.Value(), place.Variable
}

// place reads a place as a tape spells it. It has no variable if that is out of scope.
func (c *Cursor) place(w *words, spelled string) Place {
	id, rest, more := strings.Cut(spelled, ".")
	place := Place{Variable: c.variable(w.numberIn(id))}
	if more {
		place.Path = make([]int, 0, 2)
	}
	for more {
		id, rest, more = strings.Cut(rest, ".")
		place.Path = append(place.Path, w.numberIn(id))
	}
	return place
}

// Find returns the place that a name such as a or self.grid means in the top frame, past any alias.
func (c *Cursor) Find(name string) Place {
	first, fields, more := strings.Cut(strings.ReplaceAll(name, "->", "."), ".")
	place := c.named(first)
	if place.Variable == nil && more { // Main.grid, for the static field grid
		place = c.named(name)
		if place.Variable != nil {
			return place
		}
		first, fields, more = strings.Cut(fields, ".")
		place = c.named(first)
	}
	for more {
		first, fields, more = strings.Cut(fields, ".")
		place = c.field(place, first)
	}
	return place
}

// named looks among the locals, the fields of this, the globals, and last the callers' variables,
// which is where a lambda or an inner function has its own.
func (c *Cursor) named(name string) Place {
	var locals []*Variable
	if len(c.Frames) > 0 {
		locals = c.Frames[len(c.Frames)-1].Variables
	}
	if found := newest(locals, name); found != nil {
		return c.Follow(Place{Variable: found})
	}
	if this := newest(locals, "this"); this != nil {
		if field := c.field(c.Follow(Place{Variable: this}), name); field.Variable != nil {
			return field
		}
	}
	if found := newest(c.Globals, name); found != nil {
		return c.Follow(Place{Variable: found})
	}
	// The outermost first, since the owner of an inner function lies below a deep recursion.
	for _, frame := range c.Frames[:min(len(c.Frames), mostHops)] {
		if found := newest(frame.Variables, name); found != nil {
			return c.Follow(Place{Variable: found})
		}
	}
	return Place{}
}

func (c *Cursor) field(owner Place, name string) Place {
	if value := owner.Value(); value != nil && value.Kind == Object {
		for at := range value.Items {
			if value.Items[at].Name == name {
				return c.Follow(owner.Part(at))
			}
		}
	}
	return Place{}
}

func newest(variables []*Variable, name string) *Variable {
	for _, variable := range slices.Backward(variables) {
		if variable.Name == name {
			return variable
		}
	}
	return nil
}
