package tape

import (
	"slices"
	"strconv"
	"strings"
)

// Kind is the type of a value.
type Kind uint8

// The kinds of value.
const (
	Unset Kind = iota
	Number
	Char
	Truth
	Text
	Other
	Alias
	List
	Object
)

// mostNesting is far above what the runtimes write. It keeps a damaged tape from using up our stack.
const mostNesting = 16

// Value is what a variable, or a part of one, holds.
type Value struct {
	Kind   Kind
	Number int64   // a Number, a Char's code, 1 for true, or a List's true length (-1 if unknown)
	Text   string  // for Text and Other; for an Alias, its place as the tape spells it
	Items  []Value // a List's first items, or an Object's fields
	Name   string  // its name, if it is a field
}

// Whole reports whether the value is a number, a character or a truth value.
func (v *Value) Whole() bool { return v.Kind == Number || v.Kind == Char || v.Kind == Truth }

// Equal compares two values with all their parts. It does not follow aliases.
func (v *Value) Equal(other *Value) bool {
	return v.Kind == other.Kind && v.Number == other.Number && v.Text == other.Text &&
		slices.EqualFunc(v.Items, other.Items, func(a, b Value) bool { return a.Name == b.Name && a.Equal(&b) })
}

// words is the rest of an event. Once a word is not what it should be, bad stays set.
type words struct {
	rest string
	bad  bool
}

func (w *words) next() string {
	for i := range len(w.rest) {
		if w.rest[i] == ' ' {
			word := w.rest[:i]
			w.rest = w.rest[i+1:]
			return word
		}
	}
	word := w.rest
	w.rest = ""
	return word
}

func (w *words) number() int { return w.numberIn(w.next()) }

func (w *words) numberIn(word string) int {
	n, err := strconv.Atoi(word)
	w.bad = w.bad || err != nil
	return n
}

func (w *words) value(nesting int) Value {
	word := w.next()
	if word == "" || nesting > mostNesting {
		w.bad = true
		return Value{}
	}
	switch word[0] {
	case '?':
		return Value{}
	case 'T':
		return Value{Kind: Truth, Number: 1}
	case 'F':
		return Value{Kind: Truth}
	case '\'':
		return Value{Kind: Char, Number: int64(w.numberIn(word[1:]))}
	case '"':
		return Value{Kind: Text, Text: unescape(word[1:])}
	case '~':
		return Value{Kind: Other, Text: unescape(word[1:])}
	case '&':
		return Value{Kind: Alias, Text: word[1:]}
	case '[':
		return w.list(w.numberIn(word[1:]), nesting)
	case '{':
		return w.object(nesting)
	}
	if n, err := strconv.ParseInt(word, 10, 64); err == nil {
		return Value{Kind: Number, Number: n}
	}
	w.bad = w.bad || strings.Trim(word, "-0123456789") != ""
	return Value{Kind: Other, Text: word} // a number too large for us
}

func (w *words) list(length, nesting int) Value {
	list := Value{Kind: List, Number: int64(length), Items: make([]Value, 0, max(min(length, len(w.rest)/2, 64), 0))}
	for !w.bad && !w.closes(']') {
		list.Items = append(list.Items, w.value(nesting+1))
	}
	return list
}

func (w *words) object(nesting int) Value {
	object := Value{Kind: Object}
	for !w.bad && !w.closes('}') {
		name := unescape(w.next())
		field := w.value(nesting + 1)
		field.Name = name
		object.Items = append(object.Items, field)
	}
	return object
}

func (w *words) closes(bracket byte) bool {
	if w.rest == "" || w.rest[0] != bracket || len(w.rest) > 1 && w.rest[1] != ' ' {
		return false
	}
	w.next()
	return true
}

func unescape(word string) string {
	if !strings.Contains(word, "%") {
		return word
	}
	plain := make([]byte, 0, len(word))
	for i := 0; i < len(word); i++ {
		b := word[i]
		if b == '%' && i+2 < len(word) {
			if code, err := strconv.ParseUint(word[i+1:i+3], 16, 8); err == nil {
				b, i = byte(code), i+2
			}
		}
		plain = append(plain, b)
	}
	return string(plain)
}

func appendEscaped(out []byte, text string) []byte {
	const hex = "0123456789ABCDEF"
	for _, b := range []byte(text) {
		if b <= ' ' || b == '%' || b == '}' {
			out = append(out, '%', hex[b>>4], hex[b&15])
		} else {
			out = append(out, b)
		}
	}
	return out
}

// appendTo writes the value as a tape does, with a space after it.
func (v *Value) appendTo(out []byte) []byte {
	switch v.Kind {
	case Unset:
		out = append(out, '?')
	case Number:
		out = strconv.AppendInt(out, v.Number, 10)
	case Char:
		out = strconv.AppendInt(append(out, '\''), v.Number, 10)
	case Truth:
		out = append(out, "FT"[v.Number])
	case Text:
		out = appendEscaped(append(out, '"'), v.Text)
	case Other:
		out = appendEscaped(append(out, '~'), v.Text)
	case Alias:
		out = append(append(out, '&'), v.Text...)
	case List:
		out = append(strconv.AppendInt(append(out, '['), v.Number, 10), ' ')
		for i := range v.Items {
			out = v.Items[i].appendTo(out)
		}
		out = append(out, ']')
	case Object:
		out = append(out, "{ "...)
		for i := range v.Items {
			out = v.Items[i].appendTo(append(appendEscaped(out, v.Items[i].Name), ' '))
		}
		out = append(out, '}')
	}
	return append(out, ' ')
}
