package follow

import (
	"cmp"
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
)

// game is one puzzle of the input, as the program played it.
type game struct {
	exercise.Course
	input engine.Board
	// Its frames run from first up to end. From read on the program has the whole board, unless read is end.
	first, read, end int
	// arrivals has the frame in which the program comes to the board after each move, while it does.
	arrivals []int
	// linesBefore counts the lines of the right answer to the games before it.
	linesBefore int
}

func (t *Track) divideIntoGames() {
	lines := 0
	for k, puzzle := range t.puzzles {
		from := func(puzzle int) int {
			n, _ := slices.BinarySearchFunc(t.film.frames, puzzle, func(f frame, puzzle int) int { return cmp.Compare(int(f.puzzle), puzzle) })
			return n
		}
		g := &game{input: puzzle.Board, first: from(k), end: from(k + 1), linesBefore: lines}
		if g.first == g.end && k > 0 {
			return
		}
		for g.read = g.first; g.read < g.end && t.film.frames[g.read].reading; {
			g.read++
		}
		g.Course = courseOf(t.plan.exercise, puzzle)
		g.arrivals, _ = g.align(&t.film, g.end)
		if t.games = append(t.games, g); k+1 < len(t.puzzles) {
			lines += len(answer.Read(exercise.RightAnswer(t.plan.exercise.Game(), puzzle)))
		}
	}
}

// after is the right board after so many moves.
func (g *game) after(moves int) engine.Board {
	if moves == 0 {
		return g.input
	}
	return g.Moves[moves-1].After
}

// align finds the right boards among the frames before one. A program may pass one by, or go back
// to one while it tries a move out. departures has the last frame with each, the input's first.
func (g *game) align(f *film, end int) (arrivals, departures []int) {
	const mostPassed = 2
	moves := map[picture]int{}
	for k := len(g.Moves); k >= 0; k-- {
		moves[pictureOf(g.after(k).Cells)] = k
	}
	departures = []int{g.read}
	for n, cells := range f.between(g.read, end) {
		k, right := moves[pictureOf(cells)]
		passed := k - len(arrivals) - 1
		if !right || passed > mostPassed || passed > 0 && allBlank(cells) {
			continue
		}
		for len(arrivals) < k {
			arrivals, departures = append(arrivals, n), append(departures, n)
		}
		arrivals, departures = arrivals[:k], append(departures[:k], n)
	}
	return arrivals, departures
}

// goal is the next right board, as seen from a frame.
func (g *game) goal(n int, arriving bool) engine.Board {
	if n < g.read || n == g.read && arriving {
		return g.input
	}
	made, _ := slices.BinarySearch(g.arrivals, n+1-count(arriving))
	return g.after(min(made+1, len(g.Moves)))
}

// finish is a frame that ends a part of a game.
type finish struct {
	frame int
	title engine.Message
}

// finishes lists the ends of a game's reading, and of its lines or moves, in their order.
func (g *game) finishes(f *film) []finish {
	all := []finish{{min(g.read, g.end-1), engine.Msg("follow.section.read")}}
	for _, line := range g.Lines {
		if changes := f.lasting(g.read, g.end, line.Cells); len(changes) > 0 {
			all = append(all, finish{changes[len(changes)-1], line.Title})
		}
	}
	for k := 0; len(g.Lines) == 0 && k < len(g.arrivals); k++ {
		all = append(all, finish{g.arrivals[k], engine.Msg("follow.section.move", "move", k+1)})
	}
	slices.SortStableFunc(all, func(a, b finish) int { return cmp.Compare(a.frame, b.frame) })
	return all
}

// outline names the sections, and gives each step its level.
func (t *Track) outline() {
	t.levels = slices.Repeat([]engine.Level{engine.LevelLine}, t.steps.Len())
	for n, f := range t.film.frames {
		if len(t.film.editsOf(n)) > 0 {
			t.levels[f.step] = engine.LevelCell
		}
	}
	t.Sections = nil
	start := 0
	add := func(game int, title engine.Message, last int) {
		if len(t.puzzles) > 1 {
			title = engine.Msg("follow.section.in-game", "game", game+1, "title", title)
		}
		if last >= start {
			t.Sections, t.levels[last], start = append(t.Sections, engine.Section{Title: title, First: start}), engine.LevelPhase, last+1
		}
	}
	for k, g := range t.games {
		if g.first == g.end {
			return
		}
		for _, done := range g.finishes(&t.film) {
			add(k, done.title, int(t.film.frames[done.frame].step))
		}
		rest, last := engine.Msg("follow.section.rest"), t.steps.Len()-1
		if len(g.Lines) == 0 && len(g.arrivals) < len(g.Moves) {
			rest = engine.Msg("follow.section.from-move", "move", len(g.arrivals)+1)
		}
		if g.end < len(t.film.frames) {
			last = int(t.film.frames[g.end].step) - 1
		}
		add(k, rest, last)
	}
}
