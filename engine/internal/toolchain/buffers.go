//go:build !js

package toolchain

// capped keeps what is written up to a limit, and closes full when there is more.
type capped struct {
	data       []byte
	limit      int
	overflowed bool
	full       chan struct{}
}

func newCapped(limit int) *capped { return &capped{limit: limit, full: make(chan struct{})} }

func (c *capped) Write(p []byte) (int, error) {
	room := c.limit - len(c.data)
	c.data = append(c.data, p[:min(room, len(p))]...)
	if len(p) > room && !c.overflowed {
		c.overflowed = true
		close(c.full)
	}
	return len(p), nil
}

const endSize = 16 << 10

// ends keeps the start and the end of what is written. A compiler or Java puts the cause first,
// and Python puts it last.
type ends struct {
	head, tail []byte
	cut        bool
}

func (e *ends) Write(p []byte) (int, error) {
	room := min(endSize-len(e.head), len(p))
	e.head = append(e.head, p[:room]...)
	e.tail = append(e.tail, p[room:]...)
	if extra := len(e.tail) - endSize; extra > 0 {
		e.tail, e.cut = e.tail[:copy(e.tail, e.tail[extra:])], true
	}
	return len(p), nil
}

func (e *ends) String() string {
	if e.cut {
		return string(e.head) + "\n…\n" + string(e.tail)
	}
	return string(e.head) + string(e.tail)
}
