package edits

import (
	"maps"
	"slices"
	"strings"

	"gridstep/engine/internal/syntax"
)

// outliner cuts C, C++ and Java into sites.
type outliner struct {
	*Source
	file *syntax.File
}

func spanOf(of syntax.Span) span { return span{of.From, max(of.From, of.To)} }

func (s *Source) outlineBraces() bool {
	o := outliner{s, syntax.Parse(s.text, syntaxOf[s.language])}
	o.addTokens(o.file.Tokens...)
	top := setting{scope: o.macros()}
	if len(s.tokens) > mostTokens || !s.matchBrackets() {
		return false
	}
	globals := map[*syntax.Declaration]setting{}
	for _, d := range o.file.Globals {
		top = o.declare(d, top, true)
		globals[d] = top
	}
	classes := map[*syntax.Class]setting{}
	for _, class := range slices.SortedFunc(slices.Values(o.file.Classes), func(a, b *syntax.Class) int { return a.From - b.From }) {
		around := setting{scope: slices.Concat(o.globalsBefore(class.From, globals, top).scope, classes[class.Outer].scope)}
		for _, d := range class.Fields {
			around = o.declare(d, around, true)
		}
		classes[class] = around
	}
	for _, f := range o.file.Functions {
		if f.IsLambda || f.Class != nil && f.Class.Keyword == "new" {
			continue // the statement that holds it knows its scope
		}
		s.functions[f.Name] = len(f.Params)
		around, isMethod := classes[f.Class]
		if !isMethod {
			around = o.globalsBefore(f.From, globals, top)
		}
		o.function(f, around)
	}
	return len(s.sites) > 0
}

func (o outliner) globalsBefore(at int, after map[*syntax.Declaration]setting, all setting) setting {
	for _, d := range slices.Backward(o.file.Globals) {
		if d.From < at {
			return after[d]
		}
	}
	return setting{scope: slices.DeleteFunc(slices.Clone(all.scope), func(v *variable) bool { return o.file.Macros[v.name] == nil })}
}

// macros puts the bodies after the file's tokens, and returns the macros that name a number.
func (o outliner) macros() (constants []*variable) {
	for _, name := range slices.Sorted(maps.Keys(o.file.Macros)) {
		macro := o.file.Macros[name][0]
		if len(macro.Body) == 0 || slices.ContainsFunc(macro.Body, func(t syntax.Token) bool { return t.Text == "{" || t.Text == "}" }) {
			continue
		}
		var around setting
		for _, parameter := range macro.Params {
			around.scope = append(around.scope, &variable{name: parameter, sort: whole})
		}
		o.tokens = append(o.tokens, token{text: ";"})
		o.addTokens(macro.Body...)
		uses := strings.Count(o.text, name)
		if uses > 1 {
			o.addSite(fixed, span{len(o.tokens) - len(macro.Body), len(o.tokens)}, around)
		}
		if uses > 1 && len(macro.Body) == 1 && macro.Body[0].Kind == syntax.Number {
			constants = append(constants, &variable{name: name, sort: whole, isConstant: true})
		}
	}
	return constants
}

func (o outliner) function(f *syntax.Function, outer setting) {
	if f.Body == nil || o.file.Has(f.Type, "constexpr") {
		return
	}
	around := setting{scope: outer.scope, function: f.From}
	for _, d := range f.Params {
		around = o.withNames(d, around)
	}
	o.statement(f.Body, around)
}

func (o outliner) block(b *syntax.Stmt, around setting) {
	around.isBody = false
	var before *site
	isReachable := true
	for i, st := range b.List {
		var opening *site
		if isReachable && st.Kind != syntax.Case && st.Kind != syntax.Label && !o.callsConstructor(st) {
			opening = o.addSite(gap, span{st.From, st.From}, around)
			opening.before, opening.opens, opening.anchor = before, i == 0, st.From
			opening.leads = slices.Contains([]syntax.Kind{syntax.For, syntax.ForEach, syntax.While, syntax.Do, syntax.MacroUse}, st.Kind)
		}
		if before, around = o.statement(st, around); opening != nil {
			opening.after = before
		}
		isReachable = !o.is(st.From, jumps...) && (st.Kind != syntax.Case || st.Body == nil)
		if next := i + 1; isReachable && st.Kind != syntax.Case && next < len(b.List) && b.List[next].Kind == syntax.Case {
			o.closingGap(b.List[next].From, st, before, setting{scope: around.scope, function: around.function, inLoop: true, inBranch: true})
		}
	}
	if len(b.List) > 0 && isReachable && around.inLoop {
		o.closingGap(b.To-1, b.List[len(b.List)-1], before, around)
	}
}

func (o outliner) closingGap(at int, last *syntax.Stmt, before *site, around setting) {
	closing := o.addSite(gap, span{at, at}, around)
	closing.before, closing.closes, closing.anchor = before, true, last.From
}

func (o outliner) callsConstructor(st *syntax.Stmt) bool {
	return o.is(st.From, "super", "this") && o.is(st.From+1, "(")
}

// statement returns the site of a simple statement, and the setting of what follows.
func (o outliner) statement(st *syntax.Stmt, around setting) (*site, setting) {
	if st == nil {
		return nil, around
	}
	if len(st.Lambdas) > 0 && st.Body == nil {
		for _, f := range st.Lambdas {
			o.function(f, around)
		}
		return nil, o.withNames(st.Decl, around)
	}
	switch st.Kind {
	case syntax.Block:
		o.block(st, around)
	case syntax.Declare:
		return nil, o.declare(st.Decl, around, false)
	case syntax.Expression, syntax.Return, syntax.Break, syntax.Continue:
		if !o.callsConstructor(st) && o.is(st.To-1, ";") {
			return o.addSite(statement, span{st.From, st.To - 1}, around), around
		}
	case syntax.Case:
		if !st.Expr.IsEmpty() {
			o.addSite(fixed, spanOf(st.Expr), setting{function: around.function})
		}
		o.statement(st.Body, around)
	default:
		o.compound(st, around)
	}
	return nil, around
}

func (o outliner) compound(st *syntax.Stmt, around setting) {
	inner := o.withNames(st.Decl, o.head(st, around))
	cond := spanOf(st.Cond)
	switch isConstant := cond.to == cond.from+1 && (o.at(cond.from).kind == digits || o.is(cond.from, "true", "false")); {
	case cond.from == cond.to || isConstant || st.Decl != nil || len(st.Lambdas) > 0:
	case st.Kind == syntax.Switch:
		o.addSite(value, cond, inner)
	default:
		inner.guard = o.addSite(test, cond, inner).span
		mayRepeat := st.Kind == syntax.While || st.Kind == syntax.If && st.Else == nil
		if mayRepeat && st.Init == nil && st.Body != nil && !o.holds(spanOf(st.Body.Span), jumps...) {
			o.addSite(repeat, span{st.From, st.Head.To + 1}, inner)
		}
	}
	for _, part := range o.split(spanOf(st.Post), ",") {
		o.addSite(step, part, inner)
	}
	inner.isBody, inner.inBranch = true, st.Kind == syntax.If
	switch st.Kind {
	case syntax.For, syntax.ForEach, syntax.While, syntax.Do, syntax.MacroUse:
		inner.inLoop = true
	default:
	}
	for _, part := range append([]*syntax.Stmt{st.Body, st.Else}, st.List...) {
		o.statement(part, inner)
	}
}

// head outlines the start of a for loop, or the arguments of a macro that stands for one.
func (o outliner) head(st *syntax.Stmt, around setting) setting {
	counter := ""
	switch arguments := o.split(spanOf(st.Head), ","); {
	case st.Kind == syntax.MacroUse && st.Body != nil && len(arguments) > 1 && arguments[0].to == arguments[0].from+1:
		for _, argument := range arguments[1:] {
			o.addSite(value, argument, around)
		}
		counter = o.textOf(arguments[0])
		around.scope = append(slices.Clip(around.scope), &variable{name: counter, sort: whole})
	case st.Init == nil:
	case st.Init.Kind == syntax.Declare && len(st.Init.Decl.Declarators) > 0:
		around, counter = o.declare(st.Init.Decl, around, false), st.Init.Decl.Declarators[0].Name
	case st.Init.Kind == syntax.Expression:
		for _, part := range o.split(spanOf(st.Init.Expr), ",") {
			o.addSite(step, part, around)
		}
		counter = o.at(st.Init.From).text
	}
	if counter != "" {
		around.counters = append(slices.Clip(around.counters), counter)
	}
	return around
}
