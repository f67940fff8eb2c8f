// Package method lets a method read like its listing. The method keeps its variables in a struct,
// the listing's tags name those in view at each line, and a [Runner] hands them to the recorder.
package method

import (
	"io/fs"
	"reflect"
	"regexp"
	"strings"

	"gridstep/engine"
)

// Listings are a method's two programs, and the anchors that the Python one declares.
type Listings[V any] struct {
	Sources map[engine.Language]string
	lines   map[string]*line
}

type line struct {
	anchor  *engine.Anchor
	calling *engine.Anchor // the same line while its call is open, without the results
	fields  []int          // its variables, as indices of the fields of V
}

// A function's header, or a tag such as "@is-tile (b c k) line/cell". See docs/listings.md.
var tagPattern = regexp.MustCompile(`(?m)^def (\w+)|# @([\w-]+)[^(\n]*\((.*)\) ?(\w*)/?(\w*)`)

// Read takes listings/ID.cpp and listings/ID.py from the files. V has a field for each variable,
// such as bestR for best_r. A byte is a letter, and a []int is a list.
func Read[V any](files fs.FS, id string) *Listings[V] {
	cpp, _ := fs.ReadFile(files, "listings/"+id+".cpp") // the proofs fail if one is missing
	python, _ := fs.ReadFile(files, "listings/"+id+".py")
	l := &Listings[V]{map[engine.Language]string{engine.CPP: string(cpp), engine.Python: string(python)}, map[string]*line{}}
	function := ""
	for _, tag := range tagPattern.FindAllStringSubmatch(string(python), -1) {
		if tag[1] != "" {
			function = tag[1]
			continue
		}
		name, vars := tag[2], tag[3]
		arguments, _, _ := strings.Cut(vars, "->")
		at := &line{}
		at.calling, _ = declare[V](function, name, arguments)
		at.anchor, at.fields = declare[V](function, name, strings.Replace(vars, "->", "", 1))
		level, coarser := engine.ParseLevel(tag[4])
		if ifFalse, tests := engine.ParseLevel(tag[5]); tests {
			at.anchor.Tests(level, ifFalse)
		} else if coarser {
			at.anchor.At(level)
		}
		l.lines[name] = at
	}
	return l
}

func declare[V any](function, name, vars string) (anchor *engine.Anchor, fields []int) {
	typed, kinds := "", map[reflect.Kind]string{reflect.Uint8: ":letter", reflect.Slice: ":list"}
	for word := range strings.FieldsSeq(vars) {
		plain := strings.ReplaceAll(word, "_", "")
		field, found := reflect.TypeFor[V]().FieldByNameFunc(func(field string) bool { return strings.EqualFold(field, plain) })
		if !found {
			panic("the anchor " + name + " names the unknown variable " + word)
		}
		typed += " " + word + kinds[field.Type.Kind()]
		fields = append(fields, field.Index[0])
	}
	return engine.NewAnchor(function, name, typed), fields
}
