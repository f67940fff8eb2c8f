package syntax

// Chain is a name with the fields and subscripts that follow it, such as g.cells[i][j + 1].color.
type Chain struct {
	Span
	Name    Span   // up to the first subscript: g.cells
	Indices []Span // inside the subscripts that follow the name; .at(), .get() and .charAt() count
	Method  string // what is called on it, just after its span; its own name if it is itself called
}

var assignments = setOf("= += -= *= /= %= &= |= ^= <<= >>= >>>=")

// IsAssignment reports whether a token is = or one such as +=.
func (f *File) IsAssignment(index int) bool { return assignments[f.At(index).Text] }

// IsAssigned reports whether an assignment, a ++ or a -- stands beside a span.
func (f *File) IsAssigned(span Span) bool {
	return f.IsAssignment(span.To) || f.Is(span.To, "++", "--") || f.Is(span.From-1, "++", "--") && !f.Is(span.To, ".", "->")
}

// Chains lists the chains that begin in an expression, in order, with those inside others' subscripts.
// A name alone is a chain too. The lambdas are passed over.
func (f *File) Chains(span Span, lambdas []*Function) []Chain {
	var chains []Chain
	for i := span.From; i < span.To; i++ {
		for _, lambda := range lambdas {
			if lambda.Has(i) {
				i = lambda.To
			}
		}
		switch {
		case f.Is(i, "new") && f.Language != C:
			i = f.afterName(i+1) - 1
		case i < span.To && (f.IsName(i) || f.Is(i, "this")) && !f.Is(i-1, ".", "->") && !f.Is(i+1, "::"):
			chains = append(chains, f.chain(Span{i, span.To}))
		}
	}
	return chains
}

func (f *File) chain(span Span) Chain {
	c := Chain{Span: Span{span.From, span.From + 1}}
	if c.Name = c.Span; f.Is(f.AfterTypeArguments(c.To), "(") {
		c.Method = f.At(c.From).Text
		return c
	}
	for isIndexing := true; c.To < span.To; {
		open := c.To
		isMember := f.Is(open, ".", "->") && f.At(open+1).Kind == Word
		isCall := isMember && f.Is(open+2, "(")
		if isCall && f.Is(open+1, "at", "get", "charAt") && len(f.Split(f.Inside(open+2))) == 1 && (f.Language == Java || f.Is(open+1, "at")) {
			open += 2
		}
		switch {
		case open > c.To || f.Is(open, "[") && !f.Inside(open).IsEmpty():
			if c.To = f.Next(open); isIndexing {
				c.Indices = append(c.Indices, f.Inside(open))
			}
		case isCall:
			c.Method = f.At(open + 1).Text
			return c
		case !isMember:
			return c
		case c.Indices == nil:
			c.To += 2
			c.Name = c.Span
		default:
			c.To, isIndexing = c.To+2, false
		}
	}
	return c
}
