package record

import (
	"regexp"
	"slices"
	"strings"

	"gridstep/engine/internal/record/tape"
)

var (
	// notCode matches the literals and comments of all four languages, but for Python's // which divides.
	notCode     = regexp.MustCompile(`"(\\.|[^"\\])*"|'(\\.|[^'\\])*'|#.*|/\*.*?\*/`)
	testKeyword = regexp.MustCompile(`\b(if|elif|while)\b`)
	// usedName matches a name with its fields, and the bracket after it if it is called or indexed.
	usedName = regexp.MustCompile(`\b[A-Za-z_]\w*((\.|->|::)\w+)*(\s*[(\[])?`)
)

// tested lists the values that a condition looked at, as in "c[0] = 2, k = 0". The step must have
// changed nothing, so that they still are what the condition saw.
func (d *describer) tested(line string) string {
	var values []string
	add := func(name string, place tape.Place) {
		if value := place.Value(); value != nil && (value.Whole() || value.Kind == tape.Text) {
			if said := printable(name) + " = " + d.text(value, inCaption/2); !slices.Contains(values, said) {
				values = append(values, said)
			}
		}
	}
	for _, access := range d.Accesses {
		add(access.String(), access.Place)
	}
	for _, name := range namesInCondition(line, d.python) {
		add(name, d.Find(name))
	}
	return strings.Join(values[:min(len(values), mostNamed+1)], ", ")
}

// namesInCondition leaves out those that only serve as an index. It gives none for a line of several
// conditions, since we cannot tell which of them ran.
func namesInCondition(line string, python bool) (names []string) {
	code := notCode.ReplaceAllString(line, "0")
	if !python {
		code, _, _ = strings.Cut(code, "//")
	}
	keywords := testKeyword.FindAllStringIndex(code, 2)
	if len(keywords) != 1 || slices.Contains(usedWords(code), "for") {
		return nil
	}
	for _, name := range usedName.FindAllString(conditionIn(code[keywords[0][1]:], python), -1) {
		if !strings.ContainsAny(name, "([") {
			names = append(names, name)
		}
	}
	return names
}

func usedWords(code string) []string {
	return strings.FieldsFunc(code, func(r rune) bool { return strings.ContainsRune(" \t(){};", r) })
}

// conditionIn cuts the text after a keyword at the end of its condition, and empties its square brackets.
func conditionIn(code string, python bool) string {
	var kept strings.Builder
	round, square := 0, 0
	for _, r := range code {
		if square == 0 {
			kept.WriteRune(r)
		}
		switch r {
		case '[':
			square++
		case ']':
			square--
		case '(':
			round++
		case ')':
			round--
		}
		if round == 0 && square == 0 && (python && r == ':' || !python && r == ')') {
			break
		}
	}
	return kept.String()
}
