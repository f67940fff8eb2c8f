package evidence

import (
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

// tooLarge looks for a variable of one byte that holds what is left of a larger number.
func (h *hearing) tooLarge() {
	if h.code.language == syntax.Python {
		return
	}
	for _, r := range where(h.runs, (*run).isWrong) {
		needed := slices.Concat(answer.Numbers(r.judged.Expected), answer.Numbers(r.judged.Input))
		for c := r.tape.At(-1).SkipAccesses(); c.Next(); {
			for _, change := range c.Changes {
				if meant, ok := wrapped(change, needed, h.code.language == syntax.Java); ok {
					variable := change.Place.Variable
					why := engine.Msg("locate.too-large", "name", printable(change.Place.String()), "line", c.Line, "value", meant, "got", int(change.Place.Value().Number))
					h.find(Strong, why, h.code.declaration(change.Place, variable.Function))
					return
				}
			}
		}
	}
}

// declaration is the line of the innermost name of a place: its field, if it has one.
func (c code) declaration(place tape.Place, function string) int {
	names := strings.Split(place.String(), ".")
	name, _, _ := strings.Cut(names[len(names)-1], "[")
	if len(names) > 1 {
		function = ""
	}
	return c.firstMention(function, name)
}

// wrapped returns the number that a change would have stored, had there been room.
func wrapped(change tape.Change, needed []int, isJava bool) (meant int, ok bool) {
	const smallest = -16 // numbers nearer to 0 are steps and marks
	now := change.Place.Value()
	if now == nil || now.Kind != tape.Char && (!isJava || now.Kind != tape.Number) || now.Number >= smallest || now.Number < math.MinInt8 {
		return 0, false
	}
	if change.Old.Number == math.MaxInt8 && now.Number == math.MinInt8 {
		return math.MaxInt8 + 1, true
	}
	i := slices.IndexFunc(needed, func(n int) bool { return n > math.MaxInt8 && int64(int8(n)) == now.Number })
	if i < 0 {
		return 0, false
	}
	return needed[i], true
}
