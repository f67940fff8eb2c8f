package follow

import (
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/record/tape"
)

// camera goes through a run, and films at each step the holder that has the board.
type camera struct {
	*Plan
	puzzles []engine.Puzzle
	printed []int

	actors  []actor
	masking masking
	ran     map[int]int // how often each turning line has
	film    film

	frame        // the one being shown
	cells  []int // its board
	filled int   // while reading: how many cells have got their piece
	depth  int   // of the step before
}

// actor is a role in one run.
type actor struct {
	watcher
	*role
	turn    turn
	cells   []int // nil while it is out of scope
	changed []int // the cells that this step changed
	touched bool
}

const mainRole = 0

func (p *Plan) newCamera() *camera {
	cam := &camera{Plan: p, masking: masking{mask: p.mask}, ran: map[int]int{}}
	for _, r := range p.roles {
		cam.actors = append(cam.actors, actor{watcher: watcher{holder: r.holder}, role: r, turn: r.turn})
	}
	return cam
}

func (p *Plan) filmOf(steps *tape.Tape, puzzles []engine.Puzzle, printed []int) film {
	cam := p.newCamera()
	cam.puzzles, cam.printed, cam.frame = puzzles, printed, frame{reading: true, role: int16(p.opener)}
	for c := steps.At(-1).SkipAccesses(); p.Found() && c.Next(); cam.depth = c.Depth {
		switch active := cam.update(c); {
		case cam.reading && active:
			cam.read(c.Line)
			cam.shoot(c)
		case !cam.reading && (active || cam.actors[cam.role].cells == nil):
			cam.follow(c)
			cam.shoot(c)
		}
	}
	return cam.film
}

// stillFilmOf films a plan's one role, whatever it holds.
func (p *Plan) stillFilmOf(steps *tape.Tape) film {
	cam := p.newCamera()
	for c := steps.At(-1).SkipAccesses(); c.Next(); {
		if cam.update(c) && cam.actors[mainRole].cells != nil {
			cam.show(mainRole, cam.actors[mainRole].cells)
			cam.shoot(c)
		}
	}
	return cam.film
}

func (cam *camera) shoot(c *tape.Cursor) {
	if cam.cells != nil {
		cam.step, cam.line = int32(c.Index), int32(c.Line)
		cam.film.add(cam.frame, cam.cells)
	}
}

// update brings the actors up to a step, and reports whether any of them changed.
func (cam *camera) update(c *tape.Cursor) (active bool) {
	var now moment
	if runs := cam.turningLines[c.Line]; runs > 0 { // a longer game repeats what the telltale one did
		now = moment{c.Line, cam.ran[c.Line]%runs + 1}
		cam.ran[c.Line]++
	}
	for k := range cam.actors {
		a := &cam.actors[k]
		stale, before := a.stale(c), a.turn
		if t, turns := a.turnsAt[now]; turns {
			a.turn = t
		}
		if a.changed, a.touched = nil, false; !stale && a.turn == before {
			continue
		}
		var cells []int
		if a.now != nil {
			cells = a.watcher.read(a.now, cam.size, a.turn)
		}
		switch {
		case cells != nil && a.cells != nil:
			a.changed = differing(a.cells, cells)
		case cells != nil:
			a.changed = differing(slices.Repeat([]int{engine.Unset}, len(cells)), cells)
		}
		a.touched = a.turn != before || !slices.Equal(cells, a.cells)
		a.cells, active = cells, active || a.touched
	}
	return cam.masking.update(c, cam.size) || active
}

func (cam *camera) show(k int, cells []int) {
	a := &cam.actors[k]
	cam.role, cam.turn, cam.cells = int16(k), a.turn|a.now.swapOf(a.watcher.window, cam.size), cells
	if k == mainRole && !cam.reading {
		cam.cells = cam.masking.apply(cam.size, cells)
	}
}

// read shows the cells that have been filled so far. Every program reads them in the input's order.
func (cam *camera) read(line int) {
	input, main := cam.puzzles[cam.puzzle].Board.Cells, &cam.actors[mainRole]
	worked := main.touched && main.cells != nil && !main.reads[line] && cam.filled > 0 && main.shows[line]
	if worked || slices.Equal(main.cells, input) {
		cam.reading = false
		cam.show(mainRole, main.cells)
		return
	}
	if cam.actors[cam.role].cells == nil && main.touched && !slices.Equal(cam.cells, input) {
		cam.role = mainRole
	}
	a := &cam.actors[cam.role]
	for _, at := range a.changed {
		if a.cells[at] == input[at] && !isBlank(input[at]) {
			cam.filled = max(cam.filled, at+1)
		}
	}
	if slices.Equal(a.cells, input) {
		cam.filled = len(input)
	}
	if a.touched && a.cells != nil && cam.filled > 0 {
		cam.show(int(cam.role), append(slices.Clone(a.cells[:cam.filled]), slices.Repeat([]int{engine.Unset}, len(input)-cam.filled)...))
	}
}

func (cam *camera) follow(c *tape.Cursor) {
	if cam.startsNextGame(c.Line) {
		cam.read(c.Line)
		return
	}
	if shown := &cam.actors[cam.role]; shown.cells != nil {
		cam.show(int(cam.role), shown.cells)
	}
	for k := range cam.actors {
		if k != int(cam.role) && cam.takesOver(k, c) {
			cam.show(k, cam.actors[k].cells)
			return
		}
	}
}

func (cam *camera) startsNextGame(line int) bool {
	if int(cam.puzzle)+1 == len(cam.puzzles) {
		return false
	}
	for _, k := range []int{cam.opener, mainRole} {
		a := &cam.actors[k]
		if a.touched && a.cells != nil && a.reads[line] && !slices.Equal(a.cells, cam.cells) {
			cam.frame, cam.filled = frame{puzzle: cam.puzzle + 1, reading: true, role: int16(k)}, 0
			cam.cells = slices.Repeat([]int{engine.Unset}, len(cam.cells))
			cam.masking.hidden = nil
			return true
		}
	}
	return false
}

// takesOver reports whether the board has passed to an actor from the one that is shown.
func (cam *camera) takesOver(k int, c *tape.Cursor) bool {
	a, shown := &cam.actors[k], &cam.actors[cam.role]
	if a.cells == nil || k != mainRole && a.now.borrowed {
		return false
	}
	if slices.Equal(a.cells, cam.cells) {
		return k == mainRole && a.touched || shown.cells == nil
	}
	if shown.cells == nil && (k == mainRole || slices.Equal(a.cells, cam.printed)) {
		// A result that is being returned is in no variable. One that nobody takes is lost.
		return c.Depth == cam.depth && c.Kind != tape.Entered && !slices.Equal(cam.cells, cam.printed)
	}
	shows, known := a.shows[c.Line]
	return len(a.changed) > 0 && !shown.touched && !allBlank(a.cells) && (shows || !known && a.works)
}
