//go:build !js

package classroom

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"

	"gridstep/engine"
	_ "gridstep/engine/games"
	"gridstep/engine/twenty48"
)

const anyProgram = "int main() {}"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// split reads "NAME" or "NAME=TEXT".
func split(file string) (name, text string) {
	name, text, _ = strings.Cut(file, "=")
	return name, cmp.Or(text, anyProgram)
}

func zipOf(t *testing.T, files []string, raw ...*zip.FileHeader) string {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, file := range files {
		name, text := split(file)
		to, err := archive.Create(name)
		if must(t, err); !strings.HasSuffix(name, "/") {
			_, err = to.Write([]byte(text))
			must(t, err)
		}
	}
	for _, header := range raw {
		_, err := archive.CreateRaw(header)
		must(t, err)
	}
	must(t, archive.Close())
	return data.String()
}

func folderOf(t *testing.T, files ...string) string {
	t.Helper()
	dir := t.TempDir()
	for _, file := range files {
		name, text := split(file)
		must(t, os.MkdirAll(filepath.Join(dir, filepath.Dir(name)), 0o700))
		if !strings.HasSuffix(name, "/") {
			must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
		}
	}
	return dir
}

func onDisk(t *testing.T, archive string) string {
	t.Helper()
	return filepath.Join(folderOf(t, "class.zip="+archive), "class.zip")
}

func open(t *testing.T, path string) *Class {
	t.Helper()
	class, err := Open(t.Context(), twenty48.Game, path)
	must(t, err)
	t.Cleanup(class.Close)
	return class
}

// roll gives each student's likeliest source, and then why each other thing was passed over.
func roll(class *Class) string {
	var students, reasons []string
	for _, s := range class.Students {
		students = append(students, s.Name+map[bool]string{true: " late"}[s.Late]+":"+strings.TrimPrefix(filepath.ToSlash(s.Source), filepath.ToSlash(s.work.dir)+"/"))
	}
	for _, file := range class.PassedOver {
		reasons = append(reasons, strings.TrimPrefix(file.Why.Key, "class.skip."))
	}
	slices.Sort(reasons)
	return strings.TrimSpace(strings.Join(students, ", ") + " | " + strings.Join(reasons, " "))
}

func TestADownloadIsTakenAsItComes(t *testing.T) {
	own := zipOf(t, []string{"project/main.cpp", "project/main.exe"})
	for want, files := range map[string][]string{
		"An (1):a.cpp, An (2):B.PY, Chi:, Dung:d.c | nobodys not-source": {
			"An_1_assignsubmission_file/a.cpp", "An_2_ASSIGNSUBMISSION_FILE_/B.PY", "Chi_3_assignsubmission_onlinetext/onlinetext.html",
			"Dung_4_assignsubmission_file_d.c", "task.pdf",
		},
		"An:a.c, Binh:b.c |": {"10A/An_1_assignsubmission_file/a.c", "10B/Binh_2_assignsubmission_file/b.c"},
		"an late:main.cpp, binh:my_game.py, chi:, dung:p.zip/project/main.cpp | not-source not-source older": {
			"an_11_900_main.cpp", "an_LATE_11_1000_main-1.cpp", "binh_12_901_my_game.py", "chi_13_text.html", "dung_14_902_p.zip=" + own,
		},
		"An:BAI1.PAS, Binh: | nobodys":                    {"Exam/Tasks/BAI1/Test01/BAI1.INP", "Exam/Contestants/An/BAI1.PAS", "Exam/Contestants/Binh/"},
		"An:BAI1.cpp, Binh:BAI1.pas |":                    {"123[An][BAI1].cpp", "[Binh][BAI1].pas"},
		"s2:s2.c, s10:s10.c |":                            {"wrap/more/s10.c", "wrap/more/s2.c"},
		"An:main.c |":                                     {"class/An/main.c"},
		"Ánh:Ánh.c, Bảo:Bảo.c |":                          {"A\u0301nh.c", "Ba\u0309o.c"},
		"an:project/main.cpp, binh: | archive not-source": {"an.zip=" + own, "binh.rar"},
		"an:an.cpp, binh:, chi: | binary clutter clutter clutter nobodys not-source not-source": {
			"an.cpp", "an.exe", "an.cpp~", "binh.docx", "chi.cpp=\x7fELF\x00\x00\x00\x00", "README.md", ".DS_Store", "__MACOSX/._an.cpp", "__MACOSX/._binh.docx",
		},
		"An:x2048.c, Binh:z.c, Chi:z.c, Dung:z.c |": {
			"An/a.c", "An/x2048.c", "Binh/a.c=int helper;", "Binh/z.c", "Chi/2048_old.c", "Chi/z.c", "Dung/a.c", "Dung/z.c=int main() { 'L'; 'R'; 'U'; }",
		},
	} {
		for _, path := range []string{folderOf(t, files...), onDisk(t, zipOf(t, files))} {
			if got := roll(open(t, path)); got != want {
				t.Errorf("%s:\n got %s\nwant %s", filepath.Base(path), got, want)
			}
		}
	}
}

func TestNamesInOldCodePagesAreRead(t *testing.T) {
	for names, page := range map[string]encoding.Encoding{
		"許功蓋,陳美玲": traditionalchinese.Big5, "张伟,王小明": simplifiedchinese.GBK, "José Muñoz,Jürgen": charmap.CodePage437,
		"Đưc,Hương": charmap.Windows1258, "Иван,Ольга": charmap.CodePage866,
	} {
		var files, got []string
		for name := range strings.SplitSeq(names, ",") {
			stored, err := page.NewEncoder().String(name + `\main.c`)
			must(t, err)
			files = append(files, stored)
		}
		for _, s := range open(t, onDisk(t, zipOf(t, files))).Students {
			got = append(got, s.Name)
		}
		if slices.Sort(got); !slices.Equal(got, slices.Sorted(strings.SplitSeq(names, ","))) {
			t.Errorf("%s became %s", names, got)
		}
	}
}

func TestNothingLeadsOutOfTheDownload(t *testing.T) {
	outside := t.TempDir()
	link := &zip.FileHeader{Name: "binh/main.c"}
	link.SetMode(fs.ModeSymlink)
	files := []string{"an/a.c", "an/a.c", "an/../../x.c", `..\x.c`, "C:/x.c", filepath.ToSlash(outside) + "/x.c"}
	if got := roll(open(t, onDisk(t, zipOf(t, files, link)))); got != "an:a.c, binh: | link outside outside outside outside" {
		t.Error(got)
	}
	if written, _ := os.ReadDir(outside); len(written) > 0 {
		t.Error(written)
	}
	dir := folderOf(t, "an.c", "marks/feedback/.gridstep-pages", "marks/index.html")
	if err := os.Symlink(filepath.Join(folderOf(t, "private.c"), "private.c"), filepath.Join(dir, "binh.c")); err != nil {
		t.Skip(err)
	}
	if got := roll(open(t, dir)); got != "an:an.c, binh: | link ours" {
		t.Error(got)
	}
}

func TestOneStudentsZIPCannotSpoilTheClass(t *testing.T) {
	nested := zipOf(t, []string{"a.c"})
	for range mostNesting {
		nested = zipOf(t, []string{"more.zip=" + nested})
	}
	bomb := zipOf(t, nil, &zip.FileHeader{Name: "a.c", UncompressedSize64: 1 << 40})
	locked := &zip.FileHeader{Name: "em.c", Flags: 1}
	files := []string{"an.c", "binh.zip=" + nested, "chi.zip=" + bomb, "dung.zip=cut short", "ha/" + strings.Repeat("d/", 99) + "a.c"}
	if got := roll(open(t, onDisk(t, zipOf(t, files, locked)))); got != "an:an.c, binh:, chi:, dung:, em:, ha: | deep large-zip large-zip password unreadable" {
		t.Error(got)
	}
}

func TestABadDownloadIsRefused(t *testing.T) {
	many := func(count int) (headers []*zip.FileHeader) {
		for i := range count {
			headers = append(headers, &zip.FileHeader{Name: fmt.Sprint(i, ".c")})
		}
		return headers
	}
	for want, path := range map[string]string{
		"class.not-found":      filepath.Join(t.TempDir(), "none"),
		"class.empty":          folderOf(t, ".DS_Store"),
		"class.not-a-class":    filepath.Join(folderOf(t, "a.c"), "a.c"),
		"class.damaged":        onDisk(t, zipOf(t, []string{"a.c"})[:40]),
		"class.limit.size":     onDisk(t, zipOf(t, nil, &zip.FileHeader{Name: "a.c", UncompressedSize64: mostBytes + 1})),
		"class.limit.students": onDisk(t, zipOf(t, nil, many(mostStudents+1)...)),
		"class.limit.count":    onDisk(t, zipOf(t, nil, many(mostEntries+1)...)),
	} {
		_, err := Open(t.Context(), twenty48.Game, path)
		if message, _ := err.(engine.Message); !strings.Contains(message.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
