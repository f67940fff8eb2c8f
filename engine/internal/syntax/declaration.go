package syntax

var (
	basicTypes = setOf("void bool _Bool boolean byte char wchar_t short int long float double signed unsigned auto __int64 __int128")
	modifiers  = setOf("const volatile static extern register inline constexpr consteval constinit mutable typedef typename " +
		"thread_local virtual explicit friend __restrict __restrict__ __inline __extension__")
	javaModifiers = setOf("public private protected static final abstract transient volatile synchronized native strictfp default")
	bracketed     = setOf("decltype typeof __typeof __typeof__ __attribute__ __attribute alignas __declspec")
	reserved      = setOf("if else for while do switch case default break continue return goto sizeof")
	reservedInCPP = setOf("new delete throw try catch this using namespace operator template true false nullptr and or not xor " +
		"static_assert co_return co_yield co_await")
	reservedInJava = setOf("new throw try catch finally this super instanceof assert true false null import package")
)

// IsName reports whether a token is a word that could name a variable.
func (f *File) IsName(index int) bool {
	token := f.At(index)
	return token.Kind == Word && !f.isReserved(token.Text) && !f.isModifier(token.Text) && !f.isBasic(token.Text)
}

func (f *File) isReserved(word string) bool {
	return reserved[word] || f.Language == CPP && reservedInCPP[word] || f.Language == Java && reservedInJava[word]
}

func (f *File) isModifier(word string) bool {
	if f.Language == Java {
		return javaModifiers[word]
	}
	return modifiers[word]
}

func (f *File) isBasic(word string) bool {
	if word == "byte" || word == "boolean" {
		return f.Language == Java
	}
	return basicTypes[word]
}

func (f *File) isClassKeyword(index int) bool {
	switch f.At(index).Text {
	case "struct", "union":
		return f.Language != Java
	case "class":
		return f.Language != C
	case "interface":
		return f.Language == Java
	case "record":
		return f.Language == Java && f.IsName(index+1) && f.Is(index+2, "(", "<")
	}
	return f.Is(index, "enum")
}

// afterName passes a name such as std::vector<int>::iterator or Map.Entry<K, V>.
func (f *File) afterName(i int) int {
	separator := "::"
	if f.Language == Java {
		separator = "."
	}
	if f.Is(i, "::") {
		i++
	}
	for {
		if i = f.AfterTypeArguments(i + 1); !f.Is(i, separator) || !f.IsName(i+1) {
			return i
		}
		i++
	}
}

// afterNotes passes annotations and attributes.
func (f *File) afterNotes(i int) int {
	for {
		switch {
		case f.Is(i, "@") && !f.Is(i+1, "interface"):
			if i = f.afterName(i + 1); f.Is(i, "(") {
				i = f.Next(i)
			}
		case f.Is(i, "[") && f.Is(i+1, "["):
			i = f.Next(i)
		case f.Is(i, "__attribute__"):
			i = f.Next(i + 1)
		default:
			return i
		}
	}
}

// typeEnd passes the type that begins a span. It is sure if that can be nothing but a type.
func (p *parser) typeEnd(span Span) (end int, isSure bool, classAt int) {
	i, hasType := span.From, false
	for classAt = -1; i < span.To; {
		switch word := p.At(i).Text; {
		case p.afterNotes(i) > i:
			i = p.afterNotes(i)
		case p.isModifier(word):
			i, isSure = i+1, true
		case p.isBasic(word):
			i, isSure, hasType = i+1, true, true
		case bracketed[word] && p.Is(i+1, "("):
			i, isSure, hasType = p.Next(i+1), true, true
		case p.isClassKeyword(i):
			if body := p.classBody(Span{i, span.To}); body >= 0 {
				classAt, i = i, p.Next(body)
			} else {
				i = p.afterName(i + 1)
			}
			isSure, hasType = true, true
		case p.Language == Java && hasType && (p.Is(i, "...", "|") || p.Is(i, "[") && p.Is(i+1, "]")):
			i, hasType = p.Next(i), word != "|"
		case p.IsName(i) || word == "::" && !hasType:
			after := p.afterName(i)
			isFollowed := after < span.To && (p.At(after).Kind == Word && !p.Is(after, "__attribute__") || p.Is(after, "*", "&", "&&"))
			isImplicitInt := p.Language == C && isSure && !p.types[word]
			if !isFollowed && (hasType || isImplicitInt) {
				return i, isSure, classAt
			}
			i, isSure, hasType = after, isSure || p.types[word] || p.Is(after-1, ">", ">>"), true
		default:
			return i, isSure, classAt
		}
	}
	return span.To, isSure, classAt
}

// declaration reads a span as one, or returns nil. Where no expression can stand, it must be one.
func (p *parser) declaration(span Span, mustBe bool) *Declaration {
	end, isSure, classAt := p.typeEnd(span)
	if end == span.From {
		return nil
	}
	d := &Declaration{Span: span, Type: Span{span.From, end}, Namespace: p.namespace}
	for _, part := range p.Split(Span{end, span.To}) {
		found := p.declarators(part, isSure || mustBe)
		if found == nil && d.Declarators == nil && classAt < 0 {
			return nil
		}
		d.Declarators = append(d.Declarators, found...)
	}
	if classAt >= 0 {
		d.Class = p.class(Span{classAt, end})
	} else if d.Declarators == nil {
		return nil
	}
	if p.Has(d.Type, "typedef") {
		for _, declarator := range d.Declarators {
			p.types[declarator.Name] = true
		}
	}
	return d
}

func (p *parser) declarators(span Span, isSure bool) []Declarator {
	d := Declarator{Span: span}
	i := p.afterPointers(span.From, &d)
	switch {
	case p.Is(i, "[") && p.Language == CPP && p.Is(span.From-1, "auto", "const"):
		var names []Declarator
		for _, name := range p.Split(p.Inside(i)) {
			d.Name, d.NameAt, d.IsBinding, d.Init = p.At(name.From).Text, name.From, true, Span{min(p.Next(i)+1, span.To), span.To}
			names = append(names, d)
		}
		return names
	case p.Is(i, "(") && p.Is(i+1, "*", "&") && isSure && p.Is(p.Next(i), "[", "("):
		d.NameAt, d.IsGrouped, d.IsFunction = p.afterPointers(i+1, &d), true, p.Is(p.Next(i), "(")
		if i = p.Next(i); d.IsFunction {
			i = p.Next(i)
		}
	default:
		for p.Is(i+1, "::") {
			i += 2
		}
		d.NameAt, i = i, i+1
	}
	if d.Name = p.At(d.NameAt).Text; !p.IsName(d.NameAt) || d.NameAt >= span.To {
		return nil
	}
	for ; i < span.To && p.Is(i, "["); i = p.Next(i) {
		d.Dims = append(d.Dims, p.Inside(i))
	}
	switch i = p.afterNotes(i); {
	case i >= span.To:
	case p.Is(i, "="):
		d.Init = Span{i + 1, span.To}
	case p.Is(i, ":"):
		d.IsBitField = true
	case p.Is(i, "(") && (!isSure && d.NameAt > span.From || p.Language == Java && !isSure):
		return nil // ok && go(x)
	case p.Is(i, "(") && (p.Language != CPP || p.Next(i) < span.To || p.areParameters(p.Inside(i))):
		d.IsFunction = true
	case p.Is(i, "(", "{"):
		d.Init = Span{i, span.To}
	default:
		return nil
	}
	return []Declarator{d}
}

func (p *parser) afterPointers(i int, d *Declarator) int {
	for ; p.Language != Java && (p.Is(i, "*", "&", "&&", "...", "restrict") || modifiers[p.At(i).Text]); i++ {
		if p.Is(i, "*") {
			d.Pointers++
		}
		d.IsReference = d.IsReference || p.Is(i, "&", "&&")
	}
	return i
}

// areParameters tells int f(int) from vector<int> v(n).
func (p *parser) areParameters(list Span) bool {
	end, isSure, _ := p.typeEnd(list)
	if list.IsEmpty() || end < list.To && p.IsName(end) {
		return true
	}
	return isSure && (end == list.To || p.Is(end, ",", "*", "&", "&&", "[") || p.Is(end, "(") && p.Is(end+1, "*", "&"))
}

// parameters leaves out those with no name. A name alone, as in a Java lambda, has an empty type.
func (p *parser) parameters(list Span, mayBeBare bool) []*Declaration {
	var params []*Declaration
	for _, part := range p.Split(list) {
		if mayBeBare && part.To == part.From+1 && p.IsName(part.From) && !p.types[p.At(part.From).Text] {
			params = append(params, &Declaration{Span: part, Declarators: []Declarator{{Span: part, Name: p.At(part.From).Text, NameAt: part.From}}})
		} else if d := p.declaration(part, true); d != nil && len(d.Declarators) == 1 {
			params = append(params, d)
		}
	}
	return params
}
