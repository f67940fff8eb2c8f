package follow

import (
	"slices"
	"strconv"

	"gridstep/engine/internal/record/tape"
)

// holder is a grid, with where the board lies in it and how its pieces are written.
type holder struct {
	grid
	window
	code code
	// title is its name for the student, which no other holder of the program has.
	title string
}

// window is the place of a board in a grid, which may have a border or count from 1.
type window struct {
	top, left int
	stride    int  // of a flat grid
	swap      turn // swapped, if the grid's rows are the columns of a board that is not square
}

// opened is a grid at one step.
type opened struct {
	*grid
	c    *tape.Cursor
	rows []*tape.Value // the one list of a flat or keyed grid
	keys map[[2]int]int
	// uses has the variables that the cells lie in, the grid's owners first.
	uses []*tape.Variable
	// borrowed says that the owner only refers to another variable's grid.
	borrowed bool
}

// open returns nil if the grid's variable is not in scope, or holds something else just now.
func (g *grid) open(c *tape.Cursor) *opened {
	o := &opened{grid: g, c: c}
	for _, owner := range g.owners {
		if v := owner.in(c); v != nil {
			o.uses = append(o.uses, v)
		}
	}
	if len(o.uses) == 0 {
		return nil
	}
	if g.form == apart {
		for _, owner := range g.owners {
			var row *tape.Value
			if v := owner.in(c); v != nil {
				row = o.reach(&v.Value, nil)
			}
			o.rows = append(o.rows, row)
		}
		return o
	}
	list := o.reach(&o.uses[0].Value, g.outer.path)
	o.borrowed = len(o.uses) > 1
	switch {
	case list == nil || (list.Kind == tape.Object) != (g.form == keyed) || isPlain(list) && list.Kind != tape.Text:
		return nil
	case g.form == nested:
		for i := range list.Items {
			o.rows = append(o.rows, o.reach(&list.Items[i], g.middle.path))
		}
	case g.form == keyed:
		o.keys = map[[2]int]int{}
		for at, field := range list.Items {
			if key, ok := keyOf(field.Name); ok {
				o.keys[key] = at
			}
		}
		fallthrough
	default:
		o.rows = []*tape.Value{list}
	}
	return o
}

// reach walks a path past all aliases, and notes the variables that it comes through.
func (o *opened) reach(value *tape.Value, path []int) *tape.Value {
	for i := 0; ; i++ {
		var owner *tape.Variable
		if value, owner = o.c.Target(value); owner != nil && !slices.Contains(o.uses, owner) {
			o.uses = append(o.uses, owner)
		}
		if value == nil || i == len(path) {
			return value
		}
		if path[i] >= len(value.Items) {
			return nil
		}
		value = &value.Items[path[i]]
	}
}

// position finds a cell as a row and a place in it. That place is -1 if there is no such cell.
func (o *opened) position(w window, i, j int) (row, at int) {
	i, j = i+w.top, j+w.left
	switch o.form {
	case flat:
		i, j = 0, i*w.stride+j
	case keyed:
		if at, found := o.keys[[2]int{i, j}]; found {
			return 0, at
		}
		return 0, -1
	}
	if i >= len(o.rows) || j >= length(o.rows[i]) {
		return 0, -1
	}
	return i, j
}

func (o *opened) token(w window, i, j int) token {
	row, at := o.position(w, i, j)
	switch {
	case at < 0:
		return token{kind: absent}
	case o.rows[row].Kind == tape.Text:
		return token{kind: tape.Char, number: int64(o.rows[row].Text[at])}
	default:
		return tokenOf(o.reach(&o.rows[row].Items[at], o.inner.path))
	}
}

// swapOf goes by the shape of a list of lists if that is just the board's, since a program may
// put the columns into the variable that held the rows.
func (o *opened) swapOf(w window, s size) turn {
	if s.square() || o.form != nested || len(o.rows) == 0 {
		return w.swap
	}
	switch (size{len(o.rows), length(o.rows[0])}) {
	case s:
		return 0
	case size{s.cols, s.rows}:
		return swapped
	default:
		return w.swap
	}
}

// read draws the board that a holder has with a turn.
func (h *holder) read(o *opened, s size, t turn) []int {
	t |= o.swapOf(h.window, s)
	cells := make([]int, s.cells())
	for at := range cells {
		i, j := t.index(s, at)
		cells[at] = h.code.piece(o.token(h.window, i, j))
	}
	return cells
}

// cellName is what the program calls a cell.
func (h *holder) cellName(i, j int) string {
	i, j = i+h.top, j+h.left
	index := func(n int) string { return "[" + strconv.Itoa(n) + "]" }
	switch h.form {
	case flat:
		return h.label() + index(i*h.stride+j) + h.inner.text
	case keyed:
		return h.label() + "[" + strconv.Itoa(i) + ", " + strconv.Itoa(j) + "]" + h.inner.text
	case apart:
		return h.owners[min(i, len(h.owners)-1)].variable + index(j)
	default:
		return h.label() + index(i) + h.middle.text + index(j) + h.inner.text
	}
}

// place is where a cell lies, to compare with the places that a line used.
func (o *opened) place(w window, i, j int) tape.Place {
	row, at := o.position(w, i, j)
	if at < 0 {
		return tape.Place{}
	}
	owner, path := o.owners[0], slices.Clone(o.outer.path)
	switch o.form {
	case apart:
		owner = o.owners[row]
	case nested:
		path = append(append(path, row), o.middle.path...)
	}
	place := o.c.Follow(tape.Place{Variable: owner.in(o.c)})
	for _, step := range append(path, at) {
		place = o.c.Follow(place.Part(step))
	}
	return place
}

// fit lays a window like another over a grid, and reports whether the grid has room for it.
func (o *opened) fit(like window, s size) (window, bool) {
	for _, w := range []window{like, {swap: like.swap}, {swap: like.swap ^ swapped}} {
		span := s
		if w.swap != 0 {
			span = size{s.cols, s.rows}
		}
		if w.stride == 0 {
			w.stride = span.cols + 2*w.left
		}
		if _, at := o.position(w, span.rows-1, span.cols-1); at >= 0 && (w.swap == 0 || !s.square()) {
			return w, true
		}
	}
	return window{}, false
}

// watcher rereads a holder only at the steps that may have changed it.
type watcher struct {
	*holder
	now *opened // nil while it is out of scope
}

// stale reports whether the step touched the holder, and opens it again if so.
func (w *watcher) stale(c *tape.Cursor) bool {
	touched := w.now != nil && slices.ContainsFunc(w.now.uses, func(v *tape.Variable) bool { return !c.Alive(v) })
	for i := 0; i < len(c.Changes) && !touched; i++ {
		v := c.Changes[i].Place.Variable
		touched = slices.Contains(w.owners, nameOf(v)) || w.now != nil && slices.Contains(w.now.uses, v)
	}
	if touched {
		w.now = w.open(c)
	}
	return touched
}
