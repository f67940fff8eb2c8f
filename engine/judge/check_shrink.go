package judge

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/proc"
	"gridstep/engine/internal/sample"
)

const (
	shrinkRuns     = 160
	shrinkPatience = 10 * time.Second
)

// shrinker looks for a simpler input on which a student's program fails in the same way. Every
// input that it keeps has been run.
type shrinker struct {
	*student
	best     *studentRun
	runsLeft int
	timeout  time.Duration
	deadline time.Time
}

func (s *student) shrink(runs []*studentRun, report Report) *studentRun {
	failed := runsWhere(runs, func(r *studentRun) bool { return r.verdict == report.Verdict })
	if len(failed) == 0 {
		failed = failedRuns(runs)
	}
	start := slices.MinFunc(failed, func(a, b *studentRun) int { return slices.Compare(s.cost(a), s.cost(b)) })
	k := &shrinker{student: s, best: start, runsLeft: shrinkRuns, timeout: s.Timeout, deadline: time.Now().Add(shrinkPatience)}
	if start.Exceeded == proc.Time || start.Exceeded == proc.Memory {
		k.hurry(runs)
	}
	k.dropGames()
	if playsTiles(s.Game) {
		k.shrinkTiles()
	} else {
		k.shrinkStones(report.Match)
	}
	if k.best != start && k.timeout < s.Timeout {
		// It was only slow for the shorter limit, unless the whole one agrees.
		if k.best = s.run(k.best.puzzles...); k.best.verdict != start.verdict {
			return start
		}
	}
	return k.best
}

// hurry is for failures that each cost a whole time limit. A run far longer than usual counts as endless.
func (k *shrinker) hurry(runs []*studentRun) {
	usual := k.Timeout / 100
	for _, r := range runs {
		if r.Clean() {
			usual = max(usual, r.Elapsed)
		}
	}
	k.timeout = min(5*usual, k.Timeout)
	k.deadline = time.Now().Add(k.Timeout / 2)
}

// cost orders failures, the simplest first.
func (s *student) cost(r *studentRun) []int {
	if playsTiles(s.Game) {
		return []int{len(r.puzzles), r.puzzles[0].Board.Pieces(), tileSum(r.puzzles[0].Board.Cells)}
	}
	paired := 0
	for _, puzzle := range r.puzzles {
		paired += len(sample.Paired(puzzle.Board))
	}
	return []int{len(r.puzzles), r.firstWrong(), len(r.want), paired}
}

// attempt runs an input, and returns nil if it does not fail in the same way or time is up.
func (k *shrinker) attempt(puzzles []engine.Puzzle) *studentRun {
	if k.runsLeft == 0 || time.Now().After(k.deadline) || k.ctx.Err() != nil {
		return nil
	}
	k.runsLeft--
	k.announce("check.stage.shrink", 0, 0)
	if r := k.runAs(k.Format, k.timeout, puzzles); r.verdict == k.best.verdict {
		return r
	}
	return nil
}

// try keeps an input if it fails and is simpler.
func (k *shrinker) try(puzzles ...engine.Puzzle) bool {
	r := k.attempt(puzzles)
	if r == nil || slices.Compare(k.cost(r), k.cost(k.best)) >= 0 {
		return false
	}
	k.best = r
	return true
}

// tryBoard tries another board in the place of game i.
func (k *shrinker) tryBoard(i int, board engine.Board) bool {
	puzzles := slices.Clone(k.best.puzzles)
	if board.Pieces() == 0 || board.Equal(puzzles[i].Board) {
		return false
	}
	puzzles[i].Board = board
	return k.try(puzzles...)
}

func (k *shrinker) dropGames() {
	for span := len(k.best.puzzles) / 2; span > 0; span /= 2 {
		for i := 0; i < len(k.best.puzzles) && span < len(k.best.puzzles) && k.runsLeft > 0; {
			games := k.best.puzzles
			if !k.try(slices.Concat(games[:i], games[min(i+span, len(games)):])...) {
				i += span
			}
		}
	}
}

func (k *shrinker) shrinkTiles() {
	k.dropTiles()
	// Taking tiles away can end at 2 2 2 2 where 4 2 2 would do, so try the shorter lines too.
	first := k.best.puzzles[0]
	for tiles := 1; tiles < min(k.best.puzzles[0].Board.Pieces(), 5); tiles++ {
		way, n := first.Direction, first.Board.Rows
		for _, puzzle := range slices.Concat(sample.Sparse(way, n, tiles, 2), sample.Sparse(way, n, tiles, 512)) {
			before := k.best
			if r := k.attempt([]engine.Puzzle{puzzle}); r != nil {
				k.best = r
				k.dropTiles()
				if slices.Compare(k.cost(k.best), k.cost(before)) < 0 {
					break
				}
				k.best = before
			}
		}
	}
	k.lowerTiles()
}

func (k *shrinker) dropTiles() {
	puzzle := k.best.puzzles[0]
	for _, line := range sample.Lines(puzzle.Direction, puzzle.Board.Rows) {
		alone := engine.NewBoard(puzzle.Board.Rows, puzzle.Board.Cols)
		for _, i := range line {
			alone.Cells[i] = puzzle.Board.Cells[i]
		}
		k.tryBoard(0, alone)
	}
	for dropped := true; dropped; {
		dropped = false
		for i := range puzzle.Board.Cells {
			cell := engine.Cell{Row: i / puzzle.Board.Cols, Col: i % puzzle.Board.Cols}
			dropped = k.tryBoard(0, k.best.puzzles[0].Board.With(cell, engine.Empty)) || dropped
		}
	}
}

// lowerTiles halves every tile, or else all those from some value up, while that still fails.
func (k *shrinker) lowerTiles() {
	for lowered := true; lowered; {
		board := k.best.puzzles[0].Board
		lowered = slices.ContainsFunc(slices.Compact(slices.Sorted(slices.Values(board.Cells))), func(from int) bool {
			lower := engine.NewBoard(board.Rows, board.Cols)
			for i, tile := range board.Cells {
				if lower.Cells[i] = tile; tile >= from {
					lower.Cells[i] = tile / 2
				}
			}
			return from > 2 && k.tryBoard(0, lower)
		})
	}
}

func (k *shrinker) shrinkStones(match *engine.Program) {
	first := k.best.puzzles[0].Board
	empty := engine.NewBoard(first.Rows, first.Cols)
	for i := range k.best.puzzles {
		k.tryBoard(i, sample.Calm(empty))
		k.tryBoard(i, sample.Paint(empty, 0, 0, empty.Rows, empty.Cols, 'R'))
		k.tryBoard(i, sample.Calm(sample.Paint(empty, 0, 0, 1, 3, 'R')))
	}
	if len(k.best.puzzles) == 1 {
		if match != nil && first.Rows == k.Game.JudgeRows && first.Cols == k.Game.JudgeCols {
			if puzzle, err := JudgeCounterexample(k.ctx, *match); err == nil {
				k.try(puzzle)
			}
		}
		k.skipMoves()
		k.searchPlanted(empty)
	}
	for _, size := range []struct{ rows, cols int }{{empty.Rows, 8}, {5, empty.Cols}, {5, 4}, {empty.Rows, 1}, {1, empty.Cols}, {2, 2}} {
		for i := range k.best.puzzles {
			k.calmBlocks(i, size.rows, size.cols)
		}
	}
}

// skipMoves starts from a board that the game reaches shortly before it goes wrong, filled up again.
func (k *shrinker) skipMoves() {
	puzzle, wrongMove := k.best.puzzles[0], k.best.firstWrong()
	for move := wrongMove; move > max(wrongMove-3, 1); move-- {
		k.tryBoard(0, sample.Calm(boardBeforeMove(k.Game, puzzle, move)))
	}
}

// searchPlanted gives the program many boards of few clusters at once, and then tries alone
// those that went wrong soonest.
func (k *shrinker) searchPlanted(empty engine.Board) {
	const batches, perBatch, triedAlone = 5, 24, 2
	rng := rand.New(rand.NewPCG(10, 15))
	for batch := 0; batch < batches && k.best.verdict == WrongAnswer && k.best.firstWrong() > 1; batch++ {
		puzzles := make([]engine.Puzzle, perBatch)
		for i := range puzzles {
			puzzles[i].Board = sample.Planted(rng, empty.Rows, empty.Cols)
		}
		r := k.attempt(puzzles)
		if r == nil {
			continue
		}
		type find struct{ game, line int }
		var finds []find
		got := append(r.got.Split("Game "), make([]answer.Lines, perBatch)...)
		for i, want := range r.want.Split("Game ") {
			if line := got[i].Shared(want); !got[i].Equal(want) && line < k.best.firstWrong() {
				finds = append(finds, find{i, line})
			}
		}
		slices.SortStableFunc(finds, func(a, b find) int { return cmp.Compare(a.line, b.line) })
		for _, found := range finds[:min(len(finds), triedAlone)] {
			k.try(puzzles[found.game])
		}
	}
}

// calmBlocks breaks up the clusters of game i, one block of the board at a time.
func (k *shrinker) calmBlocks(i, rows, cols int) {
	size := k.best.puzzles[i].Board
	for top := 0; top < size.Rows; top += rows {
		for left := 0; left < size.Cols; left += cols {
			board := k.best.puzzles[i].Board
			calmer := sample.Calm(sample.Paint(board, top, left, rows, cols, engine.Empty))
			if len(sample.Paired(calmer)) < len(sample.Paired(board)) {
				k.tryBoard(i, calmer)
			}
		}
	}
}
