package stones

import (
	"math/rand/v2"
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
)

// perBatch is how many boards are tried in one run of the program.
const perBatch = 24

// Cost prefers an answer that goes wrong early, then few stones in clusters, then a short answer.
func (Exercise) Cost(r *answer.Run) []int {
	if len(r.Puzzles) == 1 {
		return []int{1, r.FirstWrong(), clutter(r.Puzzles[0].Board, r.FirstWrong()), len(r.Want)}
	}
	inClusters := 0
	for _, puzzle := range r.Puzzles {
		inClusters += paired(puzzle.Board)
	}
	return []int{len(r.Puzzles), r.FirstWrong(), inClusters, len(r.Want)}
}

// clutter counts the stones in clusters on the two boards that a report shows: the given one, and
// the one before the wrong move.
func clutter(board engine.Board, move int) int {
	return paired(board) + paired(opening(board).before(move).board)
}

// Shrink keeps the boards full, as the judge's are, and breaks up the clusters that do not matter.
func (e Exercise) Shrink(t *exercise.Trials) {
	first := t.Best.Puzzles[0].Board
	empty := engine.NewBoard(first.Rows, first.Cols)
	for i := range t.Best.Puzzles {
		t.TryBoard(i, calm(empty))
		t.TryBoard(i, filled(empty.Rows, empty.Cols, 'R'))
		t.TryBoard(i, calm(paint(empty, 0, 0, 1, 3, 'R')))
	}
	if len(t.Best.Puzzles) == 1 {
		t.TrySuspect()
		skipMoves(t)
	}
	if len(t.Best.Puzzles) == 1 && t.Best.Verdict == answer.WrongAnswer {
		rng := rand.New(rand.NewPCG(10, 15))
		searchQuiet(t, rng, e.Survey())
		quietBackground(t, rng)
	}
	for _, size := range []struct{ rows, cols int }{{empty.Rows, 8}, {5, empty.Cols}, {5, 4}, {empty.Rows, 1}, {1, empty.Cols}, {2, 2}} {
		for i := range t.Best.Puzzles {
			calmBlocks(t, i, size.rows, size.cols)
		}
	}
}

// skipMoves starts from a board that the game reaches shortly before it goes wrong, filled up again.
func skipMoves(t *exercise.Trials) {
	puzzle, wrongMove := t.Best.Puzzles[0], t.Best.FirstWrong()
	for move := wrongMove; move > max(wrongMove-3, 1); move-- {
		t.TryBoard(0, calm(opening(puzzle.Board).before(move).board))
	}
}

// searchQuiet looks for the same fault on boards that have few clusters from the start.
func searchQuiet(t *exercise.Trials, rng *rand.Rand, survey []engine.Puzzle) {
	const batches, fewStones = 8, 16
	size := t.Best.Puzzles[0].Board
	survey = slices.DeleteFunc(survey, func(p engine.Puzzle) bool {
		return p.Board.Rows != size.Rows || p.Board.Cols != size.Cols || paired(p.Board) > fewStones
	})
	for batch := 0; batch < batches && (t.Best.FirstWrong() > 1 || paired(t.Best.Puzzles[0].Board) > fewStones); batch++ {
		var boards []engine.Board
		for ; len(boards) < perBatch*2/3 && len(survey) > 0; survey = survey[1:] {
			boards = append(boards, survey[0].Board)
		}
		for len(boards) < perBatch {
			boards = append(boards, quiet(rng, blocks(rng, engine.NewBoard(size.Rows, size.Cols), 1+rng.IntN(4))))
		}
		tryTogether(t, boards)
	}
}

// quietBackground draws parts of the board anew, for as long as that leaves fewer stones in clusters.
func quietBackground(t *exercise.Trials, rng *rand.Rand) {
	const mostRounds, mostInVain, draws = 30, 4, 4 * perBatch
	for round, inVain := 0, 0; round < mostRounds && inVain < mostInVain; round++ {
		before, move := t.Best, t.Best.FirstWrong()
		board := before.Puzzles[0].Board
		var boards []engine.Board
		for draw, least := 0, clutter(board, move); draw < draws && len(boards) < perBatch; draw++ {
			if other := quiet(rng, erasePart(rng, board)); clutter(other, move) < least {
				boards = append(boards, other)
			}
		}
		tryTogether(t, boards)
		inVain++
		if t.Best != before {
			inVain = 0
		}
	}
}

// erasePart empties a rectangle, or all that is around one.
func erasePart(rng *rand.Rand, board engine.Board) engine.Board {
	height, width := 1+rng.IntN(board.Rows), 1+rng.IntN(1+rng.IntN(board.Cols))
	// It may hang over an edge, or the cells there would seldom be chosen.
	erased := paint(board, rng.IntN(board.Rows)-height/2, rng.IntN(board.Cols)-width/2, height, width, engine.Empty)
	if rng.IntN(3) == 0 {
		for i, stone := range erased.Cells {
			erased.Cells[i] = board.Cells[i]
			if stone != engine.Empty {
				erased.Cells[i] = engine.Empty
			}
		}
	}
	return erased
}

// tryTogether gives the program many boards in one run, and then tries alone the simplest that fail.
func tryTogether(t *exercise.Trials, boards []engine.Board) {
	const triedAlone = 2
	if len(boards) == 0 {
		return
	}
	puzzles := make([]engine.Puzzle, len(boards))
	for i, board := range boards {
		puzzles[i].Board = board
	}
	r := t.Attempt(puzzles...)
	if r == nil {
		return
	}
	var finds []*answer.Run
	got := append(r.Got.Split("Game "), make([]answer.Lines, len(boards))...)
	for i, want := range r.Want.Split("Game ") {
		if alone := (&answer.Run{Puzzles: puzzles[i : i+1], Got: got[i], Want: want}); !got[i].Equal(want) && t.Simpler(alone, t.Best) {
			finds = append(finds, alone)
		}
	}
	slices.SortStableFunc(finds, func(a, b *answer.Run) int { return slices.Compare(t.Cost(a), t.Cost(b)) })
	for _, found := range finds[:min(len(finds), triedAlone)] {
		if kept := t.Try(found.Puzzles...); kept {
			return
		}
	}
}

// calmBlocks breaks up the clusters of game i, one block of the board at a time.
func calmBlocks(t *exercise.Trials, i, rows, cols int) {
	size := t.Best.Puzzles[i].Board
	for top := 0; top < size.Rows; top += rows {
		for left := 0; left < size.Cols; left += cols {
			board := t.Best.Puzzles[i].Board
			calmer := calm(paint(board, top, left, rows, cols, engine.Empty))
			if paired(calmer) < paired(board) {
				t.TryBoard(i, calmer)
			}
		}
	}
}
