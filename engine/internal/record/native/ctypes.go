package native

import (
	"fmt"
	"slices"

	"gridstep/engine/internal/syntax"
)

// typedef is one name with the declaration that it stands in.
type typedef struct {
	declaration *syntax.Declaration
	name        syntax.Declarator
}

// cSpelling describes one type of C, which has no templates, by following its declaration.
type cSpelling struct {
	*prober
	position int // a struct that is defined later has no fields yet
	opened   []*syntax.Class
	work     int
}

const (
	opaque = "gridstep_make(gridstep_opaque, 1, 0, 0)"
	// mostWork bounds the text for one variable, and ends a typedef that names itself.
	mostWork = 200
)

func (c *cSpelling) declared(value string, t typedef, decays bool) string {
	if c.work++; c.work > mostWork || t.name.IsFunction {
		return opaque
	}
	dims, pointers := len(t.name.Dims), t.name.Pointers
	base := func(item string) string { return c.base(item, t.declaration, decays && dims+pointers == 0) }
	if t.name.IsGrouped {
		return pointing(value, pointers, func(item string) string { return nested(item, dims, false, base) })
	}
	return nested(value, dims, decays, func(item string) string { return pointing(item, pointers, base) })
}

func pointing(value string, pointers int, item func(string) string) string {
	if pointers == 0 {
		return item(value)
	}
	return holder("pointer", value, pointing("(*"+value+")", pointers-1, item))
}

func (c *cSpelling) base(value string, d *syntax.Declaration, decays bool) string {
	if c.Has(d.Type, "void", "union", "FILE", "va_list") {
		return opaque
	}
	if keyword := c.Find(d.Type, "struct"); keyword < d.Type.To {
		if d.Class != nil {
			return c.object(value, d.Class)
		}
		return c.object(value, c.classNamed(c.At(keyword+1).Text))
	}
	for i := d.Type.From; i < d.Type.To && !c.Has(d.Type, "enum"); i = c.Next(i) {
		if named, isKnown := c.typedefs[c.At(i).Text]; isKnown {
			return c.declared(value, named, decays)
		}
	}
	return "GRIDSTEP_TYPE(" + value + ")"
}

func (c *cSpelling) object(value string, class *syntax.Class) string {
	if class == nil || class.To > c.position || !c.wanted.fields {
		return opaque
	}
	record := fmt.Sprintf("gridstep_record(gridstep_object, sizeof(%s), %d, 1)", value, class.From)
	if slices.Contains(c.opened, class) {
		return record
	}
	c.opened = append(c.opened, class)
	var fields []string
	for _, field := range c.shownFields(class) {
		name := field.name.Name
		fields = append(fields, fmt.Sprintf("gridstep_field(%s, %s, __builtin_offsetof(__typeof__(%s), %s), %s)",
			record, quoted(name), value, name, c.declared(value+"."+name, field, false)))
	}
	c.opened = c.opened[:len(c.opened)-1]
	return fmt.Sprintf("({ if (gridstep_lacks_fields(%s)) { %s} %s; })", record, statements(fields), record)
}
