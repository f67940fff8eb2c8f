package edits

import (
	"context"
	"regexp"
	"strings"
)

// The whole library of C++ takes most of each build's time, and a search may need a dozen builds.

var wholeLibrary = regexp.MustCompile(`#\s*include\s*[<"]bits/stdc\+\+\.h[>"]`)

const (
	lightHeader  = "gridstep_library.h"
	usualHeaders = "algorithm cassert cctype climits cmath cstdio cstdlib cstring iostream numeric string vector"
)

// otherHeaders has the words that each is wanted for.
var otherHeaders = [][]string{
	{"array", "array"},
	{"bitset", "bitset"},
	{"deque", "deque"},
	{"fstream", "fstream", "ifstream", "ofstream"},
	{"functional", "function"},
	{"iomanip", "setw"},
	{"list", "list"},
	{"map", "map"},
	{"queue", "queue", "priority_queue"},
	{"set", "set", "multiset"},
	{"sstream", "stringstream", "istringstream", "ostringstream"},
	{"stack", "stack"},
	{"tuple", "tuple", "tie"},
	{"unordered_map", "unordered_map"},
	{"unordered_set", "unordered_set"},
}

// lighten finds out once whether the source builds with only the headers that it seems to need.
func (l *Lab) lighten(ctx context.Context) {
	if l.source.language != cpp || !wholeLibrary.MatchString(l.source.text) {
		return
	}
	headers := strings.Fields(usualHeaders)
	for _, other := range otherHeaders {
		if l.source.holds(span{0, len(l.source.tokens)}, other[1:]...) {
			headers = append(headers, other[0])
		}
	}
	l.library = "#include <" + strings.Join(headers, ">\n#include <") + ">\n"
	if _, err := l.buildText(ctx, l.source.text); err != nil {
		l.library = ""
	}
}
