package cli

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"gridstep/engine"
	"gridstep/lessons/text"
	"gridstep/ui/internal/launch"
)

func TestWindowGetsTheFlags(t *testing.T) {
	file, config := tempFile(t, "solve", "2 2"), tempFile(t, "config.toml", "zoom = 90\nspeed = 4\ntheme = \"pink\"\n")
	args := append(strings.Fields("--bug scan-order --direction u --zoom 150 --animation=false --lang vi --config"), config, file)
	var got launch.Request
	window := WithWindow(func(request launch.Request) error {
		got = request
		return nil
	})
	if code := Run(args, nil, io.Discard, io.Discard, WithVersion("1.2.3"), window); code != exitDone {
		t.Fatal("exit", code)
	}
	if got.File != file || got.Game != "2048" || !slices.Equal(got.Bugs, []string{"scan-order"}) ||
		got.Direction != engine.Up || got.Version != "1.2.3" || len(got.Warnings) != 1 {
		t.Errorf("request %+v", got)
	}
	if set := got.Settings.Get(); set.Zoom != 150 || set.Speed != 4 || set.Animation || set.Language != "vi" {
		t.Errorf("settings %+v", set)
	}
	if got := gridstep("", "--zoom", "900"); !strings.Contains(got.stderr, "from 70 to 250") {
		t.Errorf("zoom: %+v", got)
	}
}

func TestSubcommandsLeaveTheSettingsAlone(t *testing.T) {
	t.Setenv("GRIDSTEP_LANGUAGE", "")
	t.Setenv("LANGUAGE", "en")
	for content, want := range map[string]string{"language = \"vi\"\n": "Đầu vào đang trống", "not [ toml": "gridstep: "} {
		config := tempFile(t, "config.toml", content)
		if got := gridstep("", "solve", "--config", config); !strings.Contains(got.stderr, want) {
			t.Errorf("%q: %+v", content, got)
		}
		if got, want := gridstep("RR", "solve", "--config", config), gridstep("RR", "solve", "--lang", "en"); got.code != want.code || got.stdout != want.stdout {
			t.Errorf("%q changed the answer to %+v", content, got)
		}
		if files, err := os.ReadDir(filepath.Dir(config)); err != nil || len(files) != 1 || mustRead(t, config) != content {
			t.Errorf("%q: the folder now holds %v, %v", content, files, err)
		}
	}
}

func TestVersion(t *testing.T) {
	var out strings.Builder
	if code := Run([]string{"--version"}, nil, &out, io.Discard, WithVersion("1.2.3")); code != exitDone || out.String() != "gridstep 1.2.3\n" {
		t.Errorf("exit %d, %q", code, out.String())
	}
}

func TestEveryHelpPageIsWorded(t *testing.T) {
	leftover := regexp.MustCompile(`\b[a-z]+(\.[a-z-]+)*\.(short|long|example|flag\.[a-z-]+)\b|help for `)
	var visit func(cmd *cobra.Command)
	visit = func(cmd *cobra.Command) {
		for _, language := range text.Languages() {
			got := gridstep("", append(strings.Fields(cmd.CommandPath())[1:], "--help", "--lang", language)...)
			if got.code != exitDone || leftover.MatchString(got.stdout) || !strings.Contains(got.stdout, text.For(language).T("cli.heading.examples")) {
				t.Errorf("%s in %s: %+v", cmd.CommandPath(), language, got)
			}
		}
		for _, sub := range cmd.Commands() {
			visit(sub)
		}
	}
	visit((&app{}).rootCommand())
}
