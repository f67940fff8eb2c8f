package native

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gridstep/engine/internal/syntax"
)

// prober makes one rewrite of a file.
type prober struct {
	*syntax.File
	tables
	wanted features

	before, after map[int]string       // what is put beside each token
	replaced      map[int]syntax.Token // by the offset of a token: the same with another text

	visible    []*site // the innermost last
	this       *site
	loop       *syntax.Stmt // what a break leaves
	typedefs   map[string]typedef
	isProbed   map[*syntax.Function]bool
	isDefined  map[string]bool // the names of the student's functions
	reports    map[string]bool // those whose every definition has probes
	isBitField map[string]bool
}

func newProber(file *syntax.File, wanted features) *prober {
	p := &prober{
		File: file, wanted: wanted, before: map[int]string{}, after: map[int]string{}, replaced: map[int]syntax.Token{},
		typedefs: map[string]typedef{}, isProbed: map[*syntax.Function]bool{},
		isDefined: map[string]bool{}, reports: map[string]bool{}, isBitField: map[string]bool{},
	}
	for _, f := range file.Functions {
		p.reports[f.Name] = p.takesProbes(f) && (p.reports[f.Name] || !p.isDefined[f.Name])
		p.isDefined[f.Name] = true
	}
	for _, class := range file.Classes {
		for _, field := range class.Fields {
			for _, d := range field.Declarators {
				p.isBitField[d.Name] = p.isBitField[d.Name] || d.IsBitField
			}
		}
	}
	return p
}

// probeFile puts in all probes, and returns what must follow the source.
func (p *prober) probeFile() string {
	var globals []string
	for _, d := range p.Globals {
		globals = append(globals, p.declare(d, syntax.Span{To: len(p.Tokens)}, global)...)
	}
	for _, f := range p.Functions {
		p.function(f)
	}
	if p.Language == syntax.CPP && p.wanted.fields {
		for _, class := range p.Classes {
			p.describeClass(class)
		}
	}
	p.redirectLibrary()
	ending := "void gridstep_globals(void) { " + statements(globals) + "}\n"
	for _, name := range slices.Sorted(maps.Keys(p.Macros)) {
		if !strings.HasPrefix(name, "_") {
			ending += "#undef " + name + "\n"
		}
	}
	return ending
}

func statements(calls []string) string { return strings.Join(append(calls, ""), "; ") }

// open and close put text around a span. The outer is opened first and closed last.
func (p *prober) open(span syntax.Span, text string)  { p.before[span.From] += " " + text + " " }
func (p *prober) close(span syntax.Span, text string) { p.after[span.To-1] += " " + text + " " }

func (p *prober) replace(token syntax.Token, text string) {
	token.Text = text
	p.replaced[token.Start] = token
}

// edited is the source with its probes. None of them has a line break.
func (p *prober) edited() string {
	edits := maps.Clone(p.replaced)
	for i, token := range p.Tokens {
		if p.before[i] != "" || p.after[i] != "" {
			token = cmp.Or(edits[token.Start], token)
			token.Text = p.before[i] + token.Text + p.after[i]
			edits[token.Start] = token
		}
	}
	var text strings.Builder
	copied := 0
	for _, start := range slices.Sorted(maps.Keys(edits)) {
		text.WriteString(p.Source[copied:start] + edits[start].Text)
		copied = edits[start].End
	}
	return text.String() + p.Source[copied:]
}

// takesProbes leaves out what the compiler may have to run, and destructors, which run amid dead variables.
func (p *prober) takesProbes(f *syntax.Function) bool {
	header := syntax.Span{From: f.From, To: f.Body.From}
	return !p.Has(header, "constexpr", "consteval") && (!f.IsLambda || !p.Is(f.From-4, "constexpr")) &&
		!strings.HasPrefix(f.Name, "~") && !strings.HasPrefix(f.Name, "operatornew") && !strings.HasPrefix(f.Name, "operatordelete")
}

func (p *prober) function(f *syntax.Function) {
	if p.isProbed[f] || f.Body.Kind != syntax.Block {
		return
	}
	p.isProbed[f] = true
	if !p.takesProbes(f) {
		return
	}
	visible, this, loop := p.visible, p.this, p.loop
	defer func() { p.visible, p.this, p.loop = visible, this, loop }()

	var params []string
	if p.wanted.fields && p.hasThis(f) {
		p.this = p.newSite(site{name: "this", scope: f.Span, isReference: true})
		params = append(params, fmt.Sprintf("gridstep_declare(%d, this, GRIDSTEP_TYPE(*this))", p.this.number))
	}
	for _, param := range f.Params {
		params = append(params, p.declare(param, f.Span, parameter)...)
	}
	entry := p.newStep(f.Line, f.Body.From)
	p.after[f.Body.From] += fmt.Sprintf(" GRIDSTEP_FRAME(%d, %s, %d) %sgridstep_done(); ",
		entry.number, quoted(cmp.Or(f.Name, p.lambdaName(f))), bit(isMain(f)), statements(params))
	p.block(f.Body)
	if last := f.Body.To - 1; p.Language == syntax.CPP && p.returnsNumber(f) {
		p.before[last] += fmt.Sprintf(" GRIDSTEP_NO_RETURN(%d) ", p.newStep(p.At(last).Line, last).number)
	}
}

func (p *prober) lambdaName(f *syntax.Function) string {
	if p.Is(f.From-1, "=") && p.IsName(f.From-2) {
		return p.At(f.From - 2).Text
	}
	return "lambda"
}

func (p *prober) returnsNumber(f *syntax.Function) bool {
	return !isMain(f) && !f.IsLambda && p.Is(f.Type.To-1, "int", "bool", "long", "short", "char", "unsigned", "double", "float") &&
		!f.Type.IsEmpty()
}

func (p *prober) hasThis(f *syntax.Function) bool {
	class := cmp.Or(f.Class, p.classNamed(f.Qualifier))
	if class == nil || p.Has(f.Type, "static", "friend") {
		return false
	}
	return !slices.ContainsFunc(class.Fields, func(d *syntax.Declaration) bool {
		return p.Has(d.Type, "static") && len(d.Declarators) > 0 && d.Declarators[0].Name == f.Name
	})
}

func (p *prober) classNamed(name string) *syntax.Class {
	for _, class := range p.Classes {
		if class.Name == name && name != "" {
			return class
		}
	}
	return nil
}

// standIns are the runtime's functions that take the place of the library's, to see output and blocks.
var standIns = map[string]string{
	"printf": "printf", "fprintf": "fprintf", "vprintf": "vprintf", "vfprintf": "vfprintf", "puts": "puts", "fputs": "fputs",
	"putchar": "putchar", "putchar_unlocked": "putchar", "_putchar_nolock": "putchar", "putc": "fputc", "fputc": "fputc",
	"putc_unlocked": "fputc", "fwrite": "fwrite", "fwrite_unlocked": "fwrite", "printf_s": "printf",
	"malloc": "malloc", "calloc": "calloc", "realloc": "realloc", "free": "free",
}

func (p *prober) redirectLibrary() {
	for _, s := range p.sites {
		p.isDefined[s.name] = p.isDefined[s.name] || standIns[s.name] != ""
	}
	for _, f := range p.Functions {
		p.redirect(p.Tokens[f.Body.From:f.Body.To])
	}
	for _, macros := range p.Macros {
		for _, macro := range macros {
			p.redirect(macro.Body)
		}
	}
}

func (p *prober) redirect(tokens []syntax.Token) {
	for i, token := range tokens {
		standIn, previous := standIns[token.Text], tokens[max(i-1, 0)].Text
		isCall := i+1 == len(tokens) || tokens[i+1].Text == "("
		if standIn == "" || !isCall || p.isDefined[token.Text] || p.Macros[token.Text] != nil || previous == "." || previous == "->" {
			continue
		}
		p.replace(token, "gridstep_"+standIn)
		if previous == "::" && i > 1 && tokens[i-2].Text == "std" {
			p.replace(tokens[i-2], "")
		}
	}
}
