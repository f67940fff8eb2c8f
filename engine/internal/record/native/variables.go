package native

import (
	"fmt"
	"slices"
	"strings"

	"gridstep/engine/internal/syntax"
)

// role is where a declaration stands.
type role uint8

const (
	global role = iota
	parameter
	local
)

func (p *prober) newSite(s site) *site {
	s.number = len(p.sites)
	p.sites, p.visible = append(p.sites, &s), append(slices.Clip(p.visible), &s)
	return &s
}

func (p *prober) resolve(name string) *site {
	for _, s := range slices.Backward(p.visible) {
		if s.name == name {
			return s
		}
	}
	return nil
}

func (p *prober) declaresVariables(d *syntax.Declaration) bool {
	return !p.Has(d.Type, "typedef", "extern") && slices.ContainsFunc(d.Declarators, func(v syntax.Declarator) bool { return !v.IsFunction || v.IsGrouped })
}

// declare brings names into scope, and returns the calls that announce them to the runtime.
func (p *prober) declare(d *syntax.Declaration, scope syntax.Span, as role) []string {
	if p.Has(d.Type, "typedef") {
		for _, v := range d.Declarators {
			p.typedefs[v.Name] = typedef{d, v}
		}
	}
	if !p.declaresVariables(d) || as == global && !p.wanted.globals || as != global && !p.wanted.locals {
		return nil
	}
	if register := p.Find(d.Type, "register"); register < d.Type.To {
		p.replace(p.At(register), map[bool]string{true: "int"}[d.Type.To == d.Type.From+1])
	}
	var calls []string
	for _, v := range d.Declarators {
		isRepeated := as == global && d.Namespace == "" && p.resolve(v.Name) != nil
		if v.IsFunction || isRepeated || p.Is(v.NameAt-1, "...", "::") || p.MacroAt(v.NameAt) != nil && !p.MacroAt(v.NameAt).TakesArgs {
			continue
		}
		s := p.newSite(site{
			name: v.Name, scope: scope, isGlobal: as == global, isReference: v.IsReference || v.IsBinding,
			isUnset:  as == local && v.Init.IsEmpty() && !p.Has(d.Type, "static", "thread_local") && !p.Is(d.To, ":"),
			isStream: strings.Contains(p.Join(d.Type, ""), "stream"),
		})
		name := v.Name
		if as == global && p.Language == syntax.CPP {
			name = " ::" + d.Namespace + name
		}
		calls = append(calls, fmt.Sprintf("gridstep_declare(%d, &%s, %s)", s.number, name, p.typeOf(name, d, v, as)))
	}
	return calls
}

// typeOf is an expression that describes a variable's type to the runtime.
func (p *prober) typeOf(name string, d *syntax.Declaration, v syntax.Declarator, as role) string {
	if p.Language == syntax.C {
		spelling := &cSpelling{prober: p, position: d.To}
		return spelling.declared(name, typedef{d, v}, as == parameter)
	}
	if as == global || v.IsGrouped || v.IsReference || len(v.Dims) == 0 {
		return "GRIDSTEP_TYPE(" + name + ")"
	}
	// No template takes an array whose length is a variable.
	return nested(name, len(v.Dims), as == parameter, func(item string) string { return "GRIDSTEP_TYPE(" + item + ")" })
}

// nested describes arrays within arrays. The outermost of a parameter is a pointer.
func nested(value string, dims int, decays bool, item func(string) string) string {
	if dims == 0 {
		return item(value)
	}
	return holder(map[bool]string{false: "array", true: "pointer"}[decays], value, nested(value+"[0]", dims-1, false, item))
}

func holder(kind, value, item string) string {
	return fmt.Sprintf("gridstep_make(gridstep_%s, sizeof(%s), %s, 0)", kind, value, item)
}

// shownFields are those that have an address in each object.
func (p *prober) shownFields(class *syntax.Class) []typedef {
	var fields []typedef
	for _, d := range class.Fields {
		for _, v := range d.Declarators {
			isMethod := v.IsFunction || p.Is(v.NameAt+1, "(")
			isEndless := len(v.Dims) > 0 && (v.Dims[0].IsEmpty() || p.Join(v.Dims[0], "") == "0")
			if !isMethod && !isEndless && !v.IsReference && !v.IsBitField && !p.Has(d.Type, "static", "typedef", "friend") {
				fields = append(fields, typedef{d, v})
			}
		}
	}
	return fields
}

// describeClass gives a class of C++ a method that lists its fields, since only a member may see them all.
func (p *prober) describeClass(class *syntax.Class) {
	if calls := p.fieldCalls(class, 0); calls != nil {
		if class.Name == "" { // C++98 gives no nameless type to a template
			p.after[class.From] += fmt.Sprintf(" gridstep_struct%d ", class.From)
		}
		p.before[class.Body.To-1] += " public: typedef void gridstep_described; void gridstep_fields(gridstep_type gridstep_owner) const { " +
			statements(calls) + "} "
	}
}

func (p *prober) fieldCalls(class *syntax.Class, depth int) []string {
	isNameless := class.Name == "" && p.Is(class.To, ";")
	if class.Keyword == "enum" || class.Keyword == "union" || isNameless || depth > mostIndices {
		return nil
	}
	var calls []string
	if colon := p.Find(class.Bases, ":"); colon < class.Bases.To {
		for _, base := range p.Split(syntax.Span{From: colon + 1, To: class.Bases.To}) {
			if parent := p.classNamed(p.At(base.To - 1).Text); parent != nil && !p.Has(base, "virtual") && p.fieldCalls(parent, depth+1) != nil {
				calls = append(calls, parent.Name+"::gridstep_fields(gridstep_owner)")
			}
		}
	}
	for _, field := range p.shownFields(class) {
		calls = append(calls, fmt.Sprintf("gridstep_cpp::gridstep_member(gridstep_owner, %s, this->%s)", quoted(field.name.Name), field.name.Name))
	}
	return calls
}
