package follow

import (
	"cmp"
	"slices"
	"strconv"

	"gridstep/engine"
	"gridstep/engine/internal/record/tape"
)

// View is the board after one step.
type View struct {
	// Board is drawn as the judge does. It has no cells until the program has begun to read one.
	Board engine.Board
	// Right is the next board that any right program comes to: the one after the line or move in hand.
	Right engine.Board
	// Puzzle is the index of the input's game that the program is at.
	Puzzle int
	// Variable is where the program holds the board now, as in b or game.cells.
	Variable string
	// Names has the program's own name for each cell, row by row, as in a[3][0].
	Names []string
	// RowLabels and ColumnLabels are the program's indices along the drawn rows and columns, if it
	// has one index for each.
	RowLabels, ColumnLabels []string
	// Held says how the program holds the board, if that is not as it is drawn: turned, or upside down.
	Held engine.Message
	// Read and Written are the cells that the step's line used.
	Read, Written []engine.Cell
	// Overlays are the other arrays of the board's shape that are in view.
	Overlays []Overlay
}

// Overlay is an array laid over the board.
type Overlay struct {
	Variable string
	Cells    []string // row by row as drawn; empty for zero, false and what is not set
	Flags    bool     // it only tells yes from no
}

// View describes the board at a cursor's step.
func (t *Track) View(c *tape.Cursor) View {
	v, n := cmp.Or(t.found, t).bearings(c.Index), t.film.at(c.Index)
	if n < 0 {
		return v
	}
	f, s := t.film.frames[n], t.plan.size
	v.Board = s.board(t.film.cells(n))
	if int(f.step) == c.Index && n > 0 && t.film.frames[n-1].turn == f.turn && (t.film.frames[n-1].role == f.role || f.role == printedRole) {
		for _, e := range t.film.editsOf(n) {
			if e.piece != engine.Unset {
				v.Written = append(v.Written, s.cell(int(e.at)))
			}
		}
	}
	if f.role == printedRole {
		v.Held = engine.Msg("follow.held.printed")
		return v
	}
	h := t.plan.roles[f.role].holder
	v.Variable, v.Held = h.title, f.turn.message()
	v.nameCells(h, s, f.turn)
	if o := h.open(c); o != nil {
		v.markUses(o, h.window, s, f.turn)
		v.Overlays = overlaysOf(o, h, s, f.turn)
	}
	return v
}

// bearings says which game a step belongs to, and what the right board is.
func (t *Track) bearings(step int) View {
	n := t.film.at(step)
	if n < 0 {
		return View{Right: t.puzzles[0].Board}
	}
	f := t.film.frames[n]
	return View{Right: t.games[f.puzzle].goal(n, int(f.step) == step), Puzzle: int(f.puzzle)}
}

func (v *View) nameCells(h *holder, s size, t turn) {
	v.Names = make([]string, 0, s.cells())
	for at := range s.cells() {
		i, j := t.index(s, at)
		v.Names = append(v.Names, h.cellName(i, j))
		if h.form == flat {
			continue
		}
		row, col := i+h.top, j+h.left
		if t&swapped != 0 {
			row, col = col, row
		}
		if at%s.cols == 0 {
			v.RowLabels = append(v.RowLabels, strconv.Itoa(row))
		}
		if at < s.cols {
			v.ColumnLabels = append(v.ColumnLabels, strconv.Itoa(col))
		}
	}
}

func (v *View) markUses(o *opened, w window, s size, t turn) {
	for at := 0; at < s.cells() && len(o.c.Accesses) > 0; at++ {
		i, j := t.index(s, at)
		read, written := o.used(w, i, j)
		// A line that assigns to another field of the cell leaves the piece as it is.
		if cell := s.cell(at); written && len(o.inner.path) == 0 && !slices.Contains(v.Written, cell) {
			v.Written = append(v.Written, cell)
		} else if read && !slices.Contains(v.Written, cell) {
			v.Read = append(v.Read, cell)
		}
	}
}

// used reports whether the cursor's line reads a cell, and whether it assigns to it.
func (o *opened) used(w window, i, j int) (read, written bool) {
	place := o.place(w, i, j)
	for _, access := range o.c.Accesses {
		if place.Holds(access.Place) {
			read, written = read || !access.Write, written || access.Write
		}
	}
	return read, written
}

// overlaysOf takes it that a program's other arrays lie as its board does.
func overlaysOf(board *opened, h *holder, s size, t turn) (all []Overlay) {
	like := h.window
	like.swap = t & swapped
	if s.square() {
		like.swap = 0
	}
	for _, variable := range inScope(board.c) {
		for _, g := range gridsIn(board.c, variable, s) {
			o := g.open(board.c)
			if o == nil || o.borrowed && !board.borrowed || g.id() == h.id() || g.form == flat && h.form != flat {
				continue
			}
			w, fits := o.fit(like, s)
			if !fits || slices.ContainsFunc(all, func(other Overlay) bool { return other.Variable == g.fullLabel() }) {
				continue
			}
			overlay := Overlay{Variable: g.fullLabel(), Flags: true}
			for at := range s.cells() {
				i, j := (t ^ like.swap ^ w.swap).index(s, at)
				mark := o.token(w, i, j).mark()
				overlay.Cells, overlay.Flags = append(overlay.Cells, mark), overlay.Flags && (mark == "" || mark == "1")
			}
			all = append(all, overlay)
		}
	}
	return all
}

// LastWrite returns the latest step, up to and with the given one, that put a value in a cell.
func (t *Track) LastWrite(step int, cell engine.Cell) (int, bool) {
	// A write of the value that was there already changes nothing, and takes a replay to find.
	const mostReplayed = 20_000
	n, s := t.film.at(step), t.plan.size
	if n < 0 || !s.board(nil).Contains(cell) {
		return 0, false
	}
	at := cell.Row*s.cols + cell.Col
	if t.film.cells(n)[at] == engine.Unset {
		return 0, false
	}
	for n > 0 && !slices.ContainsFunc(t.film.editsOf(n), func(e edit) bool { return int(e.at) == at }) {
		n--
	}
	last := int(t.film.frames[n].step)
	for c := t.steps.At(max(last, step-mostReplayed)); c.Index < step && c.Next(); {
		f := t.film.frames[t.film.at(c.Index)]
		if f.role == printedRole || !slices.ContainsFunc(c.Accesses, func(a tape.Access) bool { return a.Write }) {
			continue
		}
		h := t.plan.roles[f.role]
		if o := h.open(c); o != nil && len(h.inner.path) == 0 {
			i, j := f.turn.index(s, at)
			if _, written := o.used(h.window, i, j); written {
				last = c.Index
			}
		}
	}
	return last, true
}
