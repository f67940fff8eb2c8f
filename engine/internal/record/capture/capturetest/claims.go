package capturetest

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gridstep/engine/internal/record/tape"
)

// CheckClaims holds a tape to the claims in its source's comments. They follow " => ", with "; "
// between them, and each must be true at some step of its line, or with "never" at none:
//
//	a = [[1, 2], [3]]   a variable's value
//	no a                there is no such variable
//	reads a[1][2], writes a[0], prints 4 0
//	in main solve       the stack
//	held, fell, entered, ran, died index
func CheckClaims(t testing.TB, run *tape.Tape, source string) {
	t.Helper()
	claims, seen := map[int][]string{}, map[int]map[string]bool{}
	for i, line := range strings.Split(source, "\n") {
		if _, text, found := strings.Cut(line, " => "); found {
			claims[i+1], seen[i+1] = strings.Split(strings.TrimSpace(text), "; "), map[string]bool{}
		}
	}
	if len(claims) == 0 {
		t.Error("the source claims nothing")
	}
	for c := range run.Walk() {
		for _, claim := range claims[c.Line] {
			for _, fact := range facts(run, c, strings.TrimPrefix(claim, "never ")) {
				seen[c.Line][fact] = true
			}
		}
	}
	for _, line := range slices.Sorted(maps.Keys(claims)) {
		for _, claim := range claims[line] {
			if fact, never := strings.CutPrefix(claim, "never "); seen[line][fact] == never {
				t.Errorf("line %d claims %q, but the tape has %.2000q", line, claim, slices.Sorted(maps.Keys(seen[line])))
			}
		}
	}
}

// facts lists what is true at a step, among the things that a claim could be about.
func facts(run *tape.Tape, c *tape.Cursor, claim string) []string {
	if name, _, isValue := strings.Cut(strings.TrimPrefix(claim, "no ")+" ", " = "); isValue || strings.HasPrefix(claim, "no ") {
		name = strings.TrimSpace(name)
		if place := c.Find(name); place.Variable != nil {
			return []string{name + " = " + Spell(c, place)}
		}
		return []string{"no " + name}
	}
	stack := "in"
	for _, frame := range c.Frames {
		stack += " " + frame.Function
	}
	kinds := map[tape.StepKind]string{
		tape.Statement: "ran", tape.TestHeld: "held", tape.TestFell: "fell", tape.Entered: "entered", tape.Died: "died " + string(run.Ending.Cause),
	}
	found := []string{stack, kinds[c.Kind], "prints " + strings.TrimSpace(c.Printed)}
	for _, access := range c.Accesses {
		found = append(found, map[bool]string{false: "reads ", true: "writes "}[access.Write]+access.String())
	}
	return found
}

// Spell writes what a place holds as Python would, but with no quotes, and with aliases followed.
func Spell(c *tape.Cursor, place tape.Place) string {
	place = c.Follow(place)
	value := place.Value()
	if value == nil {
		return "(nothing)"
	}
	var parts []string
	for at, item := range value.Items {
		if parts = append(parts, Spell(c, place.Part(at))); value.Kind == tape.Object {
			parts[at] = item.Name + ": " + parts[at]
		}
	}
	switch value.Kind {
	case tape.List:
		return "[" + strings.Join(parts, ", ") + "]"
	case tape.Object:
		return "{" + strings.Join(parts, ", ") + "}"
	case tape.Number:
		return strconv.FormatInt(value.Number, 10)
	case tape.Char:
		return fmt.Sprintf("%c", value.Number)
	case tape.Truth:
		return strconv.FormatBool(value.Number != 0)
	case tape.Unset:
		return "?"
	default:
		return value.Text
	}
}
