package syntax

import "slices"

type parser struct {
	*File
	depth     int
	namespace string
	outer     *Class
	isLocal   bool
	isGeneric bool
}

// members reads the top level of a file, or the body of a namespace or a class.
func (p *parser) members(span Span, class *Class) {
	if p.depth++; p.depth < deepest {
		for i := span.From; i < span.To; {
			i = max(i+1, p.member(Span{i, span.To}, class))
		}
	}
	p.depth--
}

// member reads the first thing in a span, and returns its end.
func (p *parser) member(span Span, class *Class) int {
	i := span.From
	stop := p.Find(span, ";", "{")
	switch {
	case p.Language == CPP && p.Is(i, "public", "private", "protected") && p.Is(i+1, ":"):
		return i + 2
	case p.Language == CPP && p.Is(stop, "{") && (p.Is(i, "namespace") || p.Is(i, "extern") && stop == i+2):
		around := p.namespace
		if p.Is(i, "namespace") && stop > i+1 {
			p.namespace += p.Join(Span{i + 1, stop}, "") + "::"
		}
		p.members(p.Inside(stop), nil)
		p.namespace = around
		return p.Next(stop)
	case p.Language == CPP && p.Is(i, "template") && !p.isGeneric:
		p.isGeneric = true
		defer func() { p.isGeneric = false }()
		return p.member(Span{p.AfterTypeArguments(i + 1), span.To}, class)
	case p.Language == CPP && p.Is(i, "using"):
		p.types[p.At(i+1).Text] = p.Is(i+2, "=")
		return p.Find(span, ";") + 1
	case p.Language == Java && p.Is(stop, "{") && (stop == i || stop == i+1 && p.Is(i, "static")):
		name := "init"
		if stop > i {
			name = "static"
		}
		return p.finish(&Function{Span: Span{From: i}, Name: name, Line: p.At(i).Line, Class: class}, stop)
	case p.Language == Java:
		if end := p.javaClass(span); end > i {
			return end
		}
	}
	if end := p.function(span, class); end > i {
		return end
	}
	end := p.Find(span, ";")
	if d := p.declaration(Span{i, end}, true); d != nil {
		p.lambdas(Span{d.Type.To, end})
		if class != nil {
			class.Fields = append(class.Fields, d)
		} else if !p.isGeneric {
			p.Globals = append(p.Globals, d)
		}
	} else if p.Is(stop, "{") {
		return p.Next(stop)
	}
	return end + 1
}

// javaClass reads a class if one begins the span, and returns its end.
func (p *parser) javaClass(span Span) int {
	i := p.afterNotes(span.From)
	for javaModifiers[p.At(i).Text] || p.Is(i, "sealed", "@") {
		i = p.afterNotes(i + 1)
	}
	if !p.isClassKeyword(i) || p.classBody(Span{i, span.To}) < 0 {
		return span.From
	}
	class := p.class(Span{i, span.To})
	class.From = span.From
	return class.To
}

// classBody is the brace that opens the class whose keyword begins the span, or -1.
func (p *parser) classBody(span Span) int {
	i := span.From + 1
	if p.Is(i, "class", "struct") {
		i++
	}
	if i = p.afterNotes(i); p.IsName(i) {
		i = p.afterName(i)
	}
	if p.Language == Java || p.Is(i, ":", "final") {
		i = p.Find(Span{i, span.To}, "{", ";")
	}
	if i >= span.To || !p.Is(i, "{") {
		return -1
	}
	return i
}

func (p *parser) class(span Span) *Class {
	body := p.classBody(span)
	class := &Class{Span: Span{span.From, p.Next(body)}, Keyword: p.At(span.From).Text, Bases: Span{span.From + 1, body}}
	if p.Is(class.Bases.From, "class", "struct") {
		class.Bases.From++
	}
	if name := p.afterNotes(class.Bases.From); p.IsName(name) {
		class.Name, class.Bases.From = p.At(name).Text, name+1
		p.types[class.Name] = true
	}
	p.fill(class, body)
	return class
}

func (p *parser) fill(class *Class, body int) {
	class.Body, class.Outer, class.Namespace = Span{body, p.Next(body)}, p.outer, p.namespace
	class.IsLocal, class.IsGeneric = p.isLocal, p.isGeneric || p.outer != nil && p.outer.IsGeneric
	p.Classes = append(p.Classes, class)
	inside := p.Inside(body)
	if class.Keyword == "enum" {
		inside.From = p.Find(inside, ";")
	}
	if class.Keyword == "record" {
		class.Fields = p.parameters(p.Inside(p.Find(class.Bases, "(")), false)
	}
	wasGeneric := p.isGeneric
	p.outer, p.isGeneric = class, false
	p.members(inside, class)
	p.outer, p.isGeneric = class.Outer, wasGeneric
}

// function reads a function with a body if one begins the span, and returns its end.
func (p *parser) function(span Span, class *Class) int {
	name, open := p.functionName(span)
	if open < 0 {
		return span.From
	}
	body, oldStyle := p.functionBody(Span{p.Next(open), span.To})
	if body < 0 {
		return span.From
	}
	f := &Function{
		Span: Span{From: span.From}, Name: p.Join(Span{name, open}, ""), Line: p.At(name).Line,
		Type: Span{span.From, name}, ParamList: p.Inside(open), Class: class,
	}
	if p.Is(name-1, "::") {
		for f.Type.To = name - 2; f.Type.To > span.From && p.Is(name-2, ">") && !p.Is(f.Type.To+1, "<"); {
			f.Type.To--
		}
		f.Qualifier = p.At(f.Type.To).Text
	}
	if f.Params = oldStyle; oldStyle == nil {
		f.Params = p.parameters(f.ParamList, p.Language == C)
	}
	return p.finish(f, body)
}

func (p *parser) functionName(span Span) (name, open int) {
	for i := p.afterNotes(span.From); i < span.To && !p.Is(i, ";", "{", "="); i = p.afterNotes(max(p.Next(i), p.AfterTypeArguments(i))) {
		switch {
		case p.Language == CPP && p.Is(i, "operator"):
			return i, p.Find(Span{p.Next(i + 1), span.To}, "(", ";")
		case p.Is(i, "~") && p.Is(i+2, "("):
			return i, i + 2
		case p.IsName(i) && p.Is(i+1, "(") && !bracketed[p.At(i).Text]:
			return i, i + 1
		}
	}
	return -1, -1
}

// functionBody finds the brace after a list of parameters, or -1, and the declarations that old C has there.
func (p *parser) functionBody(span Span) (body int, oldStyle []*Declaration) {
	hasInitializers := false
	for i := span.From; i < span.To; i = max(p.Next(i), p.AfterTypeArguments(i)) {
		switch {
		case p.Is(i, "{") && (!hasInitializers || p.Is(i-1, ")", "}", "...")):
			return i, nil
		case p.Is(i, ":"):
			hasInitializers = true
		case p.Is(i, ";") && p.Language == C && i > span.From:
			return p.oldStyleBody(span)
		case p.Is(i, ";", "="), p.Is(i, ",") && !hasInitializers && p.Language == CPP:
			return -1, nil
		}
	}
	return -1, nil
}

func (p *parser) oldStyleBody(span Span) (body int, params []*Declaration) {
	if body = p.Find(span, "{"); body == span.To || !p.Is(body-1, ";") {
		return -1, nil
	}
	for i := span.From; i < body; {
		end := p.Find(Span{i, body}, ";")
		if d := p.declaration(Span{i, end}, true); d != nil {
			for declarator := range slices.Chunk(d.Declarators, 1) {
				params = append(params, &Declaration{Span: d.Span, Type: d.Type, Declarators: declarator})
			}
		}
		i = end + 1
	}
	return body, params
}

// finish reads a function's body, and returns its end.
func (p *parser) finish(f *Function, body int) int {
	wasLocal := p.isLocal
	p.isLocal = true
	f.Body = p.statement(Span{body, p.Next(body)})
	p.isLocal, f.To = wasLocal, f.Body.To
	p.Functions = append(p.Functions, f)
	if f.Class != nil {
		f.Class.Methods = append(f.Class.Methods, f)
	}
	return f.To
}

// lambdas reads the outermost functions that stand inside an expression.
func (p *parser) lambdas(span Span) []*Function {
	if p.depth++; p.depth > deepest {
		span = Span{}
	}
	var found []*Function
	for i := span.From; i < span.To; i++ {
		var f *Function
		switch {
		case p.Language == CPP && p.Is(i, "["):
			f = p.cppLambda(Span{i, span.To})
		case p.Language != Java:
		case p.Is(i, "->"):
			f = p.javaLambda(Span{i, span.To})
		case p.Is(i, "switch"):
			i = p.Next(p.Next(i+1)) - 1 // its arrows are no lambdas
		case p.Is(i, "{") && p.Is(i-1, ")"):
			class := &Class{Span: Span{i, p.Next(i)}, Keyword: "new"}
			p.fill(class, i)
			found, i = append(found, class.Methods...), class.To-1
		}
		if f != nil {
			found, i = append(found, f), max(i, f.To-1)
		}
	}
	p.depth--
	return found
}

func (p *parser) cppLambda(span Span) *Function {
	i := span.From
	if p.IsName(i-1) || p.Is(i-1, "]", ")", ">", "delete", "operator", "auto") || p.isBasic(p.At(i-1).Text) || p.Is(i-1, "*") {
		return nil
	}
	f := &Function{Span: Span{From: i}, Line: p.At(i).Line, IsLambda: true}
	if i = p.AfterTypeArguments(p.Next(i)); p.Is(i, "(") {
		f.ParamList, i = p.Inside(i), p.Next(i)
	}
	if !p.Is(i, "{", "->", "mutable", "noexcept", "constexpr") {
		return nil
	}
	body := p.Find(Span{i, span.To}, "{")
	if body == span.To {
		return nil
	}
	f.Params = p.parameters(f.ParamList, false)
	p.finish(f, body)
	return f
}

func (p *parser) javaLambda(span Span) *Function {
	arrow := span.From
	f := &Function{Span: Span{From: min(arrow-1, p.Partner(arrow-1))}, Line: p.At(arrow).Line, ParamList: Span{arrow - 1, arrow}, IsLambda: true}
	if p.Is(f.From, "(") {
		f.ParamList = p.Inside(f.From)
	}
	f.Params = p.parameters(f.ParamList, true)
	if arrow+1 < span.To && p.Is(arrow+1, "{") {
		p.finish(f, arrow+1)
		return f
	}
	f.To = p.Find(Span{arrow + 1, span.To}, ",", ";", ")", "]", "}")
	f.Result = Span{arrow + 1, f.To}
	p.Functions = append(p.Functions, f)
	p.lambdas(f.Result)
	return f
}
