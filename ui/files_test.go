package ui

import (
	"strings"
	"testing"

	"gridstep/ui/internal/launch"
)

func TestAPasteSaysWhatWasLeftOut(t *testing.T) {
	d := openDesk(t, launch.Request{})
	d.Paste("L\n2 2\n0 4\nSample Output\n4 0\n4 0\n")
	if d.board() != "L/2 2/0 4" || !strings.Contains(d.NoticeText(), "“Sample Output” and the text after it") {
		t.Errorf("%s: %s", d.board(), d.NoticeText())
	}
}
