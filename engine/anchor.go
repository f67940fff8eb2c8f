package engine

import (
	"strings"
	"sync/atomic"
)

// maxVars is how many variables one line can have in view. A fixed number keeps a step small
// and free of allocations.
const maxVars = 8

// Anchor is a named line of a method's listings.
type Anchor struct {
	id             uint32
	function, name string
	vars           []Variable
	tests          bool
	levels         [2]Level // when the test fails, and when it holds
}

var anchorCount atomic.Uint32

// NewAnchor declares a line of a function. vars names the variables in view after it ran, as in
// "t k way:letter b:list". The line is a step of the finest level only, until told otherwise.
func NewAnchor(function, name, vars string) *Anchor {
	anchor := &Anchor{id: anchorCount.Add(1), function: function, name: name}
	kinds := map[string]Kind{"letter": Letter, "list": List}
	for field := range strings.FieldsSeq(vars) {
		name, kind, _ := strings.Cut(field, ":")
		anchor.vars = append(anchor.vars, Variable{Name: name, Kind: kinds[kind]})
	}
	return anchor
}

// At makes the line a step of a coarser level too.
func (a *Anchor) At(level Level) *Anchor {
	a.levels = [2]Level{level, level}
	return a
}

// Tests declares a line with two outcomes, each with its own level and caption.
func (a *Anchor) Tests(ifTrue, ifFalse Level) *Anchor {
	a.tests, a.levels = true, [2]Level{ifFalse, ifTrue}
	return a
}

func (a *Anchor) captionKey(method string, outcome bool) string {
	key := "step." + method + "." + a.name
	switch {
	case !a.tests:
		return key
	case outcome:
		return key + ".yes"
	default:
		return key + ".no"
	}
}
