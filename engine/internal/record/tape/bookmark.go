package tape

import "unsafe"

// leastBetweenBookmarks is the text that a cursor may have to replay to reach any step.
const leastBetweenBookmarks = 16 << 10

// bookmark is a cursor put away, with each value as text.
type bookmark struct {
	step, offset int
	size         int // about how many bytes it added to our memory
	frames       []Frame
	variables    []savedVariable
}

type savedVariable struct {
	name, value       string
	serial, id, depth int
}

// due keeps all bookmarks together smaller than the tape, however large the state grows.
func (b bookmark) due(c *Cursor) bool {
	return c.offset-b.offset > max(leastBetweenBookmarks, 2*b.size)
}

func (c *Cursor) bookmark() bookmark {
	b := bookmark{step: c.Index, offset: c.offset}
	save := func(variables []*Variable) {
		for _, v := range variables {
			if v.saved == "" {
				v.saved = string(v.Value.appendTo(nil))
				b.size += len(v.saved)
			}
			b.variables = append(b.variables, savedVariable{v.Name, v.saved, v.Serial, v.id, v.depth})
			b.size += int(unsafe.Sizeof(savedVariable{}))
		}
	}
	save(c.Globals)
	for _, frame := range c.Frames {
		save(frame.Variables)
		b.frames = append(b.frames, Frame{Function: frame.Function, Line: frame.Line})
		b.size += int(unsafe.Sizeof(frame))
	}
	return b
}

func (b bookmark) open(t *Tape) *Cursor {
	c := &Cursor{tape: t, Index: b.step, offset: b.offset, Frames: append([]Frame(nil), b.frames...)}
	for _, saved := range b.variables {
		v := &Variable{Name: saved.name, Serial: saved.serial, id: saved.id, depth: saved.depth}
		v.Value = (&words{rest: saved.value}).value(-mostNesting) // changes may have nested it deeper than one event can
		if v.depth > 0 {
			v.Function = c.Frames[v.depth-1].Function
		}
		c.keep(v)
	}
	return c
}
