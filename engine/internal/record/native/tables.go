package native

import (
	"fmt"
	"slices"
	"strings"

	"gridstep/engine/internal/syntax"
)

// tables tell the runtime what is known before the run. A probe names a row by its number.
type tables struct {
	steps  []*step
	sites  []*site
	chains []chain
}

// step is a statement, a test, or the entry of a function.
type step struct {
	number, line, position int
	writes                 []string // as runtime/state.h spells them
}

// site is where a variable is declared.
type site struct {
	number int
	name   string
	scope  syntax.Span

	isGlobal, isReference, isUnset, isStream bool
}

// chain is a name with indices.
type chain struct {
	name    string
	isWrite bool
	site    int // or -1
}

func (t *tables) newStep(line, position int) *step {
	s := &step{number: len(t.steps), line: line, position: position}
	t.steps = append(t.steps, s)
	return s
}

func (s *step) at() string { return fmt.Sprintf("gridstep_at(%d)", s.number) }

func (s *step) mayWrite(what string) {
	if !slices.Contains(s.writes, what) {
		s.writes = append(s.writes, what)
	}
}

func (s *step) mayWriteAnything() { s.mayWrite("WRITES_ANYTHING") }

func (s *step) mayWriteTo(variable *site, fills bool) {
	s.mayWrite(fmt.Sprint(2*variable.number + bit(fills)))
}

func bit(is bool) int {
	if is {
		return 1
	}
	return 0
}

// String spells the tables in C. Each ends in a spare row, since none may be empty.
func (t *tables) String() string {
	var text strings.Builder
	var writes []string
	text.WriteString("static const Step steps[] = {\n")
	for _, s := range t.steps {
		fmt.Fprintf(&text, "{%d, %d, %d},\n", s.line, s.position, len(writes))
		writes = append(append(writes, s.writes...), "WRITES_END")
	}
	text.WriteString("{0}};\nstatic const Site sites[] = {\n")
	for _, s := range t.sites {
		fmt.Fprintf(&text, "{%s, %d, %d, IS_GLOBAL * %d + IS_REFERENCE * %d + IS_UNSET * %d},\n",
			quoted(s.name), s.scope.From, s.scope.To, bit(s.isGlobal), bit(s.isReference), bit(s.isUnset))
	}
	text.WriteString("{0}};\nstatic const Chain chains[] = {\n")
	for _, c := range t.chains {
		fmt.Fprintf(&text, "{%s, %d, %d},\n", quoted(c.name), bit(c.isWrite), c.site)
	}
	fmt.Fprintf(&text, "{0}};\nstatic const int writes[] = {%s};\n", strings.Join(append(writes, "0"), ", "))
	return text.String()
}

// quoted is a name as the tape spells it, in a string of C.
func quoted(name string) string {
	return `"` + strings.NewReplacer("%", "%25", `"`, `\"`, `\`, `\\`).Replace(name) + `"`
}
