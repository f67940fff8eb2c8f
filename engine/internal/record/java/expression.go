package java

import (
	"fmt"
	"slices"
	"strings"

	"gridstep/engine/internal/syntax"
)

// local is a variable in scope.
type local struct {
	name     string
	hasValue bool // from its declaration on, so javac lets a probe read it anywhere
}

// at is the probe that comes before some code. The runtime looks inside lists and objects only if
// that code has a call, or assigns to something that is no local variable.
func (m *method) at(line int, code ...syntax.Span) string {
	probe := "at"
	for _, span := range code {
		for i := span.From; i < span.To; i++ {
			isCall := m.Is(i, "(") && (m.At(i-1).Kind == syntax.Word || m.Is(i-1, ">"))
			isDeclared := span.Has(i-2) && (m.At(i-2).Kind == syntax.Word || m.Is(i-2, "]", ">"))
			changesLocal := m.isLocal(i-1) || isDeclared && m.IsName(i-1) || m.Is(i, "++", "--") && m.isLocal(i+1) && !m.Is(i+2, "[", ".")
			if isCall || (m.IsAssignment(i) || m.Is(i, "++", "--")) && !changesLocal {
				probe = "busyAt"
			}
		}
	}
	return fmt.Sprintf("%s.%s(%d,%d)", m.frame, probe, line, len(m.scope))
}

func (m *method) slotOf(token int) int {
	if m.Is(token-1, ".") {
		return -1
	}
	return slices.IndexFunc(m.scope, func(variable local) bool { return variable.name == m.At(token).Text })
}

func (m *method) isLocal(token int) bool { return m.slotOf(token) >= 0 }

func (m *method) value(slot int) string {
	return fmt.Sprintf(`.set(%d,"%s",%[2]s)`, slot, m.scope[slot].name)
}

func (m *method) allValues() (probes string) {
	for slot, variable := range m.scope {
		if variable.hasValue {
			probes += m.value(slot)
		}
	}
	return probes
}

// declare brings a variable into scope, and returns the probe that tells of it.
func (m *method) declare(name string, hasValue bool) string {
	if name == "_" || !hasValue && !m.rich {
		return ""
	}
	m.scope = append(m.scope, local{name, hasValue})
	if hasValue {
		return m.value(len(m.scope) - 1)
	}
	return fmt.Sprintf(`.unset(%d,"%s")`, len(m.scope)-1, name)
}

// effects probes a declaration or an expression statement, and returns the probes that follow it.
func (m *method) effects(s *syntax.Stmt) (probes string) {
	if s.Decl == nil {
		return m.expression(s.Expr, s.Lambdas)
	}
	for _, declarator := range s.Decl.Declarators {
		probes += m.expression(declarator.Init, s.Lambdas)
		probes += m.declare(declarator.Name, !declarator.Init.IsEmpty())
	}
	return probes
}

// expression puts probes around the indices, and returns those that tell the variables it assigns to.
func (m *method) expression(span syntax.Span, lambdas []*syntax.Function) (probes string) {
	for _, chain := range m.Chains(span, lambdas) {
		if m.rich {
			m.indices(chain)
		}
		slot := m.slotOf(chain.From)
		if slot < 0 || chain.To > chain.From+1 || !m.IsAssigned(chain.Span) {
			continue
		}
		if m.scope[slot].hasValue || !m.Is(chain.To, "=") || m.surelyRuns(chain.From, span) {
			if !strings.Contains(probes, m.value(slot)) {
				probes += m.value(slot)
			}
		} else if end := m.Find(syntax.Span{From: chain.From, To: span.To}, ")", ",", ";", ":", "]", "}"); m.Is(chain.From-1, "(") && m.Is(end, ")") || m.Is(end, ";") {
			m.before[chain.From] += fmt.Sprintf(`%s.pass(%d,"%s",`, m.frame, slot, m.scope[slot].name)
			m.before[end] = ")" + m.before[end]
		}
	}
	return probes
}

// surelyRuns reports whether no part of an expression can lead past one of its tokens.
func (m *method) surelyRuns(token int, span syntax.Span) bool {
	return !slices.ContainsFunc(m.Tokens[span.From:token], func(earlier syntax.Token) bool {
		return slices.Contains([]string{"&&", "||", "?", "switch", "assert", "{"}, earlier.Text)
	})
}

func (m *method) indices(chain syntax.Chain) {
	indices, isWrite := chain.Indices, m.IsAssigned(chain.Span)
	endsInIndex := chain.To == chain.Name.To || len(indices) > 0 && chain.To == indices[len(indices)-1].To+1
	if (chain.Method == "set" || chain.Method == "setCharAt") && endsInIndex && m.Is(chain.To, ".") {
		if args := m.Split(m.Inside(chain.To + 2)); len(args) == 2 {
			indices, isWrite = append(slices.Clip(indices), args[0]), true
		}
	}
	event := `"i `
	if isWrite {
		event = `"w `
	}
	event += m.Join(chain.Name, "") + `",`
	for n, index := range indices {
		probe := ".next("
		switch {
		case len(indices) == 1:
			probe = ".only(" + event
		case n == 0:
			probe = ".first(" + event
		case n == len(indices)-1:
			probe = ".last("
		}
		m.after[index.From-1] += m.frame + probe
		m.before[index.To] += ")"
	}
}

// mayBeConstant reports whether javac may know that a condition always holds. Code after such a
// loop is unreachable, and a probe in the condition would change that.
func (m *method) mayBeConstant(cond syntax.Span) bool {
	for i := cond.From; i < cond.To; i++ {
		if m.IsName(i) && !m.Is(i+1, ".") && !m.constants[m.At(i).Text] || m.Is(i, "[") {
			return false
		}
	}
	return true
}
