package follow

import (
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/record/tape"
)

// Bounds on the windows that are tried.
const (
	mostBorder = 3
	// copyingSteps, for each cell, is how long a program may take to copy the board once it has it.
	copyingSteps = 12
)

// finder looks through a run for the grids that hold its input.
type finder struct {
	size
	input []int
	plain code

	holders []*holder // those that held the input, the earliest first
	others  []*holder // the grids that have room for it
	ids     map[string]*holder
	// variables has, for each row of the input, a variable that holds just that row.
	variables []*tape.Variable
}

// findHolders returns the grids that hold a run's input at some time, and the other grids of its shape.
func findHolders(run *tape.Tape, game *engine.Game, input engine.Board) (holders, others []*holder) {
	f := finder{size: sizeOf(input), input: input.Cells, plain: plainCode(game), ids: map[string]*holder{}}
	f.variables = make([]*tape.Variable, input.Rows)
	lastFind := 0
	for c := run.At(-1).SkipAccesses(); c.Next(); {
		searching := len(f.holders) == 0 || c.Index < lastFind+copyingSteps*f.cells()
		for i, change := range c.Changes {
			v := change.Place.Variable
			if !c.Alive(v) || i > 0 && c.Changes[i-1].Place.Variable == v {
				continue
			}
			for _, g := range gridsIn(c, v, f.size) {
				if f.consider(c, g, searching) {
					lastFind = c.Index
				}
			}
			if len(f.holders) == 0 {
				f.considerRow(c, v)
				lastFind = c.Index
			}
		}
	}
	return f.holders, f.others
}

// consider reports whether a grid holds the input for the first time.
func (f *finder) consider(c *tape.Cursor, g grid, searching bool) bool {
	id := g.id()
	h := f.ids[id]
	if h != nil && !searching {
		return false
	}
	o := g.open(c)
	if o == nil {
		return false
	}
	if searching {
		if w, learned, found := f.match(o); found {
			return f.keep(h, &holder{grid: g, window: w, code: learned})
		}
	}
	like := holder{code: f.plain}
	if len(f.holders) > 0 {
		like = *f.holders[0]
	}
	if w, fits := o.fit(like.window, f.size); fits && h == nil {
		f.ids[id] = &holder{grid: g, window: w, code: like.code}
		f.others = append(f.others, f.ids[id])
	}
	return false
}

func (f *finder) keep(known, found *holder) (isNew bool) {
	if slices.Contains(f.holders, known) {
		known.code = known.code.with(found.code)
		return false
	}
	f.others = slices.DeleteFunc(f.others, func(h *holder) bool { return h == known })
	f.ids[found.id()], f.holders = found, append(f.holders, found)
	return true
}

// match looks for a window in which a grid has the input, turned in any way and in any code.
func (f *finder) match(o *opened) (window, code, bool) {
	learned := code{numbers: f.plain.numbers}
	for _, w := range f.windows(o) {
		for t := range turn(allTurns) {
			learned.table = learned.table[:0]
			fits := true
			for at := 0; at < len(f.input) && fits; at++ {
				i, j := t.index(f.size, at)
				fits = learned.learn(o.token(w, i, j), f.input[at])
			}
			if fits && !f.square() {
				w.swap = t & swapped
			}
			if fits {
				return w, learned, true
			}
		}
	}
	return window{}, code{}, false
}

func (f *finder) windows(o *opened) (all []window) {
	strides := []int{0}
	if o.form == flat {
		strides = []int{f.cols, f.rows, f.cols + 1, f.rows + 1, f.cols + 2, f.rows + 2, 10, 16, 20, 32}
	}
	for _, stride := range strides {
		for top := range mostBorder {
			for left := range mostBorder {
				all = append(all, window{top: top, left: left, stride: stride})
			}
		}
	}
	return all
}

// considerRow looks for a board that has a variable for each row.
func (f *finder) considerRow(c *tape.Cursor, v *tape.Variable) {
	if length(&v.Value) != f.cols {
		return
	}
	row := &holder{grid: grid{form: apart, owners: []name{nameOf(v)}}, code: f.plain}
	cells := row.read(row.open(c), size{1, f.cols}, 0)
	for r := range f.variables {
		if slices.Equal(cells, f.input[r*f.cols:(r+1)*f.cols]) && !slices.Contains(f.variables, v) && !c.Alive(f.variables[r]) {
			f.variables[r] = v
		}
	}
	row.owners = nil
	for _, v := range f.variables {
		if !c.Alive(v) {
			return
		}
		row.owners = append(row.owners, nameOf(v))
	}
	f.holders = append(f.holders, row)
}
