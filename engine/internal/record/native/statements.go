package native

import (
	"fmt"
	"strings"

	"gridstep/engine/internal/syntax"
)

func (p *prober) block(block *syntax.Stmt) {
	visible := p.visible
	for _, s := range block.List {
		p.statement(s, block.To)
	}
	p.visible = visible
}

// body probes what an if or a loop governs, in braces that begin with a text.
func (p *prober) body(s *syntax.Stmt, first string) {
	if s == nil {
		return
	}
	visible := p.visible
	p.open(s.Span, "{ "+first)
	p.statement(s, s.To)
	p.close(s.Span, "}")
	p.visible = visible
}

// statement probes one that stands in braces, which close at scopeEnd.
func (p *prober) statement(s *syntax.Stmt, scopeEnd int) {
	switch s.Kind {
	case syntax.Block:
		p.block(s)
	case syntax.Expression, syntax.Declare:
		p.simple(s, scopeEnd)
	case syntax.Return, syntax.Throw, syntax.Goto, syntax.Break, syntax.Continue:
		p.jump(s)
	case syntax.If, syntax.While, syntax.Do, syntax.For, syntax.ForEach, syntax.Switch:
		p.control(s)
	case syntax.Label:
		if s.Body != nil {
			p.statement(s.Body, scopeEnd)
		}
	case syntax.Try:
		if s.Body.Kind == syntax.Block {
			p.block(s.Body)
		}
		for _, handler := range s.List {
			if handler.Body != nil {
				p.block(handler.Body)
			}
		}
	case syntax.MacroUse:
		p.macroUse(s)
	case syntax.Empty, syntax.Case, syntax.Catch, syntax.Guarded, syntax.Other:
	}
}

func (p *prober) simple(s *syntax.Stmt, scopeEnd int) {
	if s.Decl != nil && !p.declaresVariables(s.Decl) {
		p.declare(s.Decl, s.Span, local)
		return
	}
	step := p.newStep(s.Line, s.From)
	p.open(s.Span, step.at()+";")
	declared := p.contents(s, step, syntax.Span{From: s.From, To: scopeEnd})
	p.close(s.Span, statements(declared)+"gridstep_done();")
}

// contents probes an expression or a declaration, and returns the calls that announce its variables.
func (p *prober) contents(s *syntax.Stmt, step *step, scope syntax.Span) []string {
	if s == nil {
		return nil
	}
	var declared []string
	if s.Decl != nil {
		declared = p.declare(s.Decl, scope, local)
		for _, d := range s.Decl.Declarators {
			if !p.Has(s.Decl.Type, "static", "constexpr") && (!d.IsBinding || d.NameAt == s.Decl.Declarators[0].NameAt) {
				p.expression(d.Init, s.Lambdas, step)
			}
		}
	}
	p.expression(s.Expr, s.Lambdas, step)
	p.lambdas(s)
	return declared
}

func (p *prober) lambdas(s *syntax.Stmt) {
	for _, lambda := range s.Lambdas {
		p.function(lambda)
	}
}

func (p *prober) jump(s *syntax.Stmt) {
	step := p.newStep(s.Line, s.From)
	switch {
	case s.Kind == syntax.Return:
		p.open(s.Span, "{ "+step.at()+"; GRIDSTEP_RETURN")
		p.contents(s, step, s.Span)
		p.close(s.Span, "}")
	case s.Kind == syntax.Break && p.loop != nil && p.loop.Kind == syntax.ForEach:
		p.open(s.Span, step.at()+"; gridstep_done(); gridstep_break();")
	default:
		p.open(s.Span, step.at()+"; gridstep_done();")
	}
}

// macroUse takes a macro that was not expanded as one step that may write anything.
func (p *prober) macroUse(s *syntax.Stmt) {
	step := p.newStep(s.Line, s.From)
	step.mayWriteAnything()
	p.open(s.Span, step.at()+";")
	if s.Body == nil {
		p.close(s.Span, "gridstep_done();")
		return
	}
	loop := p.loop
	p.loop = s
	p.body(s.Body, step.at()+"; gridstep_test(1);")
	p.body(s.Else, "")
	p.loop = loop
}

func (p *prober) control(s *syntax.Stmt) {
	visible, loop := p.visible, p.loop
	defer func() { p.visible, p.loop = visible, loop }()
	if s.Kind != syntax.If {
		p.loop = s
	}
	step := p.newStep(s.Line, s.From)
	if s.Kind == syntax.Do {
		step.line = p.At(s.Head.From - 2).Line
	}
	p.open(s.Span, step.at()+";")
	first := append([]string{step.at()}, p.contents(s.Init, step, s.Span)...)
	switch {
	case s.Kind == syntax.Switch:
		p.switchOn(s, step)
	case s.Kind == syntax.ForEach:
		first = append(first, p.contents(s, step, s.Body.Span)...)
		p.body(s.Body, statements(first)+"gridstep_test(1);")
		p.close(s.Span, fmt.Sprintf("gridstep_ran_out(%d);", step.number))
	case s.Decl != nil || p.Is(s.From+1, "constexpr"):
		first = append(first, p.contents(s, step, s.Span)...)
		p.body(s.Body, statements(first)+"gridstep_test(1);")
		p.body(s.Else, step.at()+"; gridstep_test(0);")
	default:
		p.test(s, step, strings.Join(first, ", "))
		p.body(s.Body, "")
		p.body(s.Else, "")
	}
}

// test makes one step of a condition, with what a for does before it.
func (p *prober) test(s *syntax.Stmt, step *step, first string) {
	if s.Cond.IsEmpty() {
		p.open(s.Cond, first+", gridstep_test(1)")
	} else {
		p.open(s.Cond, first+", gridstep_test((")
		p.expression(s.Cond, s.Lambdas, step)
		p.close(s.Cond, ") ? 1 : 0)")
	}
	if !s.Post.IsEmpty() {
		p.open(s.Post, step.at()+",")
		p.expression(s.Post, s.Lambdas, step)
	}
	p.lambdas(s)
}

func (p *prober) switchOn(s *syntax.Stmt, step *step) {
	if s.Decl == nil && !s.Cond.IsEmpty() {
		p.open(s.Cond, "GRIDSTEP_SWITCH(")
		p.expression(s.Cond, s.Lambdas, step)
		p.close(s.Cond, ")")
	}
	if s.Body.Kind == syntax.Block {
		p.block(s.Body)
	}
}
