package engine

// site is a line and the values in view there. caller counts from 1, and is 0 in main. A site
// holds no pointer, so that the garbage collector need not read the steps.
type site struct {
	values         [maxVars]int32
	anchor, caller uint32
}

func (t *recording) fill(s *site, anchor *Anchor, values []int) {
	for int(anchor.id) >= len(t.anchors) {
		t.anchors = append(t.anchors, nil)
	}
	if t.anchors[anchor.id] == nil {
		t.anchors[anchor.id] = anchor
	}
	s.anchor = anchor.id
	for i, value := range values {
		s.values[i] = int32(value)
	}
}

// record is a step as it is stored. A game has tens of thousands, so marks, captions and panels
// are worked out only for the step in view.
type record struct {
	site
	key            uint64
	state          uint32
	reads, calls   uint32
	deepest, depth uint16
	level          Level
	phase          uint8
	outcome        bool
}

// printed says how long the output is from one step on.
type printed struct{ from, length int }

// pageSize makes a page of either kind just fill one of the allocator's sizes.
const pageSize = 256

// pages is a list that grows without copying what it holds.
type pages[T any] struct {
	pages []*[pageSize]T
	len   int
}

func (p *pages[T]) grow() *T {
	if p.len == len(p.pages)*pageSize {
		p.pages = append(p.pages, new([pageSize]T))
	}
	p.len++
	return p.at(p.len - 1)
}

func (p *pages[T]) at(i int) *T { return &p.pages[uint(i)/pageSize][uint(i)%pageSize] }
