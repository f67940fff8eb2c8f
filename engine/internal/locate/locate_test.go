package locate

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gridstep/engine/games"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/diagnose"
	"gridstep/engine/internal/packs"
)

// unhurried keeps a busy machine from cutting a search short.
const unhurried = 3 * time.Minute

// subject is a program of the test data with some texts replaced, and its check.
type subject struct {
	right, source string
	request       diagnose.CheckRequest
	report        diagnose.Report
}

func checked(t *testing.T, program string, replaced ...string) subject {
	t.Helper()
	right, err := os.ReadFile(filepath.Join("testdata/programs", program))
	s := subject{right: string(right), source: strings.NewReplacer(replaced...).Replace(string(right))}
	s.request = diagnose.CheckRequest{Command: []string{filepath.Join(t.TempDir(), filepath.Base(program))}, Timeout: 20 * time.Second}
	if err != nil || os.WriteFile(s.request.Command[0], []byte(s.source), 0o600) != nil {
		t.Fatal(program, err)
	}
	for _, game := range games.All() {
		if game.ID == filepath.Dir(program) {
			s.request.Game = game
		}
	}
	if !strings.HasPrefix(filepath.Ext(program), ".c") { // slow to start
		s.request.KeepInput, s.request.Tests = true, packs.Pack(s.request.Game)[:4]
	}
	if s.report, err = diagnose.Check(t.Context(), s.request); err != nil {
		t.Fatal(err)
	}
	return s
}

func (s subject) search(t *testing.T) Location {
	t.Helper()
	found, err := SearchWithin(t.Context(), s.request, s.report, unhurried)
	if now, _ := os.ReadFile(s.request.Command[0]); err != nil || string(now) != s.source {
		t.Fatalf("the error is %v, and the file holds\n%s", err, now)
	}
	return found
}

func hasNote(found Location, key string) bool {
	return slices.ContainsFunc(found.Notes, func(note answer.Note) bool { return note.Message.Key == key })
}

func TestASlipIsFoundAndUndone(t *testing.T) {
	for _, c := range []struct {
		program, right, wrong string
		lines                 []int
	}{
		{"2048/strides.c", "k < 4", "k < 3", []int{18}},
		{"2048/flags.c", "i < 4;", "i > 4;", []int{34}}, // its silence hides which format it reads
		{"2048/four_blocks.cpp", "while (k", "if (k", []int{18, 33, 48, 63}},
		{"2048/lists.py", "(4 - len", "(4 + len", []int{12}},
		{"2048/Lines.java", "*= 2", "+= 2", []int{15}},
		{"samegame/queue.cpp", "int members", "char members", []int{6}},
	} {
		t.Run(c.program, func(t *testing.T) {
			s := checked(t, c.program, c.right, c.wrong)
			found := s.search(t)
			if len(found.Suspects) == 0 || !slices.Equal(found.Suspects[0].Lines, c.lines) || !found.Suspects[0].Sure {
				t.Errorf("the suspects are %+v, want %v to be sure", found.Suspects, c.lines)
			}
			if found.Repair == nil || found.Repair.Source != s.right {
				t.Errorf("the repair is %+v", found.Repair)
			}
		})
	}
}

func TestEveryLineEndCountsAsACompilerCountsIt(t *testing.T) {
	for _, end := range []string{"\r\n", "\r"} {
		found := checked(t, "2048/strides.c", "k < 4", "k < 3", "\n", end).search(t)
		if len(found.Suspects) == 0 || !slices.Equal(found.Suspects[0].Lines, []int{18}) {
			t.Errorf("with %q the suspects are %+v", end, found.Suspects)
		}
	}
}

func TestTwoSlipsAreBothNamedAndNeitherIsSure(t *testing.T) {
	found := checked(t, "2048/strides.c", "case 'U': d = 1", "case 'U': d = 0", "case 'D': d = 3", "case 'D': d = 2 + 0 * 1").search(t)
	var lines []int
	for _, suspect := range found.Suspects {
		if lines = append(lines, suspect.Lines...); suspect.Sure {
			t.Errorf("%v is sure", suspect.Lines)
		}
	}
	if slices.Sort(lines); !slices.Equal(lines, []int{10, 12}) || found.Repair == nil {
		t.Errorf("found %+v", found)
	}
}

func TestARepairMustPassTheFreshBoards(t *testing.T) {
	// No test of the pack is a lone tile.
	const lone = "static const int lone[16] = {2}; if (!memcmp(in, lone, sizeof in)) return 1;\n"
	s := checked(t, "2048/strides.c", "v + v", "v - v", "    for (int t", lone+"    for (int t", "<stdio.h>", "<stdio.h>\n#include <string.h>")
	if half, err := diagnose.CheckText(t.Context(), s.request, strings.Replace(s.source, "v - v", "v + v", 1)); err != nil || half.Total <= 100 {
		t.Fatalf("the second slip should fail only on a fresh board: %+v, %v", half, err)
	}
	found := s.search(t)
	if len(found.Suspects) == 0 || found.Suspects[0].Sure {
		t.Errorf("the suspects are %+v", found.Suspects)
	}
	if found.Repair == nil || len(found.Repair.Hunks) != 2 {
		t.Errorf("the repair %+v should mend both slips", found.Repair)
	}
}

func TestNoSuspectWithoutAFaultInTheLogic(t *testing.T) {
	for note, replaced := range map[string][]string{
		"":                 nil,
		"locate.only-form": {"char letter;", `char letter; puts("Your move?");`},
		"locate.unbuilt":   {"char letter;", "char letter"},
	} {
		found := checked(t, "2048/strides.c", replaced...).search(t)
		if len(found.Suspects) > 0 || found.Repair != nil || note != "" && !hasNote(found, note) {
			t.Errorf("found %+v, want only the note %q", found, note)
		}
	}
}

func TestAnUnfinishedProgramIsToldWhatIsMissing(t *testing.T) {
	found := checked(t, "2048/strides.c", `printf("%d%c", out[i], i % 4 == 3 ? '\n' : ' ')`, "").search(t)
	if len(found.Suspects) > 0 || !hasNote(found, "locate.no-line") || !hasNote(found, "locate.missing.output") {
		t.Errorf("found %+v", found)
	}
}

func TestASearchEndsWhenItIsCancelledOrOutOfTime(t *testing.T) {
	s := checked(t, "2048/strides.c", "k < 4", "k < 3")
	if found, err := SearchWithin(t.Context(), s.request, s.report, time.Nanosecond); err != nil || !hasNote(found, "locate.out-of-time") {
		t.Errorf("with no time it found %+v: %v", found, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	s.request.Progress = func(diagnose.CheckProgress) { cancel() }
	if _, err := Search(ctx, s.request, s.report); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}
