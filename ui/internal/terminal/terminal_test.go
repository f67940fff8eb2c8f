package terminal

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

func TestText(t *testing.T) {
	for text, want := range map[string]string{
		"Bài 1\t作業\n":           "Bài 1\t作業\n",
		"\x1b[2Jx\a":            `\u001b[2Jx\u0007`,
		"a\rb\b\x7f\r\n":        `a\u000db\u0008\u007f` + "\n",
		"\u009b2J\u202etxt.exe": `\u009b2J\u202etxt.exe`,
		"\x9b2J":                "\ufffd2J",
	} {
		var written strings.Builder
		n, err := fmt.Fprint(Writer{&written}, text)
		if written.String() != want || n != len(text) || err != nil {
			t.Errorf("%q: got %q (%d, %v), want %q", text, written.String(), n, err, want)
		}
	}
}

func TestJSONKeepsItsMeaning(t *testing.T) {
	const text = "\\\x7f\x1b\u009b\u202e\r\n"
	document, _ := json.Marshal(text)
	var back string
	if err := json.Unmarshal([]byte(Text(string(document))), &back); err != nil || back != text {
		t.Errorf("got %q, %v", back, err)
	}
}
