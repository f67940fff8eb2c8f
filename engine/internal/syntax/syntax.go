// Package syntax finds the functions, declarations and statements of C, C++ and Java. It knows no
// types and reports no errors: what it cannot make out is an expression statement, or is passed over.
package syntax

import (
	"slices"
	"strings"
)

// Language is one of the languages that the package reads.
type Language uint8

// The languages.
const (
	C Language = iota
	CPP
	Java
	Python // only for [Scan]
)

// deepest bounds all nesting, so that no file can use up the stack.
const deepest = 200

// Span is File.Tokens[From:To].
type Span struct{ From, To int }

// IsEmpty reports whether it has no token.
func (s Span) IsEmpty() bool { return s.To <= s.From }

// Has reports whether a token is in it.
func (s Span) Has(index int) bool { return s.From <= index && index < s.To }

// File is a source text, taken apart.
type File struct {
	Source    string
	Language  Language
	Tokens    []Token             // without comments, directives, and the #if branches that seem to be off
	Macros    map[string][]*Macro // each name's definitions, in order
	Functions []*Function         // all that have a body, with methods and lambdas, in the order of their headers
	Classes   []*Class            // all that have a body, with nested, local and anonymous ones
	Globals   []*Declaration      // outside all classes and functions, with typedefs

	partners []int
	types    map[string]bool // the names of the classes and typedefs so far
}

// Function is a function, a method, a constructor, a lambda, or an initializer block of Java.
type Function struct {
	Span
	Name      string // "" for a lambda, "static" or "init" for an initializer block
	Qualifier string // the Board of Board::move
	Line      int    // of its name
	Type      Span   // all before the name: modifiers and the result's type
	ParamList Span   // inside the brackets
	Params    []*Declaration
	Body      *Stmt  // a Block, or nil for a Java lambda that is one expression
	Result    Span   // that expression
	Class     *Class // the class in whose body it stands
	IsLambda  bool
}

// Class is a class, struct, union, enum, interface or record.
type Class struct {
	Span
	Keyword   string // "new" for an anonymous class of Java
	Name      string
	Bases     Span // between the name and the body
	Body      Span // with its braces
	Fields    []*Declaration
	Methods   []*Function
	Outer     *Class
	Namespace string // such as "game::"
	IsLocal   bool   // it is inside a function
	IsGeneric bool
}

// Declaration gives names a type. A parameter is one with a single declarator.
type Declaration struct {
	Span             // without the semicolon
	Type        Span // with modifiers such as static, const and typedef
	Declarators []Declarator
	Class       *Class // the class that Type defines
	Namespace   string
}

// Declarator is one name of a declaration. Each name of a structured binding is one.
type Declarator struct {
	Span
	Name        string
	NameAt      int
	Pointers    int
	Dims        []Span // inside each pair of square brackets after the name
	Init        Span   // after the =, or with its own brackets
	IsReference bool
	IsGrouped   bool // (*name)[4]
	IsFunction  bool // a prototype, or a pointer to a function
	IsBitField  bool
	IsBinding   bool
}

// Kind is what sort of statement one is.
type Kind uint8

// The kinds of statement, with the fields that each one fills.
const (
	Empty      Kind = iota
	Block           // List
	Expression      // Expr
	Declare         // Decl; it has no declarators if it only defines a class
	If              // Head, Cond, Body, Else; Init in if (init; cond); Decl if the condition declares
	For             // Head, Init, Cond, Post, Body
	ForEach         // Head, Decl, Expr, Body
	While           // Head, Cond, Body; Decl as for If
	Do              // Body, Head, Cond
	Switch          // Head, Cond, Body
	Case            // Expr, empty for default. It stands alone in its block, but Java's case … -> has a Body
	Label           // Body, which is nil at the end of a block
	Goto            // Expr
	Break           // Expr, for Java's label
	Continue        // Expr, for Java's label
	Return          // Expr
	Throw           // Expr; also Java's yield
	Try             // Head for Java's resources, Body, and a List of Catch
	Catch           // Head, Decl, Body; finally has only a Body
	Guarded         // Head, Body: Java's synchronized
	MacroUse        // Head for its arguments; Body if it governs a statement, as FOR(i, n) does, and Else
	Other           // using, static_assert, asm, and what is not whole
)

// Stmt is a statement. Its span has its semicolon.
type Stmt struct {
	Span
	Kind       Kind
	Line       int
	Head       Span // inside the round brackets
	Cond, Post Span
	Expr       Span
	Init       *Stmt
	Decl       *Declaration
	Body, Else *Stmt
	List       []*Stmt
	Lambdas    []*Function // in its own expressions, with the methods of anonymous classes
}

// Walk visits a statement and all inside it, in order, but not the bodies of lambdas.
func (s *Stmt) Walk(visit func(*Stmt)) {
	if s == nil {
		return
	}
	visit(s)
	for _, part := range slices.Concat([]*Stmt{s.Init, s.Body, s.Else}, s.List) {
		part.Walk(visit)
	}
}

// Parse takes any bytes.
func Parse(source string, language Language) *File {
	f := tokenized(source, language)
	p := &parser{File: f}
	p.members(Span{0, len(f.Tokens)}, nil)
	slices.SortStableFunc(f.Functions, func(a, b *Function) int { return a.From - b.From })
	return f
}

func tokenized(source string, language Language) *File {
	f := &File{Source: source, Language: language, Macros: map[string][]*Macro{}, types: map[string]bool{}}
	f.tokenize()
	f.partners = make([]int, len(f.Tokens))
	var open []int
	for i, token := range f.Tokens {
		f.partners[i] = i
		switch last := len(open) - 1; token.Text {
		case "(", "[", "{":
			open = append(open, i)
		case ")", "]", "}":
			if last >= 0 && strings.Contains("() [] {}", f.Tokens[open[last]].Text+token.Text) {
				f.partners[i], f.partners[open[last]], open = open[last], i, open[:last]
			}
		}
	}
	return f
}

// At is a token, or one of kind Nothing if there is none at the index.
func (f *File) At(index int) Token {
	if index < 0 || index >= len(f.Tokens) {
		return Token{}
	}
	return f.Tokens[index]
}

// Is reports whether a token has one of the texts.
func (f *File) Is(index int, texts ...string) bool { return slices.Contains(texts, f.At(index).Text) }

// Partner is the bracket that matches one. Any other token is its own partner.
func (f *File) Partner(index int) int {
	if index < 0 || index >= len(f.partners) {
		return index
	}
	return f.partners[index]
}

// Next is the token after one, or after the whole pair if it opens a bracket.
func (f *File) Next(index int) int { return max(index, f.Partner(index)) + 1 }

// Inside is what a pair of brackets holds.
func (f *File) Inside(opener int) Span { return Span{opener + 1, max(opener+1, f.Partner(opener))} }

// Find is the first token with one of the texts that is outside all brackets, or span.To.
func (f *File) Find(span Span, texts ...string) int {
	for i := span.From; i < span.To; i = f.Next(i) {
		if f.Is(i, texts...) {
			return i
		}
	}
	return span.To
}

// Has reports whether one of the texts stands in a span, outside all brackets.
func (f *File) Has(span Span, texts ...string) bool { return f.Find(span, texts...) < span.To }

// Text is the source of a span as written, with its comments.
func (f *File) Text(span Span) string {
	if span.IsEmpty() || span.From < 0 || span.To > len(f.Tokens) {
		return ""
	}
	return f.Source[f.Tokens[span.From].Start:f.Tokens[span.To-1].End]
}

// Join is the tokens of a span with a separator between them.
func (f *File) Join(span Span, separator string) string {
	var texts []string
	for i := span.From; i < span.To; i++ {
		texts = append(texts, f.At(i).Text)
	}
	return strings.Join(texts, separator)
}

// Split cuts a list at the commas that are outside all brackets and type arguments.
func (f *File) Split(list Span) []Span {
	var parts []Span
	for from := list.From; from < list.To; {
		to := f.itemEnd(Span{from, list.To})
		parts, from = append(parts, Span{from, to}), to+1
	}
	return parts
}

func (f *File) itemEnd(span Span) int {
	i := span.From
	for i < span.To && !f.Is(i, ",") {
		if end := f.AfterTypeArguments(i); end > i && f.At(i-1).Kind == Word && f.At(end).Kind != Number {
			i = end
		} else {
			i = f.Next(i)
		}
	}
	return min(i, span.To)
}

// AfterTypeArguments is the token after <…>, or the index itself if no such list seems to begin there.
func (f *File) AfterTypeArguments(index int) int {
	if !f.Is(index, "<") || f.Language == C {
		return index
	}
	open := 0
	for i := index; i < min(len(f.Tokens), index+deepest); i = f.Next(i) {
		switch text := f.Tokens[i].Text; text {
		case "<":
			open++
		case ">", ">>", ">>>":
			if open -= len(text); open <= 0 {
				return i + 1
			}
		case ";", "{", "}", ")", "]", "||", "==", "!=", "<=", ">=":
			return index
		case "=":
			if !f.Is(index-1, "template") {
				return index
			}
		case "&&":
			if !f.Is(i+1, ">", ",", "...") {
				return index
			}
		}
	}
	return index
}
