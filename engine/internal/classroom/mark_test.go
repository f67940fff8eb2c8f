//go:build !js

package classroom

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"time"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/packs"
	"gridstep/engine/twenty48"
)

func listing(t *testing.T, bugs ...string) string {
	t.Helper()
	program, err := twenty48.Game.Program("", bugs...)
	must(t, err)
	return program.Listing(engine.CPP, 4, 4).String()
}

func fewTests(t *testing.T) Request {
	request := Request{Unconfined: runtime.GOOS != "linux", Cache: t.TempDir()}
	request.Check.Tests, request.Check.Timeout = packs.Pack(twenty48.Game)[:3], 20*time.Second
	return request
}

func mark(t *testing.T, dir string, request Request) []Student {
	t.Helper()
	marks, err := open(t, dir).Mark(t.Context(), request)
	must(t, err)
	return marks.Students
}

func TestRunsChooseTheSourceAndPartsAreLinked(t *testing.T) {
	got := mark(t, folderOf(t,
		"an/a.cpp=int main() {} // 'L' 'R' 'U' 'D'", "an/b.cpp="+listing(t),
		"binh/main.cpp=int play(); int main() { return play(); }", "binh/play.cpp="+strings.Replace(listing(t), "main(", "play(", 1)+"\n",
	), func() Request { r := fewTests(t); r.Check.Flags = []string{"-O0"}; return r }())
	if an := got[0]; an.File != "an/b.cpp" || an.Report.Verdict != answer.Accepted || len(an.Others) != 1 || filepath.Base(an.Source) != "b.cpp" {
		t.Errorf("%+v", an)
	}
	if binh := got[1]; binh.File != "binh/main.cpp" || binh.Report.Verdict == answer.CompileError || len(binh.Flags) != 2 {
		t.Errorf("%+v", binh)
	}
}

func TestOnlyWhatChangedIsCheckedAgain(t *testing.T) {
	dir, request := folderOf(t, "an/a.c=#include \"a.h\"", "an/a.h=int main(void) { return 1; }", "binh/b.c=oops"), fewTests(t)
	cached := func() (flags [2]bool) {
		for i, s := range mark(t, dir, request) {
			flags[i] = s.Cached
		}
		return flags
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	first, cut := -1, request
	cut.Marked = func(i int, _ Student) { first = max(first, i); cancel() }
	if marks, err := open(t, dir).Mark(ctx, cut); !errors.Is(err, context.Canceled) || marks.Students[first].Group == "" {
		t.Fatalf("cancelled: %v", err)
	}
	if !cached()[first] || cached() != [2]bool{true, true} {
		t.Error("a finished mark was lost")
	}
	for _, step := range []struct {
		name   string
		change func()
		want   [2]bool
	}{
		{"a header", func() { must(t, os.WriteFile(filepath.Join(dir, "an", "a.h"), []byte("oops"), 0o600)) }, [2]bool{false, true}},
		{"the flags", func() { request.Check.Flags = []string{"-O1"} }, [2]bool{}},
		{"the tests", func() { request.Check.Tests = packs.Pack(twenty48.Game)[1:4] }, [2]bool{}},
		{"the time limit", func() { request.Check.Timeout++ }, [2]bool{}},
		{"a damaged cache", func() {
			files, _ := filepath.Glob(filepath.Join(request.Cache, "*"))
			for _, file := range files {
				must(t, os.Truncate(file, 20))
			}
		}, [2]bool{}},
		{"again", func() { request.Again = true }, [2]bool{}},
	} {
		if step.change(); cached() != step.want {
			t.Errorf("after %s, the wrong marks were kept", step.name)
		}
	}
}

func TestProgramsThatAreSlowToStartAreMarkedFirst(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	var order []int
	request := fewTests(t)
	request.Marked = func(i int, _ Student) { order = append(order, i) }
	mark(t, folderOf(t, "an.c=(", "binh.py=(", "chi.c=((", "dung.JAVA=("), request)
	if !reflect.DeepEqual(order, []int{3, 1, 0, 2}) {
		t.Errorf("marked in the order %v", order)
	}
}

func TestAMistakeOnFreshBoardsCostsOneTest(t *testing.T) {
	source, err := os.ReadFile("../../judge/testdata/students/false-accept.c")
	must(t, err)
	request := fewTests(t)
	request.Check.Tests = nil
	if r := mark(t, folderOf(t, "an.c="+string(source)), request)[0].Report; r.Verdict != answer.WrongAnswer || r.Passed != 99 || r.Total != 100 {
		t.Errorf("%s, %d of %d", r.Verdict, r.Passed, r.Total)
	}
}

func TestAStoredMarkOpensWhole(t *testing.T) {
	sample, err := os.ReadFile("testdata/mark-v1.json")
	must(t, err)
	kept, ok := decodeOutcome(sample, twenty48.Game)
	if r := kept.report; !ok || !reflect.DeepEqual(r.Match.Bugs, []string{"merge-twice"}) || r.Notes[0].Message.Args["count"] != 100 ||
		r.Failure.Where.Key != "check.where.cell" || r.Failure.Puzzle().Board.Rows != 4 {
		t.Fatalf("%+v", kept)
	}
	var again bytes.Buffer
	if must(t, encodeOutcome(&again, kept)); !bytes.Equal(again.Bytes(), sample) {
		t.Errorf("it is written back as %s", again.Bytes())
	}
	if _, ok := decodeOutcome(bytes.Replace(sample, []byte(`"Version":1`), []byte(`"Version":2`), 1), twenty48.Game); ok {
		t.Error("a newer version was taken")
	}
}
