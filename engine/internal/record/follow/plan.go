package follow

import (
	"cmp"
	"maps"
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/record/tape"
)

// SurveySteps is enough for a slow algorithm to read the telltale board and to make a move on it.
const SurveySteps = 60_000

// Plan says how one program holds boards of one size and direction. It is learned from a run on a
// telltale board, because on a small failing board a mirror and a move can look alike.
type Plan struct {
	size
	exercise exercise.Exercise
	// roles has the holders that the board passes through. The first is the main one.
	roles []*role
	// opener is the role that gets the input first.
	opener  int
	choices []*holder
	mask    mask
	// turningLines has the lines at which a holder is turned, with how often each ran.
	turningLines map[int]int
}

// role is what a holder does with the board.
type role struct {
	*holder
	turn    turn // at the start
	turnsAt map[moment]turn
	// reads has the lines that fill it with the input.
	reads map[int]bool
	// shows says of a line whether its changes are worth going to. Other lines go by works.
	shows map[int]bool
	works bool
}

// Telltale returns the puzzle to [Survey] a program on, so as to follow it on another.
func Telltale(e exercise.Exercise, like engine.Puzzle) engine.Puzzle {
	if guide, ok := e.(exercise.Guide); ok {
		return guide.Telltale(like)
	}
	puzzle := e.Sample(exercise.Stream(exercise.StreamPlain), like.Board.Rows, like.Board.Cols)
	puzzle.Direction = like.Direction
	return puzzle
}

func courseOf(e exercise.Exercise, puzzle engine.Puzzle) exercise.Course {
	if guide, ok := e.(exercise.Guide); ok {
		return guide.Course(puzzle)
	}
	return exercise.Course{}
}

// printedBoard is nil unless the game's answer is a board, and the run printed one.
func printedBoard(e exercise.Exercise, run *answer.Run) []int {
	if printer, ok := e.(exercise.BoardPrinter); ok {
		if board, whole := printer.PrintedBoard(run); whole {
			return board.Cells
		}
	}
	return nil
}

// Survey learns a plan from a run and its tape, which may stop short.
func Survey(e exercise.Exercise, run *answer.Run, steps *tape.Tape) *Plan {
	input := run.Puzzles[0].Board
	p := &Plan{size: sizeOf(input), exercise: e}
	found, others := findHolders(steps, e.Game(), input)
	holders := slices.Concat(found, others)
	var right [][]int
	for _, move := range courseOf(e, run.Puzzles[0]).Moves {
		right = append(right, move.After.Cells)
	}
	h, printed := historyOf(steps, p.size, holders), printedBoard(e, run)
	h.divide(input.Cells, right, printed)
	h.tie(slices.Concat([][]int{input.Cells}, right, [][]int{printed}))
	if len(found) > 0 {
		main := h.mainOf(len(found), right, steps.Len())
		p.cast(h, holders, main, input.Cells)
		p.mask = maskOf(steps, p.size, h.of(main), input.Cells, right)
	}
	p.offer(h, holders)
	return p
}

// Found reports whether the program was seen to hold the board.
func (p *Plan) Found() bool { return len(p.roles) > 0 }

// mainOf picks the board among the first holders, which all had the input: the earliest that lasts
// and comes to the most right boards. If none comes to any, it is the one that is worked on.
func (h *history) mainOf(candidates int, right [][]int, steps int) int {
	merits := make([][]int, candidates)
	for k := range merits {
		own := h.of(k)
		some := func(holds func(*snapshot) bool) int { return count(slices.ContainsFunc(own, holds)) }
		reached := 0
		for _, cells := range right {
			reached += some(func(s *snapshot) bool { return slices.Contains(s.pictures, pictureOf(cells)) })
		}
		merits[k] = []int{
			some(func(s *snapshot) bool { return s.cells != nil && !s.borrowed }),
			count(len(own) > 0 && 2*h.lifetimes[k] >= steps-own[0].step), reached,
			some(func(s *snapshot) bool { return reached == 0 && s.serves }),
			some(func(s *snapshot) bool { return reached == 0 && s.cells != nil && !s.borrowed && !s.copying }),
		}
	}
	best := slices.MaxFunc(merits, slices.Compare)
	return slices.IndexFunc(merits, func(m []int) bool { return slices.Equal(m, best) })
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

func (p *Plan) cast(h *history, holders []*holder, main int, input []int) {
	p.roles = []*role{roleOf(holders[main], h.of(main), input, true)}
	for k, holder := range holders {
		own := h.of(k)
		if k != main && slices.ContainsFunc(own, func(s *snapshot) bool { return s.span.tied && !s.borrowed }) {
			if k == 0 {
				p.opener = len(p.roles)
			}
			p.roles = append(p.roles, roleOf(holder, own, input, false))
		}
	}
	p.turningLines = map[int]int{}
	for _, r := range p.roles {
		if !slices.ContainsFunc(slices.Collect(maps.Values(r.turnsAt)), func(t turn) bool { return t != r.turn }) {
			r.turnsAt = nil
		}
		for at := range r.turnsAt {
			p.turningLines[at.line] = h.runs[at.line]
		}
	}
}

func roleOf(h *holder, own []*snapshot, input []int, main bool) *role {
	r := &role{holder: h, turnsAt: map[moment]turn{}, reads: map[int]bool{}, shows: map[int]bool{}, works: main}
	read := slices.IndexFunc(own, func(s *snapshot) bool { return slices.Contains(s.pictures, pictureOf(input)) })
	for i, shot := range slices.Backward(own) {
		if shot.span.tied && shot == shot.span.snapshots[0] {
			r.turn, r.turnsAt[shot.moment] = shot.span.turn, shot.span.turn
		}
		if _, later := r.shows[shot.line]; i <= read && !later || r.reads[shot.line] {
			r.reads[shot.line] = true
		}
		if shot.cells != nil {
			r.shows[shot.line] = r.shows[shot.line] || shot.serves || main && !shot.copying
			r.works = r.works || shot.serves
		}
	}
	return r
}

// offer lists and names the holders that ever had two kinds of piece, which no array of flags has.
func (p *Plan) offer(h *history, holders []*holder) {
	for _, r := range p.roles {
		p.choices = append(p.choices, r.holder)
	}
	for k, holder := range holders {
		varied := slices.ContainsFunc(h.of(k), func(s *snapshot) bool {
			pieces := slices.DeleteFunc(slices.Clone(s.cells), isBlank)
			return !s.borrowed && len(slices.Compact(pieces)) > 1
		})
		isQueue := holder.form == flat && p.Found() && p.roles[mainRole].form != flat
		if varied && !isQueue && !slices.Contains(p.choices, holder) {
			p.choices = append(p.choices, holder)
		}
	}
	taken := map[string]bool{}
	p.choices = slices.DeleteFunc(p.choices, func(h *holder) bool {
		for _, h.title = range []string{h.label(), h.fullLabel(), h.fullLabel() + " (" + cmp.Or(h.owners[0].function, "global") + ")"} {
			if !taken[h.title] {
				taken[h.title] = true
				return false
			}
		}
		return true
	})
}
