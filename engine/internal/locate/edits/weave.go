package edits

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Weaving many variants into one source of C, C++ or Java.

const nativePrelude = `#ifdef __cplusplus
extern "C" {
#endif
int gridstep_at(int); extern int gridstep_on[];
#ifdef __cplusplus
}
#endif
#define gridstep_reopen(name, mode, stream) (stream)
`

var (
	reopens = regexp.MustCompile(`\b(std::)?freopen\b`)
	exits   = regexp.MustCompile(`\bSystem\s*\.\s*exit\b`)
	// ownerMark begins each line that belongs to a site or to one of its variants, so that a
	// compiler's complaint can be traced to it.
	ownerMark = regexp.MustCompile(`^/\*gridstep (\d+) (\d+)\*/|^/\*gridstep\*/`)
)

// weave writes the source with some changes made, and with a choice of variants at each site.
// A site that has no entry stays as it is. A variant's number is its index plus one.
func (s *Source) weave(made []change, choices map[*site][]*variant) string {
	changes := made
	if len(made) == 0 {
		changes = slices.Clone(s.primed)
	}
	for _, at := range s.sites {
		if variants, ok := choices[at]; ok {
			changes = append(changes, s.woven(at, variants)...)
		}
	}
	text := splice(s.text, 0, len(s.text), changes)
	if s.language == java {
		return exits.ReplaceAllString(text, "gridstep.Driver.exit")
	}
	text = reopens.ReplaceAllString(text, "gridstep_reopen")
	if strings.Contains(text, "memset(") && !declaresMemset.MatchString(text) {
		text = "#include <string.h>\n" + text
	}
	return nativePrelude + text
}

func (s *Source) woven(at *site, variants []*variant) []change {
	prefix := "gridstep_"
	if s.language == java {
		prefix = "gridstep.Driver."
	}
	owned := func(number int) string { return fmt.Sprintf("\n/*gridstep %d %d*/", at.id, number) }
	enter, original, end := fmt.Sprintf("%sat(%d)", prefix, at.id), s.textOf(at.span), "\n/*gridstep*/"
	// chain writes each variant under its test, but for the last, which needs none.
	chain := func(tested, last string) (text string) {
		for i, v := range variants {
			if i+1 < len(variants) {
				text += owned(i+1) + fmt.Sprintf(tested, fmt.Sprintf("%son[%d]==%d", prefix, at.id, i+1), s.variantText(v))
			} else {
				text += owned(i+1) + fmt.Sprintf(last, s.variantText(v))
			}
		}
		if len(variants) == 0 {
			return fmt.Sprintf(last, original)
		}
		return text
	}
	start := s.tokens[at.from].from
	switch at.role {
	case gap:
		return []change{{start, start, owned(0) + "if(" + enter + "!=0){" + chain("if(%s){%s;}else", "{%s;}") + "}" + end}}
	case statement:
		text := owned(0) + "{if(" + enter + "==0){" + original + ";}else" + chain("if(%s){%s;}else", "{%s;}") + "}" + end
		return []change{s.replace(span{at.from, at.to + 1}, text)}
	case repeat:
		turns, again, closed := "gridstep_turns"+strconv.Itoa(at.id), "!=0", s.tokens[at.to-1].to
		if s.is(at.from, "while") {
			again = "==0"
		}
		head := fmt.Sprintf("for(int %[1]s=0;(%s%s||%[1]s++==0)&&", turns, enter, again)
		return []change{s.replace(span{at.from, at.from + 1}, owned(0)+head+end), {closed, closed, ";)"}}
	default:
	}
	form, around := "(%s)", ""
	switch {
	case at.role == test && s.language != java:
		form = "!!(%s)"
	case at.role == step && s.language != java:
		form = "(void)(%s)"
	case at.role == step:
		around = prefix + "drop"
	}
	text := around + "(" + enter + "==0?" + fmt.Sprintf(form, original) + ":" + chain("%s?"+form+":", form) + ")"
	return []change{s.replace(at.span, owned(0)+text+end)}
}

func (s *Source) variantText(v *variant) string {
	if v.site.role == gap || v.kind == surplus {
		return v.added
	}
	return splice(s.text, s.tokens[v.site.from].from, s.tokens[v.site.to-1].to, v.changes)
}
