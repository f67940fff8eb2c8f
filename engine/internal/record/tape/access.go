package tape

import (
	"strconv"
	"strings"
)

// Access is one chain of indices, such as a[1][2], that a line used.
type Access struct {
	Name    string // the start of the chain, as the line writes it
	Indices []int
	Write   bool
	// Base is what the name meant, and Place what the whole chain did. Either has no variable if
	// that is not known.
	Base, Place Place
	// Outside is the first index that lay outside its list, or nil.
	Outside *Outside
}

// Outside is an index that its list did not have. In C, a string's index may equal its length.
type Outside struct {
	At, Length int // which of the indices, and the length of the list
	String     bool
}

// Chain writes the name with its first n indices.
func (a Access) Chain(n int) string {
	var text strings.Builder
	text.WriteString(a.Name)
	for _, index := range a.Indices[:n] {
		text.WriteString("[" + strconv.Itoa(index) + "]")
	}
	return text.String()
}

func (a Access) String() string { return a.Chain(len(a.Indices)) }

// access resolves a chain as things stand, which is before the rest of its statement.
func (c *Cursor) access(w *words, write bool) Access {
	a := Access{Name: unescape(w.next()), Write: write, Indices: make([]int, 0, 2)}
	for w.rest != "" && !w.bad {
		a.Indices = append(a.Indices, w.number())
	}
	a.Base = c.Find(a.Name)
	place := a.Base
	for i, index := range a.Indices {
		value := place.Value()
		if value != nil && value.Whole() && i == 0 && len(place.Path) > 0 { // a pointer into an array
			last := len(place.Path) - 1
			index += place.Path[last]
			place.Path = place.Path[:last]
			if place = c.Follow(place.Part(index)); place.Value() == nil {
				return a
			}
			continue
		}
		if value == nil || value.Kind != List && value.Kind != Text {
			return a
		}
		length := int(value.Number)
		if value.Kind == Text {
			length = len(value.Text)
		}
		if index < 0 && c.tape.wraps {
			index += length
		}
		if length >= 0 && (index < 0 || index >= length) {
			a.Outside = &Outside{At: i, Length: length, String: value.Kind == Text}
			return a
		}
		place = c.Follow(place.Part(index))
	}
	a.Place = place
	return a
}
