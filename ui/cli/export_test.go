package cli

import (
	"bytes"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const exportedBoard = "L\n2 2 4 0\n0 0 0 0\n2 0 2 0\n0 0 0 8\n"

// exported runs export with a file name and more flags, and returns the file.
func exported(t *testing.T, stdin, name, flags string) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if got := gridstep(stdin, append([]string{"export", "--to", path}, strings.Fields(flags)...)...); got != (outcome{}) {
		t.Fatalf("%s: %+v", flags, got)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestExportTakesASceneAsItsDefaults(t *testing.T) {
	scene := "version = 1\nbugs = [\"merge-twice\"]\nlevel = \"phase\"\nat = { anchor = \"extracted\", occurrence = 2 }\ninput = '''\n" + exportedBoard + "'''\n"
	picture := func(stdin, flags string) []byte { return exported(t, stdin, "a.PNG", "--size 640x360 "+flags) }
	fromScene := picture(scene, "")
	if size, err := png.DecodeConfig(bytes.NewReader(fromScene)); err != nil || size.Width != 640 || size.Height != 360 {
		t.Errorf("%+v, %v", size, err)
	}
	if !bytes.Equal(fromScene, picture(exportedBoard, "--bug merge-twice --step 6")) {
		t.Error("the scene's picture is not that of its step")
	}
	for _, flags := range []string{"--step 5", "--theme dark", "--lang vi --step 1", "--bug scan-order --step 6", "--direction R"} {
		if bytes.Equal(fromScene, picture(scene, flags)) {
			t.Errorf("%s changes nothing", flags)
		}
	}
}

func TestExportThePhasesView(t *testing.T) {
	const stones, flags = "RRG/GGB", "--size 640x360 --step 5"
	if bytes.Equal(exported(t, stones, "a.png", flags), exported(t, stones, "a.png", flags+" --phases")) {
		t.Error("--phases changes nothing")
	}
	if got := gridstep(exportedBoard, "export", "--phases", "--to", filepath.Join(t.TempDir(), "a.png")); got.code != 0 || !strings.Contains(got.stderr, "no Phases view") {
		t.Errorf("for 2048: %+v", got)
	}
}

func TestExportAStretchOfOneGame(t *testing.T) {
	const flags = "--from 2 --until 3 --delay 1s --size 480x320"
	data := exported(t, "2\n\nRG\nGR\n\nRRG\nGGB\n", "a.gif", "--case 2 "+flags)
	animation, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil || len(animation.Image) != 2 || animation.Delay[0] != 100 {
		t.Fatalf("%v, %v", animation, err)
	}
	if !bytes.Equal(data, exported(t, "RRG/GGB", "a.gif", flags)) {
		t.Error("--case 2 is not the second game")
	}
}

func TestExportWorksheets(t *testing.T) {
	for flags, want := range map[string]struct {
		stdin, width string
		pages        int
	}{
		"": {exportedBoard, "595.28", 2},
		"--game samegame --count 3 --paper letter": {"", "612.00", 4},
		"--method slide --seed 5":                  {"", "595.28", 2},
	} {
		data := string(exported(t, want.stdin, "a.pdf", flags))
		if pages := strings.Count(data, "/Type /Page\n"); pages != want.pages || !strings.Contains(data, "/MediaBox [0 0 "+want.width) {
			t.Errorf("%q: %d pages, or the wrong paper", flags, pages)
		}
	}
}

func TestExportRefusesAndKeepsTheOldFile(t *testing.T) {
	judgeBoard := strings.Repeat("RRGGBBRRGGBBRRG\nGGBBRRGGBBRRGGB\n", 5)
	for _, c := range []struct{ stdin, name, flags, want string }{
		{exportedBoard, "a.jpg", "", "must end in .png"},
		{exportedBoard, "a.png", "--step 19", "steps 1 to 18"},
		{exportedBoard, "a.png", "--case 2", "no game 2"},
		{exportedBoard, "a.png", "--size 99999x2", "320x240 to 7680x4320"},
		{exportedBoard, "a.png", "--bug diagonal", ""},
		{exportedBoard, "a.gif", "--from 5 --until 4", "comes after"},
		{exportedBoard, "a.gif", "--delay 0s", "20ms"},
		{exportedBoard, "a.pdf", "--count 101", "1 to 100"},
		{"2 2 x", "a.png", "", ""},
		{judgeBoard, "a.gif", "--level line", "--level phase"},
	} {
		path := tempFile(t, c.name, "precious")
		got := gridstep(c.stdin, append([]string{"export", "--to", path}, strings.Fields(c.flags)...)...)
		kept, _ := os.ReadFile(path)
		if got.code != exitUsage || !strings.Contains(got.stderr, c.want) || string(kept) != "precious" {
			t.Errorf("%s %s: %+v, and the file holds %.10q", c.name, c.flags, got, kept)
		}
	}
}

func TestExportNamesAFlagThatItCannotUse(t *testing.T) {
	got := gridstep(exportedBoard, "export", "--to", filepath.Join(t.TempDir(), "a.pdf"), "--theme", "dark")
	if got.code != exitDone || !strings.Contains(got.stderr, "--theme has no effect") {
		t.Errorf("%+v", got)
	}
}
