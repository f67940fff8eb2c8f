package tape

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

const sample = `g 0 a [2 [2 1 2 ] [2 3 4 ] ]
g 1 word "a%20b
c 0 main
e 3
v 2 list [0 ]
s 4
= 2.0 7
s 5
c 6 move
v 3 row &0.1
e 10
i row 0
w row 1
= 0.1.1 3
o 3%0A
s 11
r
< 2 0
t 6
i a 0 2
! index 7 out%20of%20range
`

// state spells all that a cursor knows.
func state(c *Cursor) string {
	text := fmt.Sprintf("%d %+v %q %d changes", c.Index, c.Step, c.Printed, len(c.Changes))
	for _, frame := range append([]Frame{{Variables: c.Globals}}, c.Frames...) {
		text += fmt.Sprintf("\n%s:%d", frame.Function, frame.Line)
		for _, v := range frame.Variables {
			text += fmt.Sprintf(" %s#%d=%s", v.Name, v.Serial, v.Value.appendTo(nil))
		}
	}
	return text
}

func TestReplay(t *testing.T) {
	run := Read(sample, false)
	if run.Len() != 7 || run.Ending != (Ending{BadIndex, "out of range"}) || run.Output != "3\n" {
		t.Fatalf("%d steps, %+v, %q", run.Len(), run.Ending, run.Output)
	}
	if run.OutputAt(3) != "" || !run.Prints(4) || run.Prints(5) {
		t.Error("the output is not that of step 4")
	}
	if change := run.At(2).Changes[0]; change.How != Appended || change.Place.String() != "list[0]" {
		t.Errorf("%+v", change)
	}
	c := run.At(4)
	write := c.Accesses[1]
	if write.String() != "row[1]" || write.Place.String() != "a[1][1]" || !write.Write || !write.Place.Equal(c.Changes[0].Place) {
		t.Errorf("the write through an alias is %+v", write)
	}
	if c.Changes[0].Old.Number != 4 || c.Frames[0].Line != 6 || c.Frames[1].Line != 11 || c.Find("word").Value().Text != "a b" {
		t.Error(state(c))
	}
	if c.Next(); c.Find("row").Variable != nil || c.Changes[0].How != Cut || c.Changes[0].Old.Items[0].Number != 7 {
		t.Error(state(c))
	}
	if c.Next(); *c.Accesses[0].Outside != (Outside{At: 1, Length: 2}) || c.Next() {
		t.Error(state(c))
	}
}

func TestANegativeIndexWrapsOnlyWhereTheLanguageSays(t *testing.T) {
	const text = "g 0 a [2 1 2 ]\ni a -1\ns 1\n"
	if access := Read(text, true).At(0).Accesses[0]; access.Outside != nil || access.Place.String() != "a[1]" {
		t.Errorf("%+v", access)
	}
	if access := Read(text, false).At(0).Accesses[0]; access.Outside == nil {
		t.Errorf("%+v", access)
	}
}

func TestATapeCutAnywhereKeepsItsWholeSteps(t *testing.T) {
	whole := Read(sample, false)
	for end := range len(sample) {
		part, steps := Read(sample[:end], false), 0
		for line := range strings.Lines(sample[:end]) {
			if strings.ContainsAny(line[:1], "stfe") && strings.HasSuffix(line, "\n") {
				steps++
			}
		}
		if part.Len() != steps || steps > 0 && state(part.At(steps-1)) != state(whole.At(steps-1)) {
			t.Fatalf("cut at %d: %d steps, want %d", end, part.Len(), steps)
		}
	}
}

func TestAJumpGivesWhatAWalkDoes(t *testing.T) {
	random, depth := rand.New(rand.NewPCG(1, 2)), 0
	var text strings.Builder
	text.WriteString("g 0 a [3 0 0 0 ]\ng 1 it { name \"x%7D marks [0 ] }\n")
	for range 20_000 {
		switch random.IntN(5) {
		case 0:
			depth++
			fmt.Fprintf(&text, "c %d f\nv %d n %d\n", 1+random.IntN(9), depth+1, random.IntN(99))
		case 1, 2:
			depth = max(depth-1, 0)
			text.WriteString("r\n")
		case 3:
			fmt.Fprintf(&text, "= 0.%d '%d\n= 1.1.%d T\n", random.IntN(3), random.IntN(99), random.IntN(4))
		case 4:
			fmt.Fprintf(&text, "< 1.1 0\no %d\n", depth)
		}
		fmt.Fprintf(&text, "s %d\n", 1+random.IntN(9))
	}
	run := Read(text.String(), false)
	if run.Len() != 20_000 || len(run.bookmarks) < 10 {
		t.Fatalf("%d steps and %d bookmarks", run.Len(), len(run.bookmarks))
	}
	for c := range run.Walk() {
		if c.Index%97 == 0 && state(run.At(c.Index)) != state(c) {
			t.Fatalf("jumped to\n%s\nwalked to\n%s", state(run.At(c.Index)), state(c))
		}
	}
}

func TestEndedAt(t *testing.T) {
	cut := Read(sample, false).EndedAt(4, 11, Ending{Cause: TooLong})
	last := cut.At(cut.Len() - 1)
	if cut.Len() != 5 || cut.Output != "" || last.Step != (Step{Died, 11, 2}) || last.Find("row").String() != "a[1]" || len(last.Changes) > 0 {
		t.Errorf("%d steps, %q, %s", cut.Len(), cut.Output, state(last))
	}
}

// A program that writes outside an array can damage its own tape in any way.
func FuzzRead(f *testing.F) {
	f.Add(sample)
	f.Add("g 0 a &1\ng 1 b &0\ni a 0\ns 1\n")
	f.Add("g 0 a [-5 1 ]\n< 0 9\n= 0.9 { x ? }\nw a.x -1\nr\nx 0\ns -1\n")
	f.Fuzz(func(t *testing.T, text string) {
		run := Read(text, len(text)%2 == 0)
		for c := range run.Walk() {
			if jumped := run.At(c.Index); state(jumped) != state(c) {
				t.Fatalf("jumped to\n%s\nwalked to\n%s", state(jumped), state(c))
			}
		}
	})
}
