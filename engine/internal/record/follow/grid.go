package follow

import (
	"slices"
	"strconv"
	"strings"

	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/record/tape"
)

// name stands for a variable in all its lives.
type name struct{ function, variable string }

func nameOf(v *tape.Variable) name { return name{v.Function, v.Name} }

// in returns the newest variable of the name, or nil.
func (n name) in(c *tape.Cursor) *tape.Variable {
	newest := func(variables []*tape.Variable) *tape.Variable {
		for _, v := range slices.Backward(variables) {
			if nameOf(v) == n {
				return v
			}
		}
		return nil
	}
	for _, frame := range slices.Backward(c.Frames) {
		if frame.Function == n.function {
			if v := newest(frame.Variables); v != nil {
				return v
			}
		}
	}
	return newest(c.Globals)
}

// way leads from a value to a part of it.
type way struct {
	path []int
	text string // as a program writes it: .cells, or [1]
}

func (w way) on(owner *tape.Value, at int) way {
	step := "[" + strconv.Itoa(at) + "]"
	if owner.Kind == tape.Object {
		step = "." + owner.Items[at].Name
	}
	return way{append(slices.Clip(w.path), at), w.text + step}
}

// form is how a grid's two indices lead to a cell.
type form uint8

const (
	nested form = iota // a[i][j]
	flat               // a[i*stride+j]
	keyed              // a[(i, j)]
	apart              // a variable for each i
)

// grid is something in a program that could hold a board.
type grid struct {
	form   form
	owners []name // one, or for a grid held apart one for each row
	// A cell is at owner, outer, [i], middle, [j], inner.
	outer, middle, inner way
}

func (g grid) label() string {
	if g.form == apart {
		return g.owners[0].variable + " … " + g.owners[len(g.owners)-1].variable
	}
	return g.owners[0].variable + g.outer.text
}

// fullLabel tells the fields of a grid's cells apart.
func (g grid) fullLabel() string {
	switch {
	case g.middle.text == "" && g.inner.text == "":
		return g.label()
	case g.form == nested:
		return g.label() + "[]" + g.middle.text + "[]" + g.inner.text
	default:
		return g.label() + "[]" + g.inner.text
	}
}

func (g grid) id() string {
	return g.owners[0].function + " " + g.fullLabel() + " " + strconv.Itoa(int(g.form))
}

// Bounds on where grids are looked for.
const (
	mostDepth  = 3  // of objects in objects
	mostFields = 24 // of one object
	mostLayers = 3  // of a list of grids
)

// gridsIn lists the grids of a variable that have room for a board, as things stand.
func gridsIn(c *tape.Cursor, v *tape.Variable, size size) (found []grid) {
	if kind := v.Value.Kind; kind != tape.List && kind != tape.Object && kind != tape.Alias && kind != tape.Text {
		return nil
	}
	add := func(form form, outer, middle way, cell *tape.Value) {
		for _, inner := range cellWays(c, cell) {
			found = append(found, grid{form, []name{nameOf(v)}, outer, middle, inner})
		}
	}
	var visit func(value *tape.Value, outer way)
	visit = func(value *tape.Value, outer way) {
		if value, _ = c.Target(value); value == nil || len(outer.path) > mostDepth {
			return
		}
		item := sample(c, value)
		switch {
		case isKeyed(value):
			add(keyed, outer, way{}, item)
			return
		case value.Kind == tape.Object:
			for at := range min(len(value.Items), mostFields) {
				visit(&value.Items[at], outer.on(value, at))
			}
			return
		case item == nil:
			return
		}
		if length(value) >= size.cells() && length(item) < size.least() {
			add(flat, outer, way{}, item)
		}
		for _, middle := range rowWays(c, item, size) {
			if row, _ := c.Target(walk(c, item, middle.path)); length(value) >= size.least() {
				add(nested, outer, middle, sample(c, row))
			}
		}
		for at := 0; at < len(value.Items) && len(value.Items) <= mostLayers; at++ {
			visit(&value.Items[at], outer.on(value, at))
		}
	}
	visit(&v.Value, way{})
	return found
}

// sample is the second item of a list, since one that counts from 1 may have nothing in its first.
func sample(c *tape.Cursor, list *tape.Value) *tape.Value {
	switch {
	case list.Kind == tape.Text && len(list.Text) > 1:
		return &tape.Value{Kind: tape.Char}
	case len(list.Items) == 0:
		return nil
	}
	item, _ := c.Target(&list.Items[min(1, len(list.Items)-1)])
	return item
}

// rowWays lead from an item of a list to a row: it is one, or it has one as a field.
func rowWays(c *tape.Cursor, item *tape.Value, size size) (ways []way) {
	if length(item) >= size.least() {
		return []way{{}}
	}
	for at := 0; item.Kind == tape.Object && at < min(len(item.Items), mostFields); at++ {
		if field, _ := c.Target(&item.Items[at]); length(field) >= size.least() {
			ways = append(ways, way{}.on(item, at))
		}
	}
	return ways
}

// cellWays lead from a cell to each plain value in it.
func cellWays(c *tape.Cursor, cell *tape.Value) (ways []way) {
	const mostInCell = 6
	if cell == nil || isPlain(cell) {
		return []way{{}}
	}
	for at := 0; at < len(cell.Items) && len(cell.Items) <= mostInCell; at++ {
		if part, _ := c.Target(&cell.Items[at]); part != nil && isPlain(part) {
			ways = append(ways, way{}.on(cell, at))
		}
	}
	return ways
}

func isPlain(v *tape.Value) bool { return v.Kind != tape.List && v.Kind != tape.Object }

func isKeyed(v *tape.Value) bool {
	if v.Kind != tape.Object || len(v.Items) == 0 {
		return false
	}
	_, ok := keyOf(v.Items[0].Name)
	return ok
}

func keyOf(field string) (key [2]int, ok bool) {
	if !strings.Contains(field, ",") {
		return key, false
	}
	numbers := answer.Numbers(field)
	copy(key[:], numbers)
	return key, len(numbers) == len(key)
}

// length counts the items of a list or the letters of a string.
func length(v *tape.Value) int {
	switch {
	case v == nil:
		return 0
	case v.Kind == tape.Text:
		return len(v.Text)
	case v.Kind == tape.List:
		return len(v.Items)
	default:
		return 0
	}
}

// walk returns the part at the end of a path, which may itself be an alias, or nil.
func walk(c *tape.Cursor, value *tape.Value, path []int) *tape.Value {
	for _, at := range path {
		if value, _ = c.Target(value); value == nil || at >= len(value.Items) {
			return nil
		}
		value = &value.Items[at]
	}
	return value
}

// inScope lists the globals and the variables of the outermost and the innermost calls.
func inScope(c *tape.Cursor) []*tape.Variable {
	const outermost = 6
	variables := slices.Clone(c.Globals)
	for i, frame := range c.Frames {
		if i < outermost || i == len(c.Frames)-1 {
			variables = append(variables, frame.Variables...)
		}
	}
	return variables
}
