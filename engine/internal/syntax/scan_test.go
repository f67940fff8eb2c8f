package syntax

import (
	"strings"
	"testing"
)

func TestScan(t *testing.T) {
	for _, c := range []struct {
		language     Language
		source, want string
	}{
		{CPP, "a[i--] >>= 2; // no\n/* nor */ #if 0\nb", "a [ i -- ] >>= 2 ; # if 0 b"},
		{Python, "x //= y ** 2  # it's a note\r\nb = a[::-1]", "x //= y ** 2 \n b = a [ : : - 1 ]"},
		{Python, "s = f'{a}#' + \\\n rb\"\\\"\"", `s = f'{a}#' + rb"\""`},
		{Python, "'''it's\n\"long\"''' ''\nn--1", "'''it's\n\"long\"''' '' \n n - - 1"},
		{Python, "'never closed\nnext", "'never closed \n next"},
	} {
		var texts []string
		for _, token := range Scan(c.source, c.language) {
			texts = append(texts, token.Text)
			if line := 1 + strings.Count(c.source[:token.Start], "\n"); token.Line != line {
				t.Errorf("%q is on line %d, not %d", token.Text, line, token.Line)
			}
		}
		if got := strings.Join(texts, " "); got != c.want {
			t.Errorf("%q gave %q, want %q", c.source, got, c.want)
		}
	}
}
