package evidence

import (
	"iter"
	"math"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/record"
	"gridstep/engine/internal/record/tape"
	"gridstep/engine/internal/syntax"
)

// What is wrong in any program, whatever its puzzle.

// deaths names the line of a crash, and the loop that never ends.
func (h *hearing) deaths() {
	failure := h.runs[0]
	if failure.recording == nil {
		return
	}
	take, _ := record.Inside(failure.recording)
	switch last := take.Tape.Step(take.Tape.Len() - 1); {
	case take.Loop != nil && take.Loop.Stuck:
		h.find(Strong, failure.recording.Summary, take.Loop.Head)
	case take.Loop != nil:
		h.find(Fair, failure.recording.Summary, take.Loop.Head)
	case failure.recording.Ending == record.Crash && !failure.judged.Got.Equal(failure.judged.Want):
		h.find(Fair, failure.recording.Summary, last.Line)
	}
}

// stray is an index outside its list.
type stray struct {
	line   int
	weight float64
	why    engine.Message
}

// outOfRange passes over the lines that do the same in a right run: many right programs look one
// cell too far, and get away with it.
func (h *hearing) outOfRange() {
	const mostTold = 2
	done := map[int]bool{}
	right := where(h.runs, (*run).isRight)
	for _, r := range right {
		for _, s := range r.strays() {
			done[s.line] = true
		}
	}
	told := 0
	for _, r := range where(h.runs, (*run).isWrong) {
		for _, s := range r.strays() {
			// Python allows an index below 0, so that counts only where right runs do without.
			isUsual := s.why.Key == "locate.index.wraps" && every(right, func(r *run) bool { return r.did[s.line]+r.fell[s.line] == 0 })
			if !done[s.line] && !isUsual && told < mostTold {
				h.find(s.weight, s.why, s.line)
				done[s.line], told = true, told+1
			}
		}
	}
}

// strays has the first of each line.
func (r *run) strays() (strays []stray) {
	seen := map[int]bool{}
	for c := range r.tape.Walk() {
		for _, access := range c.Accesses {
			if seen[c.Line] {
				break
			}
			if s, ok := r.strayOf(access, c.Line); ok {
				seen[c.Line], strays = true, append(strays, s)
			}
		}
	}
	return strays
}

func (r *run) strayOf(access tape.Access, line int) (stray, bool) {
	outside := access.Outside
	if outside == nil {
		wraps := r.code.language == syntax.Python && slices.Contains(access.Indices, -1) && !r.code.spellsLastIndex(line)
		return stray{line, Fair, engine.Msg("locate.index.wraps", "used", printable(access.String()))}, wraps
	}
	if outside.String && r.code.language <= syntax.CPP && access.Indices[outside.At] >= 0 {
		return stray{}, false // the array of a string is longer than its text
	}
	used, list := printable(access.Chain(outside.At+1)), printable(access.Chain(outside.At))
	s := stray{line, Fair, engine.Msg("locate.index.outside", "used", used, "list", list, "last", outside.Length-1)}
	if outside.Length == 0 {
		s.why = engine.Msg("locate.index.empty", "used", used, "list", list)
	}
	return s, true
}

func (c code) spellsLastIndex(line int) bool {
	var text strings.Builder
	for _, t := range c.lines[line] {
		text.WriteString(t.Text)
	}
	return strings.Contains(text.String(), "[-")
}

func printable(name string) string { return answer.Excerpt(name, 1) }

// tooLarge looks for a variable of one byte that is given a larger number of the input or the answer.
func (h *hearing) tooLarge() {
	harmless := map[int]bool{}
	for _, r := range where(h.runs, (*run).isRight) {
		for c := range r.overflows() {
			harmless[c.Line] = true
		}
	}
	for _, r := range where(h.runs, (*run).isWrong) {
		needed := slices.Concat(answer.Numbers(r.judged.Expected), answer.Numbers(r.judged.Input))
		for c, place := range r.overflows() {
			value, declared := int(uint8(place.Value().Number)), h.code.declaration(place)
			isSigned := !h.code.mentions(declared, "unsigned") && !h.code.mentions(declared, "uint8_t")
			isByte := h.code.language != syntax.Java || h.code.mentions(declared, "byte")
			if isSigned && isByte && !harmless[c.Line] && slices.ContainsFunc(needed, func(n int) bool { return n >= value && (value == math.MaxInt8+1 || n == value) }) {
				h.find(Strong, engine.Msg("locate.too-large", "name", printable(place.String()), "line", c.Line), declared)
				return
			}
		}
	}
}

// overflows yields the places that take a value which a signed byte cannot hold. A tape has C's
// characters without a sign, and Java's bytes as any other number.
func (r *run) overflows() iter.Seq2[*tape.Cursor, tape.Place] {
	const nearest = -16 // numbers nearer to 0 are steps and marks
	kind := map[syntax.Language]tape.Kind{syntax.C: tape.Char, syntax.CPP: tape.Char, syntax.Java: tape.Number}[r.code.language]
	return func(yield func(*tape.Cursor, tape.Place) bool) {
		for c := r.tape.At(-1).SkipAccesses(); kind != tape.Unset && c.Next(); {
			for _, change := range c.Changes {
				now := change.Place.Value()
				if now != nil && now.Kind == kind && int8(now.Number) < nearest && (kind == tape.Char || now.Number < 0) && !yield(c, change.Place) {
					return
				}
			}
		}
	}
}

// declaration is the line of the innermost name of a place: its field, if it has one.
func (c code) declaration(place tape.Place) int {
	names, function := strings.Split(place.String(), "."), place.Variable.Function
	name, _, _ := strings.Cut(names[len(names)-1], "[")
	if len(names) > 1 {
		function = ""
	}
	return c.firstMention(function, name)
}
