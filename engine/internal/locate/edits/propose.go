package edits

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

var jumps = []string{"break", "continue", "return", "throw", "raise", "goto"}

// proposer gathers the variants of one site after another.
type proposer struct {
	*Source
	site     *site
	variants []*variant
	known    map[string]*variant // of this site, by their text

	numbers  []string // the program's own, the commonest first
	literals []string // its characters and short strings
	fields   []string
	bounds   []string // what it keeps its counters below
	twins    twins
	airy     bool // it has spaces around + and -
}

// Propose lists the edits that are worth trying, the likeliest first.
func (s *Source) Propose() []Edit {
	p := &proposer{Source: s, variants: slices.Clone(s.declared), twins: s.findTwins()}
	p.numbers = s.commonest(func(i int) bool { return s.at(i).kind == digits })
	p.literals = s.commonest(func(i int) bool { return s.at(i).kind == quoted && len(s.at(i).text) <= len(`"right"`) })
	p.fields = s.commonest(func(i int) bool { return s.is(i-1, ".", "->") && s.at(i).kind == word && !s.is(i+1, "(", ".") })
	p.bounds = s.commonest(func(i int) bool {
		return (s.is(i-1, "<") || s.is(i-2, "range")) && s.is(i+1, ";", ")", ":")
	})
	p.airy = strings.Count(s.text, " + ")+strings.Count(s.text, " - ") >= strings.Count(s.text, "+1")+strings.Count(s.text, "-1")
	for _, p.site = range s.sites {
		p.known = map[string]*variant{}
		switch p.site.role {
		case gap:
			p.fillGap()
		case repeat:
			p.changeRepeat()
		case fixed:
			p.changeTokens()
		default:
			p.changeTokens()
			p.changeWhole()
			p.copyTwins()
		}
	}
	var all []Edit
	for _, v := range p.variants {
		all = append(all, Edit{parts: []*variant{v}, Weight: v.weight})
	}
	all = append(all, p.repeated()...)
	slices.SortStableFunc(all, func(a, b Edit) int { return cmp.Compare(b.Weight, a.Weight) })
	return all
}

func (s *Source) commonest(counts func(i int) bool) []string {
	const most = 10
	uses := map[string]int{}
	for i, t := range s.tokens {
		if counts(i) {
			uses[t.text]++
		}
	}
	texts := slices.SortedFunc(maps.Keys(uses), func(a, b string) int { return cmp.Or(uses[b]-uses[a], strings.Compare(a, b)) })
	return texts[:min(len(texts), most)]
}

// offer proposes another text for some tokens of the site.
func (p *proposer) offer(kind Kind, weight float64, in span, text string) {
	p.offerChange(kind, weight, p.replace(in, text))
}

func (p *proposer) offerChange(kind Kind, weight float64, c change) {
	from, to := p.tokens[p.site.from].from, p.tokens[p.site.to-1].to
	result := splice(p.text, from, to, []change{c})
	if squeeze(result) == squeeze(p.text[from:to]) || p.is(p.site.from-1, "case") && p.isLabel(result) {
		return
	}
	if p.site.role != fixed {
		weight *= p.twins.favour(p.site, result)
	}
	p.keep(result, &variant{
		changes: []change{c}, line: p.lineAt(c.from), kind: kind, weight: weight,
		motive: p.twins.shapes[p.site.id] + "\n" + p.shapeOf(result),
	})
}

// isLabel reports whether a case of a switch near the site has a label already.
func (p *proposer) isLabel(text string) bool {
	return slices.ContainsFunc(p.sites, func(at *site) bool {
		return at.function == p.site.function && p.is(at.from-1, "case") && p.textOf(at.span) == text
	})
}

// keep lets the likeliest of the ways to one result stand for them all.
func (p *proposer) keep(result string, v *variant) {
	v.site, v.broadMotive, result = p.site, broadened(v.motive), squeeze(result)
	switch same := p.known[result]; {
	case same == nil:
		p.known[result], p.variants = v, append(p.variants, v)
	case same.weight < v.weight:
		*same = *v
	}
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), "") }

func (s *Source) sortedFunctions() []string { return slices.Sorted(maps.Keys(s.functions)) }
