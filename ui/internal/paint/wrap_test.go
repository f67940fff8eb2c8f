package paint

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestWrap(t *testing.T) {
	c := New(1, 1, 1, Light)
	mono := Font{Style: Mono, Size: 10}
	for text, want := range map[string][]string{
		"one two three": {"one two", "three"},
		"as 2 2 4 0":    {"as", "2 2 4 0"},
		"abcdefghij":    {"abcdefgh", "ij"},
		"":              {""},
		"a\n\nb\n":      {"a", "", "b", ""},
		"16 16 128 4":   {"16 16", "128 4"},
		"石頭石（頭）":        {"石頭石", "（頭）"},
		"石頭石頭。石":        {"石頭石", "頭。石"},
	} {
		if got := c.Wrap(text, mono, c.Width("12345678", mono)); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWrapKeepsATermWhole(t *testing.T) {
	c := New(1, 1, 1, Light)
	font := c.Font(Regular, 16)
	for _, term := range []string{"a[i][j]", "(3,4)", "C++", "--flag", "10×15", "r-1", "b[3-k]", "RRG/BBG", "2 2 4 0", "m−2", "đường"} {
		for _, around := range []string{"we see %s and stop", "我們看到%s就停下"} {
			text := fmt.Sprintf(around, term)
			for width := c.Width("到"+term, font); width < c.Width(text, font); width++ {
				lines := c.Wrap(text, font, width)
				if !strings.Contains(strings.Join(lines, "\n"), term) {
					t.Fatalf("%d pixels wide: %q", width, lines)
				}
			}
		}
	}
}

func BenchmarkWrap(b *testing.B) {
	c := New(1, 1, 1, Light)
	const caption = "Row 0 holds 2 2 4 0. The first two tiles are equal, so they merge into one 4, and k moves on past both of them."
	for b.Loop() {
		c.Wrap(caption, c.Font(Regular, 22), 800)
	}
}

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
