package follow

import (
	"iter"
	"slices"
	"sort"

	"gridstep/engine"
)

// keyEvery is how many frames share one whole board. The others keep only what they changed.
const keyEvery = 64

// film is the drawn board through a run, with a frame for each step that changes what is shown.
type film struct {
	frames []frame
	edits  []edit
	keys   [][]int
	last   []int
}

type frame struct {
	step, line int32
	edits      int32 // where its edits end
	puzzle     int32
	role       int16 // or printedRole
	turn       turn
	reading    bool // the input is not all in the board yet
}

// printedRole marks the frames that show the output, for a program that does not store its answer.
const printedRole = -1

type edit struct{ at, piece int32 }

func (f *film) add(next frame, cells []int) {
	if f.last == nil {
		f.last = slices.Repeat([]int{engine.Unset}, len(cells))
	}
	changed := differing(f.last, cells)
	if n := len(f.frames); n > 0 && len(changed) == 0 {
		same := f.frames[n-1]
		if same.step, same.line, same.edits = next.step, next.line, 0; same == next {
			return
		}
	}
	for _, at := range changed {
		f.edits = append(f.edits, edit{int32(at), int32(cells[at])})
	}
	if len(f.frames)%keyEvery == 0 {
		f.keys = append(f.keys, slices.Clone(cells))
	}
	next.edits = int32(len(f.edits))
	f.frames = append(f.frames, next)
	copy(f.last, cells)
}

// at returns the frame that a step shows, or -1.
func (f *film) at(step int) int {
	return sort.Search(len(f.frames), func(n int) bool { return int(f.frames[n].step) > step }) - 1
}

func (f *film) editsOf(n int) []edit {
	if n == 0 {
		return f.edits[:f.frames[0].edits]
	}
	return f.edits[f.frames[n-1].edits:f.frames[n].edits]
}

func (f *film) cells(n int) []int {
	for _, cells := range f.between(n, n+1) {
		return cells
	}
	return nil
}

// between yields the frames from one up to another, all in the same slice of cells.
func (f *film) between(from, to int) iter.Seq2[int, []int] {
	return func(yield func(int, []int) bool) {
		if from < 0 || from >= to {
			return
		}
		cells := slices.Clone(f.keys[from/keyEvery])
		for n := from - from%keyEvery; n < to; n++ {
			for _, e := range f.editsOf(n) {
				cells[e.at] = int(e.piece)
			}
			if n >= from && !yield(n, cells) {
				return
			}
		}
	}
}

// cutAfter drops the frames that come after one.
func (f *film) cutAfter(n int) {
	f.last = f.cells(n)
	f.frames, f.edits, f.keys = f.frames[:n+1], f.edits[:f.frames[n].edits], f.keys[:n/keyEvery+1]
}

// lasting lists the frames after one and before another whose changes were not all undone again,
// as those of a turn or of a search that marks the board are. part is nil for the whole board.
func (f *film) lasting(from, to int, part []int) (kept []int) {
	var pictures []picture
	seen, before := map[picture]int{}, 0
	for n, cells := range f.between(from, to) {
		if part != nil {
			cells = pick(cells, part)
		} else if pieces := (engine.Board{Cells: cells}).Pieces(); n > from {
			// A board that is built up afresh in each move passes the same stages, and undoes nothing.
			if pieces > before && len(pictures) > 1 {
				delete(seen, pictures[len(pictures)-1])
			}
			before = pieces
		}
		p := pictureOf(cells)
		if length, again := seen[p]; again {
			for _, undone := range pictures[length:] {
				delete(seen, undone)
			}
			kept, pictures = kept[:length], pictures[:length]
			continue
		}
		kept, pictures = append(kept, n), append(pictures, p)
		seen[p] = len(kept)
	}
	return kept[min(1, len(kept)):]
}

func pick(cells, part []int) []int {
	pieces := make([]int, len(part))
	for k, at := range part {
		pieces[k] = cells[at]
	}
	return pieces
}
