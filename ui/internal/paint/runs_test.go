package paint

import (
	"slices"
	"testing"
)

func TestWrapRuns(t *testing.T) {
	c := New(10, 10, 1, Light)
	words, code := c.Font(Regular, 16), c.Font(Mono, 16)
	for _, test := range []struct {
		runs []Run
		room Run // as wide as a line
		want []string
	}{
		{[]Run{{"it is ", words}, {"2 2 4", code}, {".", words}}, Run{"2 2 4 8", code}, []string{"it is ", "2 2 4."}},
		{[]Run{{"2 2 4 8", code}}, Run{"2 2 ", code}, []string{"2 2 ", "4 8"}},
		{[]Run{{"aaaaa\nb", code}}, Run{"aaa.", code}, []string{"aaaa", "a", "b"}},
		{[]Run{{"合併方塊。", words}}, Run{"合併方塊 ", words}, []string{"合併方", "塊。"}},
	} {
		var got []string
		for _, line := range c.WrapRuns(test.runs, c.Width(test.room.Text, test.room.Font)+1) {
			text := ""
			for _, run := range line {
				text += run.Text
			}
			got = append(got, text)
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}
