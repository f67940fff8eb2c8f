package edits

import (
	"regexp"
	"slices"
	"strings"

	"gridstep/engine/internal/syntax"
)

// A program often says the same thing once for each direction. Such sites are twins.

// mirror makes alike what differs between a direction and its opposite.
var mirror = strings.NewReplacer("-", "+", ">", "<")

// shapeOf is a text without its names and signs.
func (s *Source) shapeOf(text string) string {
	var parts []string
	for _, t := range s.scan(text) {
		if t.Kind == syntax.Word && confusions[t.Text][0] == "" && !slices.Contains(jumps, t.Text) {
			t.Text = "v"
		}
		parts = append(parts, mirror.Replace(t.Text))
	}
	return strings.Join(parts, " ")
}

type twins struct {
	*Source
	shapes []string // of each site
	// byShape and byText count the sites.
	byShape, byText map[string]int
}

func (s *Source) findTwins() twins {
	t := twins{Source: s, byShape: map[string]int{}, byText: map[string]int{}}
	for _, at := range s.sites {
		text := s.textOf(at.span)
		t.shapes = append(t.shapes, s.shapeOf(text))
		t.byShape[t.shapes[at.id]]++
		t.byText[squeeze(text)]++
	}
	return t
}

// favour is above 1 for a result that makes a site more like others, and below for one that makes it less so.
func (t twins) favour(at *site, result string) float64 {
	likeness := func(sameText, sameShape int) float64 {
		return 1 + 0.7*float64(min(sameText, 2)) + 0.4*float64(min(sameShape, 3))
	}
	shape := t.shapeOf(result)
	alike := t.byShape[shape]
	if shape == t.shapes[at.id] {
		alike--
	}
	return likeness(t.byText[squeeze(result)], alike) / likeness(t.byText[squeeze(t.textOf(at.span))]-1, t.byShape[t.shapes[at.id]]-1)
}

// copyTwins gives a site the text of one that is nearly the same, as it is and with rows for columns.
func (p *proposer) copyTwins() {
	const mostCopies = 6
	mine, copies := p.site.span, 0
	for _, other := range p.sites {
		if other.role != p.site.role || other.role == value && p.language != python || other == p.site || copies == mostCopies || !resembles(p.twins.shapes[p.site.id], p.twins.shapes[other.id]) {
			continue
		}
		for _, text := range p.adapted(other, p.site) {
			p.offer(unlike, rare*2, mine, text)
		}
		copies++
	}
}

// resembles reports whether two long shapes differ in one stretch only, which is the lesser part of both.
func resembles(a, b string) bool {
	const shortest = 5
	x, y := strings.Fields(a), strings.Fields(b)
	head, tail, least := 0, 0, min(len(x), len(y))
	for head < least && x[head] == y[head] {
		head++
	}
	for head+tail < least && x[len(x)-1-tail] == y[len(y)-1-tail] {
		tail++
	}
	return least >= shortest && head+tail >= least-1 && 3*(head+tail) >= max(len(x), len(y)) && !slices.Equal(x, y)
}

// adapted lists the ways to write a site in the place of another. Each uses only what is in scope there.
func (s *Source) adapted(from, to *site) (texts []string) {
	renamings := []map[string]string{nil}
	if n, m := len(from.counters), len(to.counters); n > 0 && m > 0 {
		byDepth := map[string]string{}
		for i := 1; i <= min(n, m); i++ {
			byDepth[from.counters[n-i]] = to.counters[m-i]
		}
		renamings = append(renamings, byDepth)
	}
	for _, renaming := range renamings {
		fits := true
		var renamed []change
		for _, t := range s.tokens[from.from:from.to] {
			if other, ok := renaming[t.text]; ok {
				renamed = append(renamed, change{t.from, t.to, other})
			} else {
				fits = fits && (from.lookUp(t.text) == nil || to.lookUp(t.text) != nil)
			}
		}
		text := splice(s.text, s.tokens[from.from].from, s.tokens[from.to-1].to, renamed)
		if fits && !strings.Contains(text, "\n") {
			turned := twoIndices.ReplaceAllString(text, "[$2][$1]")
			texts = append(texts, text, turned, opposite.Replace(text), opposite.Replace(turned))
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(texts)))
}

var (
	twoIndices = regexp.MustCompile(`\[([^][]+)\]\[([^][]+)\]`)
	opposite   = strings.NewReplacer("->", "->", "+", "-", "-", "+")
)

// fillers lists the statements that twins of a gap's neighbours have beside them.
func (t twins) fillers(g *site) (texts []string) {
	const most = 16
	alike := func(a, b *site) bool { return a != nil && b != nil && a != b && t.shapes[a.id] == t.shapes[b.id] }
	for _, other := range t.sites {
		var filler *site
		switch {
		case other.role != gap || other == g:
		case alike(other.before, g.before) && !alike(other.after, g.after):
			filler = other.after
		case alike(other.after, g.after) && !alike(other.before, g.before):
			filler = other.before
		}
		if filler != nil && (g.closes || !t.is(filler.from, jumps...)) && (g.inLoop || !t.is(filler.from, jumps...)) {
			texts = append(texts, t.adapted(filler, g)...)
		}
	}
	texts = slices.Compact(slices.Sorted(slices.Values(texts)))
	return texts[:min(len(texts), most)]
}

var (
	shapedIndices = regexp.MustCompile(`\[ ([^][]+) \] \[ ([^][]+) \]`)
	shapedNumber  = regexp.MustCompile(`\d+`)
)

// broadened takes from shapes their numbers, and the order of their indices.
func broadened(shapes string) string {
	return shapedIndices.ReplaceAllStringFunc(shapedNumber.ReplaceAllString(shapes, "0"), func(both string) string {
		indices := shapedIndices.FindStringSubmatch(both)[1:]
		return "[" + min(indices[0], indices[1]) + "][" + max(indices[0], indices[1]) + "]"
	})
}

// repeated makes the same edit at once in each of up to four twins.
func (p *proposer) repeated() (all []Edit) {
	known := map[[MostLines]*variant]bool{}
	for _, group := range slices.Concat(p.groups(func(v *variant) string { return v.motive }), p.groups(func(v *variant) string { return v.broadMotive })) {
		// A site may have several variants of one motive. Its first goes with the others' first, and so on.
		var rounds []Edit
		taken := map[*site]int{}
		for _, v := range group {
			round := taken[v.site]
			if taken[v.site]++; round == len(rounds) {
				rounds = append(rounds, Edit{Weight: common})
			}
			rounds[round] = Edit{append(rounds[round].parts, v), min(rounds[round].Weight, v.weight)}
		}
		for _, e := range rounds {
			var key [MostLines]*variant
			if copy(key[:], e.parts); len(e.parts) > 1 && len(e.parts) <= MostLines && !known[key] {
				all, known[key] = append(all, Edit{e.parts, e.Weight * frequent}), true
			}
		}
	}
	return all
}

func (p *proposer) groups(motiveOf func(*variant) string) (groups [][]*variant) {
	places := map[string]int{}
	for _, v := range p.variants {
		if v.motive == "" || v.site.role == fixed {
			continue
		}
		motive := motiveOf(v)
		if v.kind == name || v.kind == order || v.kind == number && motive != v.motive { // its shape cannot tell these apart
			motive += squeeze(p.text[v.changes[0].from:v.changes[0].to]) + " " + v.changes[0].text
		}
		if _, isKnown := places[motive]; !isKnown {
			places[motive], groups = len(groups), append(groups, nil)
		}
		groups[places[motive]] = append(groups[places[motive]], v)
	}
	return groups
}
