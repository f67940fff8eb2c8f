package engine

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// The lists that a recording is made of. A run may have millions of steps, and each differs little
// from the one before, so these lists store mostly what changes.

// pageSize makes a page of any kind just fill one of the allocator's sizes.
const pageSize = 256

// pages is a list that grows without copying what it holds.
type pages[T any] struct {
	pages []*[pageSize]T
	len   int
}

func (p *pages[T]) add(item T) {
	if p.len == len(p.pages)*pageSize {
		p.pages = append(p.pages, new([pageSize]T))
	}
	*p.at(p.len) = item
	p.len++
}

func (p *pages[T]) at(i int) *T { return &p.pages[uint(i)/pageSize][uint(i)%pageSize] }

// tally is a list of yes and no, at two bits each, that knows how many were yes up to any index.
type tally struct {
	words    []tallyWord
	len, yes int
}

type tallyWord struct {
	bits   uint64
	before int
}

func (t *tally) add(yes bool) {
	if t.len%64 == 0 {
		t.words = append(t.words, tallyWord{before: t.yes})
	}
	if yes {
		t.words[len(t.words)-1].bits |= 1 << (uint(t.len) % 64)
		t.yes++
	}
	t.len++
}

// latest is the number, from 0, of the last yes at or before an index.
func (t *tally) latest(i int) int {
	word := t.words[uint(i)/64]
	return word.before + bits.OnesCount64(word.bits<<(63-uint(i)%64)) - 1
}

// stretches is a list in which an item is stored once for as long as it repeats.
type stretches[T any] struct {
	starts tally
	items  pages[T]
}

// add ignores the item unless it has changed, or is the first.
func (s *stretches[T]) add(item T, changed bool) {
	changed = changed || s.items.len == 0
	s.starts.add(changed)
	if changed {
		s.items.add(item)
	}
}

func (s *stretches[T]) at(i int) T { return *s.items.at(s.starts.latest(i)) }

// numbers are the values in view at a line, and then those named below.
type numbers [numberCount]int32

const (
	numberCaller = maxVars + iota // an index into the calls, from 1; 0 in main
	numberReads
	numberCalls
	numberDeepest
	numberCount
)

// blockSize is the most entries of a [deltas] that are read to get one.
const blockSize = 32

// deltas is a list of numbers. An entry is a mask of those that differ from the entry before, and
// then each difference as a varint. A block starts from zeros, so it can be read alone.
type deltas struct {
	blocks pages[[]byte]
	open   [blockSize * (2 + numberCount*binary.MaxVarintLen32)]byte // the block that is not full yet
	used   int                                                       // of open
	last   numbers
	len    int
}

func differs(a, b int32) uint16 {
	if a != b {
		return 1
	}
	return 0
}

func (d *deltas) add(next *numbers) {
	var mask uint16
	for i := numberCount - 4; i >= 0; i -= 4 { // in fours, since this loop is a sixth of the time of tracing
		a, b := next[i:i+4], d.last[i:i+4]
		mask = mask<<4 | differs(a[0], b[0]) | differs(a[1], b[1])<<1 | differs(a[2], b[2])<<2 | differs(a[3], b[3])<<3
	}
	binary.LittleEndian.PutUint16(d.open[d.used:], mask)
	used := d.used + 2
	for ; mask != 0; mask &= mask - 1 {
		i := bits.TrailingZeros16(mask)
		used += binary.PutVarint(d.open[used:], int64(next[i]-d.last[i]))
		d.last[i] = next[i]
	}
	d.used = used
	d.len++
	if d.len%blockSize == 0 {
		d.blocks.add(slices.Clone(d.open[:used]))
		d.used, d.last = 0, numbers{}
	}
}

func (d *deltas) at(index int) (entry numbers) {
	block := d.open[:]
	if index/blockSize < d.blocks.len {
		block = *d.blocks.at(index / blockSize)
	}
	for range index%blockSize + 1 {
		mask := binary.LittleEndian.Uint16(block)
		for block = block[2:]; mask != 0; mask &= mask - 1 {
			difference, length := binary.Varint(block)
			entry[bits.TrailingZeros16(mask)] += int32(difference)
			block = block[length:]
		}
	}
	return entry
}
