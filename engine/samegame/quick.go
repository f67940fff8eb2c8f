package samegame

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"

	"gridstep/engine"
)

// AppendAnswer appends the judge's output for a board of stones, and nothing for any other. Up to
// 20×20 it is built for speed, and shares no rule with the method, so each checks the other.
func AppendAnswer(out []byte, puzzle engine.Puzzle) []byte {
	if Game.Check(puzzle) != nil {
		if playable(puzzle.Board) {
			out = fmt.Appendf(out, gameLine+"%s", max(puzzle.Number, 1), newGrid(puzzle.Board).play())
		}
		return out
	}
	number := func(before string, n int) { out = strconv.AppendInt(append(out, before...), int64(n), 10) }
	var board bitBoard
	stones, score := board.load(puzzle.Board), 0
	number("Game ", max(puzzle.Number, 1))
	out = append(out, ":\n\n"...)
	for move := 1; ; move++ {
		best := board.largest()
		if best.size == 0 {
			break
		}
		word, bit := best.first/64, uint(best.first%64)
		board.take(&board.colors[best.color], word, 1<<bit)
		board.fall()
		board.closeGaps()

		points := (best.size - 2) * (best.size - 2)
		stones, score = stones-best.size, score+points
		number("Move ", move)
		number(" at (", int(bit%board.stride)+1)
		number(",", (word-1)*board.perWord+int(bit/board.stride)+1)
		number("): removed ", best.size)
		out = append(append(out, " balls of color "...), Colors[best.color])
		number(", got ", points)
		out = append(out, " points.\n"...)
	}
	if stones == 0 {
		score += ClearBonus
	}
	number("Final score: ", score)
	number(", with ", stones)
	return append(out, " balls remaining.\n"...)
}

// mask has one bit a cell, in the judge's scan order: whole columns side by side in a word, each
// from the bottom, with a spare bit on top that keeps shifts from leaking into the next. The
// largest board fills words 1 to 7; the two outer ones stay 0, so neighbours need no bounds test.
type mask [9]uint64

type bitBoard struct {
	colors  [len(Colors)]mask
	stride  uint   // bits a column
	last    uint   // where a word's last column starts
	floor   uint64 // the bottom cell of each column of a word
	perWord int
	words   int
	width   int
	first   int // the earliest cell that take has met, as 64 × word + bit
}

type cluster struct{ size, first, color int }

// colorOf gives 1 + a stone's place in Colors, and 0 for a hole.
var colorOf = func() (table [256]uint8) {
	for letter := range table {
		table[letter] = uint8(strings.IndexByte(Colors, byte(letter)) + 1)
	}
	return table
}()

// load returns the number of stones.
func (b *bitBoard) load(board engine.Board) int {
	b.stride, b.width = uint(board.Rows+1), board.Cols
	b.perWord = 64 / int(b.stride)
	b.words, b.last = (board.Cols+b.perWord-1)/b.perWord, uint(b.perWord-1)*b.stride
	for c := range uint(b.perWord) {
		b.floor |= 1 << (c * b.stride)
	}
	stones := 0
	for c := range board.Cols {
		var column [1 + len(Colors)]uint64
		for r := range board.Rows {
			column[colorOf[byte(board.Cells[r*board.Cols+c])]] |= 1 << uint(board.Rows-1-r)
		}
		for color := range b.colors {
			b.colors[color][1+c/b.perWord] |= column[1+color] << (uint(c%b.perWord) * b.stride)
			stones += bits.OnesCount64(column[1+color])
		}
	}
	return stones
}

// largest returns the cluster to remove, or one of size 0. Only a stone with two like neighbours
// starts a flood: every cluster of three or more has one, and a pair needs none.
func (b *bitBoard) largest() cluster {
	var best cluster
	stride, last := b.stride&63, b.last&63
	for color := range b.colors {
		stones := &b.colors[color]
		unseen := *stones
		for w := 1; w <= b.words; w++ {
			here := stones[w]
			below, above := here<<1, here>>1
			left, right := here<<stride|stones[w-1]>>last, here>>stride|stones[w+1]<<last
			if paired := here & (above | right); paired != 0 {
				best.consider(cluster{2, w*64 + bits.TrailingZeros64(paired), color})
			}
			seeds := below&above | left&right | (below|above)&(left|right)
			for seeds &= unseen[w]; seeds != 0; seeds &= unseen[w] {
				b.first = len(unseen) * 64
				size := b.take(&unseen, w, seeds&-seeds)
				best.consider(cluster{size, b.first, color})
			}
		}
	}
	return best
}

func (c *cluster) consider(other cluster) {
	if other.size > c.size || other.size == c.size && other.first < c.first {
		*c = other
	}
}

// take clears from stones all that touches the seed, which lies in word w, and counts it.
func (b *bitBoard) take(stones *mask, w int, seed uint64) int {
	stride, last, within := b.stride&63, b.last&63, stones[w]
	for reached := uint64(0); seed != reached; {
		// Two rounds a test, since a wrongly predicted branch costs more than a spare round.
		reached = (seed | seed<<1 | seed>>1 | seed<<stride | seed>>stride) & within
		seed = (reached | reached<<1 | reached>>1 | reached<<stride | reached>>stride) & within
	}
	stones[w] &^= seed
	b.first = min(b.first, w*64+bits.TrailingZeros64(seed))
	size := bits.OnesCount64(seed)
	if next := seed >> last & stones[w+1]; next != 0 {
		size += b.take(stones, w+1, next)
	}
	if previous := seed << last & stones[w-1]; previous != 0 {
		size += b.take(stones, w-1, previous)
	}
	return size
}

func (b *bitBoard) occupied(w int) uint64 { return b.colors[0][w] | b.colors[1][w] | b.colors[2][w] }

// fall lowers every hanging stone by one cell, in all the columns of a word at once, until none hangs.
func (b *bitBoard) fall() {
	for w := 1; w <= b.words; w++ {
		for {
			all := b.occupied(w)
			hanging := all & (all + b.floor) // the carry clears each column's solid pile
			if hanging == 0 {
				break
			}
			for color := range b.colors {
				stones := b.colors[color][w]
				b.colors[color][w] = stones&^hanging | stones&hanging>>1
			}
		}
	}
}

// closeGaps follows fall, so a column is empty if its bottom cell is.
func (b *bitBoard) closeGaps() {
	filled := 0
	for w := 1; w <= b.words; w++ {
		filled += bits.OnesCount64(b.occupied(w) & b.floor)
	}
	for w := 1; b.width > filled; {
		gaps := b.floor &^ b.occupied(w)
		if gaps == 0 {
			w++
			continue
		}
		for color := range b.colors {
			stones, kept := &b.colors[color], gaps&-gaps-1
			for v := w; v <= b.words; v, kept = v+1, 0 {
				incoming := stones[v+1] & (1<<b.stride - 1) << b.last
				stones[v] = stones[v]&kept | stones[v]>>b.stride&^kept | incoming
			}
		}
		b.width--
	}
}
