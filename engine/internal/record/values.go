package record

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gridstep/engine"
	"gridstep/engine/internal/record/tape"
)

const (
	// inCaption and inPanel are about how many bytes of a value each shows.
	inCaption, inPanel = 40, 400
	ellipsis           = "…"
)

// describer words the values at one step.
type describer struct {
	*tape.Cursor
	python bool
	// grids lets all the frames of a recursion share the array that each was given.
	grids map[*tape.Value]engine.Variable
}

// appendVariable gives each field of an object a line of its own.
func (d *describer) appendVariable(list []engine.Variable, variable *tape.Variable) []engine.Variable {
	place := d.Follow(tape.Place{Variable: variable})
	names, places := []string{variable.Name}, []tape.Place{place}
	if value := place.Value(); value != nil && value.Kind == tape.Object && slices.ContainsFunc(value.Items, hasParts) && !isMap(value) {
		names, places = nil, nil
		for at, field := range value.Items {
			names, places = append(names, variable.Name+"."+field.Name), append(places, d.Follow(place.Part(at)))
		}
	}
	for i, place := range places {
		described := d.describe(place)
		described.Name, described.Global = printable(names[i]), variable.Function == "" && slices.Contains(d.Globals, variable)
		list = append(list, described)
	}
	return list
}

func hasParts(value tape.Value) bool { return value.Kind >= tape.Alias }

func isMap(value *tape.Value) bool {
	return slices.ContainsFunc(value.Items, func(field tape.Value) bool {
		return strings.IndexFunc(field.Name, func(r rune) bool { return r == '_' || unicode.IsLetter(r) }) != 0
	})
}

func (d *describer) describe(place tape.Place) engine.Variable {
	value := place.Value()
	switch {
	case value == nil:
		return engine.Variable{Kind: engine.Text, Text: "?"}
	case value.Kind == tape.Number:
		return engine.Variable{Kind: engine.Number, Value: int(value.Number)}
	case value.Kind == tape.Char && isPrintable(value.Number):
		return engine.Variable{Kind: engine.Letter, Value: int(value.Number)}
	case value.Kind != tape.List:
		return engine.Variable{Kind: engine.Text, Text: d.text(value, inPanel)}
	}
	described, known := d.grids[value]
	if !known {
		described = d.describeList(place, value)
		if d.grids == nil {
			d.grids = map[*tape.Value]engine.Variable{}
		}
		d.grids[value] = described
	}
	return described
}

func (d *describer) describeList(place tape.Place, list *tape.Value) engine.Variable {
	if int(list.Number) == len(list.Items) && !slices.ContainsFunc(list.Items, func(item tape.Value) bool { return item.Kind != tape.Number }) {
		items := make([]int, len(list.Items))
		for i, item := range list.Items {
			items[i] = int(item.Number)
		}
		return engine.Variable{Kind: engine.List, Items: items}
	}
	described := engine.Variable{Kind: engine.Text, Text: d.text(list, inPanel)}
	var rows [][]string
	for at := range list.Items {
		row := d.Follow(place.Part(at)).Value()
		if row == nil || row.Kind != tape.List && row.Kind != tape.Text {
			return described
		}
		rows = append(rows, d.cells(row))
	}
	if len(rows) > 0 {
		described.Kind, described.Rows = engine.Grid, rows
	}
	return described
}

// cells writes letters bare, and the character 0 as a dot.
func (d *describer) cells(row *tape.Value) []string {
	cells := make([]string, 0, len(row.Items)+len(row.Text))
	for _, letter := range row.Text {
		cells = append(cells, printable(string(letter)))
	}
	for i := range row.Items {
		switch item := &row.Items[i]; {
		case item.Kind == tape.Char && item.Number == 0:
			cells = append(cells, "·")
		case item.Kind == tape.Char && isPrintable(item.Number):
			cells = append(cells, string(rune(item.Number)))
		default:
			cells = append(cells, d.text(item, inCaption))
		}
	}
	return cells
}

func isPrintable(code int64) bool { return code >= ' ' && code < 0x7f }

// text writes a value much as its language would, and stops after about room bytes.
func (d *describer) text(value *tape.Value, room int) string {
	if value == nil {
		return "?"
	}
	switch value.Kind {
	case tape.Number:
		return strconv.FormatInt(value.Number, 10)
	case tape.Char:
		if isPrintable(value.Number) || value.Number == '\n' {
			return strconv.QuoteRune(rune(value.Number))
		}
		return strconv.FormatInt(value.Number, 10)
	case tape.Truth:
		if d.python {
			return [...]string{"False", "True"}[value.Number]
		}
		return strconv.FormatBool(value.Number != 0)
	case tape.Text:
		return strconv.Quote(shorten(value.Text, room))
	case tape.Other:
		return printable(shorten(value.Text, room))
	case tape.Alias:
		if room <= 0 {
			return ellipsis
		}
		return d.text(d.Follow(tape.Place{Variable: &tape.Variable{Value: *value}}).Value(), room-4)
	case tape.List:
		if letters, isString := cString(value); isString {
			return strconv.Quote(shorten(letters, room))
		}
		return "[" + d.parts(value, room) + "]"
	case tape.Object:
		return "{" + d.parts(value, room) + "}"
	default:
		return "?"
	}
}

func (d *describer) parts(value *tape.Value, room int) string {
	var parts []string
	for i := range value.Items {
		if room <= 0 {
			break
		}
		part := d.text(&value.Items[i], room-2)
		if value.Kind == tape.Object {
			part = printable(value.Items[i].Name) + ": " + part
		}
		parts, room = append(parts, part), room-len(part)-2
	}
	if len(parts) < len(value.Items) || value.Kind == tape.List && int64(len(parts)) != value.Number {
		parts = append(parts, ellipsis)
	}
	return strings.Join(parts, ", ")
}

// cString reads an array of char as a string, unless more letters stand after its end.
func cString(list *tape.Value) (string, bool) {
	var letters []byte
	ended := false
	for _, item := range list.Items {
		isLetter := item.Kind == tape.Char && (isPrintable(item.Number) || item.Number == '\n' || item.Number == '\r')
		switch {
		case isLetter && !ended:
			letters = append(letters, byte(item.Number))
		case item.Kind == tape.Char && item.Number == 0, ended && item.Kind == tape.Unset:
			ended = true
		default:
			return "", false
		}
	}
	return string(letters), ended && len(letters) > 0
}

func shorten(text string, room int) string {
	if len(text) > max(room, 8) {
		return strings.ToValidUTF8(text[:max(room, 8)], "") + ellipsis
	}
	return text
}

// printable makes a program's own words fit to show on one line.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return ' '
	}, text)
}
