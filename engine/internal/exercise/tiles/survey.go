package tiles

import (
	"math/rand/v2"
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/exercise"
)

const judgeSide = 4

// line is a row or a column, from the wall.
type line [judgeSide]int

// Survey gives each direction the same kinds of board, and lets the directions take turns.
func (Exercise) Survey() []engine.Puzzle {
	rng := exercise.Stream(exercise.StreamSurvey)
	var byDirection [][]engine.Puzzle
	for _, way := range game.Directions {
		shapes, repeats := smallLines(rng)
		boards := exercise.Interleave(inFours(shapes), mixedBoards(rng), inFours(largeLines()))
		var puzzles []engine.Puzzle
		for _, lines := range slices.Concat(boards, loneTiles(), inFours(repeats)) {
			puzzles = append(puzzles, puzzleOfLines(way, lines))
		}
		byDirection = append(byDirection, puzzles)
	}
	return exercise.Interleave(byDirection...)
}

// smallLines is every line over 0, 2, 4 and 8, shuffled. The shapes are one line for each pattern
// of gaps and equal tiles, and so tell the most. The repeats have those patterns in other tiles.
func smallLines(rng *rand.Rand) (shapes, repeats []line) {
	tiles, seen := []int{0, 2, 4, 8}, map[line]bool{}
	for _, i := range rng.Perm(4 * 4 * 4 * 4) {
		l := line{tiles[i/64], tiles[i/16%4], tiles[i/4%4], tiles[i%4]}
		var shape line
		for k, tile := range l {
			if tile != engine.Empty {
				shape[k] = 1 + slices.Index(l[:], tile)
			}
		}
		if seen[shape] {
			repeats = append(repeats, l)
		} else {
			shapes = append(shapes, l)
		}
		seen[shape] = true
	}
	return shapes, repeats
}

// largeLines merge each tile that the small lines lack, and keep it apart from its half.
func largeLines() (lines []line) {
	for tile := 1024; tile > 8; tile /= 2 {
		lines = append(lines, line{tile, tile, tile, tile}, line{tile / 2, tile, 0, tile})
	}
	return append(lines, line{1024, 512, 256, 128}, line{2, 4, 8, 16})
}

// loneTiles has one tile in each cell in turn, for a program that takes a line for empty.
func loneTiles() (boards [][]line) {
	for cell := range judgeSide * judgeSide {
		lines := make([]line, judgeSide)
		lines[cell/judgeSide][cell%judgeSide] = 2
		boards = append(boards, lines)
	}
	return boards
}

// inFours makes boards of lines. The first lines fill up the last board.
func inFours(lines []line) [][]line {
	spare := (judgeSide - len(lines)%judgeSide) % judgeSide
	return slices.Collect(slices.Chunk(slices.Concat(lines, lines[:spare]), judgeSide))
}

// mixedBoards catch a program in which one line depends on another, as when it mixes up a row and
// a column. Each row and each column in turn is empty, full or all equal, on each background.
func mixedBoards(rng *rand.Rand) (boards [][]line) {
	tile := func() int { return 2 << rng.IntN(3) }
	empty := func() line { return line{} }
	equal := func() line { t := tile(); return line{t, t, t, t} }
	full := func() line { return line{tile(), tile(), tile(), tile()} }
	gapped := func() line {
		t := tile()
		return []line{{t, 0, 0, t}, {t, 0, t, 0}, {0, t, 0, t}}[rng.IntN(3)]
	}
	for at := range judgeSide {
		for _, special := range []func() line{empty, full, equal} {
			for _, background := range []func() line{equal, gapped, full} {
				along := []line{background(), background(), background(), background()}
				across := slices.Clone(along)
				along[at] = special()
				for t, tile := range special() {
					across[t][at] = tile
				}
				// The crossing line must not take away the pair that a gapped line is there for.
				if crossed := across[at]; crossed[at] != engine.Empty && slices.Contains(crossed[:], engine.Empty) {
					across = pairAcrossGap(across, at)
				}
				boards = append(boards, along, across)
			}
		}
	}
	rng.Shuffle(len(boards), func(i, j int) { boards[i], boards[j] = boards[j], boards[i] })
	// A slow program gets only the first few, so the plainest contrasts lead.
	return append(slices.DeleteFunc(slices.Clone(boards), isSubtle), slices.DeleteFunc(boards, func(b []line) bool { return !isSubtle(b) })...)
}

// isSubtle is false of a board whose lines are each all equal, with one of them empty.
func isSubtle(board []line) bool {
	return !slices.Contains(board, line{}) || slices.ContainsFunc(board, func(l line) bool { return l != line{l[0], l[0], l[0], l[0]} })
}

// pairAcrossGap keeps one tile of each line, and gives it a partner two cells away.
func pairAcrossGap(lines []line, at int) []line {
	paired := make([]line, len(lines))
	for t, l := range lines {
		paired[t][at], paired[t][(at+2)%judgeSide] = l[at], l[at]
	}
	return paired
}

func puzzleOfLines(way engine.Direction, lines []line) engine.Puzzle {
	board := engine.NewBoard(judgeSide, judgeSide)
	for t, cells := range linesOf(way, judgeSide) {
		for k, cell := range cells {
			board.Cells[cell] = lines[t][k]
		}
	}
	return engine.Puzzle{Board: board, Direction: way}
}
