package settings_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"gridstep/lessons/text"
	"gridstep/ui/internal/settings"
)

func TestMain(m *testing.M) {
	for _, entry := range os.Environ() {
		if name, _, _ := strings.Cut(entry, "="); strings.HasPrefix(name, "GRIDSTEP_") {
			_ = os.Unsetenv(name)
		}
	}
	m.Run()
}

func configWith(t *testing.T, contents string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "config.toml")
	if err := os.WriteFile(path, []byte(contents), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// load wants one warning for each of the given phrases.
func load(t *testing.T, path string, flags map[string]string, phrases ...string) *settings.Store {
	t.Helper()
	loaded, warnings := settings.Load(path, flags)
	if len(warnings) != len(phrases) {
		t.Fatalf("warnings %v, want %q", warnings, phrases)
	}
	for i, warning := range warnings {
		if said := text.For(text.English).Say(warning); !strings.Contains(said, phrases[i]) {
			t.Errorf("%q lacks %q", said, phrases[i])
		}
	}
	return loaded
}

func update(t *testing.T, s *settings.Store, change func(*settings.Settings)) {
	t.Helper()
	if err := s.Update(change); err != nil {
		t.Fatal(err)
	}
}

func wantFile(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("the file holds %q (%v), want %q", got, err, want)
	}
}

func darken(s *settings.Settings) { s.Theme = "dark" }

func TestVersion1OpensAndIsWhatWeWrite(t *testing.T) {
	const sample = "testdata/config-v1.toml"
	want := settings.Settings{Theme: "contrast", Zoom: 150, Language: "zh-Hant", Speed: 4, Code: "python", Width: 1024, Height: 768}
	if got := load(t, sample, nil).Get(); got != want {
		t.Errorf("got %+v", got)
	}
	path := configWith(t, "")
	update(t, load(t, path, nil), func(s *settings.Settings) { *s = want })
	contents, _ := os.ReadFile(sample)
	wantFile(t, path, string(contents))
}

func TestAFirstStartWritesNothing(t *testing.T) {
	home := t.TempDir()
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, home)
	}
	s := load(t, "", nil)
	update(t, s, func(*settings.Settings) {})
	entries, _ := os.ReadDir(home)
	if s.Get() != settings.Defaults() || len(entries) > 0 || !strings.HasPrefix(s.Dir(), home) || filepath.Base(s.Dir()) != "gridstep" {
		t.Errorf("settings %+v in %s, files %v", s.Get(), s.Dir(), entries)
	}
}

func TestNoHomeIsSilentUntilASave(t *testing.T) {
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, "")
	}
	if s := load(t, "", nil); s.Update(darken) == nil || s.Get().Theme != "dark" {
		t.Errorf("want an error and the dark theme, got %+v", s.Get())
	}
}

func TestFlagsBeatVariablesBeatTheFileAndAreNeverSaved(t *testing.T) {
	path := configWith(t, "theme = 'light'\nzoom = 110\nspeed = 1\n")
	t.Setenv("GRIDSTEP_THEME", "contrast")
	t.Setenv("GRIDSTEP_ZOOM", "120%")
	t.Setenv("GRIDSTEP_ANIMATION", "off")
	t.Setenv("GRIDSTEP_LANG", "zh_TW.UTF-8")
	s := load(t, path, map[string]string{"theme": "Dark", "lang": "vi"})
	want := settings.Settings{Theme: "dark", Zoom: 120, Language: "vi", Speed: 1, Code: "cpp", Width: 1280, Height: 800}
	if s.Get() != want {
		t.Errorf("got %+v", s.Get())
	}
	update(t, s, func(s *settings.Settings) { s.Speed = 3 })
	wantFile(t, path, "version = 1\nspeed = 3\ntheme = 'light'\nzoom = 110\n")

	update(t, s, func(s *settings.Settings) { s.Theme = "system" })
	if s.Get().Theme != "system" {
		t.Error("a flag outranks a later choice in the window")
	}
	if got := load(t, path, nil).Language(); got != "zh-Hant" {
		t.Errorf("GRIDSTEP_LANG gave %s", got)
	}
}

func TestABadValueFallsBackAndSaysSo(t *testing.T) {
	for line, phrase := range map[string]string{
		"theme = 'purple'":  "theme cannot be “purple”. It must be one of system, light, dark, contrast. Using system.",
		"zoom = 251":        "from 70 to 250. Using 100.",
		"zoom = 99.5":       "“99.5”",
		"speed = true":      "Using 2.",
		"animation = 2":     "Using true.",
		"language = 'fr'":   "Using system.",
		"code = ['python']": "Using cpp.",
		"width = -1":        "Using 1280.",
		"[height]\na = 1":   "Using 800.",
		"them = 'dark'":     "no setting named “them”",
	} {
		path := configWith(t, line)
		if got := load(t, path, nil, phrase).Get(); got != settings.Defaults() {
			t.Errorf("%s gave %+v", line, got)
		}
		wantFile(t, path, line)
	}
	t.Setenv("GRIDSTEP_SPEED", "fast")
	load(t, configWith(t, ""), map[string]string{"zoom": "0"}, "--zoom: ", "GRIDSTEP_SPEED: ")
}

func TestSavingKeepsWhatItDoesNotKnow(t *testing.T) {
	path := configWith(t, "Theme = 'light'\nSound = 3\nzoom = 'big'\n")
	update(t, load(t, path, nil, "Sound", "big"), darken)
	wantFile(t, path, "version = 1\nSound = 3\ntheme = 'dark'\nzoom = 'big'\n")
}

func TestUpdateKeepsValuesValid(t *testing.T) {
	s := load(t, configWith(t, ""), nil)
	update(t, s, func(s *settings.Settings) { s.Zoom, s.Width = 260, 0 })
	err := s.Update(func(s *settings.Settings) { s.Code = "cobol" })
	if got := s.Get(); err == nil || got.Zoom != 250 || got.Width != 320 || got.Code != "cpp" {
		t.Errorf("got %+v, error %v", got, err)
	}
}

func TestTwoWindowsKeepEachOthersChoices(t *testing.T) {
	path := configWith(t, "")
	first, second := load(t, path, nil), load(t, path, nil)
	update(t, first, darken)
	update(t, second, func(s *settings.Settings) { s.Zoom = 200 })
	wantFile(t, path, "version = 1\ntheme = 'dark'\nzoom = 200\n")
}

func TestADamagedFileIsSetAside(t *testing.T) {
	path := configWith(t, "zoom = 150\ntheme = 'da")
	update(t, load(t, path, nil, "Line 2"), darken)
	wantFile(t, path+".damaged", "zoom = 150\ntheme = 'da")
	wantFile(t, path, "version = 1\ntheme = 'dark'\n")
}

func TestAChangeHoldsWhileSavingFailsAndIsSavedLater(t *testing.T) {
	const newer = "version = 2\ntheme = 'light'\n"
	path := configWith(t, newer)
	s := load(t, path, nil, "newer Gridstep")
	if err := s.Update(darken); err == nil || s.Get().Theme != "dark" {
		t.Errorf("got %+v, error %v", s.Get(), err)
	}
	wantFile(t, path, newer)

	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	update(t, s, func(s *settings.Settings) { s.Speed = 1 })
	wantFile(t, path, "version = 1\nspeed = 1\ntheme = 'dark'\n")
}

func TestTheSystemsLanguage(t *testing.T) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		t.Skip("this system does not take its language from the environment")
	}
	t.Setenv("LC_ALL", "")
	t.Setenv("LC_MESSAGES", "")
	for _, c := range []struct{ lang, list, want string }{
		{"", "", "en"},
		{"C", "vi", "en"},
		{"C.UTF-8", "", "en"},
		{"fr_FR.UTF-8", "", "en"},
		{"zh_CN.UTF-8", "", "en"},
		{"vi_VN.UTF-8", "", "vi"},
		{"zh_TW.UTF-8", "", "zh-Hant"},
		{"zh_HK", "", "zh-Hant"},
		{"zh-Hant-MO", "", "zh-Hant"},
		{"en_US.UTF-8", "fr:vi:en", "vi"},
		{"vi_VN", "en_GB:vi", "en"},
	} {
		t.Setenv("LANG", c.lang)
		t.Setenv("LANGUAGE", c.list)
		if got := load(t, configWith(t, ""), nil).Language(); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
