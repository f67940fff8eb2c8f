package draft

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Writing values as docs/scenes.md does. go-toml's encoder would give each text a heading.

// keyOrder puts last the keys that need a heading.
var keyOrder = strings.Fields(`version title value text show game method bugs case level at input
	prompt fact reveal anchor occurrence side answer hint explanation fresh feedback`)

func hasHeading(key string) bool { return key == "question" || key == "choice" }

func inOrder(table values) []string {
	rank := func(key string) int {
		if hasHeading(key) {
			return len(keyOrder) + 1
		}
		return (slices.Index(keyOrder, key) + len(keyOrder) + 1) % (len(keyOrder) + 1)
	}
	return slices.SortedFunc(maps.Keys(table), func(a, b string) int { return cmp.Or(rank(a)-rank(b), strings.Compare(a, b)) })
}

// spell writes a key of the table that has a heading in the file, and a path in its scene.
func spell(heading, path, key string, value any) (all []statement) {
	section := func(opening, path string, table values) {
		all = append(all, statement{path: path, above: "\n", body: opening})
		for _, name := range inOrder(table) {
			all = append(all, spell(join(heading, key), path, name, table[name])...)
		}
	}
	table, isTable := value.(values)
	switch list, isList := value.([]any); {
	case value == nil:
	case hasHeading(key) && isList:
		for i, item := range list {
			section("[["+join(heading, key)+"]]", join(join(path, key), strconv.Itoa(i)), item.(values))
		}
	case hasHeading(key):
		section("["+join(heading, key)+"]", join(path, key), table)
	case isTable && table["anchor"] == nil:
		for _, name := range inOrder(table) {
			all = append(all, spell(heading, path, key+"."+name, table[name])...)
		}
	default:
		all = []statement{{path: join(path, key), key: key, body: key + " = " + inline(value)}}
	}
	return all
}

func inline(value any) string {
	var parts []string
	switch value := value.(type) {
	case string:
		return quote(value)
	case []any:
		for _, item := range value {
			parts = append(parts, inline(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case values:
		for _, key := range inOrder(value) {
			parts = append(parts, key+" = "+inline(value[key]))
		}
		return "{ " + strings.Join(parts, ", ") + " }"
	default:
		return fmt.Sprint(value)
	}
}

func quote(text string) string {
	needsEscape := func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }
	if strings.Contains(text, "\n") && !strings.Contains(text, "'''") && !strings.ContainsFunc(text, needsEscape) {
		return "'''\n" + text + "'''"
	}
	var out strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out.WriteString(`\` + string(r))
		case r == '\n':
			out.WriteString(`\n`)
		case unicode.IsControl(r):
			fmt.Fprintf(&out, `\u%04X`, r)
		default:
			out.WriteRune(r)
		}
	}
	return `"` + out.String() + `"`
}
