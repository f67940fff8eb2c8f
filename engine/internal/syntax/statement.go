package syntax

// statement reads the first statement of a span, or returns nil if the span is empty.
func (p *parser) statement(span Span) *Stmt {
	if span.IsEmpty() {
		return nil
	}
	s := &Stmt{Span: span, Kind: Other, Line: p.At(span.From).Line}
	if p.depth++; p.depth < deepest {
		s.To = min(max(p.read(s), span.From+1), span.To)
	}
	p.depth--
	return s
}

var jumps = map[string]Kind{"goto": Goto, "break": Break, "continue": Continue, "return": Return, "throw": Throw}

// read fills in a statement, whose span is all that is left of its block, and returns its end.
func (p *parser) read(s *Stmt) int {
	i := s.From
	word, hasHead := p.At(i).Text, p.Is(i+1, "(")
	switch {
	case word == ";":
		s.Kind = Empty
		return i + 1
	case word == "{":
		s.Kind = Block
		for rest := p.Inside(i); !rest.IsEmpty(); rest.From = s.List[len(s.List)-1].To {
			s.List = append(s.List, p.statement(rest))
		}
		return p.Next(i)
	case word == "if":
		s.Kind = If
		return p.orElse(s, p.body(s, p.condition(s, p.Find(s.Span, "("))))
	case word == "while" && hasHead:
		s.Kind = While
		return p.body(s, p.condition(s, i+1))
	case word == "switch" && hasHead:
		s.Kind = Switch
		return p.body(s, p.condition(s, i+1))
	case word == "for" && hasHead:
		p.forHead(s)
		return p.body(s, p.Next(i+1))
	case word == "do":
		end := p.body(s, i+1)
		if !p.Is(end, "while") {
			return end
		}
		s.Kind = Do
		return p.condition(s, end+1) + 1
	case word == "case" || word == "default":
		return p.caseLabel(s)
	case word == "try" && p.Language != C:
		return p.try(s)
	case word == "synchronized" && hasHead && p.Language == Java:
		s.Kind, s.Head = Guarded, p.Inside(i+1)
		return p.body(s, p.Next(i+1))
	case p.IsName(i) && p.Is(i+1, ":"):
		s.Kind = Label
		return p.body(s, i+2)
	case p.Language == Java:
		if end := p.javaClass(s.Span); end > i {
			return end
		}
	case p.IsName(i):
		if end := p.macroUse(s); end > i {
			return end
		}
	}
	return p.simple(s)
}

func (p *parser) body(s *Stmt, from int) int {
	if s.Body = p.statement(Span{from, s.To}); s.Body != nil {
		return s.Body.To
	}
	if s.Kind != Label {
		s.Kind = Other
	}
	return from
}

func (p *parser) orElse(s *Stmt, end int) int {
	if p.Is(end, "else") && end+1 < s.To {
		p.depth-- // a long chain of else if is not deep
		s.Else = p.statement(Span{end + 1, s.To})
		p.depth++
		return s.Else.To
	}
	return end
}

// simple reads a statement that ends at its semicolon.
func (p *parser) simple(s *Stmt) int {
	i, end := s.From, p.Find(s.Span, ";")
	word := p.At(i).Text
	kind, isJump := jumps[word]
	switch {
	case end == s.To:
		return end
	case isJump && p.isReserved(word):
		s.Kind, s.Expr = kind, Span{i + 1, end}
	case word == "yield" && p.Language == Java && !p.Is(i+1, "=", ".", "["):
		s.Kind, s.Expr = Throw, Span{i + 1, end}
	case p.Language != Java && p.Is(i, "using", "static_assert", "_Static_assert", "asm", "__asm__", "namespace"):
		p.types[p.At(i+1).Text] = p.Is(i+2, "=")
		return end + 1
	default:
		if s.Decl = p.declaration(Span{i, end}, false); s.Decl != nil {
			s.Kind, s.Lambdas = Declare, p.lambdas(Span{s.Decl.Type.To, end})
			return end + 1
		}
		s.Kind, s.Expr = Expression, Span{i, end}
	}
	s.Lambdas = p.lambdas(s.Expr)
	return end + 1
}

// condition reads the round brackets of an if, a while or a switch, and returns their end.
func (p *parser) condition(s *Stmt, open int) int {
	s.Head = p.Inside(open)
	s.Cond = s.Head
	if end := p.Find(s.Head, ";"); end < s.Head.To {
		s.Init, s.Cond.From = p.statement(Span{s.Head.From, end + 1}), end+1
	}
	if p.Language == CPP && p.Has(s.Cond, "=") {
		if d := p.declaration(s.Cond, false); d != nil && len(d.Declarators) == 1 && !d.Declarators[0].Init.IsEmpty() {
			s.Decl = d
		}
	}
	s.Lambdas = p.lambdas(s.Cond)
	return p.Next(open)
}

func (p *parser) forHead(s *Stmt) {
	s.Head = p.Inside(s.From + 1)
	rest := s.Head
	if end := p.Find(rest, ";"); end < rest.To {
		s.Init, rest.From = p.statement(Span{rest.From, end + 1}), end+1
	}
	if end := p.Find(rest, ";"); end < rest.To {
		s.Kind, s.Cond, s.Post = For, Span{rest.From, end}, Span{end + 1, rest.To}
		s.Lambdas = p.lambdas(rest)
	} else if colon := p.Find(rest, ":"); colon < rest.To {
		s.Kind, s.Decl, s.Expr = ForEach, p.declaration(Span{rest.From, colon}, true), Span{colon + 1, rest.To}
		s.Lambdas = p.lambdas(s.Expr)
	} else {
		s.Kind = MacroUse // for (EACH(x))
	}
}

func (p *parser) caseLabel(s *Stmt) int {
	end := p.Find(s.Span, ":")
	if p.Language == Java {
		end = p.Find(s.Span, ":", "->")
	}
	s.Kind, s.Expr = Case, Span{s.From + 1, end}
	if p.Is(end, "->") {
		return p.body(s, end+1)
	}
	return end + 1
}

func (p *parser) try(s *Stmt) int {
	s.Kind = Try
	end := p.clause(s)
	for end < s.To && (p.Is(end, "catch") || p.Is(end, "finally") && p.Language == Java) {
		handler := &Stmt{Span: Span{end, s.To}, Kind: Catch, Line: p.At(end).Line}
		end = min(p.clause(handler), s.To)
		handler.To, handler.Decl = end, p.declaration(handler.Head, true)
		s.List = append(s.List, handler)
	}
	return end
}

// clause reads a keyword, its round brackets if it has any, and its body.
func (p *parser) clause(s *Stmt) int {
	i := s.From + 1
	if p.Is(i, "(") {
		s.Head, i = p.Inside(i), p.Next(i)
	}
	return p.body(s, i)
}

// macroUse reads a macro that stands for a statement or for the head of one, and returns its end.
func (p *parser) macroUse(s *Stmt) int {
	macro, end := p.MacroAt(s.From), s.From+1
	var head Span
	if p.Is(end, "(") && (macro == nil || macro.TakesArgs) {
		head, end = p.Inside(end), p.Next(end)
	}
	first, last := p.edges(macro)
	isFollowed := p.Is(end, "{") || p.At(end).Kind == Word && !p.Is(end, "and", "or", "xor")
	switch {
	case last == ";" || last == "}" && first != "{" || last == "}" && !p.Is(end, ";"):
		s.Kind, s.Head = MacroUse, head
		return end
	case first == "if":
		s.Kind, s.Head = MacroUse, head
		return p.orElse(s, p.body(s, end))
	case first == "for" || first == "while" || head.From > 0 && isFollowed && !bracketed[p.At(s.From).Text] && !bracketed[first]:
		s.Kind, s.Head = MacroUse, head
		return p.body(s, end)
	}
	return s.From
}

// edges are the first and the last token of what a macro stands for.
func (p *parser) edges(macro *Macro) (first, last string) {
	for range deepest {
		if macro == nil || len(macro.Body) == 0 {
			break
		}
		if first = macro.Body[0].Text; last == "" {
			last = macro.Body[len(macro.Body)-1].Text
		}
		if named := p.Macros[first]; len(named) > 0 && first != macro.Name {
			macro = named[0]
		} else {
			break
		}
	}
	return first, last
}
