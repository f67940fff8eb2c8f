package draft

import (
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// values is a table as go-toml decodes it. It is never changed once made, so copies may share it.
type values = map[string]any

// table is the top of a lesson file, or one scene: what it holds now, and how it was written.
type table struct {
	now, read  values
	statements []statement
}

func get(value any, path string) any {
	for name := range strings.SplitSeq(path, ".") {
		switch within := value.(type) {
		case values:
			value = within[name]
		case []any:
			index, err := strconv.Atoi(name)
			if err != nil || index >= len(within) {
				return nil
			}
			value = within[index]
		default:
			return nil
		}
	}
	return value
}

// with returns a copy that has a value at a path, or nothing there if the value is nil.
func with(within any, path string, value any) any {
	name, rest, deeper := strings.Cut(path, ".")
	if deeper {
		value = with(get(within, name), rest, value)
	}
	if list, isList := within.([]any); isList {
		index, _ := strconv.Atoi(name) // the paths are our own
		list = slices.Clone(list)
		list[index] = value
		return list
	}
	before, _ := within.(values)
	after := values{}
	maps.Copy(after, before)
	if after[name] = value; value == nil {
		delete(after, name)
	}
	return after
}

func (t table) with(path string, value any) table {
	t.now = with(t.now, path, value).(values)
	return t
}

// write keeps the statements of each key that has not changed. heading is the table's own name.
func (t table) write(heading string) string {
	statements := t.statements
	all := values{}
	maps.Copy(all, t.read)
	maps.Copy(all, t.now)
	var loose string
	for _, key := range inOrder(all) {
		if reflect.DeepEqual(t.now[key], t.read[key]) {
			continue
		}
		under := func(s statement) bool { return s.path == key || strings.HasPrefix(s.path, key+".") }
		old := slices.DeleteFunc(slices.Clone(statements), func(s statement) bool { return !under(s) })
		fresh, orphans := t.inherit(spell(heading, "", key, t.now[key]), old)
		at := slices.IndexFunc(statements, under)
		if statements = slices.DeleteFunc(slices.Clone(statements), under); at < 0 {
			at = len(statements)
		}
		if len(fresh) > 0 {
			fresh[0].above += orphans
		} else {
			loose += orphans
		}
		statements = slices.Insert(statements, at, fresh...)
	}
	var own, nested string
	for _, s := range statements {
		if s.nested() {
			nested += s.String()
		} else {
			own += s.String()
		}
	}
	return own + loose + nested
}

// inherit gives each fresh statement the comments of the old one that it replaces, and its very
// spelling if the value is the same. It also returns the comments that have no such heir.
func (t table) inherit(fresh, old []statement) (heirs []statement, orphans string) {
	for _, was := range old {
		switch i := slices.IndexFunc(fresh, func(s statement) bool { return s.path == was.path }); {
		case i < 0:
			orphans += was.comments()
		case was.key == fresh[i].key && (was.key == "" || reflect.DeepEqual(get(t.now, was.path), get(t.read, was.path))):
			fresh[i] = was
		default:
			fresh[i].above, fresh[i].after = was.above+statement{inside: was.inside}.comments(), was.after
		}
	}
	return fresh, orphans
}
