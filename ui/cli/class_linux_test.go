package cli

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/twenty48"
)

func tilesListing(t *testing.T, bugs ...string) string {
	t.Helper()
	program, err := twenty48.Game.Program("", bugs...)
	if err != nil {
		t.Fatal(err)
	}
	return program.Listing(engine.CPP, 4, 4).String()
}

func classZIP(t *testing.T, files map[string]string) string {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, text := range files {
		file, err := archive.Create(name)
		if err == nil {
			_, err = file.Write([]byte(text))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return tempFile(t, "10A.zip", data.String())
}

func wantIn(t *testing.T, path string, wanted ...string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range wanted {
		if !bytes.Contains(data, []byte(want)) {
			t.Errorf("%s lacks %q", filepath.Base(path), want)
		}
	}
	return string(data)
}

func TestAMixedClassIsMarkedFromAZIP(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	const (
		folder = "_assignsubmission_file/"
		prints = "#include <stdio.h>\nint main(void) { for (int i = 0; i < 4; i++) puts(\"2 2 2 2\"); }\n"
	)
	files := map[string]string{
		"Nguyễn Thị Ánh_1" + folder + "main.cpp":  tilesListing(t),
		"Nguyễn Thị Ánh_1" + folder + "hello.c":   "int main(void) {}",
		"王小明_2" + folder + "MAIN.CPP":             tilesListing(t, "merge-twice"),
		"Binh_3" + folder + "a.cpp":               "// mine\n" + tilesListing(t, "merge-twice"),
		"=1+1_4" + folder + "a.c":                 prints,
		"<b>Eve_5" + folder + "a.c":               strings.Replace(prints, "2 2 2 2", "[2, 2, 2, 2]", 1),
		"Dung_6" + folder + "a.cpp":               "#include <cstdio>\nint hello = puts(\"<script>\");\n" + tilesListing(t),
		"Em_7" + folder + "a.c":                   "int main(void) { oops }",
		"Giang_8" + folder + "a.py":               "pass\n",
		"Ha_9" + folder + "essay.docx":            "",
		"Khoa_10" + folder + "a.c":                "int main(void) { for (;;); }",
		"__MACOSX/Binh_3" + folder + "._main.cpp": "",
	}
	to := filepath.Join(t.TempDir(), "marks")
	args := []string{"class", "--game", "2048", "--timeout", "500ms", "--to", to}
	got := gridstep("", append(args, "--json", classZIP(t, files))...)
	var marks classJSON
	if err := json.Unmarshal([]byte(got.stdout), &marks); err != nil || got.code != exitDone {
		t.Fatalf("%v: %+v", err, got)
	}
	var groups []string
	for _, g := range marks.Groups {
		groups = append(groups, string(g.Kind)+" "+g.Lesson+": "+strings.Join(g.Students, ", "))
	}
	if want := []string{
		"bug two-bugs: Binh, 王小明", "behaviour four-directions: <b>Eve, =1+1", "behaviour four-directions: Khoa", "form : Dung",
		"unbuilt : Em", "unfinished one-line: Giang", "missing : Ha", "accepted : Nguyễn Thị Ánh",
	}; !slices.Equal(groups, want) {
		t.Errorf("groups:\n%s", strings.Join(groups, "\n"))
	}
	if g := marks.Groups[0]; g.ID != "bug:merge-twice" || g.Counterexample.Expected == g.Counterexample.Got || len(marks.PassedOver) != 3 {
		t.Errorf("%+v, passed over %+v", g, marks.PassedOver)
	}

	grades := wantIn(t, filepath.Join(to, "grades.csv"), "\uFEFFName,", "\r\n'=1+1,4,Wrong answer,0,100,", "\r\nHa,9,Missing,0,100,",
		"\r\nNguyễn Thị Ánh,1,Accepted,100,100,100,Accepted,,Nguyễn Thị Ánh_1"+folder+"main.cpp\r\n", "\r\nDung,6,Wrong answer,0,100,100,")
	if rows, err := csv.NewReader(strings.NewReader(grades)).ReadAll(); err != nil || len(rows) != 11 {
		t.Errorf("%d rows, %v", len(rows), err)
	}
	index := wantIn(t, filepath.Join(to, "index.html"), "Merge twice", "Lesson 4", "One report says", `class="bar" style="width: 50%"`, "<svg", "&lt;b&gt;Eve", "essay.docx", `href="feedback/Binh.html"`)
	own := wantIn(t, filepath.Join(to, "feedback", "Binh.html"), "Binh", "Merge twice", "<svg", "Lesson 4")
	printed := wantIn(t, filepath.Join(to, "feedback", "Dung.html"), "&lt;script&gt;")
	for _, other := range marks.Students {
		if other.Name != "Binh" && strings.Contains(own, ">"+other.Name+"<") {
			t.Errorf("Binh's page names %s", other.Name)
		}
	}
	for _, unwanted := range []string{"<script", "<b>", "src=", "http:", "https:"} {
		if strings.Contains(index+own+printed, unwanted) {
			t.Errorf("a page holds %q", unwanted)
		}
	}

	delete(files, "Em_7"+folder+"a.c")
	files["Ha_9"+folder+"late.py"] = "print()\n"
	got = gridstep("", append(args, classZIP(t, files))...)
	if got.code != exitDone || !strings.Contains(got.stdout, "8 programs had not changed") || !strings.Contains(got.stdout, "Unfinished · 2 students") {
		t.Errorf("%+v", got)
	}
	if !strings.Contains(got.stdout, "\n王小明          Wrong") || !strings.Contains(got.stdout, "\nBinh            Wrong") {
		t.Errorf("the columns are not in line:\n%s", got.stdout)
	}
	if pages, _ := filepath.Glob(filepath.Join(to, "feedback", "*.html")); len(pages) != 9 || wantIn(t, filepath.Join(to, "feedback", "Binh.html")) != own {
		t.Errorf("the second run changed a page, or left %v", pages)
	}
}

func TestNothingRunsUnconfinedWithoutTheFlag(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	t.Setenv("PATH", t.TempDir())
	class := classZIP(t, map[string]string{"an.py": "pass", "binh.pdf": ""})
	if got := gridstep("", "class", "--game", "2048", class); got.code != exitUsage || got.stdout != "" || !strings.Contains(got.stderr, "--unconfined") {
		t.Errorf("without the flag: %+v", got)
	}
	got := gridstep("", "class", "--game", "2048", "--unconfined", class)
	if got.code != exitFailed || !strings.Contains(got.stdout, "Not checked") || !strings.Contains(got.stderr, "needs python3") {
		t.Errorf("with the flag, but no Python: %+v", got)
	}
}

func TestCheckPointsToClass(t *testing.T) {
	sources := []string{tempFile(t, "a.c", "oops"), tempFile(t, "b.c", "")}
	for _, args := range [][]string{{t.TempDir()}, {classZIP(t, nil)}, sources} {
		if got := gridstep("", append([]string{"check", "--game", "2048"}, args...)...); !strings.Contains(got.stdout+got.stderr, "gridstep class") {
			t.Errorf("%v: %+v", args, got)
		}
	}
}
