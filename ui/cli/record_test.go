package cli

import (
	"slices"
	"strings"
	"testing"
)

const mergesTwice = `a = [list(map(int, input().split())) for _ in range(4)]
for row in a:
    for k in range(3):
        while row[k] and row[k] == row[k + 1]:
            row[k] *= 2
            row[k + 1 :] = row[k + 2 :] + [0]
    print(*row)
`

func TestRecordPrintsTheStepsAndTheWrongMoment(t *testing.T) {
	args := []string{
		"record", "--game", "2048", "--format", "kattis", tempFile(t, "mine.py", mergesTwice),
		"--input", tempFile(t, "in.txt", "0 0 0 0\n2 2 4 0\n0 0 0 0\n0 0 0 0\n0\n"),
	}
	type document struct {
		recordingJSON
		Version int
		Steps   []struct {
			Line  int
			Board [][]int
		}
	}
	changes := decode[document](t, 0, "", append(args, "--json")...)
	lines := decode[document](t, 0, "", append(args, "--json", "--level", "line")...)
	for _, got := range []document{changes, lines} {
		wrong := got.Steps[got.FirstWrong.Step-1]
		if got.Version != 1 || *got.BoardVariable != "a" || got.Ending != "done" || !strings.Contains(got.Output, "8 0 0 0") {
			t.Errorf("got %+v", got.recordingJSON)
		}
		if wrong.Line != 5 || wrong.Board[1][0] != 8 || !slices.Equal(got.FirstWrong.Cells, [][2]int{{1, 0}}) {
			t.Errorf("the wrong moment is %+v at %+v", got.FirstWrong, wrong)
		}
	}
	if len(lines.Steps) <= len(changes.Steps) {
		t.Errorf("%d steps by line, and %d by change", len(lines.Steps), len(changes.Steps))
	}
	text := gridstep("", args...).stdout
	for _, want := range []string{"Line 5 sets row[0] from 4 to 8.", "keeps the board in a.", "on line 5. Row 1 gets the tile 8"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
}

func TestRecordsExitCodes(t *testing.T) {
	input := tempFile(t, "in.txt", "L\n2 2 4 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n")
	for want, args := range [][]string{
		0: {"--input", input, tempFile(t, "crash.py", "print([][0])\n")},
		1: {"--input", input, tempFile(t, "broken.c", "int main( {\n")},
		2: {tempFile(t, "mine.py", mergesTwice)},
	} {
		if got := gridstep("", append([]string{"record", "--game", "2048"}, args...)...); got.code != want {
			t.Errorf("%q: got %+v, want exit code %d", args, got, want)
		}
	}
}
